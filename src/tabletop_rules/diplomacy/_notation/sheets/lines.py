"""Dividing one line of a sheet into orders, titles such as "France:", courtesies and free text."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import groupby
from typing import NamedTuple

from tabletop_rules.diplomacy._model.orders import Build
from tabletop_rules.diplomacy._notation.board import owner_of
from tabletop_rules.diplomacy._notation.parser.meaning import Doubt, Meaning
from tabletop_rules.diplomacy._notation.sheets.courtesy import Courtesy, courtesy_in
from tabletop_rules.diplomacy._notation.sheets.layout import is_layout
from tabletop_rules.diplomacy._notation.sheets.lists import orders_in_list, starts_with_a_unit
from tabletop_rules.diplomacy._notation.sheets.pieces import Piece, pieces_of
from tabletop_rules.diplomacy._notation.sheets.scanner import Scanner
from tabletop_rules.diplomacy._notation.sheets.shorthand import Shorthand, shorthand_in
from tabletop_rules.diplomacy._notation.sheets.titles import Title, read_title

_BULLET = re.compile(r"""\A[\s\["']*(?:[-+*•・]|\d+[.)]|[a-z]\))?""")
_LABEL = re.compile(
    r"""  [\w ]{0,30}\b(?i:orders\ are)\b(?!\ ?:)
        | \s*<[@+]?\w+>  # A sender on IRC.
        | (?: [^:：】\]=(（] | [(（][^()（）]*[)）] ){1,80} (?: [:：】\]] | =(?=\s*\[) )""",
    re.VERBOSE,
)
IN_BRACKETS = re.compile(r"\s*[(（][^()（）]*[)）]\s*")
# One order in a table without a header may take this many cells, and a list this many units.
_MOST_PIECES = 9


class Unread(Enum):
    FREE_TEXT = auto()
    #: It tries to be an order.
    FAULTY = auto()


Content = Meaning | Shorthand | Title | Courtesy | Unread


class Part(NamedTuple):
    """The span `start:end` of a line, and what it is."""

    start: int
    end: int
    content: Content
    #: Whether it is an order within talk, as in "Maybe later, A Par - Bur" or "A Par - Pic would be slow".
    is_in_talk: bool = False

    @property
    def is_an_order(self) -> bool:
        return isinstance(self.content, Meaning | Shorthand)


def divide(line: str, power: str | None, verb: str, scanner: Scanner) -> list[Part]:
    """The parts of a line. `power` and `verb` are those of the titles above it."""
    if scanner.read(line, power) is None:
        title = _title(line, scanner)
        courtesy = (
            courtesy_in(line, scanner, stands_alone=True) if "POWER" not in scanner.kinds(line) else None
        )
        if whole := courtesy or title:
            return [Part(0, len(line), whole)]
    parts = _with_free_text_joined(list(_Divider(line, power, verb, scanner).parts()), line, scanner)
    if not any(part.is_an_order for part in parts):
        return _as_talk(parts, line, scanner) if _has_free_text(parts) else parts
    first_talk = next((part.start for part in parts if _is_talk(part, line, scanner)), len(line))
    parts = [part._replace(is_in_talk=part.is_in_talk or part.start > first_talk) for part in parts]
    return _with_last_title_placed(parts, scanner)


def _title(text: str, scanner: Scanner) -> Title | None:
    """After a dash, "Eng" may be the end of the order on the line above."""
    title = read_title(text, scanner)
    may_be_a_place = text.lstrip().startswith(("-", "–", "→")) and scanner.is_only("PLACE", text.strip()[1:])
    return title if title.is_understood and not may_be_a_place else None


def _has_free_text(parts: list[Part]) -> bool:
    return any(part.content is Unread.FREE_TEXT for part in parts)


def _is_talk(part: Part, line: str, scanner: Scanner) -> bool:
    """Whether a part is free text with words in it, outside brackets."""
    text = line[part.start : part.end]
    return (
        part.content is Unread.FREE_TEXT and not IN_BRACKETS.fullmatch(text) and any(map(str.isalpha, text))
    )


def _with_free_text_joined(parts: list[Part], line: str, scanner: Scanner) -> list[Part]:
    """Free text runs on until something is read. It is a courtesy only if all of it is."""
    joined = []
    for is_free, group in groupby(parts, lambda part: part.content is Unread.FREE_TEXT):
        run = list(group)
        start, end = run[0].start, run[-1].end
        joined += (
            [Part(start, end, courtesy_in(line[start:end], scanner) or Unread.FREE_TEXT)] if is_free else run
        )
    return joined


def _as_talk(parts: list[Part], line: str, scanner: Scanner) -> list[Part]:
    """A line with free text and no order is talk, whatever it names. It may end in a title: "My orders:"."""
    if isinstance(parts[-1].content, Title) and line.rstrip(" *_").endswith((":", "：")):
        return [Part(0, parts[-1].start, Unread.FREE_TEXT), parts[-1]]
    return [Part(0, len(line), Unread.FREE_TEXT)]


def _with_last_title_placed(parts: list[Part], scanner: Scanner) -> list[Part]:
    """A table may have the power in its last column. Any other power's name after the orders is free text."""
    *others, last = parts
    if not isinstance(last.content, Title) or not last.content.powers:
        return parts
    owners = {
        owner_of(part.content.order, scanner.state) for part in others if isinstance(part.content, Meaning)
    }
    if owners <= {None, *last.content.powers} and not any(isinstance(part.content, Title) for part in others):
        return [last, *others]
    return [*others, last._replace(content=Unread.FREE_TEXT)]


class _Divider:
    """Goes through the pieces of a line, taking as many at a time as make one order or one list."""

    def __init__(self, line: str, power: str | None, verb: str, scanner: Scanner) -> None:
        self.line, self.power, self.verb, self.scanner = line, power, verb, scanner
        self.pieces = pieces_of(line, scanner)

    def parts(self) -> Iterator[Part]:
        index, follows_a_verb = 0, False
        while index < len(self.pieces):
            start, end, _ = self.pieces[index]
            while label := self._label(start, end, is_first=index == 0):
                yield label
                start = label.end
                if isinstance(title := label.content, Title):
                    self.power, self.verb = next(iter(title.powers), self.power), title.verb or self.verb
            text = self.line[start:end]
            is_a_row_number = index == 0 and len(self.pieces) > 1 and text.strip().isdecimal()
            if not is_layout(text) and not is_a_row_number:
                count, contents = self._read(self._rest_of_sentence(index, start), follows_a_verb)
                index += count - 1
                yield from self._parts_of(start, self.pieces[index].end, contents)
                follows_a_verb = bool(contents) and not starts_with_a_unit(text, self.scanner)
            follows_a_verb = follows_a_verb and not self.pieces[index].ends_a_sentence
            index += 1

    def _parts_of(
        self, start: int, end: int, contents: Sequence[Meaning | Doubt | Shorthand]
    ) -> Iterator[Part]:
        text, runs_on, verb = self.line[start:end], False, ""
        first, last = start, end
        if not contents:
            verb = f"{self.verb} " if self.verb and not self.scanner.find(text, self.power) else ""
            if found := self.scanner.find(verb + text, self.power):
                contents, runs_on = [found.meaning], found.runs_on
                first, last = start + found.start, start + found.end - len(verb)
        if not contents:
            yield Part(start, end, Unread.FAULTY if self.scanner.tries_an_order(text) else Unread.FREE_TEXT)
            return
        yield from [Part(start, first, Unread.FREE_TEXT)] * (first > start)
        for content in contents:
            yield Part(first, last, Unread.FAULTY if isinstance(content, Doubt) else content, runs_on)
        yield from [Part(last, end, Unread.FREE_TEXT)] * (last < end)

    def _label(self, start: int, end: int, is_first: bool) -> Part | None:
        """A title that opens a piece or is all of it, or else free text that ends in a colon."""
        scanner, text = self.scanner, self.line[start:end]
        is_an_order = scanner.read(text, self.power) is not None
        label = _LABEL.match(self.line, start, end)
        if label and (title := _title(label[0], scanner)):
            is_a_place = scanner.places(label[0]) and not scanner.places(self.line[label.end() : end])
            is_the_unit = is_a_place or "GROUP" in title.classes  # "Eng: holds", "Fleet: Brest"
            return None if is_the_unit and is_an_order else Part(start, label.end(), title)
        if is_an_order or not text.strip():
            return None
        if (title := _title(text, scanner)) and not title.verb and (is_first or not scanner.places(text)):
            return Part(start, end, title)
        if label and not scanner.find(text, self.power) and not self._may_begin_an_order(label[0]):
            return Part(start, label.end(), Unread.FREE_TEXT)
        return None

    def _may_begin_an_order(self, text: str) -> bool:
        return self.scanner.tries_an_order(text) or starts_with_a_unit(text, self.scanner)

    def _rest_of_sentence(self, index: int, start: int) -> list[Piece]:
        pieces = [self.pieces[index]._replace(start=start)]
        for piece in self.pieces[index + 1 : index + _MOST_PIECES]:
            if pieces[-1].ends_a_sentence:
                break
            pieces.append(piece)
        return pieces

    def _text(self, pieces: Sequence[Piece]) -> str:
        return self.line[pieces[0].start : pieces[-1].end]

    def _meaning(self, pieces: Sequence[Piece]) -> Meaning | Doubt | None:
        return self.scanner.read(self._text(pieces), self.power)

    def _read(
        self, pieces: list[Piece], follows_a_verb: bool
    ) -> tuple[int, Sequence[Meaning | Doubt | Shorthand]]:
        """How many of these pieces belong together, and the orders that they make."""
        text = self._text(pieces[:1])
        if self.verb and starts_with_a_unit(text, self.scanner):
            with_verb = self.scanner.read(_BULLET.sub(f"{self.verb} ", text), self.power)
            if isinstance(with_verb, Meaning):
                return 1, [with_verb]
        alone = self._meaning(pieces[:1])
        if alone is not None and (len(pieces) == 1 or self._stands_alone(pieces[1])):
            return 1, [alone]
        for count in range(min(len(pieces), 2), 0, -1):
            if shorthand := shorthand_in(self._text(pieces[:count]), self.scanner.state.phase):
                return count, [shorthand]
        return (
            self._one_order(pieces, alone)
            or self._list(pieces, follows_a_verb)
            or (1, [alone] if alone else [])
        )

    def _stands_alone(self, piece: Piece) -> bool:
        text = self._text([piece])
        return bool(self._meaning([piece]) or shorthand_in(text, self.scanner.state.phase))

    def _one_order(
        self, pieces: list[Piece], alone: Meaning | Doubt | None
    ) -> tuple[int, list[Meaning | Doubt]] | None:
        """The longest order that goes on over several pieces, as in a row "A Par | Move | Bur"."""
        unknown = (count for count, piece in enumerate(pieces) if not self.scanner.knows(self._text([piece])))
        for count in range(next(unknown, len(pieces)), 1, -1):
            last = self._text([pieces[count - 1]])
            if self.scanner.is_only("POWER", last) and not self.scanner.places(last):
                continue
            found = self._meaning(pieces[:count])
            # A whole order may be added to, but not swallowed by another unit's.
            is_swallowed = (
                isinstance(alone, Meaning)
                and isinstance(found, Meaning)
                and alone.order.unit != found.order.unit
            )
            if found is not None and not is_swallowed and not self._is_for_no_unit(found):
                return count, [found]
        return None

    def _is_for_no_unit(self, found: Meaning | Doubt | None) -> bool:
        """In "A Bur R Gas, Pic, OTB" the last two are further choices, and no order for Picardy."""
        unit = found.order.unit if isinstance(found, Meaning) and not isinstance(found.order, Build) else None
        state = self.scanner.state
        return (
            unit is not None and unit.province not in state._units and unit.province not in state._dislodged
        )

    def _list(self, pieces: list[Piece], follows_a_verb: bool) -> tuple[int, list[Meaning]] | None:
        """In "Disband A Ruh, A Mun and F Den stay", Munich could go with either verb, so it gets none."""
        verb_is_last = starts_with_a_unit(self._text(pieces[:1]), self.scanner)
        if verb_is_last and follows_a_verb:
            return None
        for count in range(len(pieces), 0, -1):
            if orders := orders_in_list(self._text(pieces[:count]), self.power, self.scanner):
                is_open_ended = count < len(pieces) and starts_with_a_unit(
                    self._text([pieces[count]]), self.scanner
                )
                return None if is_open_ended and not verb_is_last else (count, orders)
        return None
