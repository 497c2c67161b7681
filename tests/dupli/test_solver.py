import random
import subprocess
import sys

import numpy as np
import pytest

import tabletop_rules as tr
from tabletop_rules import dupli
from tabletop_rules._common import matrix_games
from tabletop_rules.dupli._simplex import equilibrium


def opening(**options):
    solution = dupli.solve(dupli.start(rules=dupli.Rules(**options)))
    assert solution.value == pytest.approx(0, abs=1e-9)
    return {first[0] + second[0]: p for (first, second), p in solution.strategies[0].items()}


def test_the_balanced_game():
    assert opening() == pytest.approx({"DB": 0.510937, "TT": 0.488423, "BB": 0.000640}, abs=1e-6)


def test_the_doubtful_rulings_change_the_opening():
    assert opening(self_revolution=True) == pytest.approx(
        {"DB": 0.5455, "TT": 0.4539, "PC": 0.0006}, abs=1e-4
    )
    expected = {"PC": 0.3555, "BB": 0.3517, "TT": 0.2254, "PR": 0.0588, "DB": 0.0086}
    assert opening(pay_final_eliminated=True) == pytest.approx(expected, abs=1e-4)


def best_reply(state, me):
    """What seat `me` can get against the solution, by trying everything through `resolve`."""
    if not dupli.actors(state):
        return (me in state.winners) - (1 - me in state.winners)
    mix = dupli.solve(state).strategies[1 - me]
    coins = [state] if state.plays else [
        dupli.State.from_dict(state.to_dict() | {"tiebreak": order}) for order in ([0, 1], [1, 0])
    ]  # fmt: skip

    def worth(mine):
        total = 0
        for theirs, p in (mix or {None: 1}).items():
            orders = {seat: order for seat, order in ((me, mine), (1 - me, theirs)) if order is not None}
            total += p * sum(best_reply(dupli.resolve(coin, orders).state, me) for coin in coins) / len(coins)
        return total

    return max(map(worth, dupli.legal_orders(state, me) or [None]))


@pytest.mark.parametrize("seed", range(8))
def test_neither_seat_can_do_better_than_the_value(seed):
    state, rng = dupli.start(2, "chaos", seed), random.Random(seed)
    for _ in range(2):
        state = dupli.play_round(
            state, {seat: dupli.random_orders(state, seat, rng) for seat in (0, 1)}
        ).state
    value = dupli.solve(state).value
    assert (best_reply(state, 0), best_reply(state, 1)) == pytest.approx((value, -value), abs=1e-8)


def test_a_choice_of_target():
    hands = [["REVOLUTION", "CHARGE", "DRILL"], ["PATRIOTISM", "TYRANNY", "DRILL"]]
    state = dupli.State.from_dict({"round": 4, "hands": hands, "scores": [4, 6], "remainder": 0})
    state = dupli.resolve(state, {seat: hand[:2] for seat, hand in enumerate(hands)}).state
    # Eliminating takes 2 cards and draws; declining takes 4 and wins.
    assert dupli.solve(state) == dupli.Solution(1, ({dupli.Target(None): 1}, {}))


def test_three_players_cannot_be_solved():
    with pytest.raises(tr.RulesError, match="two-player"):
        dupli.solve(dupli.start(3))


def test_the_games_and_the_solver_load_no_extra():
    script = """
import sys
from tabletop_rules import cli, diplomacy, dupli, testing
dupli.solve(dupli.start())
assert not {"numpy", "scipy", "pytest"} & set(sys.modules)
"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr


def test_the_simplex_method_agrees_with_scipy_on_games_full_of_ties():
    rng = random.Random(0)
    for _ in range(100):
        width = rng.randint(1, 16)
        matrix = [rng.choices([-1, -1 / 3, 0, 0, 0.5, 1], k=width) for _ in range(rng.randint(1, 16))]
        value, rows, columns = equilibrium(matrix)
        assert value == pytest.approx(matrix_games.solve(matrix)[0], abs=1e-8)
        assert (min(rows @ np.array(matrix)), max(np.array(matrix) @ columns)) == pytest.approx(
            (value, value)
        )
