"""A map with no shapes, laid out as a graph: a tile for each province."""

from tabletop_rules.diplomacy._map import Map
from tabletop_rules.diplomacy._units import province_of
from tabletop_rules.diplomacy.draw._embedding import embed
from tabletop_rules.diplomacy.draw._layout import Box, Layout, Point, Site

HALF_WIDTH, HALF_HEIGHT = 58, 46
BORDER_LENGTH, CLEARANCE = 215, 165
MARGIN = 95
SMALLEST_WIDTH = 1000


def graph_layout(board: Map) -> Layout:
    embedded = embed(board.graph, CLEARANCE / BORDER_LENGTH)
    middles = {
        code: (round(BORDER_LENGTH * it.real), round(BORDER_LENGTH * it.imag))
        for code, it in embedded.items()
    }
    bounds = Box.holding(middles.values() or [(0, 0)], MARGIN)
    locations = {at: middles[province_of(at)] for at in (*board.graph, *board.fleet_graph)}
    return Layout(
        Box.around(bounds.middle, max(bounds.width, SMALLEST_WIDTH) / 2, bounds.height / 2),
        {code: _site(middles[code], terrain == "sea") for code, terrain in board.graph.nodes(data="terrain")},
        units=locations,
        dislodged={at: (x + 41, y + 3) for at, (x, y) in locations.items()},
        is_graph=True,
    )


def _site(unit: Point, at_sea: bool) -> Site:
    """The name is above the unit, the centre to its left and a dislodged unit to its right."""
    x, y = unit
    tile = Box.around((x, y - 12), HALF_WIDTH + 4, HALF_HEIGHT)
    label = Box.around((x, y - 38), HALF_WIDTH - 6, 16)
    path = _rounded(tile, 34 if at_sea else 8)
    return Site(path, tile, (x - 39, y), dict.fromkeys(("code", "en", "ja"), label))


def _rounded(box: Box, r: int) -> str:
    across, down, corner = box.width - 2 * r, box.height - 2 * r, f"a{r} {r} 0 0 1"
    return (
        f"M{box.left + r} {box.top}h{across}{corner} {r} {r}v{down}{corner}-{r} {r}"
        f"h-{across}{corner}-{r}-{r}v-{down}{corner} {r}-{r}z"
    )
