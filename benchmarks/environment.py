"""Time random play in the environments against a loop over the PyPI `diplomacy` package, in one run.

    python benchmarks/environment.py

The loops take turns, a game each, and processor time is measured. Only the environments make observations.
"""

import argparse
import subprocess
import sys
import tracemalloc
from collections.abc import Callable
from functools import partial
from itertools import count
from random import Random
from time import process_time
from typing import Any

from judge import peer_random_game
from markdown_table import print_headings, print_row

from tabletop_rules.rl import DiplomacyEnv, DiplomacyVectorEnv

YEARS = 10
SIZES = (100, 1_000, 10_000)
FIRST_STEP = """
import time
from tabletop_rules.rl import DiplomacyEnv
env = DiplomacyEnv(mask="flat")
env.reset()
env.step({agent: env.random_action(agent) for agent in env.agents})
print(time.process_time())
"""


def our_game(env: DiplomacyEnv, choose: Callable[[DiplomacyEnv, str, Any], Any], seed: int) -> int:
    (observations, _), steps = env.reset(seed=seed), 0
    for number, agent in enumerate(env.agents):
        env.action_space(agent).seed(seed * env.num_agents + number)
    while env.agents:
        observations, *_ = env.step({agent: choose(env, agent, observations[agent]) for agent in env.agents})
        steps += 1
    return steps


def vector_games(env: DiplomacyVectorEnv, seed: int) -> int:
    """Until the first game ends, so that no step is only a restart. Returns the number of phases."""
    results, steps = env.reset(seed=seed), 0
    while not steps or not results[2].any():
        results = env.step(env.random_actions())
        steps += env.num_envs
    return steps


def megabytes(games: int) -> float:
    """The peak, while the caller holds one step's results."""
    tracemalloc.start()
    vector_games(DiplomacyVectorEnv(games, years=YEARS), 1)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=30, help="how many games each loop plays")
    games = parser.parse_args().games
    ways = {
        "random_action": lambda env, agent, _: env.random_action(agent),
        "sample": lambda env, agent, seen: env.action_space(agent).sample(seen["action_mask"]),
    }
    loops = {"diplomacy": lambda seed: peer_random_game(Random(seed), YEARS)} | {
        f"{way}, mask={mask!r}": partial(our_game, DiplomacyEnv(years=YEARS, mask=mask), choose)
        for way, choose in ways.items()
        for mask in ("flat", "tuple")
    }
    for size in SIZES:
        loops[f"vector of {size:,}"] = play = partial(vector_games, DiplomacyVectorEnv(size, years=YEARS))
        play(2**32)  # The first call loads the compiled code.
    seconds, steps = dict.fromkeys(loops, 0.0), dict.fromkeys(loops, 0)
    seeds = count()  # No game is played twice, as the second would find its orders cached.
    for _ in range(games):
        for label, play in loops.items():
            start = process_time()
            steps[label] += play(next(seeds))
            seconds[label] += process_time() - start
    times = {label: seconds[label] / steps[label] * 1e6 for label in loops}
    print(f"{games} games of {YEARS} years")
    print_headings("µs a step", "Time", "Ratio")
    for label, time in times.items():
        print_row(label, f"{time:,.1f}", f"{times['diplomacy'] / time:.1f}")
    print("\n" + "; ".join(f"{size:,} games take {megabytes(size):.0f} MB" for size in SIZES))
    first = subprocess.run([sys.executable, "-c", FIRST_STEP], capture_output=True, check=True)
    print(f"\nA new process takes {float(first.stdout):.1f} s to its first step")


if __name__ == "__main__":
    main()
