"""Orders that are not yet resolved: what each unit is told to do, and nothing of what would come of it."""

from collections.abc import Mapping

from tabletop_rules.diplomacy._judge.movement import Movement
from tabletop_rules.diplomacy._judge.outcomes import Outcome, Reason, Status
from tabletop_rules.diplomacy._model.orders import Disband, Hold, Move, Retreat, SupportMove
from tabletop_rules.diplomacy._model.phase import MOVEMENT
from tabletop_rules.diplomacy._model.units import province_of
from tabletop_rules.diplomacy._notation.reading import PowerOrders
from tabletop_rules.diplomacy._play.ruleset import resolve
from tabletop_rules.diplomacy.draw._board import arrows, symbols
from tabletop_rules.diplomacy.draw._board.movement import AT_RIVALS, MovementArrows
from tabletop_rules.diplomacy.draw._board.pen import Pen
from tabletop_rules.diplomacy.draw._board.rulings import draw_ordered_unit, mark_illegal
from tabletop_rules.diplomacy.draw._board.scene import Scene
from tabletop_rules.diplomacy.draw._board.units import draw_dislodged, draw_unit


def draw_unresolved(scene: Scene, orders: Mapping[str, PowerOrders]) -> None:
    """The judge says which orders are illegal. Every other ruling is replaced by one that tells nothing."""
    state = scene.state
    pen = _PlainPen(scene, resolve(state, orders))
    given = [outcome for outcome in pen.result._rulings if not outcome.automatic]
    legal = [
        Outcome(outcome.power, outcome.order, Reason.HELD)
        for outcome in given
        if outcome.status is not Status.ILLEGAL
    ]
    if state.phase.kind is MOVEMENT:
        _PlainArrows(pen, legal).draw()
    for outcome in legal:
        _ordered_unit(pen, outcome)
    ordered = {outcome.order.unit.province for outcome in legal if outcome.order.unit}
    for province, unit in sorted(state._units.items()):
        if state._dislodged or province not in ordered:
            draw_unit(scene, state._unit_powers[province], unit)
    for province, dislodged in sorted(state._dislodged.items()):
        if province not in ordered:
            draw_dislodged(scene, pen.routes, dislodged)
    mark_illegal(pen, [outcome for outcome in given if outcome.status is Status.ILLEGAL])


def _ordered_unit(pen: Pen, outcome: Outcome) -> None:
    order, at = outcome.order, draw_ordered_unit(pen, outcome)
    if at and isinstance(order, Hold):
        pen.sign(at, symbols.HOLD, "hold", outcome, layer="rings")
    elif at and isinstance(order, Disband):
        pen.sign(at, symbols.DISBAND, "disband", outcome)
    elif isinstance(order, Retreat):
        curve = pen.routes.retreat(order.unit, order.destination).trimmed(26, 10)
        pen.line(curve, arrows.retreat, "retreat", outcome)


class _PlainPen(Pen):
    """Its hover text is the order itself. Only an illegal order is explained."""

    def ruling(self, outcome: Outcome) -> str:
        if outcome.status is Status.ILLEGAL:
            return super().ruling(outcome)
        return self.scene.words.order(outcome.order)


class _PlainArrows(MovementArrows):
    """Supports and convoys are matched to their moves, as the judge does before any battle."""

    def __init__(self, pen: Pen, outcomes: list[Outcome]) -> None:
        super().__init__(pen, outcomes)
        self.movement = Movement(self.state, pen.result.orders)
        for army, convoys in self.convoys.items():
            self.convoys[army] = {sea: convoy for sea, convoy in convoys.items() if self._is_matched(convoy)}

    def _is_matched(self, outcome: Outcome) -> bool:
        assert outcome.order.unit is not None
        return self.movement.decisions[outcome.order.unit.province].valid

    def _goes_by_sea(self, outcome: Outcome, move: Move) -> bool:
        sailing = (army.order for army in self.movement.moves if army.crossing is not None)
        return move.via_convoy or move in sailing or super()._goes_by_sea(outcome, move)

    def _support_move(self, outcome: Outcome, order: SupportMove) -> None:
        """The move may be an ally's, whose orders are not shown. A faint arrow then stands in for it."""
        if self._is_matched(outcome):
            super()._support_move(outcome, order)
            return
        origin, target = order.supported.province, province_of(order.destination)
        arrival = self.routes.arrival(order.supported, order.destination)
        whole = self.routes.step(self.routes.location(origin), arrival, keep_right=True)
        expected = whole.trimmed(20, max(self._end_gap(whole, target), AT_RIVALS))
        self.pen.line(expected, lambda curve, _: arrows.expected_move(curve), "expected-move", outcome)
        ordered_moves, self.curves = self.curves, {origin: expected}
        super()._support_move(outcome, order)
        self.curves = ordered_moves
