"""What a reading reports besides the orders: its problems, and the text that it passed over."""

from collections.abc import Iterator

import attrs

from tabletop_rules._common.catalogue import Catalogue
from tabletop_rules._common.errors import Problem
from tabletop_rules.diplomacy._notation.parser.phrases import quoted
from tabletop_rules.diplomacy._notation.sheets import english, japanese

PHRASES = Catalogue(english.PHRASES, japanese.PHRASES)
MAX_PROBLEMS = 500


@attrs.frozen
class Line:
    """Text from one line of a sheet. Lines count from 1."""

    line: int
    text: str
    #: Where the text starts, counting from 1, if that is known.
    column: int | None = attrs.field(default=None, kw_only=True, eq=False, repr=False)

    def part(self, start: int, end: int | None = None) -> "Line":
        """Some of the text, without the space and semicolons around it."""
        text = self.text[start:end].rstrip(" ;")
        indent = len(text) - len(text.lstrip().lstrip(" ;"))
        text = text[indent:]
        return Line(self.line, text.strip(), column=self.column and self.column + start + indent)


def lines_of(text: str, first_line: int = 1) -> Iterator[Line]:
    """The lines of a text that are not blank."""
    return (Line(number, line) for number, line in enumerate(text.split("\n"), first_line) if line.strip())


class LimitReached(Exception):
    """Reading must stop. The argument is the key of the phrase that names the limit."""


@attrs.define
class Findings:
    lang: str
    problems: list[Problem] = attrs.Factory(list)
    skipped: list[Line] = attrs.Factory(list)
    #: The first line that was left unread because of a limit.
    limit: Problem | None = None

    def say(self, key: str, **slots: object) -> str:
        return PHRASES.say(key, self.lang, **slots)

    def quoted(self, text: str) -> str:
        return quoted(text.strip(), self.lang)

    def make_problem(self, kind: str, key: str, at: Line, **slots: object) -> Problem:
        """A problem with a phrase of ours. Its slot `text` quotes `at`."""
        message = self.say(key, text=self.quoted(at.text), **slots)
        return Problem(kind, message, text=at.text.strip(), line=at.line, column=at.column)

    def problem(self, kind: str, key: str, at: Line, **slots: object) -> None:
        self.report(self.make_problem(kind, key, at, **slots))

    def report(self, problem: Problem) -> None:
        # Enough to fill the list, and to show that there are more.
        if len(self.problems) <= 2 * MAX_PROBLEMS:
            self.problems.append(problem)

    def skip(self, at: Line) -> None:
        if text := at.text.strip():
            self.skipped.append(Line(at.line, text))

    def leave_out(self, kind: str, key: str, at: Line, **slots: object) -> None:
        """Report text that is not used, and that a person may choose to do without."""
        self.skip(at)
        self.problem(kind, key, at, **slots)

    def free_text(self, at: Line) -> None:
        self.leave_out("remark", "free text", at)

    def stop(self, line: int, key: str) -> None:
        if self.limit is None or line < (self.limit.line or 0):
            self.limit = Problem("limit", self.say("stopped", limit=self.say(key)), line=line)

    def sorted_problems(self) -> tuple[Problem, ...]:
        """By line. If reading stopped, the last one says where."""
        problems = sorted(dict.fromkeys(self.problems), key=lambda problem: problem.line or 0)
        if len(problems) > MAX_PROBLEMS:
            self.stop(problems[MAX_PROBLEMS].line or 0, "problem limit")
        if self.limit is None:
            return tuple(problems)
        last_line = self.limit.line or 0
        return (
            *(problem for problem in problems[:MAX_PROBLEMS] if (problem.line or 0) <= last_line),
            self.limit,
        )
