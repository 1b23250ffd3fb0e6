"""Fills in a model's defaults by walking pydantic's schema, which works where validation cannot: around unknowns."""

from __future__ import annotations

from typing import Any


def with_defaults(value: Any, schema: dict[str, Any], definitions: dict[str, Any]) -> Any:
    kind = schema["type"]
    if kind == "definitions":
        definitions = {entry["ref"]: entry for entry in schema["definitions"]}
    if kind == "definition-ref":
        return with_defaults(value, definitions[schema["schema_ref"]], definitions)
    if kind == "float" and type(value) is int:
        return float(value)
    if isinstance(value, list) and isinstance(schema.get("items_schema"), dict):
        return [with_defaults(item, schema["items_schema"], definitions) for item in value]
    if isinstance(value, dict) and "values_schema" in schema:
        return {key: with_defaults(item, schema["values_schema"], definitions) for key, item in value.items()}
    if isinstance(value, dict) and kind in ("model-fields", "typed-dict", "dataclass-args"):
        return _fields(value, schema["fields"], definitions)
    return with_defaults(value, schema["schema"], definitions) if "schema" in schema else value


def _fields(value: dict[str, Any], fields: Any, definitions: dict[str, Any]) -> dict[str, Any]:
    from pydantic_core import to_jsonable_python

    filled = dict(value)
    for name, field in fields.items() if isinstance(fields, dict) else ((field["name"], field) for field in fields):
        alias, schema = field.get("validation_alias"), field["schema"]
        key = alias if isinstance(alias, str) and name not in value else name
        if key in value:
            filled[key] = with_defaults(value[key], schema, definitions)
        elif schema["type"] == "default" and not schema.get("default_factory_takes_data"):
            filled[key] = to_jsonable_python(schema["default"] if "default" in schema else schema["default_factory"]())
        elif schema["type"] == "nullable":
            filled[key] = None  # The SDK drops a None on its way here.
    return filled
