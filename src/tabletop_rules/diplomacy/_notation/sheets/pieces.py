"""Cutting a line at commas, full stops and the like, except where a name or a site's result goes on."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from tabletop_rules.diplomacy._notation.sheets.scanner import Scanner

_BOUNDARY = re.compile(
    r"""
      (?P<open> [(（《] ) | (?P<close> [)）》] )
    | (?P<stop> [;；] | [!！](?=\s) | (?=【)                                   # No order goes on past a stop,
        | (?: 。 | (?<!\bst)(?<!\b\w)(?<!\d)\.(?=\s) ) (?!\s*[(（]) )  # but a verdict may follow one.
    | [,|、，｜\t] | \s[/／]\s | [/／](?=[AFＡＦ]\s) | \sand\s
    """,
    re.VERBOSE | re.IGNORECASE,
)
_DAIDE = re.compile(r"\s*(?:(?:SUB|ORD)\s*\(|\(\s*\(\s*[A-Z]+\s+(?:AMY|FLT)\b)", re.IGNORECASE)
_NEVER_CUT = ("PLACE", "VERDICT", "VERDICT_ON", "VERDICT_OF", "DETAIL")


class Piece(NamedTuple):
    start: int
    end: int
    ends_a_sentence: bool


def pieces_of(line: str, scanner: Scanner) -> list[Piece]:
    pieces = list(_cut(line))
    if len(pieces) < 2 or _DAIDE.match(line):
        return pieces
    atoms, tokens = scanner.scan(line)
    # "Eng. Chan.", "Bosnia and Herzegovina" and "Order ignored; invalid order" are not cut.
    whole = [token for token in tokens if token.kind in _NEVER_CUT]
    inside = {atoms[index].start for token in whole for index in range(token.start + 1, token.end)}
    named = _joined(pieces, lambda piece: piece.end - len(line[piece.start : piece.end].lstrip()) in inside)
    return _joined(named, lambda piece: scanner.is_a_result(line[piece.start : piece.end]))


def _joined(pieces: Iterable[Piece], goes_on: Callable[[Piece], bool]) -> list[Piece]:
    joined: list[Piece] = []
    for piece in pieces:
        joined.append(piece._replace(start=joined.pop().start) if joined and goes_on(piece) else piece)
    return joined


def _cut(line: str) -> Iterator[Piece]:
    """The spans between commas and the like, outside brackets. In DAIDE, also between bracketed orders."""
    daide = _DAIDE.match(line)
    start = line.index("(") if daide else 0
    depth = 0
    for match in _BOUNDARY.finditer(line):
        if match["open"]:
            depth += 1
        elif match["close"]:
            depth = max(depth - 1, 0)
            if daide and not depth:
                yield Piece(start, match.end(), False)
                start = match.end()
        elif not depth and match.start() >= start:
            if line[start : match.start()].strip():
                yield Piece(start, match.start(), match["stop"] is not None)
            start = match.end()
    if line[start:].strip():
        yield Piece(start, len(line), True)
