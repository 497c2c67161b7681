"""The ways between provinces: links for borders that are no shared edge, and detours for arrows."""

import math
from collections.abc import Collection, Mapping
from itertools import takewhile

from tabletop_rules.diplomacy._model.units import province_of
from tabletop_rules.diplomacy.draw._geometry.from_points.hexes import Hexes
from tabletop_rules.diplomacy.draw._geometry.layout import Box, Link, Point

#: How much of a straight arrow may lie over other provinces, and how far apart a detour's points are.
ASTRAY, STRIDE = 36, 75
#: How far outside the frame a way round the back of the board runs, where it cannot be seen.
BEHIND = 150
#: The least that can be seen of each of its ends.
STUB = 24
#: How many cells the search for detours may look at in all.
EFFORT = 400_000


class Ways:
    def __init__(self, hexes: Hexes, bounds: Box, units: Mapping[str, Point]) -> None:
        self.hexes, self.bounds, self.units = hexes, bounds, units
        self.effort = EFFORT

    def detour(self, origin: str, destination: str, seas: Collection[str]) -> tuple[Point, ...]:
        """The points that keep an arrow within two provinces that touch. It may also cut across `seas`."""
        hexes, owners = self.hexes, self.hexes.owners
        ends = {province_of(origin), province_of(destination)}
        start, end = self._cell(origin), self._cell(destination)
        line = [owners[cell] for cell in hexes.line(start, end)]
        if sum(owner not in ends and owner not in seas for owner in line) * hexes.size <= ASTRAY:
            return ()

        def cost(cell: int) -> float:
            self.effort -= 1
            if owners[cell] not in ends or self.effort < 0:
                return math.inf
            return (
                1 + sum(owners[cell + far * step] not in ends for step in hexes.steps for far in (1, 2)) / 3
            )

        cells = hexes.route(start, end, cost, math.inf)
        count = max(2, round(len(cells) * hexes.size / STRIDE))
        return tuple(self._point(cells[len(cells) * i // count]) for i in range(1, count) if cells)

    def link(self, here: str, there: str) -> Link:
        """A line from just inside one province to just inside the other."""
        start, end = self._cell(here), self._cell(there)
        return Link(here, there, (self._last_in(here, start, end), self._last_in(there, end, start)))

    def wrapped_link(self, here: str, there: str) -> Link | None:
        """A line that leaves the board by one edge and comes back by another, if that shows less of it."""
        (x, y), (other_x, other_y) = self.units[here], self.units[there]
        (side, out), (other_side, back) = self._exit(here, other_x - x), self._exit(there, x - other_x)
        shown = math.dist((x, y), out) + math.dist((other_x, other_y), back)
        if shown > 0.75 * math.dist((x, y), (other_x, other_y)):
            return None
        far = self.bounds.grown(BEHIND)
        corners = [(far.left, far.top), (far.right, far.top), (far.right, far.bottom), (far.left, far.bottom)]
        passed = [corners[(side + i) % 4] for i in range((other_side - side) % 4)]
        hidden = (self._beyond(out, side), *passed, self._beyond(back, other_side))
        return Link(here, there, (self._stub(here, out), out, *hidden, back, self._stub(there, back)))

    def _exit(self, code: str, away: float) -> tuple[int, Point]:
        """The side of the frame, numbered as in a box, by which to leave, and the point on it."""
        (x, y), (left, top, right, bottom) = self.units[code], self.bounds
        exits = [(left, y), (x, top), (right, y), (x, bottom)]
        # A map of the world joins east to west.
        usual = (0 if away > 0 else 2) if abs(away) > self.bounds.width / 2 else None
        return min(
            enumerate(exits), key=lambda way: math.dist(way[1], (x, y)) / (3 if way[0] == usual else 1)
        )

    def _stub(self, code: str, out: Point) -> Point:
        """Where the line to a point on the frame starts: as near the frame as the province allows."""
        inside = self.hexes.cell(complex(*self.bounds.grown(-STUB).nearest(out)))
        return self._last_in(code, self._cell(code), inside)

    def _beyond(self, point: Point, side: int) -> Point:
        across, down = ((-1, 0), (0, -1), (1, 0), (0, 1))[side]
        return point[0] + BEHIND * across, point[1] + BEHIND * down

    def _last_in(self, code: str, start: int, end: int) -> Point:
        cells = list(takewhile(lambda cell: self.hexes.owners[cell] == code, self.hexes.line(start, end)))
        return self._point(cells[-2] if len(cells) > 1 else start)

    def _cell(self, location: str) -> int:
        return self.hexes.cell(complex(*self.units[location]))

    def _point(self, cell: int) -> Point:
        return round(self.hexes.places[cell].real), round(self.hexes.places[cell].imag)
