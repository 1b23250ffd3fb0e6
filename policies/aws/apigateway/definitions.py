"""OpenAPI definitions in `body`."""

from __future__ import annotations

import re

from guards.core.values import UNKNOWN

from ...kit import Findings, Resource, Value, api, requires, rule
from .integrations import check_role, check_uri
from .links import API, MODEL, PATH_PART

IMPORT = api(MODEL, "PutRestApi")
LARGEST_YAML = 200_000


def _parse_yaml(text: str) -> object:
    import yaml

    # The base loader builds only strings, lists and maps.
    loader, depth = getattr(yaml, "CBaseLoader", yaml.BaseLoader), 0
    try:
        # Deep nesting would overflow the C stack, and aliases can multiply the work.
        for event in yaml.parse(text, loader):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if depth > 50 or isinstance(event, yaml.AliasEvent):
                return UNKNOWN
        return yaml.load(text, loader)
    except (yaml.YAMLError, ValueError):
        return UNKNOWN


def _definition(rest_api: Resource) -> Value:
    body = rest_api["body"]
    if body.text is None or not body.json.unknown or len(body.text) > LARGEST_YAML:
        return body.json
    key = (_definition, body.text)
    if key not in rest_api.documents:
        rest_api.documents[key] = _parse_yaml(body.text)
    return Value(rest_api.documents[key], body, None)


def _paths(rest_api: Resource) -> list[tuple[str, Value]]:
    return [(path, item) for path, item in _definition(rest_api)["paths"].items() if path.startswith("/")]


@rule(API, advisory=True, source=IMPORT)
def definition_with_unusable_path(rest_api: Resource) -> Findings:
    """In an OpenAPI body a variable is a whole path part, and paths with one parent give it one name.

    API Gateway answers "Errors found during import". Rename the variable, or give it a segment of its own.
    """
    variables: dict[tuple[object, ...], str] = {}
    for path, item in _paths(rest_api):
        parts = [part for part in path.split("/") if part]
        for depth, part in enumerate(parts):
            if not re.fullmatch(PATH_PART, part):
                yield item.fault("has a part that is neither plain nor a whole {variable}")
                break
            if part.endswith("+}") and depth < len(parts) - 1:
                yield item.fault("can have a greedy variable only at the end")
                break
            if part.startswith("{") and variables.setdefault((*parts[:depth], part.endswith("+}")), part) != part:
                yield item.fault("names a variable differently from another path with the same parent")
                break


@rule(API, advisory=True, source=IMPORT)
def definition_with_unusable_integration(rest_api: Resource) -> Findings:
    """An integration in an OpenAPI body needs a method and a fitting URI, and maps only declared parameters.

    API Gateway refuses the import. Correct `x-amazon-apigateway-integration`.
    """
    for _, item in _paths(rest_api):
        for _, operation in item.items():
            integration = operation.at("x-amazon-apigateway-integration")
            if type(integration.raw) is dict and integration["type"].is_not("mock", ignore_case=True):
                yield from requires(integration, "httpMethod", when="unless the type is mock")
                if integration["integrationTarget"].missing:
                    yield from requires(integration, "uri", when="unless the type is mock")
                yield from check_uri(integration["type"], integration["uri"])
                yield from check_role(integration["credentials"])
            declared = [*item["parameters"], *operation["parameters"]]
            names = {(parameter["name"].text or "").lower() for parameter in declared}
            for _, source in integration["requestParameters"].items():
                # A parameter without a name is a reference, which may be the one.
                if source.matches(r"method\.request\.(header|querystring)\..+") and "" not in names:
                    if (source.text or "").split(".", 3)[3].lower() not in names:
                        yield source.fault("is not among the operation's parameters")


@rule(API, advisory=True, source=IMPORT)
def definition_with_unusable_model(rest_api: Resource) -> Findings:
    """The schemas of an OpenAPI body become models, whose names are alphanumeric.

    API Gateway answers "Model name must be alphanumeric". Rename the schema and the references to it.
    """
    for schemas in _definition(rest_api).pick("definitions", "components.schemas"):
        for name, schema in schemas.items():
            if not re.fullmatch(r"[A-Za-z0-9]+", name):
                yield schema.fault("must have a name of letters and digits only")
