"""What a rule is written with. See docs/writing-rules.md."""

from guards.core.resource import ANY, AWS, DYNAMIC, Resource
from guards.core.view import Finding, Value

from .checks import (
    at_most,
    between,
    duplicates,
    either,
    exactly_one,
    exclusive,
    forbids,
    max_length,
    one_of,
    requires,
    requires_any,
    together,
    unique,
)
from .rule import Findings, Rule, rule, stack_rule
from .sources import api, docs, issue, registry
from .stack import Stack
from .tables import table

__all__ = [
    "ANY",
    "AWS",
    "DYNAMIC",
    "Finding",
    "Findings",
    "Resource",
    "Rule",
    "Stack",
    "Value",
    "api",
    "at_most",
    "between",
    "docs",
    "duplicates",
    "either",
    "exactly_one",
    "exclusive",
    "forbids",
    "issue",
    "max_length",
    "one_of",
    "registry",
    "requires",
    "requires_any",
    "rule",
    "stack_rule",
    "table",
    "together",
    "unique",
]
