"""Tactical questions on small positions, answered by resolving every combination of orders and retreats.

Each `compare_` function draws one position from a seed, and counts in `seen` what it compared.
scripts/compare_tactics.py runs them at length.
"""

import json
from functools import lru_cache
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
from tabletop_rules.diplomacy.tactics._contest import Contest
from tabletop_rules.diplomacy.tactics._goal import Aim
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


def has_rivals(state):
    return sum(bool(state.units[power]) for power in state.map.players) > 1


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
            if has_rivals(state) and fits(state):
                for _ in range(4):
                    orders, tries = draw_orders(rng, state, illegal=rng.randrange(3) == 0), tries - 1
                    if paradox is None or tries < 0 or has_knot(state, orders, paradox):
                        return state, orders


def retreats_to_centers(state, orders):
    """More for each unit that can retreat, and for its choice of centres. 0 if there are too many to try."""
    ways = [set(victim.retreats) for victim in dip.resolve(state, orders).state._dislodged.values()]
    if prod(len(places) + 1 for places in ways) > 600:
        return 0
    return sum(1 + min(2, len(places.intersection(state.map.supply_centers))) for places in ways)


def draw_battles(rng, max_units, fits=lambda state: True, interest=retreats_to_centers):
    """A position with orders that dislodge units. Of many that are drawn, it has the most `interest`."""
    turns = []
    while len(turns) < 100:
        board = dip.load_map() if rng.randrange(4) == 0 else draw_map(rng, max_units + 4)
        state = draw_state(rng, board, draw_rules(rng), rng.choice(["S1901M", "F1901M"]), max_units)
        if has_rivals(state) and fits(state):
            turns += [(state, supported_attacks(rng, state)) for _ in range(5)]
    return max(turns, key=lambda turn: interest(*turn))


def supported_attacks(rng, state):
    """Random orders, of which many are replaced by attacks with one support, and with their convoys."""
    legal = [pair for unit in choices(state, dip.actors(state)) for pair in unit]
    orders, busy = draw_orders(rng, state, illegal=False), set()
    supports = [pair for pair in legal if isinstance(pair[1], dip.SupportMove)]
    for power, support in rng.sample(supports, len(supports)):
        unit, target = support.supported, support.destination.split("/")[0]
        units = {support.unit.province, unit.province, target}
        if state.power_at(target) in (None, power, state.power_at(unit.province)) or busy & units:
            continue
        busy |= units
        there = [pair for pair in legal if getattr(pair[1], "destination", "").split("/")[0] == target]
        moves = [pair for pair in there if isinstance(pair[1], dip.Move) and pair[1].unit == unit]
        if not moves:  # A neutral unit has none.
            continue
        attack = [(power, support), rng.choice(moves)]
        if attack[1][1].via_convoy:
            convoys = [pair for pair in there if getattr(pair[1], "convoyed", None) == unit]
            attack += [pair for pair in convoys if pair[1].unit.province not in busy]
        for owner, order in attack:
            busy.add(order.unit.province)
            orders[owner] = [order, *(other for other in orders[owner] if other.unit != order.unit)]
    return orders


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
    """The position after the moves, and where units were dislodged."""
    result = dip.resolve(state, orders)
    return result.state, frozenset(unit.province for units in result.dislodged.values() for unit in units)


@lru_cache(maxsize=5000)
def after_retreats(after, side):
    """For each plan of retreats of the enemy: the enemy's provinces, and the number of the side's centres.

    The side's units disband, and in the first plan so do the enemy's. In spring the centres are counted as
    if they changed hands.
    """

    def summary(final):
        owners = {center: power for power, centers in final.centers.items() for center in centers}
        standing = {unit.province: power for power, units in final.units.items() for unit in units}
        if final.phase.season is dip.Season.FALL:  # After an autumn, the judge has done this.
            owners |= {center: standing[center] for center in final.map.supply_centers if center in standing}
        theirs = {province for province, power in standing.items() if power not in side}
        return theirs, sum(power in side for power in owners.values())

    if after.phase.kind is not dip.PhaseKind.RETREAT:
        return [summary(after)]
    enemy = [power for power in dip.actors(after) if power not in side]
    replies = sorted(every_plan(after, enemy), key=lambda plan: str(plan).count("Retreat"))
    return [summary(dip.resolve(after, reply).state) for reply in replies]


def is_met(goal, side, end, replies=None):
    """With `replies=1` the enemy's dislodged units disband."""
    after, dislodged = end
    ours = {
        place for power in side for unit in after.units[power] for place in (unit.province, unit.location)
    }
    return (
        ours.issuperset(goal.take)
        and dislodged.isdisjoint(goal.keep)
        and all(
            theirs.isdisjoint(goal.hold) and count >= (goal.centers or 0)
            for theirs, count in after_retreats(after, tuple(side))[:replies]
        )
    )


def count_retreats(goal, side, ends, seen):
    """Whether a goal's safety against these endings would be judged wrongly without the enemy's retreats."""
    is_safe = all(is_met(goal, side, end) for end in ends)
    seen["lost to a retreat"] += is_safe != all(is_met(goal, side, end, replies=1) for end in ends)


def draw_goal(rng, state, side, ends):
    """Some parts of what the side got in one of these endings, at least if the enemy did not retreat."""
    after, dislodged = end = rng.choice(ends)
    finals = [final for other, _ in ends for final in after_retreats(other, tuple(side))]
    theirs, _ = after_retreats(after, tuple(side))[0]
    parts = {
        "hold": sorted(set().union(*(entered for entered, _ in finals)) - theirs),
        "take": [rng.choice([unit.province, unit.location]) for power in side for unit in after.units[power]],
        "keep": [
            unit.province for power in side for unit in state.units[power] if unit.province not in dislodged
        ],
    }
    goal = {
        part: rng.sample(places, rng.randint(1, min(3, len(places))))
        for part, places in parts.items()
        if places and rng.randrange(2)
    }
    if not goal or rng.randrange(3) == 0:
        counts = range(len(state.map.supply_centers) + 1)
        replies = rng.choice([None, 1])
        goal["centers"] = max(
            n for n in counts if is_met(tactics.Goal(centers=n), side, end, replies=replies)
        )
    return tactics.Goal(**goal)


def game_value(wins):
    wins = np.unique(np.unique(wins, axis=0), axis=1) + 1.0
    return 1 / linprog(np.ones(len(wins)), A_ub=-wins.T, b_ub=-np.ones(wins.shape[1])).fun - 1


def check_refute(state, side, goal, orders, is_safe):
    result = tactics.refute(state, side, goal, orders)
    assert (result is None) == is_safe, (state.to_dict(), side, goal, orders)
    if result is not None:
        assert not is_met(goal, side, ending(state, result.orders))
        assert {power: result.orders[power] for power in orders} == dip.resolve(state, orders).orders


def compare_whole_game(seed, seen, max_turns=5000):
    """All three questions, against the table of every plan of the side and every reply."""
    rng = Random(seed)
    draw = draw_battles if seed % 2 else draw_turn
    state, _ = draw(rng, 6, lambda state: max_turns / 10 < count_plans(state, dip.actors(state)) <= max_turns)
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
        wins = np.array([is_met(goal, side, end) for end in numbers])[table]
        is_sure, is_lost = wins.all(axis=1).any(), not wins.any(axis=0).all()
        if attempt >= 3 and (is_sure or is_lost):
            continue  # Guesses are rare, so only they are sought from here on.
        question = state.to_dict(), side, goal

        def chance(mix, opposing, goal=goal):
            return sum(p * is_met(goal, side, ending(state, {**orders, **opposing})) for orders, p in mix)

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
    """`refute` and `guarantee` on a larger position, against every reply of its weakest power."""
    rng = Random(seed)

    def weakest(state):
        return min(dip.actors(state), key=lambda power: len(state.units[power]))

    def fits(state):
        return count_plans(state, [weakest(state)]) <= max_turns

    def double_duty(state, orders):
        """The weakest's dislodged units that could both spoil a capture and retreat to another's centre."""
        after, weak = dip.resolve(state, orders).state, weakest(state)
        others = {center for power, owned in state.centers.items() if power != weak for center in owned}
        captures = {at for at in state.map.supply_centers if after.power_at(at) not in (None, weak)} - others
        return sum(
            bool(others.intersection(victim.retreats)) + bool(captures.intersection(state.map.neighbors(at)))
            for at, victim in after._dislodged.items()
            if victim.power == weak
        )

    state, orders = draw_battles(rng, 10, fits, double_duty) if seed % 2 else draw_turn(rng, 10, fits)
    side = [power for power in dip.actors(state) if power != weakest(state)]
    orders = {power: orders[power] for power in side if power in orders}
    replies = every_plan(state, [weakest(state)])
    ends = list(dict.fromkeys(ending(state, orders | reply) for reply in replies))
    seen["turns"] += len(replies)
    goals = [draw_goal(rng, state, side, ends) for _ in range(10)]
    for goal in [*goals, *limits(side, ends)]:
        is_safe = all(is_met(goal, side, end) for end in ends)
        check_refute(state, side, goal, orders, is_safe)
        seen["safe orders" if is_safe else "refuted orders"] += 1
        count_retreats(goal, side, ends, seen)
    for goal in limits(side, ends):
        if (sure := tactics.guarantee(state, side, goal)) is None:
            assert not all(is_met(goal, side, end) for end in ends), (state.to_dict(), side, goal)
        else:
            others = {ending(state, sure | reply) for reply in replies}
            assert all(is_met(goal, side, end) for end in others), (state.to_dict(), side, goal)
            seen.update(turns=len(replies), guaranteed=1)


def limits(side, ends):
    """The most centres that the side has in all of these endings, and one more."""
    most = min(count for after, _ in ends for _, count in after_retreats(after, tuple(side)))
    return [tactics.Goal(centers=most), tactics.Goal(centers=most + 1)]


def compare_retreats(seed, seen):
    """`met` and both teams' circuits on a turn with many dislodged units, against every retreat."""
    rng = Random(seed)
    state, orders = draw_battles(rng, 16)
    result, end, powers = dip.resolve(state, orders), ending(state, orders), dip.actors(state)
    for _ in range(3):
        side = rng.sample(powers, rng.randrange(1, len(powers)))
        for goal in [*limits(side, [end]), *(draw_goal(rng, state, side, [end]) for _ in range(4))]:
            check_winner(result, side, goal, is_met(goal, side, end))
            seen["goals"] += 1
            count_retreats(goal, side, [end], seen)


def check_winner(result, side, goal, met):
    """The winner of a played turn finds a way to beat the loser's orders, and only its circuit wins it."""
    state, options = result.before, Options(result.before)
    plan, question = options.plan(result.orders), (state.to_dict(), result.orders, side, goal)
    assert goal.met(result, side) == met, question
    with running_clock(None, False) as clock:
        contest = Contest(options, Aim.of(goal, state, side), clock)
        winner = contest.side if met else contest.enemy
        opposing = {unit: order for unit, order in plan.items() if unit not in winner.units}
        answer = winner.answer(opposing)
        assert answer is not None, question
        assert is_met(goal, side, ending(state, options.by_power(answer | opposing))) == met, question
        for team in (contest.side, contest.enemy):
            team.units = set()  # So that it can choose no order of the movement phase.
            assert (team.answer(plan) is not None) == (team is winner), question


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
