"""Provider releases known to break a resource type, from data/releases.json. The pack and the state tool share it.

A row covers `from` up to but not including `until`. It is `confirmed` when maintainers or reporters gave both ends and
the fault strikes every resource that the row matches; other rows only warn. `given` and `missing` narrow it to
resources (or, with `within`, to nested blocks) that set or lack those inputs. `only` keeps it to "pack" or "state".
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from guards.core.resource import Resource, Version, kind_of, parse_version

from .tables import table


@dataclass(frozen=True)
class BadRelease:
    kinds: list[str]
    first: Version
    until: Version
    move_to: str
    fails: str
    symptom: str
    confirmed: bool
    source: str
    only: str | None
    within: str | None
    given: list[str]
    missing: list[str]

    def strikes(self, resource: Resource) -> bool:
        return (resource.kind in self.kinds or resource.type in self.kinds) and any(
            all(value.active for value in block.pick(*self.given))
            and all(value.missing for value in block.pick(*self.missing))
            for block in (resource.each(self.within) if self.within else [resource])
        )


@cache
def _covering(version: Version) -> list[BadRelease]:
    rows = (
        BadRelease(
            row["kinds"],
            parse_version(row["from"]) or version,
            parse_version(row["until"]) or version,
            row["moveTo"],
            row["fails"],
            row["symptom"],
            row["confirmed"],
            row["source"],
            row.get("only"),
            row.get("within"),
            row.get("given", []),
            row.get("missing", []),
        )
        for row in table("releases")
    )
    return [row for row in rows if row.first <= version < row.until]


@cache
def may_strike(token: str, version: Version) -> bool:
    return any(token in row.kinds or kind_of(token) in row.kinds for row in _covering(version))


def bad_releases(resource: Resource, version: Version | None, reader: str) -> Iterator[BadRelease]:
    """The rows that apply to this resource under `version`. `reader` is "pack" or "state"."""
    for row in _covering(version) if version else ():
        if row.only in (None, reader) and row.strikes(resource):
            yield row
