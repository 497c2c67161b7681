"""Reading the lines of each section, and working out whose each order is."""

import attrs

from tabletop_rules._common.errors import Problem
from tabletop_rules.diplomacy._model.orders import Order, provinces_in
from tabletop_rules.diplomacy._model.units import province_of
from tabletop_rules.diplomacy._notation.board import owner_of
from tabletop_rules.diplomacy._notation.parser.cues import Cues
from tabletop_rules.diplomacy._notation.parser.meaning import Completed, Doubt
from tabletop_rules.diplomacy._notation.parser.parser import Attempt, Parsed
from tabletop_rules.diplomacy._notation.parser.phrases import power_name
from tabletop_rules.diplomacy._notation.parser.remarks import Objection, Remark
from tabletop_rules.diplomacy._notation.reading import sender_conflict
from tabletop_rules.diplomacy._notation.sheets.fields import Row
from tabletop_rules.diplomacy._notation.sheets.findings import MAX_PROBLEMS, Findings, LimitReached, Line
from tabletop_rules.diplomacy._notation.sheets.headings import Heading, Role, read_heading
from tabletop_rules.diplomacy._notation.sheets.lines import Label, Part, divide
from tabletop_rules.diplomacy._notation.sheets.scanner import Scanner
from tabletop_rules.diplomacy._notation.sheets.shorthand import Shorthand
from tabletop_rules.diplomacy._notation.sheets.structure import Note, Section, Structure, Title

# Looking for similar words is slow, so only the first problems get suggestions.
_HINTED_PROBLEMS = 50
# After an order, talk with these cues may be about that order.
_SECOND_THOUGHTS = ("retraction", "correction", "condition")


@attrs.frozen
class Given:
    """An order as a section gives it. Whether it counts is decided later."""

    at: Line
    content: Parsed | Shorthand
    power: str
    section: Section
    #: The comments on the lines below it.
    notes: tuple[tuple[Line, Remark], ...] = ()


@attrs.define
class Contents:
    """What the sections hold."""

    orders: list[Given] = attrs.Factory(list)
    #: What could not be read. It is a problem unless its section is passed over.
    unread: list[tuple[Section, Problem]] = attrs.Factory(list)
    #: The powers that a heading names. They have handed in a sheet, even if it has no orders.
    powers: dict[str, None] = attrs.Factory(dict)


def read_sections(structure: Structure, only: str | None, scanner: Scanner, findings: Findings) -> Contents:
    reader = _SectionReader(only, scanner, findings)
    try:
        for title, section in structure.sections:
            reader.read(title, section)
    except LimitReached as limit:
        findings.stop(reader.line, limit.args[0])
    return reader.contents


class _SectionReader:
    def __init__(self, only: str | None, scanner: Scanner, findings: Findings) -> None:
        self.scanner, self.findings, self.state = scanner, findings, scanner.state
        self.contents = Contents()
        #: The one power whose sheet this is, if any, and the power of the latest heading.
        self.only = self.power = only
        #: The powers that the orders may belong to, after a line that may or may not have been a heading.
        self.perhaps: set[str] | None = None
        self.verb = ""
        self.line = 1
        self.section = Section(())
        self._divided: dict[tuple[str, str | None, str], list[Part]] = {}

    def read(self, title: Title | None, section: Section) -> None:
        self.section = section
        if title:
            self.line = title.at.line
            self._follow(title.heading, is_tentative=not title.heading.is_understood)
            if title.is_prose:
                self._doubt_power(title.at.text)
            # A verb such as that of "Builds:" goes on over the names of powers.
            keeps_verb = title.role is Role.PLAIN and title.heading.powers and not title.heading.verb
            self.verb = self.verb if keeps_verb else title.heading.verb
        for line in section.lines:
            self.line = line.line
            self.scanner.spend(1 if type(line) is Line else 15)
            if isinstance(line, Note):
                self._read_note(line)
            elif isinstance(line, Row):
                self._read_row(line)
            else:
                self._read_line(line)

    def _read_line(self, line: Line) -> None:
        key = line.text, self.power, self.verb
        if key not in self._divided:
            self._divided[key] = divide(*key, self.scanner)
        for start, end, content in self._divided[key]:
            at = Line(line.line, line.text[start:end])
            self.scanner.spend(1)
            if isinstance(content, Label):
                self._follow_label(at, content)
            elif isinstance(content, Parsed | Shorthand):
                self._take(at, content)
            else:
                self._refuse(at, content, start)

    def _read_row(self, row: Row) -> None:
        scanner, label = self.scanner, read_heading(row.label, self.scanner)
        if not label.is_understood:
            self._report("syntax", "unknown label", row, label=self.findings.quoted(row.label))
            return
        self._follow_label(Line(row.line, row.label), Label(label))
        if not label.fits(self.state.phase):
            return
        if not row.order:
            for text, kind in row.remarks:
                self._read_note(Note(row.line, text, kind))
            return
        if row.veto:
            self._report("set-aside", "vetoed", row, veto=self.findings.quoted(row.veto))
            return
        found = scanner.attempt(row.order, self.power)
        if found is None and not row.places and not row.remarks and self._holds_orders(row):
            self._read_line(Line(row.line, row.order))  # The field may hold several orders.
            return
        for text, kind in row.remarks:
            found = scanner.add_remark(found, text, kind)
        if not isinstance(found, Parsed):
            self._refuse(Line(row.line, row.order), found, None)
        elif unused := [cell for cell in row.places if not self._uses(found.order, cell)]:
            self._report("syntax", "unused field", row, field=self.findings.quoted(unused[0]))
        else:
            self._take(row, found)

    def _holds_orders(self, row: Row) -> bool:
        parts = divide(row.order, self.power, self.verb, self.scanner)
        return any(isinstance(part.content, Parsed | Shorthand) for part in parts)

    def _uses(self, order: Order, cell: str) -> bool:
        used = provinces_in(order)
        places = self.scanner.places(cell)
        return all(used.intersection(map(province_of, (*place.values, *place.also))) for place in places)

    def _read_note(self, note: Note) -> None:
        """A note is checked as a remark on the order above it, and is passed over if it is harmless."""
        orders, found, self.verb = self.contents.orders, None, ""
        if orders and orders[-1].section is self.section and isinstance(orders[-1].content, Parsed):
            found = self.scanner.add_remark(orders[-1].content, note.text, note.kind)
        if isinstance(found, Objection):
            self._report("remark", "note", note, order=self.findings.quoted(orders.pop().at.text))
        elif Cues(note.text[:200]).anywhere("retraction") and not self.section.innermost(Role.ANALYSIS):
            self._report("remark", "warning", note)
        elif isinstance(found, Parsed):
            self.findings.pass_over(note)
            orders[-1] = attrs.evolve(orders[-1], notes=(*orders[-1].notes[:9], (note, found.remarks[-1])))
        else:
            self.findings.pass_over(note)
        self._follow(read_heading(note.text, self.scanner), is_tentative=True)

    def _follow_label(self, at: Line, label: Label) -> None:
        if not label.heading.fits(self.state.phase):
            self.findings.problem("wrong-phase", "wrong phase", at, phase=self.state.phase)
        if label.heading.remark or "COURTESY" in label.heading.classes:
            self.findings.pass_over(Line(at.line, label.heading.remark or at.text))
        self._follow(label.heading, label.is_tentative)

    def _follow(self, heading: Heading, is_tentative: bool) -> None:
        if not heading.powers:
            return
        if is_tentative:
            self._add_perhaps(heading.powers)
            return
        [self.power], self.perhaps = heading.powers, None
        if self.only in (None, self.power) and not self.section.innermost(Role.SET_ASIDE):
            self.contents.powers[self.power] = None

    def _doubt_power(self, text: str) -> None:
        """Unread text may be a power's misspelt name. After it, the board must say whose each order is."""
        if self.power and self.scanner.kinds(text).isdisjoint(("PLACE", "TYPE")):
            self._add_perhaps(set(self.state.map.powers))

    def _add_perhaps(self, powers: set[str]) -> None:
        if self.only is None:
            self.perhaps = {*(self.perhaps or ()), *powers, *filter(None, [self.power])}

    def _power_of(self, content: Parsed | Shorthand) -> str | None:
        """The latest heading's power, unless that is in doubt, or both the text and the board say another."""
        if isinstance(content, Shorthand):
            givers = {given.power for given in self.contents.orders[-50:] if given.section is self.section}
            return (
                self.power
                if self.power and self.perhaps is None
                else givers.pop()
                if len(givers) == 1
                else None
            )
        order, sender = content.meaning
        owner = owner_of(order, self.state) if sender or self.perhaps or not self.power else None
        if sender and (self.power is None or owner == sender or order.unit is None):
            return sender
        if self.power is None:
            return owner
        return self.power if self.perhaps is None else owner if owner in self.perhaps else None

    def _take(self, at: Line, content: Parsed | Shorthand) -> None:
        power, lang = self._power_of(content), self.findings.lang
        conflict = isinstance(content, Parsed) and sender_conflict(
            content.meaning, self.state, power, at.text, lang
        )
        is_completed = isinstance(content, Parsed) and isinstance(content.meaning, Completed)
        if is_completed and not self._expects_orders():
            self._report("ambiguous", "bare", at)
        elif power is None:
            self._report("no-power", "no power", at)
        elif conflict:
            self._add_unread(Problem(conflict.kind, str(conflict), text=at.text.strip(), line=at.line))
        elif self.only and power != self.only:
            names = {"power": power, "only": self.only}
            slots = {slot: power_name(self.state.map, name, lang) for slot, name in names.items()}
            self._report("wrong-power", "wrong power", at, **slots)
        else:
            self.contents.orders.append(Given(at, content, power, self.section))

    def _expects_orders(self) -> bool:
        """Under "Units:" or "Available:", a bare "A Par" is an item of a list and not a build."""
        if not self.section.path:
            return True
        heading, role = self.section.path[-1].heading, self.section.path[-1].role
        is_plain = role is Role.PLAIN and bool(heading.powers or heading.kinds or heading.seasons)
        return is_plain or role in (Role.ORDERS, Role.FINAL, Role.BLOCK, Role.SET_ASIDE)

    def _refuse(self, at: Line, found: Attempt, start: int | None) -> None:
        """`start` is where the text starts in its line. It is `None` for a row, which is never mere talk."""
        assert not isinstance(found, Parsed)
        self.verb = ""
        self._doubt_power(at.text)
        if start is None or isinstance(found, Doubt | Objection) or self.scanner.tries_an_order(at.text):
            error = self.scanner.refusal(at.text, found, hints=len(self.contents.unread) < _HINTED_PROBLEMS)
            column = None if start is None else start + (error.position or 0) + 1
            self._add_unread(
                Problem(error.kind, str(error), text=at.text.strip(), line=at.line, column=column)
            )
        elif self._may_be_about_the_orders(Cues(at.text)):
            self._report("remark", "warning", at)
        else:
            self._report("prose", "prose", at)

    def _may_be_about_the_orders(self, cues: Cues) -> bool:
        has_second_thoughts = bool(self.contents.orders and cues.anywhere(*_SECOND_THOUGHTS))
        return has_second_thoughts or bool(cues.anywhere("pointer") and not cues.explains)

    def _report(self, kind: str, key: str, at: Line, **slots: object) -> None:
        self._add_unread(self.findings.make_problem(kind, key, at, **slots))

    def _add_unread(self, problem: Problem) -> None:
        if len(self.contents.unread) == MAX_PROBLEMS:
            raise LimitReached("problem limit")
        self.contents.unread.append((self.section, problem))
