"""Programs written as data (rule examples and cases), and what the engine would send for them."""

from __future__ import annotations

import graphlib
import hashlib
import json
import re
from typing import Any

from guards.core.resource import Provider, Resource
from guards.core.values import UNKNOWN, walk
from policies.engine.examples import Program, expand

from . import sdk

# The case format: a list of {"type", "name", "inputs", "defaults"}, in which {"$ref": "net.id"} is another's output.
Case = list[dict[str, Any]]

PROVIDER = {"version": "7.51.1", "region": "us-east-1"}


def from_example(program: Program) -> Case:
    """In an example `$net.id` is a reference, `$unknown` an output of something else, and `provider` its settings."""

    def linked(data: Any) -> Any:
        if isinstance(data, dict):
            return {key: linked(item) for key, item in data.items()}
        if isinstance(data, list):
            return [linked(item) for item in data]
        is_reference = isinstance(data, str) and re.fullmatch(r"\$([\w-]+\.\w+|unknown)", data)
        return {"$ref": data[1:]} if is_reference else data

    case = {}
    for label, inputs in program.items():
        if label != "provider":
            name, kind = label.split()
            inputs = linked(expand(inputs))
            case[name] = {"type": sdk.load().token(kind), "name": name, "inputs": inputs}
            if settings := program.get("provider", {}) | inputs.pop("$provider", {}):
                case[name]["provider"] = expand(settings)
    uses = {name: _references(entry["inputs"]) for name, entry in case.items()}
    return [case[name] for name in graphlib.TopologicalSorter(uses).static_order() if name != "unknown"]


def _references(data: Any) -> list[str]:
    return sorted({item.partition(".")[0] for path, item in walk(data) if path and path[-1] == "$ref"})


def fingerprint(case: Case) -> str:
    return hashlib.sha256(json.dumps(case, sort_keys=True).encode()).hexdigest()[:12]


def with_defaults(case: Case) -> Case:
    """As the provider's Check returns it: recorded defaults filled in, and noted in each nested block."""

    def merged(value: Any, defaults: Any, nested: bool) -> Any:
        if isinstance(value, list):
            return [merged(item, filled, True) for item, filled in zip(value, defaults, strict=True)]
        added = {key: item for key, item in defaults.items() if key not in value}
        kept = {key: merged(item, defaults[key], True) if key in defaults else item for key, item in value.items()}
        return kept | added | ({"__defaults": sorted(added)} if nested else {})

    return [{**entry, "inputs": merged(entry["inputs"], entry.get("defaults", {}), False)} for entry in case]


def resources(case: Case) -> list[Resource]:
    """A first preview, in which outputs are unknown unless they are inputs too."""
    made: dict[str, Resource] = {}

    def resolve(data: Any) -> Any:
        if isinstance(data, list):
            return [resolve(item) for item in data]
        if not isinstance(data, dict):
            return data
        if "$ref" not in data:
            return {key: resolve(item) for key, item in data.items()}
        name, _, output = data["$ref"].partition(".")
        return made[name].raw.get(output, UNKNOWN) if name in made else UNKNOWN

    for entry in case:
        settings = PROVIDER | entry.get("provider", {})
        provider = Provider(f"urn:pulumi:dev::app::pulumi:providers:aws::{settings.get('name', 'default')}", settings)
        urn = f"urn:pulumi:dev::app::{entry['type']}::{entry['name']}"
        resource = made[entry["name"]] = Resource(entry["type"], urn, resolve(entry["inputs"]), provider)
        resource.dependencies = {
            key: [made[name].urn if name in made else name for name in names]
            for key, value in entry["inputs"].items()
            if (names := _references(value))
        }
    return list(made.values())
