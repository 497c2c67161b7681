"""The picture of which decision waited on which."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import sqrt

import networkx as nx

from tabletop_rules._common.arguments import check_type
from tabletop_rules.diplomacy._explain.wording import wording
from tabletop_rules.diplomacy._model.orders import Move, Retreat
from tabletop_rules.diplomacy._model.units import province_of
from tabletop_rules.diplomacy._play.resolution import Resolution
from tabletop_rules.diplomacy.draw._captions import caption, reason_caption
from tabletop_rules.diplomacy.draw._dependencies.blocks import Block, flowed, packed_tightly
from tabletop_rules.diplomacy.draw._dependencies.boxes import (
    FAINT,
    Box,
    draw_box,
    draw_link,
    legend_entries,
    text,
)
from tabletop_rules.diplomacy.draw._dependencies.flowchart import BOX_HEIGHT, flowchart
from tabletop_rules.diplomacy.draw._focus import focused_provinces
from tabletop_rules.diplomacy.draw._palette import power_colours
from tabletop_rules.diplomacy.draw._picture import Picture
from tabletop_rules.diplomacy.draw._svg import document, element, layer, placed, text_width

_MARGIN, _GAP, _LEAST_WIDTH = 20, 34, 600


def dependencies(
    resolution: Resolution,
    *,
    lang: str = "en",
    title: str | None = None,
    focus: str | Iterable[str] | None = None,
) -> Picture:
    """Draw `resolution.graph()`: an arrow leads from each order to those that its ruling waited on.

    `focus` names provinces. Only the orders in or into them are then drawn, with all that they waited on.
    """
    check_type(resolution, Resolution, "resolution", "a Resolution")
    check_type(title, str | None, "the title", "text")
    phase = wording(resolution.before.map, lang).phase(resolution.before.phase)
    graph = resolution.graph()
    if focus is not None:
        _keep_focus(graph, focused_provinces(focus, resolution.before.map))
    boxes = dict(_boxes(resolution, graph, lang))
    heading = caption("dependencies", lang, phase=phase) if title is None else title
    sections = [_line(heading, 17, bold=True)] if heading else []
    sections += _body(graph, boxes, lang) if boxes else [_line(caption("no decisions", lang), 14)]
    return _framed(flowed(sections, 0, 22))


def _body(graph: nx.DiGraph[str], boxes: Mapping[str, Box], lang: str) -> Iterator[Block]:
    """The flowcharts, then the orders that have no arrow, then the legend."""
    charts = sorted(
        (_chart(part, boxes) for part in _connected_parts(graph)), key=lambda chart: -chart.height
    )
    alone = [boxes[node] for node in nx.isolates(graph)]
    width = max(_LEAST_WIDTH, sqrt(2 * sum((box.width + _GAP) * BOX_HEIGHT for box in alone)))
    if charts:
        yield (packed := packed_tightly(charts, _GAP))
        width = max(width, packed.width)
    if alone:
        yield _grid(alone, width, caption("alone", lang))
    entries = legend_entries(list(boxes.values()), bool(charts), lang)
    yield flowed((Block(svg, length, 18) for svg, length in entries), width, 20)


def _keep_focus(graph: nx.DiGraph[str], provinces: set[str]) -> None:
    wanted = [
        node
        for node, data in graph.nodes(data=True)
        if data["province"] in provinces
        or (
            isinstance(order := data["order"], Move | Retreat) and province_of(order.destination) in provinces
        )
    ]
    kept = {node for nodes in nx.bfs_layers(graph, wanted) for node in nodes}
    graph.remove_nodes_from([node for node in graph if node not in kept])


def _boxes(resolution: Resolution, graph: nx.DiGraph[str], lang: str) -> Iterator[tuple[str, Box]]:
    board = resolution.before.map
    words, colours = wording(board, lang), power_colours(board)
    rulings = {outcome.order: outcome for outcome in resolution._rulings if outcome.status != "illegal"}
    for node, data in graph.nodes(data=True):
        outcome = rulings[data["order"]]
        order = words.order(outcome.order).removeprefix("「").removesuffix("」")
        notes = [words.power(outcome.power), reason_caption(outcome.reason, lang)]
        if data["knot"]:
            notes.append(caption(f"knot {data['knot']}", lang))
        ruling = resolution.explain(outcome, lang=lang)
        yield (
            node,
            Box(order, " · ".join(notes), ruling, outcome.status, data["knot"], colours[outcome.power]),
        )


def _connected_parts(graph: nx.DiGraph[str]) -> Iterator[nx.DiGraph[str]]:
    """Each connected part as a new graph with sorted nodes: a subgraph's order depends on the hash seed."""
    for nodes in nx.weakly_connected_components(graph):
        if len(nodes) > 1:
            part: nx.DiGraph[str] = nx.DiGraph(knots=graph.graph["knots"])
            part.add_nodes_from(sorted(nodes, key=lambda node: (len(graph.pred[node]) > 0, node)))
            part.add_edges_from(graph.edges(sorted(nodes)))
            yield part


def _chart(part: nx.DiGraph[str], boxes: Mapping[str, Box]) -> Block:
    chart = flowchart(part, {node: boxes[node].width for node in part})
    knot_of = {node: index for index, knot in enumerate(part.graph["knots"]) for node in knot}
    links = (
        draw_link(
            link, boxes[link.upper].knot if knot_of.get(link.upper) == knot_of.get(link.lower) else None
        )
        for link in chart.links
    )
    nodes = (draw_box(boxes[node], corner, boxes[node].width) for node, corner in chart.boxes.items())
    return Block(layer("g", *links, *nodes), chart.width, chart.height)


def _grid(boxes: Sequence[Box], width: float, heading: str) -> Block:
    """Boxes of one width in rows, under a ruled heading."""
    cell, gap = max(box.width for box in boxes), 10
    grid = flowed([Block(draw_box(box, (0, 0), cell), cell, BOX_HEIGHT) for box in boxes], width, gap)
    width = max(width, grid.width)
    rule = element("path", d=f"M0 0h{round(width)}", stroke="#d9d5ca")
    svg = element("g", rule, text(heading, 0, 22, 13, FAINT), placed((0, 32), grid.svg))
    return Block(svg, width, grid.height + 32)


def _line(words: str, size: float, *, bold: bool = False) -> Block:
    svg = text(words, 0, size, size, weight="bold" if bold else None)
    return Block(svg, text_width(words, size) * 1.06, size * 1.2)


def _framed(content: Block) -> Picture:
    width, height = content.width + 2 * _MARGIN, content.height + 2 * _MARGIN
    paper = element("rect", width=width, height=height, fill="#fff")
    return Picture(document(width, height, paper, placed((_MARGIN, _MARGIN), content.svg), shown=width))
