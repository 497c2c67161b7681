import math
import random
from itertools import product

import pytest
from helpers import play, position, random_phases, random_position, texts

from tabletop_rules import diplomacy as dip
from tabletop_rules.diplomacy._judge.legal_orders import every_order


def test_the_published_counts_of_opening_order_sets():
    state = dip.start()
    counts = [math.prod(map(len, dip.legal_orders(state, power).values())) for power in state.map.powers]
    assert counts == [1170, 900, 990, 1672, 1782, 9216, 693]


def fullest_forms(state, unit):
    """Every order that could be written for a unit, each move by sea with VIA and each coast named."""
    board = state.map
    others = [other for units in state.units.values() for other in units]
    places = {"A": list(board.graph), "F": list(board.fleet_graph)}
    yield dip.Hold(unit)
    for place in places[unit.type]:
        if place in board.neighbors(unit.location, unit.type):
            yield dip.Move(unit, place)
            if state.rules.name == "1971":
                continue
        yield dip.Move(unit, place, via_convoy=True)
    for other in others:
        yield dip.SupportHold(unit, other)
        for place in places[other.type]:
            if board.graph.has_edge(unit.province, place[:3]):
                yield dip.SupportMove(unit, other, place)
            if unit.type == "F" and other.type == "A":
                yield dip.Convoy(unit, other, place)


@pytest.mark.parametrize(("seed", "rules"), [(0, "datc3"), (1, "datc3"), (2, "dptg"), (3, "1971")])
def test_an_order_is_listed_exactly_when_the_judge_accepts_it(seed, rules):
    state = random_position(random.Random(seed), units=40, rules=rules)
    listed = dip.legal_orders(state)
    assert list(listed) == sorted(unit.province for units in state.units.values() for unit in units)
    for province, options in listed.items():
        power = state.power_at(province)
        # After a legal hold, only another legal order is turned down as a second order.
        orders = list(fullest_forms(state, state.unit_at(province)))
        outcomes = dip.resolve(state, {power: orders}).outcomes
        accepted = [
            outcome.order
            for outcome in outcomes
            if outcome.status != "illegal" or outcome.reason == "already-ordered"
        ]
        assert sorted(texts(options)) == sorted(texts(accepted))
        assert dip.legal_orders(state, power)[province] == options


def test_the_shortcuts_for_plain_orders_accept_nothing_illegal():
    rng = random.Random(5)
    for _ in range(30):
        state = random_position(rng)
        orders = {}
        for power, units in state.units.items():
            near = {unit: [unit.province, *state.map.neighbors(unit.province)] for unit in units}
            orders[power] = []
            for unit in units * 3:
                other, place = rng.choices(near[unit], k=2)
                orders[power].append(f"{unit} {rng.choice(['-', f'S A {other} -', 'S A'])} {place}")
        result = dip.resolve(state, orders)
        legal = {
            p: [
                outcome.order
                for outcome in result.outcomes
                if outcome.power == p and outcome.status != "illegal"
            ]
            for p in orders
        }
        assert dip.resolve(state, legal).state == result.state


def test_retreats_and_winters():
    state = position("F1901R", FRANCE="F MAO, F POR", dislodged={"ITALY": ["F POR"]})
    assert texts(dip.legal_orders(state)["POR"]) == ["F POR R SPA/NC", "F POR R SPA/SC", "F POR D"]
    assert dip.legal_orders(state, "FRANCE") == {}
    centers = {"RUSSIA": ["STP", "MOS", "WAR"], "ITALY": ["ROM"]}
    state = position("W1901A", RUSSIA="A WAR", ITALY="A ROM", FRANCE="A BUR", centers=centers)
    assert {province: texts(orders) for province, orders in dip.legal_orders(state).items()} == {
        "BUR": ["A BUR D"],
        "MOS": ["A MOS B", "WAIVE"],
        "STP": ["A STP B", "F STP/NC B", "F STP/SC B", "WAIVE"],
    }


@pytest.mark.parametrize("build_anywhere", [False, True])
def test_the_orders_of_a_map_are_those_that_some_position_lists(build_anywhere):
    provinces = {
        "WEST": {"terrain": "coast", "supply_center": True, "army": ["MID"], "fleet": ["BAY"]},
        "MID": {"terrain": "port", "army": ["WEST", "EAST"], "fleet": ["BAY", "EAST"]},
        "EAST": {"terrain": "coast", "supply_center": True, "army": ["MID"], "fleet": ["GULF", "MID"]},
        "BAY": {"terrain": "sea", "fleet": ["WEST", "MID", "GULF"]},
        "GULF": {"terrain": "sea", "fleet": ["BAY", "EAST"]},
    }
    powers = {"RED": {"home": ["WEST"]}, "BLUE": {}}
    board = dip.load_map(
        {"name": "bay", "powers": powers, "provinces": provinces, "build_anywhere": build_anywhere}
    )
    choices = [[f"F {at}", *[f"A {at}"] * ("army" in province)] for at, province in provinces.items()]
    states = [position(map=board, RED=", ".join(units)) for units in product(*choices)]
    states += [
        position("S1901R", map=board, dislodged={"RED": [unit]}) for units in choices for unit in units
    ]
    states += [position("W1901A", map=board, centers={"RED": [at]}) for at in ("WEST", "EAST")]
    listed = {(at, order) for state in states for at, own in dip.legal_orders(state).items() for order in own}
    assert set(every_order(board)) == listed


def test_random_orders_are_complete_listed_and_free_of_problems():
    rng = random.Random(2)
    kinds = set()
    for result in random_phases(rng, random_position(rng, units=60, powers=7), 60):
        kinds.add(result.before.phase.kind)
        assert not any(outcome.automatic for outcome in result.outcomes)
        for power, orders in result.orders.items():
            listed = {
                order for options in dip.legal_orders(result.before, power).values() for order in options
            }
            assert listed.issuperset(orders)
            assert dip.check(result.before, power, orders) == ()
    assert kinds == set(dip.PhaseKind)


CHECKED = position(ENGLAND="A LON, F NTH, F WAL, A YOR", FRANCE="F ENG, A PIC")


@pytest.mark.parametrize(
    ("orders", "kind", "words"),
    [
        ("F WAL S A YOR - LON, A YOR - EDI", "unmatched-support", "but has A YOR - EDI"),
        ("F WAL S A LON, A LON - YOR", "unmatched-support", "but has A LON - YOR"),
        ("F WAL S A YOR - LON", "unmatched-support", "A YOR has no legal order"),
        ("F NTH C A LON - HOL, A LON - BEL", "unmatched-convoy", "A LON is not ordered to HOL"),
        ("A LON - HOL, F NTH H", "no-convoy", "needs a fleet of England"),
        ("A LON - XYZ", "unknown-province", "XYZ"),
    ],
)
def test_check_warns_where_own_orders_do_not_match(orders, kind, words):
    [problem] = dip.check(CHECKED, "ENGLAND", orders.split(", "))
    assert (problem.kind, problem.text) == (kind, orders.split(", ")[0])
    assert words in problem.message


@pytest.mark.parametrize(
    "orders", ["A LON - BRE", "F NTH S A PIC - BEL", "F NTH C A PIC - HOL", "F WAL S A LON"]
)
def test_check_trusts_other_powers_and_allows_missing_orders(orders):
    assert dip.check(CHECKED, "ENGLAND", [orders]) == ()


def test_check_warns_of_two_retreats_to_one_province():
    state = position("S1901R", dislodged={"ITALY": ["A VEN", "A ROM"]})
    orders = "A VEN R APU, A ROM R APU"
    assert [problem.kind for problem in dip.check(state, "ITALY", orders.split(", "))] == ["bounced"] * 2
    assert play(state, ITALY=orders).state.units["ITALY"] == ()
