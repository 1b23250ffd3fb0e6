import base64
import dataclasses
import json
from pathlib import Path
from typing import Literal, TypedDict

import dill
import pydantic
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pulumi import dynamic
from pulumi.dynamic.dynamic import serialize_provider
from pulumi.output import Unknown

from guards.dynamic import GuardedProvider, undo

from .providers import Echo


@dataclasses.dataclass
class Rule:
    port: int
    protocol: Literal["tcp", "udp"] = "tcp"


@dataclasses.dataclass
class AsDataclass:
    name: str
    rules: list[Rule]


class RuleDict(TypedDict):
    port: int


class AsTypedDict(TypedDict):
    name: str
    rules: list[RuleDict] | None


class AsModel(pydantic.BaseModel):
    name: str
    rules: list[Rule]

    @pydantic.field_validator("name")
    @classmethod
    def lower_case(cls, name):
        if name != name.lower():
            raise ValueError(f"{name!r} is not lower case")
        return name


def stored(provider):
    """As the provider's process gets it."""
    return dill.loads(base64.b64decode(serialize_provider(provider)))


def failures(news, **options):
    return dict(f.reason.split(": ", 1) for f in stored(GuardedProvider(Echo(), **options)).check({}, news).failures)


@pytest.mark.parametrize("model", [AsDataclass, AsTypedDict, AsModel])
def test_failures_are_by_property_and_unknowns_hide_none(model):
    news = {"name": Unknown(), "rules": [{"port": Unknown()}, {"port": "x"}, {}, Unknown(), {"port": 80.0}]}
    assert set(failures(news, inputs=model)) == {"rules[1].port", "rules[2].port"}


def test_defaults_are_filled_in_around_unknowns():
    checked = GuardedProvider(Echo(), inputs=AsDataclass).check({}, {"name": Unknown(), "rules": [{"port": 80.0}]})
    assert json.dumps(checked.inputs["rules"]) == '[{"port": 80, "protocol": "tcp"}]'


def test_a_check_that_reads_an_unknown_waits():
    def differ(inputs):
        if not isinstance(inputs["a"], str):
            yield "a", "must be text"

    assert failures({"a": Unknown()}, checks=[differ]) == {}
    assert failures({"a": 1.0, "b": Unknown()}, checks=[differ]) == {"a": "must be text"}


@given(st.text(min_size=1, max_size=20).map(lambda text: f"Zq7{text}canary"))
def test_no_message_quotes_an_input(secret):
    def quoting(inputs):
        raise KeyError(inputs["name"])

    for options in ({"inputs": AsModel}, {"checks": [quoting]}):
        (failure,) = GuardedProvider(Echo(), **options).check({}, {"name": secret, "rules": []}).failures
        assert "Zq7" not in failure.reason and "canary" not in failure.reason


leaves = st.none() | st.floats() | st.integers() | st.text(max_size=3) | st.dates() | st.builds(object) | st.binary()
keys = st.sampled_from(["a", "b", "__defaults", 1])
anything = st.recursive(leaves, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(keys, inner, max_size=3))


@given(anything, anything)
def test_whatever_create_returns_is_storable_and_stable(id_, outs):
    class Returning(dynamic.ResourceProvider):
        def create(self, props):
            return dynamic.CreateResult(id_, outs)

    guard = GuardedProvider(Returning())
    result = guard.create({})
    assert isinstance(result.id, str) and result.id
    assert "__defaults" not in json.dumps(result.outs, allow_nan=False)
    assert guard.read(result.id, result.outs).outs == result.outs


@pytest.mark.parametrize(
    ("returned", "expected"),
    [
        (dynamic.ReadResult("", None), ("", {})),
        (dynamic.ReadResult("id", None), ("id", {"a": 1, "__stateVersion": 0})),
        (dynamic.ReadResult(outs={"a": [None]}), ("id", {"a": [], "__stateVersion": 0})),
        (None, ("id", {"a": 1, "__stateVersion": 0})),
    ],
)
def test_read_loses_nothing_by_accident(returned, expected):
    class Reading(Echo):
        def read(self, id_, props):
            return returned

    result = GuardedProvider(Reading()).read("id", {"a": 1.0, "__stateVersion": 0.0})
    assert (result.id, result.outs) == expected


def test_undo_outside_a_guarded_create_is_refused():
    with pytest.raises(RuntimeError, match="only inside the create"):
        undo("a folder", print)


def test_a_released_pickle_still_opens():
    """Never regenerate this file: users' stacks hold ones like it. Its model no longer exists."""
    guard = dill.loads(base64.b64decode((Path(__file__).parent / "released.pickle.txt").read_text()))
    assert type(guard) is GuardedProvider
    assert guard.read("id", {"count": 3.0, "__stateVersion": 0.0}).outs == {"size": 3, "__stateVersion": 1}
    assert guard.delete("id", {"size": 3.0, "__stateVersion": 1.0}) is None
