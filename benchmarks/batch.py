"""Time the batch engine against the PyPI `diplomacy` package, in one run.

    python benchmarks/batch.py [GAMES]

The movement phases of the games are repeated in a shuffled order, so that the processor cannot learn
their branches. Each figure is the median of several passes.
"""

import gc
import os
import platform
import subprocess
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from importlib.metadata import version
from random import Random
from statistics import median
from time import perf_counter
from typing import Any

import numpy as np
from games import Case, load_cases, parser_with_games, turns_of, under_one_preset
from judge import comparable, peer_at_each_step, peer_random_game, play_peer
from markdown_table import print_headings, print_row

from tabletop_rules import diplomacy as dip
from tabletop_rules.diplomacy import batch

YEARS = 10
START = """
from time import perf_counter
start = perf_counter()
from tabletop_rules import diplomacy as dip
from tabletop_rules.diplomacy import batch
positions = batch.Positions.from_states([dip.start()])
batch.resolve(positions, positions.encode([{}]))
print(perf_counter() - start)
batch.random_orders(positions, 1), batch.legal_mask(positions), batch.rollout(positions)
print(perf_counter() - start)
"""


def seconds(work: Callable[[], Any], passes: int = 5) -> float:
    def once() -> float:
        start = perf_counter()
        work()
        return perf_counter() - start

    return median(once() for _ in range(passes))


def peer_resolve(games: list[Case]) -> float:
    """Seconds for all the movement phases."""
    total = 0.0
    for game in games:
        for board, step in peer_at_each_step(game):
            start = perf_counter()
            play_peer(board, step)
            total += (perf_counter() - start) * step["phase"].endswith("M")
    return total


def time_resolving(games: list[Case]) -> None:
    states, mappings = zip(*(turn for turn in turns_of(games) if turn[0].phase.kind == "M"), strict=True)
    states = under_one_preset(states)
    positions = batch.Positions.from_states(states)
    orders, count = positions.encode(mappings), len(states)
    if batch.resolve(positions, orders).to_states() != [
        dip.resolve(*turn).state for turn in zip(states, mappings, strict=True)
    ]:
        sys.exit("the engines differ")
    gc.freeze()  # The garbage collector should not spend either side's time on the input.

    rows = np.random.default_rng(1).integers(count, size=1_000_000)
    large, numbers = positions[rows], orders[rows]

    def ours(size: int, threads: int) -> float:
        return seconds(lambda: batch.resolve(large[:size], numbers[:size], threads, progress=False), 3) / size

    measures = {
        f"diplomacy {version('diplomacy')}": lambda: peer_resolve(games) / count,
        "resolve, 100,000 rows": partial(ours, 100_000, 1),
        "resolve, 1,000,000 rows": partial(ours, 1_000_000, 1),
        "resolve, 1,000,000 rows, two threads": partial(ours, 1_000_000, 2),
        "resolve, one row": partial(ours, 1, 1),
    }
    passes = [[measure() for measure in measures.values()] for _ in range(5)]
    times = [median(column) for column in zip(*passes, strict=True)]
    print(f"{count} movement phases; {positions.nbytes // count} bytes a position")
    print_headings("µs a position", "Time", "Ratio")
    for label, time in zip(measures, times, strict=True):
        print_row(label, f"{time * 1e6:.2f}", round(times[0] / time))
    many = large[:10_000]
    batch.Vocabulary.of()
    for label, work, size in (
        ("legal_mask", lambda: batch.legal_mask(many, progress=False), len(many)),
        ("random_orders", lambda: batch.random_orders(many, 1), len(many)),
        ("from_states", lambda: batch.Positions.from_states(states), count),
        ("to_states", positions.to_states, count),
        ("encode", lambda: positions.encode(mappings), count),
        ("decode", lambda: positions.decode(orders), count),
    ):
        print_row(label, f"{seconds(work) / size * 1e6:.2f}", "")


def time_rollouts() -> None:
    rng, start = Random(1), batch.Positions.from_states([dip.start()] * 5_000)
    theirs = seconds(lambda: peer_random_game(rng, YEARS), 15)
    print_headings(f"µs a random game of {YEARS} years", "Time", "Ratio")
    print_row("diplomacy", round(theirs * 1e6), 1)
    for policy, threads in (("uniform", 1), ("uniform", 2), ("coordinated", 1), ("greedy", 1)):
        work = partial(batch.rollout, start, YEARS, threads=threads, policy=policy, progress=False)
        ours = seconds(work, 3) / len(start)
        print_row(f"rollout, {policy}, threads={threads}", round(ours * 1e6), round(theirs / ours))


def time_starts() -> None:
    print()
    with tempfile.TemporaryDirectory() as cache:
        for label in ("First compile", "Warm start"):
            environment = os.environ | {"NUMBA_CACHE_DIR": cache}
            done = subprocess.run(
                [sys.executable, "-c", START], env=environment, capture_output=True, check=True
            )
            print(
                "{}: {:.1f} s to the first resolve, {:.1f} s for every kernel".format(
                    label, *map(float, done.stdout.split())
                )
            )


def main() -> None:
    parser = parser_with_games(__doc__)
    parser.add_argument("--no-compile", action="store_true", help="leave out the first compile")
    arguments = parser.parse_args()
    print(f"Python {platform.python_version()}, numba {version('numba')}, {os.cpu_count()} cores")
    time_resolving(comparable(load_cases(arguments.games)))
    time_rollouts()
    if not arguments.no_compile:
        time_starts()


if __name__ == "__main__":
    main()
