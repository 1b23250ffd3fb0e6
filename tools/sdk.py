"""The types of a pulumi-aws SDK, read from its source: importing all of it would take a minute.

  python -m tools.sdk ec2.Subnet [--docs]      prints a resource's inputs

A type is "str", "int", "float", "bool", "asset", "any", "list<T>", "map<T>" or "@module.Class".
"""

from __future__ import annotations

import importlib.metadata
import json
import os
import re
import subprocess
import sys
import zlib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from guards.core.resource import kind_of

from . import DOWNLOADS

_CLASS = re.compile(r"^class (\w+)\b", re.MULTILINE)
_GETTER = re.compile(
    r'^    @pulumi\.getter(?:\(name="(\w+)"\))?\n(?:    @_utilities\.deprecated\(""".*?"""\)\n)?'
    r"    def (\w+)\(self\) -> ([^\n]+):\n",
    re.MULTILINE | re.DOTALL,
)
_TOKEN = re.compile(r"__self__\)\.__init__\(\n\s+'(aws:[^']+)'")


class Sdk:
    def __init__(self, data: dict[str, Any]) -> None:
        self.classes: dict[str, dict[str, str]] = data["classes"]
        self.required: dict[str, list[str]] = data["required"]
        # By token: the `inputs` class, the `state` class (inputs and outputs) and the source `file`.
        self.resources: dict[str, dict[str, str]] = data["resources"]
        self.tokens: dict[str, list[str]] = {}
        for token in sorted(self.resources, key=lambda t: (kind_of(t) != _literal_kind(t), t)):
            self.tokens.setdefault(kind_of(token), []).append(token)

    def token(self, kind: str) -> str:
        """The token for `lb.Listener`, or for an alias such as `alb.Listener`. Any other token stands for itself."""
        if ":" in kind:
            return kind
        module, name = kind.split(".")
        return f"aws:{module}/{name[0].lower()}{name[1:]}:{name}" if kind not in self.tokens else self.tokens[kind][0]

    def members(self, type_: str) -> dict[str, str] | None:
        """The properties of an object type, or of the elements of a list of them."""
        return self.classes.get(element(type_).removeprefix("@"))

    def paths(self, token: str, side: str = "inputs", depth: int = 8) -> Iterator[tuple[str, str]]:
        """(dotted path, type) for each property, nested ones included. A type is not entered inside itself."""

        def below(type_: str, prefix: str, seen: tuple[str, ...]) -> Iterator[tuple[str, str]]:
            for name, child in (self.members(type_) or {}).items():
                yield prefix + name, child
                if len(seen) < depth and element(child) not in seen:
                    yield from below(child, f"{prefix}{name}.", (*seen, element(child)))

        return below(self.resources[token][side], "", ())


def element(type_: str) -> str:
    while type_.startswith("list<"):
        type_ = type_[5:-1]
    return type_


def _literal_kind(token: str) -> str:
    return f"{token.split(':')[1].partition('/')[0]}.{token.split(':')[2]}"


def _type(annotation: str, module: str) -> str:
    containers = re.findall(r"\b(Sequence|Mapping)\[", annotation)
    if name := re.search(r"'(?:[\w.]*\.)?(\w+Args)'", annotation):
        # A policy is typed as "a string or a document object"; the provider only ever sees the string.
        inner = "str" if re.search(r"Union\[(_?builtins\.)?str\b", annotation) else f"@{module}.{name[1]}"
    elif re.search(r"pulumi\.(Asset|Archive)\b", annotation):
        inner = "asset"
    else:
        scalars = re.findall(r"\b(str|int|float|bool|Any)\b", re.sub(r"Mapping\[str,", "", annotation))
        inner = scalars[0].lower() if scalars else "str"
    for container in reversed(containers):
        inner = f"{'list' if container == 'Sequence' else 'map'}<{inner}>"
    return inner


def _read(package: Path) -> dict[str, Any]:
    data: dict[str, Any] = {"classes": {}, "required": {}, "resources": {}}
    for file in sorted(package.glob("*/*.py")):
        if file.name.startswith("get_") or file.name in ("outputs.py", "_enums.py", "__init__.py"):
            continue
        module, text = file.parent.name, file.read_text(encoding="utf-8")
        token = _TOKEN.search(text)
        # A resource's own classes may share a name with a nested type, so they are filed under the module's file.
        scope = f"{module}.{file.stem}" if token else module
        parts = _CLASS.split(text)
        for name, body in zip(parts[1::2], parts[2::2], strict=True):
            if name.endswith(("Args", "State")):
                getters = [(wire or python, annotation) for wire, python, annotation in _GETTER.findall(body)]
                data["classes"][f"{scope}.{name}"] = {key: _type(note, module) for key, note in getters}
                data["required"][f"{scope}.{name}"] = [key for key, note in getters if "Optional[" not in note]
        if token:
            inputs = next(f"@{scope}.{name}" for name in parts[1::2] if name.endswith("Args"))
            state = next((f"@{scope}.{n}" for n in parts[1::2] if n[0] == "_" and n.endswith("State")), inputs)
            data["resources"][token[1]] = {"inputs": inputs, "state": state, "file": f"{module}/{file.name}"}
    return data


def package_folder(version: str | None = None) -> Path:
    """The installed SDK's folder, or that of another release, which is downloaded once."""
    if version in (None, importlib.metadata.version("pulumi-aws")):
        return Path(str(importlib.metadata.distribution("pulumi-aws").locate_file("pulumi_aws")))
    target = DOWNLOADS / "sdk" / str(version)
    if not target.exists():
        install = ["install", "--quiet", "--no-deps", "--no-compile", "--target", str(target), f"pulumi-aws=={version}"]
        subprocess.run([sys.executable, "-m", "pip", *install], check=True)
    return target / "pulumi_aws"


@cache
def load(version: str | None = None) -> Sdk:
    reader = zlib.crc32(Path(__file__).read_bytes())  # A change to this file outdates what it saved.
    saved = DOWNLOADS / "sdk" / f"{version or importlib.metadata.version('pulumi-aws')}-{reader}.json"
    if not saved.exists():
        text = json.dumps(_read(package_folder(version)))
        saved.parent.mkdir(parents=True, exist_ok=True)
        # Parallel test workers may all get here.
        draft = saved.with_suffix(f".{os.getpid()}")
        draft.write_text(text, encoding="utf-8")
        draft.replace(saved)
    return Sdk(json.loads(saved.read_bytes()))


def _describe(sdk: Sdk, kind: str, with_docs: bool) -> None:
    token = sdk.token(kind)
    source = package_folder() / sdk.resources[token]["file"]
    nested = source.with_name("_inputs.py")
    texts = [file.read_text(encoding="utf-8") for file in (source, nested) if with_docs and file.exists()]
    print(f"# {kind}", *dict.fromkeys(re.findall(r"^ +(> \*\*.*)", texts[0], re.MULTILINE) if texts else ()), sep="\n")
    owners = {"": sdk.resources[token]["inputs"]}
    for path, type_ in sdk.paths(token, depth=4):
        owners[path] = element(type_)
        parent, _, name = path.rpartition(".")
        owner, note = owners[parent][1:], ""
        for text in texts:
            if (start := text.find(f"\nclass {owner.rpartition('.')[2]}:")) >= 0:
                snake = re.sub(r"(?<=.)", "_?", name.lower())
                found = re.compile(rf":param [^\n]*? {snake}: ([^\n]*)").search(text, start)
                note = note or (found[1][:400] if found else "")
        print(f"{path}{'!' * (name in sdk.required[owner])}: {re.sub(r'@[^>]*', 'object', type_)} {note}".rstrip())


if __name__ == "__main__":
    for argument in sys.argv[1:]:
        if argument != "--docs":
            _describe(load(), argument, "--docs" in sys.argv)
