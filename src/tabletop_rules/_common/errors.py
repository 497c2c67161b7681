"""The errors and problems that bad input causes, and helpers for wording their messages."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from numbers import Integral
from random import Random
from typing import Any, TypeVar, cast

import attrs

T = TypeVar("T")
LANGUAGES = ("en", "ja")
# Control characters, which a terminal obeys, and what else XML cannot hold even as a character reference.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


@attrs.frozen
class Problem:
    """One thing that is wrong with some orders or a file.

    `kind` is for programs and `message` for people. `text` is the order at fault. `line` and
    `column` count from 1. Each is `None` where it does not apply. A `fatal` problem is one for
    which `resolve` would raise.
    """

    kind: str
    message: str
    text: str | None = attrs.field(default=None, kw_only=True)
    line: int | None = attrs.field(default=None, kw_only=True)
    column: int | None = attrs.field(default=None, kw_only=True)
    fatal: bool = attrs.field(default=False, kw_only=True)
    #: The language in which `str` gives the line and column.
    _lang: str = attrs.field(default="en", init=False, eq=False, repr=False)

    def __str__(self) -> str:
        if self.line is None:
            return self.message
        if self._lang == "ja":
            return f"{self.line}行目{f'、{self.column}文字目' if self.column else ''}：{self.message}"
        column = f", column {self.column}" if self.column else ""
        return f"line {self.line}{column}: {self.message}"

    def _in_language(self, lang: str) -> "Problem":
        problem = attrs.evolve(self)
        object.__setattr__(problem, "_lang", lang)
        return problem


class RulesError(ValueError):
    """Bad input of any kind."""

    def __str__(self) -> str:
        return printable(super().__str__())  # It may name a user's file, game or map.


class OrderError(RulesError):
    """An order that cannot be read or played.

    `kind` names the cause. `text` is the order as written, `position` the index in it at which
    the trouble starts, and `candidates` what may have been meant.
    """

    kind: str
    text: str | None
    position: int | None
    candidates: tuple[str, ...]

    def __init__(
        self,
        message: str,
        kind: str = "syntax",
        *,
        text: str | None = None,
        position: int | None = None,
        candidates: Iterable[str] = (),
    ) -> None:
        super().__init__(message)
        self.kind = kind
        self.text = text
        self.position = position
        self.candidates = tuple(candidates)

    def _problem(self) -> Problem:
        column = None if self.position is None else self.position + 1
        return Problem(self.kind, str(self), text=self.text, column=column, fatal=True)


class FaultsError(RulesError):
    """A file or position that was refused. `faults` lists everything that is wrong with it."""

    subject: str
    faults: tuple[Problem, ...]

    def __init__(self, subject: str, faults: Iterable[Problem]) -> None:
        self.subject = subject
        self.faults = tuple(sorted(faults, key=lambda fault: fault.line or 0))
        if len(self.faults) == 1:
            super().__init__(f"{subject}: {self.faults[0]}")
        else:
            listing = "".join(f"\n  {fault}" for fault in self.faults)
            super().__init__(f"{subject} has {len(self.faults)} faults:{listing}")

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.subject, self.faults)


def printable(text: str) -> str:
    """Text for a terminal or a picture. A control character other than a line feed or a tab is spelt out."""
    return _UNPRINTABLE.sub(lambda match: match[0].encode("unicode_escape").decode(), text)


def quote(value: object, limit: int = 60) -> str:
    """Show a user's value in a message: on one line, escaped, and cut if it is long."""
    shown = repr(value[: limit + 1] if isinstance(value, str) else value).replace("\\u3000", "\u3000")
    return shown if len(shown) <= limit + 2 else f"{shown[:limit]}..."


def listing(items: Iterable[object], conjunction: str = "and") -> str:
    """Join items as in a sentence: "a, b and c"."""
    *most, last = [str(item) for item in items] or [""]
    return f"{', '.join(most)} {conjunction} {last}" if most else last


def language(lang: str) -> str:
    """Return `lang` if it is a supported language, and raise otherwise."""
    if not isinstance(lang, str) or lang not in LANGUAGES:
        raise RulesError(f"the language must be {listing(map(repr, LANGUAGES), 'or')}, not {quote(lang)}")
    return lang


def did_you_mean(word: object, known: Iterable[str], likeness: float = 0.6) -> str:
    """A hint such as " (did you mean PAR?)", or "" if no known word is close to `word`."""
    spellings = {name.upper(): name for name in known}
    near = get_close_matches(str(word)[:60].upper(), spellings, n=3, cutoff=likeness)
    return f" (did you mean {listing((spellings[name] for name in near), 'or')}?)" if near else ""


def int_if_integral(value: T) -> T:
    """Convert an integer of another type, such as numpy.int64, to `int`. Return any other value as it is."""
    return cast(T, int(value)) if isinstance(value, Integral) and not isinstance(value, int) else value


def check_rng(rng: object) -> None:
    if not isinstance(rng, Random):
        raise RulesError(f"rng must be a random.Random, such as random.Random(1), not {type(rng).__name__}")
