"""Laying out a connected directed graph in rows, so that most arrows point down and none crosses a box."""

from __future__ import annotations

from bisect import bisect_right, insort
from collections.abc import Iterator, Mapping
from itertools import pairwise
from statistics import fmean

import attrs
import networkx as nx

BOX_HEIGHT = 44
_ROW_GAP, _BOX_GAP, _LANE_GAP = 50, 20, 16
_SWEEPS = 12

Point = tuple[float, float]


@attrs.frozen
class Link:
    """An edge, drawn from `upper` down to `lower`. Its arrows point `down`, `up` or both ways."""

    upper: str
    lower: str
    down: bool
    up: bool
    points: tuple[Point, ...]


@attrs.frozen
class Flowchart:
    """`boxes` has the top left corner of each node."""

    boxes: Mapping[str, Point]
    links: tuple[Link, ...]
    width: float
    height: float


@attrs.define(eq=False)
class _Slot:
    """A place in a row: a box or, with no width, a lane for a link that passes through."""

    row: int
    width: float = 0
    x: float = 0
    above: list[_Slot] = attrs.Factory(list)
    below: list[_Slot] = attrs.Factory(list)

    @property
    def top(self) -> float:
        return self.row * (BOX_HEIGHT + _ROW_GAP)


def flowchart(graph: nx.DiGraph[str], widths: Mapping[str, float]) -> Flowchart:
    """Place the nodes, which are boxes of these widths, and route the edges."""
    acyclic = _without_cycles(graph)
    boxes = {node: _Slot(row, widths[node]) for node, row in _row_numbers(acyclic).items()}
    chains = {(upper, lower): _chain(boxes[upper], boxes[lower]) for upper, lower in acyclic.edges}
    slots = [*boxes.values(), *(lane for chain in chains.values() for lane in chain[1:-1])]
    rows: list[list[_Slot]] = [[] for _ in range(1 + max(slot.row for slot in slots))]
    for slot in slots:
        rows[slot.row].append(slot)
    _align(_untangled(rows))
    links = (
        Link(upper, lower, graph.has_edge(upper, lower), graph.has_edge(lower, upper), tuple(_route(chain)))
        for (upper, lower), chain in chains.items()
    )
    return Flowchart(
        {node: (slot.x - slot.width / 2, slot.top) for node, slot in boxes.items()},
        tuple(links),
        max(slot.x + slot.width / 2 for slot in slots),
        rows[-1][0].top + BOX_HEIGHT,
    )


def _without_cycles(graph: nx.DiGraph[str]) -> nx.DiGraph[str]:
    """The graph with the edges that close a cycle turned round."""
    finished = {node: index for index, node in enumerate(nx.dfs_postorder_nodes(graph))}
    acyclic: nx.DiGraph[str] = nx.DiGraph()
    acyclic.add_nodes_from(reversed(finished))
    acyclic.add_edges_from((a, b) if finished[a] > finished[b] else (b, a) for a, b in graph.edges if a != b)
    return acyclic


def _row_numbers(acyclic: nx.DiGraph[str]) -> dict[str, int]:
    """Each node as high as it can be, and then lower unless that stretches more links than it shortens."""
    rows = {node: row for row, nodes in enumerate(nx.topological_generations(acyclic)) for node in nodes}
    for node in reversed(list(rows)):
        if len(acyclic.succ[node]) >= max(len(acyclic.pred[node]), 1):
            rows[node] = min(rows[other] for other in acyclic.succ[node]) - 1
    return rows


def _chain(upper: _Slot, lower: _Slot) -> list[_Slot]:
    chain = [upper, *(_Slot(row) for row in range(upper.row + 1, lower.row)), lower]
    for above, below in pairwise(chain):
        above.below.append(below)
        below.above.append(above)
    return chain


def _untangled(rows: list[list[_Slot]]) -> list[list[_Slot]]:
    """Sort each row by where its neighbours are, down and up in turn, and keep the fewest crossings."""
    for row in rows:
        _number(row)
    best, fewest = [list(row) for row in rows], _crossings(rows)
    for sweep in range(_SWEEPS):
        for row in rows[:: -1 if sweep % 2 else 1]:
            if sweep % 4 > 1:  # Ties then fall the other way.
                row.reverse()
            row.sort(key=lambda slot: _middle(slot.below if sweep % 2 else slot.above, slot))
            _number(row)
        if (crossings := _crossings(rows)) < fewest:
            best, fewest = [list(row) for row in rows], crossings
    return best


def _number(row: list[_Slot]) -> None:
    for index, slot in enumerate(row):
        slot.x = index - len(row) / 2


def _middle(neighbors: list[_Slot], slot: _Slot) -> float:
    return fmean(neighbor.x for neighbor in neighbors or [slot])


def _crossings(rows: list[list[_Slot]]) -> int:
    count = 0
    for row in rows:
        ends: list[float] = []
        for end in (x for slot in row for x in sorted(neighbor.x for neighbor in slot.below)):
            count += len(ends) - bisect_right(ends, end)
            insort(ends, end)
    return count


def _align(rows: list[list[_Slot]]) -> None:
    """Draw each slot towards its neighbours, and bring the left edge to 0."""
    for row in rows:
        _spread(row, [0.0] * len(row))
    for sweep in range(_SWEEPS):
        for row in rows[:: -1 if sweep % 2 else 1]:
            _spread(row, [_middle(slot.above + slot.below, slot) for slot in row])
    left = min(row[0].x - row[0].width / 2 for row in rows)
    for slot in (slot for row in rows for slot in row):
        slot.x -= left


def _spread(row: list[_Slot], wishes: list[float]) -> None:
    """Put slots as near to their wishes as their order and widths allow: those that collide move as one."""
    offsets = [0.0]
    for left, right in pairwise(row):
        gap = _BOX_GAP if left.width and right.width else _LANE_GAP
        offsets.append(offsets[-1] + (left.width + right.width) / 2 + gap)
    blocks: list[tuple[float, int]] = []
    for wish, offset in zip(wishes, offsets, strict=True):
        total, size = wish - offset, 1
        while blocks and blocks[-1][0] / blocks[-1][1] > total / size:
            last = blocks.pop()
            total, size = total + last[0], size + last[1]
        blocks.append((total, size))
    shifts = [total / size for total, size in blocks for _ in range(size)]
    for slot, offset, shift in zip(row, offsets, shifts, strict=True):
        slot.x = offset + shift


def _route(chain: list[_Slot]) -> Iterator[Point]:
    for above, below in pairwise(chain):
        yield _port(above, above.below, below), above.top + BOX_HEIGHT
        yield _port(below, below.above, above), below.top


def _port(slot: _Slot, neighbors: list[_Slot], other: _Slot) -> float:
    """Where the link to `other` meets a box: in its own share of the side, as near to `other` as it gets."""
    share = slot.width * 0.8 / len(neighbors)
    left = slot.x - slot.width * 0.4 + share * sum(neighbor.x < other.x for neighbor in neighbors)
    wish = (slot.x + other.x) / 2 if other.width else other.x
    return min(max(wish, left + share / 4), left + share * 3 / 4)
