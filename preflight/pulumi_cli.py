"""Calls the Pulumi CLI."""

from __future__ import annotations

import shutil
import subprocess
from pathlib import Path

from .files import Unusable


def executable() -> str:
    if found := shutil.which("pulumi"):
        return found
    raise Unusable("the Pulumi CLI is not on PATH; install it from https://www.pulumi.com/docs/install/")


def project_folder(start: Path) -> Path:
    for folder in (start.resolve(), *start.resolve().parents):
        if any((folder / f"Pulumi.{ending}").is_file() for ending in ("yaml", "yml", "json")):
            return folder
    raise Unusable(f"there is no Pulumi.yaml in {start.resolve()} or above it; run this in a Pulumi project")


def _stack_command(verb: str, stack: str, *options: str) -> bytes:
    command = [executable(), "stack", verb, f"--stack={stack}", "--non-interactive", "--color=never", *options]
    result = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True)
    if result.returncode:
        raise Unusable(f"pulumi stack {verb} failed: {' '.join(result.stderr.decode(errors='replace').split())}")
    return result.stdout


def export_stack(stack: str, show_secrets: bool = False) -> bytes:
    # Without this, the CLI refuses to export the very states that need repair.
    return _stack_command("export", stack, "--disable-integrity-checking", *["--show-secrets"] * show_secrets)


def import_stack(stack: str, file: Path) -> None:
    _stack_command("import", stack, "--disable-integrity-checking", f"--file={file}")
