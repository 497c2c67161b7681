"""From cells to outlines: smooth between seas, and as ragged as real coasts and rivers elsewhere."""

import math
import random
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache
from itertools import pairwise

from tabletop_rules.diplomacy.draw._geometry.from_points.hexes import OUTSIDE, Hexes
from tabletop_rules.diplomacy.draw._geometry.layout import Point

#: The length and the height of each kind of wiggle, in cells.
WIGGLES = ((6.5, 1.0), (2.9, 0.62), (1.25, 0.3))


def outlines(hexes: Hexes, seas: Collection[str]) -> dict[str, list[list[Point]]]:
    """Each owner's closed rings, in whole numbers. Neighbours have the very same points where they touch."""
    owners, places = hexes.owners, hexes.places
    turns = list(
        zip(hexes.steps[-1:] + hexes.steps, hexes.steps, hexes.steps[1:] + hexes.steps, strict=False)
    )
    corners: dict[int, complex] = {}
    onwards: dict[str, dict[int, int]] = defaultdict(dict)
    # Each corner's neighbours along the lines between two seas, and along the others.
    wet: dict[int, list[int]] = defaultdict(list)
    dry: dict[int, list[int]] = defaultdict(list)
    rim = set()
    for cell, owner in enumerate(owners):
        if owner == OUTSIDE:
            continue
        for before, step, after in turns:
            if (other := owners[cell + step]) != owner:
                start, end = 3 * cell + step + before, 3 * cell + step + after
                corners[start] = (places[cell] + places[cell + step] + places[cell + before]) / 3
                onwards[owner][start] = end
                if other == OUTSIDE:
                    rim |= {start, end}
                else:
                    (wet if owner in seas and other in seas else dry)[start].append(end)
    shores = {corner: near for corner, near in dry.items() if corner not in rim}
    open_sea = {corner: near for corner, near in wet.items() if corner not in rim and corner not in dry}
    _smooth(corners, shores, 5)
    _roughen(corners, hexes.size)
    _smooth(corners, open_sea, 24)
    points = {corner: (round(at.real), round(at.imag)) for corner, at in corners.items()}
    return {
        owner: [[points[corner] for corner in ring] for ring in _rings(own)] for owner, own in onwards.items()
    }


def path_of(lines: Iterable[Sequence[Point]]) -> str:
    """SVG path data, as in standard.json: for each line a point and then relative steps."""
    parts = []
    for line in lines:
        steps = " ".join(f"{x - a:.0f} {y - b:.0f}" for (a, b), (x, y) in pairwise(line) if (a, b) != (x, y))
        parts.append(f"M{line[0][0]:.0f} {line[0][1]:.0f}l{steps or '0 0'}".replace(" -", "-"))
    return "".join(parts)


def _rings(onwards: dict[int, int]) -> Iterator[list[int]]:
    while onwards:
        ring = list(onwards.popitem())
        while ring[-1] != ring[0]:
            ring.append(onwards.pop(ring[-1]))
        yield ring


def _smooth(corners: dict[int, complex], neighbors: dict[int, list[int]], rounds: int) -> None:
    triples = [
        (corner, near[0], near[1], near[2] if near[2:] else corner) for corner, near in neighbors.items()
    ]
    for _ in range(rounds):
        corners |= {corner: (corners[a] + corners[b] + corners[c]) / 3 for corner, a, b, c in triples}


def _roughen(corners: dict[int, complex], size: float) -> None:
    """Corners that are close move alike, so lines do not cross."""
    rng = random.Random(0)

    @cache
    def push(_length: float, _column: int, _row: int) -> complex:
        return complex(rng.uniform(-1, 1), rng.uniform(-1, 1))

    for corner in corners:
        for length, height in WIGGLES:
            at = corners[corner] / size / length * (0.8 + 0.6j)
            x, y = math.floor(at.real), math.floor(at.imag)
            right, down = at.real - x, at.imag - y
            upper = push(length, x, y) * (1 - right) + push(length, x + 1, y) * right
            lower = push(length, x, y + 1) * (1 - right) + push(length, x + 1, y + 1) * right
            corners[corner] += size * height * (upper * (1 - down) + lower * down)
