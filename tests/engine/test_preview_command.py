import json

from . import example, succeeds


def test_sarif_points_at_the_programs_line(sandbox):
    sandbox.write(example("broken"))
    result = sandbox.run("preflight", "preview", "--format", "sarif", "--output", "out.sarif", "--stack", "dev")
    assert result.returncode == 1, result.stdout
    (run,) = json.loads((sandbox.project / "out.sarif").read_text())["runs"]
    lines = example("broken").splitlines()
    places = {r["ruleId"]: r["locations"][0]["physicalLocation"] for r in run["results"]}
    assert {place["artifactLocation"]["uri"] for place in places.values()} == {"__main__.py"}
    assert lines[places["null-in-list"]["region"]["startLine"] - 1].startswith("aws.lb.TargetGroup(")
    assert lines[places["vpc-all-protocols-with-ports"]["region"]["startLine"] - 1] == "aws.ec2.SecurityGroup("


def test_exit_codes(sandbox):
    sandbox.write(example("fixed"))
    assert json.loads(succeeds(sandbox.run("preflight", "preview", "--format", "json")))["findings"] == []
    sandbox.write("raise ValueError('a typo')")
    result = sandbox.run("preflight", "preview", "--format", "junit")
    assert result.returncode == 2 and "a typo" in result.stdout


def test_a_baseline_from_an_audit_lets_the_stack_through(sandbox):
    sandbox.write(example("broken").replace("65535", "0"))
    succeeds(sandbox.pulumi("up", "--yes", "--skip-preview"))
    assert sandbox.run("preflight", "audit", "--stack", "dev", "--write-exemptions", "baseline.json").returncode == 1
    succeeds(sandbox.run("preflight", "preview", "--policy-pack-config", "baseline.json"))
