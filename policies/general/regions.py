"""References that cannot cross regions.

policies/data/general_regions.json lists them by kind and path:

  kinds           What the input may name in this stack. A known ARN needs none.
  region          The one region that the target must be in, where that is not the resource's own.
  warn            AWS may accept it and fail only in use, or has been opening this up.
  warnWith        Inputs with which the provider does not send this one.
  exceptServices  Targets that may be anywhere.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from ..documents.arn import parse_arn, partition_of
from ..kit import AWS, Findings, Resource, Stack, Value, api, rule, stack_rule, table

Entry = dict[str, Any]

# Names and ARNs in other regions can be computed from a resource's outputs; these kinds' ids cannot.
_UNGUESSABLE = ("ec2.", "ec2transitgateway.", "ebs.", "efs.", "lb.", "acm.")
_REGION = r"[a-z]{2,4}(-[a-z]+){1,2}-[0-9]+"


def _references(resource: Resource) -> Iterator[tuple[str, Entry, str]]:
    """(path, entry, the region it must be in)."""
    entries = table("general_regions").get(resource.kind)
    for path, entry in entries.items() if entries and not resource.unknown else ():
        if path.partition(".")[0] in resource.raw and (wanted := entry.get("region", resource.region)):
            yield path, entry, wanted


def _must_be(entry: Entry) -> str:
    return f"it must be in {entry['region']}" if "region" in entry else "it must be in this resource's region"


def _is_refused(resource: Resource, entry: Entry) -> bool:
    return not entry.get("warn") and all(value.missing for value in resource.pick(*entry.get("warnWith", ())))


@rule(AWS, source=api("lambda-2015-03-31", "CreateFunction"), fallback=True)
def arn_in_other_region(resource: Resource) -> Findings:
    """A key, certificate, layer, topic or the like must be in the region where AWS looks for it.

    That is the resource's own region, or us-east-1 for what CloudFront serves. AWS reports any other as not
    found or invalid. Use or create one in the right region.
    """
    for path, entry, wanted in _references(resource):
        for value in resource.each(path):
            arn = parse_arn(value)
            if arn is None or arn.region == wanted or not re.fullmatch(_REGION, arn.region):
                continue
            if arn.service in entry.get("exceptServices", ()) or ("region" in entry and arn.partition != "aws"):
                continue
            # Some services resolve a multi-Region key to its local replica.
            sure = _is_refused(resource, entry) and not arn.resource.startswith("key/mrk-")
            yield value.fault(f"is the ARN of something in another region; {_must_be(entry)}", sure=sure)


def _targets(stack: Stack, resource: Resource, path: str, kinds: list[str]) -> Iterator[tuple[Value, Resource]]:
    """What the inputs at `path` name, but for known ARNs, which speak for themselves."""
    parent, _, key = path.rpartition(".")
    for block in resource.each(parent) if parent else [resource]:
        value = block[key]
        if not any(map(parse_arn, value)):
            many = type(value.raw) is list
            for target in stack.find_all(value, *kinds) if many else filter(None, [stack.find(value, *kinds)]):
                # Through a peering, say, an unknown may well be the far side's id.
                if value.text is not None or many or target in stack.used_by(value, *kinds):
                    yield value, target


@stack_rule(AWS, source=api("ec2-2016-11-15", "CreateSubnet"), fallback=True)
def reference_to_other_region(stack: Stack) -> Findings:
    """A resource that another one uses must be declared in the region where AWS looks for it.

    That is the user's own region, or us-east-1 for what CloudFront serves. AWS reports any other as not
    found. Give both the same `region` or provider.
    """
    regions = {resource.region for resource in stack.of(AWS)} - {None}
    for resource in stack.of(*table("general_regions")):
        for path, entry, wanted in _references(resource):
            if regions == {wanted} or "kinds" not in entry:
                continue
            for value, target in _targets(stack, resource, path, entry["kinds"]):
                if target.region in (None, wanted) or (
                    "region" in entry and partition_of(target.region or "") != "aws"
                ):
                    continue
                # The replicas of these share the primary's id or name.
                if target.kind == "kms.ReplicaKey" or not all(v.is_off for v in _replication(target)):
                    continue
                unguessable = target.kind.startswith(_UNGUESSABLE) or target.kind == "kms.Key"
                sure = unguessable and _is_refused(resource, entry)
                yield value.fault(f"names {target}, which is in another region; {_must_be(entry)}", sure=sure)
                break


def _replication(target: Resource) -> list[Value]:
    if target.kind == "kms.Key":
        return [target["multiRegion"]]
    return [target["replicas"]] if target.kind in ("secretsmanager.Secret", "dynamodb.Table") else []
