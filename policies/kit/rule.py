"""Declaring a rule."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Concatenate

from guards.core.fix import Fix
from guards.core.resource import Resource
from guards.core.view import Finding

from .stack import Stack

Findings = Iterator[Finding]

_SERVICE = re.compile(r"(?:^|\.)policies\.aws\.([a-z0-9]+)_?\.")


@dataclass(frozen=True, eq=False)
class Rule:
    """One CrossGuard policy. Its name comes from its function's, its texts from the docstring."""

    check: Callable[..., Iterable[Finding]]
    kinds: tuple[str, ...]
    on_stack: bool
    source: str
    advisory: bool = False
    fix: Fix | None = None
    fallback: bool = False
    settings: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    name: str = field(init=False)
    service: str = field(init=False)
    description: str = field(init=False)
    remedy: str = field(init=False)

    def __post_init__(self) -> None:
        summary, _, remedy = (self.check.__doc__ or "").partition("\n\n")
        if not self.kinds or not summary:
            raise TypeError(f"rule {self.check.__name__} needs at least one resource kind and a docstring")
        service = _SERVICE.search(self.check.__module__)
        name = f"{service[1]}_{self.check.__name__}" if service else self.check.__name__
        object.__setattr__(self, "name", name.replace("_", "-"))
        object.__setattr__(self, "service", service[1] if service else "general")
        object.__setattr__(self, "description", " ".join(summary.split()))
        object.__setattr__(self, "remedy", " ".join((remedy or summary).split()))

    @property
    def level(self) -> str:
        return "advisory" if self.advisory else "mandatory"


def rule(
    *kinds: str,
    source: str = "",
    advisory: bool = False,
    fix: Fix | None = None,
    fallback: bool = False,
    settings: Mapping[str, Mapping[str, Any]] | None = None,
) -> Callable[[Callable[Concatenate[Resource, ...], Iterable[Finding]]], Rule]:
    """A rule about one resource of any of `kinds`, such as "ec2.Subnet".

    A `fallback` rule gives way to any other that reports the same path. `settings` holds a JSON schema for each
    keyword argument of the function that users may set in the policy configuration.
    """
    return lambda check: Rule(check, kinds, False, source, advisory, fix, fallback, settings or {})


def stack_rule(
    *kinds: str, source: str = "", advisory: bool = False, fallback: bool = False
) -> Callable[[Callable[[Stack], Iterable[Finding]]], Rule]:
    """A rule about several resources. It runs once, if the stack holds any of `kinds`."""
    return lambda check: Rule(check, kinds, True, source, advisory, fallback=fallback)
