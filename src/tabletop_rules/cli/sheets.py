"""The sheets that a command is given, from files or standard input."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import attrs
import click

from tabletop_rules import Problem, RulesError, diplomacy
from tabletop_rules._files.documents import read_bytes
from tabletop_rules.diplomacy._notation.sheets.reader import MAX_BYTES

F = TypeVar("F", bound=Callable[..., Any])


def sheets_argument(command: F) -> F:
    paths = click.Path(path_type=Path, allow_dash=True)
    return click.argument("sheets", nargs=-1, type=paths, metavar="[SHEET]...")(command)


encoding_option = click.option(
    "--encoding", metavar="NAME", help="The sheets' encoding, such as cp932.  [default: detected]"
)


@attrs.define
class Sheets:
    """All their orders by power, in the order of the sheets, and each problem with its sheet's name."""

    orders: dict[str, tuple[diplomacy.Order, ...]] = attrs.Factory(dict)
    problems: list[tuple[str, Problem]] = attrs.Factory(list)

    def problem_lines(self) -> list[str]:
        return [f"{name}, {problem}" for name, problem in self.problems]


def read_sheets(
    paths: tuple[Path, ...], state: diplomacy.State, power: str | None = None, *, encoding: str | None
) -> Sheets:
    if not paths and sys.stdin.isatty():
        raise click.UsageError("Give a sheet of orders, or pipe one in. To type one, give - as the sheet.")
    sheets = Sheets()
    for path in paths or (Path("-"),):
        piped = str(path) == "-"
        name = "standard input" if piped else str(path)
        data = sys.stdin.buffer.read(MAX_BYTES + 1) if piped else read_bytes(path, MAX_BYTES, "a sheet")
        sheet = diplomacy.read_sheet(data, state, power, encoding=encoding)
        if not sheet.orders and not sheet.problems:
            raise RulesError(
                f"{name} holds no orders; for a turn without any, write a power's name on a line"
            )
        for owner, orders in sheet.orders.items():
            sheets.orders[owner] = sheets.orders.get(owner, ()) + orders
        sheets.problems += [(name, problem) for problem in sheet.problems]
    return sheets
