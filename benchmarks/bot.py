"""Play `search.bot` alone against six other players, and print its mean share of the game.

    python benchmarks/bot.py
    python benchmarks/bot.py --against release --games 28
    python benchmarks/bot.py --effort 5000 --against influence --games 140

The bot plays each power in turn. A solo is the whole game, and other games are shared by the sum of squares,
so par is 1/7. The games are seeded. They are played in as many processes as there are cores.
`release` is the bot of the last release, which is taken from git.
"""

import argparse
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from random import Random
from statistics import fmean
from time import process_time

from markdown_table import print_headings, print_row
from release import RELEASE, unpack
from released_bot import ReleasedBot

import tabletop_rules as tr
from tabletop_rules import diplomacy as dip
from tabletop_rules.diplomacy import baselines, search

OPPONENTS = {
    "influence": baselines.influence,
    "greedy": baselines.greedy,
    "habits": baselines.habits,
    "equilibrium": baselines.equilibrium,
    "weaker": partial(search.bot, 1_500, learn=False),
}


def is_past(years: int, state: dip.State) -> bool:
    return state.phase.year >= state.map.first_year + years


def seconds_a_movement(bot, game: tr.MatchGame) -> float:
    """The processor time that the bot takes when it is shown its positions of one game again."""
    [own] = (power for power, name in game.seats.items() if name == "bot")
    rng, seconds = Random(1), []
    for state in game.to_game().states[:-1]:
        if own in dip.actors(state):
            before = process_time()
            bot(state, own, rng)
            if state.phase.kind is dip.PhaseKind.MOVEMENT:
                seconds.append(process_time() - before)
    return fmean(seconds)


def row(make_bot, against: str, make_other, games: int, years: int, seed: int) -> tuple[str, ...]:
    play = partial(tr.match, dip, {"bot": make_bot, against: make_other}, seed=seed)
    play(games=1, until=partial(is_past, 2), progress=False)  # Compile once, before the processes start.
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        result = play(games=games, until=partial(is_past, years), executor=pool)
    if any(result.failures.values()):
        sys.exit(str(result))
    share = result.shares["bot"]
    solos = fmean(game.seats.get(game.state.winner) == "bot" for game in result.games)
    seconds = seconds_a_movement(make_bot(), result.games[0])
    return f"`{against}`", f"{share.mean:.2f} ± {share.error:.2f}", f"{solos:.0%}", f"{seconds:.2f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument(
        "--against", choices=[*OPPONENTS, "release"], action="append", help="default: influence"
    )
    parser.add_argument("--effort", type=int, help="default: that of search.bot")
    parser.add_argument("--no-learning", action="store_true")
    parser.add_argument("--games", type=int, default=70)
    parser.add_argument("--years", type=int, default=20)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    effort = () if given.effort is None else (given.effort,)
    make_bot = partial(search.bot, *effort, learn=not given.no_learning)
    print(f"{make_bot()}: {given.games} games of {given.years} years. ± is one standard error.")
    print_headings("Against six of", "Mean share", "Solos", "Seconds a movement")
    with tempfile.TemporaryDirectory() as folder:
        opponents = OPPONENTS | {"release": partial(ReleasedBot, Path(folder))}
        for against in given.against or ["influence"]:
            if against == "release":
                unpack(RELEASE, Path(folder))
            print_row(*row(make_bot, against, opponents[against], given.games, given.years, given.seed))


if __name__ == "__main__":
    main()
