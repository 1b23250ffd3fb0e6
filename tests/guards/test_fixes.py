import copy
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from guards.core.fix import describe_edit
from guards.core.resource import AWS, Resource
from guards.core.values import UNKNOWN, Secret
from guards.fixes import all_fixes
from policies import all_rules
from tools import ROOT, sdk
from tools.programs import from_example, resources

from ..rules.kit import programs
from ..rules.test_promises import changed, junk, places

CANARY = "zq7canary"


def exposed(data):
    """Everything outside secrets, as text."""
    return repr(data)


@pytest.mark.parametrize("fix", all_fixes().values(), ids=lambda fix: fix.name)
@settings(max_examples=150)
@given(data=st.data())
def test_a_fix_is_pure_idempotent_and_keeps_secrets(fix, data):
    examples = [program for rule in all_rules() if rule.fix is fix for program in programs(rule)]
    subjects = [r for program in examples for r in resources(from_example(program)) if fix.applies_to(r.type) and r.raw]
    stack = [subjects[data.draw(st.integers(0, len(subjects) - 1))]]
    for _ in range(data.draw(st.integers(0, 3))):
        spots = list(places(stack))
        resource, path, value = spots[data.draw(st.integers(0, len(spots) - 1))]
        hidden = st.sampled_from([Secret(value), Secret([None, CANARY]), Secret({CANARY: None}), UNKNOWN])
        stack = changed(stack, resource, path, data.draw(hidden | junk))
    before = copy.deepcopy(stack[0].raw)
    mended, edits = fix.mend(stack[0])
    assert exposed(stack[0].raw) == exposed(before)
    assert fix.mend(mended)[1] == []
    assert CANARY not in exposed(mended.raw) + " ".join(describe_edit(before, edit) for edit in edits)


@pytest.mark.parametrize("fix", [f for f in all_fixes().values() if AWS not in f.kinds], ids=lambda fix: fix.name)
def test_what_a_fix_writes_from_a_secret_is_secret(fix):
    rule = next(rule for rule in all_rules() if rule.fix is fix)
    for resource in resources(from_example(programs(rule)[0])):
        sealed = Resource(resource.type, "", {key: Secret(v) for key, v in resource.raw.items()}, resource.provider)
        if fix.applies_to(resource.type):
            mended, edits = fix.mend(sealed)
            assert edits and all(isinstance(value, Secret) for value in mended.raw.values())


def test_blocks_keep_their_defaults_key():
    inputs = {"__defaults": [], "environment": {"__defaults": [], "variables": {"__defaults": [], "A": "b"}}}
    mended, _ = all_fixes()["drop-defaults-key"].mend(Resource(sdk.load().token("lambda.Function"), "", inputs))
    assert mended.raw == {"__defaults": [], "environment": {"__defaults": [], "variables": {"A": "b"}}}


def test_disagreeing_shard_counts_are_left_alone():
    inputs = {"clusterMode": {"numNodeGroups": 2}, "numNodeGroups": 3}
    group = Resource(sdk.load().token("elasticache.ReplicationGroup"), "", inputs)
    assert all_fixes()["flatten-cluster-mode"].mend(group)[1] == []


@pytest.mark.parametrize(
    ("imports", "absent"),
    [
        ("guards, guards.core.transforms, guards.dynamic", "policies preflight pulumi_policy pulumi_aws pydantic"),
        ("policies, policies.engine.server; policies.all_rules()", "preflight pulumi_policy pulumi_aws botocore"),
    ],
)
def test_imports_run_one_way(imports, absent):
    code = f"import sys, {imports}; print([name for name in {absent.split()} if name in sys.modules])"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).strip() == "[]"
