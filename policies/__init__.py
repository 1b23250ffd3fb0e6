"""The `aws-preflight` policy pack. Imports inside it are relative, since a wheel installs it under another name."""

from .engine.catalogue import all_rules
from .engine.server import serve

__all__ = ["all_rules", "serve"]
