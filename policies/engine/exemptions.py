"""The `exempt` list that every policy takes in its configuration."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date, datetime, timezone
from fnmatch import fnmatchcase
from typing import Any

SCHEMA = {
    "type": "array",
    "items": {
        "type": "object",
        "required": ["urn", "reason"],
        "additionalProperties": False,
        "properties": {
            "urn": {"type": "string", "minLength": 1},
            "reason": {"type": "string", "minLength": 1},
            "until": {"type": "string"},
            "property": {"type": "string", "minLength": 1},
        },
    },
}


def parse_date(text: object) -> date | None:
    """YYYY-MM-DD only: what else `fromisoformat` takes varies with the Python version."""
    try:
        return date.fromisoformat(text) if isinstance(text, str) and re.fullmatch(r"\d{4}-\d\d-\d\d", text) else None
    except ValueError:
        return None


def _matches(text: str, glob: str) -> bool:
    """`*` is the only wildcard, as URNs and paths are full of brackets."""
    return fnmatchcase(text, re.sub(r"[\[?]", r"[\g<0>]", glob))


@dataclass(frozen=True, eq=False)
class Exemption:
    urn: str
    reason: str
    until: str | None = None
    property: str | None = None

    def covers(self, path: str) -> bool:
        """A property's exemption covers what lies below it."""
        return self.property is None or any(_matches(path, self.property + tail) for tail in ("", ".*", "[*"))

    def lapse(self) -> str | None:
        """Why it does not hold, if it does not. It holds through its last day, in UTC."""
        if not self.reason.strip():
            return "its exemption gives no reason, so it does not hold"
        if self.until is None:
            return None
        last_day = parse_date(self.until)
        if last_day is None:
            return "its exemption's `until` is not a date (YYYY-MM-DD), so it does not hold"
        return f"its exemption expired on {last_day}" if last_day < datetime.now(timezone.utc).date() else None


class Exemptions:
    """One policy's exemptions. A baseline may hold thousands of exact URNs, so those are looked up, not scanned."""

    def __init__(self, entries: Iterable[Mapping[str, Any]] = ()) -> None:
        self.all = [Exemption(e["urn"], e.get("reason", ""), e.get("until"), e.get("property")) for e in entries]
        self._globs = [exemption for exemption in self.all if "*" in exemption.urn]
        self._exact: dict[str, list[Exemption]] = {}
        for exemption in self.all:
            if "*" not in exemption.urn:
                self._exact.setdefault(exemption.urn, []).append(exemption)

    def matching(self, urn: str, path: str) -> list[Exemption]:
        named = self._exact.get(urn, []) + [e for e in self._globs if _matches(urn, e.urn)]
        return [exemption for exemption in named if exemption.covers(path)]
