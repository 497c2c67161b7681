"""The options that say which position a command works on."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from tabletop_rules import diplomacy

F = TypeVar("F", bound=Callable[..., Any])


def position_options(command: F) -> F:
    """Adds `--game`, `--map` and `--rules`, whose values go to `position`."""
    game = click.option(
        "--game",
        type=click.Path(path_type=Path),
        metavar="FILE",
        help="Start from the last position of this game. The file is not changed.",
    )
    board = click.option("--map", "board", metavar="NAME|FILE", help="The map.  [default: standard]")
    rules = click.option("--rules", metavar="PRESET", help="The rules, such as 2023.  [default: datc3]")
    return game(board(rules(command)))


def position(game: Path | None, board: str | None, rules: str | None) -> diplomacy.State:
    return history(game, board, rules).state


def history(game: Path | None, board: str | None, rules: str | None) -> diplomacy.Game:
    if game is None:
        state = diplomacy.start("standard" if board is None else board, "datc3" if rules is None else rules)
        return diplomacy.Game(state)
    if board or rules:
        raise click.UsageError("--game has its own map and rules, so leave out --map and --rules.")
    return diplomacy.Game.load(game)
