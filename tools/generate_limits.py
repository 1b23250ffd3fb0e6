"""Writes policies/data/limits/: the limits in botocore's API models, under pulumi-aws's names.

  python -m tools.generate_limits [-v]      -v lists the operations that each type was joined to

See docs/limits-table.md.
"""

from __future__ import annotations

import sys
from collections import Counter
from collections.abc import Iterator
from importlib.metadata import version

from . import ROOT, sdk
from .limits.join import CHECKS, EXCEPTIONS, Join, Node
from .tables import write_table

FOLDER = ROOT / "policies/data/limits"


def limits(table: dict[str, Node], name: str, seen: set[str] | None = None) -> Iterator[tuple[str, bool]]:
    """(check, whether it blocks) for each limit below a node. A block that a type holds twice counts once."""
    node, seen = table[name], set() if seen is None else seen
    if name not in seen:
        seen.update([name] if "members" in node else [])
        yield from ((check, check in node.get("sure", ())) for check in CHECKS if check in node)
        for child in (*node.get("members", {}).values(), *(node[k] for k in ("each", "keys", "values") if k in node)):
            yield from limits(table, child, seen)


def _reachable(table: dict[str, Node], kinds: list[str]) -> dict[str, Node]:
    found: dict[str, Node] = {}
    pending = list(kinds)
    while pending:
        if (name := pending.pop()) not in found:
            node = found[name] = table[name]
            pending += [*node.get("members", {}).values(), *(node[k] for k in ("each", "keys", "values") if k in node)]
    return found


def _tagged(release: sdk.Sdk) -> list[str]:
    """The kinds that get the provider's default tags."""
    states = {kind: release.resources[release.token(kind)]["state"] for kind in release.tokens}
    return sorted(kind for kind, state in states.items() if "tagsAll" in (release.members(state) or {}))


def module_table(module: str, verbose: bool = False) -> tuple[dict[str, Node], set[str]]:
    """A module's table, and the exceptions that changed it."""
    join = Join(sdk.load())
    for kind in sorted(kind for kind in sdk.load().tokens if kind.startswith(f"{module}.")):
        found = join.add(kind)
        if verbose:
            print(kind, *(operation.name + "?" * (not operation.certain) for operation in found))
    return _reachable(join.table, [name for name in join.table if "." in name]), join.exceptions_used


def main(verbose: bool) -> int:
    release = sdk.load()
    unused = {place for entry in EXCEPTIONS for place in entry["at"]}
    totals: Counter[tuple[str, bool]] = Counter()
    index = []
    tokens = blocking = 0
    for module in sorted({kind.partition(".")[0] for kind in release.tokens}):
        table, used = module_table(module, verbose)
        unused -= used
        for kind in table.keys() & release.tokens.keys():
            own = Counter(limits(table, kind))
            totals += own
            tokens += len(release.tokens[kind])
            blocking += len(release.tokens[kind]) * any(sure for _, sure in own)
        if table:
            index.append(module)
            write_table(FOLDER / f"{module}.json", table)
    for file in FOLDER.glob("*.json"):
        if file.stem not in (*index, "index"):
            file.unlink()
    sources = {name: version(name) for name in ("botocore", "cfn-lint", "pulumi-aws")}
    write_table(FOLDER / "index.json", {"modules": index, "sources": sources, "tagged": _tagged(release)})
    print(f"{tokens} of {len(release.resources)} resource types have a limit, {blocking} one that blocks")
    for check in CHECKS:
        print(f"{check}: {totals[check, True]} block, {totals[check, False]} warn")
    for place in sorted(unused):
        print(f"exception changes nothing: {place}")
    return int(bool(unused))


if __name__ == "__main__":
    sys.exit(main("-v" in sys.argv))
