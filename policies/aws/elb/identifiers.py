"""The subnets, groups and zones that balancers name, and how much one balancer holds."""

from __future__ import annotations

from ...kit import Findings, Resource, Stack, docs, rule, stack_rule
from ..vpc.identifiers import ERRORS, misplaced_zone, must_be_ids, unlisted_zone
from .balancers import CLASSIC
from .links import BALANCER, GROUP, LISTENER, RULE, type_of

_IDS = {
    BALANCER: {
        "subnets": "subnet",
        "securityGroups": "sg",
        "subnetMappings.subnetId": "subnet",
        "subnetMappings.allocationId": "eipalloc",
    },
    CLASSIC: {"subnets": "subnet", "securityGroups": "sg", "instances": "i"},
    GROUP: {"vpcId": "vpc"},
    "elb.Attachment": {"instance": "i"},
}


@rule(*_IDS, advisory=True, fallback=True, source=ERRORS)
def id_of_wrong_kind(resource: Resource) -> Findings:
    """A balancer or a target group names its subnets, security groups, addresses and VPC by their ids.

    AWS calls a name, an ARN, a range or several ids in one string invalid. Pass each resource's `id`.
    """
    for path, prefix in _IDS[resource.kind].items():
        for value in resource.each(path) if "." in path else [resource[path]]:
            yield from must_be_ids(value, prefix)


@rule(CLASSIC, advisory=True, source=docs("elasticloadbalancing/latest/classic/enable-disable-az.html"))
def classic_zone_outside_region(balancer: Resource) -> Findings:
    """A classic load balancer's zones must be names of its own region's zones.

    AWS answers that the zone is not valid. Take the names from `getAvailabilityZones`, or use `subnets`.
    """
    for zone in balancer["availabilityZones"]:
        yield from misplaced_zone(zone)
        yield from unlisted_zone(zone)


@stack_rule(LISTENER, advisory=True, source=docs("elasticloadbalancing/latest/application/load-balancer-limits.html"))
def balancer_over_quota(stack: Stack) -> Findings:
    """By default a load balancer takes 25 added certificates, and an application balancer 100 rules.

    AWS answers TooManyCertificates or TooManyRules. Spread them over several balancers, or have the quota raised.
    """
    for balancer in stack.of(BALANCER):
        listeners = stack.children(balancer, LISTENER, "loadBalancerArn")
        quotas = [("lb.ListenerCertificate", 25, "certificates")]
        quotas += [(RULE, 100, "rules")] if type_of(balancer) == "application" else []
        for kind, limit, noun in quotas:
            held = [child for listener in listeners for child in stack.children(listener, kind, "listenerArn")]
            new = [child for child in held if child.is_new]
            # A balancer that is already past the quota has had it raised.
            if len(held) - len(new) <= limit < len(held):
                yield new[-1]["listenerArn"].fault(f"takes {balancer} past the default quota of {limit} {noun}")
