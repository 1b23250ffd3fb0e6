"""The subnets, zones, images and roles that groups and launch configurations name."""

from __future__ import annotations

from ...documents.arn import must_be_arn, parse_arn
from ...kit import Findings, Resource, rule
from ..vpc.identifiers import misplaced_zone, must_be_ids, unlisted_zone
from .links import CONFIGURATION, GROUP, autoscaling

_CREATE = autoscaling("CreateAutoScalingGroup")


@rule(GROUP, CONFIGURATION, advisory=True, fallback=True, source=_CREATE)
def id_of_wrong_kind(resource: Resource) -> Findings:
    """A group names its subnets by id, and a launch configuration its image by id and its profile by name or ARN.

    AWS cannot find anything else. Despite its name, `vpcZoneIdentifiers` takes neither zones nor a VPC.
    """
    if resource.kind == GROUP:
        # The provider joins the entries with commas, so one may hold several ids.
        subnets = [subnet for subnet in resource["vpcZoneIdentifiers"] if subnet.violates(r"\s*subnet-.*,.*")]
        for subnet in subnets:
            yield from must_be_ids(subnet, "subnet")
        return
    yield from must_be_ids(resource["imageId"], "ami")
    if parse_arn(profile := resource["iamInstanceProfile"]):
        example = "arn:aws:iam::ACCOUNT:instance-profile/NAME"
        yield from must_be_arn(profile, "iam", types=("instance-profile",), example=example)


@rule(GROUP, advisory=True, source=_CREATE)
def zone_outside_region(group: Resource) -> Findings:
    """A group's `availabilityZones` must be names of its own region's zones.

    AWS answers that the zone is invalid. Take the names from `getAvailabilityZones`, or use `vpcZoneIdentifiers`.
    """
    for zone in group["availabilityZones"]:
        yield from misplaced_zone(zone)
        yield from unlisted_zone(zone)


@rule(GROUP, advisory=True, source=_CREATE)
def role_not_service_linked(group: Resource) -> Findings:
    """A group's `serviceLinkedRoleArn` must be a service-linked role of Auto Scaling.

    AWS refuses any other role. Leave it out, or create an iam.ServiceLinkedRole with a `customSuffix`.
    """
    role = group["serviceLinkedRoleArn"]
    if parse_arn(role) and role.violates(r".*:role/.*AWSServiceRoleForAutoScaling(_.+)?"):
        yield role.fault("must be the ARN of AWSServiceRoleForAutoScaling, with or without a suffix")
