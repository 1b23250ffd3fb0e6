"""Which inputs are maps with the user's own keys, as opposed to blocks with the provider's."""

from __future__ import annotations

import json
from functools import cache
from pathlib import Path as File

from .values import Path

TAG_MAPS = ("tags", "tagsAll")


@cache
def _other_maps() -> dict[str, list[str]]:
    table: dict[str, list[str]] = json.loads((File(__file__).parents[1] / "data" / "maps.json").read_bytes())
    return table


def is_map(kind: str, path: Path) -> bool:
    """Whether the object at `path` is a map. Elements of a list of tag blocks, as on Auto Scaling groups, are not."""
    if not path or isinstance(path[-1], int):
        return False
    dotted = ".".join(key for key in path if isinstance(key, str))
    return dotted in TAG_MAPS or dotted in _other_maps().get(kind, ())
