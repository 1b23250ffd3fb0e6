"""One function for each format."""

from __future__ import annotations

import hashlib
import json
from typing import Any
from urllib.parse import quote
from xml.etree import ElementTree

from guards.core.values import plain

from .._pack import policies
from ..terminal import counted, paint
from .model import Report, Result


def _line(text: str) -> str:
    """CI runners also act on `##[command]` anywhere in a line."""
    return plain(text).replace("##[", "## [").replace("##vso[", "## vso[")


def as_text(report: Report, colour: bool) -> str:
    lines = []
    by_urn: dict[str, list[Result]] = {}
    by_rule: dict[tuple[bool, str], list[Result]] = {}
    for result in report.results:
        by_urn.setdefault(result.urn, []).append(result)
        by_rule.setdefault((not result.blocks, result.policy), []).append(result)
    for urn, results in by_urn.items():
        position = results[0].position
        title = paint(_line(urn if report.by_rule and urn else results[0].resource), "bold", colour)
        lines.append(title + (paint(_line(f"  {position.file}:{position.line}"), "dim", colour) if position else ""))
        for result in results:
            label = paint("blocks", "red", colour) if result.blocks else paint("warns ", "yellow", colour)
            lines.append(f"  {label} {_line(result.message)} {paint(_line(f'[{result.policy}]'), 'dim', colour)}")
    if report.by_rule and by_rule:
        lines += ["", "By rule:"]
        for (warns, policy), results in sorted(by_rule.items(), key=lambda item: (item[0][0], -len(item[1]))):
            resources, stacks = {r.urn for r in results}, {tuple(r.urn.split("::")[:2]) for r in results}
            where = f"{counted(len(resources), 'resource')} in {counted(len(stacks), 'stack')}"
            lines.append(f"  {'would warn ' if warns else 'would block'} {policy}: {where}")
    lines += [_line(f"Exemption matches nothing: {policy} {urn}") for policy, urn in report.unused_exemptions]
    if report.results or report.by_rule:
        blocking = sum(result.blocks for result in report.results)
        lines.append(f"{counted(blocking, 'blocking finding')}, {counted(len(report.results) - blocking, 'warning')}")
    return "".join(f"{line}\n" for line in lines)


def as_json(report: Report) -> str:
    findings = [
        {
            "policy": result.policy,
            "level": "mandatory" if result.blocks else "advisory",
            "urn": result.urn,
            "message": result.message,
            **(result.position._asdict() if result.position else {}),
        }
        for result in report.results
    ]
    unused = [{"policy": policy, "urn": urn} for policy, urn in report.unused_exemptions]
    return json.dumps({"findings": findings, "unusedExemptions": unused}, indent=2) + "\n"


def _sarif_result(result: Result, fallback_file: str) -> dict[str, Any]:
    file, line = result.position or (fallback_file, 1)
    # In a SARIF message, brackets make a link and braces a placeholder.
    escapes = str.maketrans({"\\": "\\\\", "[": "\\[", "]": "\\]", "{": "{{", "}": "}}"})
    identity = json.dumps([result.policy, result.urn, result.message]).encode()
    return {
        "ruleId": result.policy,
        "level": "error" if result.blocks else "warning",
        "message": {"text": plain(f"{result.resource}: {result.message}").translate(escapes)},
        "locations": [
            {
                "physicalLocation": {"artifactLocation": {"uri": quote(file)}, "region": {"startLine": line}},
                "logicalLocations": [{"fullyQualifiedName": result.urn, "kind": "resource"}],
            }
        ],
        "partialFingerprints": {"preflight/v1": hashlib.sha256(identity).hexdigest()},
    }


def as_sarif(report: Report) -> str:
    used = {result.policy for result in report.results}
    rules = [
        {
            "id": rule.name,
            "shortDescription": {"text": rule.description},
            "help": {"text": rule.remedy},
            "helpUri": rule.source,
        }
        for rule in policies.all_rules()
        if rule.name in used
    ]
    run = {
        "tool": {"driver": {"name": "preflight", "version": policies.catalogue.PACK_VERSION, "rules": rules}},
        "results": [_sarif_result(result, report.fallback_file) for result in report.results],
    }
    schema = "https://json.schemastore.org/sarif-2.1.0.json"
    return json.dumps({"$schema": schema, "version": "2.1.0", "runs": [run]}, indent=2) + "\n"


def as_junit(report: Report) -> str:
    """A blocking finding is a failure, and a warning a skipped test. A clean run has one test that passes."""
    failures = sum(result.blocks for result in report.results)
    counts = {"tests": len(report.results) or 1, "failures": failures, "skipped": len(report.results) - failures}
    root = ElementTree.Element("testsuites")
    suite = ElementTree.SubElement(root, "testsuite", {key: str(n) for key, n in counts.items()}, name="preflight")
    for result in report.results:
        case = ElementTree.SubElement(suite, "testcase", classname=plain(result.urn), name=plain(result.policy))
        ElementTree.SubElement(case, "failure" if result.blocks else "skipped", message=plain(result.message))
    if not report.results:
        ElementTree.SubElement(suite, "testcase", classname="preflight", name="no findings")
    ElementTree.indent(root)
    return '<?xml version="1.0"?>\n' + ElementTree.tostring(root).decode() + "\n"


def as_github(report: Report) -> str:
    def data(text: str) -> str:
        return _line(text).replace("%", "%25")

    def setting(text: str) -> str:
        return data(text).replace(":", "%3A").replace(",", "%2C")

    lines = []
    for result in report.results:
        place = f"file={setting(result.position.file)},line={result.position.line}," if result.position else ""
        message = data(f"{result.resource}: {result.message}")
        lines.append(f"::{'error' if result.blocks else 'warning'} {place}title={setting(result.policy)}::{message}")
    lines += [
        f"::notice title={setting(p)}::{data(f'exemption matches nothing: {u}')}" for p, u in report.unused_exemptions
    ]
    return "".join(f"{line}\n" for line in lines)
