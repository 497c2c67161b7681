"""The part of a map that a picture shows."""

from collections.abc import Iterable

from tabletop_rules._common.errors import RulesError
from tabletop_rules.diplomacy._model.maps.map import Map
from tabletop_rules.diplomacy._model.units import province_of
from tabletop_rules.diplomacy.draw._focus import focused_provinces
from tabletop_rules.diplomacy.draw._geometry.choose_layout import layout_of
from tabletop_rules.diplomacy.draw._geometry.layout import Box, Layout, Point

MARGIN = 55
NARROWEST = 560
#: The least and the greatest height of a close-up, as a share of its width.
FLATTEST, TALLEST = 0.55, 0.85


def province_named(place: object, board: Map, argument: str) -> str:
    try:
        province = province_of(board._location(str(place)))
    except RulesError as error:
        raise RulesError(f"the {argument} has an {error}") from None
    if province not in board.graph:
        raise RulesError(f"the {argument} has {province}, which is impassable")
    return province


def view_of(board: Map, focus: str | Iterable[str] | None) -> Box:
    """The whole map, or a box around the units, centres and labels of the `focus` provinces."""
    layout = layout_of(board)
    if focus is None:
        return layout.bounds
    provinces = focused_provinces(focus, board)
    corners = _corners(layout, provinces & layout.sites.keys())
    corners += [point for code in provinces for point in layout.landmarks.get(code, ())]
    if not corners:  # An impassable province with no point is not on the board.
        return layout.bounds
    wanted = Box.holding(corners, MARGIN)
    width = min(max(wanted.width, wanted.height / TALLEST, NARROWEST), layout.bounds.width)
    height = min(max(wanted.height, width * FLATTEST), layout.bounds.height)
    return _moved_within(Box.around(wanted.middle, width / 2, height / 2), layout.bounds)


def _corners(layout: Layout, provinces: set[str]) -> list[Point]:
    spots = [*layout.units.items(), *layout.dislodged.items()]
    boxes = [Box.around(point, 20) for at, point in spots if province_of(at) in provinces]
    boxes += [box for code in provinces for box in layout.sites[code].labels.values()]
    boxes += [Box.around(layout.sites[code].center, 0) for code in provinces]
    return [corner for box in boxes for corner in ((box.left, box.top), (box.right, box.bottom))]


def _moved_within(box: Box, frame: Box) -> Box:
    left = min(max(box.left, frame.left), frame.right - box.width)
    top = min(max(box.top, frame.top), frame.bottom - box.height)
    return Box(left, top, left + box.width, top + box.height)
