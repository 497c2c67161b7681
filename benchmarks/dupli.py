"""Time `dupli.solve` against a plain backward induction, and play the bots against random play.

python benchmarks/dupli.py
"""

import argparse
import sys
from functools import cache, partial
from statistics import fmean
from time import perf_counter

import numpy as np
from scipy.optimize import linprog

import tabletop_rules as tr
from tabletop_rules import dupli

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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="games in each match")
    games = parser.parse_args().games

    start = perf_counter()
    value = dupli.solve(dupli.start()).value
    solved = perf_counter()
    if abs(plain_value(1, dupli.start().hands, (0, 0), 0) - value) > 1e-7:
        sys.exit("the two solvers disagree")
    ours, plain = solved - start, perf_counter() - solved
    states = plain_value.cache_info().currsize
    print(
        f"Balanced game, {states} states: plain {plain:.1f} s, solve {ours:.1f} s, ratio {plain / ours:.1f}"
    )

    matches = [(dupli.equilibrium_bot, 2, "balanced")]
    matches += [(dupli.sampling_bot, players, deal) for players in (3, 4) for deal in ("balanced", "chaos")]
    for bot, players, deal in matches:
        entries, deals = {"bot": bot, "random": dupli.random_bot}, partial(dupli.start, players, deal)
        share = tr.match(dupli, entries, games=games, seed=1, start=deals).shares["bot"]
        print(f"{bot.__name__}, {players} players, {deal}: wins {share.mean:.1%} ± {1.96 * share.error:.1%}")


if __name__ == "__main__":
    main()
