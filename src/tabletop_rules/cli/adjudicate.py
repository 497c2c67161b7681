"""`tabletop-rules adjudicate`"""

import json
from pathlib import Path

import click

from tabletop_rules import FaultsError, diplomacy
from tabletop_rules._documents import read_bytes
from tabletop_rules.cli.position import position, position_options
from tabletop_rules.diplomacy.notation.sheets import MAX_BYTES


@click.command()
@click.argument("sheet", type=click.Path(path_type=Path))
@position_options
@click.option("--json", "as_json", is_flag=True, help="Print the step as JSON instead of the rulings.")
def adjudicate(sheet: Path, game: Path | None, board: str | None, rules: str | None, as_json: bool) -> None:
    """Resolve a sheet of orders and print the rulings."""
    state = position(game, board, rules)
    read = diplomacy.read_sheet(read_bytes(sheet, MAX_BYTES, "a sheet"), state)
    if read.problems:
        raise FaultsError(str(sheet), read.problems)
    result = diplomacy.resolve(state, read.orders)
    click.echo(json.dumps(result.to_dict()) if as_json else result.explain())
