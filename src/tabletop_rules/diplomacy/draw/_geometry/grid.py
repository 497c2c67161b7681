"""Areas of the board as bits, one for each small square cell, so that a search for free room is quick."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Self

from tabletop_rules.diplomacy.draw._geometry.layout import Box, Point

CELL = 2
#: The side of a window in cells, and so how far a name can move. It is a multiple of 8.
SIDE = 144
_ROW = (1 << SIDE) - 1
_COLUMN = sum(1 << SIDE * row for row in range(SIDE))


class Area:
    """A set of cells. Each row is an integer, whose lowest bit is the cell at the `left` edge."""

    def __init__(self, left: float) -> None:
        self.first = int(left // CELL) - SIDE
        self.rows: defaultdict[int, int] = defaultdict(int)

    @classmethod
    def inside(cls, rings: Iterable[list[Point]], left: float) -> Self:
        """The cells within closed outlines. Each edge flips the cells to its right."""
        area = cls(left)
        for (x0, y0), (x1, y1) in (edge for ring in rings for edge in pairwise(ring)):
            top, bottom = sorted(math.ceil(y / CELL - 0.5) for y in (y0, y1))
            for row in range(top, bottom):
                x = x0 + (x1 - x0) * ((row + 0.5) * CELL - y0) / (y1 - y0)
                area.rows[row] ^= -1 << round(x / CELL) - area.first
        return area

    def add(self, box: Box) -> None:
        rows, bits = self._cells(box)
        for row in rows:
            self.rows[row] |= bits

    def meets(self, box: Box) -> bool:
        rows, bits = self._cells(box)
        return any(self.rows.get(row, 0) & bits for row in rows)

    def _cells(self, box: Box) -> tuple[range, int]:
        start = max(int(box.left // CELL) - self.first, 0)
        end = max(math.ceil(box.right / CELL) - self.first, 0)
        return range(int(box.top // CELL), math.ceil(box.bottom / CELL)), (1 << end) - (1 << start)


class Window:
    """A square of cells about a point. A set of its cells is one integer, with its rows end to end."""

    def __init__(self, middle: Point) -> None:
        self.left, self.top = (round(along / CELL) - SIDE // 2 for along in middle)

    def of(self, area: Area) -> int:
        shift = self.left - area.first
        rows = (area.rows.get(row, 0) for row in range(self.top, self.top + SIDE))
        moved = (bits >> shift if shift >= 0 else bits << -shift for bits in rows)
        return int.from_bytes(
            b"".join((bits & _ROW).to_bytes(SIDE // 8, "little") for bits in moved), "little"
        )

    def within(self, box: Box) -> int:
        """The cells that lie wholly in a box, except those on the window's rim."""
        left = max(math.ceil(box.left / CELL) - self.left, 1)
        top = max(math.ceil(box.top / CELL) - self.top, 1)
        right = min(int(box.right // CELL) - self.left, SIDE - 1)
        bottom = min(int(box.bottom // CELL) - self.top, SIDE - 1)
        if left >= right or top >= bottom:
            return 0
        return (_COLUMN >> SIDE * (SIDE - bottom + top)) * ((1 << right - left) - 1) << top * SIDE + left

    def point(self, corner: int) -> Point:
        """The top left corner of the cell with this number."""
        row, column = divmod(corner, SIDE)
        return (self.left + column) * CELL, (self.top + row) * CELL


def middles(cells: int, across: int, down: int) -> int:
    """The corners that have nothing but these cells for `across` cells to each side, `down` up and down."""
    for length, step in (2 * across, 1), (2 * down, SIDE):
        done = 1
        while done < length:
            more = min(done, length - done)
            cells &= cells >> more * step
            done += more
    return cells << down * SIDE + across


def nearest(corners: int) -> int:
    """The one of these corners that is nearest to the middle of the window. There must be one."""
    half, best = SIDE // 2, (math.inf, 0)
    for rise in range(half):
        if rise * rise >= best[0]:
            break
        for row in half + rise, half - rise:
            bits = corners >> row * SIDE & _ROW
            if left := bits & (1 << half) - 1:
                column = left.bit_length() - 1
                best = min(best, (rise * rise + (half - column) ** 2, row * SIDE + column))
            if right := bits >> half:
                run = (right & -right).bit_length() - 1
                best = min(best, (rise * rise + run * run, row * SIDE + half + run))
    return best[1]


def spaced(corners: int) -> Iterator[int]:
    """The corners that are in every second row and column."""
    for row in range(0, SIDE, 2):
        if bits := corners >> row * SIDE & _ROW:
            yield from (row * SIDE + column for column in range(0, SIDE, 2) if bits >> column & 1)


def share(cells: int, corner: int, across: int, down: int) -> float:
    """How much of the box about a corner these cells fill."""
    box = (_COLUMN >> SIDE * (SIDE - 2 * down)) * ((1 << 2 * across) - 1)
    return (cells >> corner - down * SIDE - across & box).bit_count() / (4 * across * down)
