"""Reading a whole turn's orders, as they are pasted or saved."""

import re
from collections.abc import Mapping

import attrs

from tabletop_rules._common.arguments import as_flag
from tabletop_rules._common.errors import Problem, RulesError, language, quote
from tabletop_rules._common.frozen import FrozenMap
from tabletop_rules._files.documents import MEGABYTE
from tabletop_rules.diplomacy._model.orders import Order
from tabletop_rules.diplomacy._model.state import State, check_state
from tabletop_rules.diplomacy._notation.sheets.choice import orders_that_count
from tabletop_rules.diplomacy._notation.sheets.findings import MAX_PROBLEMS, Findings, Line
from tabletop_rules.diplomacy._notation.sheets.markup import lines_of, without_markup
from tabletop_rules.diplomacy._notation.sheets.outline import outline
from tabletop_rules.diplomacy._notation.sheets.scanner import Scanner
from tabletop_rules.diplomacy._notation.sheets.sections import read_sections
from tabletop_rules.diplomacy._notation.sheets.tally import tally

MAX_BYTES = MEGABYTE
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp932", "cp1252")
_LINE_END = re.compile(r"\r\n|[\r\x85\u2028\u2029]")


@attrs.frozen
class Sheet:
    """The `orders` that could be read, by power, and `problems` with line numbers for all that could not.

    `skipped` has every remark, comment and section that was passed over, each with its `line` and `text`.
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

    Whatever cannot be read, or may not be meant, is a problem in the language `lang`. With `strict`, so is
    any free text beside an order, and any heading that is not understood. The encoding of bytes is detected
    unless you name it. Of all sheets, only one over 1 MB raises `RulesError`.
    """
    check_state(state)
    only = None if power is None else state.map._power(power)
    findings, scanner = Findings(language(lang), as_flag(strict, "strict")), Scanner(state, lang)
    text, encoding = _decoded(text_or_bytes, encoding, findings)

    structure = outline(without_markup(text, findings), scanner, findings)
    scanner.start_next_step()
    contents = read_sections(structure, only, scanner, findings)
    counted = orders_that_count(structure, contents, state.phase, findings)
    orders = {
        giver: tally([given for given in counted if given.power == giver], giver, state, findings)
        for giver in dict.fromkeys([*contents.powers, *(given.power for given in counted)])
    }

    problems = findings.sorted_problems()
    if encoding and not encoding.lower().startswith("utf"):
        problems = tuple(_with_encoding_hint(problem, encoding, findings) for problem in problems)
    problems = tuple(problem._in_language(lang) for problem in problems)
    skipped = sorted(dict.fromkeys(findings.skipped), key=lambda passed: passed.line)
    return Sheet(FrozenMap(orders), problems, skipped=tuple(skipped))


def _decoded(data: str | bytes, encoding: str | None, findings: Findings) -> tuple[str, str | None]:
    """The text with line feeds, and the encoding if we had to detect it."""
    if not isinstance(data, str | bytes | bytearray):
        raise RulesError(f"a sheet is text or bytes, not {type(data).__name__}: read the file first")
    start = data[: MAX_BYTES + 1]
    if len(start.encode(errors="replace") if isinstance(start, str) else start) > MAX_BYTES:
        raise RulesError(findings.say("too large"))
    if isinstance(data, str):
        return _LINE_END.sub("\n", data), None
    used = _detect_encoding(data) if encoding is None else encoding
    try:
        text = _LINE_END.sub("\n", data.decode(used, "replace"))
    except (LookupError, TypeError, ValueError) as error:
        raise RulesError(f"{quote(encoding)} is not a text encoding, such as 'utf-8' or 'cp932'") from error
    for line in [line for line in lines_of(text, 1) if "\ufffd" in line.text][: MAX_PROBLEMS + 1]:
        findings.problem("encoding", "undecodable", line, encoding=used)
    return re.sub("(?m)^.*\ufffd.*", "", text), used if encoding is None else None


def _detect_encoding(data: bytes) -> str:
    import chardet  # Most programs pass text, and should not wait for this import.

    found = chardet.detect(data, max_bytes=MAX_BYTES, include_encodings=_ENCODINGS, no_match_encoding="cp932")
    return found["encoding"] or "utf-8"


def _with_encoding_hint(problem: Problem, encoding: str, findings: Findings) -> Problem:
    """Almost any bytes decode as Shift-JIS or Windows-1252, so a wrong guess shows as unreadable text."""
    if problem.kind not in ("syntax", "prose", "unknown-province") or (problem.text or "").isascii():
        return problem
    return attrs.evolve(
        problem, message=findings.say("encoding hint", problem=problem.message, encoding=encoding)
    )
