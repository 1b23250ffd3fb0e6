"""Checks a program from pytest, with no CLI and no account."""

import runpy
from pathlib import Path

from preflight.testing import check_program

EXAMPLES = Path(__file__).parents[1]


def test_the_program_would_deploy():
    assert check_program(lambda: runpy.run_path(str(EXAMPLES / "fixed"))) == []


def test_its_broken_twin_would_not():
    findings = check_program(lambda: runpy.run_path(str(EXAMPLES / "broken")), provider={"region": "eu-west-1"})
    assert {finding.path for finding in findings if finding.blocks} == {"egress[0].toPort", "targetFailovers[0]"}
