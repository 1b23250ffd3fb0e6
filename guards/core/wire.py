"""To and from the protobuf values that the engine sends to a policy pack."""

from __future__ import annotations

from typing import Any

from google.protobuf import struct_pb2

from .values import MAX_DEPTH, SECRET, SIGNATURE, UNKNOWN, Opaque, Secret, Unknown

# One for each type, but the engine does not keep to the types, so all mean the same.
UNKNOWNS = frozenset(
    {
        UNKNOWN.source,
        "1c4a061d-8072-4f0a-a4cb-0ff528b18fe7",
        "3eeb2bf0-c639-47a8-9e75-3b44932eb421",
        "6a19a0b0-7e62-4c92-b797-7f8e31da9cc2",
        "030794c1-ac77-496b-92df-f27374a8bd58",
        "e48ece36-62e2-4504-bad9-02848725956a",
        "dd056dcd-154b-4c76-9bd3-c8f88648b5ff",
        "[secret]",  # What `pulumi policy analyze` sends for a secret that it cannot decrypt.
    }
)


def decode_struct(struct: struct_pb2.Struct, depth: int = 0) -> dict[str, Any]:
    fields = struct.fields
    # Sorted, since a protobuf map has no order and findings should not move between runs.
    return {key: decode(fields[key], depth) for key in sorted(fields)}


def decode(value: struct_pb2.Value, depth: int = 0) -> Any:
    kind = value.WhichOneof("kind")
    if kind == "string_value":
        text = value.string_value
        return Unknown(text) if text in UNKNOWNS else text
    if kind == "bool_value":
        return value.bool_value
    if kind == "number_value":
        number = value.number_value
        return int(number) if number.is_integer() else number
    if kind not in ("list_value", "struct_value"):
        return None
    if depth >= MAX_DEPTH:
        return Unknown(value)
    if kind == "list_value":
        return [decode(item, depth + 1) for item in value.list_value.values]
    fields = value.struct_value.fields
    if SIGNATURE not in fields:
        return decode_struct(value.struct_value, depth + 1)
    if fields[SIGNATURE].string_value == SECRET:
        return Secret(decode(fields["value"], depth + 1))
    return Opaque(value)


def encode(data: Any, into: struct_pb2.Value) -> None:
    if isinstance(data, (Unknown, Opaque)):
        data = data.source
    if isinstance(data, Secret):
        data = {SIGNATURE: SECRET, "value": data.value}
    if isinstance(data, struct_pb2.Value):
        into.CopyFrom(data)
    elif isinstance(data, dict):
        into.struct_value.SetInParent()
        encode_struct(data, into.struct_value)
    elif isinstance(data, list):
        into.list_value.SetInParent()
        for item in data:
            encode(item, into.list_value.values.add())
    elif isinstance(data, str):
        into.string_value = data
    elif isinstance(data, bool):
        into.bool_value = data
    elif data is None:
        into.null_value = struct_pb2.NULL_VALUE
    else:
        into.number_value = data


def encode_struct(data: dict[str, Any], into: struct_pb2.Struct) -> None:
    for key, item in data.items():
        encode(item, into.fields[key])
