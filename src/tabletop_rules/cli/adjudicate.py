"""`tabletop-rules adjudicate`"""

import json
from pathlib import Path

import click

from tabletop_rules import RulesError, diplomacy
from tabletop_rules._files.records import write_atomically
from tabletop_rules.cli import pictures
from tabletop_rules.cli.options import lang_option
from tabletop_rules.cli.position import history, position_options
from tabletop_rules.cli.sheets import encoding_option, read_sheets, sheets_argument
from tabletop_rules.cli.wording import command_wording


@click.command()
@sheets_argument
@position_options
@click.option(
    "--lenient", is_flag=True, help="Leave out orders that cannot be read, so that their units hold."
)
@click.option("--json", "as_json", is_flag=True, help="Print the step as JSON instead of the rulings.")
@pictures.picture_option
@lang_option
@encoding_option
def adjudicate(
    sheets: tuple[Path, ...],
    game: Path | None,
    board: str | None,
    rules: str | None,
    lenient: bool,
    as_json: bool,
    picture: Path | None,
    lang: str,
    encoding: str | None,
) -> None:
    """Resolve sheets of orders, or standard input, and print the rulings.

    Several sheets are merged; of two orders for one unit, the first legal one counts. If a line
    cannot be read, every problem is listed and nothing is resolved.
    """
    if picture:
        pictures.check_output(picture, [game, board, *sheets])
    played = history(game, board, rules)
    state = played.state
    read = read_sheets(sheets, state, encoding=encoding)
    problems = "".join(f"\n  {line}" for line in read.problem_lines())
    if any(problem.kind == "wrong-phase" for _, problem in read.problems):
        raise RulesError(f"nothing was resolved, as a sheet is for another phase:{problems}")
    if problems and not lenient:
        raise RulesError(
            f"nothing was resolved. Correct these lines, or leave them out with --lenient:{problems}"
        )
    result = diplomacy.resolve(state, read.orders)
    if picture:
        write_atomically(picture, pictures.last_turn(played._after(result), picture, lang))
    click.echo(json.dumps(result.to_dict()) if as_json else result.explain(lang=lang))
    if problems:
        click.echo(f"\n{command_wording(state.map, lang).say('left out')}{problems}", err=as_json)
