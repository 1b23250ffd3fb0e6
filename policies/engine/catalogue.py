"""Every rule of the pack."""

from __future__ import annotations

from functools import cache

from guards.core.discovery import declared_in

from ..kit import Rule

PACK_NAME = "aws-preflight"
PACK_VERSION = "0.1.0"


@cache
def all_rules() -> tuple[Rule, ...]:
    root = __name__.removesuffix(".engine.catalogue")
    rules = declared_in(f"{root}.general", Rule) + declared_in(f"{root}.aws", Rule)
    return tuple(dict.fromkeys(rules))
