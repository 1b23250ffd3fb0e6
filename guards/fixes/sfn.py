"""The log destination of a state machine."""

from __future__ import annotations

from ..core.fix import Edits, fix
from ..core.resource import Resource

BARE_LOG_GROUP = r"arn:[^:]+:logs:[^:]+:[^:]+:log-group:[^:*]+"


@fix("sfn.StateMachine")
def log_destination_suffix(machine: Resource) -> Edits:
    """Appends the `:*` that Step Functions wants on a log group's ARN."""
    destination = machine["loggingConfiguration.logDestination"]
    if destination.matches(BARE_LOG_GROUP):
        yield destination.set(f"{destination.text}:*")
