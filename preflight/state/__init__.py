"""Checks and repairs exported state."""
