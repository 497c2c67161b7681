"""The status of each order without its reason, which takes several times as long to work out."""

from tabletop_rules.diplomacy._judge.decisions import Decision
from tabletop_rules.diplomacy._judge.movement import Movement, Orders
from tabletop_rules.diplomacy._judge.outcomes import Status
from tabletop_rules.diplomacy._judge.seasons import all_outcomes
from tabletop_rules.diplomacy._model.phase import MOVEMENT
from tabletop_rules.diplomacy._model.state import State

SUCCEEDS, FAILS, INVALID, ILLEGAL = (status.value for status in Status)


def order_statuses(state: State, orders: Orders) -> dict[str, list[str]]:
    """By power, in the sequence of its orders. Tests keep them equal to the statuses of the outcomes."""
    if state.phase.kind is not MOVEMENT:
        statuses = (outcome.status.value for outcome in all_outcomes(state, orders))
        return {power: [next(statuses) for _ in own] for power, own in orders.items()}
    movement = Movement(state, orders)
    movement.resolve()
    illegal, unclaimed = movement.illegal, movement.decisions.copy()
    by_power: dict[str, list[str]] = {}
    for power, own in orders.items():
        by_power[power] = listed = []
        for order in own:
            if order.unit is None or (illegal and (power, order) in illegal):
                listed.append(ILLEGAL)
            else:  # Only a unit's first legal order counts.
                decision = unclaimed.pop(order.unit.province, None)
                listed.append(ILLEGAL if decision is None else _status(decision))
    movement.unlink()
    return by_power


def _status(decision: Decision) -> str:
    if type(decision) is Decision:
        return FAILS if decision.dislodger() else SUCCEEDS
    if not decision.valid:
        return INVALID
    return SUCCEEDS if decision.succeeds else FAILS
