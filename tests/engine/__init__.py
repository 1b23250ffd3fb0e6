"""Tests through the real Pulumi CLI."""

from tools import ROOT

IMPORTS = "import pulumi\nimport pulumi_aws as aws\n"


def example(name):
    return (ROOT / "examples" / name / "__main__.py").read_text(encoding="utf-8")


def succeeds(result):
    assert result.returncode == 0, result.stdout
    return result.stdout


def fails(result):
    assert result.returncode != 0, result.stdout
    return result.stdout
