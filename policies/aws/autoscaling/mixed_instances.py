"""Mixed instances policies."""

from __future__ import annotations

from ...kit import Findings, Resource, between, duplicates, exclusive, one_of, requires, rule
from .links import GROUP, OVERRIDES, autoscaling

_DISTRIBUTION = "mixedInstancesPolicy.instancesDistribution"
_RANGES = (
    "acceleratorCount",
    "acceleratorTotalMemoryMib",
    "baselineEbsBandwidthMbps",
    "memoryGibPerVcpu",
    "memoryMib",
    "networkBandwidthGbps",
    "networkInterfaceCount",
    "totalLocalStorageGb",
    "vcpuCount",
)


@rule(GROUP, source=autoscaling("InstancesDistribution"))
def instances_distribution_invalid(group: Resource) -> Findings:
    """Spot pools go only with the lowest-price strategy, and priorities only with listed instance types.

    AWS refuses the group. Remove `spotInstancePools` or set it to 0, and check each strategy's name.
    """
    distribution = group[_DISTRIBUTION]
    if not distribution.given:
        return
    spot, on_demand, pools = distribution.pick(
        "spotAllocationStrategy", "onDemandAllocationStrategy", "spotInstancePools"
    )
    if pools.active and spot.is_not("lowest-price"):
        yield pools.fault("can be set only when spotAllocationStrategy is lowest-price; remove it")
    else:
        yield from between(pools, 0, 20)
    yield from between(distribution["onDemandPercentageAboveBaseCapacity"], 0, 100)
    spots, on_demands, when = ["lowest-price", "capacity-optimized", "price-capacity-optimized"], ["lowest-price"], ""
    if group.each(f"{OVERRIDES}.instanceRequirements"):
        when = "with instanceRequirements"
    else:
        spots.append("capacity-optimized-prioritized")
        on_demands.append("prioritized")
    for finding in (*one_of(spot, *spots, when=when), *one_of(on_demand, *on_demands, when=when)):
        yield finding._replace(sure=False)


@rule(GROUP, source=autoscaling("LaunchTemplateOverrides"))
def overrides_conflict(group: Resource) -> Findings:
    """Overrides name each instance type once, use types or requirements but not both, and are all weighted or none.

    AWS refuses the group. Remove the repeat, or give every override a `weightedCapacity`.
    """
    overrides = group.each(OVERRIDES)
    for override in overrides:
        yield from exclusive(override, "instanceType", "instanceRequirements")
    plain = [override for override in overrides if override["launchTemplateSpecification"].missing]
    for later, first in duplicates(plain, lambda override: override["instanceType"].text):
        yield later["instanceType"].fault(f"repeats {first['instanceType'].where}; list each type once")
    weights = [override["weightedCapacity"] for override in overrides]
    if any(weight.given for weight in weights):
        for weight in [weight for weight in weights if weight.missing][:1]:
            yield weight.fault("is required, since another override has a weight")
    if len(overrides) > 40:
        yield group[OVERRIDES].fault("may hold at most 40 instance types", sure=False)


@rule(GROUP, source=autoscaling("InstanceRequirements"))
def instance_requirements_invalid(group: Resource) -> Findings:
    """Instance requirements need vCPU and memory ranges, minimums below maximums, and one way to pick types and prices.

    AWS refuses the group. Set `vcpuCount.min` and `memoryMib.min`, and keep one of each conflicting pair.
    """
    for wanted in group.each(f"{OVERRIDES}.instanceRequirements"):
        yield from requires(wanted, "vcpuCount", "memoryMib")
        yield from exclusive(wanted, "allowedInstanceTypes", "excludedInstanceTypes")
        yield from exclusive(
            wanted, "spotMaxPricePercentageOverLowestPrice", "maxSpotPriceAsPercentageOfOptimalOnDemandPrice"
        )
        for span in wanted.pick(*_RANGES):
            if span["max"].active and span["min"].above(span["max"]):
                yield span["min"].fault(f"must not exceed max, which is {span['max']}")


@rule(GROUP, advisory=True, source=autoscaling("CreateAutoScalingGroup"))
def capacity_type_without_requirements(group: Resource) -> Findings:
    """Capacity can be counted in vCPUs or memory only when instance types are chosen by requirements.

    Remove `desiredCapacityType`, or replace the overrides' instance types with `instanceRequirements`.
    """
    if group["desiredCapacityType"].is_any("vcpu", "memory-mib"):
        if group["launchConfiguration"].given or group.each(f"{OVERRIDES}.instanceType"):
            yield group["desiredCapacityType"].fault("needs instanceRequirements in place of instance types")
