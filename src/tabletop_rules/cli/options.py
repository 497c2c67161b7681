"""Options that several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from tabletop_rules._common.errors import LANGUAGES
from tabletop_rules.cli.store import settings_of

F = TypeVar("F", bound=Callable[..., Any])
PATH, FILE = click.Path(path_type=Path), click.Path(path_type=Path, dir_okay=False)


def stacked(*options: Callable[[Any], Any]) -> Callable[[F], F]:
    """Several options as one decorator."""

    def decorate(command: F) -> F:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def _language(context: click.Context, _: click.Parameter, lang: str | None) -> str:
    """click reads an option that was left out after those that were given, so any game is known by now."""
    game = context.params.get("source") or context.params.get("game") or context.params.get("file")
    lang = lang or (settings_of(game).lang if isinstance(game, Path) else "en")
    context.meta["lang"] = lang  # For an error that ends the command.
    return lang


game_argument = click.argument("file", type=FILE, metavar="GAME")
lang_option = click.option(
    "--lang",
    type=click.Choice(LANGUAGES),
    help="English or Japanese.  [default: the game's language, or en]",
    callback=_language,
)
map_and_rules = stacked(
    click.option("--map", "board", metavar="NAME|PATH", help="The map.  [default: standard]"),
    click.option("--rules", metavar="PRESET", help="The rules, such as 2023.  [default: datc3]"),
)
