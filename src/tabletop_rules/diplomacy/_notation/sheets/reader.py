"""Reading a whole turn's orders, as they are pasted or saved."""

import re
from collections.abc import Mapping

import attrs

from tabletop_rules._common.arguments import as_flag
from tabletop_rules._common.errors import Problem, RulesError, language, quote
from tabletop_rules._common.frozen import FrozenMap
from tabletop_rules._files.documents import MEGABYTE
from tabletop_rules._files.encodings import guess_encoding
from tabletop_rules.diplomacy._model.orders import Order
from tabletop_rules.diplomacy._model.state import State, check_state
from tabletop_rules.diplomacy._notation.parser.phrases import power_name
from tabletop_rules.diplomacy._notation.sheets.blocks import start_of_the_orders, superseded_titles
from tabletop_rules.diplomacy._notation.sheets.choice import choose
from tabletop_rules.diplomacy._notation.sheets.findings import (
    MAX_PROBLEMS,
    Findings,
    LimitReached,
    Line,
    lines_of,
)
from tabletop_rules.diplomacy._notation.sheets.markup import Aside, spaces, take_out
from tabletop_rules.diplomacy._notation.sheets.scanner import Scanner
from tabletop_rules.diplomacy._notation.sheets.sections import Sections
from tabletop_rules.diplomacy._notation.sheets.text import TextReader

MAX_BYTES = MEGABYTE
_LINE_END = re.compile(r"\r\n|[\r\x85\u2028\u2029]")
_PROBLEM_OF_AN_ASIDE = {
    "comment": ("remark", "free text"),
    "struck": ("set-aside", "struck"),
    "quoted": ("set-aside", "quoted"),
    "only quoted": ("remark", "only quoted"),
    "unclosed": ("syntax", "unclosed"),
}


@attrs.frozen(eq=False, repr=False)
class _OrdersByPower(FrozenMap[str, tuple[Order, ...]]):
    """It lists the powers that have a sheet. Any other power of the map has no orders, and is no KeyError."""

    _powers: tuple[str, ...]

    def __getitem__(self, power: str) -> tuple[Order, ...]:
        return self._items.get(power, ()) if power in self._powers else self._items[power]

    def __contains__(self, power: object) -> bool:
        return power in self._items


@attrs.frozen
class Sheet:
    """The best reading of a sheet's `orders`, by power. If it has no `problems`, they are what was meant.

    `skipped` has all the text that was not used, layout aside, each piece with its `line` and `text`.
    """

    orders: Mapping[str, tuple[Order, ...]]
    problems: tuple[Problem, ...]
    skipped: tuple[Line, ...] = attrs.field(default=(), eq=False, kw_only=True)


def read_sheet(
    text_or_bytes: str | bytes,
    state: State,
    power: str | None = None,
    *,
    lang: str = "en",
    encoding: str | None = None,
    strict: bool = False,
) -> Sheet:
    """Read a sheet of orders (docs/notation.md). With `power`, it may hold only that power's orders.

    Whatever cannot be read is a problem in the language `lang`, and so is all free text: the reader never
    judges what it means. With `strict`, greetings and thanks are free text too. The encoding of bytes is
    detected unless you name it. Of all sheets, only one over 1 MB raises `RulesError`.
    """
    check_state(state)
    only = None if power is None else state.map._power(power)
    findings, scanner, strict = Findings(language(lang)), Scanner(state, lang), as_flag(strict, "strict")
    text, encoding = _decoded(text_or_bytes, encoding, findings)
    own, quoted, asides = take_out(text)

    sections = Sections(only, strict, scanner, findings)
    start = _read(own, sections)
    if quoted and not sections.entries and not start:
        _read(quoted, sections)
        asides = [aside._replace(kind="only quoted") if aside.kind == "quoted" else aside for aside in asides]
    _report_asides(text, asides, start, findings)
    orders = choose(sections.entries, list(sections.named), state, findings)

    problems = findings.sorted_problems()
    if encoding and not encoding.lower().startswith("utf"):
        problems = tuple(_with_encoding_hint(problem, encoding, findings) for problem in problems)
    problems = tuple(problem._in_language(lang) for problem in problems)
    skipped = sorted(dict.fromkeys(findings.skipped), key=lambda passed: passed.line)
    return Sheet(_OrdersByPower(orders, state.map.powers), problems, skipped=tuple(skipped))


def _read(text: str, sections: Sections) -> int:
    """Read a text from its last explicit block on, and return where that is."""
    findings, reader, start = sections.findings, TextReader(sections), 0
    try:
        start = start_of_the_orders(text, sections.scanner)
        for line in lines_of(text[:start]):
            findings.skip(line)
        reader.read(spaces(text[:start]) + text[start:])
        ordered = {entry.power for entry in sections.entries}
        for line, power in () if sections.only else superseded_titles(text[:start], sections.scanner):
            if power not in ordered:  # A game master's sheet may have one power's block among the others.
                name = power_name(sections.state.map, power, findings.lang)
                findings.problem("set-aside", "superseded", line, power=name)
    except LimitReached as limit:
        findings.stop(reader.line, limit.args[0])
    return start


def _report_asides(text: str, asides: list[Aside], start: int, findings: Findings) -> None:
    """Reasoning is only skipped, and so is whatever the block at `start` supersedes."""
    number, position = 1, 0
    for aside in asides:
        number, position = number + text.count("\n", position, aside.start), aside.start
        lines = list(lines_of(text[aside.start : aside.end], number))
        for line in lines:
            findings.skip(line)
        if aside.kind in _PROBLEM_OF_AN_ASIDE and aside.end > start:
            kind, key = _PROBLEM_OF_AN_ASIDE[aside.kind]
            for line in lines[:1] if aside.kind == "unclosed" else lines:
                findings.problem(kind, key, line)


def _decoded(data: str | bytes, encoding: str | None, findings: Findings) -> tuple[str, str | None]:
    """The text with line feeds, and the encoding if we had to detect it."""
    if not isinstance(data, str | bytes | bytearray):
        raise RulesError(f"a sheet is text or bytes, not {type(data).__name__}: read the file first")
    start = data[: MAX_BYTES + 1]
    if len(start.encode(errors="replace") if isinstance(start, str) else start) > MAX_BYTES:
        raise RulesError(findings.say("too large"))
    if isinstance(data, str):
        return _LINE_END.sub("\n", data), None
    used = guess_encoding(data) if encoding is None else encoding
    try:
        text = _LINE_END.sub("\n", data.decode(used, "replace"))
    except (LookupError, TypeError, ValueError) as error:
        raise RulesError(f"{quote(encoding)} is not a text encoding, such as 'utf-8' or 'cp932'") from error
    for line in [line for line in lines_of(text) if "\ufffd" in line.text][: MAX_PROBLEMS + 1]:
        findings.problem("encoding", "undecodable", line, encoding=used)
    return re.sub("(?m)^.*\ufffd.*", "", text), used if encoding is None else None


def _with_encoding_hint(problem: Problem, encoding: str, findings: Findings) -> Problem:
    """Almost any bytes decode as Shift-JIS or Windows-1252, so a wrong guess shows as unreadable text."""
    if problem.kind not in ("syntax", "remark", "unknown-province") or (problem.text or "").isascii():
        return problem
    return attrs.evolve(
        problem, message=findings.say("encoding hint", problem=problem.message, encoding=encoding)
    )
