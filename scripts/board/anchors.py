"""Finding room in each province for its unit, a dislodged unit, its centre and its names.

Things are placed one by one, each where it costs least among the places that overlap nothing else.
"""

import itertools
import math
from collections.abc import Iterable

import numpy as np
import shapely
from shapely import LineString, Polygon

from tabletop_rules.diplomacy import Map
from tabletop_rules.diplomacy.draw._geometry.labels import LARGEST, breaks, extent
from tabletop_rules.diplomacy.draw._geometry.layout import CENTER_ROOM, DISLODGED_ROOM, UNIT_ROOM, Box, Point

GRID = 2
GAP = 1
NAME_SIZES = (17, 16, 15, 14, 13, 12)
CODE_DROP = 35  # How far below its unit a province's code should be.


class Candidates:
    """The candidate points in one province, and the costs of putting a box at each."""

    MARGIN = 100

    def __init__(self, shape: Polygon, size: Point) -> None:
        self.shape, self.size = shape, size
        left, top, right, bottom = map(int, shape.bounds)
        xs, ys = np.meshgrid(
            np.arange(left - self.MARGIN, right + self.MARGIN),
            np.arange(top - self.MARGIN, bottom + self.MARGIN),
        )
        inside = shapely.contains_xy(shape, xs, ys)
        self._corner, self._sums = (xs[0, 0], ys[0, 0]), inside.cumsum(0).cumsum(1)
        chosen = shapely.contains_xy(shape.buffer(-3), xs, ys) & (xs % GRID == 0) & (ys % GRID == 0)
        self.points = np.column_stack([xs[chosen], ys[chosen]])

    def share_outside(self, half_width: float, half_height: float) -> np.ndarray:
        (x, y), dx, dy = (self.points - self._corner).T, round(half_width), round(half_height)
        sums = self._sums
        inside = sums[y + dy, x + dx] - sums[y - dy, x + dx] - sums[y + dy, x - dx] + sums[y - dy, x - dx]
        return 1 - inside / (4 * dx * dy)

    def arrow_crossings(self, arrows: list[LineString], half_width: float, half_height: float) -> np.ndarray:
        """How many of the arrows would cross a box about each point."""
        crossings = np.zeros(len(self.points))
        for arrow in arrows:
            start, end = np.array(arrow.coords)
            along = (end - start) / arrow.length
            across, offsets = np.array([-along[1], along[0]]), self.points - start
            reach = np.abs(across) @ (half_width, half_height)
            crossings += (offsets @ along > 0) * (1 - np.abs(offsets @ across) / (reach + 3)).clip(0) ** 0.5
        return crossings

    def distance(self, point: Point) -> np.ndarray:
        return np.hypot(*(self.points - point).T)

    def best(self, cost: np.ndarray, half: Point, taken: Iterable[Box]) -> tuple[float, Box]:
        """The cheapest box that is within the frame and clear of those taken."""
        (x, y), (dx, dy) = self.points.T, (half[0] + GAP, half[1] + GAP)
        blocked = (x < dx + 4) | (y < dy + 4) | (x > self.size[0] - dx - 4) | (y > self.size[1] - dy - 4)
        near = Box.holding(self.shape.exterior.coords, self.MARGIN)
        for box in filter(near.meets, taken):
            blocked |= (x > box.left - dx) & (x < box.right + dx) & (y > box.top - dy) & (y < box.bottom + dy)
        cost = np.where(blocked, np.inf, cost)
        at = int(cost.argmin())
        return cost[at], Box.around((int(x[at]), int(y[at])), *half)


class Anchors:
    """Places everything on the board. `hints` has the preferred points for `"units"` and `"centers"`."""

    def __init__(
        self,
        board: Map,
        shapes: dict[str, Polygon],
        size: Point,
        hints: dict[str, dict[str, Point]],
        canals: list[LineString],
    ) -> None:
        self.board, self.hints = board, hints
        smallest_first = sorted(shapes, key=lambda code: shapes[code].area)
        self.candidates = {code: Candidates(shapes[code], size) for code in smallest_first}
        self.canals = [Box.around(point, 3) for canal in canals for point in canal.segmentize(4).coords]
        self.units: dict[str, Box] = {}
        self.dislodged: dict[str, Box] = {}
        self.centers: dict[str, Box] = {}
        self.labels: dict[str, dict[str, Box]] = {"code": {}, "en": {}, "ja": {}}
        self._place_all()

    def _place_all(self) -> None:
        for code in self.candidates:
            for location in (code, *(f"{code}/{coast}" for coast in self.board.graph.nodes[code]["coasts"])):
                self.units[location] = self._unit(location)
        for code in self.candidates:
            self.labels["code"][code] = self._label(code, code, "code", [LARGEST])
        for code in self.board.supply_centers:
            self.centers[code] = self._center(code)
        # Dislodged units first reserve a place at the edge, and move inwards if the names leave a better one.
        for location in self.units:
            self.dislodged[location] = self._dislodged(location, outside_cost=-150)
        for lang, code in itertools.product(("en", "ja"), self.candidates):
            self.labels[lang][code] = self._label(code, self.board.name_of(code, lang), lang, NAME_SIZES)
        for location in self.units:
            self.dislodged[location] = self._dislodged(location, outside_cost=60)
        # A variant may put a centre anywhere.
        for code in (code for code in self.candidates if code not in self.centers):
            self.centers[code] = self._center(code)

    def _taken(self, *kinds: str) -> list[Box]:
        """The boxes in use. Different kinds of label are never shown together, so they may overlap."""
        groups = [self.units, self.dislodged, self.centers, *map(self.labels.get, kinds or self.labels)]
        return [box for group in groups for box in group.values()]

    def _arrows(self, code: str) -> list[LineString]:
        start = self.units[code].middle
        return [LineString([start, self.units[other].middle]) for other in self.board.graph[code]]

    def _place(self, code: str, cost: np.ndarray, half: float, taken: list[Box]) -> Box:
        best_cost, box = self.candidates[code].best(cost, (half, half), taken)
        if math.isinf(best_cost):
            raise SystemExit(f"{code} is too cramped: give it more room in the recipe")
        return box

    def _unit(self, location: str) -> Box:
        code = location[:3]
        candidates = self.candidates[code]
        cost = 400 * candidates.share_outside(UNIT_ROOM - 3, UNIT_ROOM - 3)
        if location in self.hints["units"]:
            cost += candidates.distance(self.hints["units"][location])
        else:  # The unit and the code below it are centred together.
            x, y = candidates.shape.centroid.coords[0]
            cost += 300 * candidates.share_outside(36, 40) + 0.5 * candidates.distance((x, y - 10))
        others = [box for other, box in self.units.items() if other[:3] != code]
        return self._place(code, cost, UNIT_ROOM, others + self.canals)

    def _center(self, code: str) -> Box:
        candidates = self.candidates[code]
        city = self.hints["centers"].get(code, self.units[code].middle)
        cost = 300 * candidates.share_outside(CENTER_ROOM + 1, CENTER_ROOM + 1) + candidates.distance(city)
        cost += 25 * candidates.arrow_crossings(self._arrows(code), CENTER_ROOM, CENTER_ROOM)
        return self._place(code, cost, CENTER_ROOM, self._taken() + self.canals)

    def _dislodged(self, location: str, outside_cost: float) -> Box:
        candidates = self.candidates[location[:3]]
        cost = outside_cost * candidates.share_outside(DISLODGED_ROOM, DISLODGED_ROOM) + candidates.distance(
            self.units[location].middle
        )
        # A province has one dislodged unit at most, so those of its coasts may share room.
        own = [box for other, box in self.dislodged.items() if other[:3] == location[:3]]
        taken = [box for box in self._taken() if box not in own]
        return self._place(location[:3], cost, DISLODGED_ROOM, taken)

    def _label(self, code: str, name: str, kind: str, sizes: Iterable[int]) -> Box:
        candidates, (x, y) = self.candidates[code], self.units[code].middle
        distance_cost = 0.2 * candidates.distance((x, y + CODE_DROP)) + 0.4 * candidates.distance((x, y))
        options = []
        for lines, size in itertools.product(breaks(name), sizes):
            half = tuple(math.ceil(side / 2) for side in extent(lines, size))
            cost = (
                250 * candidates.share_outside(half[0] + 2, half[1])
                + distance_cost
                + 9 * (LARGEST - size)
                + 4 * len(lines)
            )
            cost += 16 * candidates.arrow_crossings(self._arrows(code), *half)
            options.append(candidates.best(cost, half, self._taken(kind) + self.canals))
        best_cost, box = min(options)
        if math.isinf(best_cost):
            raise SystemExit(f"there is no room for the name {name}")
        return box
