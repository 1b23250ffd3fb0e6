"""Joins a resource type's inputs to the members of an operation, and decides how far each limit can be trusted."""

from __future__ import annotations

import json
import re
from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from ..sdk import Sdk
from . import patterns, witness
from .models import Model, Operation, Shape, operations, stem, words

Node = dict[str, Any]

EXCEPTIONS: list[dict[str, Any]] = json.loads(Path(__file__).with_name("exceptions.json").read_bytes())
CHECKS = ("length", "form", "range", "size", "filled", "enum")

# The provider's own inputs, and tags, which have their own rules.
_NOT_SENT = re.compile(r"region|timeouts|tags|tagsAll|\w*[nN]amePrefix|triggers|\w+WoVersion")
# Text that providers minify, encode or read from a file before they send it.
_DOCUMENT = re.compile(
    r"(?i)(polic(y|ies)|document|json|definitions?|body|content|template|data|pattern|schema|configuration|base64|"
    r"script|code|text|certificate|chain|pem|(public|private)key|statement|manifest|specification|input|file)s?$"
)
# Text that providers pass on as it is. Elsewhere a name, an id and an ARN may all do, whatever the model says.
_OWN_WORDS = ("name", "description", "comment", "alias", "title")
_CONSTANT_MAXIMA = (100, 65535)
_LONGEST_STABLE_TEXT = 2048
_LARGEST_ENUM = 30


@dataclass(frozen=True)
class Place:
    """Where the join stands: `path` on Pulumi's side, `member` on the model's."""

    model: Model
    path: str
    member: str
    certain: bool
    # Whether the provider sends an empty value, where it mostly takes one for unset.
    always_sent: bool = False

    @property
    def key(self) -> str:
        return re.split(r"[ .]", self.path)[-1]

    @property
    def describes_itself(self) -> bool:
        """The resource's own name or description. Another's name may be one that only AWS can give."""
        kind, _, path = self.path.partition(" ")
        *owner, last = words(self.key)
        return "." not in path and last in _OWN_WORDS and kind.lower().endswith("".join(owner).removesuffix("display"))

    def agrees(self, keyword: str, value: Any) -> bool:
        return self.certain and value in witness.opinions(self.model, (self.key, self.member), keyword)


def _find(key: str, members: dict[str, str], noun: str) -> tuple[str, bool] | None:
    """The member that an input is sent as, and whether its name leaves no doubt."""
    by_stem = {stem(name): name for name in members}
    if exact := next((name for name in members if name.lower() == key.lower()), by_stem.get(stem(key))):
        return exact, True
    for name in members:
        parts = words(name)
        for cut in range(1, len(parts)):
            if stem("".join(parts[cut:])) == stem(key) and noun.endswith("".join(parts[:cut])):
                return name, True
    endings = ("Document", "Text") if _DOCUMENT.search(key) else ("Name", "Arn", "Id")
    guesses = (key + ending for ending in (*endings, "Config", "Configuration", "uration", "Specification"))
    return next(((by_stem[stem(guess)], False) for guess in guesses if stem(guess) in by_stem), None)


def _text(shape: Shape, place: Place) -> Node:
    if "enum" in shape:
        return {"enum": sorted(shape["enum"])} if 1 < len(shape["enum"]) <= _LARGEST_ENUM else {}
    node: Node = {"sure": []}
    document = _DOCUMENT.search(place.key) is not None
    low, high = shape.get("min", 0), shape.get("max")
    node["filled"] = low > 0 and place.always_sent
    low = low if low > 1 and not document else None
    if low or high:
        node["length"] = [low, high]
        agreed = (not low or place.agrees("minLength", low)) and (not high or place.agrees("maxLength", high))
        if words(place.key)[-1] in _OWN_WORDS and agreed and (high or 0) <= _LONGEST_STABLE_TEXT:
            node["sure"].append("length")
    facts = None if document else patterns.facts_of(shape.get("pattern", ""))
    if facts and (form := patterns.form(facts)):
        node["form"] = form
        others = map(patterns.facts_of, witness.opinions(place.model, (place.key, place.member), "pattern"))
        agreed = any(other and patterns.form(other) == form for other in others)
        if place.certain and agreed and place.describes_itself and "arn" not in form:
            node["sure"].append("form")
    return node


def _number(shape: Shape, place: Place) -> Node:
    low, high = shape.get("min"), shape.get("max")
    high = high if high is not None and high < 2**31 - 1 else None
    if high is None and (low is None or low <= 1):
        return {}
    # AWS raises most maxima sooner or later, and lowers minima; percentages and ports stay.
    constant = high in _CONSTANT_MAXIMA and (low or 0) <= 1 and re.search(r"(?i)percent|port$", place.key)
    return {"range": [low, high], "sure": ["range"] if constant and place.agrees("maximum", high) else []}


def _size(shape: Shape, place: Place) -> Node:
    low = shape.get("min", 0)
    size = [low if low > 1 else None, shape.get("max")]
    return {"size": any(size) and size, "filled": low > 0 and place.always_sent}


class Join:
    """The table of one pulumi-aws module. Nodes are shared by name, as some types nest themselves many times over."""

    def __init__(self, sdk: Sdk) -> None:
        self.sdk = sdk
        self.table: dict[str, Node] = {}
        self.exceptions_used: set[str] = set()
        self._names: dict[str, str] = {}
        self._uses: Counter[str] = Counter()
        self._objects: dict[tuple[Any, ...], dict[str, str]] = {}
        self._excepted = {place: entry for entry in EXCEPTIONS for place in entry["at"]}

    def add(self, kind: str) -> list[Operation]:
        inputs = self.sdk.resources[self.sdk.token(kind)]["inputs"]
        found = operations(kind, list(self.sdk.members(inputs) or {}))
        members: dict[str, str] = {}
        for operation in reversed(found):
            place = Place(operation.model, f"{kind} ", "", operation.certain and operation is found[0])
            members |= self._members(inputs, operation.shape, place, operation.noun)
        if members:
            self.table[kind] = {"members": dict(sorted(members.items()))}
        return found

    def _members(self, owner: str, shape: str, place: Place, noun: str) -> dict[str, str]:
        inputs, required = self.sdk.members(owner) or {}, self.sdk.required.get(owner[1:], ())
        model, found = place.model, {}
        own = model.members(shape)
        # The provider often flattens a wrapper, such as DistributionConfig, into its parent.
        wrappers = {
            n: s for n, s in own.items() if model.members(s) and not any(_find(k, {n: s}, noun) for k in inputs)
        }
        for key, type_ in inputs.items():
            if _NOT_SENT.fullmatch(key):
                continue
            matches = [(own, match, True)] if (match := _find(key, own, noun)) else []
            for name, wrapper in () if matches else wrappers.items():
                if match := _find(key, model.members(wrapper), noun):
                    whole = re.fullmatch(f"({noun})?(config|configuration|input|data)?", name.lower())
                    matches.append((model.members(wrapper), match, whole is not None))
            if len(matches) == 1:
                members, (member, exact), direct = matches[0]
                path = place.path + key if place.path.endswith(" ") else f"{place.path}.{key}"
                certain = place.certain and exact and direct
                below = Place(model, path, member, certain, certain and key in required)
                if node := self._node(type_, members[member], below):
                    found[key] = node
        return found

    def _node(self, type_: str, name: str, place: Place) -> str | None:
        shape = place.model.shapes[name]
        inner = type_[type_.find("<") + 1 : -1]
        node: Node = {}
        item = replace(place, always_sent=False)
        if type_.startswith("list<") and "Items" in shape.get("members", {}):
            return self._node(type_, shape["members"]["Items"]["shape"], place)
        if type_.startswith("list<") and shape["type"] == "list":
            node = _size(shape, place) | {"each": self._node(inner, shape["member"]["shape"], item)}
        elif type_.startswith("list<"):
            node = {"each": self._node(inner, name, replace(item, certain=place.certain and inner[0] == "@"))}
        elif shape["type"] == "list":
            return self._node(type_, shape["member"]["shape"], replace(place, certain=place.certain and "@" in type_))
        elif type_.startswith("map<") and shape["type"] == "map":
            loose = replace(place, certain=False, always_sent=place.certain)
            keys, each = (
                self._node("str", shape["key"]["shape"], loose),
                self._node(inner, shape["value"]["shape"], loose),
            )
            node = _size(shape, place) | {"keys": keys, "values": each}
        elif type_.startswith("@") and shape["type"] == "structure":
            node = {"members": self._object(type_, name, place)}
        elif type_ == "str" and shape["type"] == "string":
            node = _text(shape, place)
        elif type_ in ("int", "float") and shape["type"] in ("integer", "long", "float", "double"):
            node = _number(shape, place)
        return self._named(name, self._excepting(node, place))

    def _object(self, type_: str, shape: str, place: Place) -> dict[str, str]:
        special = any(path.startswith(place.path) for path in self._excepted)
        key = (type_, place.model, shape, place.certain, place.path if special else place.path.partition(" ")[0])
        if key not in self._objects:
            self._objects[key] = {}  # A type is not entered inside itself.
            self._objects[key] = self._members(type_, shape, place, shape.lower())
        return self._objects[key]

    def _excepting(self, node: Node, place: Place) -> Node:
        kind = place.path.partition(" ")[0]
        module = kind.partition(".")[0]
        for scope in (place.path, f"{kind} *.{place.key}", f"{module} *.{place.key}", kind, module):
            if entry := self._excepted.get(scope):
                dropped, softened = entry.get("drop", []), entry.get("warn", [])
                changed = {check: limit for check, limit in node.items() if check not in dropped}
                if "sure" in node:
                    changed["sure"] = [check for check in node["sure"] if check not in dropped + softened]
                if changed != node:
                    self.exceptions_used.add(scope)
                node = changed
        return {key: value for key, value in node.items() if value}

    def _named(self, shape: str, node: Node) -> str | None:
        if not node:
            return None
        content = json.dumps(node, sort_keys=True)
        if content not in self._names:
            self._uses[shape] += 1
            name = self._names[content] = shape if self._uses[shape] == 1 else f"{shape}-{self._uses[shape]}"
            self.table[name] = node
        return self._names[content]
