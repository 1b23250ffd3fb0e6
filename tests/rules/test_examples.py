import inspect
import re
from collections import Counter
from pathlib import Path

from policies import all_rules
from policies.engine.analysis import Analysis
from policies.engine.examples import examples_in, examples_of
from tools import ROOT
from tools.programs import fingerprint, from_example, resources

from .kit import WHOLE_PACK, crashes, every_rule, forms, place, programs, records


def test_names_are_unique():
    assert [name for name, count in Counter(rule.name for rule in all_rules()).items() if count > 1] == []


def test_every_example_has_its_rule():
    rules = {(Path(inspect.getfile(rule.check)).with_suffix(".yaml"), rule.check.__name__) for rule in all_rules()}
    examples = {(file, name) for file in (ROOT / "policies").rglob("*.yaml") for name in examples_in(file)}
    assert examples - rules == set()


@every_rule
def test_form(rule):
    assert re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)+", rule.name) and len(rule.name) <= 64
    assert rule.description.endswith(".") and len(rule.description) <= 130, "one sentence that states the constraint"
    assert rule.remedy != rule.description, "a second paragraph says what happens and what to do"
    assert rule.source.startswith("https://")
    assert examples_of(rule)


@every_rule
def test_broken_examples_give_one_finding(rule):
    for example in examples_of(rule):
        for case in forms(rule, example.broken):
            found = WHOLE_PACK.check(resources(case))
            assert crashes(found) == []
            assert [place(v) for v in found if v.policy == rule.name] == [example.at], found
            twins = [v.policy for v in found if place(v) == example.at and v.policy != rule.name]
            assert twins == [], "another rule reports the same place"


@every_rule
def test_valid_examples_pass(rule):
    for example in examples_of(rule):
        for program in example.valid:
            for case in forms(rule, program):
                found = WHOLE_PACK.check(resources(case))
                assert crashes(found) == []
                assert [v for v in found if v.blocks or v.policy == rule.name] == []


def test_fixes_mend_their_rules_first_example_once():
    for rule in (rule for rule in all_rules() if rule.fix):
        example = examples_of(rule)[0]
        mended = [
            rule.fix.mend(r)[0] if rule.fix.applies_to(r.type) else r for r in resources(from_example(example.broken))
        ]
        assert Analysis([rule]).check(mended) == [], rule.name
        for resource in mended + resources(from_example(example.fixed)):
            assert not rule.fix.applies_to(resource.type) or rule.fix.mend(resource)[1] == [], rule.name


def test_every_example_was_put_to_the_provider():
    stale = {
        rule.service
        for rule in all_rules()
        for program in programs(rule)
        if fingerprint(from_example(program)) not in records(rule.service)
    }
    assert stale == set(), "run `python -m tools.conformance SERVICE`"
