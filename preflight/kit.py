"""For a team's own pack: the rule kit, Preflight's rules, and two ways to serve them. See docs/extending.md."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from ._pack import engine_module, policies

all_rules, serve = policies.all_rules, policies.serve
rule, stack_rule = policies.kit.rule, policies.kit.stack_rule
requires, forbids, one_of = policies.kit.requires, policies.kit.forbids, policies.kit.one_of
exclusive, between, unique = policies.kit.exclusive, policies.kit.between, policies.kit.unique
Findings = policies.kit.Findings
Resource = policies.kit.Resource
Stack = policies.kit.Stack
Value = policies.kit.Value


def sdk_policies(rules: Iterable[policies.kit.Rule]) -> list[Any]:
    """These rules as `pulumi_policy` objects, for a `PolicyPack` of your own. Needs the pulumi-policy package."""
    return list(engine_module("sdk_policies").sdk_policies(rules))
