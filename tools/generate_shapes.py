"""Writes preflight/data/sdk_shapes.json: the properties whose shape differs between SDK releases, and removed types.

An entry is {"removed": RELEASE, "shapes": {path: [[release, shape], ...]}}. A shape of "-> name" means renamed.
"""

from __future__ import annotations

import re
from itertools import pairwise
from typing import Any

from . import ROOT, sdk
from .tables import write_table

RELEASES = ("5.42.0", "6.0.2", "6.46.0", "6.83.4", "7.0.0", "7.51.1")
# These share nested type names with WebAclRule, which has overwritten theirs in the SDK.
UNRELIABLE = ("aws:wafv2/webAcl:WebAcl", "aws:wafv2/ruleGroup:RuleGroup")
_SHAPES = {"str": "string", "int": "number", "float": "number", "bool": "boolean"}


def _shape(type_: str) -> str | None:
    return "list" if type_.startswith("list<") else "object" if type_.startswith(("@", "map<")) else _SHAPES.get(type_)


def _shapes(release: str, token: str) -> dict[str, str]:
    known = sdk.load(release)
    paths = known.paths(token, "state", depth=5) if token in known.resources else ()
    return {path: shape for path, type_ in paths if (shape := _shape(type_))}


def _renamed(path: str, before: dict[str, str], after: dict[str, str]) -> str | None:
    """The bridge makes a name plural when its property becomes a list, and the reverse."""
    for name in (path + "s", path + "es", path[:-1] + "ies", path[:-1], path[:-2], path[:-3] + "y"):
        if name in after and name not in before and after[name] != before[path]:
            return f"-> {name.rpartition('.')[2]}"
    return None


def _aliased() -> set[str]:
    files = (sdk.package_folder() / entry["file"] for entry in sdk.load().resources.values())
    return {
        token for file in files for token in re.findall(r'Alias\(type_="([^"]+)"', file.read_text(encoding="utf-8"))
    }


def main() -> None:
    table: dict[str, Any] = {}
    aliased = _aliased()
    for token in {token for release in RELEASES for token in sdk.load(release).resources} - set(UNRELIABLE):
        history = {release: _shapes(release, token) for release in RELEASES}
        changes: dict[str, list[tuple[str, str]]] = {}
        for (old, before), (new, after) in pairwise(history.items()):
            if before and not after and token not in aliased and token not in sdk.load().resources:
                table.setdefault(token, {})["removed"] = new
            for path, shape in before.items():
                if (now := after.get(path) or _renamed(path, before, after)) and now != shape:
                    changes.setdefault(path, [(old, shape)]).append((new, now))
        if changes:
            table.setdefault(token, {})["shapes"] = dict(sorted(changes.items()))
    write_table(ROOT / "preflight/data/sdk_shapes.json", table)


if __name__ == "__main__":
    main()
