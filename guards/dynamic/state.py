"""A dynamic resource's stored properties: cleaned, versioned, and sure to serialise."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import pulumi

from ..core.resource import Resource
from ..core.values import Path, format_path
from ..fixes.debris import drop_defaults_key, drop_list_nulls
from .messages import GuardError, describe, warn

Properties = dict[str, Any]
Upgrade = Callable[[Properties], Properties]

# How many upgrade steps the stored properties have been through. Absent, as before the guard, means none.
VERSION_KEY = "__stateVersion"
# The outputs that merely repeat the input of the same name.
ECHOES_KEY = "__echoedInputs"
LARGEST_EXACT_INTEGER = 2**53
DEEPEST_OUTPUT = 30  # Below this, protobuf no longer parses the state when it comes back.
_HIDDEN = ("__provider", "__defaults", VERSION_KEY, ECHOES_KEY)


def visible(properties: Mapping[str, Any]) -> Properties:
    """A copy for the wrapped provider: no bookkeeping, no nulls in lists, and integers as integers."""
    shown = {key: _with_integers(value) for key, value in properties.items() if key not in _HIDDEN}
    resource = Resource("pulumi-python:dynamic:Resource", "", shown)
    for fix in (drop_list_nulls, drop_defaults_key):
        resource = fix.mend(resource)[0]
    return dict(resource.raw)


def _with_integers(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _with_integers(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_with_integers(item) for item in value]
    exact = isinstance(value, float) and value.is_integer() and abs(value) <= LARGEST_EXACT_INTEGER
    return int(value) if exact else value


def version_of(stored: Properties, upgrades: Sequence[Upgrade]) -> int:
    version = int(stored.get(VERSION_KEY, 0))
    if version > len(upgrades):
        raise GuardError(
            f"the stored state is version {version}, and this program knows versions up to {len(upgrades)}: "
            "deploy the newer program, or restore its upgrade steps"
        )
    return version


def upgraded(stored: Properties, upgrades: Sequence[Upgrade]) -> Properties:
    properties = visible(stored)
    for version in range(version_of(stored, upgrades), len(upgrades)):
        try:
            result = upgrades[version](properties)
        except Exception as error:
            raise GuardError(f"the upgrade to version {version + 1} raised {describe(error, stored)}") from None
        if not isinstance(result, dict):
            raise GuardError(f"the upgrade to version {version + 1} must return the upgraded properties")
        properties = result
    return properties


def with_echoes(outs: Properties, inputs: Properties) -> Properties:
    echoes = sorted(key for key, value in inputs.items() if value is not None and outs.get(key) == value)
    return {**outs, ECHOES_KEY: echoes} if echoes else outs


def carried_over(olds: Properties, echoes: Sequence[str], inputs: Properties) -> Properties:
    """The old outputs, of which echoes follow their input. Once that is gone, nothing would keep an echo secret."""
    return {key: inputs.get(key) if key in echoes else value for key, value in olds.items()}


def usable_id(id_: object) -> str:
    value = None if isinstance(id_, bool) else _storable(id_, ("id",))
    return str(value) if isinstance(value, (str, int, float)) else ""


def storable(outs: Any) -> Properties:
    stored = _storable({} if outs is None else outs, ())
    if not isinstance(stored, dict):
        warn("the outputs are not a dict, so none are recorded")
        return {}
    return visible(stored)


def _storable(value: Any, path: Path) -> Any:
    """Dates, sets, enums, dataclasses and the like take their JSON form. What has none is left out, with a warning."""
    from pydantic_core import to_jsonable_python

    if value is None or type(value) is bool or isinstance(value, (pulumi.Asset, pulumi.Archive, pulumi.Output)):
        return value
    if type(value) is int:
        return value if abs(value) <= LARGEST_EXACT_INTEGER else str(value)
    try:
        if type(value) is str:
            return value.encode().decode()  # Refuses a lone surrogate, as protobuf would.
        if len(path) > DEEPEST_OUTPUT or (type(value) is float and not math.isfinite(value)):
            raise ValueError
        if isinstance(value, Mapping):
            return {str(key): _storable(item, (*path, str(key))) for key, item in value.items()}
        if isinstance(value, (list, tuple, set, frozenset)):
            items = value if isinstance(value, (list, tuple)) else sorted(value, key=str)
            return [_storable(item, (*path, index)) for index, item in enumerate(items)]
        return value if type(value) is float else _storable(to_jsonable_python(value), path)
    except Exception:
        warn(f"the output {format_path(path)} ({type(value).__name__}) cannot be stored, so it is left out")
        return None
