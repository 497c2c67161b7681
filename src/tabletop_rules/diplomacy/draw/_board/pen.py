"""Adding the marks of orders to a scene."""

from collections.abc import Callable

from tabletop_rules.diplomacy._judge.outcomes import Outcome, Status
from tabletop_rules.diplomacy._play.resolution import Resolution
from tabletop_rules.diplomacy.draw._board import symbols
from tabletop_rules.diplomacy.draw._board.routes import Routes
from tabletop_rules.diplomacy.draw._board.scene import Layer, Scene, hover
from tabletop_rules.diplomacy.draw._geometry.curves import Curve
from tabletop_rules.diplomacy.draw._geometry.layout import Box, Point
from tabletop_rules.diplomacy.draw._palette import FADED
from tabletop_rules.diplomacy.draw._svg import Markup, element, placed

#: Draws a kind of order along a curve, in a colour.
Arrow = Callable[[Curve, str], Markup]
_DIRECTIONS = ((0.7, -0.7), (-0.7, -0.7), (0.7, 0.7), (-0.7, 0.7), (1, 0), (-1, 0), (0, -1), (0, 1))


class Pen:
    """Draws orders. Each mark gets its legend key as its SVG class, and its rulings as its hover text."""

    def __init__(self, scene: Scene, result: Resolution) -> None:
        self.scene, self.result, self.routes = scene, result, Routes(scene)
        self._rulings: dict[Outcome, str] = {}
        self._curves: list[Curve] = []

    def ruling(self, outcome: Outcome) -> str:
        if outcome not in self._rulings:
            self._rulings[outcome] = self.result.explain(outcome, lang=self.scene.lang)
        return self._rulings[outcome]

    def line(self, curve: Curve, arrow: Arrow, key: str, outcome: Outcome, layer: Layer = "orders") -> None:
        figure = arrow(
            curve, FADED if outcome.status is Status.INVALID else self.scene.colours[outcome.power]
        )
        mark = element("g", hover(self.ruling(outcome)), figure, class_=key, data_order=str(outcome.order))
        self.scene.add(layer, mark, curve, key)
        self._curves.append(curve)

    def beside(self, unit: Point, distance: float) -> Point:
        """The place round a unit that is furthest from the lines, signs and centres drawn so far."""
        near = Box.around(unit, 2 * distance)
        curves = [curve for curve in self._curves if curve.bounds.meets(near)]
        busy = [Box.around(curve.at(at), 6) for curve in curves for at in range(0, int(curve.length) + 6, 6)]
        busy += [mark.bounds for name in ("centers", "signs") for mark in self.scene.marks[name]]
        busy = list(filter(near.meets, busy))
        places = [(unit[0] + distance * x, unit[1] + distance * y) for x, y in _DIRECTIONS]
        return max(places, key=lambda place: min([16, *(box.distance(place) for box in busy)]))

    def sign(
        self,
        at: Point,
        figure: Markup,
        key: str,
        *outcomes: Outcome,
        layer: Layer = "signs",
        scale: float = 1,
    ) -> None:
        text = "\n".join(dict.fromkeys(map(self.ruling, outcomes)))
        mark = placed(at, hover(text), figure, scale=scale, class_=key, data_order=str(outcomes[0].order))
        self.scene.add(layer, mark, Box.around(at, symbols.reach(figure) * scale), key)
