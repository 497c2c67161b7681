"""Which phases a rule switch can affect, so that a game need not be judged in full under each preset."""

from itertools import chain

from tabletop_rules.diplomacy._judge.movement import Orders
from tabletop_rules.diplomacy._model.orders import Convoy, Move
from tabletop_rules.diplomacy._model.phase import ADJUSTMENT, RETREAT
from tabletop_rules.diplomacy._model.rules import Rules
from tabletop_rules.diplomacy._model.state import State
from tabletop_rules.diplomacy._model.units import province_of


def may_differ_under(other: Rules, state: State, orders: Orders) -> bool:
    """`False` only if the orders surely give the same board under `other` as under the state's own rules."""
    rules = state.rules
    if state.phase.kind is RETREAT:
        return False
    if state.phase.kind is ADJUSTMENT:
        return rules.removal_distance != other.removal_distance and min(state._surplus().values()) < 0
    # The other switches are about convoys, and two of them only about a convoy to a neighbouring province.
    any_convoy = rules.paradox != other.paradox or rules.convoy_disruption != other.convoy_disruption
    reach = state.map._lookups.reach
    for order in chain.from_iterable(orders.values()):
        if type(order) is Convoy:
            unit = order.convoyed
        elif type(order) is Move and order.via_convoy:
            unit = order.unit
        else:
            continue
        # A unit that cannot stand where it is said to be has no reach, and is left to the judge.
        neighbours = reach.get(unit._text)
        if any_convoy or neighbours is None or province_of(order.destination) in neighbours:
            return True
    return False
