"""The order of resources and the references between them, which the CLI verifies before it loads a stack."""

from __future__ import annotations

import graphlib
import hashlib
from collections.abc import Iterator
from functools import partial
from typing import Any

from guards.core.values import format_path

from ..files import Unusable
from .export import Entry, Export, reference_to
from .faults import RUN_REPAIR, Change, Fault

INTEGRITY = "snapshot integrity failure"


def references(entry: Entry) -> Iterator[tuple[tuple[str, ...], str]]:
    """(field, URN or provider reference) for everything that must come before this resource."""
    for field in ("provider", "parent", "deletedWith"):
        if entry.get(field):
            yield (field,), entry[field]
    lists: list[tuple[tuple[str, ...], Any]] = [
        ((field,), entry.get(field)) for field in ("dependencies", "replaceWith")
    ]
    lists += [(("propertyDependencies", key), urns) for key, urns in (entry.get("propertyDependencies") or {}).items()]
    for path, urns in lists:
        if urns is not None and (type(urns) is not list or any(type(urn) is not str for urn in urns)):
            raise Unusable(f"{format_path(path)} of {entry['urn']} is malformed: it must be a list of URNs")
        for urn in urns or ():
            yield path, urn


def _names(entry: Entry) -> tuple[str, ...]:
    return (entry["urn"], reference_to(entry)) if entry["type"].startswith("pulumi:providers:") else (entry["urn"],)


def _in_order(entry: Entry, seen: set[str]) -> bool:
    """The same question as `references` answers, asked quickly, since nearly always the answer is yes."""
    try:
        for urns in (entry.get("propertyDependencies") or {}).values():
            if urns and not seen.issuperset(urns):
                return False
        single = entry.get("provider") or "", entry.get("parent") or "", entry.get("deletedWith") or ""
        listed = seen.issuperset(entry.get("dependencies") or ()) and seen.issuperset(entry.get("replaceWith") or ())
        return listed and seen.issuperset(single)
    except TypeError:
        return False


def structure_faults(export: Export) -> Iterator[Fault]:
    seen, live = {""}, set()
    unmet: list[tuple[Entry, tuple[str, ...], str]] = []
    for entry in export.entries:
        if not _in_order(entry, seen):
            unmet += ((entry, path, name) for path, name in references(entry) if name not in seen)
        seen.update(_names(entry))
        if not entry.get("delete"):
            if entry["urn"] in live:
                advice = "find which entry has the real resource's id, and remove or rename the other by hand"
                problem, symptom = "two live resources have this URN", f"{INTEGRITY}: duplicate resource"
                yield Fault("error", "duplicate-urn", entry["urn"], "urn", problem, symptom, advice)
            live.add(entry["urn"])
    providers = [entry for entry in export.entries if entry["type"].startswith("pulumi:providers:")] if unmet else []
    yield from (_dangling(entry, path, name, providers) for entry, path, name in unmet if name not in seen)
    if misordered := [reference for reference in unmet if reference[2] in seen]:
        yield from _misordered(export, misordered)
    yield from _pending(export)
    yield from _manifest(export)


def _dangling(entry: Entry, path: tuple[str, ...], name: str, providers: list[Entry]) -> Fault:
    urn, where, problem = entry["urn"], format_path(path), f"names {name}, which is not in the state"
    if path == ("provider",):
        advice = "restore the provider's entry from an earlier export (`pulumi stack export --version`)"
        fault = Fault("error", "missing-provider", urn, where, problem, f"{INTEGRITY}: unknown provider", advice)
        # The id names one configuration. Another provider with that URN may point at another account or region.
        same = [provider for provider in providers if provider.get("id") == name.rpartition("::")[2]]
        if len(same) == 1:
            fault.mend, fault.advice = partial(_relink, entry, reference_to(same[0])), RUN_REPAIR
        return fault
    if path == ("parent",):
        advice = "restore the parent's entry from an earlier export, or run `pulumi state repair`, which changes URNs"
        return Fault("error", "dangling-parent", urn, where, problem, f"{INTEGRITY}: missing parent", advice)
    mend = partial(_forget, entry, path, name)
    return Fault(
        "error", "dangling-dependency", urn, where, problem, f"{INTEGRITY}: missing resource", RUN_REPAIR, mend
    )


def _relink(entry: Entry, reference: str) -> list[Change]:
    entry["provider"] = reference
    return [Change(entry["urn"], "set", "provider")]


def _forget(entry: Entry, path: tuple[str, ...], name: str) -> list[Change]:
    holder = entry[path[0]] if len(path) > 1 else entry
    if path == ("deletedWith",):
        del entry["deletedWith"]
    else:
        holder[path[-1]] = [urn for urn in holder[path[-1]] if urn != name]
    return [Change(entry["urn"], "prune", format_path(path))]


def _needs(entries: list[Entry]) -> dict[int, list[int]]:
    """By position, the positions that must come earlier. Of entries that share a URN, the first will do."""
    first: dict[str, int] = {}
    for position, entry in enumerate(entries):
        for name in _names(entry):
            first.setdefault(name, position)
    return {at: [first[name] for _, name in references(entry) if name in first] for at, entry in enumerate(entries)}


def _misordered(export: Export, misordered: list[tuple[Entry, tuple[str, ...], str]]) -> Iterator[Fault]:
    try:
        graphlib.TopologicalSorter(_needs(export.entries)).prepare()
    except graphlib.CycleError as error:
        urns = [export.entries[position]["urn"] for position in reversed(error.args[1])]
        problem = f"depends on itself: {' -> '.join(urn.split('::')[-1] for urn in urns[:20])}"
        advice = "remove by hand the dependency that the program no longer has, then check again"
        yield Fault("error", "dependency-cycle", urns[0], "", problem, f"{INTEGRITY}: comes after it", advice)
        return
    mend = partial(_reorder, export)
    for entry, path, name in misordered:
        problem, symptom = f"names {name}, which is listed after it", f"{INTEGRITY}: comes after it"
        yield Fault("error", "misordered", entry["urn"], format_path(path), problem, symptom, RUN_REPAIR, mend)


def _reorder(export: Export) -> list[Change]:
    """Moves up only what is needed earlier. Everything else keeps its order."""
    needs, entries = _needs(export.entries), list(export.entries)
    placed: dict[int, bool] = {}
    entered = set()
    for start in needs:
        trail = [start]
        while trail:
            if trail[-1] in entered:
                position = trail.pop()
                placed.setdefault(position, position != start)
            else:
                entered.add(trail[-1])
                trail += [need for need in reversed(needs[trail[-1]]) if need not in entered]
    export.entries[:] = [entries[position] for position in placed]
    return [Change(entries[position]["urn"], "move up", "") for position, moved in placed.items() if moved]


def _pending(export: Export) -> Iterator[Fault]:
    for operation in export.pending:
        resource = operation.get("resource") if isinstance(operation, dict) else None
        urn, doing = (str(resource.get("urn", "")), operation.get("type")) if isinstance(resource, dict) else ("", "")
        problem = f"an update was interrupted while {doing or 'changing'} it, so AWS may differ from the state"
        advice = "look at the resource in AWS, then run `pulumi refresh`, which asks what to record"
        yield Fault("warning", "pending-operation", urn, "", problem, "the deployment has pending operations", advice)


def _manifest(export: Export) -> Iterator[Fault]:
    manifest = export.deployment.get("manifest")
    if not isinstance(manifest, dict) or not manifest.get("version"):
        return
    magic = hashlib.sha256(str(manifest["version"]).encode(errors="replace")).hexdigest()

    def mend() -> list[Change]:
        manifest["magic"] = magic
        return [Change("", "set", "manifest.magic")]

    if manifest.get("magic") != magic:
        problem, symptom = "is not the checksum of manifest.version", "magic cookie mismatch"
        yield Fault("error", "manifest-magic", "", "manifest.magic", problem, symptom, RUN_REPAIR, mend)
