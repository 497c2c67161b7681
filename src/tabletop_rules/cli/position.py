"""The options that say which position a command works on."""

from collections.abc import Callable
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

import click

from tabletop_rules import RulesError, diplomacy
from tabletop_rules.diplomacy.records.cases import read_cases
from tabletop_rules.diplomacy.records.replay import CaseFailure, run_case

F = TypeVar("F", bound=Callable[..., Any])


def position_options(command: F) -> F:
    """Adds `--game`, `--map` and `--rules`, whose values go to `position`."""
    game = click.option(
        "--game",
        type=click.Path(path_type=Path),
        metavar="FILE",
        help="Start after the last step of this game or case. The file is not changed.",
    )
    board = click.option("--map", "board", metavar="NAME|FILE", help="The map.  [default: standard]")
    rules = click.option("--rules", metavar="PRESET", help="The rules, such as 2023.  [default: datc3]")
    return game(board(rules(command)))


def position(game: Path | None, board: str | None, rules: str | None) -> diplomacy.State:
    if game is None:
        return diplomacy.start("standard" if board is None else board, "datc3" if rules is None else rules)
    if board or rules:
        raise click.UsageError("--game brings its own map and rules, so leave out --map and --rules.")
    case, *others = islice(read_cases(game), 2)
    if others:
        raise RulesError(f"{game} holds several games, and --game takes a file with one")
    try:
        return run_case(case)
    except CaseFailure as failure:
        raise RulesError(f"the game does not replay as it was recorded: {failure}") from failure
