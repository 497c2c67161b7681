"""Matching tokens against grammar.txt.

No rule refers to itself, and nothing is captured inside a repetition. So all readings are followed
side by side, in time that is linear in the text.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

from tabletop_rules.diplomacy._notation.parser.tokens import Token, covers

# What a reading has gathered: marks, and pairs such as ("other.PLACE", index of the token).
_Captures = tuple[tuple[str, int], ...]
_Progress = set[tuple[int, _Captures]]
_Index = dict[tuple[str, int], list[tuple[int, int]]]
_Rule = Callable[[_Progress, _Index, str], _Progress]
_SLOTS = (
    dict.fromkeys(("PLACE", "KANA_PLACE"), "PLACE")
    | dict.fromkeys(("TYPE", "SUPPORT_OF", "CONVOY_OF"), "TYPE")
    | dict.fromkeys(("POWER", "NATION"), "POWER")
)


class Reading(NamedTuple):
    """One way to read the text: its `marks`, and a token for slots such as `unit.PLACE`."""

    marks: frozenset[str]
    slots: dict[str, Token]


def readings_of(tokens: Sequence[Token], length: int) -> list[Reading]:
    """Every reading that accounts for all `length` atoms."""
    if not covers(tokens, length):
        return []
    return [
        Reading(
            frozenset(name for name, index in captures if index < 0),
            {name: tokens[index] for name, index in captures if index >= 0},
        )
        for captures in _match(tuple(token[:3] for token in tokens), length)
    ]


@lru_cache(maxsize=2048)
def _match(shape: tuple[tuple[str, int, int], ...], length: int) -> list[_Captures]:
    """Orders of one style differ in their names but not in their shape, so this is seldom worked out."""
    index: _Index = {}
    for number, (kind, start, end) in enumerate(shape):
        index.setdefault((kind, start), []).append((end, number))
    return sorted(captures for end, captures in _rules()["line"]({(0, ())}, index, "") if end == length)


@cache
def _rules() -> dict[str, _Rule]:
    text = re.sub("#.*", "", files(__package__).joinpath("grammar.txt").read_text(encoding="utf-8"))
    rules: dict[str, _Rule] = {}
    for name, body in re.findall(r"^(\w+) =(.*?)(?=^\w|\Z)", text, re.MULTILINE | re.DOTALL):
        rules[name] = _choice(re.findall(r"\w+:?|\{\w+\}|\S", body)[::-1], rules)
    return rules


def _choice(symbols: list[str], rules: dict[str, _Rule]) -> _Rule:
    """Compile up to a closing bracket. `symbols` is a stack."""
    branches: list[list[_Rule]] = [[]]
    while symbols and (symbol := symbols.pop()) != ")":
        if symbol == "|":
            branches.append([])
        elif symbol in "?*+":
            branches[-1].append(_repeat(branches[-1].pop(), least=symbol == "+", again=symbol != "?"))
        else:
            branches[-1].append(_element(symbol, symbols, rules))

    def choice(progress: _Progress, index: _Index, role: str) -> _Progress:
        results: _Progress = set()
        for branch in branches:
            current = progress
            for rule in branch:
                if not (current := rule(current, index, role)):
                    break
            results |= current
        return results

    return choice


def _element(symbol: str, symbols: list[str], rules: dict[str, _Rule]) -> _Rule:
    if symbol == "(":
        return _choice(symbols, rules)
    if symbol.endswith(":"):
        inner, name = _element(symbols.pop(), symbols, rules), symbol[:-1]
        return lambda progress, index, _: inner(progress, index, name)
    if symbol.startswith("{"):
        mark = (symbol[1:-1], -1)
        return lambda progress, _, __: {(at, (*captures, mark)) for at, captures in progress}
    if symbol.islower():
        return lambda progress, index, role: rules[symbol](progress, index, role)

    def word(progress: _Progress, index: _Index, role: str) -> _Progress:
        slot = role and symbol in _SLOTS and f"{role}.{_SLOTS[symbol]}"
        return {
            (end, (*captures, (slot, number)) if slot else captures)
            for at, captures in progress
            for end, number in index.get((symbol, at), ())
        }

    return word


def _repeat(rule: _Rule, least: bool, again: bool) -> _Rule:
    def repeat(progress: _Progress, index: _Index, role: str) -> _Progress:
        results = set() if least else set(progress)
        while progress := rule(progress, index, role) - results:
            results |= progress
            if not again:
                break
        return results

    return repeat
