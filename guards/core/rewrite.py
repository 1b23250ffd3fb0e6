"""Makes a fix's edits on inputs as the program wrote them. What no edit touches stays the very same object."""

from __future__ import annotations

import asyncio
from collections.abc import Iterable, Sequence
from typing import Any

import pulumi

from .fix import group_edits
from .program import Reader, Type, entries, is_pending, is_wire_secret, wire_names
from .values import Opaque, Secret, Unknown
from .view import Edit


def output(value: Any, resources: Iterable[pulumi.Resource] = (), known: bool = True) -> pulumi.Output[Any]:
    """Unlike `Output.from_input`, this leaves nested secrets and unknowns where they are."""
    return pulumi.Output(set(resources), asyncio.sleep(0, value), asyncio.sleep(0, known))


def rewrite(value: Any, type_: Type, edits: Sequence[Edit], reader: Reader, depth: int = 0) -> Any:
    whole = next((edit for edit in edits if len(edit.path) == depth), None)
    if isinstance(value, pulumi.Output):
        inner = _written(whole.value) if whole else rewrite(reader.result(value), type_, edits, reader, depth)
        return value.apply(lambda _: inner)  # Keeps the Output's dependencies and secretness.
    if is_wire_secret(value):
        return {**value, "value": rewrite(value.get("value"), type_, edits, reader, depth)}
    if whole:
        return _written(whole.value)
    if is_pending(value):
        return rewrite(reader.result(value), type_, edits, reader, depth)
    by_key = group_edits(edits, depth)
    found = entries(value, type_) or []
    written_as = {wire: python for python, wire in wire_names(type_).items()} if depth == 0 else {}
    present = {key for _, key, _, _ in found}
    found += [(written_as.get(str(key), key), key, None, None) for key in by_key if key not in present]
    result = {}
    for written, key, item, item_type in found:
        own = by_key.get(key, [])
        if not any(edit.drop and len(edit.path) == depth + 1 for edit in own):
            result[written] = rewrite(item, item_type, own, reader, depth + 1) if own else item
        elif depth == 0:
            result[written] = None  # The key is also what makes the resource's attribute exist.
    return list(result.values()) if isinstance(value, (list, tuple)) else result


def _written(data: Any) -> Any:
    if isinstance(data, Secret):
        return pulumi.Output.secret(_written(data.value))
    if isinstance(data, Unknown):
        return data.source if is_pending(data.source) else output(None, known=False)
    if isinstance(data, dict):
        return {key: _written(item) for key, item in data.items()}
    if isinstance(data, list):
        return [_written(item) for item in data]
    return data.source if isinstance(data, Opaque) else data
