"""Generators, harnesses and benchmarks. Nothing here ships."""

from pathlib import Path

ROOT = Path(__file__).parents[1]
DOWNLOADS = ROOT / ".tools"
