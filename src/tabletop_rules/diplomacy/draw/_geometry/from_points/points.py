"""A point for each province: the map's own, moved until every province has room for its units and name."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping
from itertools import accumulate, pairwise
from statistics import median

import networkx as nx

from tabletop_rules.diplomacy.draw._geometry.from_points.embedding import embed, spread

#: The least distance between two points.
SPACING = 102
#: The area for each province, in squares of that side. The standard board has about 3.
ROOM = 2.1
#: About how many times one point may push or pull another, in each step.
EFFORT = 500_000


def points_of(graph: nx.Graph[str], given: Mapping[str, complex]) -> dict[str, complex]:
    """Points for the graph's provinces and any others in `given`. These are never turned or mirrored."""
    known = {code: at for at, code in {at: code for code, at in sorted(given.items())}.items()}
    points = known if known.keys() >= set(graph) else _completed(graph, known)
    codes = sorted(points)
    if not codes:
        return {}
    places = _scaled([points[code] for code in codes])
    _swell(places)
    return {code: SPACING * at for code, at in zip(codes, spread(places, 1), strict=True)}


def _completed(graph: nx.Graph[str], known: dict[str, complex]) -> dict[str, complex]:
    """Lay the graph out, fit that to the known points, and let the others follow their neighbours."""
    guess = embed(graph)
    pins = [code for code in known if code in guess]
    if len(pins) < 2:
        return guess
    mirrored = {code: at.conjugate() for code, at in guess.items()}
    guess = min(
        (_fitted(option, {code: known[code] for code in pins}) for option in (guess, mirrored)),
        key=lambda fit: round(sum(abs(fit[code] - known[code]) for code in pins), 6),
    )
    shifts = {code: known.get(code, at) - at for code, at in guess.items()}
    loose = [(code, sorted(graph[code])) for code in guess if code not in known and graph[code]]
    for _ in range(min(50, 1 + EFFORT // (1 + graph.number_of_edges()))):
        for code, neighbors in loose:
            shifts[code] = _mean(shifts[other] for other in neighbors)
    return {code: at + shifts[code] for code, at in guess.items()} | known


def _fitted(points: dict[str, complex], pins: dict[str, complex]) -> dict[str, complex]:
    """The points, moved, turned and scaled as a whole to lie as near as they can to the pins."""
    here, there = _mean(points[code] for code in pins), _mean(pins.values())
    factor = sum((at - there) * (points[code] - here).conjugate() for code, at in pins.items())
    factor /= sum(abs(points[code] - here) ** 2 for code in pins)
    return {code: there + (at - here) * factor for code, at in points.items()}


def _mean(points: Iterable[complex]) -> complex:
    listed = list(points)
    return sum(listed) / len(listed)


def _scaled(points: list[complex]) -> list[complex]:
    """The points at the scale that gives each its `ROOM`, without any wide and empty band between them."""
    xs, ys = [at.real for at in points], [at.imag for at in points]
    middle = complex(median(xs), median(ys))
    widest = median(abs(at - middle) for at in points) * 1.5 or math.inf
    across, down = _closed_up(xs, widest), _closed_up(ys, widest)
    width, height = max(across.values()), max(down.values())
    longest = max(width, height) or 1
    area = max((width / longest) * (height / longest), 1 / min(len(points), 12))
    scale = math.sqrt(ROOM * len(points) / area)
    return [complex(across[at.real], down[at.imag]) / longest * scale for at in points]


def _closed_up(values: list[float], widest: float) -> dict[float, float]:
    ordered = sorted(set(values))
    gaps = (min(after - before, widest) for before, after in pairwise(ordered))
    return dict(zip(ordered, accumulate(gaps, initial=0.0), strict=True))


def _swell(points: list[complex]) -> None:
    """Blow up the crowded parts, as on a balloon. Unlike pushing pairs apart, this keeps their shape."""
    for _ in range(min(8, EFFORT // len(points) ** 2) if len(points) > 4 else 0):
        for i in range(len(points)):
            middle = points[i]
            distances = [abs(at - middle) for at in points]
            extra = 0.1 * (1.25 - (sum(sorted(distances)[1:4]) / 3) ** 2)
            if extra > 0.01:
                points[:] = [
                    at + (at - middle) * extra / (0.3 + far * far) / (1 + far / 8)
                    for at, far in zip(points, distances, strict=True)
                ]
