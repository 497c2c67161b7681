"""The judge against the naive one. TABLETOP_EXHAUSTIVE=1 adds the boards that take minutes."""

import itertools
import math
import os
from collections import Counter

import pytest
from helpers import ROOT
from hypothesis import assume, given, settings
from naive import Equations, check_resolution

from tabletop_rules import diplomacy as dip
from tabletop_rules.testing import read_cases, strategies

slow = pytest.mark.skipif(not os.environ.get("TABLETOP_EXHAUSTIVE"), reason="TABLETOP_EXHAUSTIVE is not set")


def board(army="", fleet=""):
    """Borders such as "KL" between provinces of one letter. Those from X on are seas."""
    provinces = {code: {"army": [], "fleet": []} for code in set(army + fleet) - {" "}}
    for kind, borders in (("army", army), ("fleet", fleet)):
        for here, there in borders.split():
            provinces[here][kind].append(there)
            provinces[there][kind].append(here)
    for code, province in provinces.items():
        province["terrain"] = "sea" if code >= "X" else "coast" if province["fleet"] else "land"
    return dip.load_map({"name": "small", "powers": {f"P{n}": {} for n in range(5)}, "provinces": provinces})


LAND = board(army="JK JL JP KL KP LP")
CHANNEL = board(army="JK", fleet="XJ XK XL KL")
TWO_SEAS = board(army="JK", fleet="XJ XK YJ YK YL XY")


def partitions(count):
    """Every way to share units out among powers, such as "0010"."""
    ways = ["0"]
    for _ in range(count - 1):
        ways = [way + str(power) for way in ways for power in range(int(max(way)) + 2)]
    return ways


def cases(name, small_map, units, ownerships, quick=()):
    return [
        pytest.param(
            small_map, units.split(", "), owners, id=f"{name}-{owners}", marks=() if owners in quick else slow
        )
        for owners in ownerships
    ]


@pytest.mark.parametrize(
    ("small_map", "units", "owners"),
    [
        *cases("three-armies", LAND, "A J, A K, A L", partitions(3), quick=partitions(3)),
        # That board is symmetrical, so only the sizes of the powers matter.
        *cases("four-armies", LAND, "A J, A K, A L, A P", ["0000", "0001", "0011", "0012", "0123"]),
        *cases("channel", CHANNEL, "A J, F X, F K, F L", partitions(4), quick=["0011", "0123"]),
        *cases("two-seas", TWO_SEAS, "A J, F X, F Y, A K, F L", ["00111", "01011", "00012", "01234"]),
    ],
)
def test_every_set_of_legal_orders(small_map, units, owners, record_property):
    placed = {
        f"P{n}": [unit for unit, owner in zip(units, owners, strict=True) if owner == n] for n in set(owners)
    }
    state = dip.State.from_dict({"phase": "S1901M", "map": small_map, "units": placed})
    options, solutions = dip.legal_orders(state), Counter()
    for choice in itertools.product(*options.values()):
        orders = {
            power: [order for order in choice if str(order.unit) in own] for power, own in placed.items()
        }
        solutions[check_resolution(dip.resolve(state, orders))] += 1
    record_property("solutions", dict(solutions))
    assert solutions.total() == math.prod(map(len, options.values())) >= 1000
    assert solutions[2] > 0


def is_small_and_legal(result):
    units = [outcome.order.unit for outcome in result.outcomes]
    legal = all(outcome.status != "illegal" for outcome in result.outcomes) and len(set(units)) == len(units)
    return legal and len(Equations(result.before, result.orders).unknowns) <= 12


def test_our_own_cases():
    solutions = Counter()
    for path in ROOT.glob("tests/datc/*.yaml"):
        for case in read_cases(path):
            if case.state.phase.kind == "M" and case.state.rules.name == "datc3":
                result = dip.resolve(case.state, case.steps[0]["orders"])
                if is_small_and_legal(result):
                    solutions[check_resolution(result)] += 1
    assert solutions[0] > 0
    assert solutions[1] > 50
    assert solutions[2] > 0


@settings(max_examples=3000 if os.environ.get("TABLETOP_EXHAUSTIVE") else 200)
@given(
    strategies.turns(
        strategies.states("standard", phases="S1901M", max_units=11)
        | strategies.states(strategies.maps(), phases="S1901M", max_units=11)
    )
)
def test_crowded_positions(turn):
    result = dip.resolve(*turn)
    assume(is_small_and_legal(result))
    check_resolution(result)
