"""The command line. Exit codes: 0 clean, 1 something will fail, 2 could not run."""

from __future__ import annotations

import os
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import Any

from guards.core.resource import Version, parse_version
from guards.core.values import MAX_DEPTH, plain

from ._pack import FOLDER, policies
from .audit import run_audit
from .catalogue import run_explain, run_fixes, run_rules
from .config import run_config_check
from .files import Unusable
from .preview import run_preview
from .reports import FORMATS
from .state.commands import run_check, run_repair


def _release(text: str) -> Version:
    if version := parse_version(text):
        return version
    raise ArgumentTypeError("write a release as in 7.51.1")


def _pin(text: str) -> Version:
    if text.startswith("aws=") and (version := parse_version(text[4:])):
        return version
    raise ArgumentTypeError("write it as in aws=6.50.0")


def _date(text: str) -> date:
    if day := policies.exemptions.parse_date(text):
        return day
    raise ArgumentTypeError("write a date as YYYY-MM-DD")


def _text(text: str) -> str:
    if text.strip():
        return text
    raise ArgumentTypeError("cannot be empty")


def _run_pack_path(args: Namespace) -> int:
    print(FOLDER)
    return 0


def _command(commands: Any, name: str, summary: str, run: Callable[..., int] | None = None) -> ArgumentParser:
    parser: ArgumentParser = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
    parser.set_defaults(run=run)
    return parser


def _report_options(parser: ArgumentParser) -> None:
    parser.add_argument("--format", choices=FORMATS, default="text")
    parser.add_argument("--output", type=Path, metavar="FILE", help="write the report here")


def _state_options(parser: ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("file", nargs="?", metavar="FILE", help="an export or a checkpoint; - for standard input")
    source.add_argument("--stack", metavar="NAME", help="export this stack through the Pulumi CLI")
    parser.add_argument("--upgrade-to", type=_release, metavar="RELEASE", help="judge by this pulumi-aws release")


def build_parser() -> ArgumentParser:
    parser = ArgumentParser(prog="preflight", description="Stops at preview what would fail on AWS, and mends state.")
    parser.add_argument("--version", action="version", version=policies.catalogue.PACK_VERSION)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    _report_options(
        _command(commands, "preview", "run pulumi preview with the pack; other arguments go to it", run_preview)
    )

    audit = _command(commands, "audit", "run the rules over deployed stacks", run_audit)
    audit.add_argument("exports", nargs="*", metavar="EXPORT")
    audit.add_argument("--stack", action="append", default=[], metavar="NAME", help="export this stack; repeatable")
    audit.add_argument("--show-secrets", action="store_true", help="decrypt for --stack, to check secret inputs too")
    audit.add_argument("--config", metavar="FILE", help="the policy configuration, with its exemptions")
    audit.add_argument("--write-exemptions", type=Path, metavar="FILE", help="exempt here all that would block")
    audit.add_argument("--reason", type=_text, default="Deployed before the pack was enforced.", help="for exemptions")
    audit.add_argument("--until", type=_date, metavar="DATE", help="the last day of the exemptions")
    _report_options(audit)

    state = _command(commands, "state", "check and repair state").add_subparsers(required=True, metavar="COMMAND")
    check = _command(state, "check", "list what will fail to load", run_check)
    _state_options(check)
    check.add_argument("--format", choices=("text", "json"), default="text")
    repair = _command(state, "repair", "mend what has one safe answer; by default only show it", run_repair)
    _state_options(repair)
    repair.add_argument("-o", "--output", type=Path, metavar="OUT", help="write the repaired state here")
    repair.add_argument("--repin", type=_pin, metavar="aws=RELEASE", help="move resources off a bad release")
    repair.add_argument("--apply", action="store_true", help="back up the stack and import the result")
    repair.add_argument("--yes", action="store_true", help="do not ask before importing")

    config = _command(commands, "config", "check a policy configuration").add_subparsers(
        required=True, metavar="COMMAND"
    )
    _command(config, "check", "find misspelt policies and keys, and bad dates", run_config_check).add_argument("file")

    rules = _command(commands, "rules", "list the policies", run_rules)
    rules.add_argument("service", nargs="?")
    rules.add_argument("--format", choices=("text", "json"), default="text")
    _command(commands, "explain", "show one policy, with an example", run_explain).add_argument("name")
    _command(commands, "fixes", "list the fixes that the guards make", run_fixes)
    _command(commands, "pack-path", "print the pack's folder, for --policy-pack", _run_pack_path)
    return parser


def main(arguments: list[str] | None = None) -> int:
    parser = build_parser()
    args, others = parser.parse_known_args(arguments)
    if others and args.run is not run_preview:
        parser.error(plain(f"unrecognized arguments: {' '.join(others)}"))
    try:
        return int(run_preview(args, others) if args.run is run_preview else args.run(args))
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 2
    except (KeyboardInterrupt, EOFError):
        problem = "interrupted"
    except Unusable as error:
        problem = str(error)
    except OSError as error:
        problem = f"{error.filename}: {error.strerror}" if error.filename else str(error)
    except RecursionError:
        problem = f"the input is nested more than {MAX_DEPTH} levels deep"
    print(f"preflight: {plain(problem)}", file=sys.stderr)
    return 2
