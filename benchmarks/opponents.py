"""Players to measure `search.bot` against. Each is a function of `(state, player, rng)`."""

from functools import cache, lru_cache

import numpy as np

from tabletop_rules import diplomacy as dip
from tabletop_rules.diplomacy import batch, search
from tabletop_rules.diplomacy.search._engine import Engine


def greedy(state, player, rng):
    """The batch engine's greedy policy."""
    positions = batch.Positions.from_states([state])
    orders = batch.random_orders(positions, rng.getrandbits(32), policy="greedy")
    return positions.decode(orders)[0].get(player, ())


def habits(state, player, rng):
    """One draw from the search's model of what people order."""
    engine = Engine(batch.Positions.from_states([state]))
    return engine.positions.decode(engine.draw_as_people(1, rng.getrandbits(32)))[0].get(player, ())


@lru_cache(1)
def _analysis(state):
    return search.analyse(state, 20_000, progress=False)


def equilibrium(state, player, rng):
    """A draw from the mix of a short analysis, which all such players share."""
    orders, probabilities = zip(*_analysis(state).mix(player), strict=True)
    return rng.choices(orders, probabilities)[0]


#: For `influence`, by season: the worth of an attack and of a defence, and of each distance from a centre.
_SPRING = 700, 300, (100, 1000, 30, 10, 6, 5, 4, 3, 2, 1)
_AUTUMN = 600, 400, (1000, 100, 30, 10, 6, 5, 4, 3, 2, 1)


def influence(state, player, rng):
    """Each unit heads for the neighbour that is nearest to large powers' centres, or supports a friend there.

    This follows the published idea of David Norman's DumbBot. It is not that program.
    """
    worth, rivals = _worth_of_places(state, player)
    legal = dip.legal_orders(state, player)
    if state.phase.kind is dip.PhaseKind.MOVEMENT:
        return _movement(state, player, worth, rivals, rng)
    options = [order for orders in legal.values() for order in orders]
    chosen, taken = [], set()
    if state.phase.kind is dip.PhaseKind.RETREAT:
        for orders in legal.values():
            ways = [o for o in orders if isinstance(o, dip.Retreat) and o.destination[:3] not in taken]
            if ways:
                chosen.append(
                    next(_by_chance(ways, lambda o: worth[f"{str(o.unit)[0]} {o.destination}"], rng))
                )
                taken.add(chosen[-1].destination[:3])
        return chosen
    change = len(state.centers[player]) - len(state.units[player])
    options = [order for order in options if order.unit]
    for order in _by_chance(options, lambda order: np.sign(change) * worth[str(order.unit)], rng):
        if len(chosen) < abs(change) and order.unit.province not in taken:
            chosen.append(order)
            taken.add(order.unit.province)
    return chosen


def _movement(state, player, worth, rivals, rng):
    moves = _geography(state.map)[0]
    own = {unit.province: str(unit) for unit in state.units[player]}
    waiting = rng.sample(sorted(own), len(own))
    #: By province: the place that its unit ends in, and its order if that is not a hold.
    ends, orders, put_off = {}, {}, set()

    def support(unit, province):
        for other, end in ends.items():
            if end[2:5] == province and own[other] != unit and rivals[province] > (end == own[other]):
                return f"{unit} S {own[other]}" + ("" if end == own[other] else f" - {end[2:]}")
        return None

    while waiting:
        unit = own[here := waiting.pop()]
        ends[here] = unit
        for place in _by_chance([unit, *moves[unit]], worth.get, rng):
            there = place[2:5]
            if there == here:
                break
            if there in waiting and here not in put_off:
                put_off.add(here)
                waiting.insert(waiting.index(there), here)
                del ends[here]
                break
            if there not in waiting and all(end[2:5] != there for end in ends.values()):
                ends[here], orders[here] = place, f"{unit} - {place[2:]}"
                break
            if order := support(unit, there):
                orders[here] = order
                break
    for here in sorted(own.keys() - orders.keys()):
        supports = (support(own[here], place[2:5]) for place in sorted(moves[own[here]], key=worth.get)[::-1])
        orders[here] = next(filter(None, supports), f"{own[here]} H")
    return list(orders.values())


def _by_chance(options, worth, rng):
    """Best first, except that a close second sometimes comes before the best."""
    options = sorted(options, key=worth, reverse=True)
    while options:
        index = 0
        while index + 1 < len(options) and rng.random() < 0.5:
            best, second = worth(options[index]), worth(options[index + 1])
            if rng.random() * abs(best) < 5 * (best - second):
                break
            index += 1
        yield options.pop(index)


@cache
def _geography(board):
    """Where each unit can move, and the matrix that spreads worth by one move."""
    graphs = {"A": board.army_graph, "F": board.fleet_graph}
    moves = {
        f"{letter} {place}": sorted(f"{letter} {other}" for other in graph[place])
        for letter, graph in graphs.items()
        for place in sorted(graph)
    }
    spread = np.array([[other == unit or other in moves[unit] for other in moves] for unit in moves]) / 5
    return moves, spread


@lru_cache(1)
def _reach(state):
    """By province and power: how many units stand there, or can move there."""
    moves = _geography(state.map)[0]
    reach = {place[2:5]: {} for place in moves}
    for power, units in state.units.items():
        for unit in map(str, units):
            for province in {place[2:5] for place in (unit, *moves[unit])}:
                reach[province][power] = reach[province].get(power, 0) + 1
    return reach


def _worth_of_places(state, player):
    """The worth of each unit's place, and by province the most units that one rival has within reach."""
    (moves, spread), reach = _geography(state.map), _reach(state)
    attack, defence, distances = _SPRING if str(state.phase)[0] == "S" else _AUTUMN
    owners = {center: power for power, centers in state.centers.items() for center in centers}
    counts = dip.standings(state) | {None: len(state.map.supply_centers) - len(owners)}
    size = {power: count * count + 4 * count + 16 for power, count in counts.items()}
    centers = {
        center: attack * size[owners.get(center)]
        if owners.get(center) != player
        else defence * max((size[power] for power in reach[center] if power != player), default=0)
        for center in state.map.supply_centers
    }
    rivals = {
        province: max((count for power, count in near.items() if power != player), default=0)
        for province, near in reach.items()
    }
    nearness = np.array([centers.get(place[2:5], 0) for place in moves], float)
    worth = np.array([1000.0 * (reach[place[2:5]].get(player, 0) - rivals[place[2:5]]) for place in moves])
    for weight in distances:
        worth += weight * nearness
        nearness = spread @ nearness
    return dict(zip(moves, worth.tolist(), strict=True)), rivals
