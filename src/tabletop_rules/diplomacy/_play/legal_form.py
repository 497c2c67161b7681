"""Finding an order among the legal ones, without listing them."""

import attrs

from tabletop_rules.diplomacy._judge.checks import is_legal
from tabletop_rules.diplomacy._judge.legality import why_no_crossing
from tabletop_rules.diplomacy._model.orders import Convoy, Move, Order, Retreat, SupportMove
from tabletop_rules.diplomacy._model.state import State, check_state
from tabletop_rules.diplomacy._model.units import ARMY, Unit, province_of
from tabletop_rules.diplomacy._notation.board import owner_of
from tabletop_rules.diplomacy._notation.reading import read_order


def legal_form(order: Order | str, state: State, power: str | None = None) -> Order | None:
    """An order as `legal_orders` lists it, or `None` if it is illegal. Unreadable text raises `OrderError`.

    Without `power`, the order may be that of any power. A support that names no coast, for a fleet
    that can reach two, backs a move to either. It is listed once for each, and this gives the first.
    """
    check_state(state)
    power = None if power is None else state.map._power(power)
    order = read_order(order, state, power)
    giver = power or owner_of(order, state)
    givers = (giver,) if giver else state.map.powers
    if state.winner or not any(is_legal(state, giver, order) for giver in givers):
        return None
    if isinstance(order, Move):
        return Move(order.unit, _arrival(state, order.unit, order.destination), _is_by_sea(state, order))
    if isinstance(order, Retreat):
        return Retreat(order.unit, _arrival(state, order.unit, order.destination))
    if isinstance(order, SupportMove):
        return attrs.evolve(order, destination=_arrival(state, order.supported, order.destination))
    if isinstance(order, Convoy):
        return attrs.evolve(order, destination=province_of(order.destination))
    return order


def _arrival(state: State, unit: Unit, destination: str) -> str:
    """Where a legal move ends: an army ignores coasts, and a fleet is always on one."""
    if unit.type is ARMY:
        return province_of(destination)
    moves = state.map._lookups.moves[unit._text]
    return next(location for location in moves if destination in (location, province_of(location)))


def _is_by_sea(state: State, move: Move) -> bool:
    """A move to a neighbour keeps its VIA only if the rules know VIA, and fleets could carry the army."""
    if move.destination not in state.map._lookups.steps[move.unit._text]:
        return True
    return (
        move.via_convoy
        and state.rules.adjacent_convoy != "swap_only"
        and why_no_crossing(state, move.unit, move.destination) is None
    )
