"""Data files, read on first use so that they cost nothing at start-up."""

from __future__ import annotations

import json
from functools import cache
from pathlib import Path
from typing import Any

DATA = Path(__file__).parents[1] / "data"


@cache
def table(name: str) -> Any:
    """The content of policies/data/<name>.json."""
    return json.loads((DATA / f"{name}.json").read_bytes())
