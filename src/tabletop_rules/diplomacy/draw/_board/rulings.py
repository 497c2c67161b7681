"""A resolution's units and orders, each with its ruling as hover text."""

from collections import Counter, defaultdict

from tabletop_rules.diplomacy._judge.outcomes import Outcome, Reason, Status
from tabletop_rules.diplomacy._model.orders import Build, Disband, Hold, Move, Retreat
from tabletop_rules.diplomacy._model.phase import MOVEMENT
from tabletop_rules.diplomacy._model.units import province_of
from tabletop_rules.diplomacy._play.resolution import Resolution
from tabletop_rules.diplomacy.draw._board import arrows, symbols
from tabletop_rules.diplomacy.draw._board.movement import MovementArrows
from tabletop_rules.diplomacy.draw._board.pen import Pen
from tabletop_rules.diplomacy.draw._board.scene import Scene
from tabletop_rules.diplomacy.draw._board.units import DISLODGED_SCALE, draw_unit
from tabletop_rules.diplomacy.draw._geometry.layout import Point


def draw_resolution(scene: Scene, result: Resolution) -> None:
    """Units are drawn where they stood when the orders were given."""
    pen = Pen(scene, result)
    played = [outcome for outcome in result._rulings if outcome.reason is not Reason.REBUILT]
    legal = [outcome for outcome in played if outcome.status is not Status.ILLEGAL]
    if scene.state.phase.kind is MOVEMENT:
        MovementArrows(pen, legal).draw()
        for outcome in legal:
            _ordered_unit(pen, outcome)
    else:
        ordered = {
            outcome.order.unit for outcome in legal if outcome.order.unit and not scene.state._dislodged
        }
        for province, unit in sorted(scene.state._units.items()):
            if unit not in ordered:
                draw_unit(scene, scene.state._unit_powers[province], unit)
        for outcome in legal:
            _retreat_or_adjustment(pen, outcome)
    for outcome in result._rulings:
        if outcome.reason is Reason.REBUILT:
            _rebuilt(pen, outcome)
    _standoffs(pen, legal)
    mark_illegal(pen, [outcome for outcome in result._rulings if outcome.status is Status.ILLEGAL])


def _ordered_unit(pen: Pen, outcome: Outcome) -> None:
    unit = outcome.order.unit
    assert unit is not None
    at = draw_unit(pen.scene, outcome.power, unit, pen.ruling(outcome))
    if outcome.dislodged_by:
        pen.sign(at, symbols.DISLODGED, "dislodged", outcome, layer="rings")
        victim = pen.result.state._dislodged.get(unit.province)
        if not (victim and victim.retreats):
            pen.sign(at, symbols.REMOVAL, "removal", outcome)
    elif isinstance(outcome.order, Hold) and not outcome.automatic:
        pen.sign(at, symbols.HOLD, "hold", outcome, layer="rings")


def _rebuilt(pen: Pen, outcome: Outcome) -> None:
    """A neutral army can come back in any phase that ends a year, even where a unit is only now leaving."""
    scene, unit = pen.scene, outcome.order.unit
    assert unit is not None
    beside = unit.province in scene.state._units
    at = draw_unit(scene, outcome.power, unit, pen.ruling(outcome), aside=beside, dislodged=False)
    scale = DISLODGED_SCALE if beside else 1
    pen.sign(at, symbols.BUILD_RING, "build", outcome, layer="rings", scale=scale)
    pen.sign(at, symbols.BUILD, "build", outcome, scale=scale)


def draw_ordered_unit(pen: Pen, outcome: Outcome) -> Point | None:
    """Draw an order's unit, marked if it is new, and return its place. A waive is only noted."""
    scene, order = pen.scene, outcome.order
    if order.unit is None:
        scene.note("waive", scene.words.power(outcome.power))
        return None
    at = draw_unit(scene, outcome.power, order.unit, pen.ruling(outcome), aside=bool(scene.state._dislodged))
    if isinstance(order, Build):
        pen.sign(at, symbols.BUILD_RING, "build", outcome, layer="rings")
        pen.sign(at, symbols.BUILD, "build", outcome)
    return at


def _retreat_or_adjustment(pen: Pen, outcome: Outcome) -> None:
    order, at = outcome.order, draw_ordered_unit(pen, outcome)
    if isinstance(order, Retreat):
        curve = pen.routes.retreat(order.unit, order.destination)
        curve = curve.trimmed(26, 0 if outcome.status is Status.SUCCEEDS else 18)
        pen.line(curve, arrows.retreat, "retreat", outcome)
    if at and (isinstance(order, Disband) or outcome.status is Status.FAILS):
        scale = DISLODGED_SCALE if pen.scene.state._dislodged else 1
        pen.sign(at, symbols.REMOVAL, "removal", outcome, scale=scale)


def _standoffs(pen: Pen, outcomes: list[Outcome]) -> None:
    """Mark each province where two or more units bounced each other and nobody entered."""
    rivals: dict[str, list[Outcome]] = defaultdict(list)
    entered: Counter[str] = Counter()
    for outcome in outcomes:
        if isinstance(outcome.order, Move | Retreat):
            province = province_of(outcome.order.destination)
            entered[province] += outcome.status is Status.SUCCEEDS
            if outcome.reason is Reason.BOUNCED and (
                outcome.opposition is None or outcome.opposition.kind == "prevent"
            ):
                rivals[province].append(outcome)
    for province, bounced in sorted(rivals.items()):
        if len(bounced) > 1 and not entered[province]:
            pen.sign(_free_spot(pen, province, bounced), symbols.STANDOFF, "standoff", *bounced)


def _free_spot(pen: Pen, province: str, bounced: list[Outcome]) -> Point:
    """The place for a standoff sign: where the arrows point or, if a unit is drawn there, beside it."""
    layout = pen.scene.layout
    if province in pen.scene.state._units:
        return pen.beside(pen.routes.spot(province), 38)
    orders = [outcome.order for outcome in bounced if isinstance(outcome.order, Move | Retreat)]
    arrivals = {pen.routes.arrival(order.unit, order.destination) for order in orders}
    return layout.units[arrivals.pop() if len(arrivals) == 1 else province]


def mark_illegal(pen: Pen, outcomes: list[Outcome]) -> None:
    """An illegal order has no effect, so it gets no arrow: only a warning sign and a line in the legend."""
    scene, by_province = pen.scene, defaultdict(list)
    for outcome in outcomes:
        scene.note("illegal", scene.words.order(outcome.order))
        if outcome.order.unit and outcome.order.unit.province in scene.layout.sites:
            by_province[outcome.order.unit.province].append(outcome)
    for province, own in by_province.items():
        dislodged = scene.state._dislodged.get(province)
        at = scene.layout.dislodged[dislodged.unit.location] if dislodged else pen.routes.spot(province)
        pen.sign(
            pen.beside(at, 26) if dislodged or province in scene.state._units else at,
            symbols.ILLEGAL,
            "illegal",
            *own,
        )
