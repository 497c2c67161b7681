"""What can be said of one power's orders before the others' are known."""

from collections.abc import Iterator, Sequence

from tabletop_rules.diplomacy._judge import routes
from tabletop_rules.diplomacy._judge.decisions import Decision, MoveDecision
from tabletop_rules.diplomacy._judge.legality import fleets_at_sea, why_illegal
from tabletop_rules.diplomacy._judge.movement import Movement
from tabletop_rules.diplomacy._judge.outcomes import Outcome, Reason, Status
from tabletop_rules.diplomacy._judge.seasons import all_outcomes
from tabletop_rules.diplomacy._model.orders import Convoy, Order, other_unit
from tabletop_rules.diplomacy._model.phase import MOVEMENT
from tabletop_rules.diplomacy._model.state import State


def hopeless_orders(
    state: State, power: str, orders: Sequence[Order]
) -> Iterator[tuple[Outcome, str | None]]:
    """The orders that cannot succeed whatever the other powers do, each with a phrase if it needs one.

    They are illegal, or do not match the power's other orders: `A MAR S A PAR - BUR` with `A PAR - PIC`.
    """
    mismatched: set[Order] = set()
    # Outcomes are slow to build, so that waits until something is known to be wrong.
    if state.phase.kind is MOVEMENT:
        movement = Movement(state, {power: orders})
        mismatched = set(_mismatches_in(movement))
        if not (mismatched or movement.illegal or movement.has_repeats):
            return
    elif not orders:
        return
    outcomes = all_outcomes(state, {power: orders})
    unordered = {outcome.order.unit for outcome in outcomes if outcome.automatic}
    for outcome in outcomes:
        if outcome.status is Status.ILLEGAL or (outcome.reason is Reason.BOUNCED and state._dislodged):
            yield outcome, "retreats clash" if outcome.reason is Reason.BOUNCED else None
        elif outcome.order in mismatched:
            if outcome.reason is Reason.NO_CONVOY:
                yield outcome, "convoy missing"
            elif (helped := other_unit(outcome.order)) and helped in unordered:
                yield (
                    outcome,
                    "unordered" if state._unit_powers[helped.province] == power else "neutral holds",
                )
            else:
                yield (
                    outcome,
                    "convoy unmatched" if isinstance(outcome.order, Convoy) else "support unmatched",
                )


def is_legal(state: State, power: str, order: Order) -> bool:
    """Whether an order would be legal as the power's only one."""
    if state.phase.kind is MOVEMENT:
        return power not in state.map._lookups.neutrals and why_illegal(state, power, order) is None
    return all_outcomes(state, {power: [order]})[0].status is not Status.ILLEGAL


def mismatches(state: State, power: str, orders: Sequence[Order]) -> list[Order]:
    """The legal orders of a movement phase that will be invalid, whatever the other powers do."""
    return _mismatches_in(Movement(state, {power: orders}))


def _mismatches_in(movement: Movement) -> list[Order]:
    return [
        decision.order
        for decision in movement.decisions.values()
        if not decision.valid and not _others_can_match(movement.state, decision)
    ]


def _others_can_match(state: State, decision: Decision) -> bool:
    known = {decision.power, *state.map._lookups.neutrals}  # The powers whose orders are no secret.
    if isinstance(decision, MoveDecision) and (crossing := decision.crossing):
        foreign = {sea for sea in fleets_at_sea(state) if state._unit_powers[sea] not in known}
        fleets = foreign | crossing.fleets.keys()
        return routes.has_chain(crossing.lookups, crossing.origin, crossing.destination, fleets)
    helped = other_unit(decision.order)
    return helped is not None and state._unit_powers[helped.province] not in known
