"""Every fix, one module for a topic."""

from __future__ import annotations

from functools import cache

from ..core.discovery import declared_in
from ..core.fix import Fix


@cache
def all_fixes() -> dict[str, Fix]:
    return {fix.name: fix for fix in declared_in(__name__, Fix)}
