"""Checks a dynamic resource's inputs against the author's model and checks, passing over what is not yet known."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from pulumi.output import Unknown

from ..core.values import Path, format_path, walk
from . import packing
from .defaults import with_defaults
from .messages import describe, scrub
from .state import Properties

Failure = tuple[str, str]
Check = Callable[[Properties], Iterable[Failure] | None]

# pydantic's own messages describe the model. These may quote the input.
_QUOTING_ERRORS = ("value_error", "assertion_error", "union_tag_invalid")


def has_unknown(value: Any) -> bool:
    """Assets count too: the model is checked against JSON, which they have no form in."""
    return any(not isinstance(v, (dict, list, str, int, float, type(None))) for _, v in walk(value))


class _NotKnownYet(Exception):
    pass


class _KnownInputs(dict[str, Any]):
    """Ends a check that reads an unknown, before it can draw a conclusion from it."""

    def __getitem__(self, key: str) -> Any:
        if any(isinstance(value, Unknown) for _, value in walk(super().__getitem__(key))):
            raise _NotKnownYet
        return super().__getitem__(key)

    def get(self, key: str, default: Any = None) -> Any:
        return self[key] if key in self else default  # noqa: SIM401

    def items(self) -> Any:
        return [(key, self[key]) for key in self]

    def values(self) -> Any:
        return [self[key] for key in self]


class Validation:
    """Stored packed and opened on first use, so refresh and delete need neither the model nor the checks."""

    def __init__(self, model: type | None, checks: list[Check]) -> None:
        from pydantic import TypeAdapter

        self._packed: bytes | None = None
        schema = TypeAdapter(packing.supported(model)).core_schema if model else None
        self._opened: tuple[Any, list[Check]] | None = schema, checks

    @classmethod
    def packed(cls, data: bytes) -> Validation:
        validation = cls.__new__(cls)
        validation._packed, validation._opened = data, None
        return validation

    def pack(self) -> bytes:
        self._packed = self._packed or packing.pack(self._opened)
        return self._packed

    def _open(self) -> tuple[Any, list[Check]]:
        self._opened = self._opened or packing.unpack(self.pack())
        return self._opened

    def normalise(self, inputs: Properties) -> Properties:
        schema, _ = self._open()
        return dict(with_defaults(inputs, schema, {})) if schema else inputs

    def failures(self, inputs: Properties) -> list[Failure]:
        """The author's checks run only on inputs that fit the model, so they can rely on its types."""
        schema, checks = self._open()
        misfits = dict(reversed(list(_misfits(schema, inputs)))) if schema else {}
        return list(reversed(misfits.items())) or [failure for check in checks for failure in _run(check, inputs)]


def _run(check: Check, inputs: Properties) -> Iterator[Failure]:
    try:
        for name, reason in check(_KnownInputs(inputs)) or ():
            yield name, scrub(reason, inputs)
    except _NotKnownYet:
        return
    except Exception as error:
        yield "", f"a check raised {describe(error, inputs)}"


def _misfits(schema: Any, inputs: Properties) -> Iterator[Failure]:
    from pydantic_core import SchemaValidator, ValidationError

    # An unknown is sent as something that fits next to no field, so that validators which need it do not run.
    document = json.dumps(inputs, default=lambda _: [[{}]])
    try:
        SchemaValidator(schema).validate_json(document, strict=True)
    except ValidationError as error:
        for detail in error.errors(include_input=False, include_url=False):
            path, value = _locate(inputs, detail["loc"], detail["type"] == "missing")
            if not has_unknown(value):
                quotes = detail["type"] in _QUOTING_ERRORS
                yield format_path(path), scrub(detail["msg"], inputs) if quotes else detail["msg"]
    except Exception as error:
        if not has_unknown(inputs):
            yield "", f"a validator raised {describe(error, inputs)}"


def _locate(inputs: Properties, location: Path, missing: bool) -> tuple[Path, Any]:
    """The input that an error is about. pydantic adds the names of a union's members, and there the walk stops."""
    value: Any = inputs
    for depth, key in enumerate(location):
        if (isinstance(value, dict) and key in value) or (isinstance(value, list) and key in range(len(value))):
            value = value[key]  # type: ignore[index]
        elif missing and isinstance(value, dict) and depth == len(location) - 1:
            return location, None
        else:
            return location[:depth], value
    return location, value
