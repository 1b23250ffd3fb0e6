"""EventBridge rules."""

from __future__ import annotations

import re

from ..core.fix import Edits, fix
from ..core.resource import Resource


@fix("cloudwatch.EventRule")
def rate_unit(rule: Resource) -> Edits:
    """Makes a rate's unit agree with its number: rate(1 hour), rate(2 hours)."""
    schedule = rule["scheduleExpression"]
    if rate := re.fullmatch(r"rate\(([1-9][0-9]*) (minute|hour|day)(s?)\)", schedule.text or ""):
        ending = "" if rate[1] == "1" else "s"
        if rate[3] != ending:
            yield schedule.set(f"rate({rate[1]} {rate[2]}{ending})")
