"""`tabletop-rules adjudicate`"""

import json
from pathlib import Path
from typing import Any

import click

from tabletop_rules import RulesError, diplomacy
from tabletop_rules._files.records import write_atomically
from tabletop_rules.cli import pictures
from tabletop_rules.cli.options import lang_option
from tabletop_rules.cli.position import history, position_options
from tabletop_rules.cli.sheets import (
    accept_option,
    listed,
    read_sheets,
    reading_options,
    require_consent,
    sheets_argument,
)
from tabletop_rules.cli.terminal import echo


@click.command()
@sheets_argument
@position_options
@click.option(
    "--lenient", is_flag=True, help="Leave out orders that cannot be read, so that their units hold."
)
@accept_option
@click.option("--json", "as_json", is_flag=True, help="Print the step as JSON instead of the rulings.")
@pictures.picture_option
@pictures.labels_option
@lang_option
@reading_options
def adjudicate(
    sheets: tuple[Path, ...],
    game: Path | None,
    board: str | None,
    rules: str | None,
    lenient: bool,
    accept: bool,
    as_json: bool,
    picture: Path | None,
    labels: str | None,
    lang: str,
    **reading: Any,
) -> None:
    """Resolve sheets of orders, or standard input, and print the rulings.

    Several sheets are merged. If an order cannot be read, or a unit has two, every problem is listed and
    nothing is resolved. Free text needs a yes at the terminal, or --accept.
    """
    pictures.check_picture(picture, labels, [game, board, *sheets], page=True)
    played = history(game, board, rules)
    state = played.state
    read = read_sheets(sheets, state, lang, **reading)
    if read.is_for_another_phase:
        raise RulesError(listed("another phase", read.problems, lang))
    if read.faults and not lenient:
        raise RulesError(listed("not resolved", read.problems, lang))
    require_consent(read, state, accept, lang)
    result = diplomacy.resolve(state, read.orders)
    if picture:
        drawn = pictures.of_game(played._after(result), picture, last_turn=True, lang=lang, labels=labels)
        write_atomically(picture, drawn)
    echo(json.dumps(result.to_dict()) if as_json else result.explain(lang=lang))
    if read.faults:
        echo("\n" + listed("left out", read.faults, lang), err=as_json)
