"""A province's outline as points: the ground that it covers, and the shores that it shares with seas."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import accumulate, groupby, pairwise

from tabletop_rules.diplomacy.draw._geometry.grid import Area
from tabletop_rules.diplomacy.draw._geometry.layout import Point


@lru_cache(maxsize=512)
def ground(path: str) -> Area:
    rings = _rings(path)
    return Area.inside(rings, min(x for ring in rings for x, _ in ring))


def shore(path: str, others: Iterable[str]) -> list[list[Point]]:
    """The stretches of an outline that it shares with these others."""
    wet = {point for other in others for point in _corners(path) & _corners(other)}
    runs = (run for ring in _rings(path) if wet for run in groupby(pairwise(ring), wet.issuperset))
    stretches = (list(run) for is_wet, run in runs if is_wet)
    return [[stretch[0][0], *(end for _, end in stretch)] for stretch in stretches]


@lru_cache(maxsize=512)
def _corners(path: str) -> frozenset[Point]:
    return frozenset(point for ring in _rings(path) for point in ring)


@lru_cache(maxsize=512)
def _rings(path: str) -> list[list[Point]]:
    """The closed rings of a province's path, each of which is a point and then relative steps."""
    rings = []
    for part in path.split("M")[1:]:
        steps = [float(step) for step in re.findall(r"-?\d+", part)]
        points = list(zip(accumulate(steps[::2]), accumulate(steps[1::2]), strict=True))
        rings.append([*points, points[0]])
    return rings
