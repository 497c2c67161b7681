"""Time the judge against the PyPI `diplomacy` package in one run and one thread.

    python benchmarks/judge.py [GAMES]

Both replay every phase from order text to the next state, and list all legal orders before each.
The first pass runs in a new process, where our caches are empty. The later passes are reported as a median.
"""

import gc
import multiprocessing
import pickle
import platform
import sys
import tracemalloc
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from importlib.metadata import version
from random import Random
from statistics import median
from time import perf_counter
from typing import Any

import diplomacy as peer
from games import Case, load_cases, parser_with_games, states_of
from markdown_table import print_headings, print_row

from tabletop_rules import diplomacy as dip


def resolve_ours(game: Case) -> float:
    state = dip.State.from_dict(game)
    start = perf_counter()
    for step in game["steps"]:
        state = dip.resolve(state, step["orders"]).state
    elapsed = perf_counter() - start
    if state.to_dict()["units"] != game["steps"][-1]["units"]:
        sys.exit(f"{game['id']} did not replay")
    return elapsed


def list_ours(game: Case) -> float:
    states = list(states_of(game))
    start = perf_counter()
    for state in states:
        dip.legal_orders(state)
    return perf_counter() - start


def peer_at_each_step(game: Case) -> Iterator[tuple[Any, dict[str, Any]]]:
    """The package's game before each step, which the caller plays. Stops if it never reaches a step."""
    board = peer.Game()
    for step in game["steps"]:
        # The package stops in some phases that have no step. They are not timed.
        while board.get_current_phase() != step["phase"]:
            if board.is_game_done:
                return
            board.process()
        yield board, step


def play_peer(board: Any, step: dict[str, Any]) -> None:
    for power, orders in step["orders"].items():
        board.set_orders(power, orders)
    board.process()


def peer_random_game(rng: Random, years: int) -> int:
    """Random play as in the package's README. Returns the number of phases."""
    board, phases = peer.Game(), 0
    while not board.is_game_done and int(board.get_current_phase()[1:5]) < 1901 + years:
        possible = board.get_all_possible_orders()
        for power in board.powers:
            options = [possible[location] for location in board.get_orderable_locations(power)]
            board.set_orders(power, [rng.choice(orders) for orders in options if orders])
        board.process()
        phases += 1
    return phases


def agreed_part(game: Case) -> Case:
    """The game up to the first position on which the package differs from us."""
    steps = []
    for state, (board, step) in zip(states_of(game), peer_at_each_step(game), strict=False):
        # The package marks a dislodged unit with a star.
        theirs = {
            (power, unit) for power, units in board.get_units().items() for unit in units if unit[0] != "*"
        }
        if theirs != {(power, unit) for power, units in state.to_dict()["units"].items() for unit in units}:
            break
        play_peer(board, step)
        steps.append(step)
    return game | {"steps": steps}


def comparable(games: list[Case]) -> list[Case]:
    """The parts of the games that both judges play alike, so that both are timed on the same work."""
    parts = [part for part in map(agreed_part, games) if part["steps"]]
    if not parts:
        sys.exit("none of the games starts from the opening position of the standard map")
    if lost := sum(len(game["steps"]) for game in games) - sum(len(part["steps"]) for part in parts):
        print(f"Left out {lost} phases, in which the package's position differs from ours.")
    return parts


def both_peer(game: Case) -> tuple[float, float]:
    resolving = listing = 0.0
    for board, step in peer_at_each_step(game):
        start = perf_counter()
        board.get_all_possible_orders()
        listed = perf_counter()
        play_peer(board, step)
        resolving += perf_counter() - listed
        listing += listed - start
    return resolving, listing


def one_pass(games: list[Case]) -> list[float]:
    """Seconds for the package's resolving and listing, then for ours."""
    theirs = [sum(column) for column in zip(*map(both_peer, games), strict=True)]
    gc.collect()  # Otherwise our time would include collecting the package's garbage.
    return [*theirs, sum(map(resolve_ours, games)), sum(map(list_ours, games))]


def all_passes(games: list[Case], count: int) -> list[list[float]]:
    peer.Game()
    dip.start()
    gc.freeze()  # The garbage collector should not spend either side's time on the input.
    return [one_pass(games) for _ in range(count)]


def memory(games: list[Case]) -> tuple[float, float]:
    """The mean size in bytes of a state that shares nothing with other states, and of its pickle."""
    pickles = [pickle.dumps(state) for game in games for state in states_of(game)]
    tracemalloc.start()
    held = [pickle.loads(data) for data in pickles]
    gc.collect()
    size, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return size / len(held), sum(map(len, pickles)) / len(pickles)


def main() -> None:
    parser = parser_with_games(__doc__)
    parser.add_argument("--passes", type=int, default=4, choices=range(2, 21), metavar="2..20")
    arguments = parser.parse_args()
    games = comparable(load_cases(arguments.games))
    phases = sum(len(game["steps"]) for game in games)

    # Loading the games has filled this process's caches.
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as fresh:
        passes = fresh.submit(all_passes, games, arguments.passes).result()

    print(f"{len(games)} games, {phases} phases; Python {platform.python_version()}")
    print_headings("µs a phase", f"diplomacy {version('diplomacy')}", "Ours", "Ratio")
    for column, task in enumerate(("resolve", "legal_orders")):
        for label, chosen in (("first", passes[:1]), ("later", passes[1:])):
            theirs, ours = (
                median(times[side] for times in chosen) / phases * 1e6 for side in (column, column + 2)
            )
            print_row(f"{task}, {label}", round(theirs), round(ours), f"{theirs / ours:.1f}")
    print("\nA state: {:.0f} bytes held, {:.0f} bytes pickled".format(*memory(games)))


if __name__ == "__main__":
    main()
