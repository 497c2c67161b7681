"""A map with no shapes, laid out as a graph: a tile for each province."""

from collections import defaultdict
from itertools import chain, product

from tabletop_rules.diplomacy._model.maps.map import Map
from tabletop_rules.diplomacy._model.units import province_of
from tabletop_rules.diplomacy.draw._geometry.curves import Curve
from tabletop_rules.diplomacy.draw._geometry.embedding import embed
from tabletop_rules.diplomacy.draw._geometry.layout import Box, Layout, Point, ProvinceLayout

HALF_WIDTH, HALF_HEIGHT = 66, 57
BORDER_LENGTH, CLEARANCE = 250, 176
TILE_CLEARANCE, CELL = 92, 320
MARGIN = 110
SMALLEST_WIDTH = 1000


def graph_layout(board: Map) -> Layout:
    embedded = embed(board.graph, CLEARANCE / BORDER_LENGTH)
    middles: dict[str, Point] = {
        code: (round(BORDER_LENGTH * point.real), round(BORDER_LENGTH * point.imag))
        for code, point in embedded.items()
    }
    detours = _detours(board, middles)
    bounds = Box.holding([(0, 0), *middles.values(), *chain(*detours.values())], MARGIN)
    locations = {at: middles[province_of(at)] for at in (*board.graph, *board.fleet_graph)}
    return Layout(
        Box.around(bounds.middle, max(bounds.width, SMALLEST_WIDTH) / 2, bounds.height / 2),
        {code: _site(at, board.graph.nodes[code]["terrain"] == "sea") for code, at in middles.items()},
        units=locations,
        dislodged={at: (x + 45, y + 3) for at, (x, y) in locations.items()},
        detours=detours,
        is_graph=True,
    )


def _detours(board: Map, middles: dict[str, Point]) -> dict[tuple[str, str], tuple[Point, ...]]:
    """Bend each border that would pass under a third tile, as it would seem to end at that tile."""
    cells = defaultdict(list)
    for x, y in middles.values():
        cells[x // CELL, y // CELL].append((x, y))
    detours = {}
    for here, there in board.graph.edges:
        start, end = middles[here], middles[there]
        x, y = ((a + b) / 2 // CELL for a, b in zip(start, end, strict=True))
        near = (middle for cell in product((x - 1, x, x + 1), (y - 1, y, y + 1)) for middle in cells[cell])
        curve = Curve.between(start, end, near, clearance=TILE_CLEARANCE)
        if len(curve.points) > 2:
            detours[here, there] = tuple(curve.at(curve.length * share) for share in (0.25, 0.5, 0.75))
    return detours


def _site(unit: Point, at_sea: bool) -> ProvinceLayout:
    """The name is above the unit or else below, the centre to its left and a dislodged unit to its right."""
    x, y = unit
    tile = Box.around(unit, HALF_WIDTH, HALF_HEIGHT)
    label = Box.around((x, y - 39), HALF_WIDTH - 10, 15)
    path = _rounded(tile, 28 if at_sea else 8)
    return ProvinceLayout(path, tile, (x - 42, y), dict.fromkeys(("code", "en", "ja"), label))


def _rounded(box: Box, r: int) -> str:
    across, down, corner = box.width - 2 * r, box.height - 2 * r, f"a{r} {r} 0 0 1"
    return (
        f"M{box.left + r} {box.top}h{across}{corner} {r} {r}v{down}{corner}-{r} {r}"
        f"h-{across}{corner}-{r}-{r}v-{down}{corner} {r}-{r}z"
    )
