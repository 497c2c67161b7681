"""Laying out a connected directed graph in rows, so that most arrows point down and none crosses a box."""

from __future__ import annotations

from bisect import bisect_right, insort
from collections.abc import Iterator, Mapping
from itertools import pairwise
from statistics import fmean

import attrs
import networkx as nx

from tabletop_rules.diplomacy.draw._geometry.layout import Point

BOX_HEIGHT = 44
_ROW_GAP, _BOX_GAP, _LANE_GAP = 50, 20, 16
_SWEEPS = 12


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
    """The graph with each edge that closes a cycle reversed."""
    finished = {node: index for index, node in enumerate(nx.dfs_postorder_nodes(graph))}
    acyclic: nx.DiGraph[str] = nx.DiGraph()
    acyclic.add_nodes_from(reversed(finished))
    acyclic.add_edges_from((a, b) if finished[a] > finished[b] else (b, a) for a, b in graph.edges if a != b)
    return acyclic


def _row_numbers(acyclic: nx.DiGraph[str]) -> dict[str, int]:
    """Put each node in its highest possible row, then lower it unless more links grow than shrink."""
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
    """Reduce crossings: sort each row by its neighbours' positions, sweeping down and up; keep the best."""
    for row in rows:
        _set_x_by_order(row)
    best, fewest = [list(row) for row in rows], _crossings(rows)
    for sweep in range(_SWEEPS):
        for row in rows[:: -1 if sweep % 2 else 1]:
            if sweep % 4 > 1:  # Reversing breaks ties the other way.
                row.reverse()
            row.sort(key=lambda slot: _mean_x(slot.below if sweep % 2 else slot.above, slot))
            _set_x_by_order(row)
        if (crossings := _crossings(rows)) < fewest:
            best, fewest = [list(row) for row in rows], crossings
    return best


def _set_x_by_order(row: list[_Slot]) -> None:
    for index, slot in enumerate(row):
        slot.x = index - len(row) / 2


def _mean_x(neighbors: list[_Slot], slot: _Slot) -> float:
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
    """Move each slot towards its neighbours, then shift everything so that the left edge is at 0."""
    for row in rows:
        _spread(row, [0.0] * len(row))
    for sweep in range(_SWEEPS):
        for row in rows[:: -1 if sweep % 2 else 1]:
            _spread(row, [_mean_x(slot.above + slot.below, slot) for slot in row])
    left = min(row[0].x - row[0].width / 2 for row in rows)
    for slot in (slot for row in rows for slot in row):
        slot.x -= left


def _spread(row: list[_Slot], targets: list[float]) -> None:
    """Put each slot as near to its target x as order and widths allow. Slots that collide move together."""
    offsets = [0.0]
    for left, right in pairwise(row):
        gap = _BOX_GAP if left.width and right.width else _LANE_GAP
        offsets.append(offsets[-1] + (left.width + right.width) / 2 + gap)
    blocks: list[tuple[float, int]] = []
    for target, offset in zip(targets, offsets, strict=True):
        total, size = target - offset, 1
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
    """The x at which the link to `other` meets a box.

    Each link has its own stretch of the box's side, and takes the point of it that is nearest to `other`.
    """
    share = slot.width * 0.8 / len(neighbors)
    left = slot.x - slot.width * 0.4 + share * sum(neighbor.x < other.x for neighbor in neighbors)
    target = (slot.x + other.x) / 2 if other.width else other.x
    return min(max(target, left + share / 4), left + share * 3 / 4)
