"""Sharing the cells out, so that provinces touch where they have a border, and nowhere else.

Each province gets a core round its point. Then each border gets a road between two cores, which crosses no
other road. The provinces grow from their cores and their ends of the roads until they meet. Where two meet
that have no border, impassable ground is put between them.
"""

from __future__ import annotations

import heapq
import math
from collections.abc import Mapping
from itertools import takewhile

import networkx as nx

from tabletop_rules.diplomacy.draw._geometry.from_points.hexes import FREE, OUTSIDE, WASTE, Hexes
from tabletop_rules.diplomacy.draw._geometry.from_points.points import SPACING

CORE = 31
#: The advantage, as a distance, of a province over cells that are near its point. It keeps shapes compact.
PULL = 40
#: How far land grows from its core and roads. What no province reaches is impassable.
REACH, ISLAND_REACH = 250, 30
#: Seas and islands grow this much further than other land, so that even the smallest can be seen.
HEAD_START = 11
#: How many cells the search for winding roads may look at in all.
EFFORT = 400_000

Border = tuple[str, str]


class Regions:
    """Fills in the owners of `hexes`. A point that is not in the graph is that of impassable ground."""

    def __init__(self, hexes: Hexes, graph: nx.Graph[str], points: Mapping[str, complex]) -> None:
        self.hexes, self.graph, self.points = hexes, graph, points
        self.seas = {code for code in graph if graph.nodes[code]["terrain"] == "sea"}
        self.middles = {code: hexes.cell(at) for code, at in points.items()}
        #: The owners that each province may touch.
        self.friends = {code: {code, FREE, WASTE, OUTSIDE, *graph[code]} for code in graph}
        self.islands = {
            code
            for code in graph
            if code not in self.seas and graph[code] and not self._has_land_border(code)
        }
        self.sizes = {code: self._size(code) for code in graph}
        self.effort = EFFORT

    def share_out(self, farthest: float) -> None:
        """A border between points that are more than `farthest` apart gets no road."""
        hexes = self.hexes
        for code, middle in self.middles.items():
            for cell in hexes.disc(middle, CORE if code in self.graph else CORE / 2):
                hexes.owners[cell] = code if code in self.graph else WASTE
        borders = sorted(
            (min(ends), max(ends)) for ends in self.graph.edges if self._length(*ends) <= farthest
        )
        self._build_roads(sorted(borders, key=lambda ends: (self.is_strait(*ends), self._length(*ends))))
        depths = self._grow()
        self._round_off(depths)
        self._keep_apart(depths)
        self._round_off(depths)
        whole = {cell for code in self.graph for cell in hexes.disc(self.middles[code], math.inf)}
        hexes.owners[:] = [
            owner if cell in whole or owner == OUTSIDE else WASTE for cell, owner in enumerate(hexes.owners)
        ]
        self._flood()

    def is_strait(self, here: str, there: str) -> bool:
        """Whether a border is between two lands, and only for fleets."""
        return not self.graph[here][there]["army"] and self.seas.isdisjoint((here, there))

    def _has_land_border(self, code: str) -> bool:
        return any(passes["army"] for passes in self.graph[code].values())

    def _build_roads(self, borders: list[Border]) -> None:
        """Where armies cross a strait that fleets sail through, the water is drawn, and not the bridge."""
        owners, cores = self.hexes.owners, self.hexes.owners[:]
        roads = {border: self._build_road(*border) for border in borders}
        built = {cell: border for border, road in roads.items() for cell in road}
        bridges = set()
        for here, there in (
            border for border in borders if not roads[border] and self.seas.issuperset(border)
        ):
            line = self.hexes.line(self.middles[here], self.middles[there])
            crossed = {built[cell] for cell in line if cell in built and self.seas.isdisjoint(built[cell])}
            bridges |= crossed if len(crossed) == 1 else set()
        if bridges:
            first, owners[:], self.effort = owners[:], cores, EFFORT
            again = [self._build_road(*border) for border in sorted(borders, key=bridges.__contains__)]
            if again.count([]) > list(roads.values()).count([]):
                owners[:] = first

    def _length(self, here: str, there: str) -> float:
        return abs(self.points[here] - self.points[there])

    def _size(self, code: str) -> float:
        """About how wide a province is, judged by its nearest neighbours."""
        nearest = sorted(self._length(code, other) for other in self.graph[code])[:3] or [SPACING]
        size = sum(nearest) / len(nearest)
        return min(0.7 * size, SPACING) if code in self.islands else size * (1.1 if code in self.seas else 1)

    def _build_road(self, here: str, there: str) -> list[int]:
        """Returns the road, or `[]` if there is no way."""
        hexes, owners, ends = self.hexes, self.hexes.owners, (here, there)
        start, end, own = self.middles[here], self.middles[there], {here, there, FREE}
        mine, yours = self.friends[here], self.friends[there]

        def cost(cell: int) -> float:
            """A road keeps away from others, to leave room for their roads."""
            self.effort -= 1
            if owners[cell] != FREE:
                return 1 if owners[cell] in ends else math.inf
            if strangers := set(hexes.around(cell)) - own:
                return (
                    9 if strangers <= mine and strangers <= yours and OUTSIDE not in strangers else math.inf
                )
            return 1 if own.issuperset([owners[cell + 2 * step] for step in hexes.steps]) else 3

        def is_open(cell: int) -> bool:
            return owners[cell] in ends or (owners[cell] == FREE and own.issuperset(hexes.around(cell)))

        road = list(takewhile(is_open, hexes.line(start, end)))
        if road[-1] != end and self.effort > 0:
            road = hexes.route(start, end, cost, 1.5 * self._length(here, there) + 2 * SPACING)
        if road[-1:] != [end]:
            return []
        last = max(i for i, cell in enumerate(road) if owners[cell] == here)
        first = next(i for i in range(last, len(road)) if owners[road[i]] == there)
        split = len(road) * self.sizes[here] / (self.sizes[here] + self.sizes[there])
        if (here in self.seas) != (there in self.seas):  # A long road to a shore is mostly at sea.
            ashore = 0.55 * self.sizes[there if here in self.seas else here] / hexes.size
            split = max(split, len(road) - ashore) if here in self.seas else min(split, ashore)
        for i in range(last + 1, first):
            owners[road[i]] = here if i + 0.5 < split else there
        return road

    def _grow(self) -> list[float]:
        """Give each free cell to a province near it. Returns each cell's distance from a core or road."""
        owners, places, steps = self.hexes.owners, self.hexes.places, self.hexes.steps
        depths, offers = [0.0] * len(owners), [math.inf] * len(owners)
        queue = [(0.0, cell, cell) for cell, owner in enumerate(owners) if owner not in (FREE, OUTSIDE)]
        while queue:
            _, cell, source = heapq.heappop(queue)
            if cell != source and owners[cell] != FREE:
                continue
            owner = owners[cell] = owners[source]
            origin, at_sea = places[source], owner in self.seas
            depth = depths[cell] = abs(places[cell] - origin)
            if depth > (ISLAND_REACH if owner in self.islands else REACH) and not at_sea:
                continue
            middle, size = self.points.get(owner, origin), self.sizes.get(owner, SPACING)
            head_start = HEAD_START * (at_sea or owner in self.islands)
            for step in steps:
                if owners[near := cell + step] == FREE:
                    place = places[near]
                    offer = abs(place - origin) + PULL * min(abs(place - middle) / size, 0.9) - head_start
                    if offer < offers[near]:
                        offers[near] = offer
                        heapq.heappush(queue, (offer, near, source))
        return depths

    def _round_off(self, depths: list[float]) -> None:
        """Give each cell that juts into another region to that region, unless that joins strangers."""
        hexes, owners = self.hexes, self.hexes.owners
        for cell, depth in enumerate(depths):
            if depth and (around := hexes.around(cell)).count(owners[cell]) < 3:
                other = max(around, key=around.count)
                is_welcome = other not in self.friends or self.friends[other].issuperset(around)
                if around.count(other) > 3 and other != OUTSIDE and is_welcome:
                    owners[cell] = other

    def _keep_apart(self, depths: list[float]) -> None:
        """The impassable ground is widest where it is far from any core or road."""
        hexes, owners = self.hexes, self.hexes.owners
        seams = [
            cell
            for cell, depth in enumerate(depths)
            if depth and owners[cell] in self.friends
            if not self.friends[owners[cell]].issuperset(hexes.around(cell))
        ]
        for cell in {cell for seam in seams for cell in hexes.disc(seam, min(0.3 * depths[seam], 70))}:
            if depths[cell]:
                owners[cell] = WASTE

    def _flood(self) -> None:
        """Give a patch of impassable ground to the seas beside it that border on all else beside it."""
        hexes, owners = self.hexes, self.hexes.owners
        seen = {
            cell
            for code in self.points.keys() - self.graph
            for cell in hexes.disc(self.middles[code], math.inf)
        }
        for first, owner in enumerate(owners):
            if owner != WASTE or first in seen:
                continue
            seen |= (patch := set(hexes.disc(first, math.inf)))
            rim = sorted({cell + step for cell in patch for step in hexes.steps} - patch)
            beside = {owners[cell] for cell in rim}
            seas = {sea for sea in beside & self.seas if beside <= self.friends[sea]}
            wave = [cell for cell in rim if owners[cell] in seas]
            for cell in wave:
                for near in (cell + step for step in hexes.steps):
                    if near in patch and owners[near] == WASTE:
                        owners[near] = owners[cell]
                        wave.append(near)
