"""The sheets that a command is given, from files or standard input."""

import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

import attrs
import click

from tabletop_rules import RulesError, diplomacy
from tabletop_rules._files.documents import read_bytes
from tabletop_rules.cli.wording import PHRASES
from tabletop_rules.diplomacy._notation.parser.phrases import quoted
from tabletop_rules.diplomacy._notation.sheets.reader import MAX_BYTES

F = TypeVar("F", bound=Callable[..., Any])


def sheets_argument(command: F) -> F:
    paths = click.Path(path_type=Path, allow_dash=True)
    return click.argument("sheets", nargs=-1, type=paths, metavar="[SHEET]...")(command)


def reading_options(command: F) -> F:
    """Adds `--encoding` and `--strict`, whose values go to `read_sheets`."""
    encoding = click.option(
        "--encoding", metavar="NAME", help="The sheets' encoding, such as cp932.  [default: detected]"
    )
    strict = click.option(
        "--strict",
        is_flag=True,
        help="Refuse free text beside an order, and headings that are not understood.",
    )
    return encoding(strict(command))


@attrs.define
class Sheets:
    """The orders of all sheets by power, in the sequence given, with lines about them for their sender."""

    orders: dict[str, tuple[diplomacy.Order, ...]] = attrs.Factory(dict)
    #: Each problem, and each text that was passed over, with its sheet's name and its line.
    problems: list[str] = attrs.Factory(list)
    skipped: list[str] = attrs.Factory(list)
    is_for_another_phase: bool = False


def read_sheets(
    paths: tuple[Path, ...],
    state: diplomacy.State,
    power: str | None = None,
    *,
    lang: str,
    encoding: str | None,
    strict: bool,
) -> Sheets:
    if not paths and sys.stdin.isatty():
        raise click.UsageError("Give a sheet of orders, or pipe one in. To type one, give - as the sheet.")
    sheets = Sheets()
    for path in paths or (Path("-"),):
        piped = str(path) == "-"
        name = PHRASES.say("standard input", lang) if piped else str(path)
        data = sys.stdin.buffer.read(MAX_BYTES + 1) if piped else read_bytes(path, MAX_BYTES, "a sheet")
        sheet = diplomacy.read_sheet(data, state, power, lang=lang, encoding=encoding, strict=strict)
        if not sheet.orders and not sheet.problems:
            raise RulesError(PHRASES.say("empty sheet", lang, sheet=name))
        for owner, orders in sheet.orders.items():
            sheets.orders[owner] = sheets.orders.get(owner, ()) + orders
        sheets.problems += [
            PHRASES.say("in sheet", lang, sheet=name, problem=problem) for problem in sheet.problems
        ]
        sheets.skipped += [
            PHRASES.say(
                "skipped line", lang, sheet=name, line=skipped.line, text=quoted(skipped.text, lang, 200)
            )
            for skipped in sheet.skipped
        ]
        sheets.is_for_another_phase |= any(problem.kind == "wrong-phase" for problem in sheet.problems)
    return sheets


def listed(key: str, lines: Sequence[str], lang: str) -> str:
    """A phrase as a heading, with these lines indented under it."""
    return "\n  ".join([PHRASES.say(key, lang), *lines])
