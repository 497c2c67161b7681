"""Time the judge against the PyPI `diplomacy` package on real games, in one run and one thread.

    python benchmarks/judge.py GAMES.jsonl

Both replay every phase from order text to the next state, and list all legal orders before each.
"""

import argparse
import gc
import json
import pickle
import platform
import sys
import tracemalloc
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path
from time import perf_counter
from typing import Any

import diplomacy as peer

from tabletop_rules import diplomacy as dip

Game = dict[str, Any]
Times = dict[str, float]


def time_ours(games: list[Game]) -> Times:
    times = {"resolve": 0.0, "legal_orders": 0.0}
    for game in games:
        state = dip.State.from_dict(game)
        for step in game["steps"]:
            start = perf_counter()
            dip.legal_orders(state)
            listed = perf_counter()
            state = dip.resolve(state, step["orders"]).state
            times["resolve"] += perf_counter() - listed
            times["legal_orders"] += listed - start
        if state.to_dict()["units"] != game["steps"][-1]["units"]:
            sys.exit(f"{game['id']} did not replay")
    return times


def time_peer(games: list[Game]) -> Times:
    times = {"resolve": 0.0, "legal_orders": 0.0}
    for game in games:
        board = peer.Game()
        for step in game["steps"]:
            # The package stops in some phases that have no step. They are not timed.
            while board.get_current_phase() != step["phase"]:
                if board.is_game_done:
                    sys.exit(f"the package did not replay {game['id']}")
                board.process()
            start = perf_counter()
            board.get_all_possible_orders()
            listed = perf_counter()
            for power, orders in step["orders"].items():
                board.set_orders(power, orders)
            board.process()
            times["resolve"] += perf_counter() - listed
            times["legal_orders"] += listed - start
    return times


def timed(replay: Callable[[list[Game]], Times], games: list[Game]) -> Times:
    gc.collect()
    return replay(games)


def memory(games: list[Game]) -> tuple[float, float]:
    """The mean bytes of a state held alone, sharing nothing with its neighbours, and of its pickle."""
    pickles = []
    for game in games:
        state = dip.State.from_dict(game)
        for step in game["steps"]:
            state = dip.resolve(state, step["orders"]).state
            pickles.append(pickle.dumps(state))
    tracemalloc.start()
    held = [pickle.loads(data) for data in pickles]
    gc.collect()
    size, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return size / len(held), sum(map(len, pickles)) / len(pickles)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=Path, help="games from the opening position, as JSON Lines cases")
    parser.add_argument("--passes", type=int, default=3, help="the best of this many counts")
    arguments = parser.parse_args()
    games = [json.loads(line) for line in arguments.games.read_text().splitlines()]
    phases = sum(len(game["steps"]) for game in games)

    peer.Game()
    dip.start()
    gc.freeze()  # Neither side should pay for the collector walking the input.
    first = timed(time_ours, games)
    passes = [(timed(time_peer, games), timed(time_ours, games)) for _ in range(arguments.passes)]

    print(f"{len(games)} games, {phases} phases; Python {platform.python_version()}")
    print(f"{'µs a phase':14}{'diplomacy ' + version('diplomacy'):>16}{'ours':>16}{'ours, first pass':>20}")
    for task in first:
        theirs, ours = (min(times[side][task] for times in passes) for side in (0, 1))
        cells = [f"{it / phases * 1e6:.0f} ({theirs / it:.1f}x)" for it in (ours, first[task])]
        print(f"{task:14}{theirs / phases * 1e6:16.0f}{cells[0]:>16}{cells[1]:>20}")
    print("A state: {:.0f} bytes held, {:.0f} bytes pickled".format(*memory(games)))


if __name__ == "__main__":
    main()
