"""Reads inputs as a Python program wrote them: Args objects, snake- and camel-case dicts, and Outputs."""

from __future__ import annotations

import asyncio
import inspect
from collections.abc import Mapping
from functools import cache
from typing import Any

import pulumi
from pulumi import _types  # The SDK offers no public way to read an Args object, or to learn an input's type.
from pulumi.output import Unknown as SdkUnknown

from .values import MAX_DEPTH, SECRET, SIGNATURE, UNKNOWN, Opaque, Secret, Unknown

# What the SDK knows about a value: an Args class, a list or a map of something, or None.
Type = Any
_SCALARS = (str, int, bool)


def args_class(resource: pulumi.Resource) -> Type:
    """The generated class that gives a resource's input names and types, if it has one."""
    cls: type = type(resource)
    return _args_class(cls)


@cache
def _args_class(cls: type) -> Type:
    for base in cls.__mro__:
        module = inspect.getmodule(base)
        for suffix in ("InitArgs", "Args", "ArgsInit"):
            candidate = getattr(module, base.__name__ + suffix, None)
            if "_internal_init" in vars(base) and _types.is_input_type(candidate):  # type: ignore[arg-type]
                return candidate
    return None


@cache
def _members(cls: type) -> tuple[dict[str, str], dict[str, Type]]:
    return _types.input_type_py_to_pulumi_names(cls), _types.input_type_types(cls)


def entries(value: Any, type_: Type) -> list[tuple[Any, Any, Any, Type]] | None:
    """(key as written, key on the wire, value, type) for each entry of a container; None for anything else."""
    if _types.is_input_type(type(value)):
        type_, value = type(value), _types.input_type_to_dict(value)
    elif not isinstance(value, (Mapping, list, tuple)):
        return None
    type_ = type_ and _types.unwrap_type(type_)
    if isinstance(value, Mapping) and _types.is_input_type(type_):
        names, types = _members(type_)
        return [(key, (wire := names.get(key) or key), item, types.get(wire)) for key, item in value.items()]
    element = getattr(type_, "__args__", (None,))[-1]
    pairs = value.items() if isinstance(value, Mapping) else enumerate(value)
    return [(key, key, item, element) for key, item in pairs]


def wire_names(type_: Type) -> dict[str, str]:
    type_ = type_ and _types.unwrap_type(type_)
    return _members(type_)[0] if _types.is_input_type(type_) else {}


def is_pending(value: Any) -> bool:
    return isinstance(value, pulumi.Output) or inspect.isawaitable(value)


def is_wire_secret(value: Any) -> bool:
    """A resource transform may get a secret in the engine's form, rather than as an Output."""
    return isinstance(value, dict) and value.get(SIGNATURE) == SECRET


def is_scalar(type_: Type) -> bool:
    return bool(type_) and _types.unwrap_type(type_) in (*_SCALARS, float)


class Reader:
    """Decodes inputs. What is still pending reads as unknown until `settle` has waited for it."""

    def __init__(self) -> None:
        self.waiting: list[Any] = []
        self._settled: dict[int, tuple[Any, Any, bool]] = {}

    def read(self, value: Any, type_: Type = None, depth: int = 0) -> Any:
        if value is None or type(value) in _SCALARS:
            return value
        if isinstance(value, float):
            return int(value) if value.is_integer() else value
        if isinstance(value, str):
            return str.__str__(value)  # An enum member's value.
        if isinstance(value, SdkUnknown) or depth > MAX_DEPTH:
            return UNKNOWN
        if is_pending(value):
            if id(value) not in self._settled:
                # A coroutine can be awaited only once, and that once belongs to the SDK.
                self.waiting += [] if inspect.iscoroutine(value) else [value]
                return Unknown(value)
            _, result, secret = self._settled[id(value)]
            decoded = self.read(result, type_, depth + 1)
            return Secret(decoded) if secret else decoded
        if is_wire_secret(value):
            return Secret(self.read(value.get("value"), type_, depth + 1))
        found = entries(value, type_)
        if found is None:
            return Opaque(value)
        items = {key: self.read(item, item_type, depth + 1) for _, key, item, item_type in found}
        return list(items.values()) if isinstance(value, (list, tuple)) else items

    async def settle(self, value: Any, type_: Type = None) -> Any:
        """Decodes `value` once everything in it has resolved."""
        while True:
            self.waiting = []
            decoded = self.read(value, type_)
            if not self.waiting:
                return decoded
            for pending in self.waiting:
                if isinstance(pending, pulumi.Output):
                    result = await pending.future(with_unknowns=True) if await pending.is_known() else SdkUnknown()
                    self._settled[id(pending)] = pending, result, await pending.is_secret()
                else:
                    self._settled[id(pending)] = pending, await asyncio.ensure_future(pending), False

    def result(self, pending: Any) -> Any:
        return self._settled[id(pending)][1]

    async def dependencies(self, value: Any) -> set[pulumi.Resource]:
        """The resources behind the Outputs in a settled value."""
        if isinstance(value, pulumi.Resource):
            return {value}
        found = set(await value.resources()) if isinstance(value, pulumi.Output) else set()
        children = [self.result(value)] if id(value) in self._settled else [e[2] for e in entries(value, None) or ()]
        for child in children:
            found |= await self.dependencies(child)
        return found
