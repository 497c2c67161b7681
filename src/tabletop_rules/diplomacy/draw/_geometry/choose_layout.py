"""Choosing a map's layout: the standard board's shapes, which scripts/board/ builds, or new ones."""

import json
from functools import cache
from importlib.resources import files

from tabletop_rules.diplomacy._model.maps.map import Map, load_map
from tabletop_rules.diplomacy.draw._geometry.layout import Box, Layout, ProvinceLayout

#: Switzerland is only scenery, so its close-up is that of its neighbours.
AROUND_SWITZERLAND = ("BUR", "MAR", "MUN", "PIE", "TYR")
#: A map that has this share of the standard board's borders is a variant of it, and borrows its points.
ALIKE = 0.6


def layout_of(board: Map) -> Layout:
    return board._derive(_choose)


def _choose(board: Map) -> Layout:
    standard = load_map("standard")
    points = {province.code: province.at for province in board._parts.provinces if province.at}
    if not points and _geography(board) == _geography(standard):
        return _standard()
    # Imported late, as the standard board does not need it.
    from tabletop_rules.diplomacy.draw._geometry.from_points.board import layout_from

    shared = sum(board.graph.has_edge(*border) for border in standard.graph.edges)
    if shared >= ALIKE * len(standard.graph.edges) and len(points) < len(board.graph) / 2:
        usual = {code: at for code, at in _standard().units.items() if code in board.graph}
        points = usual | points
    return layout_from(board, points)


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
    units, landmarks = points["units"], {"SWI": [points["units"][code] for code in AROUND_SWITZERLAND]}
    return Layout(
        Box(0, 0, *data["size"]), sites, units, points["dislodged"], detours, data["scenery"], landmarks
    )
