"""A province's outline as points: the ground that it covers, and the shores that it shares with seas."""

import re
from collections.abc import Iterable
from functools import cache
from itertools import accumulate, groupby, pairwise

from tabletop_rules.diplomacy.draw._geometry.grid import Area
from tabletop_rules.diplomacy.draw._geometry.layout import Layout, Point


def ground(layout: Layout, province: str) -> Area:
    site = layout.sites[province]
    if not layout.is_graph:
        return _inside(site.path)
    tile = Area(site.bounds.left)
    tile.add(site.bounds.grown(-4))
    return tile


def shore(layout: Layout, province: str, seas: Iterable[str]) -> list[list[Point]]:
    """The stretches of a province's outline that border on these seas."""
    wet = {point for sea in seas for ring in _rings(layout.sites[sea].path) for point in ring}
    edges = pairwise(_rings(layout.sites[province].path)[0])
    stretches = (list(run) for is_wet, run in groupby(edges, wet.issuperset) if is_wet)
    return [[stretch[0][0], *(end for _, end in stretch)] for stretch in stretches]


@cache
def _inside(path: str) -> Area:
    return Area.inside(_rings(path), 0)


@cache
def _rings(path: str) -> list[list[Point]]:
    """The closed rings of a path in standard.json, each of which is a point and then relative steps."""
    rings = []
    for part in path.split("M")[1:]:
        steps = [float(step) for step in re.findall(r"-?\d+", part)]
        points = list(zip(accumulate(steps[::2]), accumulate(steps[1::2]), strict=True))
        rings.append([*points, points[0]])
    return rings
