"""One power's orders in one phase, and small changes to them."""

from collections.abc import Iterable, Iterator, Mapping

import networkx as nx

from tabletop_rules.diplomacy._model.orders import Order, provinces_in
from tabletop_rules.diplomacy._model.phase import MOVEMENT
from tabletop_rules.diplomacy._model.state import State
from tabletop_rules.diplomacy._play.resolution import Resolution
from tabletop_rules.diplomacy._play.ruleset import check, resolve

#: Legal orders, sorted by their text, with those that the rules give to units without one.
Plan = tuple[Order, ...]
Plans = Mapping[str, Plan]


def plan_in(turn: Resolution, power: str) -> Plan:
    """What the power's units did. A waived build is no order."""
    counted = (ruling for ruling in turn._rulings if ruling.power == power and ruling.status != "illegal")
    return _sorted(ruling.order for ruling in counted if ruling.order.unit)


def plan_of(state: State, power: str, orders: Iterable[Order]) -> Plan:
    return plan_in(resolve(state, {power: tuple(orders)}), power)


def steps_back(state: State, power: str, plan: Plan, played: Plan) -> Iterator[Plan]:
    """Plans that are nearer to the played one, by a group of orders that name each other, or by one order.

    None has a new support or convoy for a move that it does not make.
    """
    if state.phase.kind is not MOVEMENT:
        return
    old = {order.unit: order for order in played}
    changed = [order for order in plan if order != old[order.unit]]
    links = nx.Graph(
        (order, at) for order in changed for at in sorted(provinces_in(order) | provinces_in(old[order.unit]))
    )
    groups = [group.intersection(changed) for group in nx.connected_components(links)]
    unmatched = len(check(state, power, plan))
    for group in [group for group in groups if len(group) > 1] + [{order} for order in changed]:
        nearer = _sorted(old[order.unit] if order in group else order for order in plan)
        if len(check(state, power, nearer)) <= unmatched:
            yield nearer


def _sorted(orders: Iterable[Order]) -> Plan:
    return tuple(sorted(orders, key=str))
