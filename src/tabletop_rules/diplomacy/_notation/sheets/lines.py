"""Dividing one line of a sheet into orders, labels such as "France:", and what is neither."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tabletop_rules.diplomacy._model.orders import Build
from tabletop_rules.diplomacy._notation.parser.cues import Cues
from tabletop_rules.diplomacy._notation.parser.parser import Attempt, Parsed
from tabletop_rules.diplomacy._notation.parser.remarks import Objection
from tabletop_rules.diplomacy._notation.sheets.headings import Heading, read_heading, sets_aside
from tabletop_rules.diplomacy._notation.sheets.lists import orders_in_list, starts_with_a_unit
from tabletop_rules.diplomacy._notation.sheets.scanner import Scanner
from tabletop_rules.diplomacy._notation.sheets.shorthand import Shorthand, shorthand_in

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
_BULLET = re.compile(r"\A\s*(?:[-+*•・]|\d+[.)])?")
_LABEL = re.compile(r"[^:：】\]]{1,80}[:：】\]]")
# One order in a table without a header may take this many cells, and a list this many units.
_MOST_PIECES = 9


class Label(NamedTuple):
    """A heading within a line. A tentative one names a power without clearly heading its orders."""

    heading: Heading
    is_tentative: bool = False


class Part(NamedTuple):
    """The span `start:end` of a line, and what it is. `None` is unreadable."""

    start: int
    end: int
    content: Label | Shorthand | Attempt


class _Piece(NamedTuple):
    """The text between two commas, or the like."""

    start: int
    end: int
    ends_a_sentence: bool


def divide(line: str, power: str | None, verb: str, scanner: Scanner) -> list[Part]:
    """The parts of a line. `power` and `verb` are those of the headings above it."""
    text, tails = scanner.split_tails(line)
    parts = list(_Divider(text, power, verb, scanner).parts())
    orders = [part for part in parts if not isinstance(part.content, Label)]
    if not orders:
        return [*parts, Part(len(text), len(line), None)] if tails else parts
    labels = parts[: parts.index(orders[0])]
    # "A Par - Bur, or Pic": a doubt in one part, or in the comment, leaves the whole line unread.
    if any(part.content is None and _has_a_doubt(line[part.start : part.end]) for part in orders):
        return [*labels, Part(orders[0].start, len(line), None)]
    for tail, kind in tails:
        checked = [
            part._replace(content=scanner.add_remark(part.content, tail, kind))
            if isinstance(part.content, Parsed)
            else part
            for part in parts
        ]
        objections = [part.content for part in checked if isinstance(part.content, Objection)]
        if objections or (sets_aside(tail, is_comment=True) and isinstance(orders[-1].content, Shorthand)):
            return [*labels, Part(orders[0].start, len(line), next(iter(objections), None))]
        parts = checked
    # A table may have the power in its last column.
    if isinstance(last := parts[-1].content, Label) and last.is_tentative and len(parts) == len(orders) + 1:
        parts = [parts[-1], *parts[:-1]]
    return _with_tails_joined(parts, line, scanner)


def _has_a_doubt(text: str) -> bool:
    cues = Cues(text[:200])
    return bool(
        cues.anywhere("retraction", "correction", "condition", "weak_condition", "negation", "other_turn")
        or cues.prominent("opening")
    )


def _with_tails_joined(parts: list[Part], line: str, scanner: Scanner) -> list[Part]:
    """ "A Mar S A Par, Bur": what cannot be an order of its own belongs to the order before it."""
    joined: list[Part] = []
    for part in parts:
        text = line[part.start : part.end]
        follows_an_order = part.content is None and joined and not isinstance(joined[-1].content, Label)
        if follows_an_order and (scanner.is_only("PLACE", text) or not scanner.tries_an_order(text)):
            start = joined[-1].start
            joined = [earlier for earlier in joined if earlier.start != start]
            part = Part(start, part.end, None)
        joined.append(part)
    return joined


class _Divider:
    """Goes through the pieces of a line, taking as many at a time as make one order or one list."""

    def __init__(self, line: str, power: str | None, verb: str, scanner: Scanner) -> None:
        self.line, self.power, self.verb, self.scanner = line, power, verb, scanner
        pieces = _pieces(line)
        self.pieces = list(pieces if _DAIDE.match(line) else _with_names_whole(pieces, line, scanner))

    def parts(self) -> Iterator[Part]:
        index, is_first, follows_a_verb = 0, True, False
        while index < len(self.pieces):
            start, end, _ = self.pieces[index]
            if label := self._label_at(self.pieces[index], is_first):
                assert isinstance(label.content, Label)
                yield label
                heading, start = label.content.heading, label.end
                self.power, self.verb = next(iter(heading.powers), self.power), heading.verb or self.verb
                is_first = is_first and not heading.powers
            if self.line[start:end].strip():
                sentence = self._rest_of_sentence(index, start)
                count, contents = self._read(sentence, follows_a_verb)
                index += count - 1
                yield from (Part(start, self.pieces[index].end, content) for content in contents)
                is_first, follows_a_verb = False, not starts_with_a_unit(self.line[start:end], self.scanner)
            follows_a_verb = follows_a_verb and not self.pieces[index].ends_a_sentence
            index += 1

    def _rest_of_sentence(self, index: int, start: int) -> list[_Piece]:
        pieces = [self.pieces[index]._replace(start=start)]
        for piece in self.pieces[index + 1 : index + _MOST_PIECES]:
            if pieces[-1].ends_a_sentence:
                break
            pieces.append(piece)
        return pieces

    def _text(self, pieces: Sequence[_Piece]) -> str:
        return self.line[pieces[0].start : pieces[-1].end]

    def _attempt(self, pieces: Sequence[_Piece]) -> Attempt:
        return self.scanner.attempt(self._text(pieces), self.power)

    def _read(self, pieces: list[_Piece], follows_a_verb: bool) -> tuple[int, Sequence[Shorthand | Attempt]]:
        """How many of these pieces belong together, and what they say."""
        text = self._text(pieces[:1])
        if self.verb and starts_with_a_unit(text, self.scanner):
            with_verb = self.scanner.attempt(_BULLET.sub(f"{self.verb} ", text), self.power)
            if (isinstance(with_verb, Parsed) and not with_verb.remarks) or isinstance(with_verb, Objection):
                return 1, [with_verb]
        alone = self._attempt(pieces[:1])
        if alone is not None and (len(pieces) == 1 or self._stands_alone(pieces[1])):
            return 1, [alone]
        for count in range(min(len(pieces), 2), 0, -1):
            if shorthand := shorthand_in(self._text(pieces[:count]), self.scanner.state.phase):
                return count, [shorthand]
        return self._one_order(pieces, alone) or self._list(pieces, follows_a_verb) or (1, [alone])

    def _stands_alone(self, piece: _Piece) -> bool:
        text = self._text([piece])
        return bool(self._attempt([piece]) or shorthand_in(text, self.scanner.state.phase))

    def _one_order(self, pieces: list[_Piece], alone: Attempt) -> tuple[int, list[Attempt]] | None:
        """The longest order that goes on over several pieces, as in a row "A Par | Move | Bur"."""
        # A piece with an unknown word can only be the last of an order, as its remark.
        unknown = (
            count for count, piece in enumerate(pieces, 1) if not self.scanner.knows(self._text([piece]))
        )
        for count in range(next(unknown, len(pieces)), 1, -1):
            last = self._text([pieces[count - 1]])
            if self.scanner.is_only("POWER", last) and not self.scanner.places(last):
                continue
            found = self._attempt(pieces[:count])
            # A whole order may be added to, but not swallowed by another unit's.
            is_swallowed = (
                isinstance(alone, Parsed)
                and isinstance(found, Parsed)
                and alone.order.unit != found.order.unit
            )
            if found is not None and not is_swallowed and not self._is_for_no_unit(found):
                return count, [found]
        return None

    def _is_for_no_unit(self, found: Attempt) -> bool:
        """In "A Bur R Gas, Pic, OTB" the last two are further choices, and no order for Picardy."""
        unit = found.order.unit if isinstance(found, Parsed) and not isinstance(found.order, Build) else None
        state = self.scanner.state
        return (
            unit is not None and unit.province not in state._units and unit.province not in state._dislodged
        )

    def _list(self, pieces: list[_Piece], follows_a_verb: bool) -> tuple[int, list[Parsed]] | None:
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

    def _label_at(self, piece: _Piece, is_first: bool) -> Part | None:
        """A label at the start of a piece, or a piece that is a heading as a whole."""
        start, end, _ = piece
        scanner, text = self.scanner, self.line[start:end]
        if self._attempt([piece]) is not None and not re.search("[:：】]", text):
            return None
        label = _LABEL.match(self.line, start, end)
        if label and (heading := self._heading(label[0])):
            is_the_unit = scanner.places(label[0]) and not scanner.places(self.line[label.end() : end])
            if (heading.powers or heading.verb or heading.is_dated or "ORDERS" in heading.classes) and not (
                is_the_unit and self._attempt([piece])  # "Eng: holds"
            ):
                return Part(start, label.end(), Label(heading))
        if (heading := self._heading(text)) and not heading.verb:
            if is_first or not heading.powers:
                return Part(start, end, Label(heading))
            # Further on in a line, a bare name need not head anything, and ENG is the Channel.
            return None if scanner.places(text) else Part(start, end, Label(heading, is_tentative=True))
        is_row_number = is_first and end < len(self.line) and re.fullmatch(r"\s*\d\d?\s*", text)
        return Part(start, end, Label(Heading())) if is_row_number else None

    def _heading(self, text: str) -> Heading | None:
        heading = read_heading(text, self.scanner)
        return heading if heading.is_understood and not sets_aside(heading.remark) else None


def _with_names_whole(pieces: Iterator[_Piece], line: str, scanner: Scanner) -> Iterator[_Piece]:
    """A place's name may have a full stop, a comma or "and" in it: "Eng. Chan.", "Bosnia and Herzegovina"."""
    current = next(pieces, None)
    for piece in pieces:
        assert current is not None
        scanner.spend(5)
        before, after = (
            line[current.start : current.end].split()[-3:],
            line[piece.start : piece.end].split()[:3],
        )
        left = " ".join(before)
        joint = f"{left}{line[current.end : piece.start]} {' '.join(after)}"
        atoms = scanner.scan(joint)[0]
        if any(
            atoms[place.start].start < len(left) < atoms[place.end - 1].start
            for place in scanner.places(joint)
        ):
            current = piece._replace(start=current.start)
        else:
            yield current
            current = piece
    yield from [current] if current else []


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
