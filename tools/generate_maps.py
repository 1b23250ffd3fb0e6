"""Writes guards/data/maps.json: the inputs, other than tags, that are maps in pulumi-aws 6 or 7."""

from __future__ import annotations

from guards.core.maps import TAG_MAPS
from guards.core.resource import kind_of

from . import ROOT, sdk
from .tables import write_table

LAST_V6 = "6.83.4"


def main() -> None:
    maps: dict[str, set[str]] = {}
    for release in (sdk.load(LAST_V6), sdk.load()):
        for token in release.resources:
            for path, type_ in release.paths(token, depth=5):
                if type_.startswith("map<") and path not in TAG_MAPS:
                    maps.setdefault(kind_of(token), set()).add(path)
    write_table(ROOT / "guards/data/maps.json", {kind: sorted(paths) for kind, paths in maps.items()})


if __name__ == "__main__":
    main()
