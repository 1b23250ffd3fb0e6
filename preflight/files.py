"""Reading the JSON files that users hand us, and writing files that may hold their secrets."""

from __future__ import annotations

import json
import os
import sys
import tempfile
from pathlib import Path
from typing import Any

MAX_BYTES = 1024**3


class Unusable(Exception):
    """The command cannot run. Its one line is printed, and the exit code is 2."""


def read_bytes(name: str) -> bytes:
    if name != "-" and Path(name).stat().st_size > MAX_BYTES:
        raise Unusable(f"{name} is larger than the limit of 1 GiB")
    return sys.stdin.buffer.read() if name == "-" else Path(name).read_bytes()


def parse_json(data: bytes, name: str, lossless: bool = False) -> Any:
    """With `lossless`, for a file that will be written back, a repeated key is refused rather than dropped."""

    def distinct(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if len(entries := dict(pairs)) < len(pairs):
            raise Unusable(f"{name} repeats a key within one object; remove the one that is not meant")
        return entries

    try:
        return json.loads(data, object_pairs_hook=distinct if lossless else None)
    except json.JSONDecodeError as error:
        if not error.doc.strip():
            raise Unusable(f"{name} is empty") from None
        cut_short = error.pos >= len(error.doc.rstrip()) or error.msg.startswith("Unterminated")
        cause = "is cut short" if cut_short else "is not JSON"
        raise Unusable(f"{name} {cause}: {error.msg} (line {error.lineno}, column {error.colno})") from None
    except UnicodeDecodeError:
        raise Unusable(f"{name} is not UTF-8 or UTF-16 text, or is cut short") from None
    except ValueError:
        raise Unusable(f"{name} holds a number of more than 4,300 digits") from None
    except RecursionError:
        raise Unusable(f"{name} is nested too deeply") from None


def write_private(file: Path, data: bytes) -> None:
    """Atomically, and readable by its owner only."""
    if file.exists() and not file.is_file():
        raise Unusable(f"{file} is not a regular file")
    if not file.parent.is_dir():
        raise Unusable(f"the folder {file.parent} does not exist")
    descriptor, draft = tempfile.mkstemp(dir=file.parent, prefix=f".{file.name}.")
    try:
        with os.fdopen(descriptor, "wb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        os.replace(draft, file)
    finally:
        Path(draft).unlink(missing_ok=True)


def refuse_to_overwrite(output: Path | None, *inputs: str | None) -> None:
    for name in filter(None, inputs) if output and output.exists() else ():
        source = os.fstat(sys.stdin.fileno()) if name == "-" else os.stat(name)
        if output and os.path.samestat(source, output.stat()):
            raise Unusable(f"{output} is also the input, which is never overwritten; choose another name")
