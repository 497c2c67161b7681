"""Check the review on real games: which orders it marks as mistakes, whether its errors hold, and its time.

    python benchmarks/review.py [GAMES] [--positions N] [--effort N]

It takes one movement phase from each of N games, and reviews that phase with each kind of orders.
Without GAMES, the games are those of random play.
"""

from collections.abc import Iterator
from random import Random
from statistics import fmean
from time import process_time

import pandas as pd
from games import RANDOM_GAMES, RANDOM_PHASES, parser_with_games, random_game
from markdown_table import print_headings, print_row

from tabletop_rules import diplomacy as dip
from tabletop_rules.diplomacy import search

REAL = "The players' own"
#: A power below this share can lose little, whatever it does.
SMALL_SHARE = 0.02


def kinds_of_orders(turn: dip.Resolution, effort: int, rng: Random) -> Iterator[tuple[str, dict]]:
    state, powers = turn.before, dip.actors(turn.before)
    yield "Random", {power: dip.random_orders(state, power, rng) for power in powers}
    found = search.analyse(state, effort, rng.getrandbits(32), progress=False)
    mixes = {power: list(zip(*found.mix(power), strict=True)) for power in powers}
    yield "Drawn from an analysis", {power: rng.choices(*mix)[0] for power, mix in mixes.items()}
    yield REAL, turn.orders


def reviewed(state: dip.State, orders: dict, effort: int, seed: int) -> pd.DataFrame:
    rows = pd.DataFrame(
        search.review(dip.Game(state).play(orders), effort=effort, seed=seed, progress=False).rows
    )
    return rows[rows.power.isin(dip.actors(state))]


def print_mistakes(rows: pd.DataFrame) -> None:
    print_headings("Orders", "Sets", "Mistakes", f"With a share over {SMALL_SHARE}", "Median loss")
    for kind, own in rows.groupby("kind", sort=False):
        large = own[own.share > SMALL_SHARE]
        print_row(
            kind,
            len(own),
            f"{own.mistake.mean():.0%}",
            f"{large.mistake.mean():.0%}",
            f"{own.loss.median():.3f}",
        )


def print_second_seed(rows: pd.DataFrame) -> None:
    """The seeds may also find different best orders, which the errors do not cover."""
    rows = rows[(rows.kind == REAL) & (rows.error + rows.error_2 > 0)]
    is_near = (rows.loss - rows.loss_2).abs() <= 2 * (rows.error**2 + rows.error_2**2) ** 0.5
    is_same, marked = rows.best == rows.best_2, rows[rows.mistake]
    print(
        f"\nA second seed gives a loss within two errors for {is_near.mean():.0%} of {len(rows)} real sets,"
    )
    print(f"and for {is_near[is_same].mean():.0%} of the {is_same.sum()} with the same best orders.")
    print(f"It marks {marked.mistake_2.mean():.0%} of the {len(marked)} mistakes again.")


def main() -> None:
    parser = parser_with_games(__doc__)
    parser.add_argument("--positions", type=int, default=24, help="how many phases to try")
    parser.add_argument("--effort", type=int, default=200_000)
    arguments, rng = parser.parse_args(), Random(1)
    made_up = (random_game("standard", RANDOM_PHASES, seed) for seed in range(RANDOM_GAMES))
    games = [
        game for game in (dip.read_games(arguments.games) if arguments.games else made_up) if game.resolutions
    ]
    reviewed(dip.start(), {}, 100, 1)  # Compile.
    frames, seconds = [], []
    for game in rng.sample(games, min(arguments.positions, len(games))):
        turn = rng.choice([turn for turn in game.resolutions if turn.before.phase.kind == "M"])
        for kind, orders in kinds_of_orders(turn, arguments.effort, rng):
            before = process_time()
            rows = reviewed(turn.before, orders, arguments.effort, 1)
            if kind == REAL:
                seconds.append(process_time() - before)
                rows = rows.join(reviewed(turn.before, orders, arguments.effort, 2).add_suffix("_2"))
            frames.append(rows.assign(kind=kind))
    print_mistakes(rows := pd.concat(frames, ignore_index=True))
    print_second_seed(rows)
    print(f"\nSeconds for a movement phase: mean {fmean(seconds):.1f}, most {max(seconds):.1f}.")


if __name__ == "__main__":
    main()
