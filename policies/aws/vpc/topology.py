"""Where things lie in a network: zones, VPCs and ranges. For the stack rules of every service.

`subnets` and `groups` are inputs that hold one id or a list of ids.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from guards.fixes.security_groups import GROUPS

from ...kit import Findings, Resource, Stack, Value, api, duplicates

VPCS = ("ec2.Vpc", "ec2.DefaultVpc")
SUBNETS = ("ec2.Subnet", "ec2.DefaultSubnet")

_DEFAULT = "default"
_LOAN = "vpc.SecurityGroupVpcAssociation"

# A VPC's id; or its resource, while it has no id yet; or "default".
Vpc = str | Resource


class Zone(NamedTuple):
    """Each account maps zone names to ids in its own way, so only zones of one `naming` can be compared."""

    naming: str
    label: str


def named(stack: Stack, value: Value, *kinds: str) -> list[Resource]:
    """The resources that an input surely names, be it one id or a list."""
    if type(value.raw) is list:
        return stack.find_all(value, *kinds)
    return [found] if (found := stack.find(value, *kinds)) else []


def subnets_in(stack: Stack, subnets: Value | Iterable[Value]) -> list[Resource]:
    """Takes one input, or several as from `lb.each("subnetMappings.subnetId")`."""
    values = [subnets] if isinstance(subnets, Value) else subnets
    return list(dict.fromkeys(subnet for value in values for subnet in named(stack, value, *SUBNETS)))


def zone_of(placed: Value) -> Zone | None:
    """The zone written on a subnet, a volume or anything else with an `availabilityZone`."""
    if name := placed["availabilityZone"].text:
        return Zone(placed.resource.provider.account, name)
    zone_id = placed["availabilityZoneId"].text if placed.resource.kind == "ec2.Subnet" else None
    return Zone("", zone_id) if zone_id else None


def in_edge_zone(subnet: Resource) -> bool:
    """In a Local Zone or a Wavelength Zone, whose names and ids carry a place after the region."""
    name, zone_id = subnet.pick("availabilityZone", "availabilityZoneId")
    return name.matches(r"[a-z]{2}(-[a-z]+)+-[0-9]+-[a-z0-9-]+") or zone_id.matches(
        r"[a-z]+[0-9]+-[a-z0-9-]+-(az|wlz)[0-9]+"
    )


def zones_differ(one: Zone | None, other: Zone | None) -> bool:
    return one is not None and other is not None and one.naming == other.naming and one.label != other.label


def zones_of(stack: Stack, subnets: Value) -> set[Zone] | None:
    """The zones of a list of subnets, or None unless each is known. Two entries may be one zone, by name and by id."""
    found = subnets_in(stack, subnets)
    zones = {zone for subnet in found if (zone := zone_of(subnet))}
    return zones if found and len(found) == len(list(subnets)) and all(map(zone_of, found)) else None


def vpc_named(stack: Stack, value: Value) -> Vpc | None:
    """The VPC that a `vpcId` input names, in this stack or outside it."""
    if value.text:
        return value.text
    vpc = stack.find(value, *VPCS)
    if vpc is None:
        return None
    return vpc.labels.get("id") or (_DEFAULT if vpc.kind == "ec2.DefaultVpc" else vpc)


def vpc_of(stack: Stack, member: Resource) -> Vpc | None:
    """The VPC of a subnet, a security group, or anything else with a `vpcId`. Compare with `vpcs_differ`."""
    if member.kind == "ec2.DefaultSubnet" or (member.kind in GROUPS and member["vpcId"].missing):
        return _DEFAULT
    return vpc_named(stack, member["vpcId"])


def vpcs_differ(one: Vpc | None, other: Vpc | None) -> bool:
    """Surely two VPCs. Any id may be the default VPC's, but a VPC still to be made is none that exists."""
    if one is None or other is None or one == other:
        return False
    return isinstance(one, Resource) or isinstance(other, Resource) or _DEFAULT not in (one, other)


def vpc_of_subnets(stack: Stack, subnets: Value | Iterable[Value]) -> Vpc | None:
    """The one VPC of those subnets that can be told."""
    vpcs = {vpc for subnet in subnets_in(stack, subnets) if (vpc := vpc_of(stack, subnet))}
    return vpcs.pop() if len(vpcs) == 1 else None


def span_zones(stack: Stack, subnets: Value, least: int = 2) -> Findings:
    """A list of subnets must cover this many zones. A list that is simply too short is left to a resource rule."""
    zones = zones_of(stack, subnets)
    if zones and len(zones) < least <= (subnets.count or 0):
        yield subnets.fault(f"must cover at least {least} availability zones, but these subnets lie in {len(zones)}")


def distinct_zones(stack: Stack, subnets: Value) -> Findings:
    """No two of these subnets may share a zone."""
    for later, first in duplicates(subnets_in(stack, subnets), zone_of):
        yield subnets.fault(f"holds {first} and {later}, which share a zone; keep one subnet for each zone")
        return


def subnets_share_vpc(stack: Stack, subnets: Value) -> Findings:
    """These subnets must all belong to one VPC."""
    placed = [(subnet, vpc) for subnet in subnets_in(stack, subnets) if (vpc := vpc_of(stack, subnet))]
    for subnet, vpc in placed[1:]:
        if vpcs_differ(vpc, placed[0][1]):
            yield subnets.fault(f"holds {placed[0][0]} and {subnet}, which belong to different VPCs")
            return


def in_vpc(stack: Stack, members: Value, vpc: Vpc | None, *kinds: str, of: str) -> Findings:
    """What `members` names must belong to `vpc`, which the message calls the VPC `of` something."""
    for member in named(stack, members, *kinds) if vpc else ():
        if not vpcs_differ(vpc_of(stack, member), vpc):
            continue
        sure = True
        if member.kind in GROUPS:
            # A group can be lent to other VPCs, also by another stack once both exist.
            if stack.children(member, _LOAN, "securityGroupId") or stack.users(member, _LOAN):
                continue
            sure = isinstance(vpc, Resource) or member.is_new
        place = "has no vpcId and so lies in the default VPC" if _lacks_vpc(member) else "belongs to another VPC"
        yield members.fault(f"names {member}, which {place}; it must be in the VPC of {of}", sure=sure)
        return


def groups_share_vpc(stack: Stack, groups: Value, subnets: Value | Iterable[Value]) -> Findings:
    """These security groups must belong to the VPC of these subnets."""
    if not groups.missing:
        yield from in_vpc(stack, groups, vpc_of_subnets(stack, subnets), *GROUPS, of="the subnets")


def network_in_one_vpc(stack: Stack, subnets: Value, groups: Value) -> Findings:
    """These subnets and security groups must all belong to one VPC."""
    yield from subnets_share_vpc(stack, subnets)
    yield from groups_share_vpc(stack, groups, subnets)


def _lacks_vpc(member: Resource) -> bool:
    return member.kind in GROUPS and member["vpcId"].missing


def ec2(operation: str) -> str:
    return api("ec2-2016-11-15", operation)


def by_vpc(stack: Stack, *kinds: str) -> dict[Vpc | None, list[Resource]]:
    """Resources of `kinds` under their VPC, and under None those whose VPC cannot be told."""
    groups: dict[Vpc | None, list[Resource]] = {}
    for member in stack.of(*kinds):
        vpc = vpc_of(stack, member)
        groups.setdefault(None if vpc == _DEFAULT else vpc, []).append(member)
    return groups


def key_of(vpc: Resource) -> Vpc:
    return vpc.labels.get("id") or vpc


def ranges_of(stack: Stack, vpc: Resource) -> list[Value]:
    """The IPv4 blocks that this stack gives a VPC, the primary one first."""
    extra = stack.children(vpc, "ec2.VpcIpv4CidrBlockAssociation", "vpcId")
    return [owner["cidrBlock"] for owner in (vpc, *extra)]


def lacks_ipv6(subnet: Resource) -> bool:
    return subnet.kind == "ec2.Subnet" and all(v.missing for v in subnet.pick("ipv6CidrBlock", "ipv6IpamPoolId"))
