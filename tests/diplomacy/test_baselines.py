import subprocess
import sys
from random import Random

import pytest
from hypothesis import given, settings

import tabletop_rules as tr
from tabletop_rules import diplomacy as dip
from tabletop_rules.diplomacy import baselines
from tabletop_rules.testing import strategies


@settings(max_examples=60, derandomize=True, deadline=None)
@given(strategies.states(strategies.maps(), strategies.rules()))
def test_influence_gives_a_full_set_of_sound_orders_on_any_map(state):
    for power in state.map.powers:
        orders, due = baselines.influence(state, power, Random(1)), len(dip.legal_orders(state, power))
        if state.phase.kind is dip.PhaseKind.ADJUSTMENT:
            due = min(due, abs(state.adjustments[power]))
        assert (len(orders), dip.check(state, power, orders)) == (due, ())


@pytest.mark.parametrize("name", ["influence", "greedy", "habits"])
def test_a_baseline_beats_random_play_beside_a_neutral(name):
    players = {name: getattr(baselines, name), "random": dip.random_orders}
    start = dip.start("six_players")
    result = tr.match(dip, players, games=6, seed=1, start=start, until=lambda state: state.phase.year > 1905)
    assert not result.failures[name]
    assert result.shares[name].mean > 2 * result.shares["random"].mean


def test_equilibrium_orders_every_unit_and_nothing_for_a_neutral():
    state = dip.start("six_players")
    orders = baselines.equilibrium(state, "france", Random(1))
    assert {order.unit for order in orders} == set(state.units["FRANCE"])
    assert baselines.equilibrium(state, "ITALY", Random(1)) == ()


def test_influence_needs_no_extra():
    program = """
import random, sys
from tabletop_rules import diplomacy as dip
assert dip.baselines.influence(dip.start(), "FRANCE", random.Random(1))
assert not {"numpy", "numba"} & sys.modules.keys()
"""
    subprocess.run([sys.executable, "-c", program], check=True)
