import json
import shlex
import stat

import pytest

from preflight import pulumi_cli

from ..engine import succeeds
from . import BROKEN, export, resource

SAMPLES = sorted(BROKEN.glob("*.json"))
NULL = BROKEN / "null-in-imported-list.json"


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda file: file.stem)
def test_each_founding_fault_is_found_mended_and_imported(sample, preflight, sandbox, tmp_path):
    out, again = tmp_path / "out.json", tmp_path / "again.json"
    repin = ["--repin", "aws=6.50.0"] if "pinned" in sample.name else []
    assert preflight("state", "check", sample)[0] == 1
    assert preflight("state", "repair", sample, "-o", out, *repin)[0] == 0
    assert preflight("state", "check", out)[0] == 0
    assert stat.S_IMODE(out.stat().st_mode) == 0o600
    assert "Nothing to repair" in preflight("state", "repair", out, "-o", again, *repin)[1]
    assert again.read_bytes() == out.read_bytes()
    succeeds(sandbox.pulumi("stack", "import", "--file", out))
    assert len(sandbox.state()) == 3


def test_json_format(preflight):
    (fault,) = json.loads(preflight("state", "check", NULL, "--format", "json")[1])["faults"]
    assert (fault["severity"], fault["path"], fault["repairable"]) == ("error", "inputs.targetFailovers[0]", True)


def test_a_pinned_release_is_not_moved_unasked_or_across_majors(preflight):
    pinned = BROKEN / "egress-rule-pinned-to-bad-release.json"
    assert preflight("state", "repair", pinned)[0] == 1
    assert preflight("state", "repair", pinned, "--repin", "aws=7.0.0")[0] == 2


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le"])
def test_files_saved_by_powershell_and_checkpoints_read_the_same(encoding, preflight, tmp_path):
    checkpoint = {"version": 4, "features": ["x"], "checkpoint": {"latest": json.loads(NULL.read_text())["deployment"]}}
    file, out = tmp_path / "state.json", tmp_path / "out.json"
    for text in (NULL.read_text(), json.dumps(checkpoint, indent=1)):
        file.write_bytes(text.replace("\n", "\r\n").encode(encoding))
        assert preflight("state", "check", file) == preflight("state", "check", NULL)
    preflight("state", "repair", file, "-o", out)
    assert {**json.loads(out.read_bytes()), "checkpoint": None} == {**checkpoint, "checkpoint": None}


UNUSABLE = {
    "is empty": " \n",
    "is cut short": NULL.read_text()[:300],
    "is not JSON": "name: shop\nruntime: python\n",
    "is not a stack export": "[1]",
    "nested too deeply": "[" * 200_000,
    "more than 100 levels": NULL.read_text().replace('"web"', "[" * 150 + "1" + "]" * 150),
    "version 3 or 4": '{"version": 9, "deployment": {}}',
    "needs a urn": '{"version": 3, "deployment": {"resources": [{}]}}',
    "must be a list of URNs": json.dumps(export(resource("sqs.Queue", "jobs", dependencies=[{}]))),
}


@pytest.mark.parametrize("cause", UNUSABLE)
@pytest.mark.parametrize("command", ["check", "repair"])
def test_unusable_input_gets_one_line(cause, command, preflight, tmp_path):
    (tmp_path / "state.json").write_text(UNUSABLE[cause])
    code, out, error = preflight("state", command, tmp_path / "state.json")
    assert (code, out, error.count("\n")) == (2, "", 1)
    assert cause in error


def test_the_input_is_never_overwritten_and_a_dry_run_writes_nothing(preflight, tmp_path):
    file = tmp_path / "state.json"
    file.write_bytes(NULL.read_bytes())
    (tmp_path / "link.json").symlink_to(file)
    assert preflight("state", "repair", file, "-o", tmp_path / "link.json")[0] == 2
    assert "inputs.targetFailovers[0]: drop" in preflight("state", "repair", file)[1]
    assert file.read_bytes() == NULL.read_bytes() and len(list(tmp_path.iterdir())) == 2


def test_a_hostile_name_stays_text(preflight, tmp_path):
    (tmp_path / "state.json").write_text(NULL.read_text().replace("::web", "::\\u001b[2J\\nweb\\ud800"))
    assert "::\\x1b[2J\\nweb\\ud800" in preflight("state", "check", tmp_path / "state.json")[1]


def test_apply_backs_up_imports_and_can_be_undone(sandbox):
    damaged = json.loads(NULL.read_text())
    damaged["deployment"]["resources"][2]["dependencies"] = ["urn:pulumi:dev::shop::aws:x/y:Z::gone"]
    (sandbox.folder / "damaged.json").write_text(json.dumps(damaged))
    sandbox.pulumi(
        "stack", "import", "--force", "--disable-integrity-checking", "--file", sandbox.folder / "damaged.json"
    )
    assert sandbox.run("preflight", "state", "check", "--stack", "dev").returncode == 1
    assert "add --yes" in sandbox.run("preflight", "state", "repair", "--stack", "dev", "--apply").stdout
    output = succeeds(sandbox.run("preflight", "state", "repair", "--stack", "dev", "--apply", "--yes"))
    assert sandbox.state()["web"]["inputs"]["targetFailovers"] == []
    succeeds(sandbox.run(*shlex.split(output.partition("To undo: ")[2])))
    assert sandbox.state("--disable-integrity-checking")["web"]["inputs"]["targetFailovers"] == [None]


@pytest.mark.parametrize(("answer", "code", "said"), [("n", 1, "Nothing was imported"), ("y", 2, "changed after")])
def test_apply_stops_when_declined_or_when_the_stack_moved(answer, code, said, sandbox, preflight, monkeypatch):
    def someone_else_deploys(_prompt):
        pulumi_cli.import_stack("dev", SAMPLES[0])
        return answer

    succeeds(sandbox.pulumi("stack", "import", "--file", NULL))
    for name, value in sandbox.environment.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr("sys.stdin.isatty", lambda: True)
    monkeypatch.setattr("builtins.input", someone_else_deploys)
    monkeypatch.chdir(sandbox.project)
    result = preflight("state", "repair", "--stack", "dev", "--apply")
    assert result[0] == code and said in result[1] + result[2]
    assert "cache" in sandbox.state()
