"""Time `dupli.solve`, play the bots against each other, and check `dupli.advise` against played games.

python benchmarks/dupli.py [solver] [random] [search] [reply] [advice] [--scale 1] [--seed 2029]
"""

import argparse
import gc
import sys
from bisect import bisect
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from itertools import count, product
from statistics import fmean, stdev
from time import process_time

import numpy as np
from scipy.optimize import linprog

import tabletop_rules as tr
from tabletop_rules import dupli
from tabletop_rules.dupli._advice import advise_face_down

TABLES = list(product((3, 4), ("balanced", "chaos")))
SEARCH_DEALS = {
    (2, "balanced"): 500,
    (2, "chaos"): 200,
    (3, "balanced"): 80,
    (3, "chaos"): 160,
    (4, "balanced"): 80,
    (4, "chaos"): 80,
}

Ends = tuple[int, int, int] | tuple[int, tuple["Ends", ...]]


@cache
def ends(pairs: tuple, first: int, round: int, remainder: int) -> Ends:
    """The round as a tree. A node is a seat and its choices; a leaf is both scores and the new remainder."""

    def tree(state: dupli.State) -> Ends:
        if state.plays is None:
            return (*state.scores, state.remainder)
        [seat] = dupli.actors(state)
        return seat, tuple(
            tree(dupli.resolve(state, {seat: order}).state) for order in dupli.legal_orders(state, seat)
        )

    hands = [[*pair, *["DRILL"] * (9 - 2 * round)] for pair in pairs]
    data = {
        "round": round,
        "hands": hands,
        "scores": [0, 0],
        "remainder": remainder,
        "tiebreak": [first, 1 - first],
    }
    return tree(dupli.resolve(dupli.State.from_dict(data), dict(enumerate(pairs))).state)


@cache
def plays(hand: tuple) -> list[tuple[tuple, tuple]]:
    """Each legal pair, with the cards that it leaves."""
    data = {"round": (11 - len(hand)) // 2, "hands": [hand, hand], "scores": [0, 0], "remainder": 0}
    state = dupli.State.from_dict(data)
    return [
        (pair, dupli.resolve(state, {0: pair, 1: pair}).state.hands[0])
        for pair in dupli.legal_orders(state, 0)
    ]


@cache
def plain_value(round: int, hands: tuple, scores: tuple[int, int], remainder: int) -> float:
    """The baseline: solves each state separately, by a linear program unless it has a saddle point."""

    def worth(end: Ends, left: tuple) -> float:
        if len(end) == 2:
            return (min if end[0] else max)(worth(branch, left) for branch in end[1])
        after = scores[0] + end[0], scores[1] + end[1]
        return (
            float(np.sign(after[0] - after[1])) if round == 4 else plain_value(round + 1, left, after, end[2])
        )

    firsts = [seat for seat in (0, 1) if scores[seat] == min(scores)]
    matrix = np.array(
        [
            [
                fmean([worth(ends((pair, reply), first, round, remainder), (left, rest)) for first in firsts])
                for reply, rest in plays(hands[1])
            ]
            for pair, left in plays(hands[0])
        ]
    )
    if (floor := matrix.min(axis=1).max()) == matrix.max(axis=0).min():
        return float(floor)
    rows, columns = matrix.shape
    return 1 / linprog(np.ones(rows), A_ub=-(matrix.T + 2), b_ub=-np.ones(columns)).fun - 2


def time_the_solver(scale: float, seed: int) -> None:
    start = process_time()
    value = dupli.solve(dupli.start()).value
    solved = process_time()
    if abs(plain_value(1, dupli.start().hands, (0, 0), 0) - value) > 1e-7:
        sys.exit("the two solvers disagree")
    ours, plain = solved - start, process_time() - solved
    states = plain_value.cache_info().currsize
    print(
        f"Balanced game, {states} states: plain {plain:.1f} s, solve {ours:.1f} s, ratio {plain / ours:.1f}"
    )


def play(make_player, rival, players: int, deal: str, deals: float, seed: int) -> list[float]:
    """The player's share of each game. It plays each deal once from every seat, which evens out the luck."""
    numbers = count(seed * 10**6 * players)
    result = tr.match(
        dupli,
        {"player": make_player, "rival": rival},
        games=max(round(deals), 2) * players,
        seed=seed,
        start=lambda seed: dupli.start(players, deal, next(numbers) // players),
        progress=False,
    )
    if any(result.failures.values()):
        sys.exit(str(result))
    return [game.shares[game.number % players] for game in result.games]


def summary(shares: list[float], players: int) -> str:
    """The mean and its standard error, with each deal as one sample."""
    means = [fmean(shares[start : start + players]) for start in range(0, len(shares), players)]
    return f"{fmean(means):.1%} ± {stdev(means) / len(means) ** 0.5:.1%} of {len(shares)} games"


def against_random(scale: float, seed: int) -> None:
    for bot, players, deal in [
        (dupli.equilibrium_bot, 2, "balanced"),
        *((dupli.sampling_bot, *table) for table in TABLES),
    ]:
        shares = play(bot, dupli.random_bot, players, deal, scale * 1000 / players, seed)
        print(f"{bot.__name__}, {players} players, {deal}: wins {summary(shares, players)}")


def timed_search(players: int, deal: str, deals: float, seed: int) -> None:
    rival, times = dupli.equilibrium_bot if players == 2 else dupli.sampling_bot, []

    def timed(view, who, rng):
        gc.disable()  # A collection would also go through the rivals' caches and the match's games.
        start = process_time()
        order = dupli.search_bot(view, who, rng)
        times.append(1000 * (process_time() - start))
        gc.enable()
        return order

    # The equilibrium bot and the search bot share the solver's memory, so for two it is timed apart.
    if players == 2:
        play(lambda: timed, dupli.random_bot, players, deal, deals / 10, seed)
    shares = play(dupli.search_bot if players == 2 else lambda: timed, rival, players, deal, deals, seed)
    print(
        f"search_bot against {rival.__name__}, {players} players, {deal}: {summary(shares, players)}; "
        f"first decision {times[0]:.0f} ms, mean {fmean(times):.0f} ms, worst {max(times):.0f} ms",
        flush=True,
    )


def search_against_the_others(scale: float, seed: int) -> None:
    """Each table gets a new process, so that its first decision finds nothing cached."""
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
        for (players, deal), deals in SEARCH_DEALS.items():
            pool.submit(timed_search, players, deal, scale * deals, seed).result()


def best_reply(scale: float, seed: int) -> None:
    """Always play the first order of `advise`, which has worked out how the other bots are about to play."""
    forecasts = []
    for players, deal in TABLES:
        games = []

        def make_player(games=games):
            games.append(said := [])

            def player(view, who, rng):
                advice = dupli.advise(view)
                said.extend([] if advice.exact else [advice.chances[advice.best]])
                return advice.best

            return player

        shares = play(make_player, dupli.search_bot, players, deal, scale * 48 / players, seed)
        print(f"Best reply, {players} players, {deal}: wins {summary(shares, players)}", flush=True)
        forecasts += zip(games, shares, strict=True)
    calibration("the best order", forecasts)


def any_order(scale: float, seed: int) -> None:
    """Play as `search_bot`, but for one random order in a random round."""
    forecasts = {dupli.advise: [], advise_face_down: []}
    for players, deal in TABLES:
        games = []

        def make_player(games=games):
            games.append(said := {})

            def player(view, who, rng):
                if said or rng.random() > 1 / (5 - view.round):
                    return dupli.search_bot(view, who, rng)
                order = rng.choice(view.options)
                for adviser in forecasts:
                    advice = adviser(view)
                    said[adviser] = [] if advice.exact else [advice.chances[order]]
                return order

            return player

        shares = play(make_player, dupli.search_bot, players, deal, scale * 24 / players, seed)
        for adviser, made in forecasts.items():
            made += ((said[adviser], share) for said, share in zip(games, shares, strict=True))
    calibration("a random order", forecasts[dupli.advise])
    calibration("a random order, under the memory rule", forecasts[advise_face_down])


def calibration(title: str, games: list[tuple[list[float], float]]) -> None:
    """Compare the estimates with the shares won. The standard error takes each game as one sample."""
    edges, bands = (0, 0.1, 0.3, 0.5, 0.7, 0.9, 1), defaultdict(lambda: defaultdict(list))
    for number, (chances, share) in enumerate(games):
        for chance in chances:
            band = min(bisect(edges, chance), len(edges) - 1)
            for name in (f"{edges[band - 1]:.0%} to {edges[band]:.0%}", "all"):
                bands[name][number].append((chance, share))
    print(f"Estimates for {title}")
    for name, by_game in sorted(bands.items()):
        made = [forecast for game in by_game.values() for forecast in game]
        said, won = map(fmean, zip(*made, strict=True))
        misses = [sum(share - chance - (won - said) for chance, share in game) for game in by_game.values()]
        error = sum(miss**2 for miss in misses) ** 0.5 / len(made)
        print(f"  {name:12}{len(made):5} estimates: said {said:.1%}, won {won:.1%} ± {error:.1%}", flush=True)


def main() -> None:
    jobs = {
        "solver": time_the_solver,
        "random": against_random,
        "search": search_against_the_others,
        "reply": best_reply,
        "advice": any_order,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("jobs", nargs="*", help=f"any of {', '.join(jobs)}; the default is all")
    parser.add_argument("--scale", type=float, default=1, help="multiplies the number of games")
    parser.add_argument("--seed", type=int, default=2029)
    arguments = parser.parse_args()
    if unknown := set(arguments.jobs) - set(jobs):
        parser.error(f"there is no job {min(unknown)}")
    for job in arguments.jobs or jobs:
        jobs[job](arguments.scale, arguments.seed)


if __name__ == "__main__":
    main()
