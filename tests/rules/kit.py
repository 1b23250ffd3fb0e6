"""What the tests over all rules share. Each test's id starts with the rule's name, so `-k vpc-` picks a service."""

import json
from functools import cache

import pytest

from policies import all_rules
from policies.engine.analysis import Analysis
from policies.engine.examples import examples_of
from tools import ROOT
from tools.programs import fingerprint, from_example, with_defaults

every_rule = pytest.mark.parametrize("rule", all_rules(), ids=lambda rule: rule.name)
WHOLE_PACK = Analysis(all_rules())


@cache
def records(service):
    file = ROOT / "tests/rules/conformance" / f"{service}.json"
    return json.loads(file.read_bytes()) if file.exists() else {}


def forms(rule, program):
    """The program as written, and as the provider's Check returns it, with the defaults that `make conformance` saw."""
    case = from_example(program)
    defaults = records(rule.service).get(fingerprint(case), {}).get("defaults", {})
    return case, with_defaults([{**entry, "defaults": defaults.get(entry["name"], {})} for entry in case])


def programs(rule):
    return [program for example in examples_of(rule) for program in (example.broken, *example.valid)]


def place(violation):
    name = violation.urn.split("::")[-1]
    return f"{name}.{violation.path}" if violation.path else name


def crashes(violations):
    return [v.message for v in violations if "this is a bug in the rule" in v.message]
