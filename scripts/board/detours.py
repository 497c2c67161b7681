"""Bending the arrows that, drawn straight, would stray far from the two provinces that they join."""

import shapely
from shapely import LineString, Polygon

from tabletop_rules.diplomacy import Map
from tabletop_rules.diplomacy.draw._geometry.layout import Box

#: An arrow is bent only if that shortens its part outside the two provinces by more than this.
LEAST_GAIN = 30


def detours(board: Map, shapes: dict[str, Polygon], units: dict[str, Box]) -> dict[str, list[list[int]]]:
    """For two locations, such as `"BAR NWY"`: the point on their border that an arrow passes."""
    found = {}
    for ends in sorted({tuple(sorted(edge)) for edge in (*board.army_graph.edges, *board.fleet_graph.edges)}):
        here, there = (shapes[end[:3]] for end in ends)
        start, finish = (units[end].middle for end in ends)
        both = here.buffer(4) | there.buffer(4)
        border_points = (
            shapely.get_coordinates((here.boundary & there.boundary).segmentize(6)).round().tolist()
        )
        routes = [
            LineString([start, finish]),
            *(LineString([start, point, finish]) for point in border_points),
        ]
        best = min(routes, key=lambda route: (route - both).length + 0.8 * route.length)
        if (routes[0] - both).length - (best - both).length > LEAST_GAIN:
            found[" ".join(ends)] = [[round(side) for side in best.coords[1]]]
    return found
