"""Container documents and task sizes, which ECS and Batch share."""

from __future__ import annotations

import re
from functools import cache
from typing import Any

from ...kit import Resource, Value, table

MODEL = "ecs-2014-11-13"
TASK = "ecs.TaskDefinition"

# CPU units to MiB.
FARGATE_SIZES: dict[float, tuple[int, ...] | range] = {
    256: (512, 1024, 2048),
    512: range(1024, 4097, 1024),
    1024: range(2048, 8193, 1024),
    2048: range(4096, 16385, 1024),
    4096: range(8192, 30721, 1024),
    8192: range(16384, 61441, 4096),
    16384: range(32768, 122881, 8192),
}


@cache
def _spellings() -> dict[str, str]:
    return {key.lower(): key for key in table("ecs_container_keys")["keys"]}


def _respelt(data: Any, depth: int = 0) -> Any:
    if depth > 12:
        return data
    if type(data) is list:
        return [_respelt(item, depth + 1) for item in data]
    if type(data) is not dict:
        return data
    entries = ((_spellings().get(key.lower(), key), item) for key, item in data.items())
    # The keys of these two maps are the user's.
    return {key: item if key in ("options", "dockerLabels") else _respelt(item, depth + 1) for key, item in entries}


def document(text: Value) -> Value:
    """The JSON in `text` with its keys spelt as the API does, since the provider reads them in any case."""
    if text.text is None:
        return text.json
    documents, key = text.resource.documents, (document, text.text)
    if key not in documents:
        documents[key] = _respelt(text.json.raw)
    return Value(documents[key], text, None)


def containers(task: Resource) -> list[Value]:
    return [entry for entry in document(task["containerDefinitions"]) if type(entry.raw) is dict]


def by_name(entries: Value | list[Value]) -> dict[str, Value] | None:
    """None unless every name is known."""
    named = {entry["name"].text: entry for entry in entries}
    if None in named or (isinstance(entries, Value) and entries.unknown):
        return None
    return {str(name): entry for name, entry in named.items()}


def named_containers(task: Resource) -> dict[str, Value]:
    """Empty unless every name is known."""
    return by_name(containers(task)) or {}


def is_essential(container: Value) -> bool:
    return container["essential"].default(True).is_true


def for_fargate(task: Resource) -> bool:
    return task["requiresCompatibilities"].has("FARGATE")


def network_mode(task: Resource) -> Value:
    return task["networkMode"].default("bridge")


def units(size: Value) -> float | None:
    """A task's `cpu` or `memory` in CPU units or MiB, also from "1 vCPU" and "2GB"."""
    parts = re.fullmatch(r"(?i)([0-9]{0,6}\.?[0-9]{1,6}) ?(vcpu|gb)", size.text or "")
    return float(parts[1]) * 1024 if parts else size.number


def memory_choices(cpu: float) -> str:
    sizes = FARGATE_SIZES[cpu]
    if isinstance(sizes, range):
        return f"from {sizes[0]} to {sizes[-1]} in steps of {sizes.step}"
    return "512, 1024 or 2048"
