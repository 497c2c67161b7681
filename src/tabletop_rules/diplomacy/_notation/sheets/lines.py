"""Dividing one line of a sheet into headings, orders, and what is neither."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import attrs

from tabletop_rules.diplomacy._model.phase import ADJUSTMENT
from tabletop_rules.diplomacy._notation.parser.meaning import Doubt, Meaning
from tabletop_rules.diplomacy._notation.parser.parser import MAX_LENGTH, Parser
from tabletop_rules.diplomacy._notation.parser.remarks import ACTIONS, HEDGES, without_comment
from tabletop_rules.diplomacy._notation.sheets.headings import Heading, heading_in, title_in

_BOUNDARY = re.compile(
    r"""
      (?P<open> [(（《] ) | (?P<close> [)）》] )
    | (?P<stop> [;；] | (?=【)                                   # No order goes on past a stop,
        | (?: 。 | (?<!\bst)(?<!\b\w)(?<!\d)\.(?=\s) ) (?!\s*[(（]) )  # but a verdict may follow one.
    | [,|、，｜\t] | \s[/／]\s | \sand\s
    """,
    re.VERBOSE | re.IGNORECASE,
)
_DAIDE = re.compile(r"\s*(?:(?:SUB|ORD)\s*\(|\(\s*\(\s*[A-Z]+\s+(?:AMY|FLT)\b)", re.IGNORECASE)
_BULLET = re.compile(r"\A\s*(?:[-+*•]|\d+[.)])?")
_LABEL = re.compile(r"[^:：】\]]{1,80}[:：】\]]")
# An order in a table may take this many cells.
_MOST_PIECES = 9
# Failing is slow, as every reading is tried. So only this much of a sheet may be unreadable.
MAX_UNREAD_PHRASES, MAX_UNREAD_CHARACTERS = 2_000, 50_000


class Part(NamedTuple):
    """The span `start:end` of a line, and what it is. `None` is unreadable."""

    start: int
    end: int
    content: Heading | Meaning | Doubt | None


class _Piece(NamedTuple):
    start: int
    end: int
    ends_a_sentence: bool


class Divider:
    """Divides the lines of one sheet. Text that comes again is not read again."""

    def __init__(self, parser: Parser) -> None:
        self.parser = parser
        self.unread_phrases = self.unread_characters = 0
        self.order = lru_cache(maxsize=256)(parser.attempt)
        self.heading = lru_cache(maxsize=256)(self._heading)
        self.knows = lru_cache(maxsize=256)(parser.knows)
        self.kinds = lru_cache(maxsize=256)(lambda text: {token.kind for token in parser.scan(text)[1]})

    @property
    def has_given_up(self) -> bool:
        """If so, the line that was being divided has no parts."""
        return self.unread_phrases > MAX_UNREAD_PHRASES or self.unread_characters > MAX_UNREAD_CHARACTERS

    def _heading(self, text: str) -> Heading | None:
        """Where a power is named like a province, "Build Paris" is an order and no heading."""
        heading = heading_in(text, self.parser)
        return None if heading and heading.powers and self.order(text, None) else heading

    def parts(self, line: str, power: str | None, verb: str) -> list[Part]:
        """`power` and `verb` are those of the latest heading."""
        bare = without_comment(line)
        if heading := self.heading(bare):
            return [Part(0, len(bare), heading)]
        parts = list(self._scan(bare, list(_pieces(bare)), power, verb))
        if self.has_given_up:
            return []
        rest = [part for part in parts if not isinstance(part.content, Heading)]
        unread = {part: self.kinds(line[part.start : part.end]) for part in rest if part.content is None}
        if rest and len(unread) == len(rest) and (title := title_in(bare, self.parser)):
            return [Part(0, len(bare), title)]
        # "A Par - Bur, or Pic": a doubt voiced in one part leaves the whole line unread.
        if rest and (
            self.parser.is_retracted(line) or any(it.intersection(HEDGES) for it in unread.values())
        ):
            return [*parts[: parts.index(rest[0])], Part(rest[0].start, len(line), None)]
        # A table may have the power in its last column.
        if (
            rest
            and parts[:-1] == rest
            and isinstance(last := parts[-1].content, Heading)
            and last.is_tentative
        ):
            parts = [parts[-1], *rest]
        # "A Mar S A Par, Bur": what cannot be an order of its own belongs to the one before it.
        joined: list[Part] = []
        for part in parts:
            is_a_tail = part.content is None and not _may_be_an_order(unread[part])
            if is_a_tail and joined and not isinstance(joined[-1].content, Heading):
                part = Part(joined.pop().start, part.end, None)
            joined.append(part)
        return joined

    def _scan(self, line: str, pieces: list[_Piece], power: str | None, verb: str) -> Iterator[Part]:
        index, is_first = 0, True
        while index < len(pieces) and not self.has_given_up:
            start, end, _ = pieces[index]
            if heading := self._heading_at(line, pieces[index], is_first):
                assert isinstance(heading.content, Heading)
                yield heading
                power = next(iter(heading.content.powers), power)
                start, verb = heading.end, self.verb(line[start : heading.end])
                is_first = is_first and not heading.content.powers
            if start < end:
                tried = self.order.cache_info().misses
                taken, content = self._longest_order(line, start, pieces[index : index + _MOST_PIECES], power)
                index += taken - 1
                text = line[start : pieces[index].end]
                if (
                    content is None
                    and verb
                    and self._is_a_list(line, text, pieces[index : index + _MOST_PIECES], verb)
                ):
                    content = self.order(_BULLET.sub(f"{verb} ", text), power)  # "Build A Par, F Bre"
                elif content is not None:
                    verb = self.verb(text)
                if not isinstance(content, Meaning):
                    self.unread_phrases += max(self.order.cache_info().misses - tried, 1)
                    self.unread_characters += min(len(text), MAX_LENGTH)
                yield Part(start, pieces[index].end, content)
                is_first = False
            verb = "" if line.startswith((".", "。"), pieces[index].end) else verb
            index += 1

    def _is_a_list(self, line: str, text: str, pieces: list[_Piece], verb: str) -> bool:
        """Whether a bare unit may share the verb before it. In "A Mun and F Den stay" it has its own."""
        for before, piece in pairwise(pieces):
            following = line[piece.start : piece.end]
            if before.ends_a_sentence or self.verb(following) or "WAIVE" in self.kinds(following):
                break
            if not self.order(f"{verb} {following}", None):
                return False
        return "TYPE" in self.kinds(text)

    def verb(self, text: str) -> str:
        """The one verb of a winter order or label, which the bare units listed after it share."""
        verbs = (
            self.kinds(text) & {"BUILD", "DISBAND"} if self.parser.state.phase.kind is ADJUSTMENT else set()
        )
        return verbs.pop() if len(verbs) == 1 else ""

    def _heading_at(self, line: str, piece: _Piece, is_first: bool) -> Part | None:
        """A label at the start of a piece, or a piece that is a heading as a whole."""
        start, end, _ = piece
        text, label = line[start:end], _LABEL.match(line, start, end)
        if heading := self.heading(text):
            if is_first or not heading.powers or (label and self.heading(label[0]) == heading):
                return Part(start, end, heading)
            # Further on in a line, a bare name need not head anything, and ENG is the Channel.
            return (
                None
                if "PLACE" in self.kinds(text)
                else Part(start, end, attrs.evolve(heading, is_tentative=True))
            )
        heading = self.heading(label[0]) if label else None
        if label and heading and (heading.powers or self.verb(label[0]) or "order" in label[0].casefold()):
            is_order = "PLACE" not in self.kinds(line[label.end() : end]) and "PLACE" in self.kinds(label[0])
            if not (is_order and self.order(text, None)):  # "Eng: holds"
                return Part(start, label.end(), heading)
        is_row_number = is_first and end < len(line) and text.strip().isdecimal() and len(text.strip()) < 3
        return Part(start, end, Heading()) if is_row_number else None

    def _longest_order(
        self, line: str, start: int, pieces: list[_Piece], power: str | None
    ) -> tuple[int, Meaning | Doubt | None]:
        """How many of these pieces make one order, and what it is."""
        alone = self.order(line[start : pieces[0].end], power)
        most = next((count for count, piece in enumerate(pieces, 1) if piece.ends_a_sentence), len(pieces))
        if alone and (most == 1 or self.order(line[pieces[1].start : pieces[1].end], power)):
            return 1, alone
        # A piece with an unknown word is in no order, unless as its last and a remark.
        most = next(
            (
                count
                for count, it in enumerate(pieces[:most], 1)
                if not self.knows(line[max(it.start, start) : it.end])
            ),
            most,
        )
        for count in range(most, 1, -1):
            last = line[pieces[count - 1].start : pieces[count - 1].end]
            if (heading := self.heading(last)) and heading.powers and "PLACE" not in self.kinds(last):
                continue
            found = self.order(line[start : pieces[count - 1].end], power)
            # A whole order may be added to, but not swallowed by another unit's.
            swallowed = (
                isinstance(alone, Meaning)
                and isinstance(found, Meaning)
                and alone.order.unit != found.order.unit
            )
            if found and not swallowed:
                return count, found
        return 1, alone


def _may_be_an_order(kinds: set[str]) -> bool:
    """Any two of a unit type, a place and an action."""
    return ("TYPE" in kinds) + ("PLACE" in kinds) + (not kinds.isdisjoint(ACTIONS)) >= 2


def _pieces(line: str) -> Iterator[_Piece]:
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
                yield _Piece(start, match.end(), False)
                start = match.end()
        elif not depth and match.start() >= start:
            if line[start : match.start()].strip():
                yield _Piece(start, match.start(), match["stop"] is not None)
            start = match.end()
    if line[start:].strip():
        yield _Piece(start, len(line), True)
