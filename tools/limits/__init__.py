"""The parts of `python -m tools.generate_limits`. See docs/limits-table.md."""
