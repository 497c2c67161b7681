"""The sections of a sheet, and which headings each one stands under."""

import attrs

from tabletop_rules.diplomacy._notation.parser.remarks import Kind
from tabletop_rules.diplomacy._notation.sheets.findings import Line
from tabletop_rules.diplomacy._notation.sheets.headings import Heading, Role
from tabletop_rules.diplomacy._notation.sheets.scanner import Scanner

#: The level of a heading that Markdown does not give one: a label such as "France:", or a bold line.
LABEL = 9


@attrs.frozen
class Note(Line):
    """A comment on a line of its own. It may be about the orders just above it."""

    kind: Kind


@attrs.define(eq=False)
class Title:
    """A heading in its place in the sheet. It governs the lines from there to the next of its level."""

    at: Line
    heading: Heading
    role: Role
    level: int = LABEL
    #: Whether it is text that we could not account for, and so a problem unless its section is passed over.
    is_prose: bool = False
    #: The lines that stand under it or under its subheadings.
    lines: list[Line] = attrs.Factory(list)
    has_lines_of_its_own: bool = False


@attrs.define(eq=False)
class Section:
    """A run of lines under the same headings, which `path` lists from the outermost."""

    path: tuple[Title, ...]
    lines: list[Line] = attrs.Factory(list)

    def innermost(self, *roles: Role) -> Title | None:
        return next((title for title in reversed(self.path) if title.role in roles), None)


class Structure:
    """Collects headings and lines as they come. Each heading starts a section, even if that stays empty."""

    def __init__(self, scanner: Scanner) -> None:
        self._scanner = scanner
        self._open: list[Title] = []
        #: Each section, with the heading that starts it, if one does.
        self.sections: list[tuple[Title | None, Section]] = [(None, Section(()))]

    def add_line(self, line: Line) -> None:
        self.sections[-1][1].lines.append(line)
        for title in self._open:
            title.lines.append(line)
        if self._open and not isinstance(line, Note):
            self._open[-1].has_lines_of_its_own = True

    def withdraw(self, line: Line) -> None:
        """Take back the last line of orders."""
        lines = self.sections[-1][1].lines
        if line in lines[-9:]:
            del lines[len(lines) - 1 - lines[::-1].index(line)]

    def add_heading(self, title: Title) -> None:
        """Start a section, and end those that this heading is not a subheading of."""
        while self._open and self._ends(self._open[-1], title):
            self._open.pop()
        self.enter(title)

    def enter(self, title: Title) -> None:
        """Start a section within the present one, as a JSON key or a tag does. `leave` ends it."""
        self._open.append(title)
        self.sections.append((title, Section(tuple(self._open))))

    def leave(self, title: Title) -> None:
        if title in self._open:
            del self._open[self._open.index(title) :]
        self.sections.append((None, Section(tuple(self._open))))

    def _ends(self, earlier: Title, new: Title) -> bool:
        if earlier.level == 0:
            return False  # A block or a JSON key, which only `leave` ends.
        if len(self._open) > 8 or (new.level < LABEL and new.level <= earlier.level):
            return True
        if new.role in (Role.ORDERS, Role.FINAL) and earlier.role is not Role.PLAIN:
            # "Option 1" over "Orders:" goes on. "Draft", with its own orders, is over.
            return self._has_orders(earlier) or (earlier.level == LABEL and bool(earlier.lines))
        if earlier.level < LABEL:
            return False
        if earlier.heading.powers and new.heading.powers:
            return True
        if earlier.role is Role.PLAIN and earlier.heading.powers:
            return False
        if new.role is Role.PLAIN:
            # "Rejected:" over "France:" covers the next power too. "If so:" within France's orders does not.
            return earlier.has_lines_of_its_own and (bool(new.heading.powers) or earlier.role is Role.PLAIN)
        return bool(earlier.lines)

    def _has_orders(self, title: Title) -> bool:
        lines = (line for line in reversed(title.lines) if not isinstance(line, Note))
        return any(type(line) is not Line or self._scanner.attempt(line.text, None) for line in lines)
