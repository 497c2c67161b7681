"""The arrows of a movement phase."""

import math
from collections import Counter, defaultdict
from functools import partial

from tabletop_rules.diplomacy._judge.outcomes import Outcome, Reason, Status
from tabletop_rules.diplomacy._judge.routes import shortest_route
from tabletop_rules.diplomacy._model.orders import Convoy, Move, Order, SupportHold, SupportMove
from tabletop_rules.diplomacy._model.units import province_of
from tabletop_rules.diplomacy.draw._board import arrows, symbols
from tabletop_rules.diplomacy.draw._board.pen import Pen
from tabletop_rules.diplomacy.draw._geometry.curves import Curve
from tabletop_rules.diplomacy.draw._geometry.layout import Point

#: How far short of its target a line stops: at a unit, among competing arrows, and in an empty province.
AT_UNIT, AT_RIVALS, ALONE = 24, 17, 0
_FAILED_CONVOY_REASONS = (Reason.DISRUPTED, Reason.PARADOX, Reason.NO_CONVOY)


class MovementArrows:
    def __init__(self, pen: Pen, outcomes: list[Outcome]) -> None:
        self.pen, self.routes, self.outcomes = pen, pen.routes, outcomes
        self.state, self.lookups = pen.scene.state, pen.scene.map._lookups
        self.links = {link for outcome in outcomes if (link := _link(outcome.order))}
        self.entries = Counter(
            province_of(outcome.order.destination) for outcome in outcomes if isinstance(outcome.order, Move)
        )
        # By the province of the unit that moves: its arrow, its matching convoys, and the seas it crosses.
        self.curves: dict[str, Curve] = {}
        self.convoys: dict[str, dict[str, Outcome]] = defaultdict(dict)
        self.crossings: dict[str, list[str]] = {}
        for outcome in outcomes:
            if isinstance(outcome.order, Convoy) and outcome.status is not Status.INVALID:
                self.convoys[outcome.order.convoyed.province][outcome.order.unit.province] = outcome

    def draw(self) -> None:
        for outcome in self.outcomes:
            if isinstance(outcome.order, Move):
                self._move(outcome, outcome.order)
        for outcome in self.outcomes:
            if isinstance(outcome.order, SupportHold):
                self._support_hold(outcome, outcome.order)
            elif isinstance(outcome.order, SupportMove):
                self._support_move(outcome, outcome.order)
            elif isinstance(outcome.order, Convoy):
                self._convoy(outcome, outcome.order)
        for outcome in self.outcomes:
            if isinstance(outcome.order, Convoy) and outcome.status is not Status.SUCCEEDS:
                self._mark_failure(
                    outcome, self.pen.beside(self.routes.spot(outcome.order.unit.province), 28)
                )

    def _move(self, outcome: Outcome, move: Move) -> None:
        origin, target = move.unit.province, province_of(move.destination)
        by_sea, arrives = self._goes_by_sea(outcome, move), outcome.status is Status.SUCCEEDS
        if by_sea and (seas := self._convoy_route(origin, target)):
            self.crossings[origin] = seas
            whole = Curve.through(self.routes.layout.stops(origin, *map(self.routes.location, seas), target))
        else:
            arrival = self.routes.arrival(move.unit, move.destination)
            if not arrives and target in self.state._units:  # It points at the defender, on whatever coast.
                arrival = self.routes.location(target)
            whole = self.routes.step(move.unit.location, arrival, keep_right=(target, origin) in self.links)
        curve = self.curves[origin] = whole.trimmed(18, self._end_gap(whole, target))
        key = "convoyed-move" if by_sea else "move" if arrives else "failed-move"
        self.pen.line(curve, partial(arrows.move, arrives=arrives, by_sea=by_sea), key, outcome)
        self._mark_failure(outcome, _near_start(curve), "failed-move")

    def _end_gap(self, curve: Curve, target: str) -> float:
        """How far short of its end an arrow stops. A fleet on another coast is not in its way."""
        if target in self.state._units and math.dist(curve.at(curve.length), self.routes.spot(target)) < 30:
            return AT_UNIT
        return AT_RIVALS if self.entries[target] > 1 else ALONE

    def _goes_by_sea(self, outcome: Outcome, move: Move) -> bool:
        if (
            outcome.reason in _FAILED_CONVOY_REASONS
            or move.destination not in self.lookups.steps[str(move.unit)]
        ):
            return True
        return any(convoy.reason is Reason.CONVOYED for convoy in self.convoys[move.unit.province].values())

    def _convoy_route(self, origin: str, target: str) -> list[str]:
        """The seas of the shortest intact route or, if all were disrupted, of the shortest ordered one."""
        convoys = self.convoys[origin]
        surviving = frozenset(sea for sea, convoy in convoys.items() if convoy.status is Status.SUCCEEDS)
        open_route = shortest_route(self.lookups, origin, target, surviving)
        return open_route or shortest_route(self.lookups, origin, target, frozenset(convoys))

    def _support_hold(self, outcome: Outcome, order: SupportHold) -> None:
        here, there = order.unit.province, order.supported.province
        whole = self.routes.step(
            order.unit.location, self.routes.location(there), keep_right=(there, here) in self.links
        )
        curve = whole.trimmed(20, AT_UNIT + 4)
        self.pen.line(curve, arrows.support_hold, "support-hold", outcome, "supports")
        self._mark_failure(outcome, _near_start(curve))

    def _support_move(self, outcome: Outcome, order: SupportMove) -> None:
        """The line joins the move's arrow behind its head or, with no such move, points at the target."""
        here, there = order.unit.province, self.routes.arrival(order.unit, province_of(order.destination))
        if outcome.status is Status.INVALID:
            target = self.routes.spot(province_of(order.destination))
            curve = self.routes.towards(here, there, target).trimmed(20, 28)
        else:
            move = self.curves[order.supported.province]
            joint = move.at(max(move.length - 30, move.length * 0.3))
            curve = self.routes.towards(here, there, joint, move.at(move.length)).trimmed(20, 0)
        self.pen.line(curve, arrows.support_move, "support-move", outcome, "supports")
        self._mark_failure(outcome, _near_start(curve))

    def _convoy(self, outcome: Outcome, order: Convoy) -> None:
        sea, origin = order.unit.province, order.convoyed.province
        if not outcome.dislodged_by:
            self.pen.sign(self.routes.spot(sea), symbols.CONVOY, "convoy", outcome, layer="supports")
        if sea not in self.crossings.get(origin, ()):
            before = self._next_stop(sea, origin, origin)
            after = self._next_stop(sea, origin, province_of(order.destination))
            stops = self.routes.layout.stops(*map(self.routes.location, (before, sea, after)))
            curve = Curve.through(stops).trimmed(20, AT_UNIT)
            self.pen.line(curve, arrows.convoy, "convoy", outcome)

    def _next_stop(self, sea: str, army: str, shore: str) -> str:
        """The next fleet of the army's convoy on the way from `sea` to `shore`, or else `shore` itself."""
        if sea in self.lookups.seas[shore]:
            return shore
        route = shortest_route(self.lookups, sea, shore, frozenset(self.convoys[army]) - {sea})
        return route[0] if route else shore

    def _mark_failure(self, outcome: Outcome, at: Point, failure: str = "failure") -> None:
        if outcome.status is Status.INVALID:
            self.pen.sign(at, symbols.UNMATCHED, "unmatched", outcome)
        elif outcome.reason is Reason.PARADOX:
            self.pen.sign(at, symbols.PARADOX, "paradox", outcome)
        elif outcome.status is Status.FAILS:
            self.pen.sign(at, symbols.FAILURE, failure, outcome)


def _near_start(curve: Curve) -> Point:
    return curve.at(min(curve.length * 0.3, 34))


def _link(order: Order) -> tuple[str, str] | None:
    """The two provinces that an order's line joins, used to keep opposite lines from overlapping."""
    if isinstance(order, Move):
        return order.unit.province, province_of(order.destination)
    return (order.unit.province, order.supported.province) if isinstance(order, SupportHold) else None
