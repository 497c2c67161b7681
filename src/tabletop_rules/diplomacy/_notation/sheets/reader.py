"""Reading a whole turn's orders, as they are pasted or saved."""

import re
from collections.abc import Mapping

import attrs

from tabletop_rules._common.errors import Problem, RulesError, quote
from tabletop_rules._common.frozen import FrozenMap
from tabletop_rules._files.documents import MEGABYTE
from tabletop_rules.diplomacy._model.orders import Order
from tabletop_rules.diplomacy._model.phase import MOVEMENT
from tabletop_rules.diplomacy._model.state import State, check_state
from tabletop_rules.diplomacy._notation.board import owner_of
from tabletop_rules.diplomacy._notation.parser.meaning import Doubt, Meaning
from tabletop_rules.diplomacy._notation.parser.parser import Parser
from tabletop_rules.diplomacy._notation.parser.remarks import (
    ordered_in,
    remark_starts,
    sets_aside,
    without_comment,
)
from tabletop_rules.diplomacy._notation.reading import read_if_canonical, sender_conflict
from tabletop_rules.diplomacy._notation.sheets.encodings import UNDECODED, decode_sheet, detect_encoding
from tabletop_rules.diplomacy._notation.sheets.headings import Heading, mentions_in, title_in
from tabletop_rules.diplomacy._notation.sheets.lines import (
    MAX_UNREAD_CHARACTERS,
    MAX_UNREAD_PHRASES,
    Divider,
    Part,
)
from tabletop_rules.diplomacy._notation.sheets.markup import blank, without_markup

MAX_BYTES = MEGABYTE
MAX_PROBLEMS = 500
_LINE_END = re.compile(r"\r\n|[\n\r\x85\u2028\u2029]")
_FENCE = re.compile(r"(```+|~~~+) ?(text|txt|json|yaml|markdown|md|python|plaintext|csv|diplomacy|orders)?")
# Looking for near words is slow, so only the first problems get suggestions.
_HINTED_PROBLEMS = 50
# "## France: A Par - Bur" and "### 1. A Par - Bur" are Markdown headings with orders, and "#1" a number.
_MARKDOWN = re.compile(r"\A\s*##+")
_WITH_ORDERS = re.compile(r"\s*(?:##+[^:：]{1,40}[:：]\s*[AF] |###+[\s*_`]*(?:A|F|Army|Fleet) |##+\s*\d)")
_COMMENT_LINE = re.compile(r"[\ufeff\s]*#(?!\d)")
_LABEL_LINE = re.compile(r"[:：][\s*_]*\Z|\A\s*\*\*[^*]+\*\*\s*\Z")


@attrs.frozen
class Sheet:
    """The `orders` that could be read, by power, and `problems` with line numbers for all that could not."""

    orders: Mapping[str, tuple[Order, ...]]
    problems: tuple[Problem, ...]


def read_sheet(
    text_or_bytes: str | bytes, state: State, power: str | None = None, *, encoding: str | None = None
) -> Sheet:
    """Read a sheet of orders (docs/notation.md). With `power`, it may hold only that power's orders.

    What cannot be read is a problem. After some hundreds, a last one says that the rest is unread.
    Only a sheet of over 1 MB raises `RulesError`.
    """
    check_state(state)
    if not isinstance(text_or_bytes, str | bytes | bytearray):
        raise RulesError(f"a sheet is text or bytes, not {type(text_or_bytes).__name__}: read the file first")
    data = text_or_bytes[: MAX_BYTES + 1]
    if len(data.encode(errors="replace") if isinstance(data, str) else data) > MAX_BYTES:
        raise RulesError("the sheet is over the limit of 1 MB")
    reader = _SheetReader(state, None if power is None else state.map._power(power))
    if not isinstance(data, str):
        encoding = detect_encoding(bytes(data)) if encoding is None else encoding
        data = decode_sheet(bytes(data), encoding)
    text = without_markup(data)
    for number, line in enumerate(_LINE_END.split(text), 1):
        if not line.strip() or _FENCE.fullmatch(line.strip()):
            continue
        try:
            if encoding and UNDECODED in line:
                message = f"cannot decode this as {encoding}: name the encoding with encoding= or --encoding"
                reader.number = number
                reader.problem("encoding", message, line)
            else:
                reader.read_line(number, line)
        except _PastLimit as limit:
            message = f"reading stopped here, at the limit of {limit}: the rest of the sheet is unread"
            reader.problems.append(Problem("limit", message, line=number))
            break
    problems = sorted([*reader.problems, *reader.orders_left_in_remarks()], key=lambda it: it.line or 0)
    return Sheet(FrozenMap({power: tuple(own) for power, own in reader.orders.items()}), tuple(problems))


class _PastLimit(Exception):
    """Holds the limit in words."""


class _SheetReader:
    def __init__(self, state: State, only: str | None) -> None:
        self.state, self.parser = state, Parser(state)
        self.divider = Divider(self.parser)
        #: The one power whose sheet this is, if any, and the power of the latest heading.
        self.only = self.power = only
        #: The powers that the orders may belong to, after a line that may or may not have been a heading.
        self.perhaps: set[str] | None = None
        self.orders: dict[str, list[Order]] = {}
        self.problems: list[Problem] = []
        self.number = 0
        #: The heading, such as "Rejected alternatives", under which orders are not meant to be played.
        self.aside: str | None = None
        self.aside_is_empty = True
        #: The verb of a heading such as "Builds:".
        self.verb = ""
        #: By province, the problem that there is if a unit has an order only in a remark.
        self.remarked: dict[str, Problem] = {}

    def read_line(self, number: int, line: str) -> None:
        self.number = number
        if order := read_if_canonical(line, self.state, self.power):
            self.take(Meaning(order), line)
        elif not _COMMENT_LINE.match(line):
            self.read_parts(line, self.divide(line))
        elif not _MARKDOWN.match(line):
            self.read_comment(line)
        else:
            self.read_markdown_heading(line)

    def divide(self, line: str) -> list[Part]:
        parts = self.divider.parts(line, self.power, self.verb)
        if self.divider.has_given_up:
            raise _PastLimit(
                f"{MAX_UNREAD_PHRASES:,} phrases or {MAX_UNREAD_CHARACTERS:,} characters that are no order"
            )
        return parts

    def read_parts(self, line: str, parts: list[Part]) -> None:
        is_heading = all(isinstance(part.content, Heading) for part in parts)
        has_orders = any(isinstance(part.content, Meaning) for part in parts)
        # A power's name ends an aside, unless it is the first thing in it.
        names_a_power = any(isinstance(part.content, Heading) and part.content.powers for part in parts)
        aside = self.aside if self.aside_is_empty and names_a_power else None
        if (is_heading and any(map(str.isalpha, line))) or (not has_orders and _LABEL_LINE.search(line)):
            self.begin_section(line, is_heading)
        for start, end, content in parts:
            if isinstance(content, Heading):
                if content.powers or "order" in line[start:end].casefold():
                    self.aside = aside
                self.follow(content, line[start:end])
            elif isinstance(content, Meaning):
                self.take(content, line[start:end])
                self.note_remarks(content.order, line[start:end])
            else:
                self.refuse(content, line[start:end], start)
                self.verb = ""

    def read_markdown_heading(self, line: str) -> None:
        bare = _MARKDOWN.sub(blank, line)
        parts = self.divide(bare) if "PLACE" in self.divider.kinds(bare) else []
        if not any(isinstance(part.content, Meaning) for part in parts):
            self.begin_section(bare, self.divider.heading(bare) is not None)
            self.read_comment(line)
        elif _WITH_ORDERS.match(line):
            self.read_parts(bare, parts)
        else:
            message = f"{quote(line.strip())} may be an order or a comment: write it with no # or with one"
            self.problem("ambiguous", message, line)

    def begin_section(self, line: str, is_understood: bool) -> None:
        self.aside = (
            None if is_understood or not sets_aside(*self.parser.scan(line)) else line.strip(" \t#*:")
        )
        self.aside_is_empty = True
        self.verb = self.divider.verb(line) if is_understood else ""

    def note_remarks(self, order: Order, text: str) -> None:
        if not any(remark_starts(text)):
            return
        power = owner_of(order, self.state)
        for province in ordered_in(self.parser.scan(without_comment(text))[1]):
            unit = self.state._units.get(province)
            if unit and str(unit) not in order._named and self.state._unit_powers[province] == power:
                message = (
                    f"a remark in {quote(text.strip())} seems to order {unit}, which has no order of its own"
                )
                self.remarked.setdefault(
                    province, Problem("remark", message, text=text.strip(), line=self.number)
                )

    def orders_left_in_remarks(self) -> list[Problem]:
        ordered = {order.unit.province for own in self.orders.values() for order in own if order.unit}
        is_movement = self.state.phase.kind is MOVEMENT
        return [
            problem for province, problem in self.remarked.items() if is_movement and province not in ordered
        ]

    def read_comment(self, line: str) -> None:
        """In Markdown it may be a heading. Above the first order, it may be the title."""
        if heading := self.divider.heading(line):
            self.follow(heading, line)
        elif not any(self.orders.values()) and (title := title_in(line, self.parser)):
            self.follow(title, line)
        elif powers := mentions_in(line, self.parser).powers:
            self.doubt_power(powers)

    def follow(self, heading: Heading, text: str) -> None:
        if not heading.fits(self.state.phase):
            title = quote(text.strip(" \t#*:"))
            self.problem(
                "wrong-phase", f"the sheet is titled {title}, but the game is in {self.state.phase}", text
            )
        if heading.is_tentative and heading.powers:
            self.doubt_power(heading.powers)
        elif heading.powers:
            [self.power], self.perhaps = heading.powers, None
            if self.only in (None, self.power):
                self.orders.setdefault(self.power, [])

    def doubt_power(self, powers: set[str]) -> None:
        if self.only is None:
            self.perhaps = {*(self.perhaps or ()), *powers, *filter(None, [self.power])}

    def power_of(self, meaning: Meaning) -> str | None:
        """The latest heading's, unless that is in doubt, or both the text and the board say another."""
        owner = (
            owner_of(meaning.order, self.state) if meaning.sender or self.perhaps or not self.power else None
        )
        if meaning.sender and (self.power is None or owner == meaning.sender or meaning.order.unit is None):
            return meaning.sender
        if self.power is None:
            return owner
        return self.power if self.perhaps is None else owner if owner in self.perhaps else None

    def take(self, meaning: Meaning, text: str) -> None:
        text, power = text.strip(), self.power_of(meaning)
        if self.aside is not None:
            self.aside_is_empty = False
            self.problem("set-aside", f"{quote(text)} is not taken, as it is under {quote(self.aside)}", text)
        elif power is None:
            message = f"it is not clear whose order {quote(text)} is: name the power on or above this line"
            self.problem("no-power", message, text)
        elif conflict := sender_conflict(meaning, self.state, power, text):
            self.problem(conflict.kind, str(conflict), text)
        elif self.only not in (None, power):
            self.problem(
                "wrong-power", f"{quote(text)} is an order of {power}, in a sheet of {self.only}", text
            )
        else:
            self.orders.setdefault(power, []).append(meaning.order)

    def refuse(self, doubt: Doubt | None, text: str, start: int) -> None:
        if self.divider.kinds(text).isdisjoint(("PLACE", "TYPE")):  # It may be a misspelt heading.
            self.doubt_power(set(self.state.map.powers) if self.power else set())
        error = self.parser.refusal(text, doubt, hints=len(self.problems) < _HINTED_PROBLEMS)
        column = start + (error.position or 0) + 1
        self.problem(error.kind, str(error), text, column)

    def problem(self, kind: str, message: str, text: str, column: int | None = None) -> None:
        if len(self.problems) == MAX_PROBLEMS:
            raise _PastLimit(f"{MAX_PROBLEMS} problems")
        self.problems.append(Problem(kind, message, text=text.strip(), line=self.number, column=column))
