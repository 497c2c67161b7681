"""Options that several commands share."""

from pathlib import Path

import click

from tabletop_rules._common.errors import LANGUAGES


def _remember_language(context: click.Context, _: click.Parameter, lang: str) -> str:
    context.meta["lang"] = lang  # For an error that ends the command.
    return lang


FILE = click.Path(path_type=Path, dir_okay=False)
game_argument = click.argument("file", type=FILE, metavar="GAME")
lang_option = click.option(
    "--lang",
    type=click.Choice(LANGUAGES),
    default="en",
    show_default=True,
    help="English or Japanese.",
    callback=_remember_language,
)
