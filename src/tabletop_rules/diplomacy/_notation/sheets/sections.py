"""Following a sheet's titles, to tell whose each order is and what it stands under."""

from collections.abc import Iterator
from contextlib import contextmanager

import attrs

from tabletop_rules._common.errors import Problem
from tabletop_rules.diplomacy._model.orders import Build, Disband, Hold, Order, Retreat, Waive, provinces_in
from tabletop_rules.diplomacy._model.units import province_of
from tabletop_rules.diplomacy._notation.board import owner_of
from tabletop_rules.diplomacy._notation.parser.meaning import Completed, Meaning
from tabletop_rules.diplomacy._notation.parser.phrases import power_name
from tabletop_rules.diplomacy._notation.reading import sender_conflict
from tabletop_rules.diplomacy._notation.sheets.choice import Entry
from tabletop_rules.diplomacy._notation.sheets.courtesy import Courtesy
from tabletop_rules.diplomacy._notation.sheets.fields import Row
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
        elif not row.order or not label.fits(self.state.phase):
            pass
        elif row.veto:
            self.findings.leave_out("set-aside", "vetoed", row, veto=self.findings.quoted(row.veto))
        elif isinstance(meaning, Meaning):
            if unused := [cell for cell in row.places if not self._uses(meaning.order, cell)]:
                self._fault(row, "syntax", "unused field", field=self.findings.quoted(unused[0]))
            else:
                self._take(row, meaning)
        elif len(row.places) <= 1 and any(part.is_an_order for part in self.divide(row.order)):
            self.add_line(Line(row.line, row.order))  # The field may hold a remark, or several orders.
        else:
            self._refuse(Line(row.line, row.order))
        for remark in row.remarks:
            self.findings.free_text(Line(row.line, remark))

    def add_courtesy(self, at: Line) -> None:
        if self.strict:
            self.findings.free_text(at)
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
        """Whether free text has a season and a year, as "Game 12, Fall 1903 - Alice" has, and is no more."""
        is_dated = bool(title.seasons and title.years) and len(at.text.split()) <= 8
        return is_dated and not title.fits(self.state.phase) and not self.scanner.places(at.text)

    def _follow(self, at: Line, title: Title) -> None:
        scope, names_orders = self._scope, "ORDERS" in title.classes
        if not title.fits(self.state.phase):
            self.findings.problem("wrong-phase", "wrong phase", at, phase=self.state.phase)
        if scope.heading and names_orders:
            scope = attrs.evolve(scope, power=scope.outer_power, heading=None)
        for power in title.powers[:1]:
            heading = scope.heading if self.only or scope.outer_power in (None, power) else None
            scope = attrs.evolve(scope, power=power, is_sure=True, heading=heading)
            if not self.only and not heading:
                self.named[power] = None
        if title.verb or names_orders:
            if scope.verb:
                self.finish()
            self._awaited = at
            is_under_orders = names_orders or scope.is_under_orders
            scope = attrs.evolve(scope, verb=title.verb, is_under_orders=is_under_orders, heading=None)
        elif not title.powers:  # A verb such as that of "Builds:" goes on over the names of powers only.
            scope = attrs.evolve(scope, verb="")
        for last in self.entries[-1:] if names_orders else ():
            if scope.power in (None, last.power) and not last.heading and not last.is_in_talk:
                self.findings.free_text(at)  # More orders may add to those above, or replace them.
        self._scope = scope

    def _uses(self, order: Order, cell: str) -> bool:
        used, places = provinces_in(order), self.scanner.places(cell)
        return all(used.intersection(map(province_of, (*place.values, *place.also))) for place in places)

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
            if (
                scope.verb
                and isinstance(order, Order)
                and not isinstance(order, _ORDERS_OF_A_VERB[scope.verb])
            ):
                self.findings.problem("remark", "other verb", at)
            elif (
                IN_BRACKETS.fullmatch(at.text) and "WVE" not in at.text
            ):  # DAIDE's "( ITA WVE )" is no aside.
                self.findings.problem("remark", "aside", at)
            self._add(at, order, power, is_in_talk)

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
