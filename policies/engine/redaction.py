"""The last line of defence for secrets: a message loses any word that it can only have taken from one."""

from __future__ import annotations

import inspect
import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path as File
from typing import Any

from guards.core.maps import is_map
from guards.core.resource import Resource
from guards.core.values import Path, Secret

from ..kit import Rule, Value

_WORD = re.compile(r"[^\W_]+")
_PROPERTY_NAME = re.compile(r"[a-z]+(?:[A-Z0-9][a-z0-9]*){0,8}")
_PASSWORD_KEY = re.compile(r"password|passphrase|authToken|secretString|privateKey", re.IGNORECASE)
_PACK = File(__file__).parents[1]


def secret_words(resource: Resource) -> frozenset[str]:
    words: frozenset[str] | None = resource.documents.get(secret_words)
    if words is None:
        texts: list[str] = []
        _collect(resource.kind, resource.raw, (), False, texts)
        _collect(resource.kind, resource.provider.default_tags, (), False, texts)
        _collect(resource.kind, resource.provider.region, (), False, texts)
        words = resource.documents[secret_words] = frozenset(_WORD.findall(" ".join(texts).lower()))
    return words


def _collect(kind: str, data: Any, path: Path, secret: bool, texts: list[str]) -> None:
    if type(data) is Secret:
        _collect(kind, data.value, path, True, texts)
    elif type(data) is dict:
        if secret:
            # The engine makes a whole block secret for one secret in it; its property names are still not secret.
            texts += (key for key in data if is_map(kind, path) or not _PROPERTY_NAME.fullmatch(key))
        for key, item in data.items():
            password = type(item) is str and _PASSWORD_KEY.search(key) is not None
            _collect(kind, item, (*path, key), secret or password, texts)
    elif type(data) is list:
        for index, item in enumerate(data):
            _collect(kind, item, (*path, index), secret, texts)
    elif secret and type(data) in (str, int, float):
        texts.append(str(data))


@cache
def _words_in(folder: File) -> frozenset[str]:
    text = " ".join(file.read_text(encoding="utf-8") for file in folder.glob("*.py"))
    return frozenset(_WORD.findall(text.lower()))


def redact(text: str, rule: Rule, resources: Iterable[Resource]) -> str:
    """Words of the rule's own source stay: hiding those would itself show what the secret holds."""
    secrets = [words for resource in resources if (words := secret_words(resource))]
    if not secrets:
        return text
    folders = [_PACK / "kit", _PACK / "documents"]
    source = File(inspect.getfile(rule.check)).parent
    if _PACK in source.parents:
        folders.append(source)

    def hide(match: re.Match[str]) -> str:
        word = match[0].lower()
        is_index = word.isdigit() and text[match.start() - 1 : match.start()] == "["
        if is_index or not any(word in words for words in secrets) or any(word in _words_in(f) for f in folders):
            return match[0]
        return "[secret]"

    return _WORD.sub(hide, text)


def redact_path(place: Value, rule: Rule) -> str:
    """Only the keys inside a secret can be secret."""
    outermost = place
    while outermost.parent is not None and outermost.parent.secret:
        outermost = outermost.parent
    return outermost.where + redact(place.where[len(outermost.where) :], rule, [place.resource])
