"""Copies the pack into the wheel, as preflight/pack/."""

from __future__ import annotations

import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class PackHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        root = Path(self.root)
        # An installed pack has no venv of its own: it runs on the Python that it was installed into.
        self._scratch = tempfile.TemporaryDirectory()
        manifest = Path(self._scratch.name, "PulumiPolicy.yaml")
        lines = (root / manifest.name).read_text(encoding="utf-8").splitlines(keepends=True)
        manifest.write_text("".join(line for line in lines if "virtualenv:" not in line), encoding="utf-8")
        files = [
            root / "__main__.py",
            root / "requirements.txt",
            *root.glob("policies/**/*"),
            *root.glob("guards/**/*"),
        ]
        for file in files:
            if file.suffix in (".py", ".json", ".yaml", ".txt"):
                build_data["force_include"][str(file)] = f"preflight/pack/{file.relative_to(root).as_posix()}"
        build_data["force_include"][str(manifest)] = "preflight/pack/PulumiPolicy.yaml"
