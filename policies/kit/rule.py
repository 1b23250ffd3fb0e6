"""Declaring a rule."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, Concatenate

from guards.core.fix import Fix
from guards.core.resource import Resource
from guards.core.view import Finding

from .stack import Stack

Findings = Iterator[Finding]

_SERVICE = re.compile(r"(?:^|\.)policies\.aws\.([a-z0-9]+)_?\.")


class Rule:
    """One CrossGuard policy. Its name comes from its function's, its texts from the docstring."""

    def __init__(
        self,
        check: Callable[..., Iterable[Finding]],
        kinds: Sequence[str],
        on_stack: bool,
        source: str,
        advisory: bool = False,
        fix: Fix | None = None,
        fallback: bool = False,
        settings: Mapping[str, Mapping[str, Any]] | None = None,
    ) -> None:
        summary, _, remedy = (check.__doc__ or "").partition("\n\n")
        if not kinds or not summary:
            raise TypeError(f"rule {check.__name__} needs at least one resource kind and a docstring")
        service = _SERVICE.search(check.__module__)
        self.check, self.kinds, self.on_stack, self.fix = check, kinds, on_stack, fix
        self.source, self.advisory, self.fallback, self.settings = source, advisory, fallback, settings or {}
        self.name = (f"{service[1]}_{check.__name__}" if service else check.__name__).replace("_", "-")
        self.service = service[1] if service else "general"
        self.description = " ".join(summary.split())
        self.remedy = " ".join((remedy or summary).split())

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
    return lambda check: Rule(check, kinds, False, source, advisory, fix, fallback, settings)


def stack_rule(
    *kinds: str, source: str = "", advisory: bool = False, fallback: bool = False
) -> Callable[[Callable[[Stack], Iterable[Finding]]], Rule]:
    """A rule about several resources. It runs once, if the stack holds any of `kinds`."""
    return lambda check: Rule(check, kinds, True, source, advisory, fallback=fallback)
