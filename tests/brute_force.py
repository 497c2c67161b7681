"""Tactical questions on small positions, answered by resolving every combination of orders.

Each `compare_` function draws one position from a seed, and counts in `seen` what it compared.
scripts/compare_tactics.py runs them at length.
"""

import json
from itertools import product
from math import prod
from random import Random

import numpy as np
import pytest
from helpers import ROOT
from scipy.optimize import linprog

from tabletop_rules import diplomacy as dip
from tabletop_rules.diplomacy import tactics
from tabletop_rules.diplomacy._judge.decisions import ConvoyDecision, MoveDecision
from tabletop_rules.diplomacy._judge.movement import Movement
from tabletop_rules.diplomacy._notation.reading import read_all
from tabletop_rules.diplomacy.tactics._circuit import FALSE, Circuit
from tabletop_rules.diplomacy.tactics._clock import running_clock
from tabletop_rules.diplomacy.tactics._options import Options
from tabletop_rules.diplomacy.tactics._orders import Choices
from tabletop_rules.diplomacy.tactics._turn import Turn
from tabletop_rules.testing._generators import draw_map, draw_orders, draw_rules, draw_state

QUESTIONS = list(
    map(json.loads, (ROOT / "tests/diplomacy/tactics/questions.jsonl").read_text("utf-8").splitlines())
)


def check_question(question, with_odds):
    state = dip.State.from_dict({key: question[key] for key in ("phase", "units")})
    side, goal = question["side"], tactics.Goal(**question["goal"])
    if "orders" in question:
        check_refute(state, side, goal, question["orders"], question["guaranteed"])
    else:
        assert (tactics.guarantee(state, side, goal) is not None) == question["guaranteed"], question["id"]
    if with_odds and "value" in question:
        assert tactics.odds(state, side, goal, progress=False).value == pytest.approx(question["value"]), (
            question["id"]
        )


def has_knot(state, orders, paradox):
    movement = Movement(state, read_all(orders, state))
    movement.resolve()
    return any(knot.paradox == paradox for knot in movement.knots)


def draw_turn(rng, max_units, fits=lambda state: True):
    """A position with orders. For most seeds it looks a while for a paradox, or for a ring."""
    paradox, tries = rng.choice([None, True, True, False]), 400
    while True:
        board = dip.load_map() if rng.randrange(4) == 0 else draw_map(rng, max_units + 1)
        for _ in range(10):
            state = draw_state(rng, board, draw_rules(rng), rng.choice(["S1901M", "F1901M"]), max_units)
            if len(set(state._unit_powers.values())) > 1 and fits(state):
                for _ in range(4):
                    orders, tries = draw_orders(rng, state, illegal=rng.randrange(3) == 0), tries - 1
                    if paradox is None or tries < 0 or has_knot(state, orders, paradox):
                        return state, orders


def choices(state, powers):
    """For each unit, its power with each legal order. A support may also leave out the coast."""
    for power in powers:
        for orders in dip.legal_orders(state, power).values():
            supports = [order for order in orders if isinstance(order, dip.SupportMove)]
            bare = [dip.SupportMove(s.unit, s.supported, s.destination.split("/")[0]) for s in supports]
            yield [(power, order) for order in dict.fromkeys([*orders, *bare])]


def count_plans(state, powers):
    return prod(map(len, choices(state, powers)))


def every_plan(state, powers):
    return [
        {power: [order for owner, order in chosen if owner == power] for power in powers}
        for chosen in product(*choices(state, powers))
    ]


def ending(state, orders):
    """Who stands where after the moves, and where units were dislodged."""
    result = dip.resolve(state, orders)
    return (
        frozenset((power, unit) for power, units in result.state.units.items() for unit in units),
        frozenset(unit.province for units in result.dislodged.values() for unit in units),
    )


def is_met(goal, state, side, end):
    standing, dislodged = end
    owners = {center: power for power, centers in state.centers.items() for center in centers}
    owners |= {unit.province: power for power, unit in standing if unit.province in state.map.supply_centers}
    ours = {place for power, unit in standing if power in side for place in (unit.province, unit.location)}
    theirs = {unit.province for power, unit in standing if power not in side}
    return (
        theirs.isdisjoint(goal.hold)
        and ours.issuperset(goal.take)
        and dislodged.isdisjoint(goal.keep)
        and sum(power in side for power in owners.values()) >= (goal.centers or 0)
    )


def draw_goal(rng, state, side, ends):
    """Some parts of what the side got in one of these endings."""
    standing, dislodged = end = rng.choice(ends)
    ours = sorted(unit for power, unit in standing if power in side)
    theirs = {unit.province for power, unit in standing if power not in side}
    entered = {unit.province for others, _ in ends for power, unit in others if power not in side}
    parts = {
        "hold": sorted(entered - theirs),
        "take": [rng.choice([unit.province, unit.location]) for unit in ours],
        "keep": [
            unit.province for power in side for unit in state.units[power] if unit.province not in dislodged
        ],
    }
    goal = {
        part: rng.sample(places, rng.randint(1, min(3, len(places))))
        for part, places in parts.items()
        if places and rng.randrange(2)
    }
    if not goal or rng.randrange(5) == 0:
        counts = range(len(state.map.supply_centers) + 1)
        goal["centers"] = max(n for n in counts if is_met(tactics.Goal(centers=n), state, side, end))
    return tactics.Goal(**goal)


def game_value(wins):
    wins = np.unique(np.unique(wins, axis=0), axis=1) + 1.0
    return 1 / linprog(np.ones(len(wins)), A_ub=-wins.T, b_ub=-np.ones(wins.shape[1])).fun - 1


def check_refute(state, side, goal, orders, is_safe):
    result = tactics.refute(state, side, goal, orders)
    assert (result is None) == is_safe, (state.to_dict(), side, goal, orders)
    if result is not None:
        assert not is_met(goal, state, side, ending(state, result.orders))
        assert {power: result.orders[power] for power in orders} == dip.resolve(state, orders).orders


def compare_whole_game(seed, seen, max_turns=5000):
    """All three questions, against the table of every plan of the side and every reply."""
    rng = Random(seed)
    state, _ = draw_turn(
        rng, 6, lambda state: max_turns / 10 < count_plans(state, dip.actors(state)) <= max_turns
    )
    check_whole_game(rng, state, seen)


def check_whole_game(rng, state, seen):
    powers = rng.sample(dip.actors(state), len(dip.actors(state)))
    side = powers[: rng.randrange(1, len(powers))]
    plans, replies = every_plan(state, side), every_plan(state, powers[len(side) :])
    numbers = {}
    table = np.array(
        [[numbers.setdefault(ending(state, p | r), len(numbers)) for r in replies] for p in plans]
    )
    seen["turns"] += table.size
    for attempt, goal in enumerate(
        dict.fromkeys(draw_goal(rng, state, side, list(numbers)) for _ in range(20))
    ):
        wins = np.array([is_met(goal, state, side, end) for end in numbers])[table]
        is_sure, is_lost = wins.all(axis=1).any(), not wins.any(axis=0).all()
        if attempt >= 3 and (is_sure or is_lost):
            continue  # Guesses are rare, so only they are sought from here on.
        question = state.to_dict(), side, goal

        def chance(mix, opposing, goal=goal):
            return sum(
                p * is_met(goal, state, side, ending(state, {**orders, **opposing})) for orders, p in mix
            )

        row = rng.randrange(len(plans))
        check_refute(state, side, goal, plans[row], wins[row].all())
        orders = tactics.guarantee(state, side, goal)
        assert (orders is not None) == is_sure, question
        assert orders is None or all(chance([(orders, 1)], reply) for reply in replies), question
        odds = tactics.odds(state, side, goal)
        assert odds.value == pytest.approx(game_value(wins), abs=1e-7), question
        assert [sum(p for _, p in mix) for mix in (odds.mix, odds.enemy_mix)] == pytest.approx([1, 1])
        assert min(chance(odds.mix, reply) for reply in replies) == pytest.approx(odds.value), question
        assert max(chance(odds.enemy_mix, plan) for plan in plans) == pytest.approx(odds.value), question
        seen["guaranteed" if is_sure else "lost" if is_lost else "guesses"] += 1


def compare_replies(seed, seen, max_turns=1000):
    """`refute` on a larger position, against every reply of its weakest power."""
    rng = Random(seed)

    def weakest(state):
        return min(dip.actors(state), key=lambda power: len(state.units[power]))

    state, orders = draw_turn(rng, 10, lambda state: count_plans(state, [weakest(state)]) <= max_turns)
    side = [power for power in dip.actors(state) if power != weakest(state)]
    orders = {power: orders[power] for power in side if power in orders}
    replies = every_plan(state, [weakest(state)])
    ends = list(dict.fromkeys(ending(state, orders | reply) for reply in replies))
    seen["turns"] += len(replies)
    for _ in range(10):
        goal = draw_goal(rng, state, side, ends)
        is_safe = all(is_met(goal, state, side, end) for end in ends)
        check_refute(state, side, goal, orders, is_safe)
        seen["safe orders" if is_safe else "refuted orders"] += 1


def compare_circuit(seed, seen):
    """The circuit admits the judge's outcome of a large turn, and learns to admit no other.

    One circuit is given many similar turns, so that what it learns from each is tested on the others.
    """
    rng = Random(seed)
    check_circuit(rng, *draw_turn(rng, 14), seen)


def check_circuit(rng, state, orders, seen):
    options, free = Options(state), [power for power in dip.actors(state) if rng.randrange(4)]
    units = {unit.province for power in free for unit in state.units[power]}
    orders, alternatives = read_all(orders, state), list(choices(state, free))
    with running_clock(None, False) as clock, Circuit(clock) as circuit:
        fixed = {unit: order for unit, order in options.plan(orders).items() if unit not in units}
        turn = Turn(options, Choices(circuit, units), fixed)
        for unit in sorted(state._units):
            turn.equations.leaves(unit)
            turn.crossings.convoy_stands(unit)
        turn.define_variables()
        for changes in (0, 1, 1, 1, 1, 2, 2, 2, 3, 3):
            varied = dict(orders)
            for power, order in map(rng.choice, rng.sample(alternatives, min(changes, len(alternatives)))):
                varied[power] = (order, *varied.get(power, ()))
            _compare_outcome(turn, varied, seen)


def _compare_outcome(turn, orders, seen):
    circuit, choices, movement = turn.circuit, turn.orders.choices, Movement(turn.state, orders)
    idle = {help.province for help in (*movement.supports, *movement.convoys) if not help.valid}
    movement.resolve()
    plan = turn.options.plan(orders)
    plan = {unit: order for unit, order in plan.items() if unit in choices.units and unit not in idle}
    successes = [decision for decision in movement.decisions.values() if decision.succeeds]
    moved = {(move.province, move.destination) for move in successes if type(move) is MoveDecision}
    standing = {fleet.province for fleet in successes if type(fleet) is ConvoyDecision}
    assert all(turn.equations.succeeds(*move) != FALSE for move in moved)
    for _ in range(20):
        given = [bit if order in plan.values() else -bit for order, bit in choices._variables.values()]
        truth = [bit if move in moved else -bit for move, bit in turn.equations.variables.items()]
        truth += [bit if fleet in standing else -bit for fleet, bit in turn.crossings.variables.items()]
        assert circuit.solve([*given, *truth]), (turn.state.to_dict(), orders)
        if not circuit.solve([*given, -circuit.all(truth)]):
            seen["outcomes"] += 1
            seen.update("paradoxes" if knot.paradox else "rings" for knot in movement.knots)
            return
        turn.correct(plan)
        seen["corrections"] += 1
    raise AssertionError(f"a false outcome is still admitted: {turn.state.to_dict()} {orders}")
