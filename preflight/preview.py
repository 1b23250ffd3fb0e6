"""`preflight preview`: `pulumi preview` with the installed pack."""

from __future__ import annotations

import json
import os
import re
import subprocess
import sys
import sysconfig
import tempfile
import venv
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from guards.core.values import plain

from . import pulumi_cli
from ._pack import FOLDER, policies
from .files import Unusable
from .reports import Report, Result, publish, source_position
from .reports.model import relative_to_repository

_COLOUR = re.compile(r"\x1b\[[0-9;]*m|<\{%[^%]*%\}>")


def _stage_pack(folder: Path) -> Path:
    """A pack that runs on this Python, whichever one the program uses and however this one was installed."""
    environment = folder / "venv"
    venv.create(environment, symlinks=os.name != "nt")
    scheme = "nt" if os.name == "nt" else "posix_prefix"
    site_packages = Path(sysconfig.get_path("purelib", scheme, {"base": str(environment)}))
    libraries = [path for path in sys.path[1:] if os.path.isdir(path)]
    (site_packages / "preflight.pth").write_text("\n".join(libraries), encoding="utf-8")
    runtime = {"name": "python", "options": {"toolchain": "pip", "virtualenv": "venv"}}
    (folder / "PulumiPolicy.yaml").write_text(
        json.dumps({"version": policies.catalogue.PACK_VERSION, "runtime": runtime})
    )
    start = f"import sys\nsys.path.insert(0, {str(FOLDER)!a})\n"
    (folder / "__main__.py").write_text(start + (FOLDER / "__main__.py").read_text(encoding="utf-8"), encoding="utf-8")
    return folder


def _positions(plan: str) -> dict[str, Any]:
    """Only `--json` tells where a resource was declared."""
    try:
        steps = json.loads(plan).get("steps") or []
    except ValueError:
        return {}
    return {step["urn"]: step["newState"].get("sourcePosition") for step in steps if step.get("newState")}


def run_preview(args: Namespace, arguments: list[str]) -> int:
    parser = ArgumentParser(add_help=False, allow_abbrev=False)
    parser.add_argument("-C", "--cwd", type=Path, default=Path())
    pulumi, project = pulumi_cli.executable(), pulumi_cli.project_folder(parser.parse_known_args(arguments)[0].cwd)
    quiet = args.format != "text"
    with tempfile.TemporaryDirectory(prefix="preflight-") as scratch:
        log = Path(scratch, "events.jsonl")
        command = [pulumi, "preview", "--policy-pack", str(_stage_pack(Path(scratch, "pack"))), "--event-log", str(log)]
        preview = subprocess.run(
            [*command, *(["--json", "--show-sames"] if quiet else []), *arguments],
            env=os.environ | {"PULUMI_DEBUG_COMMANDS": "true"},  # --event-log is hidden without it.
            stdout=subprocess.PIPE if quiet else None,
            encoding="utf-8",
        )
        events = [json.loads(line) for line in log.read_bytes().splitlines()] if log.exists() else []
    positions = _positions(preview.stdout) if quiet else {}
    results = set()
    for event in filter(None, (event.get("policyEvent") for event in events)):
        urn = event.get("resourceUrn", "")
        # The first line is the policy's description.
        description, _, message = _COLOUR.sub("", event["message"]).strip().partition("\n")
        blocks = event["enforcementLevel"] != "advisory"
        position = source_position(positions.get(urn), project)
        results.add(Result(event["policyName"], urn, message.strip() or description, blocks, position))
    for event in filter(None, (event.get("diagnosticEvent") for event in events if quiet)):
        if event["severity"] == "error":
            print(
                *(f"pulumi: {plain(line)}" for line in _COLOUR.sub("", event["message"]).splitlines()),
                sep="\n",
                file=sys.stderr,
            )
    if preview.returncode and not any(result.blocks for result in results):
        raise Unusable("the preview itself failed, so the stack was not fully checked")
    report = Report(
        sorted(results, key=lambda r: (r.urn, r.policy, r.message)), relative_to_repository(project / "Pulumi.yaml")
    )
    # Pulumi's own JSON already has standard output.
    return publish(
        report,
        args.format,
        args.output or (Path(os.devnull) if not quiet and {"--json", "-j"} & set(arguments) else None),
    )
