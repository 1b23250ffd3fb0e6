"""Nulls and `__defaults` keys that an import left in state."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import Any

from guards.core.resource import Provider, Version, kind_of
from guards.core.values import MAX_DEPTH, SIGNATURE
from guards.fixes.debris import drop_defaults_key, drop_list_nulls

from .._pack import policies
from .export import Entry
from .faults import RUN_REPAIR, Change, Fault, Severity, Side


def _may_hold_list_null(data: Any, depth: int = 0) -> bool:
    """Spares nearly every resource from being decoded."""
    if depth > MAX_DEPTH:
        raise RecursionError
    if type(data) is dict:
        if SIGNATURE in data:
            return "null" in str(data.get("plaintext", ""))
        data = data.values()
    elif None in data:
        return True
    for item in data:
        if (type(item) is dict or type(item) is list) and item and _may_hold_list_null(item, depth + 1):
            return True
    return False


def list_nulls(entry: Entry, provider: Provider) -> Iterator[Fault]:
    if not _may_hold_list_null(entry.get("inputs") or {}):
        return
    inputs = Side(entry, "inputs", provider)
    paths = [edit.path for edit in drop_list_nulls.edits(inputs.resource)]
    names = {path[0] for path in paths}
    outputs = Side(entry, "outputs", provider)

    def mend() -> list[Change]:
        # Nulls in outputs are healthy in themselves; those that mirror a mended input go with it.
        changes = inputs.mend(drop_list_nulls.edits)
        return changes and changes + outputs.mend(lambda r: (e for e in drop_list_nulls.edits(r) if e.path[0] in names))

    for where in dict.fromkeys(map(inputs.where, paths)):
        symptom = "code generation fails after an import, or the provider panics"
        yield Fault("error", "null-in-list", entry["urn"], where, "a list holds a null", symptom, RUN_REPAIR, mend)


def defaults_keys(entry: Entry, provider: Provider, target: Version | None) -> Iterator[Fault]:
    """Only resources built on the Plugin Framework choke on the key. Healthy state of the others is full of it."""
    since = policies.kit.table("framework").get(kind_of(entry["type"]))
    if since is None:
        return
    # The older kind of resource always has `__defaults` among its inputs, and the framework's Check never adds it.
    ported = provider.version is not None and provider.version >= tuple(since)
    sure = ported or "__defaults" not in (entry.get("inputs") or {})
    if not sure and target is None:
        return
    severity: Severity = "error" if sure else "warning"
    for name in ("inputs", "outputs"):
        side = Side(entry, name, provider)
        mend = partial(side.mend, drop_defaults_key.edits)
        for where in dict.fromkeys(side.where(edit.path) for edit in drop_defaults_key.edits(side.resource)):
            problem = "a map holds the provider's bookkeeping key"
            symptom = 'objectEncoder failed on property "tags_all"'
            yield Fault(severity, "defaults-key-in-map", entry["urn"], where, problem, symptom, RUN_REPAIR, mend)
