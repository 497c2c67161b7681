"""Matching tokens against grammar.txt.

No rule refers to itself, and nothing is captured inside a repetition. So all readings are followed
side by side, in time that is linear in the text.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from itertools import takewhile
from typing import NamedTuple

from tabletop_rules.diplomacy._notation.parser.tokens import Token, covers

# What a reading has gathered: marks, and pairs such as ("other.PLACE", index of the token).
_Captures = tuple[tuple[str, int], ...]
_Progress = set[tuple[int, _Captures]]
_SLOTS = (
    dict.fromkeys(("PLACE", "KANA_PLACE"), "PLACE")
    | dict.fromkeys(("TYPE", "SUPPORT_OF", "CONVOY_OF"), "TYPE")
    | dict.fromkeys(("POWER", "NATION"), "POWER")
)


class _Index(list[dict[str, list[tuple[int, int]]]]):
    """By the atom at which they start, and by their kind: the end and the index of each token."""

    def __init__(self, shape: tuple[tuple[str, int, int], ...], length: int) -> None:
        super().__init__({} for _ in range(length + 1))
        for number, (kind, start, end) in enumerate(shape):
            self[start].setdefault(kind, []).append((end, number))
        #: What each named rule gave. Most branches begin alike, with a unit, which is then matched only once.
        self.matched: dict[tuple[object, ...], _Progress] = {}


class _Rule(NamedTuple):
    """`match` takes readings one step further. It is tried only where a token of a `first` kind starts."""

    match: Callable[[_Progress, _Index, str], _Progress]
    first: frozenset[str]
    can_be_empty: bool


class Reading(NamedTuple):
    """One way to read the text: its `marks`, and a token for slots such as `unit.PLACE`."""

    marks: frozenset[str]
    slots: dict[str, Token]


def readings_of(tokens: Sequence[Token], length: int, rule: str = "line") -> list[Reading]:
    """Every reading that accounts for all `length` atoms."""
    if not covers(tokens, length):
        return []
    return [
        Reading(
            frozenset(name for name, index in captures if index < 0),
            {name: tokens[index] for name, index in captures if index >= 0},
        )
        for end, captures in _match(tuple(token[:3] for token in tokens), length, rule)
        if end == length
    ]


def order_ends(tokens: Sequence[Token], length: int) -> list[int]:
    """Where an order that starts at the first atom may end, from the last such place to the first."""
    matches = _match(tuple(token[:3] for token in tokens), length, "line")
    return sorted({end for end, _ in matches}, reverse=True)


@lru_cache(maxsize=2048)
def _match(shape: tuple[tuple[str, int, int], ...], length: int, rule: str) -> list[tuple[int, _Captures]]:
    """Orders of one style differ in their names but not in their shape, so this is seldom worked out."""
    return sorted(_named(rule).match({(0, ())}, _Index(shape, length), ""))


@cache
def _bodies() -> dict[str, str]:
    text = re.sub("#.*", "", files(__package__).joinpath("grammar.txt").read_text(encoding="utf-8"))
    return dict(re.findall(r"^(\w+) =(.*?)(?=^\w|\Z)", text, re.MULTILINE | re.DOTALL))


@cache
def _named(name: str) -> _Rule:
    rule = _choice(re.findall(r"\w+:?|\{\w+\}|\S", _bodies()[name])[::-1])

    def match(progress: _Progress, index: _Index, role: str) -> _Progress:
        key = name, role, frozenset(progress)
        if key not in index.matched:
            index.matched[key] = rule.match(progress, index, role)
        return index.matched[key]

    return rule._replace(match=match)


def _choice(symbols: list[str]) -> _Rule:
    """Compile up to a closing bracket. `symbols` is a stack."""
    parts: list[list[_Rule]] = [[]]
    while symbols and (symbol := symbols.pop()) != ")":
        if symbol == "|":
            parts.append([])
        elif symbol in "?*+":
            parts[-1].append(_repeat(parts[-1].pop(), at_least_once=symbol == "+", again=symbol != "?"))
        else:
            parts[-1].append(_element(symbol, symbols))
    branches = list(map(_sequence, parts))

    def match(progress: _Progress, index: _Index, role: str) -> _Progress:
        results: _Progress = set()
        kinds = {kind for at, _ in progress for kind in index[at]}
        for branch in branches:
            if branch.can_be_empty or not branch.first.isdisjoint(kinds):
                results |= branch.match(progress, index, role)
        return results

    first = frozenset(kind for branch in branches for kind in branch.first)
    whole = _Rule(match, first, any(branch.can_be_empty for branch in branches))
    return branches[0] if len(branches) == 1 else whole


def _sequence(rules: list[_Rule]) -> _Rule:
    def match(progress: _Progress, index: _Index, role: str) -> _Progress:
        for rule in rules:
            if not (progress := rule.match(progress, index, role)):
                break
        return progress

    optional = len(list(takewhile(lambda rule: rule.can_be_empty, rules)))
    first = frozenset(kind for rule in rules[: optional + 1] for kind in rule.first)
    return _Rule(match, first, optional == len(rules))


def _element(symbol: str, symbols: list[str]) -> _Rule:
    if symbol == "(":
        return _choice(symbols)
    if symbol.endswith(":"):
        inner, name = _element(symbols.pop(), symbols), symbol[:-1]
        return inner._replace(match=lambda progress, index, _: inner.match(progress, index, name))
    if symbol.startswith("{"):
        mark = (symbol[1:-1], -1)
        return _Rule(
            lambda progress, _, __: {(at, (*seen, mark)) for at, seen in progress}, frozenset(), True
        )
    if symbol.islower():
        return _named(symbol)

    def match(progress: _Progress, index: _Index, role: str) -> _Progress:
        results = set()
        for at, captures in progress:
            for end, number in index[at].get(symbol, ()):
                slot = role and symbol in _SLOTS and f"{role}.{_SLOTS[symbol]}"
                results.add((end, (*captures, (slot, number)) if slot else captures))
        return results

    return _Rule(match, frozenset([symbol]), False)


def _repeat(rule: _Rule, at_least_once: bool, again: bool) -> _Rule:
    def match(progress: _Progress, index: _Index, role: str) -> _Progress:
        for at, _ in progress:
            if rule.can_be_empty or not rule.first.isdisjoint(index[at]):
                break
        else:
            return set() if at_least_once else progress
        results = set() if at_least_once else set(progress)
        while progress := rule.match(progress, index, role) - results:
            results |= progress
            if not again:
                break
        return results

    return _Rule(match, rule.first, rule.can_be_empty or not at_least_once)
