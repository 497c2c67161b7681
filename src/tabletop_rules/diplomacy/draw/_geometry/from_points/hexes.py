"""The board as small six-sided cells, each with an owner. Two cells that touch always share a side."""

import heapq
import math
from collections.abc import Callable, Iterator

from tabletop_rules.diplomacy.draw._geometry.layout import Box, Point

#: The owners that are not provinces: nobody yet, impassable ground, and what lies beyond the board.
FREE, WASTE, OUTSIDE = "", "waste", "outside"
#: The width of a cell. A large board has wider ones, up to a limit, so as to have about `MOST_CELLS`.
FINEST, COARSEST, MOST_CELLS = 12, 20, 70_000
_ROW_HEIGHT = math.sqrt(3) / 2


class Hexes:
    """Cells are numbered row by row, and reach a little beyond `bounds`. Places are complex numbers."""

    def __init__(self, bounds: Box) -> None:
        self.size = size = min(max(math.sqrt(bounds.width * bounds.height / MOST_CELLS), FINEST), COARSEST)
        inner, outer = bounds.grown(3.5 * size), bounds.grown(6 * size)
        # With a multiple of 3, the sum of three cells' numbers tells at which corner they meet.
        columns = 3 * math.ceil(outer.width / size / 3)
        self._origin, self._row = complex(outer.left, outer.top), columns + 0.5
        #: What to add to a cell's number to get each of its neighbours, clockwise.
        self.steps = (1, columns + 1, columns, -1, -columns - 1, -columns)
        count = int(self._row * (outer.height / size / _ROW_HEIGHT + 1))
        rows_and_columns = (divmod(cell, self._row) for cell in range(count))
        self.places = [self._origin + size * complex(x, y * _ROW_HEIGHT) for y, x in rows_and_columns]
        left, top, right, bottom = inner
        self.owners = [
            FREE if left < at.real < right and top < at.imag < bottom else OUTSIDE for at in self.places
        ]

    def cell(self, place: complex) -> int:
        place = (place - self._origin) / self.size
        return round(round(place.imag / _ROW_HEIGHT) * self._row + place.real)

    def around(self, cell: int) -> list[str]:
        """The owners of a cell's neighbours."""
        owners = self.owners
        return [owners[cell + step] for step in self.steps]

    def disc(self, middle: int, radius: float) -> list[int]:
        """The cells within a distance of this one, by way of cells that have its owner."""
        owner, place = self.owners[middle], self.places[middle]
        cells, seen = [middle], {middle}
        for cell in cells:
            for step in self.steps:
                if self.owners[near := cell + step] == owner and near not in seen:
                    seen.add(near)
                    if abs(self.places[near] - place) <= radius:
                        cells.append(near)
        return cells

    def heart(self, cell: int, radius: float) -> Point:
        """The middle of the part of a cell's region that is within a distance of it."""
        cells = self.disc(cell, radius)
        middle = sum(self.places[cell] for cell in cells) / len(cells)
        return middle.real, middle.imag

    def line(self, start: int, end: int) -> Iterator[int]:
        """The cells on a straight line, each next to the one before."""
        places, origin = self.places, self.places[start]
        heading = places[end] - origin or 1
        first, second = sorted(
            self.steps, key=lambda step: -((places[start + step] - origin) / heading).real
        )[:2]
        yield (cell := start)
        while cell != end:
            one, other = ((places[cell + step] - origin) / heading for step in (first, second))
            yield (cell := cell + (first if abs(one.imag) <= abs(other.imag) else second))

    def route(self, start: int, end: int, cost: Callable[[int], float], longest: float) -> list[int]:
        """A cheap way between two cells, or `[]`. It keeps to where a way of length `longest` could pass."""
        places, origin, goal = self.places, self.places[start], self.places[end]
        came_from, queue = {start: start}, [(0.0, 0.0, start)]
        while queue and end not in came_from:
            _, spent, cell = heapq.heappop(queue)
            for step in self.steps:
                if (near := cell + step) not in came_from:
                    came_from[near], left = cell, abs(places[near] - goal)
                    if left + abs(places[near] - origin) <= longest and (price := cost(near)) < math.inf:
                        total = spent + price * self.size
                        heapq.heappush(queue, (total + left, total, near))
        cells = [end] * (end in came_from)
        while cells and cells[-1] != start:
            cells.append(came_from[cells[-1]])
        return cells[::-1]
