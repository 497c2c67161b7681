"""Choosing a map's layout: the standard board's shapes, or a graph. scripts/board/ builds the shapes."""

import json
from functools import cache
from importlib.resources import files

from tabletop_rules.diplomacy._model.maps.map import Map, load_map
from tabletop_rules.diplomacy.draw._geometry.graph_layout import graph_layout
from tabletop_rules.diplomacy.draw._geometry.layout import Box, Layout, ProvinceLayout


def layout_of(board: Map) -> Layout:
    return board._derive(_choose)


def _choose(board: Map) -> Layout:
    return _standard() if _geography(board) == _geography(load_map("standard")) else graph_layout(board)


def _geography(board: Map) -> tuple[object, ...]:
    """What must match for the shapes to fit a map: its provinces, seas, coasts and borders."""
    nodes = board.graph.nodes(data=True)
    provinces = {code: (node["terrain"] == "sea", frozenset(node["coasts"])) for code, node in nodes}
    return provinces, set(map(frozenset, board.graph.edges))


@cache
def _standard() -> Layout:
    data = json.loads(files(__package__).joinpath("standard.json").read_bytes())
    points = {
        key: {name: (x, y) for name, (x, y) in data[key].items()} for key in ("centers", "units", "dislodged")
    }
    sites = {
        code: ProvinceLayout(
            path,
            Box(*data["bounds"][code]),
            points["centers"][code],
            {kind: Box(*box) for kind, box in data["labels"][code].items()},
            data["nearby_centers"].get(code),
        )
        for code, path in data["paths"].items()
    }
    detours = {tuple(ends.split()): tuple(map(tuple, stops)) for ends, stops in data["detours"].items()}
    return Layout(
        Box(0, 0, *data["size"]), sites, points["units"], points["dislodged"], detours, data["scenery"]
    )
