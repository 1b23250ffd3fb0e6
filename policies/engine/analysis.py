"""Runs rules over decoded resources, by type, under a configuration."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from guards.core.resource import Resource, selectors
from guards.core.values import plain

from ..kit import Finding, Rule, Stack, Value
from .exemptions import Exemption, Exemptions
from .redaction import redact, redact_path


class Violation(NamedTuple):
    """A finding, ready to show."""

    policy: str
    urn: str
    path: str
    message: str
    blocks: bool


@dataclass
class Policy:
    """A rule with its configuration."""

    rule: Rule
    level: str
    exemptions: Exemptions = field(default_factory=Exemptions)
    settings: Mapping[str, Any] = field(default_factory=dict)

    @property
    def blocks(self) -> bool:
        # Asking for a fix does not turn what cannot be fixed from a warning into a block.
        return self.level == "mandatory" or (self.level == "remediate" and not self.rule.advisory)


def configured(rule: Rule, config: Mapping[str, Any]) -> Policy:
    """Reads Pulumi's configuration format: a level or an object for each policy's name, and `all` for the rest."""
    level = rule.level
    entry: Any = {}
    for name in ("all", rule.name):
        entry = config.get(name, {})
        entry = {"enforcementLevel": entry} if isinstance(entry, str) else entry
        level = entry.get("enforcementLevel", level)
    settings = {key: entry[key] for key in rule.settings if key in entry}
    return Policy(rule, level, Exemptions(entry.get("exempt", ())), settings)


class Analysis:
    """Safe to call from several threads: its only shared state is a cache and a set that grows."""

    def __init__(self, rules: Iterable[Rule], config: Mapping[str, Any] | None = None) -> None:
        self.policies = [p for rule in rules if (p := configured(rule, config or {})).level != "disabled"]
        self.remediates = any(policy.level == "remediate" for policy in self.policies)
        self.exemptions_used: set[Exemption] = set()
        self._by_type: dict[str, list[Policy]] = {}
        self._by_kind: dict[str, list[int]] = {}
        for position, policy in enumerate(self.policies):
            for kind in () if policy.rule.on_stack else policy.rule.kinds:
                self._by_kind.setdefault(kind, []).append(position)

    def check(self, resources: Sequence[Resource]) -> list[Violation]:
        return [v for resource in resources for v in self.check_resource(resource)] + self.check_stack(resources)

    def check_resource(self, resource: Resource) -> list[Violation]:
        return self._run(self._policies_for(resource.type), resource)

    def check_stack(self, resources: Iterable[Resource]) -> list[Violation]:
        resources = list(resources)
        present = {name for token in {resource.type for resource in resources} for name in selectors(token)}
        policies = [p for p in self.policies if p.rule.on_stack and not present.isdisjoint(p.rule.kinds)]
        return self._run(policies, Stack(resources))

    def remediate(self, resource: Resource) -> Iterator[tuple[Rule, Resource]]:
        """The resource after each fix that changed it. A fix runs only where its rule has something to report."""
        for policy in self._policies_for(resource.type):
            if policy.level != "remediate" or policy.rule.fix is None:
                continue
            try:
                findings = list(policy.rule.check(resource, **policy.settings))
                if findings and not any(self._exempt(policy, finding)[0] for finding in findings):
                    resource, edits = policy.rule.fix.mend(resource)
                    if edits:
                        yield policy.rule, resource
            except Exception:
                continue  # The inputs stay as they were, and validation reports on them next.

    def _policies_for(self, token: str) -> list[Policy]:
        if token not in self._by_type:
            positions = {position for name in selectors(token) for position in self._by_kind.get(name, ())}
            self._by_type[token] = [self.policies[position] for position in sorted(positions)]
        return self._by_type[token]

    def _run(self, policies: list[Policy], subject: Resource | Stack) -> list[Violation]:
        found: list[tuple[Policy, Finding]] = []
        violations: list[Violation] = []
        for policy in policies:
            try:
                for finding in policy.rule.check(subject, **policy.settings):
                    found.append((policy, Finding(*finding)))
            except Exception as error:
                violations.append(_crash(policy.rule, subject, error))
        for policy, finding in sorted(found, key=lambda pair: pair[0].rule.fallback):
            exempt, lapse = self._exempt(policy, finding)
            violation = _report(policy, finding, subject, lapse)
            # An exempt finding still counts as made, or exempting it would bring out the fallback behind it.
            if not _repeats(violation, policy.rule, finding.at) and not exempt:
                violations.append(violation)
        return list(dict.fromkeys(violations))

    def _exempt(self, policy: Policy, finding: Finding) -> tuple[bool, str | None]:
        """Whether an exemption holds, and otherwise why one that matches does not."""
        if not policy.exemptions.all:
            return False, None
        matching = policy.exemptions.matching(finding.at.resource.urn, finding.at.where)
        self.exemptions_used.update(matching)
        lapses = [exemption.lapse() for exemption in matching]
        return None in lapses, lapses[0] if lapses else None


def _report(policy: Policy, finding: Finding, subject: Resource | Stack, lapse: str | None) -> Violation:
    resource = finding.at.resource
    involved = [resource, *(subject.neighbours(resource) if isinstance(subject, Stack) else ())]
    path = redact_path(finding.at, policy.rule)
    message = plain(f"{path} {redact(finding.message, policy.rule, involved)}".strip())
    # Alone, an unknown is at most very likely set: it may yet resolve to nothing.
    sure = finding.sure and resource.provider.is_aws and (policy.rule.on_stack or not finding.at.unknown)
    message += f" ({lapse})" if lapse else ""
    return Violation(policy.rule.name, resource.urn, path, message, policy.blocks and sure)


def _repeats(violation: Violation, rule: Rule, place: Value) -> bool:
    """One fault gives one finding: of a fallback rule and another at one place, the second to report gives way.

    The record is kept on the resource, since its own rules and the stack's run in separate calls.
    """
    earlier: dict[Rule, bool] = place.resource.documents.setdefault((_repeats, place.path), {})
    for other, blocks in earlier.items():
        if other.fallback != rule.fallback and (rule.fallback or blocks or not violation.blocks):
            return True
    earlier[rule] = violation.blocks
    return False


def _crash(rule: Rule, subject: Resource | Stack, error: Exception) -> Violation:
    """Only the error's type is shown, as its text may quote an input."""
    message = f"rule {rule.name} failed with {type(error).__name__} and was skipped; this is a bug in the rule"
    return Violation(rule.name, subject.urn if isinstance(subject, Resource) else "", "", message, False)
