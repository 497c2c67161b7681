"""Stalemate lines on small maps, checked by playing everything that the enemy can do, year after year.

Each `compare_` function draws one position from a seed, and counts in `seen` what it compared.
scripts/compare_tactics.py runs them at length.
"""

from itertools import combinations, product
from random import Random

import attrs
from brute_force import count_plans, every_plan

from tabletop_rules import diplomacy as dip
from tabletop_rules.diplomacy import tactics
from tabletop_rules.diplomacy._judge.seasons import adjudicate
from tabletop_rules.testing._generators import PHASES, draw_map, draw_rules, draw_state


class TooLargeError(Exception):
    pass


def draw_question(rng, max_provinces):
    """A position in any phase, and a side that has two or more units and an enemy."""
    while True:
        board = draw_map(rng, max_provinces)
        state = draw_state(rng, board, draw_rules(rng), rng.choice(PHASES), max_provinces)
        side = rng.sample(board.players, rng.choice((1, 1, 2)))
        has_enemy = set(board.players) - {*side, *state.eliminated}
        if has_enemy and sum(len(state.units[power]) for power in side) > 1:
            return state, side


def own_orders(state, side, orders):
    """The line's orders. In winter its spare units are removed first, and dislodged units disband."""
    if state.phase.kind is dip.PhaseKind.MOVEMENT:
        return orders
    needed = {order.unit for own in orders.values() for order in own}
    is_winter = state.phase.kind is dip.PhaseKind.ADJUSTMENT
    return {
        power: [dip.Disband(unit) for unit in state.units[power] if is_winter and unit not in needed]
        for power in side
    }


def futures(state, side, orders, max_turns):
    """Every position that the enemy can reach against these orders, whatever the year."""
    found, waiting = {state}, [state]
    yield state
    while waiting:
        state = waiting.pop()
        enemy = [power for power in dip.actors(state) if power not in side]
        max_turns -= count_plans(state, enemy)
        if max_turns < 0:
            raise TooLargeError
        own, replies = own_orders(state, side, orders), every_plan(state, enemy)
        if (
            state.phase.kind is dip.PhaseKind.ADJUSTMENT
        ):  # The first orders count, so try each choice of them.
            replies = [
                {power: [order for order in given if order.unit in chosen] for power, given in reply.items()}
                for reply in replies
                for chosen in subsets({order.unit for given in reply.values() for order in given})
            ]
        for after in {adjudicate(state, {**own, **reply})[0] for reply in replies}:
            after = attrs.evolve(after, phase=attrs.evolve(after.phase, year=1901))
            if after not in found:
                found.add(after)
                waiting += [] if after.winner else [after]
                yield after


def subsets(items):
    return [set(chosen) for size in range(len(items) + 1) for chosen in combinations(items, size)]


def enemy_provinces(state, side):
    return {unit.province for power in state.map.players if power not in side for unit in state.units[power]}


def stands(state, orders):
    return all(order.unit in state.units[power] for power, own in orders.items() for order in own)


def check_futures(state, side, line, seen, max_turns):
    question = state.to_dict(), side, line.orders
    for future in futures(state, side, line.orders, max_turns):
        assert enemy_provinces(future, side).isdisjoint(line.provinces), (question, future)
        assert stands(future, line.orders), (question, future)
        assert future.winner in (None, *line.contenders), (question, future)
        seen["positions"] += 1


def compare_futures(seed, seen, max_turns=20_000):
    """A line that needs some unit is never broken by the units that the enemy has or can build."""
    rng, line = Random(seed), None
    while line is None or sum(map(len, line.orders.values())) < 1 + seed % 2:
        state, side = draw_question(rng, 9)
        line = tactics.stalemate(state, side)
    try:
        check_futures(state, side, line, seen, max_turns)
        seen["lines explored whole"] += 1
    except TooLargeError:
        seen["lines explored in part"] += 1


def enemy_units(state, side, inside):
    """Every unit that an enemy could get outside these provinces, or `None` if it starts inside them."""
    board, found = state.map, set()
    enemies = [power for power in board.players if power not in side]
    sites = board._lookups.build_sites

    def builds(power, site):
        return {(power, text[0], text[2:]) for text in board._lookups.provinces[site].units}

    for power in enemies:
        found |= {(power, str(unit)[0], unit.location) for unit in state.units[power]}
        for unit in state.dislodged[power]:
            found |= {(power, str(unit)[0], to) for to in state.retreats[unit]}
        for site in set(sites[power]) & set(state.centers[power]):
            found |= set() if site in inside and state.unit_at(site) else builds(power, site)
    if any(place[:3] in inside for _, _, place in found):
        return None
    while True:
        more, seas = set(), {place for _, kind, place in found if kind == "F"} & board._lookups.all_seas
        for power, kind, place in found:
            more |= {
                (power, kind, to) for to in (board.army_graph if kind == "A" else board.fleet_graph)[place]
            }
            more |= builds(power, place[:3]) if place[:3] in sites[power] else set()
            carriers = sorted(board._lookups.seas[place] & seas) if kind == "A" else []
            for sea in carriers:
                carriers += (board._lookups.seas[sea] & seas) - set(carriers)
                more |= {(power, "A", shore) for shore in board._lookups.shores[sea]}
        more = {unit for unit in more if unit[2][:3] not in inside} - found
        if not more:
            return {f"{kind} {place}" for _, kind, place in found}
        found |= more


def against(state, side, units, front):
    """A spring with these units of the position, and with a front of one enemy."""
    placed = {next(power for power in state.map.players if power not in side): list(front)}
    for unit in units:
        placed.setdefault(state.power_at(unit.province), []).append(str(unit))
    data = {"phase": "S1901M", "map": state.map, "rules": state.rules, "units": placed, "centers": {}}
    return dip.State.from_dict(data)


def neutral_units(state, inside):
    return [
        unit
        for power in state.map._lookups.neutrals
        for unit in state.units[power]
        if unit.province in inside
    ]


def survives(state, side, inside, orders, enemies):
    """No front of these enemies, with or without gaps, gets in or makes a unit of the line leave."""
    units = [order.unit for own in orders.values() for order in own]
    kinds = {}
    for text in sorted(enemies):
        kinds.setdefault(text[2:5], []).append(text)
    moves = any(isinstance(order, dip.Move) for own in orders.values() for order in own)
    neutral = neutral_units(state, inside)
    places = [unit.province for unit in units + neutral]
    goal = tactics.Goal(hold=inside, keep=places, take=places)
    for front in product(*(texts + [None] * moves for texts in kinds.values())):
        turn = against(state, side, units + neutral, filter(None, front))
        # A goal can keep only units of the side, so the neutral ones are lent to it.
        turn = attrs.evolve(
            turn, unit_powers=turn._unit_powers | {unit.province: side[0] for unit in neutral}
        )
        if tactics.refute(turn, side, goal, orders):
            return False
    return True


def is_fed(state, side, inside, units):
    owners = {center: power for power, own in state.centers.items() for center in own}
    fed = [state.power_at(at) or owners.get(at) for at in inside if at in state.map.supply_centers]
    needs = [state.power_at(unit.province) for unit in units]
    if state.phase.kind is dip.PhaseKind.ADJUSTMENT:
        for power in (power for power in side if state.adjustments[power] < 0):
            spare = {unit.province for unit in state.units[power] if unit not in units}
            captures = spare & set(inside) & set(state.map.supply_centers) - set(state.centers[power])
            if captures or needs.count(power) > len(state.centers[power]):
                return False
    return any(power in side for power in fed) and all(needs.count(p) <= fed.count(p) for p in side)


def repeatable_orders(state, side, units):
    """All the orders of these units, with convoys too, that move none of them when no enemy is there."""
    alone = against(state, side, units, [])
    for orders in every_plan(alone, side):
        movers = [order.unit for own in orders.values() for order in own if isinstance(order, dip.Move)]
        after = adjudicate(alone, orders)[0]
        ends = {order.destination[:3] for own in orders.values() for order in own if order.unit in movers}
        if after._units == alone._units and (not movers or ends != {unit.province for unit in movers}):
            yield orders


def compare_best(seed, seen, max_plans=300):
    """The line survives every front, and no orders of any kind hold more centres against them all."""
    rng = Random(seed)
    while True:
        state, side = draw_question(rng, 7)
        own = [unit for power in side for unit in state.units[power]]
        free = {at for at in state.map.graph if at not in enemy_provinces(state, side)}
        if count_plans(against(state, side, own, []), side) <= max_plans:
            break
    line, question = tactics.stalemate(state, side), (state.to_dict(), side)
    if line:
        units = [order.unit for orders in line.orders.values() for order in orders]
        assert is_fed(state, side, line.provinces, units), question
        enemies = enemy_units(state, side, line.provinces)
        assert survives(state, side, line.provinces, line.orders, enemies), question
    seen["lines" if line else "positions without a line"] += 1
    for inside in subsets(sorted(free)):
        if len(inside.intersection(state.map.supply_centers)) <= (len(line.centers) if line else 0):
            continue
        enemies = enemy_units(state, side, inside)
        if enemies is None or inside | {text[2:5] for text in enemies} != set(state.map.graph):
            continue
        for units in subsets([unit for unit in own if unit.province in inside]):
            if is_fed(state, side, inside, units):
                for orders in repeatable_orders(state, side, sorted(units) + neutral_units(state, inside)):
                    assert not survives(state, side, inside, orders, enemies), (question, inside, orders)
                    seen["larger lines refuted"] += 1
