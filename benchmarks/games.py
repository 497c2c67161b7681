"""The games that the benchmarks replay: those in a file or a folder, or else seeded random games."""

import argparse
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from random import Random
from typing import Any

from tabletop_rules import RulesError
from tabletop_rules import diplomacy as dip

# A game as plain data in the case format (docs/cases.md): its first position, its `id` and its `steps`.
Case = dict[str, Any]
RANDOM_GAMES, RANDOM_PHASES = 20, 35


def parser_with_games(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("games", type=Path, nargs="?", help="a file or a folder that dip.read_games reads")
    return parser


def random_game(board: dip.Map | str, phases: int, seed: int = 1, rules: str = "datc3") -> dip.Game:
    game, rng = dip.Game(dip.start(board, rules=rules), id=f"random-{seed}"), Random(seed)
    for _ in range(phases):
        state = game.state
        game = game.play({power: dip.random_orders(state, power, rng) for power in dip.actors(state)})
    return game


def read(path: Path) -> Iterator[dip.Game]:
    for game in dip.read_games(path):
        if game.discrepancies:
            print(f"Left out {game.id}, as its record differs from our rulings.")
        elif game.resolutions:
            yield game


def load_cases(path: Path | None) -> list[Case]:
    """Load or play the games, and print where they came from."""
    if path is None:
        # The `diplomacy` package is closest to this preset, so it can replay most of these games.
        games = [random_game("standard", RANDOM_PHASES, seed, "datc2") for seed in range(RANDOM_GAMES)]
        print(f"No games were named, so these are {len(games)} seeded games of random play.")
        print("For figures from real games, see docs/performance.md.")
    else:
        try:
            games = list(read(path))
        except (RulesError, OSError) as error:
            sys.exit(str(error))
        if not games:
            sys.exit(f"{path} has no games to replay")
        print(f"Read {len(games)} games from {path}.")
    return [
        game.states[0].to_dict() | {"id": game.id, "steps": [step.to_dict() for step in game.resolutions]}
        for game in games
    ]


def states_of(case: Case) -> Iterator[dip.State]:
    """The position before each step."""
    state = dip.State.from_dict(case)
    for step in case["steps"]:
        yield state
        state = dip.resolve(state, step["orders"]).state


def turns_of(cases: Iterable[Case]) -> list[tuple[dip.State, dict[str, list[str]]]]:
    """Each position, with the orders that were given in it."""
    return [
        (state, step["orders"])
        for case in cases
        for state, step in zip(states_of(case), case["steps"], strict=True)
    ]


def under_one_preset(states: Iterable[dip.State]) -> list[dip.State]:
    """A batch has one set of rules, and the games may have been played under several."""
    return [dip.State.from_dict(state.to_dict() | {"rules": "datc3"}) for state in states]
