"""A resource: its inputs, its kind and its provider."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from .values import UNKNOWN, Unknown, quote, reveal, walk
from .view import Value

Version = tuple[int, int, int]

# What a rule or a fix can name in place of a kind such as "ec2.SecurityGroup".
AWS = "aws:*"
DYNAMIC = "dynamic"
ANY = "*"
AWS_PROVIDER = "pulumi:providers:aws"

_AWS_TOKEN = re.compile(r"aws:(\w+)/\w+:(\w+)")
_DYNAMIC_TOKEN = re.compile(r"pulumi-(python|nodejs):dynamic[:/]")
_VERSION = re.compile(r"v?([0-9]{1,6})\.([0-9]{1,6})\.([0-9]{1,6})(?:[-+].*)?")
_MODULE_ALIASES = {
    "alb": "lb",
    "applicationloadbalancing": "lb",
    "elasticloadbalancingv2": "lb",
    "elasticloadbalancing": "elb",
}


@cache
def kind_of(token: str) -> str:
    """`aws:alb/listener:Listener` is `lb.Listener`: tokens that name one AWS resource share one kind."""
    if match := _AWS_TOKEN.fullmatch(token):
        module, name = match.groups()
        if module == "s3":
            name = name.removesuffix("V2").removesuffix("v2")
        return f"{_MODULE_ALIASES.get(module, module)}.{name}"
    return DYNAMIC if _DYNAMIC_TOKEN.match(token) else token


def selectors(token: str) -> set[str]:
    """Every name by which a rule or a fix may ask for this type."""
    return {kind_of(token), ANY, *([AWS] if token.startswith("aws:") else [])}


def parse_version(text: object) -> Version | None:
    match = _VERSION.fullmatch(text) if isinstance(text, str) else None
    return (int(match[1]), int(match[2]), int(match[3])) if match else None


class Provider:
    """The few settings that rules need. The rest, credentials included, is not kept."""

    __slots__ = ("account", "default_tags", "is_aws", "region", "version")
    SETTINGS = ("version", "region", "defaultTags", "endpoints")

    def __init__(self, urn: str = "", settings: Mapping[str, Any] | None = None) -> None:
        settings = settings or {}
        name, region = urn.rpartition("::")[2], settings.get("region")
        self.version = parse_version(reveal(settings.get("version")))
        self.region: Any = region or None
        # Default providers of all versions read one configuration; any other may point at another account.
        self.account = "default" if re.fullmatch(r"(default(_\d.*)?)?", name) else urn
        self.default_tags = _structured(settings.get("defaultTags"))
        # MinIO, R2 and LocalStack speak AWS's protocol, but do not keep all of its rules.
        urls = (
            url for _, url in walk(_structured(settings.get("endpoints"))) if isinstance(url, (str, Unknown)) and url
        )
        self.is_aws = all(isinstance(url, str) and (".amazonaws." in url or ".api.aws" in url) for url in urls)


def _structured(setting: Any) -> Any:
    """Settings that are not strings arrive JSON-encoded from most SDKs."""
    text = reveal(setting)
    if not isinstance(text, str):
        return setting
    try:
        parsed = json.loads(text)
    except (ValueError, RecursionError):
        return UNKNOWN
    return parsed if text is setting else type(setting)(parsed)


NO_PROVIDER = Provider()


class Resource(Value):
    """The root of a resource's inputs."""

    __slots__ = ("dependencies", "documents", "kind", "labels", "provider", "type", "urn")

    def __init__(self, token: str, urn: str, inputs: dict[str, Any] | Unknown, provider: Provider = NO_PROVIDER):
        self.raw, self.secret, self.parent, self.key, self.resource = inputs, False, None, None, self
        self.type = token
        self.kind = kind_of(token)
        self.urn = urn
        self.provider = provider
        self.documents: dict[Any, Any] = {}
        # Known only to stack rules: the URNs that each top-level input depends on, and the `id` and `arn` outputs.
        self.dependencies: Mapping[str, Sequence[str]] = {}
        self.labels: Mapping[str, str] = {}

    @property
    def name(self) -> str:
        """The logical name."""
        return self.urn.split("::", 3)[-1]

    @property
    def is_new(self) -> bool:
        """In a stack rule: about to be created or replaced. One with unseen inputs is being imported."""
        return "id" not in self.labels and not self.unknown

    @property
    def region(self) -> str | None:
        """None when it is unknown, or set only in the environment."""
        region = reveal(self.raw.get("region") or self.provider.region) if type(self.raw) is dict else None
        return region if type(region) is str else None

    @property
    def scope(self) -> tuple[str, str]:
        """Equal for two resources only if they are surely in one account and one region."""
        inherits = type(self.raw) is dict and not self.raw.get("region")
        return self.provider.account, self.region or ("" if inherits else self.urn)

    @property
    def default_tags(self) -> Value:
        return Value(self.provider.default_tags, self, "defaultTags")["tags"]

    def __bool__(self) -> bool:  # type: ignore[override]
        return True

    def __eq__(self, other: object) -> bool:
        return self is other

    __hash__ = object.__hash__

    def __str__(self) -> str:
        return f"{self.kind} {quote(self.name)}"

    __repr__ = __str__
