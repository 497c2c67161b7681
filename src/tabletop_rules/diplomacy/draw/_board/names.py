"""The names of provinces and coasts. They are drawn last, where the units and orders have left room."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from tabletop_rules.diplomacy._explain.japanese import COASTS
from tabletop_rules.diplomacy._model.units import province_of
from tabletop_rules.diplomacy.draw._board.crossings import exits
from tabletop_rules.diplomacy.draw._board.scene import Scene
from tabletop_rules.diplomacy.draw._board.shading import Shading
from tabletop_rules.diplomacy.draw._geometry.curves import Curve
from tabletop_rules.diplomacy.draw._geometry.grid import Area
from tabletop_rules.diplomacy.draw._geometry.labels import Label, fitted_label, shortened
from tabletop_rules.diplomacy.draw._geometry.layout import Box, Point
from tabletop_rules.diplomacy.draw._geometry.lettering import Lettering, Name
from tabletop_rules.diplomacy.draw._geometry.outlines import ground, shore
from tabletop_rules.diplomacy.draw._palette import CONVOY_BLUE, INK, PAPER, SEA_INK
from tabletop_rules.diplomacy.draw._svg import element

COAST_SIZE, COAST_REACH = 13, 56
#: Half the width and height of the most room that a name takes, where the layout has no box for it.
NAME_ROOM = 62, 18


class _Wanted(NamedTuple):
    name: Name
    attributes: dict[str, str]


def draw_names(scene: Scene, kind: str | None, shading: Shading | None) -> None:
    wanted = list(_provinces(scene, kind, shading)) if kind else []
    lines = [*scene.lines(), *_occupied_shores(scene)]
    wanted += _shores(scene, kind) if kind else ()
    wanted += _exits(scene) if kind else ()
    labels = Lettering(scene.view, scene.figures(), lines).place([name for name, _ in wanted])
    for label, (_, attributes) in zip(labels, wanted, strict=True):
        if label:
            scene.add("labels", element("g", *label.written(), **attributes), label.box)


def _provinces(scene: Scene, kind: str, shading: Shading | None) -> Iterator[_Wanted]:
    """The smallest provinces come first, as they have the least choice."""
    sites = scene.layout.sites
    for code in sorted(sites, key=lambda code: (sites[code].bounds.width * sites[code].bounds.height, code)):
        if sites[code].bounds.meets(scene.view):
            text = code if kind == "code" else scene.map._lookups.provinces[code].names.in_language(kind)
            boxes = sites[code].labels
            usual = fitted_label(text, boxes.get(kind) or Box.around(boxes["code"].middle, *NAME_ROOM))
            is_cut = usual.lines[-1].endswith("…")
            whole = usual.lines[0] if is_cut else " ".join(text.split())
            is_blue = scene.is_sea(code) and not (shading and code in shading.values)
            attributes = {"fill": SEA_INK if is_blue else INK, "data_label": code}
            yield _Wanted(Name(whole, usual, [ground(sites[code].path)], fits=kind in boxes), attributes)


def _coasts(scene: Scene) -> list[str]:
    """The named coasts of the provinces in view, such as `SPA/NC`."""
    coasts = (location for location in scene.map.fleet_graph if "/" in location)
    return sorted(at for at in coasts if scene.layout.sites[province_of(at)].bounds.meets(scene.view))


def _coast(location: str, kind: str | None, at: Point, areas: list[Area]) -> _Wanted:
    coast = location.partition("/")[2]
    text = shortened(COASTS.get(coast, coast) if kind == "ja" else coast, COAST_SIZE, 70)
    name = Name(text, Label((text,), COAST_SIZE, (round(at[0]), round(at[1]))), areas, COAST_REACH)
    return _Wanted(name, {"fill": CONVOY_BLUE, "font_weight": "bold", "data_coast": location})


def _seas(scene: Scene, location: str) -> list[str]:
    """The outlines of the seas off a coast."""
    lookups, fleet = scene.map._lookups, f"F {location}"
    reached = map(province_of, dict.fromkeys((*lookups.moves[fleet], *lookups.sources[fleet])))
    return [scene.layout.sites[code].path for code in reached if scene.is_sea(code)]


def _shore(scene: Scene, location: str) -> list[list[Point]]:
    """A coast's shore. A sea may touch both coasts, so each stretch goes to the one that is nearer."""
    province, spots = province_of(location), scene.layout.units
    coasts = [at for at, _ in scene.map._lookups.provinces[province].fleet]
    shores = {at: shore(scene.layout.sites[province].path, _seas(scene, at)) for at in coasts}

    def nearest(stretch: list[Point]) -> str:
        rivals = (at for at in coasts if any(stretch[len(stretch) // 2] in other for other in shores[at]))
        return min(rivals, key=lambda at: min(math.dist(spots[at], point) for point in stretch))

    return [stretch for stretch in shores[location] if nearest(stretch) == location]


def _shores(scene: Scene, kind: str) -> Iterator[_Wanted]:
    """A coast's name is on its shore, by the place where a fleet would stand."""
    layout = scene.layout
    for location in _coasts(scene):
        paths = [layout.sites[province_of(location)].path, *_seas(scene, location)]
        points, fleet = (
            [point for stretch in _shore(scene, location) for point in stretch],
            layout.units[location],
        )
        x, y = min(points, key=lambda point: math.dist(point, fleet), default=fleet)
        inland = 14 / max(math.dist((x, y), fleet), 14)
        at = x + (fleet[0] - x) * inland, y + (fleet[1] - y) * inland
        if scene.view.distance(at) == 0:
            yield _coast(location, kind, at, list(map(ground, paths)))


def _exits(scene: Scene) -> Iterator[_Wanted]:
    """Where links leave the board, the codes of the provinces that they lead to."""
    for at, codes in exits(scene).items():
        if scene.view.distance(at) == 0:
            text = shortened(" ".join(sorted(codes)), COAST_SIZE, 200)
            label, beside = Label((text,), COAST_SIZE, at), Area(at[0] - 120)
            beside.add(Box.around(at, 120))
            middle = scene.view.grown(-label.box.width / 2 - 6, -14).nearest((at[0], at[1] - 12))
            name = Name(text, label._replace(middle=middle), [beside])
            yield _Wanted(name, {"fill": SEA_INK, "font_style": "italic", "class_": "exit"})


def _occupied_shores(scene: Scene) -> Iterator[Box]:
    """Line the shore on which a fleet stands with the fleet's colour, and give what the lining covers."""
    for location in filter(scene.fleets_on_coasts.__contains__, _coasts(scene)):
        stretches, power = _shore(scene, location), scene.fleets_on_coasts[location]
        if not stretches:
            continue
        curves = [Curve(complex(*point) for point in stretch) for stretch in stretches]
        path = "".join(curve.path() for curve in curves)
        lining = element(
            "g",
            element("path", d=path, stroke=PAPER, stroke_width=7),
            element("path", d=path, stroke=scene.colours[power], stroke_width=4),
            fill="none",
            data_shore=location,
        )
        scene.add("scenery", lining, Box.holding((point for part in stretches for point in part), 4))
        yield from (Box.around(curve.at(at), 3) for curve in curves for at in range(0, int(curve.length), 5))
