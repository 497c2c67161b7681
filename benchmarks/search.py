"""Compare the search's openings, and the centres that `openings.evaluate` expects, with real games.

    python benchmarks/search.py [GAMES]

Without GAMES, the real games are those of the second survey, to which the weights were fitted. With GAMES,
it also shows how well some of their middle games are solved.
"""

from itertools import combinations, islice
from pathlib import Path
from statistics import fmean
from time import process_time

import numpy as np
import pandas as pd
from games import parser_with_games
from markdown_table import print_headings, print_row

from tabletop_rules import diplomacy as dip
from tabletop_rules.diplomacy import batch, openings, search

START, SEEDS = dip.start(), (1, 2, 3)
#: An opening is common if it has this share of its power's games, and at least so many.
COMMON, FEWEST_GAMES = 0.02, 20
#: Every opening gets a few trials, and the best are then valued in full.
TRIALS, FINALISTS = 64, 25


def loebs(power: str) -> dict[frozenset[str], float]:
    survey = openings.survey(power)
    return {
        frozenset(text.split(", ")): share for text, share in zip(survey.orders, survey.share, strict=True)
    }


def mix_of(found: search.Analysis, power: str) -> dict[frozenset[str], float]:
    return {frozenset(map(str, orders)): probability for orders, probability in found.mix(power)}


def overlap(first: dict, second: dict) -> float:
    return sum(min(share, second.get(opening, 0)) for opening, share in first.items())


def mass(found: search.Analysis, power: str) -> float:
    return overlap(mix_of(found, power), {opening: share >= 0.03 for opening, share in loebs(power).items()})


def best_gain(found: search.Analysis, power: str) -> float:
    """What the best of all the power's legal openings adds to its share."""
    start, rng = batch.Positions.from_states([START]), np.random.default_rng(1)

    def rows(owner: str, sets: list) -> np.ndarray:
        return start.repeat(len(sets)).encode({owner: orders} for orders in sets)

    others = 0
    for other in START.map.powers:
        sets, probabilities = zip(*found.mix(other), strict=True)
        others += (other != power) * rng.choice(rows(other, sets), TRIALS, p=probabilities)
    sets = [text.split(", ") for text in openings.order_sets(power).orders]
    orders = (rows(power, sets)[:, None] + others).reshape(len(sets) * TRIALS, -1)
    shares = search.evaluate(batch.resolve(start.repeat(len(orders)), orders), progress=False)
    means = shares[:, START.map.powers.index(power)].reshape(-1, TRIALS).mean(axis=1)
    best = max(found.value_of(power, sets[index]).value for index in means.argsort()[-FINALISTS:])
    return best - sum(chance * found.value_of(power, own).value for own, chance in found.mix(power))


def first_spring(real: pd.DataFrame) -> None:
    search.analyse(START, 1_000)  # Compile.
    powers = START.map.powers
    print_headings("Spring 1901", "Seconds", "Mass", "Overlap", "Drift", "Best gain")
    for name, anchor in (("By itself", None), ("Anchored to the real games", real)):
        before = process_time()
        found = [search.analyse(START, seed=seed, anchor=anchor, progress=False) for seed in SEEDS]
        seconds, mixes = (process_time() - before) / len(SEEDS), [(one, p) for one in found for p in powers]
        shared = fmean(overlap(mix_of(one, power), loebs(power)) for one, power in mixes)
        pairs = ((mix_of(a, power), mix_of(b, power)) for a, b in combinations(found, 2) for power in powers)
        drift, gain = 1 - fmean(overlap(*pair) for pair in pairs), max(best_gain(found[0], p) for p in powers)
        common = fmean(mass(*mix) for mix in mixes)
        print_row(name, f"{seconds:.1f}", f"{common:.2f}", f"{shared:.2f}", f"{drift:.2f}", f"{gain:.4f}")


def centers(real: pd.DataFrame) -> None:
    common = real[(real.share >= COMMON) & (real.scored >= FEWEST_GAMES)]
    if common.empty:
        print(f"\nNo opening has {FEWEST_GAMES} games, so the centres after 1901 are not compared.")
        return
    print_headings(f"Centres after 1901, {len(common)} openings", "Mean error", "Worst", "Seconds for 20")
    usual = real.assign(total=real.centers * real.scored).groupby("power")[["total", "scored"]].sum()
    errors = (common.centers - common.power.map(usual.total / usual.scored)).abs()
    print_row("The power's mean, whatever the opening", f"{errors.mean():.2f}", f"{errors.max():.2f}", "")
    for name, against in (("`evaluate`", None), ("With the real games as `against`", real)):
        openings.evaluate("ITALY", "A VEN H", samples=2, against=against)  # Compile.
        before = process_time()
        frames = [openings.evaluate(power, rows, against=against) for power, rows in common.groupby("power")]
        seconds = 20 * (process_time() - before) / len(common)
        both = common.merge(pd.concat(frames), on=["power", "orders"])
        errors = (both.centers_x - both.centers_y).abs()
        print_row(name, f"{errors.mean():.2f}", f"{errors.max():.2f}", f"{seconds:.1f}")


def middle_games(path: Path) -> None:
    states = (state for game in dip.read_games(path) for state in game.states if str(state.phase) == "F1904M")
    pairs = [
        [search.analyse(state, seed=seed, progress=False) for seed in (1, 2)] for state in islice(states, 10)
    ]
    if not pairs:
        return
    gains = [gain for pair in pairs for found in pair for gain in found.gains.values()]
    gaps = [max(abs(a.values[power] - b.values[power]) for power in a.values) for a, b in pairs]
    print(f"\nAutumn 1904 of {len(pairs)} games. Gains: mean {fmean(gains):.3f}, greatest {max(gains):.3f}.")
    print(f"The value that differs most between two seeds differs by {fmean(gaps):.3f} on average.")


def main() -> None:
    path = parser_with_games(__doc__).parse_args().games
    real = openings.statistics(path) if path else openings.survey(source="droidippy")
    first_spring(real)
    centers(real)
    if path:
        middle_games(path)


if __name__ == "__main__":
    main()
