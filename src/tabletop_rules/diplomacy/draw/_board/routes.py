"""The path that an arrow takes across the board."""

from tabletop_rules.diplomacy._model.units import Unit, province_of
from tabletop_rules.diplomacy.draw._board.scene import Scene
from tabletop_rules.diplomacy.draw._geometry.curves import Curve
from tabletop_rules.diplomacy.draw._geometry.layout import Point


class Routes:
    """Makes curves from the middle of one place to the middle of another, avoiding the units between."""

    def __init__(self, scene: Scene) -> None:
        self.state, self.layout = scene.state, scene.layout
        self.obstacles = [self.layout.units[unit.location] for _, unit in sorted(self.state._units.items())]
        self.obstacles += [
            self.layout.dislodged[dislodged.unit.location]
            for _, dislodged in sorted(self.state._dislodged.items())
        ]

    def location(self, province: str) -> str:
        """The location of the unit in a province, with any coast, or the province itself if it is empty."""
        unit = self.state._units.get(province)
        return unit.location if unit else province

    def spot(self, province: str) -> Point:
        return self.layout.units[self.location(province)]

    def arrival(self, unit: Unit, destination: str) -> str:
        """The location that a unit would reach. A fleet's order need not name its only coast."""
        step = self.state.map._lookups.steps.get(str(unit), {}).get(destination)
        return step.location if step else province_of(destination)

    def step(self, origin: str, destination: str, *, keep_right: bool = False) -> Curve:
        """The curve between two locations, through the layout's detour for them if it has one."""
        return self._from(self.layout.units[origin], origin, destination, keep_right)

    def retreat(self, unit: Unit, destination: str) -> Curve:
        start = self.layout.dislodged[unit.location]
        return self._from(start, unit.location, self.arrival(unit, destination), keep_right=False)

    def towards(self, origin: str, target: str, end: Point, *avoiding: Point) -> Curve:
        """The curve from a province's unit to a point by `target`, if need be round the board's back."""
        start, detour = self.spot(origin), self.layout.detour(self.location(origin), target)
        if any(map(self.layout.bounds.distance, detour)):
            return Curve.through([start, *detour, end])
        return Curve.between(start, end, [*self.obstacles, *avoiding])

    def _from(self, start: Point, origin: str, destination: str, keep_right: bool) -> Curve:
        end = self.layout.units[destination]
        if detour := self.layout.detour(origin, destination):
            heading = complex(*end) - complex(*start)
            aside = 9j * keep_right * heading / abs(heading)
            return Curve.through([start, *((x + aside.real, y + aside.imag) for x, y in detour), end])
        return Curve.between(start, end, self.obstacles, keep_right=keep_right)
