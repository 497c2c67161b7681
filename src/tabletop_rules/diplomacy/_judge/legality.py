"""Whether an order of a movement phase is possible on this board, whatever the other orders are.

This is the only place that decides it: `Movement` puts every player's order to `why_illegal`. Each
function returns the reason why an order is illegal, or `None` if it is legal. Orders arrive with the
board's own units in them, so a wrong unit type or coast has already been corrected.
"""

from tabletop_rules.diplomacy._judge import routes
from tabletop_rules.diplomacy._judge.outcomes import Reason
from tabletop_rules.diplomacy._model.maps.lookups import Lookups
from tabletop_rules.diplomacy._model.orders import Convoy, Hold, Move, Order, SupportHold, SupportMove
from tabletop_rules.diplomacy._model.state import State
from tabletop_rules.diplomacy._model.units import ARMY, Unit


def why_illegal(state: State, power: str, order: Order) -> Reason | None:
    unit = order.unit
    if unit is None:
        return Reason.WRONG_PHASE
    if state._unit_powers.get(unit.province) != power:
        if not isinstance(order, (Hold, Move, SupportHold, SupportMove, Convoy)):
            return Reason.WRONG_PHASE
        return why_not_own(state, unit)
    if type(order) is Move:
        return why_no_move(state, unit, order.destination, order.via_convoy)
    if type(order) is SupportMove:
        return _why_no_support(state, unit, order.supported, order.destination)
    if type(order) is SupportHold:
        return _why_no_support(state, unit, order.supported, None)
    if type(order) is Hold:
        return None
    if type(order) is Convoy:
        return _why_no_convoy(state, order)
    return Reason.WRONG_PHASE


def why_not_own(state: State, unit: Unit) -> Reason:
    return Reason.FOREIGN_UNIT if unit.province in state._units else Reason.NO_UNIT


def fleets_at_sea(state: State) -> frozenset[str]:
    """Where the fleets are that could convoy: at sea, or in a port."""
    lookups = state.map._lookups
    occupied = lookups.all_seas.intersection(state._units)
    return occupied - {port for port in occupied & lookups.ports if state._units[port].type is ARMY}


def why_no_move(state: State, unit: Unit, destination: str, via_convoy: bool = False) -> Reason | None:
    lookups = state.map._lookups
    if destination in lookups.steps[unit._text]:
        if not via_convoy or state.rules.adjacent_convoy == "swap_only":
            return None
        if unit.type is ARMY and state.rules.land_fallback:
            return None
    elif unit.type is not ARMY and not via_convoy:
        return why_no_step(lookups, unit, destination)
    return why_no_crossing(state, unit, destination, via_convoy)


def why_no_step(lookups: Lookups, unit: Unit, destination: str) -> Reason:
    """Why a unit cannot move to this place by itself. The caller has found that it cannot."""
    province = lookups.provinces[lookups.province_of[destination]]
    if province.code == unit.province:
        return Reason.SAME_PROVINCE
    if province.terrain == "impassable":
        return Reason.IMPASSABLE
    if is_one_way_from(lookups, province.code, unit):
        return Reason.ONE_WAY
    if unit.type is ARMY:
        return Reason.ARMY_AT_SEA if province.terrain == "sea" else Reason.NOT_ADJACENT
    if province.terrain == "land":
        return Reason.FLEET_INLAND
    if province.code in lookups.reach[unit._text]:
        return Reason.COAST_NEEDED if destination == province.code else Reason.COAST_OUT_OF_REACH
    if unit.province in (*province.army, *province.army_one_way, *lookups.shores[province.code]):
        return Reason.NO_SHARED_COAST
    return Reason.NOT_ADJACENT


def is_one_way_from(lookups: Lookups, province: str, unit: Unit) -> bool:
    """Whether a unit of this type could come here from the province, though this one cannot go there."""
    sources = map(lookups.province_of.get, lookups.sources[unit._text])
    return province not in lookups.reach[unit._text] and province in sources


def why_no_crossing(state: State, unit: Unit, destination: str, via_convoy: bool = True) -> Reason | None:
    """Why no chain of the fleets on the board could carry a unit there."""
    if unit.type is not ARMY:
        return Reason.FLEET_CONVOYED
    lookups = state.map._lookups
    target = lookups.province_of[destination]
    if target not in lookups.all_shores or target == unit.province or not lookups.seas[unit.province]:
        reason = why_no_step(lookups, unit, destination)
        is_apart = reason in (Reason.NOT_ADJACENT, Reason.ONE_WAY)
        return Reason.NO_POSSIBLE_CONVOY if via_convoy and is_apart else reason
    if not routes.has_chain(lookups, unit.province, target, fleets_at_sea(state)):
        return Reason.NO_POSSIBLE_CONVOY
    return None


def _why_no_support(state: State, unit: Unit, supported: Unit, destination: str | None) -> Reason | None:
    lookups = state.map._lookups
    if supported.province not in state._units:
        return Reason.NO_UNIT_TO_SUPPORT
    if supported.province == unit.province:
        return Reason.SUPPORTS_ITSELF
    target = supported.province if destination is None else lookups.province_of[destination]
    if target not in lookups.reach[unit._text]:
        return Reason.SUPPORT_AGAINST_ITSELF if target == unit.province else Reason.SUPPORT_OUT_OF_REACH
    if destination is None or destination in lookups.steps[supported._text]:
        return None
    reason = why_no_move(state, supported, destination)
    if reason is Reason.COAST_NEEDED:
        return None  # A support need not name the coast.
    if reason is not None:
        return Reason.SUPPORTED_MOVE_ILLEGAL
    if not routes.has_chain(lookups, supported.province, target, fleets_at_sea(state) - {unit.province}):
        return Reason.NEEDED_AS_CONVOY
    return None


def _why_no_convoy(state: State, order: Convoy) -> Reason | None:
    lookups = state.map._lookups
    sea, army = order.unit.province, order.convoyed
    if sea not in lookups.all_seas or order.unit.type is ARMY:
        return Reason.ARMY_CONVOYS if order.unit.type is ARMY else Reason.NOT_AT_SEA
    if army.province not in state._units:
        return Reason.NO_ARMY_TO_CONVOY
    if army.type is not ARMY:
        return Reason.FLEET_CONVOYED
    origin, target = army.province, lookups.province_of[order.destination]
    if target != origin and target in lookups.all_shores and target != sea:
        if sea in lookups.seas[origin] and sea in lookups.seas_into[target]:
            return None
        if routes.is_on_proper_route(lookups, origin, target, fleets_at_sea(state), sea):
            return None
    return Reason.CONVOYED_MOVE_ILLEGAL if why_no_crossing(state, army, target) else Reason.OFF_ROUTE
