"""Places for the nodes of a graph, such that distances on the page follow distances in the graph.

Points are complex numbers, and an edge is about 1 long. A first guess from the distances to a few pivots is
refined by stress minimisation. Each node is compared only with those pivots and its nearest nodes, so the
time grows linearly with the size of the graph.
"""

from __future__ import annotations

import cmath
import itertools
import math
import random
from collections import defaultdict, deque
from collections.abc import Iterator

import networkx as nx

PIVOTS, NEAREST = 16, 150
#: About how many adjustments are made in total, over all pairs of nodes.
MAX_ADJUSTMENTS = 1_200_000
GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))

Neighbors = list[list[int]]


def embed(graph: nx.Graph[str]) -> dict[str, complex]:
    """A point for each node."""
    nodes = sorted(graph)
    if not nodes:
        return {}
    neighbors, rng = _connected(graph, nodes), random.Random(0)
    pivots = _pivots(neighbors)
    points = _first_guess(pivots, rng)
    _relax(points, _target_distances(neighbors, pivots), rng)
    points = _untangled(_horizontal(points), neighbors)
    return dict(zip(nodes, points, strict=True))


def spread(points: list[complex], clearance: float) -> list[complex]:
    """The points, moved a little so that no two are closer than `clearance`."""
    middle = sum(points) / len(points)
    points = [point - middle for point in points]
    _ease_apart(points, clearance * 1.05)
    return _spaced(points, clearance)


def _connected(graph: nx.Graph[str], nodes: list[str]) -> Neighbors:
    """Each node's neighbours, by index. Separate parts are linked in a grid so that they lie side by side."""
    number = {node: i for i, node in enumerate(nodes)}
    neighbors = [sorted(number[other] for other in graph[node]) for node in nodes]
    parts = sorted(number[min(part)] for part in nx.connected_components(graph))
    columns = math.ceil(math.sqrt(len(parts)))
    for i, node in enumerate(parts):
        for earlier in [i - 1] * (i % columns > 0) + [i - columns] * (i >= columns):
            neighbors[node].append(parts[earlier])
            neighbors[parts[earlier]].append(node)
    return neighbors


def _by_distance(neighbors: Neighbors, start: int) -> Iterator[tuple[int, int]]:
    seen, queue = {start}, deque([(start, 0)])
    yield start, 0
    while queue:
        node, steps = queue.popleft()
        for other in neighbors[node]:
            if other not in seen:
                seen.add(other)
                queue.append((other, steps + 1))
                yield other, steps + 1


def _pivots(neighbors: Neighbors) -> dict[int, list[int]]:
    """Nodes that are far from each other, each with its distance to every node."""
    pivots: dict[int, list[int]] = {}
    remoteness = [len(neighbors)] * len(neighbors)
    for _ in range(min(PIVOTS, len(neighbors))):
        pivot = remoteness.index(max(remoteness))
        pivots[pivot] = [steps for _, steps in sorted(_by_distance(neighbors, pivot))]
        remoteness = list(map(min, remoteness, pivots[pivot]))
    return pivots


def _first_guess(pivots: dict[int, list[int]], rng: random.Random) -> list[complex]:
    """Project the distances to the pivots on their two main axes."""
    columns = [_centred(distances) for distances in pivots.values()]
    products = [[_dot(one, other) for other in columns] for one in columns]
    axes: list[list[float]] = []
    for _ in range(2):
        axis = [rng.random() for _ in columns]
        for _ in range(50):
            axis = [_dot(row, axis) for row in products]
            for earlier in axes:
                share = _dot(axis, earlier)
                axis = [a - share * b for a, b in zip(axis, earlier, strict=True)]
            length = math.hypot(*axis) or 1
            axis = [a / length for a in axis]
        axes.append(axis)
    scale = math.sqrt(2 / len(columns))
    return [
        scale * complex(*(_dot(list(row), axis) for axis in axes)) + complex(rng.random(), rng.random()) / 10
        for row in zip(*columns, strict=True)
    ]


def _centred(values: list[int]) -> list[float]:
    mean = sum(values) / len(values)
    return [value - mean for value in values]


def _dot(one: list[float], other: list[float]) -> float:
    return math.fsum(a * b for a, b in zip(one, other, strict=True))


def _target_distances(neighbors: Neighbors, pivots: dict[int, list[int]]) -> list[tuple[int, int, int]]:
    """Pairs of nodes, with the distance wanted between them."""
    nearest = max(12, min(NEAREST, 30_000 // len(neighbors)))
    targets = {
        (min(node, other), max(node, other), steps)
        for node in range(len(neighbors))
        for other, steps in itertools.chain(
            itertools.islice(_by_distance(neighbors, node), nearest),
            ((pivot, distances[node]) for pivot, distances in pivots.items()),
        )
        if steps
    }
    return sorted(targets)


def _relax(points: list[complex], targets: list[tuple[int, int, int]], rng: random.Random) -> None:
    """Move each pair towards its target distance, in shrinking steps. Near pairs have the most weight."""
    rounds = max(8, min(60, MAX_ADJUSTMENTS // (len(targets) or 1)))
    targets.sort(key=lambda _: rng.random())
    for turn in range(rounds):
        pace = 4 * 0.005 ** (turn / (rounds - 1))
        for one, other, steps in targets:
            gap = points[one] - points[other] or 1e-6
            shift = gap * (1 - steps / abs(gap)) * min(1, pace / steps**2) / 2
            points[one] -= shift
            points[other] += shift


def _ease_apart(points: list[complex], clearance: float) -> None:
    """Let crowded nodes push each other apart, which disturbs the layout less than moving one a long way."""
    for _ in range(min(40, 20_000 // len(points))):
        cells: defaultdict[tuple[int, int], list[int]] = defaultdict(list)
        for node, point in enumerate(points):
            for near in _cells_around(point, clearance):
                for other in cells[near][-20:]:
                    gap = points[node] - points[other] or 1e-6
                    shift = gap * max(0, clearance / abs(gap) - 1) / 3
                    points[node] += shift
                    points[other] -= shift
            cells[_cell(point, clearance)].append(node)


def _cell(point: complex, side: float) -> tuple[int, int]:
    return math.floor(point.real / side), math.floor(point.imag / side)


def _cells_around(point: complex, side: float) -> Iterator[tuple[int, int]]:
    x, y = _cell(point, side)
    return itertools.product((x - 1, x, x + 1), (y - 1, y, y + 1))


def _horizontal(points: list[complex]) -> list[complex]:
    """The points centred, and rotated so that their long axis is horizontal."""
    middle = sum(points) / len(points)
    turn = cmath.rect(1, -cmath.phase(sum((point - middle) ** 2 for point in points)) / 2)
    return [(point - middle) * turn for point in points]


def _spaced(points: list[complex], clearance: float) -> list[complex]:
    """Remove overlaps. Starting in the middle, each node spirals outwards until it finds a free place."""
    taken: defaultdict[tuple[int, int], list[complex]] = defaultdict(list)
    tried: defaultdict[tuple[int, int], int] = defaultdict(int)

    def is_free(point: complex) -> bool:
        around = _cells_around(point, clearance)
        return all(abs(point - other) >= clearance for near in around for other in taken[near])

    spaced = list(points)
    for node in sorted(range(len(points)), key=lambda node: abs(points[node])):
        home = _cell(points[node], clearance)
        # When many nodes share a cell, each resumes the spiral where the previous one found room.
        turns = itertools.chain(range(0, 160, 2), itertools.count(max(160, tried[home]), 23))
        for turn in turns:
            spaced[node] = points[node] + cmath.rect(0.08 * math.sqrt(turn), turn * GOLDEN_ANGLE)
            if is_free(spaced[node]):
                tried[home] = max(tried[home], turn)
                break
        taken[_cell(spaced[node], clearance)].append(spaced[node])
    return spaced


def _untangled(points: list[complex], neighbors: Neighbors) -> list[complex]:
    """By turns, open folds by drawing each node towards its neighbours, and spread the nodes out again."""
    for _ in range(min(8, 1 + 4_000 // len(points))):
        for _ in range(6):
            points = [
                (point + sum(points[other] for other in near) / len(near)) / 2 if near else point
                for point, near in zip(points, neighbors, strict=True)
            ]
        points = spread(points, 0.6)
    return points
