"""Where each province's units, supply centre and code stand: inside it, and clear of each other."""

import math
from collections.abc import Mapping

from tabletop_rules.diplomacy._model.maps.map import Map
from tabletop_rules.diplomacy._model.units import province_of
from tabletop_rules.diplomacy.draw._geometry import grid
from tabletop_rules.diplomacy.draw._geometry.grid import CELL, Area, Window
from tabletop_rules.diplomacy.draw._geometry.labels import LARGEST, extent
from tabletop_rules.diplomacy.draw._geometry.layout import CENTER_ROOM, DISLODGED_ROOM, UNIT_ROOM, Box, Point
from tabletop_rules.diplomacy.draw._geometry.outlines import ground, shore

#: How much of a figure's width and height must be in its province: all of it if possible.
CORES = (1, 0.75, 0.4, 0.05)
#: How far from the water a fleet stands.
INLAND = 30


class Spots:
    """What is drawn most often chooses first."""

    def __init__(
        self, board: Map, bounds: Box, paths: Mapping[str, str], points: Mapping[str, Point]
    ) -> None:
        self.board, self.bounds, self.paths, self.points = board, bounds, paths, points
        self.taken, self.grounds = Area(bounds.left), {code: ground(path) for code, path in paths.items()}
        self.units: dict[str, Point] = {}
        self.dislodged: dict[str, Point] = {}
        self.centers: dict[str, Point] = {}
        self.codes: dict[str, Box] = {}
        provinces = board._lookups.provinces
        locations = {
            code: [code, *(f"{code}/{coast}" for coast in provinces[code].coasts)] for code in sorted(paths)
        }
        for own in locations.values():
            self._place(self.units, {at: self._wish(at) for at in own}, UNIT_ROOM)
        for code in locations:
            x, y = self.centers[code] = self.units[code]
            if provinces[code].supply_center:
                self._place(self.centers, {code: (x + 8, y - 8)}, CENTER_ROOM + 1)
        for code in locations:  # A code moves aside in a picture that needs its place, so it takes no room.
            (x, y), (width, height) = points[code], extent((code,), LARGEST - 1)
            half = min(width / 2 + 1, 60), height / 2
            self.codes[code] = Box.around(self._free(code, (x, y + 6), *half), *half)
        for own in locations.values():
            self._place(self.dislodged, {at: self.units[at] for at in own}, DISLODGED_ROOM)

    def _wish(self, location: str) -> Point:
        """A fleet's place is by the water. On a named coast, that is the water which only this coast has."""
        code, fleets = province_of(location), self.board.fleet_graph
        provinces, point = self.board._lookups.provinces, self.points[code]
        if location not in fleets or provinces[code].terrain == "sea":
            return point[0], point[1] - 12
        reached = {at: self._touched(at) for at, _ in provinces[code].fleet}
        mine = reached.pop(location)
        only_mine = mine.difference(*reached.values())
        seas = {other for other in mine if provinces[other].terrain == "sea"}
        for wanted in seas & only_mine, seas, only_mine, mine:
            stretches = shore(self.paths[code], (self.paths[other] for other in wanted))
            if stretches:
                break
        else:
            return point
        if reached:
            longest = max(stretches, key=len)
            return longest[len(longest) // 2]
        middles = (at for part in stretches for at in part[len(part) // 5 : len(part) - len(part) // 5])
        x, y = min(middles, key=lambda at: math.dist(at, point))
        share = min(1, INLAND / (math.dist((x, y), point) or 1))
        return x + (point[0] - x) * share, y + (point[1] - y) * share

    def _touched(self, location: str) -> set[str]:
        lookups, fleet = self.board._lookups, f"F {location}"
        return set(map(province_of, (*lookups.moves[fleet], *lookups.sources[fleet])))

    def _place(self, spots: dict[str, Point], wishes: Mapping[str, Point], room: float) -> None:
        """The locations of one province are never in use together, so their places may overlap."""
        found = {at: self._free(province_of(at), wish, room, room) for at, wish in wishes.items()}
        for spot in found.values():
            self.taken.add(Box.around(spot, room))
        spots |= found

    def _free(self, code: str, wish: Point, half_width: float, half_height: float) -> Point:
        window = Window(wish)
        across, down = math.ceil(half_width / CELL), math.ceil(half_height / CELL)
        frame = window.within(self.bounds.grown(-4))
        free = grid.middles(frame & ~window.of(self.taken), across, down)
        own = frame & window.of(self.grounds[code])
        options = []
        for rank, core in enumerate(CORES):
            if corners := free & grid.middles(own, math.ceil(across * core), math.ceil(down * core)):
                spot = window.point(grid.nearest(corners))
                options.append((math.dist(spot, wish) + 30 * rank**2, spot))
                if options[-1][0] <= 30 * (rank + 1) ** 2:
                    break
        return min(options)[1] if options else window.point(grid.nearest(free)) if free else wish
