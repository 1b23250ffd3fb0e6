"""CloudFormation's resource schemas, as cfn-lint ships them: a second opinion on each limit.

Templates are checked against these every day, so a limit that AWS does not enforce seldom survives in them. Nothing is
taken from them but the answer to "do they agree?".
"""

from __future__ import annotations

import json
from collections import defaultdict
from functools import cache
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

from guards.core.values import walk

from .models import Model, stem

_TITLES = {"firehose": "KinesisFirehose", "acm": "CertificateManager", "mq": "AmazonMQ", "kafka": "MSK"}
_TITLES |= {"cognito-idp": "Cognito", "cognito-identity": "Cognito", "opensearch": "OpenSearchService"}


@cache
def _files() -> dict[str, list[Path]]:
    folder = Path(str(distribution("cfn-lint").locate_file("cfnlint/data/schemas")))
    found = defaultdict(list)
    for type_, digest in json.loads((folder / "providers/us-east-1.json").read_bytes()).items():
        if type_.startswith("AWS::"):
            found[stem(type_.split("::")[1])].append(folder / "resources" / f"{digest}.json")
    return found


@cache
def _properties(model: Model) -> dict[str, list[dict[str, Any]]]:
    found = defaultdict(list)
    for title in {*model.titles, stem(_TITLES.get(model.name, model.name))}:
        for file in _files().get(title, ()):
            schema = json.loads(file.read_bytes())
            for path, node in walk(schema):
                if len(path) > 1 and path[-2] == "properties":
                    while isinstance(node, dict):
                        found[stem(str(path[-1]))].append(node)
                        target = str(node.get("$ref", "")).rpartition("/")[2]
                        node = schema.get("definitions", {}).get(target) if target else node.get("items")
    return found


def opinions(model: Model, names: tuple[str, ...], keyword: str) -> list[Any]:
    """The values of a JSON Schema keyword on the service's properties of these names."""
    return [node[keyword] for name in names for node in _properties(model).get(stem(name), ()) if keyword in node]
