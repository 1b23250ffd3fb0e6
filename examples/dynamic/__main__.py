"""A dynamic provider that keeps a folder of numbered shards, with the guard around it."""

import shutil
from dataclasses import dataclass
from pathlib import Path

import pulumi
from pulumi import dynamic

from guards.dynamic import GuardedProvider, undo


@dataclass
class FolderInputs:
    path: str
    shards: int = 1


def shards_in_range(inputs):
    if not 1 <= inputs["shards"] <= 64:
        yield "shards", "must be from 1 to 64"


def count_became_shards(state):
    state["shards"] = state.pop("count", 1)
    return state


class FolderProvider(dynamic.ResourceProvider):
    def create(self, props):
        folder = Path(props["path"])
        folder.mkdir()
        undo(f"folder {folder}", shutil.rmtree, folder)
        for number in range(props["shards"]):
            (folder / f"shard-{number}").touch()
        return dynamic.CreateResult(str(folder), props)

    def diff(self, _id, olds, news):
        changed = [key for key in ("path", "shards") if olds[key] != news[key]]
        return dynamic.DiffResult(changes=bool(changed), replaces=changed, delete_before_replace=True)

    def delete(self, _id, props):
        shutil.rmtree(props["path"])


class Folder(dynamic.Resource):
    pass


provider = GuardedProvider(
    FolderProvider(), inputs=FolderInputs, checks=[shards_in_range], upgrades=[count_became_shards]
)
folder = Folder(provider, "data", {"path": "data", "shards": 3})
pulumi.export("folder", folder.id)
