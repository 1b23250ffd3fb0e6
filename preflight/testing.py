"""Checks a program from a unit test, with no CLI. See docs/extending.md."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import Any

import pulumi

from guards.core.capture import capture

from ._pack import policies

__all__ = ["check_program"]


def check_program(
    program: Callable[[], object],
    *,
    mocks: pulumi.runtime.Mocks | None = None,
    provider: Mapping[str, Any] | None = None,
    rules: Iterable[policies.kit.Rule] | None = None,
    config: Mapping[str, Any] | None = None,
) -> list[policies.analysis.Violation]:
    """Runs `program` as a first preview under `set_mocks`, and returns the findings.

    Each has `policy`, `urn`, `path`, `message` and `blocks`. Pass `mocks` if the program looks things up. `provider`
    holds the default AWS provider's `region`, `version` and `defaultTags`; `config` is a policy configuration.
    """
    analysis = policies.analysis.Analysis(policies.all_rules() if rules is None else rules, config)
    return analysis.check(capture(program, mocks, provider))
