"""Reduces a model's regular expression to facts that hold for every text it matches.

The pack ships the facts, never the expression: each is checked in one pass and can be said in words. They are looser
than the expression, so they miss some faults and invent none.
"""

from __future__ import annotations

import re
import string
from dataclasses import dataclass, replace
from functools import cache, reduce
from typing import Any

from policies.kit import either

# ASCII, then one stand-in for each stretch of Unicode that the models tell apart.
LATIN_CONTROLS, LATIN, BEYOND = "\x80", "\xe9", "\u2014"
_STRETCHES = {LATIN_CONTROLS: (0x80, 0x9F), LATIN: (0xA0, 0xFF), BEYOND: (0x100, 0x10FFFF)}
WIDE = frozenset(_STRETCHES)
EVERYTHING = frozenset(map(chr, range(128))) | WIDE
NOTHING: frozenset[str] = frozenset()
# In an outline, a run of any text.
GAP = "\0"
_MOST_OUTLINES = 64

_WORD = string.ascii_letters + string.digits + "_"
_ESCAPED_SETS = {"d": string.digits, "w": _WORD, "s": " \t\n\r\f\v"}
_ESCAPED_CHARACTERS = {"n": "\n", "r": "\r", "t": "\t", "f": "\f", "v": "\v"}
_CONTROLS = "".join(map(chr, (*range(32), 127)))
_VISIBLE = "".join(map(chr, range(33, 127)))
_CATEGORIES = {
    "L": string.ascii_letters,
    "Ll": string.ascii_lowercase,
    "Lu": string.ascii_uppercase,
    "M": "",
    "N": string.digits,
    "Nd": string.digits,
    "Z": " ",
    "Zs": " ",
    "C": _CONTROLS,
    "Cc": _CONTROLS,
    "P": "!\"#%&'()*,-./:;?@[\\]_{}",
    "S": "$+<=>^`|~",
}
_POSIX = {
    "Alpha": string.ascii_letters,
    "Digit": string.digits,
    "Alnum": _WORD[:-1],
    "Punct": string.punctuation,
    "Graph": _VISIBLE,
    "Print": _VISIBLE + " ",
    "Space": _ESCAPED_SETS["s"],
    "Blank": " \t",
    "ASCII": _CONTROLS + _VISIBLE + " ",
    "XDigit": string.hexdigits,
    "Cntrl": _CONTROLS,
}
_ESCAPE = re.compile(r"\\(?:[pP]\{(\w+)\}|u([0-9a-fA-F]{4})|x([0-9a-fA-F]{2})|x\{([0-9a-fA-F]+)\}|(.))", re.DOTALL)
_QUANTIFIER = re.compile(r"(?:([*+?])|\{(\d+)(,?)(\d*)\})[?+]?")
# Written between slashes as in JavaScript, or escaped twice.
_MISWRITTEN = re.compile(r"^/\^|\\\\[dswp+.]")
_GROUP = re.compile(r"\((\?(?::|=|!|<=|<!|P?<\w+>|s\)|s:))?")


class Unreadable(ValueError):
    """Syntax whose meaning differs between regex engines, or that is not worth supporting."""


@dataclass(frozen=True)
class Facts:
    alphabet: frozenset[str] = NOTHING
    first: frozenset[str] = NOTHING
    last: frozenset[str] = NOTHING
    doubled: frozenset[str] = NOTHING
    may_be_empty: bool = True
    repeats: bool = False
    # Every match fits one of these.
    outlines: frozenset[str] = frozenset({""})
    # Whether the outlines are the matches themselves.
    exact: bool = True
    reserved: frozenset[str] = NOTHING

    def then(self, other: Facts) -> Facts:
        outlines = {(a + b).replace(GAP * 2, GAP) for a in self.outlines for b in other.outlines}
        if crowded := len(outlines) > _MOST_OUTLINES:
            outlines = {a.removesuffix(GAP) + GAP for a in self.outlines}
        return Facts(
            self.alphabet | other.alphabet,
            self.first | (other.first if self.may_be_empty else NOTHING),
            other.last | (self.last if other.may_be_empty else NOTHING),
            self.doubled | other.doubled | (self.last & other.first),
            self.may_be_empty and other.may_be_empty,
            self.repeats or other.repeats or bool(self.alphabet and other.alphabet),
            frozenset(outlines),
            self.exact and other.exact and not crowded,
            self.reserved | (NOTHING if self.alphabet else other.reserved),
        )

    def otherwise(self, other: Facts) -> Facts:
        outlines = self.outlines | other.outlines
        return Facts(
            self.alphabet | other.alphabet,
            self.first | other.first,
            self.last | other.last,
            self.doubled | other.doubled,
            self.may_be_empty or other.may_be_empty,
            self.repeats or other.repeats,
            outlines if len(outlines) <= _MOST_OUTLINES else frozenset({GAP}),
            self.exact and other.exact and len(outlines) <= _MOST_OUTLINES,
            self.reserved & other.reserved,
        )

    def repeated(self, low: int, high: int | None) -> Facts:
        if high == 1:
            return self if low else self.otherwise(Facts())
        twice = self.then(self)
        return replace(
            twice, may_be_empty=self.may_be_empty or not low, outlines=frozenset({GAP}), exact=False, reserved=NOTHING
        )


def _one_of(characters: frozenset[str]) -> Facts:
    literal = len(characters) == 1 and characters.isdisjoint(WIDE | {GAP})
    outlines = characters if literal else frozenset({GAP})
    return Facts(characters, characters, characters, may_be_empty=False, outlines=outlines, exact=literal)


def _span(low: int, high: int) -> frozenset[str]:
    wide = {stand_in for stand_in, (start, end) in _STRETCHES.items() if low <= end and high >= start}
    return frozenset(map(chr, range(low, min(high, 127) + 1))) | wide


class _Parser:
    """Java's syntax, as far as the models use it. Assertions match nothing, which only loosens the facts."""

    def __init__(self, text: str) -> None:
        self.text, self.at = text, 0

    def take(self, token: str) -> bool:
        found = self.text.startswith(token, self.at)
        self.at += len(token) * found
        return found

    def read(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if match := pattern.match(self.text, self.at):
            self.at = match.end()
        return match

    def alternatives(self) -> Facts:
        options = [self.sequence()]
        while self.take("|"):
            options.append(self.sequence())
        return reduce(Facts.otherwise, options)

    def sequence(self) -> Facts:
        facts = Facts()
        while self.at < len(self.text) and self.text[self.at] not in "|)":
            item = self.atom()
            if count := self.read(_QUANTIFIER):
                sign, low, comma, high = count.groups()
                bounds = {"*": (0, None), "+": (1, None), "?": (0, 1)}.get(sign)
                item = item.repeated(*(bounds or (int(low), int(high) if high else None if comma else int(low))))
            facts = facts.then(item)
        return facts

    def atom(self) -> Facts:
        if group := self.read(_GROUP):
            if group[1] == "?s)":
                return Facts()
            inner = self.alternatives()
            if not self.take(")"):
                raise Unreadable(self.text)
            if group[1] == "?!" and inner.exact and not inner.may_be_empty:
                return Facts(exact=False, reserved=inner.outlines)
            return Facts(exact=False) if group[1] in ("?=", "?!", "?<=", "?<!") else inner
        if self.take("^") or self.take("\\A"):
            return Facts()
        if any(map(self.take, ("$", "\\z", "\\Z", "\\b"))):
            return Facts(exact=False)
        if self.take("."):
            return _one_of(EVERYTHING)  # Line breaks too: providers often trim or minify them away.
        if self.take("["):
            return _one_of(self.bracket())
        if self.text[self.at] in "*+?{":
            raise Unreadable(self.text)
        member = self.member()
        return _one_of(_span(member, member) if isinstance(member, int) else member)

    def member(self) -> int | frozenset[str]:
        """A code point, or a named set."""
        if not (escape := self.read(_ESCAPE)):
            self.at += 1
            return ord(self.text[self.at - 1])
        name, letter = escape[1], escape[5] or ""
        if name in _CATEGORIES or name in _POSIX:
            ascii_part = frozenset(_POSIX.get(name) or _CATEGORIES[name])
            if escape[0][1] == "P":
                return EVERYTHING - ascii_part
            return ascii_part | (WIDE if name in _CATEGORIES else NOTHING)
        if code := escape[2] or escape[3] or escape[4]:
            return int(code, 16)
        if members := _ESCAPED_SETS.get(letter.lower()):
            return frozenset(members) if letter.islower() else EVERYTHING - frozenset(members)
        if name or (letter.isalnum() and letter not in _ESCAPED_CHARACTERS):
            raise Unreadable(self.text)
        return ord(_ESCAPED_CHARACTERS.get(letter, letter))

    def bracket(self) -> frozenset[str]:
        negated, found = self.take("^"), NOTHING
        while not (found and self.take("]")):
            if self.at >= len(self.text) or self.text.startswith(("[", "]", "&&"), self.at):
                raise Unreadable(self.text)
            low = high = self.member()
            if isinstance(low, int) and not self.text.startswith("-]", self.at) and self.take("-"):
                high = self.member()
            if isinstance(low, int) and isinstance(high, int) and low <= high:
                found |= _span(low, high)
            elif low is high and not isinstance(low, int):
                found |= low
            else:
                raise Unreadable(self.text)
        return (EVERYTHING - found) | WIDE if negated else found


@cache
def facts_of(pattern: str) -> Facts | None:
    """None for a pattern that cannot be read, or that matches one character and so was meant to be searched for."""
    if _MISWRITTEN.search(pattern):
        return None
    parser = _Parser(pattern)
    try:
        facts = parser.alternatives()
    except (Unreadable, IndexError):
        return None
    return facts if parser.at == len(pattern) and facts.repeats else None


def character_class(characters: frozenset[str]) -> str:
    """The inside of a Python character class."""
    spans: list[list[int]] = []
    for low, high in sorted(_STRETCHES.get(c, (ord(c), ord(c))) for c in characters):
        if spans and spans[-1][1] + 1 == low:
            spans[-1][1] = high
        else:
            spans.append([low, high])
    return "".join("-".join(dict.fromkeys(re.escape(chr(code)) for code in span)) for span in spans)


def _listed(characters: frozenset[str], last: str) -> str:
    groups = {
        "printable characters": _VISIBLE + " " + BEYOND,
        "printable ASCII characters": _VISIBLE + " ",
        "letters": string.ascii_letters,
        "lower-case letters": string.ascii_lowercase,
        "capital letters": string.ascii_uppercase,
        "digits": string.digits,
        "spaces": " ",
        "tabs": "\t",
        "line breaks": "\n",
        "control characters": "\x01\x1b",
    }
    words, rest = [], set(characters)
    for name, members in groups.items():
        if rest >= set(members):
            words.append(name)
            rest -= set(members)
    if BEYOND not in characters and LATIN in rest:
        words.append("Latin-1 characters")
    if marks := sorted(rest & set(_VISIBLE)):
        words.append(" ".join(marks))
    return either(words or ["control characters"], last)


def _rounded(characters: frozenset[str]) -> frozenset[str]:
    """With all of each of these groups that it has any of: "letters and digits" helps more than a list of some."""
    groups = (string.ascii_lowercase, string.ascii_uppercase, string.digits)
    return characters.union(*(group for group in groups if not characters.isdisjoint(group)))


def _entry(characters: frozenset[str], within: frozenset[str], allow: str, forbid: str, last: str) -> list[str]:
    """The class of what is refused, and the shorter way to say so."""
    refused = EVERYTHING - characters
    phrases = [f"{allow} {_listed(characters, last)}"]
    if (within - characters).isdisjoint(WIDE):
        phrases.append(f"{forbid} {_listed(within - characters, 'or')}")
    return [character_class(refused), min(phrases, key=len)]


def form(facts: Facts) -> dict[str, Any]:
    """The facts that rule something out, as the table holds them."""
    found: dict[str, Any] = {}
    outlines = facts.outlines - {""}
    starts = {outline.partition(GAP)[0] for outline in outlines}
    ends = {outline.rpartition(GAP)[2] for outline in outlines}
    if starts and all(start.startswith("arn:") for start in starts):
        # Partitions and resource types come and go; the service is what an ARN cannot get wrong.
        services = [re.match(r"arn:[^:]*:([a-z0-9-]+):", outline) for outline in outlines]
        return {"arn": sorted({service[1] for service in services if service}) if all(services) else []}
    if any(start.startswith("arn") for start in starts) or all(GAP not in outline for outline in outlines):
        return {}  # An ARN or something else, or an enum: both change too often.
    facts = replace(facts, alphabet=_rounded(facts.alphabet), first=_rounded(facts.first), last=_rounded(facts.last))
    if facts.alphabet != EVERYTHING:
        found["only"] = _entry(facts.alphabet, EVERYTHING, "may hold only", "cannot hold", "and")
    if all(len(start) > 1 for start in starts) and len(starts) <= 4:
        found["prefixes"] = sorted(s for s in starts if not any(s != other and s.startswith(other) for other in starts))
    elif facts.first != facts.alphabet:
        found["first"] = _entry(facts.first, facts.alphabet, "must start with one of:", "cannot start with", "or")
    if all(len(end) > 1 for end in ends) and len(ends) <= 4:
        found["suffixes"] = sorted(ends)
    elif facts.last != facts.alphabet:
        found["last"] = _entry(facts.last, facts.alphabet, "must end with one of:", "cannot end with", "or")
    if single := (facts.alphabet - facts.doubled) & set("-_. "):
        found["single"] = "".join(sorted(single))
    if facts.reserved:
        found["reserved"] = sorted(facts.reserved)
    return found
