"""ElastiCache's `clusterMode`: an object up to pulumi-aws 5, a string from 6.46."""

from __future__ import annotations

from ..core.fix import Edits, fix
from ..core.resource import Resource
from ..core.view import Value

# Today's SDK types the input as a string, so it does not translate a Python program's keys.
SHARD_COUNTS = {
    "numNodeGroups": "numNodeGroups",
    "num_node_groups": "numNodeGroups",
    "replicasPerNodeGroup": "replicasPerNodeGroup",
    "replicas_per_node_group": "replicasPerNodeGroup",
}


@fix("elasticache.ReplicationGroup")
def flatten_cluster_mode(group: Resource) -> Edits:
    """Moves an old `clusterMode` object's numbers up to `numNodeGroups` and `replicasPerNodeGroup`."""
    old, version = group["clusterMode"], group.provider.version
    if not isinstance(old.raw, dict) or (version and version < (6, 0, 0)):
        return
    moves = _moves(group)
    # Where the two places may disagree, only the user knows which is meant.
    if len(moves) != old.count or not all(
        outer.absent or (inner.number is not None and inner.number == outer.number) for inner, outer in moves
    ):
        return
    yield from move_shard_counts(group)


def move_shard_counts(group: Resource) -> Edits:
    yield from (outer.set(inner.derived(inner.raw)) for inner, outer in _moves(group) if outer.absent)
    yield group["clusterMode"].drop()


def _moves(group: Resource) -> list[tuple[Value, Value]]:
    return [(inner, group[SHARD_COUNTS[key]]) for key, inner in group["clusterMode"].items() if key in SHARD_COUNTS]
