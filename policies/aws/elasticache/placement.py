"""Subnets and security groups of caches, and the limits of serverless ones."""

from __future__ import annotations

from ...kit import Findings, Resource, Stack, api, between, forbids, rule, stack_rule
from ..rds.network import groups_suit_subnet_group, subnets_by_id, zones_in_subnet_group
from ..rds.settings import groups_by_id, zones_in_region
from ..vpc.topology import groups_share_vpc, lacks_ipv6, span_zones, subnets_in, subnets_share_vpc, zones_of
from .engines import CLUSTER, CREATE, GROUP, MODEL, SERVERLESS

SUBNET_GROUP = "elasticache.SubnetGroup"
CREATE_SERVERLESS = api(MODEL, "CreateServerlessCache")


def _zone_paths(cache: Resource) -> tuple[str, ...]:
    return ("preferredCacheClusterAzs",) if cache.kind == GROUP else ("availabilityZone", "preferredAvailabilityZones")


@rule(GROUP, CLUSTER, SERVERLESS, source=CREATE)
def network_identifier_malformed(cache: Resource) -> Findings:
    """A cache names its security groups by id, and its subnet group and parameter group by name.

    ElastiCache refuses other forms. `securityGroupNames` was for EC2-Classic; use `securityGroupIds`.
    """
    yield from groups_by_id(cache["securityGroupIds"])
    if cache.kind == SERVERLESS:
        return
    for name in cache.pick("subnetGroupName", "parameterGroupName"):
        if name.starts_with("arn:"):
            yield name.fault("must be a name, not an ARN")
    if cache.kind == GROUP:
        findings = forbids(cache, "securityGroupNames", when="in a VPC, which takes securityGroupIds")
        yield from (finding._replace(sure=False) for finding in findings)


@rule(SUBNET_GROUP, advisory=True, source=api(MODEL, "CreateCacheSubnetGroup"))
def subnet_group_name_invalid(group: Resource) -> Findings:
    """A subnet group's name holds only letters, digits and hyphens, and is not `default`.

    ElastiCache refuses the group. Replace underscores and dots with hyphens.
    """
    if group["name"].violates(r"[A-Za-z0-9-]{1,255}") or group["name"].is_any("", "default"):
        yield group["name"].fault("must be letters, digits and hyphens, and cannot be blank or default")


@stack_rule(GROUP, CLUSTER, SUBNET_GROUP, source=CREATE)
def placement_inconsistent(stack: Stack) -> Findings:
    """A cache's security groups and zones must suit its subnet group, which is the default VPC's if it has none.

    ElastiCache refuses the cache. Set `subnetGroupName`, and keep to its VPC and zones.
    """
    for subnets in (group["subnetIds"] for group in stack.of(SUBNET_GROUP)):
        yield from subnets_by_id(subnets)
        yield from subnets_share_vpc(stack, subnets)
    for cache in stack.of(GROUP, CLUSTER):
        name = cache["subnetGroupName"]
        inherits = cache.kind == CLUSTER and not cache["replicationGroupId"].missing
        yield from groups_suit_subnet_group(stack, cache["securityGroupIds"], name, SUBNET_GROUP, inherits)
        group = stack.find(name, SUBNET_GROUP)
        for path in _zone_paths(cache):
            if cache[path].is_any("Multiple"):  # What an import reports for nodes in several zones.
                continue
            yield from list(zones_in_region(cache, path)) or zones_in_subnet_group(stack, cache[path], group)


@stack_rule(SUBNET_GROUP, advisory=True, source=CREATE)
def subnet_group_lacks_zone_or_ipv6(stack: Stack) -> Findings:
    """Multi-AZ needs a subnet group with two zones, and IPv6 needs subnets with an IPv6 range.

    ElastiCache refuses the cache. Add a subnet in another zone, or give the subnets an `ipv6CidrBlock`.
    """
    for kind in (GROUP, CLUSTER):
        for cache, group in stack.links(kind, "subnetGroupName", SUBNET_GROUP):
            subnets = group["subnetIds"]
            spread = cache["multiAzEnabled"].is_true if kind == GROUP else cache["azMode"].is_any("cross-az")
            if spread and (subnets.count == 1 or len(zones_of(stack, subnets) or ()) == 1):
                yield cache["subnetGroupName"].fault(f"names {group}, which covers only one zone")
            if cache["networkType"].is_any("ipv6", "dual_stack"):
                if bare := [subnet for subnet in subnets_in(stack, subnets) if lacks_ipv6(subnet)]:
                    yield cache["networkType"].fault(f"needs IPv6, but {bare[0]} has no ipv6CidrBlock")


@rule(GROUP, CLUSTER, advisory=True, source=CREATE)
def discovery_not_for_network_type(cache: Resource) -> Findings:
    """`ipDiscovery` must be an IP version that the cache's `networkType` has.

    ElastiCache refuses the pair. Use `dual_stack`, or the same version for both.
    """
    network = cache["networkType"].default("ipv4")
    if network.is_any("ipv4", "ipv6") and cache["ipDiscovery"].differs(network):
        yield cache["ipDiscovery"].fault(f"must be {network}, as networkType is")


@stack_rule(SERVERLESS, source=CREATE_SERVERLESS)
def serverless_subnets_invalid(stack: Stack) -> Findings:
    """A serverless cache takes two or three subnets, in different zones of its security groups' VPC.

    ElastiCache refuses any other number. Choose two or three.
    """
    for cache in stack.of(SERVERLESS):
        subnets = cache["subnetIds"]
        if subnets.count and subnets.count not in (2, 3):
            yield subnets.fault("must hold two or three subnets", sure=False)
        else:
            spread = [finding._replace(sure=False) for finding in span_zones(stack, subnets)]
            yield from list(subnets_share_vpc(stack, subnets)) or spread
        yield from groups_share_vpc(stack, cache["securityGroupIds"], subnets)


@rule(SERVERLESS, source=CREATE_SERVERLESS)
def serverless_setting_invalid(cache: Resource) -> Findings:
    """A serverless cache has a short plain name, a snapshot time like `09:00`, and minimums below its maximums.

    ElastiCache refuses the cache. Names have at most 40 letters, digits and single hyphens.
    """
    if cache["name"].violates(r"[A-Za-z](?:-?[A-Za-z0-9])*"):
        yield cache["name"].fault("must start with a letter and hold only letters, digits and single hyphens")
    elif len(cache["name"].text or "") > 40:
        yield cache["name"].fault("may be at most 40 characters long", sure=False)
    if cache["dailySnapshotTime"].violates(r"0|([01]?[0-9]|2[0-3]):[0-5][0-9]"):
        yield cache["dailySnapshotTime"].fault("must be one time of day, as in 09:00")
    yield from between(cache["snapshotRetentionLimit"], None, 35)
    for path, least, most in (("dataStorage", 1, 5000), ("ecpuPerSeconds", 1000, 15_000_000)):
        for limit in cache["cacheUsageLimits"].each(path):
            low, high = limit.pick("minimum", "maximum")
            if high.above(0) and low.above(high):
                yield low.fault(f"cannot exceed maximum, which is {high}")
            else:
                findings = (f for value in (low, high) if value.active for f in between(value, least, most))
                yield from (finding._replace(sure=False) for finding in findings)
