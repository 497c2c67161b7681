"""Reading a whole turn's orders, as they are pasted or saved."""

import re
from collections.abc import Mapping

import attrs

from tabletop_rules._documents import MEGABYTE
from tabletop_rules._errors import Problem, RulesError, quote
from tabletop_rules._frozen import FrozenMap
from tabletop_rules.diplomacy._orders import Order
from tabletop_rules.diplomacy._state import State
from tabletop_rules.diplomacy.notation.board import owner_of
from tabletop_rules.diplomacy.notation.encodings import decode_sheet
from tabletop_rules.diplomacy.notation.headings import Heading, mentions_in, title_in
from tabletop_rules.diplomacy.notation.meaning import Doubt, Meaning
from tabletop_rules.diplomacy.notation.parser import Parser
from tabletop_rules.diplomacy.notation.pieces import MAX_UNREAD_CHARACTERS, MAX_UNREAD_PIECES, Divider
from tabletop_rules.diplomacy.notation.reading import read_if_canonical, sender_conflict

MAX_BYTES = MEGABYTE
MAX_PROBLEMS = 500
_LINE_END = re.compile(r"\r\n|[\n\r\x85\u2028\u2029]")
_FENCE = re.compile(r"(```+|~~~+) ?(text|txt|json|yaml|markdown|md|python|plaintext|csv|diplomacy|orders)?")
# Looking for near words is slow, so only the first problems get suggestions.
_HINTED_PROBLEMS = 50
# "## France: A Par - Bur" is a Markdown heading with orders in it, and "#1" a number.
_MARKDOWN = re.compile(r"\A\s*##+(?=[^:：]{1,40}[:：]\s*[AF] )")
_COMMENT_LINE = re.compile(rf"(?!{_MARKDOWN.pattern})[\ufeff\s]*#(?!\d)")
_HTML_COMMENT = re.compile(r"<!--(?:(?!<!--|-->).)*+-->", re.DOTALL)


@attrs.frozen
class Sheet:
    """The `orders` that could be read, by power, and `problems` with line numbers for all that could not."""

    orders: Mapping[str, tuple[Order, ...]]
    problems: tuple[Problem, ...]


def read_sheet(text_or_bytes: str | bytes, state: State, power: str | None = None) -> Sheet:
    """Read a sheet of orders (docs/notation.md). With `power`, it may hold only that power's orders.

    What cannot be read is a problem. After some hundreds, a last one says that the rest is unread.
    Only a sheet of over 1 MB raises `RulesError`.
    """
    if not isinstance(text_or_bytes, str | bytes | bytearray):
        raise RulesError(f"a sheet is text or bytes, not {type(text_or_bytes).__name__}: read the file first")
    data = text_or_bytes[: MAX_BYTES + 1]
    if len(data.encode(errors="replace") if isinstance(data, str) else data) > MAX_BYTES:
        raise RulesError("the sheet is over the limit of 1 MB")
    reader = _SheetReader(state, None if power is None else state.map._power(power))
    text = _HTML_COMMENT.sub(_blank, data if isinstance(data, str) else decode_sheet(bytes(data)))
    for number, line in enumerate(_LINE_END.split(text), 1):
        if not line.strip() or _FENCE.fullmatch(line.strip()):
            continue
        try:
            reader.read_line(number, line)
        except _PastLimit as limit:
            message = f"reading stopped here, at the limit of {limit}: the rest of the sheet is unread"
            reader.problems.append(Problem("limit", message, line=number))
            break
    return Sheet(
        FrozenMap({power: tuple(own) for power, own in reader.orders.items()}), tuple(reader.problems)
    )


def _blank(match: re.Match[str]) -> str:
    """Spaces in place of text, so that lines and columns stay as they are."""
    return re.sub(r"[^\r\n\x85\u2028\u2029]", " ", match[0])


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

    def read_line(self, number: int, line: str) -> None:
        self.number = number
        if order := read_if_canonical(line, self.state, self.power):
            self.take(Meaning(order), line)
        elif _COMMENT_LINE.match(line):
            self.read_comment(line)
        else:
            for start, end, content in self.divider.parts(_MARKDOWN.sub(_blank, line), self.power):
                if isinstance(content, Heading):
                    self.follow(content, line[start:end])
                elif isinstance(content, Meaning):
                    self.take(content, line[start:end])
                else:
                    self.refuse(content, line[start:end], start)
            if self.divider.has_given_up:
                raise _PastLimit(
                    f"{MAX_UNREAD_PIECES:,} phrases or {MAX_UNREAD_CHARACTERS:,} characters that are no order"
                )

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
        if power is None:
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
