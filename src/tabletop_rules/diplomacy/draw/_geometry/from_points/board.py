"""The steps from a map's points to its layout."""

import math
from collections.abc import Mapping
from itertools import chain

import networkx as nx

from tabletop_rules.diplomacy._model.maps.map import Map
from tabletop_rules.diplomacy._model.units import province_of
from tabletop_rules.diplomacy.draw._geometry.from_points.hexes import WASTE, Hexes
from tabletop_rules.diplomacy.draw._geometry.from_points.points import SPACING, points_of
from tabletop_rules.diplomacy.draw._geometry.from_points.regions import Regions
from tabletop_rules.diplomacy.draw._geometry.from_points.spots import Spots
from tabletop_rules.diplomacy.draw._geometry.from_points.tracing import outlines, path_of
from tabletop_rules.diplomacy.draw._geometry.from_points.ways import Ways
from tabletop_rules.diplomacy.draw._geometry.layout import Box, Layout, Point, ProvinceLayout
from tabletop_rules.diplomacy.draw._geometry.outlines import shore

MARGIN, LEAST_WIDTH, LEAST_HEIGHT = 85, 800, 440
#: How far the colour of a centre's owner spreads over the land about it.
TINT_REACH = 4 * SPACING


def layout_from(board: Map, given: Mapping[str, Point]) -> Layout:
    """`given` may have a point for every province, for some, or for none."""
    graph = board.graph
    bounds, points = _framed(points_of(graph, {code: complex(*at) for code, at in given.items()}))
    hexes, farthest = Hexes(bounds), max(0.55 * max(bounds.width, bounds.height), 9 * SPACING)
    regions = Regions(hexes, graph, {code: complex(*at) for code, at in points.items()})
    regions.share_out(farthest)
    rings = outlines(hexes, regions.seas)
    paths = {code: path_of(rings[code]) for code in graph}
    hearts = {code: hexes.heart(regions.middles[code], 1.2 * SPACING) for code in graph}
    spots, nearby = Spots(board, bounds, paths, hearts), _nearby_centers(board, points)
    sites = {
        code: ProvinceLayout(
            path,
            Box.holding(chain(*rings[code])),
            spots.centers[code],
            {"code": spots.codes[code]},
            nearby.get(code),
        )
        for code, path in paths.items()
    }

    ways, links, straits = Ways(hexes, bounds, spots.units), {}, []
    for here, there in sorted(map(sorted, graph.edges)):
        shorter, longer = sorted((paths[here], paths[there]), key=len)
        if not (edge := shore(shorter, [longer])):
            is_far = math.dist(points[here], points[there]) > 6 * SPACING
            links[here, there] = (is_far and ways.wrapped_link(here, there)) or ways.link(here, there)
        elif regions.is_strait(here, there):
            straits += edge
    detours = {}
    for moves, seas in (board.army_graph, ()), (board.fleet_graph, regions.seas):
        for origin, destination in sorted({(min(move), max(move)) for move in moves.edges}):
            here, there = province_of(origin), province_of(destination)
            if link := links.get((here, there)) or links.get((there, here)):
                stops = link.stops[1:-1] if link.here == here else link.stops[-2:0:-1]
            else:
                stops = ways.detour(origin, destination, seas)
            detours[origin, destination] = stops
    return Layout(
        bounds,
        sites,
        spots.units,
        spots.dislodged,
        {ends: stops for ends, stops in detours.items() if stops},
        {"impassable": path_of(rings.get(WASTE, ())), "lakes": "", "canals": path_of(straits)},
        {code: [at] for code, at in points.items() if code not in graph},
        tuple(links.values()),
    )


def _framed(points: Mapping[str, complex]) -> tuple[Box, dict[str, Point]]:
    """The frame, with its top left corner at 0, and the points in the middle of it."""
    held = Box.holding([(at.real, at.imag) for at in points.values()] or [(0, 0)], MARGIN)
    width, height = round(max(held.width, LEAST_WIDTH)), round(max(held.height, LEAST_HEIGHT))
    x, y = width / 2 - held.middle[0], height / 2 - held.middle[1]
    return Box(0, 0, width, height), {code: (at.real + x, at.imag + y) for code, at in points.items()}


def _nearby_centers(board: Map, points: Mapping[str, Point]) -> dict[str, str]:
    centers = [code for code in board.supply_centers if code in board.army_graph]
    if not centers:
        return {}
    marches = nx.multi_source_dijkstra_path(
        board.army_graph, centers, TINT_REACH, lambda here, there, _: math.dist(points[here], points[there])
    )
    return {code: march[0] for code, march in marches.items() if len(march) > 1}
