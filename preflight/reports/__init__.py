"""Findings in each format. Names and messages come from users, so every format escapes them in its own way."""

from __future__ import annotations

import sys
from pathlib import Path

from ..terminal import wants_colour
from .formats import as_github, as_json, as_junit, as_sarif, as_text
from .model import Report, Result, source_position

__all__ = ["FORMATS", "Report", "Result", "publish", "source_position"]

_MACHINE_FORMATS = {"json": as_json, "sarif": as_sarif, "junit": as_junit, "github": as_github}
FORMATS = ("text", *_MACHINE_FORMATS)


def publish(report: Report, format_: str, output: Path | None) -> int:
    """Writes the report and returns the exit code."""
    text = as_text(report, not output and wants_colour()) if format_ == "text" else _MACHINE_FORMATS[format_](report)
    if output:
        output.write_text(text, encoding="utf-8")
    else:
        sys.stdout.write(text)
    return int(any(result.blocks for result in report.results))
