"""Following a sheet's titles, to tell whose each order is and what it stands under."""

from collections.abc import Iterator
from contextlib import contextmanager

import attrs

from tabletop_rules._common.errors import Problem
from tabletop_rules.diplomacy._model.orders import Build, Disband, Hold, Order, Retreat, Waive
from tabletop_rules.diplomacy._notation.board import owner_of
from tabletop_rules.diplomacy._notation.parser.meaning import Completed, Meaning
from tabletop_rules.diplomacy._notation.parser.phrases import power_name
from tabletop_rules.diplomacy._notation.reading import read_if_canonical, sender_conflict
from tabletop_rules.diplomacy._notation.sheets.choice import Entry
from tabletop_rules.diplomacy._notation.sheets.courtesy import Courtesy
from tabletop_rules.diplomacy._notation.sheets.fields import Row, agrees
from tabletop_rules.diplomacy._notation.sheets.findings import MAX_PROBLEMS, Findings, LimitReached, Line
from tabletop_rules.diplomacy._notation.sheets.lines import IN_BRACKETS, Part, Unread, divide
from tabletop_rules.diplomacy._notation.sheets.scanner import Scanner
from tabletop_rules.diplomacy._notation.sheets.shorthand import Shorthand
from tabletop_rules.diplomacy._notation.sheets.titles import Title, read_title

# Looking for similar words is slow, so only the first problems get suggestions.
_HINTED_PROBLEMS = 50
_ORDERS_OF_A_VERB = {"BUILD": (Build, Waive), "DISBAND": (Disband, Retreat), "HOLD": (Hold,)}


@attrs.frozen
class _Scope:
    """What the titles above a line say."""

    power: str | None
    #: Free text may have been another power's name, misspelt. After it, the board says whose each order is.
    is_sure: bool = True
    verb: str = ""
    is_under_orders: bool = False
    #: An unknown heading, and the power in whose part of the sheet it stands.
    heading: Line | None = None
    outer_power: str | None = None

    def under(self, title: Title, only: str | None) -> "_Scope":
        """A name for "orders" or a verb ends an unknown heading, and so does the next power's part."""
        names_orders = "ORDERS" in title.classes
        power = self.outer_power if self.heading and names_orders else self.power
        power = title.powers[0] if title.powers else power
        is_the_next_part = bool(title.powers) and not only and self.outer_power not in (None, power)
        return _Scope(
            power,
            is_sure=self.is_sure or bool(title.powers),
            # A verb such as that of "Builds:" goes on over the names of powers only.
            verb=title.verb or (self.verb if title.powers and not names_orders else ""),
            is_under_orders=self.is_under_orders or names_orders,
            heading=None if names_orders or title.verb or is_the_next_part else self.heading,
            outer_power=self.outer_power,
        )


class Sections:
    """Takes the lines, rows and headings of a sheet in turn, and gathers its `entries`."""

    def __init__(self, only: str | None, strict: bool, scanner: Scanner, findings: Findings) -> None:
        self.only, self.strict, self.scanner, self.findings = only, strict, scanner, findings
        self.state = scanner.state
        self.entries: list[Entry] = []
        #: The powers that a title names, in the sequence of the sheet.
        self.named: dict[str, None] = dict.fromkeys([only] if only else [])
        #: After an explicit block no heading sets an order aside, so one that differs is a conflict.
        self.follows_a_block = False
        self._scope = _Scope(only)
        self._faults = 0
        #: A title that promises orders, until one comes.
        self._awaited: Line | None = None
        self._divided: dict[tuple[str, str | None, str], list[Part]] = {}

    def divide(self, text: str) -> list[Part]:
        key = text, self._scope.power, self._scope.verb
        if key not in self._divided:
            self._divided[key] = divide(*key, self.scanner)
        return self._divided[key]

    def add_line(self, line: Line) -> None:
        for start, end, content, is_in_talk in self.divide(line.text):
            self.scanner.spend(1)
            at = line.part(start, end)
            if isinstance(content, Title):
                self._follow(at, content)
            elif isinstance(content, Courtesy):
                self.add_courtesy(at)
            elif content is Unread.FREE_TEXT:
                self.add_free_text(at)
            elif isinstance(content, Unread):
                self._refuse(at, is_in_talk)
            else:
                self._take(at, content, is_in_talk)

    def add_if_canonical(self, line: Line) -> bool:
        """A short cut for a line that is one order in canonical notation, as programs write them."""
        order = read_if_canonical(line.text, self.state, self._scope.power)
        if order:
            self._take(line, Meaning(order))
        return bool(order)

    def add_row(self, row: Row) -> None:
        scanner, label = self.scanner, read_title(row.label, self.scanner)
        scanner.spend(15)
        if row.label and not label.is_understood:
            self._fault(row, "syntax", "unknown label", label=self.findings.quoted(row.label))
            return
        if row.label:
            self._follow(Line(row.line, row.label), label)
        meaning = scanner.read(row.order, self._scope.power)
        if row.strays:
            self._fault(row, "syntax", "unknown field", field=self.findings.quoted(row.strays[0]))
        elif not row.order or not label.fits(self.state):
            pass
        elif row.veto:
            self.findings.leave_out("set-aside", "vetoed", row, veto=self.findings.quoted(row.veto))
        elif isinstance(meaning, Meaning):
            self._take_row(row, meaning)
        elif len(row.parts) <= 1 and any(part.is_an_order for part in self.divide(row.order)):
            self.add_line(Line(row.line, row.order))  # The field may hold a remark, or several orders.
        else:
            self._refuse(Line(row.line, row.order))
        for remark in row.remarks:
            self.findings.free_text(Line(row.line, remark))

    def add_courtesy(self, at: Line) -> None:
        """One that names another power may be that power's introduction, so it is free text."""
        powers = read_title(at.text, self.scanner).powers
        if self.strict or (self._scope.power and set(powers) - {self._scope.power}):
            self.add_free_text(at)
        else:
            self.findings.skip(at)

    def add_comment(self, at: Line) -> None:
        """Whatever a comment says, it is no title."""
        self.findings.free_text(at)
        self._scope = attrs.evolve(self._scope, is_sure=False)

    def add_free_text(self, at: Line, *, is_a_heading: bool = False) -> None:
        """Text that opens with a power's name, as "France (Alice):" does, also heads that power's orders."""
        title, scope = read_title(at.text, self.scanner), attrs.evolve(self._scope, is_sure=False)
        is_like_a_title = is_a_heading or not self.entries or at.text.endswith((":", "："))
        if is_like_a_title and self._is_for_another_phase(at, title):
            self.findings.problem("wrong-phase", "wrong phase", at, phase=self.state.phase)
        self.findings.free_text(at)
        if is_like_a_title and title.opens_with_a_power and title.powers[0] != scope.power and not self.only:
            scope = attrs.evolve(scope, power=title.powers[0], heading=None)
        elif is_a_heading:
            outer = scope.outer_power if scope.heading else scope.power
            scope = _Scope(outer, is_sure=False, heading=at, outer_power=outer)
        self._scope = scope

    @contextmanager
    def under(self, key: Line) -> Iterator[None]:
        """A key in JSON is a title for its own value only."""
        outer, title = self._scope, read_title(key.text, self.scanner)
        if title.is_understood:
            self._follow(key, title)
            self._awaited = None
        else:
            self.add_free_text(key, is_a_heading=True)
        yield
        self._scope = outer

    def finish(self) -> None:
        """A title such as "Remove" that no order follows may be about the orders above it."""
        if self._awaited and self.entries:
            self.findings.free_text(self._awaited)
        self._awaited = None

    def _is_for_another_phase(self, at: Line, title: Title) -> bool:
        """Whether free text starts or ends with another phase, as "Our long game, Fall 1903" does."""
        words = at.text.split()
        is_at_an_end = any(year in word for year in title.years for word in (*words[:2], *words[-1:]))
        is_a_title = title.seasons and is_at_an_end and len(words) <= 8 and not self.scanner.places(at.text)
        return bool(is_a_title) and not title.fits(self.state)

    def _follow(self, at: Line, title: Title) -> None:
        self.scanner.spend(10)
        if not title.fits(self.state):
            self.findings.problem("wrong-phase", "wrong phase", at, phase=self.state.phase)
        names_orders = "ORDERS" in title.classes
        if self._scope.verb and (title.verb or names_orders):
            self.finish()
        if title.verb or title.classes & {"ORDERS", "GROUP"}:
            self._awaited = at
        self._scope = self._scope.under(title, self.only)
        if title.powers and not self.only and not self._scope.heading:
            self.named[title.powers[0]] = None
        last = self.entries[-1] if self.entries else None
        if names_orders and last and self._scope.power in (None, last.power) and not last.heading:
            self.findings.free_text(at)  # More orders may add to those above, or replace them.

    def _take_row(self, row: Row, meaning: Meaning) -> None:
        for part in row.parts:
            if not self.scanner.knows(part):
                self.findings.free_text(Line(row.line, part))
            elif not agrees(part, row, meaning.order, self.scanner):
                self._fault(row, "syntax", "unused field", field=self.findings.quoted(part))
                return
        self._take(row, meaning)

    def _power_of(self, content: Meaning | Shorthand) -> str | None:
        """The latest title's power, unless that is in doubt, or both the text and the board say another."""
        power, is_sure = self._scope.power, self._scope.is_sure
        if isinstance(content, Shorthand):
            above = {entry.power for entry in self.entries[-50:]}
            return power or (above.pop() if len(above) == 1 else None)
        if power and is_sure and not content.sender:
            return power
        order, sender = content
        owner = owner_of(order, self.state)
        if sender and (power is None or owner == sender or order.unit is None):
            return sender
        return power if power and (is_sure or order.unit is None) else owner or power

    def _take(self, at: Line, content: Meaning | Shorthand, is_in_talk: bool = False) -> None:
        power, scope, lang = self._power_of(content), self._scope, self.findings.lang
        order = content.order if isinstance(content, Meaning) else content
        conflict = isinstance(content, Meaning) and sender_conflict(content, self.state, power, at.text, lang)
        if isinstance(content, Completed) and (scope.heading or is_in_talk):
            self.findings.free_text(at)  # Under "Available:", "A Par" is no build.
        elif power is None:
            self._fault(at, "no-power", "no power", is_in_talk)
        elif conflict:
            self._add(at, Problem(conflict.kind, str(conflict), text=at.text, line=at.line), None, is_in_talk)
        elif self.only and power != self.only:
            names = (power_name(self.state.map, name, lang) for name in (power, self.only))
            self._fault(at, "wrong-power", "wrong power", is_in_talk, power=next(names), only=next(names))
        else:
            self.scanner.spend(order.count_of_builds if isinstance(order, Shorthand) else 0)
            if isinstance(order, Order) and (doubt := self._doubt_about(at, order)):
                self.findings.problem("remark", doubt, at)
            self._add(at, order, power, is_in_talk)

    def _doubt_about(self, at: Line, order: Order) -> str | None:
        """The key of a phrase that says why an order that reads well may not be meant."""
        if self._scope.verb and not isinstance(order, _ORDERS_OF_A_VERB[self._scope.verb]):
            return "other verb"
        follows_a_waive = any(isinstance(last.content, Waive) for last in self.entries[-1:])
        if follows_a_waive and isinstance(order, Build) and "BUILD" not in self.scanner.kinds(at.text):
            return "other verb"  # "Do not build" may head a list.
        # DAIDE's "( ITA WVE )" is no aside.
        return "aside" if IN_BRACKETS.fullmatch(at.text) and "WVE" not in at.text else None

    def _refuse(self, at: Line, is_in_talk: bool = False) -> None:
        error = self.scanner.refusal(
            at.text, self._scope.power, hints=self._faults < _HINTED_PROBLEMS, in_a_sheet=True
        )
        column = at.column and at.column + (error.position or 0)
        self._add(
            at, Problem(error.kind, str(error), text=at.text, line=at.line, column=column), None, is_in_talk
        )
        self._scope = attrs.evolve(self._scope, verb="")

    def _fault(self, at: Line, kind: str, key: str, is_in_talk: bool = False, **slots: object) -> None:
        self._add(at, self.findings.make_problem(kind, key, at, **slots), None, is_in_talk)

    def _add(
        self, at: Line, content: Order | Shorthand | Problem, power: str | None, is_in_talk: bool
    ) -> None:
        self._faults += isinstance(content, Problem)
        if self._faults > MAX_PROBLEMS:
            raise LimitReached("problem limit")
        scope = self._scope
        heading, follows_talk = (None, False) if self.follows_a_block else (scope.heading, not scope.is_sure)
        self.entries.append(
            Entry(at, content, power, scope.is_under_orders, heading, follows_talk, is_in_talk)
        )
        self._awaited = None
