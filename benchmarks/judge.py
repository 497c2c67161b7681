"""Time the judge against the PyPI `diplomacy` package on real games, in one run and one thread.

    python benchmarks/judge.py GAMES.jsonl

Both replay every phase from order text to the next state, and list all legal orders before each.
The first pass fills our tables and reads each text anew. Of the later ones the median counts.
"""

import argparse
import gc
import json
import pickle
import platform
import sys
import tracemalloc
from collections.abc import Iterator
from importlib.metadata import version
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import Any

import diplomacy as peer

from tabletop_rules import diplomacy as dip

Game = dict[str, Any]


def resolve_ours(game: Game) -> float:
    state = dip.State.from_dict(game)
    start = perf_counter()
    for step in game["steps"]:
        state = dip.resolve(state, step["orders"]).state
    elapsed = perf_counter() - start
    if state.to_dict()["units"] != game["steps"][-1]["units"]:
        sys.exit(f"{game['id']} did not replay")
    return elapsed


def list_ours(game: Game) -> float:
    states = list(states_of(game))
    start = perf_counter()
    for state in states:
        dip.legal_orders(state)
    return perf_counter() - start


def states_of(game: Game) -> Iterator[dip.State]:
    state = dip.State.from_dict(game)
    for step in game["steps"]:
        yield state
        state = dip.resolve(state, step["orders"]).state


def peer_at_each_step(game: Game) -> Iterator[tuple[Any, dict[str, Any]]]:
    """The package's game before each step, which the caller plays."""
    board = peer.Game()
    for step in game["steps"]:
        # The package stops in some phases that have no step. They are not timed.
        while board.get_current_phase() != step["phase"]:
            if board.is_game_done:
                sys.exit(f"the package did not replay {game['id']}")
            board.process()
        yield board, step


def both_peer(game: Game) -> tuple[float, float]:
    resolving = listing = 0.0
    for board, step in peer_at_each_step(game):
        start = perf_counter()
        board.get_all_possible_orders()
        listed = perf_counter()
        for power, orders in step["orders"].items():
            board.set_orders(power, orders)
        board.process()
        resolving += perf_counter() - listed
        listing += listed - start
    return resolving, listing


def one_pass(games: list[Game]) -> list[float]:
    """Seconds for the package's resolving and listing, then for ours."""
    theirs = [sum(column) for column in zip(*map(both_peer, games), strict=True)]
    gc.collect()  # The package's garbage is not ours to pay for.
    return [*theirs, sum(map(resolve_ours, games)), sum(map(list_ours, games))]


def memory(games: list[Game]) -> tuple[float, float]:
    """The mean bytes of a state held alone, sharing nothing with its neighbours, and of its pickle."""
    pickles = [pickle.dumps(state) for game in games for state in states_of(game)]
    tracemalloc.start()
    held = [pickle.loads(data) for data in pickles]
    gc.collect()
    size, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return size / len(held), sum(map(len, pickles)) / len(pickles)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=Path, help="games from the opening position, as JSON Lines cases")
    parser.add_argument("--passes", type=int, default=4, choices=range(2, 21), metavar="2..20")
    arguments = parser.parse_args()
    games = [json.loads(line) for line in arguments.games.read_text().splitlines()]
    phases = sum(len(game["steps"]) for game in games)

    peer.Game()
    dip.start()
    gc.freeze()  # Neither side should pay for the collector walking the input.
    passes = [one_pass(games) for _ in range(arguments.passes)]

    print(f"{len(games)} games, {phases} phases; Python {platform.python_version()}; µs a phase")
    print(f"{'':22}{'diplomacy ' + version('diplomacy'):>16}{'ours':>8}{'ratio':>8}")
    for column, task in enumerate(("resolve", "legal_orders")):
        for label, chosen in (("first", passes[:1]), ("later", passes[1:])):
            theirs, ours = (median(it[side] for it in chosen) / phases * 1e6 for side in (column, column + 2))
            print(f"{f'{task}, {label}':22}{theirs:16.0f}{ours:8.0f}{theirs / ours:8.1f}")
    print("A state: {:.0f} bytes held, {:.0f} bytes pickled".format(*memory(games)))


if __name__ == "__main__":
    main()
