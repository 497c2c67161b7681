"""Play `search.bot` alone against six other players, and print its mean share of the game.

    python benchmarks/bot.py
    python benchmarks/bot.py --effort 5000 --against influence --games 140

The bot plays each power in turn. A solo is the whole game, and other games are shared by the sum of squares,
so par is 1/7. The games are seeded. They are played in as many processes as there are cores.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from statistics import fmean, stdev
from time import process_time

import opponents
from markdown_table import print_headings, print_row

from tabletop_rules import diplomacy as dip
from tabletop_rules.diplomacy import search

OPPONENTS = {
    "influence": opponents.influence,
    "greedy": opponents.greedy,
    "habits": opponents.habits,
    "equilibrium": opponents.equilibrium,
    "weaker": search.bot(1_500, learn=False),
}


def play(make_bot, against: str, years: int, seed: int) -> tuple[float, float]:
    """The bot's share, and its processor seconds for a movement phase."""
    state, rng, bot, seconds = dip.start(), Random(seed), make_bot(), []
    own = state.map.powers[seed % len(state.map.powers)]
    last_year = state.phase.year + years - 1
    while dip.actors(state) and state.phase.year <= last_year and (state.units[own] or state.centers[own]):
        orders = {power: OPPONENTS[against](state, power, rng) for power in dip.actors(state) if power != own}
        if own in dip.actors(state):
            before = process_time()
            orders[own] = bot(state, own, rng)
            if state.phase.kind is dip.PhaseKind.MOVEMENT:
                seconds.append(process_time() - before)
        state = dip.resolve(state, orders).state
    return dip.score(state, "sum-of-squares")[own] / 100, fmean(seconds)


def row(make_bot, against: str, games: int, years: int) -> tuple[str, ...]:
    play(make_bot, against, 2, 0)  # Compile once, before the processes start.
    with ProcessPoolExecutor() as pool:
        shares, seconds = zip(*pool.map(partial(play, make_bot, against, years), range(games)), strict=True)
    share = f"{fmean(shares):.2f} ± {stdev(shares) / games**0.5:.2f}"
    return f"`{against}`", share, f"{shares.count(1) / games:.0%}", f"{fmean(seconds):.2f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--against", choices=OPPONENTS, action="append", help="default: influence")
    parser.add_argument("--effort", type=int, help="default: that of search.bot")
    parser.add_argument("--no-learning", action="store_true")
    parser.add_argument("--games", type=int, default=70)
    parser.add_argument("--years", type=int, default=20)
    given = parser.parse_args()
    effort = () if given.effort is None else (given.effort,)
    make_bot = partial(search.bot, *effort, learn=not given.no_learning)
    print(f"{make_bot()}: {given.games} games of {given.years} years. ± is one standard error.")
    print_headings("Against six of", "Mean share", "Solos", "Seconds a movement")
    for against in given.against or ["influence"]:
        print_row(*row(make_bot, against, given.games, given.years))


if __name__ == "__main__":
    main()
