"""What was played in a phase, spelt as `legal_orders` spells it."""

from collections.abc import Mapping

from tabletop_rules.diplomacy._judge.adjustments import Adjustments, build_sites
from tabletop_rules.diplomacy._judge.decisions import MoveDecision
from tabletop_rules.diplomacy._judge.movement import Movement, Orders
from tabletop_rules.diplomacy._judge.retreats import Retreats
from tabletop_rules.diplomacy._model.orders import (
    Convoy,
    Disband,
    Hold,
    Move,
    Order,
    Retreat,
    SupportMove,
    Waive,
)
from tabletop_rules.diplomacy._model.phase import MOVEMENT, RETREAT
from tabletop_rules.diplomacy._model.state import State
from tabletop_rules.diplomacy._model.units import province_of

ByProvince = dict[str, Order]


def played_orders(state: State, orders: Orders) -> tuple[ByProvince, ByProvince]:
    """The players' own orders that counted, and what the rules did where there was none."""
    if state.phase.kind is MOVEMENT:
        return _in_movement(state, orders)
    return _in_retreat(state, orders) if state.phase.kind is RETREAT else _in_winter(state, orders)


def _in_movement(state: State, orders: Orders) -> tuple[ByProvince, ByProvince]:
    movement, given = Movement(state, orders), {}
    moves = {move.province: move for move in movement.moves}
    for power, own in orders.items():
        for order in own:
            is_illegal = movement.illegal and (power, order) in movement.illegal
            if order.unit and not is_illegal and order.unit.province not in given:
                given[order.unit.province] = _spelt(state, order, moves)
    movement.unlink()
    idle = (province for province in state._units if province not in given)
    neutrals = state.map._lookups.neutrals
    return given, {at: Hold(state._units[at]) for at in idle if state._unit_powers[at] not in neutrals}


def _spelt(state: State, order: Order, moves: Mapping[str, MoveDecision]) -> Order:
    """A legal order with a fleet's coast named, an army's left out, and VIA for a move that went by sea."""
    if type(order) is Move:
        move = moves[order.unit.province]
        return Move(order.unit, move.arrival.location, via_convoy=move.crossing is not None)
    if type(order) is Convoy:
        return Convoy(order.unit, order.convoyed, province_of(order.destination))
    if type(order) is not SupportMove:
        return order
    lookups, helped, target = state.map._lookups, order.supported, province_of(order.destination)
    if step := lookups.steps[helped._text].get(order.destination):
        return SupportMove(order.unit, helped, step.location)
    # An army lands from the sea, or a fleet could reach several coasts and the support backs a move to any.
    coasts = [location for location in lookups.moves[helped._text] if province_of(location) == target]
    if coasts and helped.province in moves and moves[helped.province].destination == target:
        return SupportMove(order.unit, helped, moves[helped.province].arrival.location)
    return SupportMove(order.unit, helped, min(coasts, default=target))


def _in_retreat(state: State, orders: Orders) -> tuple[ByProvince, ByProvince]:
    given, steps = Retreats(state, orders).accepted, state.map._lookups.steps
    for province, order in given.items():
        if isinstance(order, Retreat):
            given[province] = Retreat(order.unit, steps[order.unit._text][order.destination].location)
    return given, {at: Disband(beaten.unit) for at, beaten in state._dislodged.items() if at not in given}


def _in_winter(state: State, orders: Orders) -> tuple[ByProvince, ByProvince]:
    """A waive has no province, so it goes to its power's first unused build site."""
    winter = Adjustments(state, orders)
    given = winter.accepted
    automatic: ByProvince = {unit.province: Disband(unit) for _, unit in winter.disorder}
    waivers = [power for power, order, reason in winter.rulings if type(order) is Waive and reason is None]
    unspent = [power for power, left in winter.left.items() for _ in range(left)]
    for chosen, powers in ((given, waivers), (automatic, unspent)):
        for power in powers:
            unused = set(build_sites(state, power)).difference(given, automatic)
            chosen.update((site, Waive()) for site in sorted(unused)[:1])
    return given, automatic
