"""What must hold of every turn, on any map and under any rules."""

import os
import random
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest
from helpers import random_phases
from hypothesis import given
from hypothesis import strategies as st

import tabletop_rules as tr
from tabletop_rules import diplomacy as dip
from tabletop_rules.testing import strategies

STATES = strategies.states(st.just(dip.load_map()) | strategies.maps(), strategies.rules())
MOVEMENTS = strategies.states(
    st.just(dip.load_map()) | strategies.maps(), strategies.rules(), phases="F1901M"
)


def rulings(result):
    return Counter(
        (outcome.power, outcome.order, outcome.reason, frozenset(outcome.causes))
        for outcome in result.outcomes
    )


@given(strategies.turns(STATES) | strategies.turns(MOVEMENTS), st.randoms())
def test_the_sequence_of_orders_does_not_matter(turn, rng):
    state, orders = turn
    shuffled = {
        power: rng.sample(orders[power], len(orders[power]))
        for power in rng.sample(list(orders), len(orders))
    }
    first, second = dip.resolve(state, orders), dip.resolve(state, shuffled)
    assert first.state == second.state
    assert rulings(first) == rulings(second)


@given(strategies.turns(STATES, illegal=True), st.data())
def test_the_names_of_powers_do_not_matter(turn, data):
    state, orders = turn
    powers = state.map.powers
    names = dict(zip(powers, data.draw(st.permutations([f"X{n}" for n in range(len(powers))])), strict=True))
    board = state.map.to_dict()
    board["powers"] = {names[power]: board["powers"][power] for power in powers}

    def renamed(position):
        keys = position.to_dict() | {"map": board}
        for key in keys.keys() & {"units", "centers", "dislodged"}:
            keys[key] = {names[power]: keys[key].get(power, []) for power in powers}
        return dip.State.from_dict(keys)

    first = dip.resolve(state, orders)
    second = dip.resolve(renamed(state), {names[power]: own for power, own in orders.items()})
    assert second.state == renamed(first.state)
    assert Counter((outcome.power, outcome.order, outcome.reason) for outcome in second.outcomes) == Counter(
        (names[outcome.power], outcome.order, outcome.reason) for outcome in first.outcomes
    )


@given(strategies.turns(STATES, illegal=True) | strategies.turns(MOVEMENTS, illegal=True))
def test_units_are_conserved_and_never_share_a_province(turn):
    state, result = turn[0], dip.resolve(*turn)
    provinces = [unit.province for units in result.state.units.values() for unit in units]
    assert len(provinces) == len(set(provinces))
    for power in state.map.powers:
        own = [outcome for outcome in result.outcomes if outcome.power == power]
        built = [outcome.order.unit for outcome in own if outcome.reason in ("built", "rebuilt")]
        gone = [
            outcome.order.unit
            for outcome in own
            if outcome.reason in ("removed", "disbanded", "civil-disorder")
        ]
        gone += [
            outcome.order.unit
            for outcome in own
            if isinstance(outcome.order, dip.Retreat) and outcome.status == "fails"
        ]
        before = (*state.units[power], *state.dislodged[power], *built)
        after = (*result.state.units[power], *result.dislodged[power], *gone)
        assert sorted(unit.type for unit in before) == sorted(unit.type for unit in after)


@given(strategies.turns(MOVEMENTS, illegal=True))
def test_no_power_dislodges_its_own_unit(turn):
    result = dip.resolve(*turn)
    for power, units in result.dislodged.items():
        assert all(result.state.power_at(unit.province) not in (None, power) for unit in units)


def fullest_forms(order, state):
    """The listed orders that a legal one may stand for."""
    if not hasattr(order, "destination"):
        return {str(order)}
    verb = str(order).removesuffix(" VIA").removesuffix(order.destination)
    province = order.destination.partition("/")[0]
    places = [province, *(f"{province}/{coast}" for coast in state.map.graph.nodes[province]["coasts"])]
    mover = getattr(order, "supported", None) or getattr(order, "convoyed", order.unit)
    places = [order.destination] if mover.type == "F" and order.destination != province else places
    return {f"{verb}{place}{via}" for place in places for via in ("", " VIA")}


@given(strategies.states(strategies.maps(6), strategies.rules()))
def test_an_order_is_listed_exactly_when_the_judge_accepts_it(state):
    places = sorted({*state.map.graph, *state.map.fleet_graph})
    standing = [unit for units in state.units.values() for unit in units]
    for power in state.map.powers:
        tried = [dip.Waive(), *(dip.Build(f"{kind} {place}") for kind in "AF" for place in places)]
        for unit in (*state.units[power], *state.dislodged[power]):
            tried += [
                dip.Hold(unit),
                dip.Disband(unit),
                *(dip.SupportHold(unit, other) for other in standing),
            ]
            for place in places:
                tried += [
                    dip.Move(unit, place),
                    dip.Move(unit, place, via_convoy=True),
                    dip.Retreat(unit, place),
                ]
                tried += [
                    kind(unit, other, place) for kind in (dip.SupportMove, dip.Convoy) for other in standing
                ]
        outcomes = (dip.resolve(state, {power: [order]}).outcomes[0] for order in tried)
        accepted = {outcome.order for outcome in outcomes if outcome.status != "illegal"}
        listed = {order for options in dip.legal_orders(state, power).values() for order in options}
        assert listed <= accepted
        texts = set(map(str, listed))
        assert [order for order in accepted - listed if not fullest_forms(order, state) & texts] == []


def test_nothing_depends_on_the_hash_seed():
    program = """
import hashlib, random
from tabletop_rules import diplomacy as dip, dupli
from tabletop_rules.testing._generators import *
rng, said = random.Random(1), []
for turn in range(60):
    board = draw_map(rng) if turn % 2 else dip.load_map()
    state = draw_state(rng, board, draw_rules(rng), rng.choice(PHASES), 30)
    result = dip.resolve(state, draw_orders(rng, state, illegal=True))
    said += [result.to_dict(), result.explain(), result.outcomes, list(result.graph().edges)]
    said += [dip.legal_orders(state)] + [dip.random_orders(state, power, rng) for power in dip.actors(state)]
state = dupli.start(4, "chaos", seed=1)
while seats := dupli.actors(state):
    result = dupli.resolve(state, {n: dupli.sampling_bot(dupli.view(state, n), n, rng) for n in seats})
    said.append(result)
    state = result.state
print(hashlib.sha256(repr(said).encode()).hexdigest())
"""
    digests = {
        subprocess.check_output([sys.executable, "-c", program], env=os.environ | {"PYTHONHASHSEED": seed})
        for seed in ("1", "2")
    }
    assert len(digests) == 1


def test_the_judge_is_safe_to_call_from_several_threads():
    """Each map is new, so that the threads also race to fill its tables."""

    def game(board, seed):
        results = random_phases(random.Random(seed % 2), dip.start(board), 6)
        again = [dip.resolve(result.before, result.to_dict()["orders"]) for result in results]
        return [
            (result.to_dict(), result.explain(), dip.parse_order("Paris holds", result.before))
            for result in again
        ]

    first, second = (dip.load_map({"extends": "standard", "name": name}) for name in ("alone", "together"))
    expected, interval = [game(first, seed) for seed in range(2)], sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(8) as pool:
            assert list(pool.map(game, [second] * 8, range(8))) == expected * 4
    finally:
        sys.setswitchinterval(interval)


@given(strategies.turns(STATES))
def test_the_strategies_give_legal_orders_unless_asked(turn):
    assert not turn[0].winner
    assert all(outcome.status != "illegal" for outcome in dip.resolve(*turn).outcomes)


@pytest.mark.parametrize(
    "make",
    [
        lambda: strategies.maps(2),
        lambda: strategies.states(max_units=0),
        lambda: strategies.states(phases=["spring"]),
    ],
)
def test_a_strategy_refuses_bad_arguments(make):
    with pytest.raises(tr.RulesError):
        make()
