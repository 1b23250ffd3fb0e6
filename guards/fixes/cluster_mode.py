"""ElastiCache's `clusterMode`: an object up to pulumi-aws 5, a string from 6.46."""

from __future__ import annotations

from ..core.fix import Edits, fix
from ..core.resource import Resource

SHARD_COUNTS = ("numNodeGroups", "replicasPerNodeGroup")


@fix("elasticache.ReplicationGroup")
def flatten_cluster_mode(group: Resource) -> Edits:
    """Moves an old `clusterMode` object's numbers up to `numNodeGroups` and `replicasPerNodeGroup`."""
    old, version = group["clusterMode"], group.provider.version
    if not isinstance(old.raw, dict) or (version and version < (6, 0, 0)):
        return
    moves = [(old[key], group[key]) for key in SHARD_COUNTS if not old[key].absent]
    # Where the two places may disagree, only the user knows which is meant.
    if any(key not in SHARD_COUNTS for key, _ in old.items()) or not all(
        outer.absent or (inner.number is not None and inner.number == outer.number) for inner, outer in moves
    ):
        return
    yield from move_shard_counts(group)


def move_shard_counts(group: Resource) -> Edits:
    for key in SHARD_COUNTS:
        inner = group["clusterMode"][key]
        if group[key].absent and not inner.absent:
            yield group[key].set(inner.derived(inner.raw))
    yield group["clusterMode"].drop()
