"""`preflight audit`: what the rules would say about stacks that are already deployed."""

from __future__ import annotations

import json
import re
import sys
from argparse import Namespace
from collections.abc import Iterator
from datetime import date
from pathlib import Path
from typing import Any

from guards.core.values import plain

from . import pulumi_cli
from ._pack import policies
from .config import valid_config
from .files import Unusable, read_bytes, refuse_to_overwrite, write_private
from .reports import Report, Result, publish, source_position
from .reports.model import relative_to_repository
from .state.export import Export
from .terminal import counted, status


def _exports(args: Namespace) -> Iterator[Export]:
    """One at a time, so that hundreds of stacks fit in memory."""
    for name in args.exports:
        status(f"auditing {plain(name)}")
        yield Export(read_bytes(name), name)
    for stack in args.stack:
        status(f"auditing {plain(stack)}")
        yield Export(pulumi_cli.export_stack(stack, args.show_secrets), f"the export of {stack}")
    status("")


def run_audit(args: Namespace) -> int:
    if not args.exports and not args.stack:
        raise Unusable("name at least one export, or a stack with --stack")
    refuse_to_overwrite(args.output, *args.exports, args.config)
    refuse_to_overwrite(args.write_exemptions, *args.exports)
    config = valid_config(args.config) if args.config else {}
    # An audit asks what enforcing would block, so the stage that only warns does not apply.
    enforced = {name: entry for name, entry in config.items() if name != "all"}
    analysis = policies.analysis.Analysis(policies.all_rules(), enforced)
    results, blocking = [], []
    for export in _exports(args):
        positions = {entry["urn"]: entry.get("sourcePosition") for entry in export.entries}
        for found in sorted(analysis.check(export.resources()), key=lambda violation: violation.urn):
            position = source_position(positions.get(found.urn), Path.cwd())
            results.append(Result(found.policy, found.urn, found.message, found.blocks, position))
            blocking += [found] if found.blocks else []
    unused = [
        (policy.rule.name, exemption.urn)
        for policy in analysis.policies
        for exemption in policy.exemptions.all
        if exemption not in analysis.exemptions_used
    ]
    if args.write_exemptions:
        _write_baseline(args.write_exemptions, config, blocking, args.reason, args.until)
    fallback = relative_to_repository(Path(args.exports[0] if args.exports else "Pulumi.yaml").resolve())
    return publish(Report(results, fallback, by_rule=True, unused_exemptions=unused), args.format, args.output)


def _write_baseline(
    file: Path, config: dict[str, Any], blocking: list[policies.analysis.Violation], reason: str, until: date | None
) -> None:
    """Adds to what the file already holds. An exemption that has expired is not renewed."""
    baseline = valid_config(str(file)) if file.exists() else config
    generated = {rule.name for rule in policies.all_rules() if rule.fallback}
    listed = {
        (name, exemption["urn"], exemption.get("property"))
        for name, entry in baseline.items()
        for exemption in (entry.get("exempt", ()) if isinstance(entry, dict) else ())
    }
    added = 0
    for found in blocking:
        # One rule covers every property's generated limit, so its exemption names the property.
        top = re.match(r"\w+", found.path) if found.policy in generated else None
        key = found.policy, found.urn, top[0] if top else None
        if key not in listed and (found.policy, found.urn, None) not in listed:
            listed.add(key)
            entry = baseline.get(found.policy, {})
            entry = baseline[found.policy] = {"enforcementLevel": entry} if isinstance(entry, str) else entry
            exemption = {"urn": found.urn, "property": key[2], "reason": reason, "until": until and until.isoformat()}
            entry.setdefault("exempt", []).append({name: value for name, value in exemption.items() if value})
            added += 1
    write_private(file, json.dumps(baseline, indent=2).encode() + b"\n")
    print(plain(f"Added {counted(added, 'exemption')} to {file}"), file=sys.stderr)
