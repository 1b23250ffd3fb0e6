"""`preflight config check`: what Pulumi passes silently in a policy configuration."""

from __future__ import annotations

import difflib
import json
from argparse import Namespace
from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

from guards.core.values import Path, format_path, plain

from ._pack import policies
from .files import Unusable, parse_json, read_bytes
from .terminal import counted

LEVELS = ("advisory", "mandatory", "remediate", "disabled")
_EXEMPTION_KEYS = ("urn", "reason", "until", "property")


class Problem(NamedTuple):
    path: Path
    text: str
    is_error: bool = True

    def __str__(self) -> str:
        return plain(f"{'error' if self.is_error else 'warning'}: {f'{format_path(self.path)} {self.text}'.lstrip()}")


def read_config(name: str) -> dict[str, Any]:
    config = parse_json(read_bytes(name), name, lossless=True)
    if not isinstance(config, dict):
        raise Unusable(f"{name} is not a policy configuration: it must be an object with a key for each policy")
    return config


def valid_config(name: str) -> dict[str, Any]:
    config = read_config(name)
    if error := next((problem for problem in problems(config) if problem.is_error), None):
        raise Unusable(f"{name}: {format_path(error.path)} {error.text} (`preflight config check` lists all)")
    return config


def suggestion(word: str, known: Collection[str]) -> str:
    close = difflib.get_close_matches(word[:100], known, n=1)
    return f"; did you mean {close[0]}?" if close else ""


def problems(config: dict[str, Any]) -> Iterator[Problem]:
    rules = {rule.name: rule for rule in policies.all_rules()}
    for name, entry in config.items():
        rule = rules.get(name)
        if rule is None and name != "all":
            yield Problem((name,), f"is not a policy of this pack{suggestion(name, rules)}")
            continue
        entry = {"enforcementLevel": entry} if isinstance(entry, str) else entry
        if not isinstance(entry, dict):
            yield Problem((name,), "must be a level or an object")
            continue
        keys = ("enforcementLevel", *(("exempt", *rule.settings) if rule else ()))
        for key, value in entry.items():
            if key not in keys:
                yield Problem((name, key), f"is not a setting here{suggestion(key, keys)}")
            elif key == "enforcementLevel" and value not in LEVELS:
                yield Problem((name, key), f"must be {policies.kit.either(LEVELS)}")
            elif key == "exempt":
                yield from _exemptions((name, key), value)
            elif key != "enforcementLevel" and not (isinstance(value, list) and all(isinstance(v, str) for v in value)):
                yield Problem((name, key), "must be a list of strings")
        if name == "all" and entry.get("enforcementLevel") == "mandatory":
            yield Problem((name,), "also promotes the rules that only warn by design; leave it out to enforce", False)


def _exemptions(path: Path, entries: Any) -> Iterator[Problem]:
    if not isinstance(entries, list) or not all(isinstance(entry, dict) for entry in entries):
        yield Problem(path, "must be a list of objects")
        return
    for index, entry in enumerate(entries):
        found = [Problem((*path, index, key), "is required") for key in ("urn", "reason") if key not in entry]
        for key, value in entry.items():
            if key not in _EXEMPTION_KEYS:
                found.append(Problem((*path, index, key), f"is not a setting here{suggestion(key, _EXEMPTION_KEYS)}"))
            elif not isinstance(value, str) or not value.strip():
                found.append(Problem((*path, index, key), "must be text, and not empty"))
            elif key == "until" and policies.exemptions.parse_date(value) is None:
                found.append(Problem((*path, index, key), "must be a date, written YYYY-MM-DD"))
            elif key == "urn" and not "urn:pulumi:".startswith(value.partition("*")[0][:11]):
                found.append(Problem((*path, index, key), "can match no URN; for a resource's name write *::NAME"))
        yield from found
        if not found and (lapse := policies.exemptions.Exemption(**entry).lapse()):
            yield Problem((*path, index), f"no longer holds: {lapse}", False)


def run_config_check(args: Namespace) -> int:
    found = list(problems(read_config(args.file)))
    if args.file != "-" and json.detect_encoding(read_bytes(args.file)) != "utf-8":
        found.append(Problem((), "the file must be saved as UTF-8 without a byte order mark, or Pulumi cannot read it"))
    for problem in found:
        print(problem)
    errors = sum(problem.is_error for problem in found)
    print(f"{counted(errors, 'error')}, {counted(len(found) - errors, 'warning')}")
    return int(errors > 0)
