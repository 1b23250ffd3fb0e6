"""Previews the broken example and its fixed twin with the pack. Exits 0 if it stops one and passes the other."""

from __future__ import annotations

import sys
import tempfile
from pathlib import Path

from . import ROOT
from .sandbox import Sandbox


def main() -> int:
    results = {}
    with tempfile.TemporaryDirectory() as folder:
        sandbox = Sandbox(Path(folder))
        for name in ("broken", "fixed"):
            sandbox.write((ROOT / "examples" / name / "__main__.py").read_text(encoding="utf-8"))
            print(f"\n$ pulumi preview --policy-pack .    # examples/{name}", flush=True)
            results[name] = sandbox.pulumi("preview", "--policy-pack", ROOT)
            print(results[name].stdout)
    stopped = results["broken"].returncode != 0 and "[mandatory]" in results["broken"].stdout
    passed = results["fixed"].returncode == 0 and "[advisory]" not in results["fixed"].stdout
    print(f"broken example {'stopped' if stopped else 'NOT stopped'}; fixed twin {'passed' if passed else 'FAILED'}")
    return 0 if stopped and passed else 1


if __name__ == "__main__":
    sys.exit(main())
