"""Finds rules and fixes by importing a package's modules, so that no list of them has to be kept."""

from __future__ import annotations

from importlib import import_module
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")


def declared_in(package: str, kind: type[T]) -> list[T]:
    """Every module-level instance of `kind` below `package`, once each, in the order of the source."""
    folder = Path(import_module(package).__path__[0])
    found: dict[int, T] = {}
    for file in sorted(folder.rglob("[a-z]*.py")):
        module = import_module(".".join((package, *file.relative_to(folder).with_suffix("").parts)))
        found.update((id(item), item) for item in vars(module).values() if isinstance(item, kind))
    return list(found.values())
