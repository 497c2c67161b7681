"""Where units, supply centres and labels are drawn on a map. This does not depend on the position."""

import math
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple, Self

import attrs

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

    def grown(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.left - across, self.top - down, self.right + across, self.bottom + down)

    def nearest(self, point: Point) -> Point:
        return min(max(point[0], self.left), self.right), min(max(point[1], self.top), self.bottom)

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
class ProvinceLayout:
    """How one province is drawn. `labels` has the usual box for `"code"`, and perhaps `"en"` and `"ja"`."""

    path: str
    bounds: Box
    center: Point
    labels: Mapping[str, Box]
    #: For a province that is not a supply centre: the centre whose owner's colour tints it.
    nearby_center: str | None = None


class Link(NamedTuple):
    """The line for a border between two provinces that do not touch."""

    here: str
    there: str
    stops: tuple[Point, ...]

    @property
    def is_wrapped(self) -> bool:
        """Whether it leaves the board at its second stop, and comes back at its last but one."""
        return len(self.stops) > 2


@attrs.frozen
class Layout:
    """How a whole map is drawn.

    `units` and `dislodged` give the point for a unit in each location. `detours` gives, for some pairs of
    locations, the points that a line between them passes through.
    """

    bounds: Box
    sites: Mapping[str, ProvinceLayout]
    units: Mapping[str, Point]
    dislodged: Mapping[str, Point]
    detours: Mapping[tuple[str, str], tuple[Point, ...]]
    #: SVG path data for the shapes that are not provinces: `"impassable"`, `"lakes"` and `"canals"`.
    scenery: Mapping[str, str]
    #: For an impassable province that is on the board: the points that a close-up of it holds.
    landmarks: Mapping[str, Sequence[Point]]
    links: tuple[Link, ...] = ()

    def detour(self, origin: str, destination: str) -> tuple[Point, ...]:
        return self.detours.get((origin, destination)) or self.detours.get((destination, origin), ())[::-1]

    def stops(self, *locations: str) -> list[Point]:
        """The points of a line through each of the locations in turn."""
        stops = [self.units[locations[0]]]
        for here, there in pairwise(locations):
            stops += [*self.detour(here, there), self.units[there]]
        return stops
