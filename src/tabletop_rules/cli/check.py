"""`tabletop-rules check`"""

import sys
from pathlib import Path
from typing import Any

import click

from tabletop_rules import diplomacy
from tabletop_rules.cli import bulletins
from tabletop_rules.cli.errors import CHECK_FAILED
from tabletop_rules.cli.options import lang_option
from tabletop_rules.cli.position import history, position_options, power_named
from tabletop_rules.cli.sheets import listed, read_sheets, reading_options, sheets_argument
from tabletop_rules.cli.terminal import echo
from tabletop_rules.cli.wording import command_wording


@click.command()
@sheets_argument
@click.option("--power", help="Whose orders these are.  [default: as the sheet or the board says]")
@position_options
@lang_option
@reading_options
def check(
    sheets: tuple[Path, ...],
    power: str | None,
    game: Path | None,
    board: str | None,
    rules: str | None,
    lang: str,
    **reading: Any,
) -> None:
    """Show how a player's orders are read and what is wrong with them, without resolving.

    It exits with 1 if an order is unreadable or illegal, or does not match the player's other orders.
    """
    state = history(game, board, rules).state
    only, words = None if power is None else power_named(power, state, lang), command_wording(state.map, lang)
    read = read_sheets(sheets, state, lang, only, **reading)
    problems = read.problems
    for owner, orders in read.orders.items():
        echo("\n  ".join([words.power(owner), *bulletins.orders_as_read(state, owner, orders, words)]))
        problems += map(str, diplomacy.check(state, owner, orders, lang=lang))
    if read.skipped:
        echo("\n" + listed("skipped", read.skipped, lang))
    echo("\n  ".join(["\n" + words.count("problems", len(problems)), *problems]))
    sys.exit(CHECK_FAILED if problems else 0)
