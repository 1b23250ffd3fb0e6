"""Ids and zones of the wrong form, in every network and compute resource."""

from __future__ import annotations

from ...kit import Findings, Resource, Stack, Value, docs, either, rule, stack_rule, table
from .security_group_owners import SEPARATE
from .topology import ec2

ERRORS = docs("AWSEC2/latest/APIReference/errors-overview.html")

# An input's name says which ids it takes, in whatever resource it appears.
PREFIXES = {
    name: prefix
    for prefix, names in {
        "vpc": ("vpcId", "peerVpcId"),
        "subnet": ("subnetId", "subnetIds"),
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
# The ids that a resource of each kind can supply, among its outputs or through a look-up by its id.
SUPPLIES = {
    "ec2.Subnet": ("subnet", "vpc", "rtb", "acl", "nat", "eni", "i"),
    "ec2.SecurityGroup": ("sg", "vpc", "eni", "i"),
    "ec2.RouteTable": ("rtb", "vpc", "subnet"),
    "ec2.NetworkAcl": ("acl", "vpc", "subnet"),
    "ec2.InternetGateway": ("igw", "vpc"),
    "ec2.VpnGateway": ("vgw", "vpc"),
    "ec2.CustomerGateway": ("cgw",),
    "ec2.ManagedPrefixList": ("pl",),
    "ec2.Eip": ("eipalloc", "eni", "i"),
    "ebs.Volume": ("vol", "snap"),
    "ec2transitgateway.RouteTable": ("tgw-rtb", "tgw", "tgw-attach"),
}
_FURTHER = {
    **dict.fromkeys(("vpcSecurityGroupIds", "sourceSecurityGroupId", "referencedSecurityGroupId"), "sg"),
    **dict.fromkeys(("subnets", "vpcZoneIdentifiers"), "subnet"),
    **dict.fromkeys(("cidrBlocks", "cidrIpv4"), "range"),
}
# An empty string, as from an unset variable, passes the provider's check for a required input.
REQUIRED = {
    **dict.fromkeys(("ec2.Subnet", "ec2.RouteTable", "ec2.NetworkAcl", "ec2.VpcEndpoint"), ("vpcId",)),
    **dict.fromkeys(("ec2.Route", "ec2.RouteTableAssociation"), ("routeTableId",)),
    **dict.fromkeys(SEPARATE, ("securityGroupId",)),
    "ec2.VpcPeeringConnection": ("vpcId", "peerVpcId"),
    "ec2.NetworkInterface": ("subnetId",),
    "ec2.VolumeAttachment": ("instanceId", "volumeId"),
    "ec2.VpnConnection": ("customerGatewayId",),
    "ec2.VpnConnectionRoute": ("vpnConnectionId",),
    "ec2transitgateway.VpcAttachment": ("transitGatewayId", "vpcId"),
}
NESTED = ("routes", "ingress", "egress", "networkInterfaces", "ebsBlockDevices")
ZONE_ID = r"[a-z]{3,5}[0-9]+(-[a-z0-9]+)*-(az|wlz)[0-9]+"


def must_be_ids(value: Value, prefix: str) -> Findings:
    """One id, or a list of ids, with this prefix."""
    for item in value:
        if item.violates(rf"\s*{prefix}-(?!attach-|rtb-|svc-)[\w-]+\s*"):
            yield item.fault(f"must be one id that starts with {prefix}-, not {item}")
        elif item.violates(rf"(?i)\s*{prefix}-[0-9a-f]+\s*"):
            yield item.fault(
                f"is {item}, a name or a placeholder; an id has only hex digits after {prefix}-", sure=False
            )
        elif item.raw == "" and item is not value:
            yield item.fault("cannot be empty; leave the entry out", sure=False)


def malformed_ids(resource: Resource) -> Findings:
    blocks: list[Value] = [resource]
    blocks += (block for name, value in resource.items() if name in NESTED for block in value)
    for block in blocks:
        for name, value in block.items():
            if prefix := PREFIXES.get(name):
                if value.raw == "" and block is resource and name in REQUIRED.get(resource.kind, ()):
                    yield value.fault("cannot be empty")
                yield from must_be_ids(value, prefix)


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


@stack_rule(*SUPPLIES, advisory=True, fallback=True, source=ERRORS)
def reference_of_wrong_kind(stack: Stack) -> Findings:
    """An input for an id must come from a resource of the kind that it names.

    The id is unknown at preview, and AWS then calls it malformed or not found. Use the input meant for that resource.
    """
    for kind, supplied in SUPPLIES.items():
        for source in stack.of(kind):
            for user in stack.users(source):
                if user.kind.startswith(("ec2", "ebs.", "vpc.", "lb.", "elb.", "autoscaling.", "eks.")):
                    for name, urns in user.dependencies.items():
                        wanted = _FURTHER.get(name) or PREFIXES.get(name)
                        if wanted and wanted not in supplied and list(urns) == [source.urn]:
                            if wanted != "range" or kind == "ec2.SecurityGroup":
                                yield user.at(name).fault(f"comes from {source}, which is of another kind")
