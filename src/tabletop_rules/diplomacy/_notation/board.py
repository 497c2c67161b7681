"""What the position says about an order: which units it means, and whose it is."""

from typing import Any

import attrs

from tabletop_rules.diplomacy._judge.adjustments import adjusting_powers
from tabletop_rules.diplomacy._model.orders import Build, Convoy, Move, Order, Retreat, other_unit
from tabletop_rules.diplomacy._model.phase import ADJUSTMENT, RETREAT
from tabletop_rules.diplomacy._model.state import State
from tabletop_rules.diplomacy._model.units import Unit


def unit_meant(province: str, state: State, power: str | None) -> Unit | None:
    """A province can hold both a dislodged unit and its attacker. Only the attacker's power means that."""
    if state.phase.kind is not RETREAT:
        return state._units.get(province)
    dislodged = state._dislodged.get(province)
    if dislodged and (power is None or power == dislodged.power or power != state._unit_powers.get(province)):
        return dislodged.unit
    if power not in (None, state._unit_powers.get(province)):
        return None  # Its own unit there was destroyed for lack of a retreat.
    return state._units.get(province)


def fit(order: Order, state: State, power: str | None) -> Order:
    """Put the board's own units into an order. In a retreat phase, a plain move is a retreat."""
    if order.unit is None or type(order) is Build:
        return order
    unit = unit_meant(order.unit.province, state, power) or order.unit
    if type(order) is Move and state.phase.kind is RETREAT and not order.via_convoy:
        return Retreat(unit, order.destination)
    if unit is not order.unit:
        order = attrs.evolve(order, unit=unit)
    named = other_unit(order)
    if named and (other := state._units.get(named.province, named)) is not named:
        field: Any = {"convoyed" if type(order) is Convoy else "supported": other}
        return attrs.evolve(order, **field)
    return order


def owner_of(order: Order, state: State) -> str | None:
    """The only power that could give an order, if there is one."""
    if order.unit is None:
        adjusting = adjusting_powers(state) if state.phase.kind is ADJUSTMENT else ()
        builders = [power for power in adjusting if state._surplus()[power] > 0]
        return builders[0] if len(builders) == 1 else None
    province = order.unit.province
    if isinstance(order, Build):
        return state._center_owners.get(province)
    return (
        state._dislodged[province].power if province in state._dislodged else state._unit_powers.get(province)
    )
