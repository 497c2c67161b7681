"""Time random play in `DiplomacyEnv` against a hand-made loop over the PyPI `diplomacy` package, in one run.

    python benchmarks/environment.py

The loops take turns, a game each, and processor time is measured. Only the environment makes observations.
"""

import argparse
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from itertools import count
from random import Random
from time import process_time
from typing import Any

import diplomacy as peer

from tabletop_rules.rl import DiplomacyEnv

YEARS = 10
FIRST_STEP = """
import time
from tabletop_rules.rl import DiplomacyEnv
env = DiplomacyEnv(mask="flat")
env.reset()
env.step({agent: env.random_action(agent) for agent in env.agents})
print(time.process_time())
"""


def peer_game(seed: int) -> int:
    """Play a game, and return its number of steps."""
    game, rng, steps = peer.Game(), Random(seed), 0
    while not game.is_game_done and int(game.get_current_phase()[1:5]) < 1901 + YEARS:
        possible = game.get_all_possible_orders()
        for power in game.powers:
            options = [possible[location] for location in game.get_orderable_locations(power)]
            game.set_orders(power, [rng.choice(orders) for orders in options if orders])
        game.process()
        steps += 1
    return steps


def our_game(env: DiplomacyEnv, choose: Callable[[DiplomacyEnv, str, Any], Any], seed: int) -> int:
    (observations, _), steps = env.reset(seed=seed), 0
    for number, agent in enumerate(env.agents):
        env.action_space(agent).seed(seed * env.num_agents + number)
    while env.agents:
        observations, *_ = env.step({agent: choose(env, agent, observations[agent]) for agent in env.agents})
        steps += 1
    return steps


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=30, help="how many games each loop plays")
    games = parser.parse_args().games
    ways = {
        "random_action": lambda env, agent, _: env.random_action(agent),
        "sample": lambda env, agent, seen: env.action_space(agent).sample(seen["action_mask"]),
    }
    loops = {"diplomacy": peer_game} | {
        f"{way}, mask={mask!r}": partial(our_game, DiplomacyEnv(years=YEARS, mask=mask), choose)
        for way, choose in ways.items()
        for mask in ("flat", "tuple")
    }
    seconds, steps = dict.fromkeys(loops, 0.0), dict.fromkeys(loops, 0)
    seeds = count()  # No game is played twice, as the second would find its orders cached.
    for _ in range(games):
        for label, play in loops.items():
            start = process_time()
            steps[label] += play(next(seeds))
            seconds[label] += process_time() - start
    times = {label: seconds[label] / steps[label] * 1e6 for label in loops}
    print(f"{games} games of {YEARS} years\n{'µs a step':32}{'time':>8}{'ratio':>8}")
    for label, time in times.items():
        print(f"{label:32}{time:8.0f}{times['diplomacy'] / time:8.1f}")
    first = subprocess.run([sys.executable, "-c", FIRST_STEP], capture_output=True, check=True)
    print(f"A new process takes {float(first.stdout):.1f} s to its first step")


if __name__ == "__main__":
    main()
