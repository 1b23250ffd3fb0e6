"""Ids and zones of the wrong form, in every network and compute resource."""

from __future__ import annotations

from ...kit import Findings, Resource, Value, docs, either, rule, table
from .topology import ec2

ERRORS = docs("AWSEC2/latest/APIReference/errors-overview.html")

# An input's name says which ids it takes, in whatever resource it appears.
PREFIXES = {
    name: prefix
    for prefix, names in {
        "vpc": ("vpcId", "peerVpcId"),
        "subnet": ("subnetId", "subnetIds", "targetVpcSubnetId"),
        "sg": ("securityGroupId", "securityGroupIds"),
        "rtb": ("routeTableId", "routeTableIds", "defaultRouteTableId"),
        "acl": ("networkAclId", "defaultNetworkAclId"),
        "nat": ("natGatewayId",),
        "igw": ("internetGatewayId",),
        "eigw": ("egressOnlyGatewayId",),
        "vgw": ("vpnGatewayId", "propagatingVgws"),
        "cgw": ("customerGatewayId",),
        "vpn": ("vpnConnectionId",),
        "pcx": ("vpcPeeringConnectionId",),
        "vpce": ("vpcEndpointId",),
        "pl": ("prefixListId", "prefixListIds", "destinationPrefixListId"),
        "eni": ("networkInterfaceId", "networkInterface", "eniId"),
        "eipalloc": ("allocationId", "secondaryAllocationIds"),
        "i": ("instanceId", "instance"),
        "vol": ("volumeId",),
        "snap": ("snapshotId", "sourceSnapshotId"),
        "tgw": ("transitGatewayId", "peerTransitGatewayId"),
        "tgw-attach": ("transitGatewayAttachmentId", "transportAttachmentId"),
        "tgw-rtb": ("transitGatewayRouteTableId",),
    }.items()
    for name in names
}
NESTED = ("routes", "ingress", "egress", "networkInterfaces", "ebsBlockDevices")
ZONE_ID = r"[a-z]{3,5}[0-9]+(-[a-z0-9]+)*-(az|wlz)[0-9]+"


def malformed_ids(resource: Resource) -> Findings:
    blocks: list[Value] = [resource]
    blocks += (block for name, value in resource.items() if name in NESTED for block in value)
    for block in blocks:
        for name, value in block.items():
            if prefix := PREFIXES.get(name):
                for item in value:
                    if item.violates(rf"\s*{prefix}-\w+\s*"):
                        yield item.fault(f"must be one id that starts with {prefix}-, not {item}")


def misplaced_zone(zone: Value) -> Findings:
    region = zone.resource.region
    if zone.matches(ZONE_ID):
        yield zone.fault("is a zone id; give a zone's name, such as us-east-1a")
    elif zone.matches(r"[a-z]{2}(-[a-z]+)+-[0-9]"):
        yield zone.fault("is a region; add the zone's letter")
    elif zone.text and region and not zone.text.lower().startswith(region):
        yield zone.fault(f"must be a zone of the resource's own region, not {zone}")


def unlisted_zone(zone: Value) -> Findings:
    if zone.text and zone.matches(r"[a-z-]+[0-9][a-z]") and zone.text[:-1] == zone.resource.region:
        letters = table("vpc_zones").get(zone.text[:-1])
        if letters and zone.text[-1] not in letters:
            yield zone.fault(f"is {zone}, which is not a known zone; the region's zones end in {either(letters)}")


@rule(
    "ec2.Subnet",
    "ec2.Route",
    "ec2.RouteTable",
    "ec2.DefaultRouteTable",
    "ec2.RouteTableAssociation",
    "ec2.MainRouteTableAssociation",
    "ec2.InternetGateway",
    "ec2.InternetGatewayAttachment",
    "ec2.EgressOnlyInternetGateway",
    "ec2.NatGateway",
    "ec2.VpcEndpoint",
    "ec2.VpcEndpointRouteTableAssociation",
    "ec2.VpcEndpointSubnetAssociation",
    "ec2.NetworkAcl",
    "ec2.DefaultNetworkAcl",
    "ec2.NetworkAclRule",
    "ec2.NetworkAclAssociation",
    "ec2.SecurityGroup",
    "ec2.SecurityGroupRule",
    "vpc.SecurityGroupIngressRule",
    "vpc.SecurityGroupEgressRule",
    "ec2.FlowLog",
    "ec2.VpcPeeringConnection",
    "ec2.VpcPeeringConnectionAccepter",
    "ec2.VpcIpv4CidrBlockAssociation",
    "ec2.VpnGateway",
    "ec2.VpnGatewayAttachment",
    "ec2.VpnGatewayRoutePropagation",
    "ec2.VpnConnection",
    "ec2.VpnConnectionRoute",
    "ec2clientvpn.Endpoint",
    "ec2clientvpn.NetworkAssociation",
    "ec2clientvpn.Route",
    fallback=True,
    source=ERRORS,
)
def id_of_wrong_kind(resource: Resource) -> Findings:
    """A network resource refers to another by its id, whose prefix tells its kind.

    A name, an ARN, an address or several ids in one string fail as malformed or not found. Pass the resource's `id`.
    """
    yield from malformed_ids(resource)


@rule("ec2.Subnet", "ec2.DefaultSubnet", source=ec2("CreateSubnet"))
def subnet_zone_outside_region(subnet: Resource) -> Findings:
    """A subnet's zone must be one of its region's, with a name in `availabilityZone` and an id in `availabilityZoneId`.

    AWS answers that the value is invalid. Take the names from `getAvailabilityZones`.
    """
    yield from misplaced_zone(subnet["availabilityZone"])
    if subnet.kind == "ec2.Subnet" and subnet["availabilityZoneId"].matches(r"[a-z]{2}(-[a-z]+)+-[0-9][a-z]"):
        yield subnet["availabilityZoneId"].fault("is a zone's name; move it to availabilityZone")


@rule("ec2.Subnet", advisory=True, source=ec2("DescribeAvailabilityZones"))
def subnet_zone_unknown(subnet: Resource) -> Findings:
    """A subnet's zone must exist: regions have different numbers of zones, and some skip a letter.

    AWS answers that the value is invalid. Take the names from `getAvailabilityZones`.
    """
    yield from unlisted_zone(subnet["availabilityZone"])
