"""The generated table of limits: how patterns are reduced, how inputs are walked, and that the table is current."""

import json
import re
import subprocess
import sys
import time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from guards.core.resource import Resource
from guards.core.values import UNKNOWN, Secret
from policies import all_rules
from policies.engine.analysis import Analysis
from policies.general.limits import malformed, nodes_for
from policies.kit import table
from tools import ROOT, sdk
from tools.generate_limits import FOLDER, module_table
from tools.limits.join import CHECKS, EXCEPTIONS
from tools.limits.patterns import facts_of, form

LIMITS = Analysis(rule for rule in all_rules() if rule.name.startswith("api-limit-"))
MODULES = table("limits/index")["modules"]


def forms():
    return [node["form"] for module in MODULES for node in nodes_for(module).values() if "form" in node]


def check(kind, **inputs):
    return [(v.message, v.blocks) for v in LIMITS.check_resource(Resource(sdk.load().token(kind), "urn", inputs))]


@pytest.mark.parametrize(
    ("pattern", "text", "message"),
    [
        (r"[\w+=,.@-]+", "a b", "may hold only letters, digits and + , - . = @ _"),
        (r"^[a-z][a-z0-9]*(-[a-z0-9]+)*$", "1a", "cannot start with digits or -"),
        (r"^[a-z][a-z0-9]*(-[a-z0-9]+)*$", "a-", "cannot end with -"),
        (r"^[a-z][a-z0-9]*(-[a-z0-9]+)*$", "a--b", 'cannot hold "--"'),
        (r"[^:*]*", "a:b", "cannot hold * :"),
        (
            r"[\u0020-\u007E\u00A1-\u00FF]*",
            "a \u2014 b",
            "may hold only printable ASCII characters and Latin-1 characters",
        ),
        (r"[\p{L}\p{N}]+", "Zo\u00eb\u6771", None),
        (r"(?!aws:)[a-z:]+", "aws:a", "cannot start with aws:"),
        (r"(https|s3)://.+", "ftp://a", "must start with https:// or s3://"),
        (r"arn:aws[a-z-]*:iam::\d{12}:role/.+", "admin", "must be an ARN, not a name or an id"),
        (r"arn:aws[a-z-]*:iam::\d{12}:role/.+", "arn:aws:s3:::a", "must be an ARN of iam"),
        (r"arn:aws:iam::\d{12}:role/.+", "arn:aws-cn:iam::1:role/a", None),
    ],
)
def test_a_pattern_is_put_into_words(pattern, text, message):
    assert malformed(text, form(facts_of(pattern))) == message


@pytest.mark.parametrize(
    "pattern", [r"\S", r"[\w&&[^_]]+", r"(?i)[a-z]+", r"/^\w+$/", r"\\+\\d+", r"(a+", r"\p{IsLatin}+"]
)
def test_a_doubtful_pattern_is_left_out(pattern):
    assert facts_of(pattern) is None


atoms = st.sampled_from(
    ["a", "B", "1", "-", r"\.", " ", ".", "[a-c]", "[^-a]", r"\w", r"\S", r"[\d_.]", "(?!ab)", "\u00e9"]
)
expressions = st.recursive(
    atoms,
    lambda inner: (
        st.lists(inner, min_size=2, max_size=4).map("".join)
        | st.builds("({}|{})".format, inner, inner)
        | st.builds("(?:{}){}".format, inner, st.sampled_from(["?", "*", "+", "{2}", "{0,2}"]))
    ),
    max_leaves=6,
)


@given(expressions, st.lists(st.text("aB1-. _b\u00e9", min_size=1, max_size=4), min_size=40, max_size=40))
def test_what_a_pattern_matches_is_never_refused(pattern, texts):
    facts = facts_of(pattern)
    for text in texts if facts else ():
        assert not re.fullmatch(pattern, text, re.ASCII) or malformed(text, form(facts)) is None


def test_no_expression_in_the_table_can_backtrack():
    """Each is the inside of one character class, so a search takes one step for each character."""
    classes = {entry[fact][0] for entry in forms() for fact in ("only", "first", "last") if fact in entry}
    assert classes
    for inside in classes:
        assert re.fullmatch(r"(?:\\.|[^\\\[\]^])+", inside, re.DOTALL), inside
        re.compile(f"[{inside}]")


def test_hostile_text_takes_little_time():
    distinct = {json.dumps(entry): entry for entry in forms()}.values()
    start = time.process_time()
    for entry in distinct:
        for text in ("a" * 20_000 + "\0", "a-" * 10_000, "arn:" * 5_000):
            malformed(text, entry)
    assert time.process_time() - start < 0.01 * len(distinct)


def test_messages_hold_no_regex():
    phrases = {entry[fact][1] for entry in forms() for fact in ("only", "first", "last") if fact in entry}
    assert [phrase for phrase in phrases if re.search(r"\\[a-zA-Z]|a-z|0-9|\{\d", phrase)] == []


def test_it_covers_most_types_under_the_sdks_names():
    release, covered = sdk.load(), 0
    for module in MODULES:
        nodes = nodes_for(module)
        pending = [(kind, release.resources[release.token(kind)]["inputs"]) for kind in nodes if "." in kind]
        covered += sum(len(release.tokens[kind]) for kind, _ in pending)
        seen = set()
        while pending:
            name, type_ = entry = pending.pop()
            if entry not in seen:
                seen.add(entry)
                node = nodes[name]
                pending += [(child, release.members(type_)[key]) for key, child in node.get("members", {}).items()]
                pending += [(node[key], type_.partition("<")[2][:-1]) for key in ("each", "values") if key in node]
    assert covered >= 1000


@pytest.mark.parametrize("module", ["iam", "lambda", "lightsail", "scheduler"])
def test_it_is_what_the_generator_writes(module):
    assert module_table(module)[0] == json.loads((FOLDER / f"{module}.json").read_bytes())


def test_each_exception_has_a_reason():
    for entry in EXCEPTIONS:
        assert entry["why"].endswith(".") and entry["at"]
        assert set() < {*entry.get("drop", ()), *entry.get("warn", ())} <= set(CHECKS)


def test_only_a_resources_own_name_blocks():
    assert check("kinesis.Stream", name="a b") == [("name may hold only letters, digits and - . _", True)]
    assert check("kinesis.Stream", name=Secret("a b")) == check("kinesis.Stream", name="a b")
    assert [blocks for _, blocks in check("cloudwatch.LogStream", logGroupName="a b")] == [False]


def test_a_name_that_only_aws_can_give_does_not_block():
    assert [blocks for _, blocks in check("iot.DomainConfiguration", name="iot:Data-ATS")] == [False]


def test_unset_and_unknown_values_pass():
    assert check("lambda.Function", memorySize=0, timeout=-1, description="", layers=[], handler=UNKNOWN) == []
    assert check("lambda.Function", memorySize=64) != []


def test_an_empty_value_that_is_sent_all_the_same_warns():
    assert check("cloudwatch.LogStream", logGroupName="") == [("logGroupName cannot be empty", False)]


def test_what_providers_rewrite_passes():
    assert check("servicediscovery.PublicDnsNamespace", name="example.com.") == []
    assert check("lb.Listener", protocol="https") == []
    brokers = {"endpoints": {"KAFKA_BOOTSTRAP_SERVERS": "a.example.com:9092,b.example.com:9092"}}
    assert check("lambda.EventSourceMapping", selfManagedEventSource=brokers) == []
    assert check("cfg.Rule", inputParameters='{"a": 1' + " " * 2000 + "}") == []


def test_the_pack_reads_only_the_tables_it_needs_and_no_sdk():
    code = """if True:
        import sys
        from guards.core.resource import Resource
        from policies import all_rules
        from policies.engine.analysis import Analysis
        read = []
        sys.addaudithook(lambda event, args: event == "open" and read.append(str(args[0])))
        Analysis(all_rules()).check([Resource("aws:kinesis/stream:Stream", "urn", {"name": "a"})])
        assert sorted(f.rpartition("/")[2] for f in read if "/limits/" in f) == ["index.json", "kinesis.json"], read
        assert {"botocore", "pulumi_aws"}.isdisjoint(sys.modules)
    """
    subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=True)
