"""What can be proved about the orders of one phase: of solos, and of stalemate lines.

No question has a time limit, so the answers do not depend on the machine.
"""

from collections.abc import Mapping, Sequence
from functools import cache, partial
from itertools import combinations
from operator import eq, ne
from typing import NamedTuple

import attrs

from tabletop_rules._common.frozen import FrozenMap
from tabletop_rules.diplomacy import tactics
from tabletop_rules.diplomacy._games.review import Proof
from tabletop_rules.diplomacy._model.orders import Order
from tabletop_rules.diplomacy._model.phase import MOVEMENT, RETREAT, Season
from tabletop_rules.diplomacy._model.state import State
from tabletop_rules.diplomacy._play.ruleset import resolve
from tabletop_rules.diplomacy.search._endgames.duels import centers_to_win, may_win
from tabletop_rules.diplomacy.search._endgames.lines import all_but, denying_line
from tabletop_rules.diplomacy.search._endgames.retreats import Retreats
from tabletop_rules.diplomacy.search._review.plans import Plan, Plans, plan_of, steps_back

#: Lines are sought against a leader with this part of the centres that win.
_THREAT = 0.75


class Finding(NamedTuple):
    """For a fault, `right` has the orders that were sure, and `punished` a turn in which the others fail."""

    proof: Proof
    right: Plans = FrozenMap({})
    punished: Plans = FrozenMap({})


class Prover:
    """For the phases of one game, so that no line is sought twice."""

    def __init__(self) -> None:
        self._line = cache(denying_line)

    def findings(self, state: State, played: Plans, winner: str | None) -> dict[str, Finding]:
        """By power. `played` has every player, and `winner` is the one that won in this season, if any."""
        found = self._of_line(state, played) if state.phase.kind is MOVEMENT else {}
        if state.phase.season is not Season.FALL:
            return found
        if state.phase.kind is RETREAT:
            return _of_retreats(state, played, winner)
        if winner:
            found |= _of_stopping(state, played, winner)
        return found | {power: one for power in played if (one := _of_solo(state, played, power))}

    def _of_line(self, state: State, played: Plans) -> dict[str, Finding]:
        most = max(len(state.centers[power]) for power in played)
        found: dict[str, Finding] = {}
        for leader in played if most >= _THREAT * state.map.victory_centers else ():
            side = all_but(state, leader)
            if len(state.centers[leader]) < most or not (line := self._line(state, side)):
                continue
            own = {power: played[power] for power in side}
            after = resolve(state, played).state
            beaten = tactics.refute(state, side, tactics.Goal(hold=line.provinces), own, progress=False)
            if not self._line(after, side):
                punished = played
            elif not beaten:
                found |= {power: Finding("held line") for power in side if line.orders[power]}
                continue
            elif not self._line(beaten.state, side):
                punished = {**played, **beaten.orders}
            else:
                continue
            places = [order.unit.location for own in line.orders.values() for order in own if order.unit]
            right = _nearest(state, tactics.Goal(hold=line.provinces, take=places), line.orders, played)
            found |= dict.fromkeys(right, Finding("left line", right, punished))
        return found


def _of_solo(state: State, played: Plans, power: str) -> Finding | None:
    goal = tactics.Goal(centers=centers_to_win(state, power))
    if not may_win(state, power) or (orders := tactics.guarantee(state, power, goal, progress=False)) is None:
        return None
    beaten = tactics.refute(state, power, goal, {power: played[power]}, progress=False)
    if not beaten:
        return Finding("forced solo")
    # The goal counts on no retreat of the power's own, and may ask for more centres than a win needs.
    for reply in (played, beaten.orders):
        if _escapes(resolve(state, reply).state, power):
            return Finding("missed solo", _nearest(state, goal, orders, played), reply)
    return None


def _escapes(after: State, power: str) -> bool:
    """Whether it is certain that the moves left the power without a sure win."""
    if after.phase.kind is not RETREAT:
        return after.winner != power
    retreats = Retreats(after, {})
    return retreats.can_be_tried and retreats.sure([power], partial(eq, power)) is None


def _of_stopping(state: State, played: Plans, winner: str) -> dict[str, Finding]:
    """The other players are one side. Those whose orders would have had to change are at fault."""
    if not (side := all_but(state, winner)):
        return {}
    # Any centre that the winner does not get counts for the side.
    centers = sorted(state.map._lookups.centers)
    owners = dict.fromkeys(centers, side[0]) | dict.fromkeys(state.centers[winner], winner)
    divided = attrs.evolve(state, center_owners=owners)
    goal = tactics.Goal(centers=len(centers) - state.map.victory_centers + 1)
    orders = tactics.guarantee(divided, side, goal, progress=False)
    right = {} if orders is None else _nearest(divided, goal, orders, played)
    return dict.fromkeys(right, Finding("allowed solo", right, played))


def _of_retreats(state: State, played: Plans, winner: str | None) -> dict[str, Finding]:
    retreats, found = Retreats(state, played), {}
    if not retreats.can_be_tried:
        return {}
    powers = [power for power in played if state.dislodged[power]]
    if winner and retreats.winner(played) == winner:
        rivals = [power for power in powers if power != winner]
        sides = (side for size in range(len(rivals)) for side in combinations(rivals, size + 1))
        stop = next(filter(None, (retreats.sure(side, partial(ne, winner)) for side in sides)), {})
        right = {power: plan for power, plan in stop.items() if set(plan) != set(played[power])}
        found = dict.fromkeys(right, Finding("allowed solo", right, played))
    for power in powers:
        if sure := retreats.sure([power], partial(eq, power)):
            turns = ({**reply, power: played[power]} for reply in retreats.ways(all_but(state, power)))
            lost = next((turn for turn in turns if retreats.winner(turn) != power), None)
            found[power] = Finding("missed solo", sure, lost) if lost else Finding("forced solo")
    return found


def _nearest(state: State, goal: tactics.Goal, sure: Mapping[str, Sequence[Order]], played: Plans) -> Plans:
    """A side's sure orders, with as many played ones as leave them sure. Unchanged powers are left out."""
    plans = {power: plan_of(state, power, orders) for power, orders in sure.items()}

    def adopt(power: str, plan: Plan) -> bool:
        if tactics.refute(state, list(plans), goal, plans | {power: plan}, progress=False):
            return False
        plans[power] = plan
        return True

    for power in sorted(plans, key=lambda power: len(plans[power])):
        if plans[power] != played[power] and not adopt(power, played[power]):
            while any(adopt(power, plan) for plan in steps_back(state, power, plans[power], played[power])):
                pass
    return {power: plan for power, plan in plans.items() if plan != played[power]}
