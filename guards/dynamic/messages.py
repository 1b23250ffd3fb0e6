"""What the guard says. A provider gets secrets unmarked, so any input may be one."""

from __future__ import annotations

import re
import sys
import traceback
from pathlib import Path
from typing import Any

from ..core.values import format_path, plain, walk

SHORTEST_HIDDEN = 4


class GuardError(Exception):
    pass


def warn(message: str) -> None:
    print(f"preflight: {plain(message)}", file=sys.stderr, flush=True)


def scrub(text: object, *properties: dict[str, Any]) -> str:
    """Puts `<name>` wherever the text quotes the value of the input `name`."""
    names = {}
    for path, value in (leaf for each in properties for leaf in walk(each)):
        if type(value) in (str, int, float) and len(str(value)) >= SHORTEST_HIDDEN:
            for form in (str(value), repr(value).strip("'\""), str(value).strip()):
                names[form] = f"<{format_path(path[:1])}>"
    longest_first = "|".join(map(re.escape, sorted(filter(None, names), key=len, reverse=True)))
    return plain(re.sub(longest_first, lambda match: names[match[0]], str(text)) if names else str(text))


def describe(error: BaseException, *properties: dict[str, Any]) -> str:
    """The error and where it was raised, without a traceback."""
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__}: {scrub(error, *properties)} ({Path(frame.filename).name}, line {frame.lineno})"
