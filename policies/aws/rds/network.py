"""Subnet groups, and where a database lies in its VPC. DocumentDB, Redshift and ElastiCache share the checks."""

from __future__ import annotations

from ...kit import Findings, Resource, Stack, Value, docs, rule, stack_rule
from ..vpc.topology import (
    groups_share_vpc,
    lacks_ipv6,
    named,
    span_zones,
    subnets_in,
    subnets_share_vpc,
    vpc_of,
    vpc_of_subnets,
    zones_of,
)
from .engines import CLUSTER, INSTANCE, MEMBER, rds_api, starts_empty

SUBNET_GROUP = "rds.SubnetGroup"
GUIDE = docs("AmazonRDS/latest/UserGuide/USER_VPC.WorkingWithRDSInstanceinaVPC.html")
_SUBNETS = {SUBNET_GROUP: "subnetIds", "rds.Proxy": "vpcSubnetIds", "rds.ProxyEndpoint": "vpcSubnetIds"}


def _may_be_at_edge(subnet: Resource) -> bool:
    """In a Local Zone or on an Outpost, where one zone is enough."""
    if subnet.kind != "ec2.Subnet":
        return False
    name, zone_id, outpost = subnet.pick("availabilityZone", "availabilityZoneId", "outpostArn")
    return name.matches(r".*-\d-[a-z]+-\d[a-z]") or zone_id.matches(r"\w+-\w+-az\d+") or not outpost.missing


def groups_suit_subnet_group(stack: Stack, groups: Value, name: Value, kind: str, inherits: bool = False) -> Findings:
    """Security groups must lie in the VPC of the subnet group `name`, or without one in the default VPC."""
    if subnet_group := stack.find(name, kind):
        yield from groups_share_vpc(stack, groups, subnet_group["subnetIds"])
    elif name.missing and not inherits:
        for group in named(stack, groups, "ec2.SecurityGroup"):
            if stack.find(group["vpcId"], "ec2.Vpc"):
                message = f"is required, or this goes into the default VPC, where {group} is not"
                yield name.fault(message, sure=isinstance(vpc_of(stack, group), Resource))
                return


def zones_in_subnet_group(stack: Stack, zones: Value, subnet_group: Resource | None) -> Findings:
    covered = zones_of(stack, subnet_group["subnetIds"]) if subnet_group and not zones.missing else None
    if covered and all(zone.naming == zones.resource.provider.account for zone in covered):
        if outside := [zone for zone in zones if zone.is_not(*(zone.label for zone in covered))]:
            yield outside[0].fault(f"is {outside[0]}, where {subnet_group} has no subnet")


def subnets_by_id(subnets: Value) -> Findings:
    if subnets.raw == []:
        yield subnets.fault("cannot be empty; name the subnets", sure=subnets.resource.kind.endswith(".SubnetGroup"))
    elif wrong := [subnet for subnet in subnets if subnet.violates(r"subnet-[\w-]+")]:
        yield wrong[0].fault("must be one subnet's id (subnet-...)")


@rule(*_SUBNETS, source=rds_api("CreateDBSubnetGroup"))
def too_few_subnets(resource: Resource) -> Findings:
    """A subnet group or a proxy needs at least two subnets, even for a database in one zone.

    RDS answers that the subnets do not meet its zone coverage requirement. Add a subnet in another zone.
    """
    subnets = resource[_SUBNETS[resource.kind]]
    if subnets.count == 1 or (subnets.texts and len(set(subnets.texts)) == 1):
        # A group in a Local Zone or on an Outpost may have a single subnet.
        yield subnets.fault("needs at least two subnets, in different zones", sure=resource.kind != SUBNET_GROUP)


@rule(*_SUBNETS, source=rds_api("CreateDBSubnetGroup"))
def subnet_ids_malformed(resource: Resource) -> Findings:
    """The subnets of a subnet group or a proxy are a list of ids, and not an empty one.

    RDS answers "Some input subnets are invalid" to names, ranges and ids joined by commas. Pass each subnet's `id`.
    """
    yield from subnets_by_id(resource[_SUBNETS[resource.kind]])


@stack_rule(*_SUBNETS, source=rds_api("CreateDBSubnetGroup"))
def subnets_badly_spread(stack: Stack) -> Findings:
    """The subnets of a subnet group or a proxy lie in one VPC and cover at least two zones.

    RDS refuses them otherwise. Give the subnets different `availabilityZone` values.
    """
    for resource in stack.of(*_SUBNETS):
        subnets = resource[_SUBNETS[resource.kind]]
        local = any(map(_may_be_at_edge, subnets_in(stack, subnets)))
        yield from list(subnets_share_vpc(stack, subnets)) or (() if local else span_zones(stack, subnets))


@stack_rule(CLUSTER, source=docs("AmazonRDS/latest/UserGuide/create-multi-az-db-cluster.html"))
def multi_az_cluster_in_two_zones(stack: Stack) -> Findings:
    """A Multi-AZ cluster needs a subnet group that covers three zones.

    RDS puts the writer and two readers in a zone each, and refuses a smaller group. Add a subnet in a third zone.
    """
    for cluster, group in stack.links(CLUSTER, "dbSubnetGroupName", SUBNET_GROUP):
        if cluster["engine"].is_any("mysql", "postgres"):
            if group["subnetIds"].count == 2 or len(zones_of(stack, group["subnetIds"]) or ()) == 2:
                yield cluster["dbSubnetGroupName"].fault(f"names {group}, which covers fewer than three zones")


@stack_rule(INSTANCE, CLUSTER, "rds.Proxy", source=GUIDE)
def security_group_in_other_vpc(stack: Stack) -> Findings:
    """A database's security groups lie in the VPC of its subnet group, which is the default VPC if it has none.

    RDS answers that they are in different VPCs. Set `dbSubnetGroupName`, and the group's `vpcId`.
    """
    for database in stack.of(INSTANCE, CLUSTER):
        inherits = database.kind == INSTANCE and not database["replicateSourceDb"].missing
        inherits |= not database["restoreToPointInTime"].missing
        groups, name = database.pick("vpcSecurityGroupIds", "dbSubnetGroupName")
        yield from groups_suit_subnet_group(stack, groups, name, SUBNET_GROUP, inherits)
    for proxy in stack.of("rds.Proxy", "rds.ProxyEndpoint"):
        yield from groups_share_vpc(stack, proxy["vpcSecurityGroupIds"], proxy["vpcSubnetIds"])


@stack_rule(SUBNET_GROUP, source=GUIDE)
def zone_outside_subnet_group(stack: Stack) -> Findings:
    """An instance's zone must be one in which its subnet group has a subnet.

    RDS answers that no subnet exists in that zone. Choose one of the group's zones, or leave it out.
    """
    for instance in stack.of(INSTANCE, MEMBER):
        owner = stack.find(instance["clusterIdentifier"], CLUSTER) if instance.kind == MEMBER else None
        group = stack.find((owner or instance)["dbSubnetGroupName"], SUBNET_GROUP)
        yield from zones_in_subnet_group(stack, instance["availabilityZone"], group)


@stack_rule(SUBNET_GROUP, advisory=True, source=GUIDE)
def public_database_in_closed_vpc(stack: Stack) -> Findings:
    """A publicly accessible database needs a VPC with DNS support, DNS hostnames and an internet gateway.

    RDS answers InvalidVPCNetworkStateFault. Set `enableDnsHostnames`, which is off by default, and attach a gateway.
    """
    for instance in stack.of(INSTANCE, MEMBER):
        public = instance["publiclyAccessible"]
        if not public.is_true:
            continue
        owner = stack.find(instance["clusterIdentifier"], CLUSTER) if instance.kind == MEMBER else None
        group = stack.find((owner or instance)["dbSubnetGroupName"], SUBNET_GROUP)
        vpc = vpc_of_subnets(stack, group["subnetIds"]) if group else None
        if not isinstance(vpc, Resource):
            continue
        if vpc["enableDnsHostnames"].is_off or vpc["enableDnsSupport"].is_false:
            yield public.fault(f"needs enableDnsHostnames and enableDnsSupport on {vpc}")
        elif not stack.of("ec2.InternetGateway", "ec2.InternetGatewayAttachment"):
            yield public.fault(f"needs an internet gateway in {vpc}")


@stack_rule(SUBNET_GROUP, advisory=True, source=GUIDE)
def dual_stack_without_ipv6_subnets(stack: Stack) -> Findings:
    """A dual-stack database needs an IPv6 range on every subnet of its group.

    RDS answers NetworkTypeNotSupported. Give each subnet an `ipv6CidrBlock`, or use IPV4.
    """
    for kind in (INSTANCE, CLUSTER):
        for database, group in stack.links(kind, "dbSubnetGroupName", SUBNET_GROUP):
            if database["networkType"].is_any("DUAL") and starts_empty(database):
                if bare := [s for s in subnets_in(stack, group["subnetIds"]) if lacks_ipv6(s)]:
                    yield database["networkType"].fault(f"is DUAL, but {bare[0]} has no ipv6CidrBlock")
