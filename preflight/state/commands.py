"""`preflight state check` and `preflight state repair`."""

from __future__ import annotations

import json
import re
import shlex
import sys
import tempfile
from argparse import Namespace
from collections import Counter
from datetime import datetime, timezone
from pathlib import Path

from guards.core.values import plain

from .. import pulumi_cli
from ..files import Unusable, read_bytes, refuse_to_overwrite, write_private
from ..terminal import counted, paint, status, wants_colour
from .check import check
from .export import Export
from .faults import Change, Fault
from .repair import repair

_STYLES = {"error": "red", "warning": "yellow", "note": "cyan"}
_FIELDS = ("severity", "code", "urn", "path", "problem", "symptom", "advice")


def _load(args: Namespace, lossless: bool) -> tuple[Export, bytes]:
    name = f"the export of {args.stack}" if args.stack else "standard input" if args.file == "-" else args.file
    status(f"reading {plain(name)}")
    try:
        data = pulumi_cli.export_stack(args.stack) if args.stack else read_bytes(args.file)
        return Export(data, name, lossless), data if lossless else b""
    finally:
        status("")


def _exit_code(faults: list[Fault]) -> int:
    return int(any(fault.severity == "error" for fault in faults))


def _print_faults(faults: list[Fault], resources: int) -> None:
    colour, last = wants_colour(), None
    order = {urn: position for position, urn in enumerate(dict.fromkeys(fault.urn for fault in faults))}
    for fault in sorted(faults, key=lambda fault: order[fault.urn]):
        if fault.urn != last:
            print(paint(plain(fault.urn or "The stack"), "bold", colour))
        last = fault.urn
        place = f"{fault.path}: " if fault.path else ""
        print(
            f"  {paint(fault.severity, _STYLES[fault.severity], colour)} [{fault.code}] {plain(place + fault.problem)}"
        )
        if fault.symptom:
            print(f"    seen as: {fault.symptom}")
        print(f"    way out: {fault.advice}")
    counts = Counter(fault.severity for fault in faults)
    totals = ", ".join(counted(counts[severity], severity) for severity in ("error", "warning", "note"))
    print(f"{counted(resources, 'resource')}: {totals}")


def run_check(args: Namespace) -> int:
    export, _ = _load(args, lossless=False)
    faults = check(export, args.upgrade_to)
    if args.format == "json":
        listed = [{**{key: getattr(f, key) for key in _FIELDS}, "repairable": f.mend is not None} for f in faults]
        print(json.dumps({"resources": len(export.entries), "faults": listed}, indent=2))
    else:
        _print_faults(faults, len(export.entries))
    return _exit_code(faults)


def _print_changes(changes: list[Change]) -> None:
    by_urn: dict[str, list[Change]] = {}
    for change in changes:
        by_urn.setdefault(change.urn, []).append(change)
    for urn, own in by_urn.items():
        print(paint(plain(urn or "The stack"), "bold", wants_colour()))
        for change in own:
            print(f"  {plain(f'{change.path}: {change.action}' if change.path else change.action)}")
    print(f"{counted(len(changes), 'change')}; what remains after:" if changes else "Nothing to repair.")


def run_repair(args: Namespace) -> int:
    if args.apply and not args.stack:
        raise Unusable("--apply needs --stack; for a file, use -o")
    if args.apply and not args.yes and not sys.stdin.isatty():
        raise Unusable("--apply asks before it imports, and there is no terminal to ask on; add --yes")
    refuse_to_overwrite(args.output, args.file)
    export, original = _load(args, lossless=True)
    changes, remaining = repair(export, args.repin, args.upgrade_to)
    _print_changes(changes)
    _print_faults(remaining, len(export.entries))
    if args.output:
        write_private(args.output, export.to_bytes())
        load = f"load it with: pulumi stack import {shlex.quote(f'--file={args.output}')}"
        then = "it is a checkpoint, like the input, so put it in that file's place" if export.is_checkpoint else load
        print(plain(f"Wrote {args.output}; {then}"))
    if args.apply and changes and not _apply(args.stack, export, original, args.yes):
        return 1
    if changes and not (args.output or args.apply):
        print("Nothing was written: add -o FILE, or use --stack NAME --apply.")
    return _exit_code(remaining)


def _apply(stack: str, export: Export, original: bytes, confirmed: bool) -> bool:
    if export.pending:
        raise Unusable("an import would discard the stack's pending operations; settle them, or use -o and import it")
    moment = datetime.now(timezone.utc).strftime("%Y%m%dT%H%M%S.%fZ")
    backup = Path(f"{re.sub(r'[^A-Za-z0-9_]+', '_', stack)}.{moment}.backup.json").resolve()
    write_private(backup, original)
    print(plain(f"Saved the present state as {backup}"))
    if not confirmed and input(plain(f"Import the repaired state into {stack}? [y/N] ")).lower() not in ("y", "yes"):
        print("Nothing was imported.")
        return False
    with tempfile.TemporaryDirectory() as folder:
        repaired = Path(folder, "repaired.json")
        write_private(repaired, export.to_bytes())
        if pulumi_cli.export_stack(stack) != original:
            raise Unusable(f"{stack} changed after it was exported, so nothing was imported; run this again")
        pulumi_cli.import_stack(stack, repaired)
    undo = [
        "pulumi",
        "stack",
        "import",
        f"--stack={stack}",
        f"--file={backup}",
        "--force",
        "--disable-integrity-checking",
    ]
    print(plain(f"Imported. To undo: {shlex.join(undo)}"))
    return True
