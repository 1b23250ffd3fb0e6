"""Writes policies/data/limits/: the limits in botocore's API models, under pulumi-aws's names.

  python -m tools.generate_limits [-v]      -v lists the operations that each type was joined to

See docs/limits-table.md.
"""

from __future__ import annotations

import sys
from collections import Counter
from collections.abc import Iterator
from importlib.metadata import version
from itertools import groupby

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


def main(verbose: bool) -> int:
    release = sdk.load()
    unused = {place for entry in EXCEPTIONS for place in entry["at"]}
    totals: Counter[tuple[str, bool]] = Counter()
    index: dict[str, list[str]] = {}
    tokens = blocking = 0
    for module, group in groupby(sorted(release.tokens), lambda kind: kind.partition(".")[0]):
        join = Join(release)
        for kind in group:
            found = join.add(kind)
            if verbose:
                print(kind, *(operation.name + "?" * (not operation.certain) for operation in found))
            if kind in join.table:
                index.setdefault(module, []).append(kind)
                own = Counter(limits(join.table, kind))
                totals += own
                tokens += len(release.tokens[kind])
                blocking += len(release.tokens[kind]) * any(sure for _, sure in own)
        unused -= join.exceptions_used
        if module in index:
            write_table(FOLDER / f"{module}.json", _reachable(join.table, index[module]))
    for file in FOLDER.glob("*.json"):
        if file.stem not in (*index, "index"):
            file.unlink()
    sources = {name: version(name) for name in ("botocore", "cfn-lint", "pulumi-aws")}
    write_table(FOLDER / "index.json", {"modules": sorted(index), "sources": sources})
    print(f"{tokens} of {len(release.resources)} resource types have a limit, {blocking} one that blocks")
    for check in CHECKS:
        print(f"{check}: {totals[check, True]} block, {totals[check, False]} warn")
    for place in sorted(unused):
        print(f"exception changes nothing: {place}")
    return int(bool(unused))


if __name__ == "__main__":
    sys.exit(main("-v" in sys.argv))
