"""Dividing one line of a sheet into headings, orders, and what is neither."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from tabletop_rules.diplomacy.notation.headings import Heading, heading_in, title_in
from tabletop_rules.diplomacy.notation.meaning import Doubt, Meaning
from tabletop_rules.diplomacy.notation.parser import Parser
from tabletop_rules.diplomacy.notation.remarks import ACTIONS, HEDGES, without_comment

_BOUNDARY = re.compile(
    r"""
      (?P<open>[(（《]) | (?P<close>[)）》])
    | [,;|、。，；｜] | \.(?=\s) | \s[/／]\s | \sand\s | (?=【)
    """,
    re.VERBOSE,
)
_DAIDE = re.compile(r"\s*(?:(?:SUB|ORD)\s*\(|\(\s*\(\s*[A-Z]+\s+(?:AMY|FLT)\b)", re.IGNORECASE)
_LABEL = re.compile(r"[^:：】\]]{1,80}[:：】\]]")
# An order may span this many pieces, as one with "St. Petersburg" in it spans two.
_MOST_PIECES = 5


class Part(NamedTuple):
    """The span `start:end` of a line, and what it is. `None` is unreadable."""

    start: int
    end: int
    content: Heading | Meaning | Doubt | None


class Divider:
    """Divides the lines of one sheet. Text that comes again is not read again."""

    def __init__(self, parser: Parser) -> None:
        self.parser = parser
        self.order = lru_cache(maxsize=256)(parser.attempt)
        self.heading = lru_cache(maxsize=256)(self._heading)

    def _heading(self, text: str) -> Heading | None:
        """Where a power is named like a province, "Build Paris" is an order and no heading."""
        heading = heading_in(text, self.parser)
        return None if heading and heading.powers and self.order(text, None) else heading

    def parts(self, line: str, power: str | None) -> list[Part]:
        """`power` is that of the latest heading."""
        bare = without_comment(line)
        if heading := self.heading(bare):
            return [Part(0, len(bare), heading)]
        parts = list(self._scan(bare, list(_pieces(bare)), power))
        rest = [part for part in parts if not isinstance(part.content, Heading)]
        if rest and all(part.content is None for part in rest) and (title := title_in(bare, self.parser)):
            return [Part(0, len(bare), title)]
        # A table may have the power in its last column. With a colon, it is for the lines below.
        if rest and parts[:-1] == rest and not _LABEL.match(bare, parts[-1].start):
            parts = [parts[-1], *rest]
        kinds = {part: self._kinds(line, part) for part in rest if part.content is None and len(rest) > 1}
        # "A Par - Bur, or Pic": a doubt voiced in one part leaves the whole line unread.
        if rest and (self.parser.is_retracted(line) or any(it.intersection(HEDGES) for it in kinds.values())):
            return [*parts[: parts.index(rest[0])], Part(rest[0].start, len(line), None)]
        # "A Mar S A Par, Bur": what cannot be an order of its own belongs to the one before it.
        joined: list[Part] = []
        for part in parts:
            is_a_tail = part.content is None and part in kinds and not _may_be_an_order(kinds[part])
            if is_a_tail and joined and not isinstance(joined[-1].content, Heading):
                part = Part(joined.pop().start, part.end, None)
            joined.append(part)
        return joined

    def _kinds(self, line: str, part: Part) -> set[str]:
        return {token.kind for token in self.parser.scan(line[part.start : part.end])[1]}

    def _scan(self, line: str, pieces: list[tuple[int, int]], power: str | None) -> Iterator[Part]:
        index = 0
        while index < len(pieces):
            start, end = pieces[index]
            label = _LABEL.match(line, start, end)
            for stop in (end, label.end()) if label else (end,):
                if (heading := self.heading(line[start:stop])) and (heading.powers or stop == end):
                    yield Part(start, stop, heading)
                    power, start = next(iter(heading.powers), power), stop
                    break
            if start < end:
                taken, content = self._longest_order(line, start, pieces[index : index + _MOST_PIECES], power)
                index += taken - 1
                yield Part(start, pieces[index][1], content)
            index += 1

    def _longest_order(
        self, line: str, start: int, pieces: list[tuple[int, int]], power: str | None
    ) -> tuple[int, Meaning | Doubt | None]:
        """How many of these pieces make one order, and what it is."""
        alone = self.order(line[start : pieces[0][1]], power)
        if alone and (len(pieces) == 1 or self.order(line[slice(*pieces[1])], power)):
            return 1, alone
        for count in range(len(pieces), 1, -1):
            # A power's name after a comma starts that power's orders, as in a table.
            last = self.heading(line[slice(*pieces[count - 1])])
            if not (last and last.powers) and (
                found := self.order(line[start : pieces[count - 1][1]], power)
            ):
                return count, found
        return 1, alone


def _may_be_an_order(kinds: set[str]) -> bool:
    return "TYPE" in kinds or ("PLACE" in kinds and not kinds.isdisjoint(ACTIONS))


def _pieces(line: str) -> Iterator[tuple[int, int]]:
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
                yield start, match.end()
                start = match.end()
        elif not depth and match.start() >= start:
            if line[start : match.start()].strip():
                yield start, match.start()
            start = match.end()
    if line[start:].strip():
        yield start, len(line)
