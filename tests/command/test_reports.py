import json
from xml.etree import ElementTree

from hypothesis import example, given
from hypothesis import strategies as st

from preflight.reports import Report, Result
from preflight.reports.formats import as_github, as_json, as_junit, as_sarif, as_text
from preflight.reports.model import Position

HOSTILE = '\x1b[2J\n::error::x %0A <b>&"]]> [a](https://example.com) {0} ##[group] \u202e\ud800\x00'


def report(text):
    urn = f"urn:pulumi:dev::shop::aws:sqs/queue:Queue::{text}"
    return Report(
        [Result("null-in-list", urn, text, True, Position("a b,c.py", 3)), Result("null-in-map", "", "m", False)],
        "Pulumi.yaml",
    )


@given(st.text())
@example(HOSTILE)
def test_hostile_text_stays_text(text):
    lines = as_text(report(text), colour=False).split("\n")[:-1]
    assert len(lines) == 5 and all(line.isprintable() and not line.lstrip().startswith("::") for line in lines)
    commands = as_github(report(text)).split("\n")[:-1]
    assert len(commands) == 2 and all(
        line.isprintable() and "%0A" not in line and "##[" not in line for line in commands
    )
    assert commands[0].startswith("::error file=a b%2Cc.py,line=3,title=null-in-list::")
    assert [case[0].tag for case in ElementTree.fromstring(as_junit(report(text))).iter("testcase")] == [
        "failure",
        "skipped",
    ]
    assert json.loads(as_json(report(text)))["findings"][0]["message"] == text


def test_sarif():
    log = json.loads(as_sarif(report(HOSTILE)))
    (run,) = log["runs"]
    assert log["version"] == "2.1.0"
    assert {rule["id"] for rule in run["tool"]["driver"]["rules"]} == {"null-in-list", "null-in-map"}
    assert [(r["ruleId"], r["level"]) for r in run["results"]] == [
        ("null-in-list", "error"),
        ("null-in-map", "warning"),
    ]
    assert [r["locations"][0]["physicalLocation"] for r in run["results"]] == [
        {"artifactLocation": {"uri": "a%20b%2Cc.py"}, "region": {"startLine": 3}},
        {"artifactLocation": {"uri": "Pulumi.yaml"}, "region": {"startLine": 1}},
    ]
    assert "\\[a\\](https://example.com) {{0}}" in run["results"][0]["message"]["text"]


def test_colour_only_on_request():
    assert "\x1b[31mblocks" in as_text(report("jobs"), colour=True)
