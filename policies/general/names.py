"""Two resources that claim one physical name.

policies/data/general_names.json lists, by kind, what no two resources may have in common:

  key         Inputs that make up the claim, the one to report first. `path=x` counts as x when left out, and
              `path>kind|kind` names another resource.
  scope       "account" or "partition" where the claim reaches beyond a region.
  space       A name shared by kinds that draw on one pool of names.
  ignoreCase  AWS ignores the case of the first input.
  deploys     The second create succeeds, perhaps only when its settings are the same, and takes over the first.
  unlessSame  An input, written as in `key`. The second create succeeds if the two agree on it.
  warn        AWS is not known to refuse the second in every case.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from functools import cache
from typing import Any, NamedTuple

from ..documents.arn import partition_of
from ..kit import AWS, Findings, Resource, Stack, Value, api, duplicates, stack_rule, table


class Part(NamedTuple):
    path: str
    default: str | None
    kinds: tuple[str, ...]


class Clash(NamedTuple):
    at: Value
    first: Resource
    entry: dict[str, Any]
    # Whether the second create surely fails. Never once both exist, as one thing that was imported or adopted twice.
    refused: bool


@cache
def part(text: str) -> Part:
    text, _, kinds = text.partition(">")
    path, optional, default = text.partition("=")
    return Part(path, default if optional else None, tuple(kinds.split("|")) if kinds else ())


def _reach(resource: Resource, scope: str | None) -> Hashable:
    if scope == "partition" and resource.region:
        return partition_of(resource.region)
    return resource.scope[0] if scope else resource.scope


def _claim(stack: Stack, resource: Resource, index: int, entry: dict[str, Any]) -> Hashable:
    if resource.unknown:
        return None
    claim: list[Hashable] = [entry.get("space", (resource.kind, index)), _reach(resource, entry.get("scope"))]
    for position, (path, default, kinds) in enumerate(map(part, entry["key"])):
        value = resource[path]
        text = default if value.missing else value.text
        if text and position == 0 and entry.get("ignoreCase"):
            text = text.lower()
        named = kinds and not value.missing and not value.is_any(default or "")
        claim.append((stack.find(value, *kinds) if named else None) or text)
        if claim[-1] is None:
            return None
    return tuple(claim)


def _names_directly(stack: Stack, resource: Resource, entry: dict[str, Any]) -> bool:
    """Two outputs of a go-between, such as a peering's two VPC ids, look alike while they are unknown."""
    parts = map(part, entry["key"])
    return all(stack.used_by(resource[path], *kinds) for path, _, kinds in parts if resource[path].unknown)


def _is_refused(stack: Stack, later: Resource, first: Resource, entry: dict[str, Any]) -> bool:
    if "unlessSame" in entry:
        path, _, kinds = part(entry["unlessSame"])
        named = {stack.identity(resource[path], *kinds) for resource in (later, first)}
        return len(named - {None}) == 2
    return not entry.get("warn")


def clashes(stack: Stack, name: str, deploys: bool) -> Iterator[Clash]:
    """Each resource that claims what an earlier one has, by the entries of a table that do or do not deploy."""
    claims = (
        (_claim(stack, resource, index, entry), resource, entry)
        for kind, entries in table(name).items()
        for resource in stack.of(kind)
        for index, entry in enumerate(entries)
        if entry.get("deploys", False) == deploys
    )
    for (_, later, entry), (_, first, first_entry) in duplicates(claims, lambda claim: claim[0]):
        ids = {resource.labels.get("id") for resource in (later, first)}
        # With two ids, AWS has shown that it tells them apart.
        if deploys or None in ids or len(ids) == 1:
            at = later[part(entry["key"][0]).path] if entry["key"] else later
            direct = _names_directly(stack, later, entry) and _names_directly(stack, first, first_entry)
            yield Clash(at, first, entry, None in ids and direct and _is_refused(stack, later, first, entry))


def same_as(clash: Clash) -> str:
    if not clash.entry["key"]:
        return f"is for the same {clash.entry.get('scope', 'account and region')} as {clash.first}"
    within = [part(text).path for text in clash.entry["key"][1:] if not clash.at.resource[part(text).path].missing]
    return f"is the same as that of {clash.first}" + (f", with the same {' and '.join(within)}" if within else "")


@stack_rule(AWS, source=api("iam-2010-05-08", "CreateRole"), fallback=True)
def name_used_twice(stack: Stack) -> Findings:
    """Two resources cannot have one physical name where AWS wants it unique.

    The first is created and the second fails because it already exists. Give each its own name, leave the name out so
    that Pulumi generates one, or declare the resource once and share it.
    """
    for clash in clashes(stack, "general_names", deploys=False):
        case = ", in more than case" if clash.entry.get("ignoreCase") else ""
        yield clash.at.fault(f"{same_as(clash)}; the two must differ{case}", sure=clash.refused)


@stack_rule(AWS, source=api("sqs-2012-11-05", "CreateQueue"), advisory=True, fallback=True)
def name_adopted_twice(stack: Stack) -> Findings:
    """Two resources should not have one physical name where creating the second takes over the first.

    Both then manage one thing in AWS: the second overwrites the first or fails on its settings, and deleting either
    removes it for both. Give each its own name, or declare the resource once and share it.
    """
    for clash in clashes(stack, "general_names", deploys=True):
        yield clash.at.fault(f"{same_as(clash)}, so both stand for one thing in AWS; make them differ")
