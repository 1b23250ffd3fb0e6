"""The same rules as ordinary `pulumi_policy` objects, for a pack that is served by the policy SDK.

This is the one file that touches that SDK's private names.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

import pulumi_policy as sdk

from guards.core.resource import NO_PROVIDER, Provider, Resource, selectors
from guards.core.values import UNKNOWN, Opaque, Secret, Unknown
from guards.core.wire import UNKNOWNS

from ..kit import Rule
from . import exemptions
from .analysis import Analysis, Violation

Report = Callable[[str, str | None], None]


def _decode(value: Any, secret: bool = False) -> Any:
    """Reads under the proxies, which raise at the first unknown."""
    if type(value).__name__ in ("_DictProxy", "_ListProxy"):
        value = value["__target"]
    if isinstance(value, str) and value in UNKNOWNS:
        return Unknown(value)
    if isinstance(value, Mapping):
        return {key: _decode(value[key], secret) for key in sorted(value)}
    if isinstance(value, Sequence) and not isinstance(value, str):
        return [_decode(item, secret) for item in value]
    if value is None or not isinstance(value, (str, int, float)):
        return value and Opaque(value)
    value = int(value) if isinstance(value, float) and value.is_integer() else value
    return Secret(value) if secret else value


def _resource(sent: Any, inputs: Any) -> Resource:
    provider = Provider(sent.provider.urn, _decode(sent.provider.props)) if sent.provider else NO_PROVIDER
    return Resource(sent.resource_type, sent.urn, inputs, provider)


def _report(violations: list[Violation], rule: Rule, report: Report) -> None:
    # The SDK has one level for a policy, so a finding that only warns cannot come from one that blocks.
    for violation in violations:
        if violation.blocks or rule.advisory:
            report(violation.message, violation.urn or None)


def sdk_policies(rules: Iterable[Rule]) -> list[sdk.Policy]:
    seen: dict[str, Resource] = {}

    def remember(args: sdk.ResourceValidationArgs, report: Report) -> None:
        # The SDK has unmarked the secrets, so every value is treated as one.
        seen[args.urn] = _resource(args, _decode(args.props, secret=True))

    def declare(rule: Rule) -> sdk.Policy:
        def analysis(args: Any) -> Analysis:
            return Analysis([rule], {rule.name: dict(args.get_config())})

        def on_resource(args: sdk.ResourceValidationArgs, report: Report) -> None:
            if not selectors(args.resource_type).isdisjoint(rule.kinds):
                resource = seen.get(args.urn) or _resource(args, _decode(args.props, secret=True))
                _report(analysis(args).check_resource(resource), rule, report)

        def on_stack(args: sdk.StackValidationArgs, report: Report) -> None:
            resources = []
            for sent in args.resources:
                resource = seen.get(sent.urn) or _resource(sent, UNKNOWN)
                resource.dependencies = {key: [r.urn for r in used] for key, used in sent.property_dependencies.items()}
                labels = {key: sent.props["__target"].get(key) for key in ("id", "arn")}
                resource.labels = {k: v for k, v in labels.items() if v and isinstance(v, str) and v not in UNKNOWNS}
                resources.append(resource)
            _report(analysis(args).check_stack(resources), rule, report)

        schema: dict[str, Any] = {"exempt": exemptions.SCHEMA, **rule.settings}
        common: dict[str, Any] = {
            "enforcement_level": sdk.EnforcementLevel(rule.level),
            "config_schema": sdk.PolicyConfigSchema(schema),
            "remediation_steps": rule.remedy,
            "url": rule.source,
        }
        if rule.on_stack:
            return sdk.StackValidationPolicy(rule.name, rule.description, on_stack, **common)
        return sdk.ResourceValidationPolicy(rule.name, rule.description, on_resource, **common)

    description = "Records inputs for the Preflight stack policies, and reports nothing."
    return [sdk.ResourceValidationPolicy("preflight-record-inputs", description, remember), *map(declare, rules)]
