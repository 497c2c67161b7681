"""Where everything can stand on a map, whatever the position."""

import math
from collections.abc import Iterable, Mapping
from typing import NamedTuple, Self

import attrs

from tabletop_rules.diplomacy._model.units import province_of

Point = tuple[float, float]

#: Half the side of the square that is kept clear for a unit, a dislodged unit and a supply centre.
UNIT_ROOM, DISLODGED_ROOM, CENTER_ROOM = 23, 21, 8


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, middle: Point, half_width: float, half_height: float | None = None) -> Self:
        (x, y), half_height = middle, half_width if half_height is None else half_height
        return cls(x - half_width, y - half_height, x + half_width, y + half_height)

    @classmethod
    def holding(cls, points: Iterable[Point], margin: float = 0) -> Self:
        xs, ys = zip(*points, strict=True)
        return cls(min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin)

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def middle(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def distance(self, point: Point) -> float:
        x, y = point
        return math.hypot(max(self.left - x, 0, x - self.right), max(self.top - y, 0, y - self.bottom))

    def holds(self, other: "Box") -> bool:
        across = self.left <= other.left and other.right <= self.right
        return across and self.top <= other.top and other.bottom <= self.bottom

    def meets(self, other: "Box") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom


@attrs.frozen
class Site:
    """One province. `labels` has a box for `"code"`, `"en"` and `"ja"`."""

    path: str
    bounds: Box
    center: Point
    labels: Mapping[str, Box]
    #: The supply centre whose owner tints this province, if it is none itself.
    seat: str | None = None


@attrs.frozen
class Layout:
    """`units` and `dislodged` are by location. A line from one to another passes their `detours`."""

    bounds: Box
    sites: Mapping[str, Site]
    units: Mapping[str, Point]
    dislodged: Mapping[str, Point]
    detours: Mapping[tuple[str, str], tuple[Point, ...]]
    #: The `d` of the paths that are no province: `"impassable"`, `"lakes"` and `"canals"`.
    scenery: Mapping[str, str] = attrs.field(factory=dict)
    is_graph: bool = False

    def detour(self, origin: str, destination: str) -> tuple[Point, ...]:
        if self.is_graph:
            origin, destination = province_of(origin), province_of(destination)
        return self.detours.get((origin, destination)) or self.detours.get((destination, origin), ())[::-1]
