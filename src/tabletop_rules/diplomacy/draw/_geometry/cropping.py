"""Moving the edges of a close-up so that they pass between the units."""

from collections.abc import Sequence

from tabletop_rules.diplomacy.draw._geometry.layout import Box

#: How far an edge may move inwards. It is less than the margin round the provinces in focus.
INWARDS = 40


def between(view: Box, units: Sequence[Box], frame: Box) -> Box:
    """The view, with each edge moved as little as it takes to cut none of the units, within `frame`.

    After the first round the edges only move outwards, so the search ends, at the frame if not before.
    """
    inwards, before = INWARDS, None
    while view != before:
        before = view
        for side in range(4):
            view = _with_edge_moved(view, side, units, frame[side], inwards)
        inwards = 0
    return view


def _with_edge_moved(view: Box, side: int, units: Sequence[Box], limit: float, inwards: float) -> Box:
    """`side` is the edge's index in a box: left, top, right or bottom."""
    along, across, outwards = side % 2, 1 - side % 2, 1 if side > 1 else -1
    spans = [
        (unit[along], unit[along + 2])
        for unit in units
        if unit[across] < view[across + 2] and view[across] < unit[across + 2]
    ]
    places = [
        place
        for place in (view[side], *(end for span in spans for end in span))
        if (view[side] - place) * outwards <= inwards
        and (limit - place) * outwards >= 0
        and not any(start < place < end for start, end in spans)
    ]
    edge = min([*places, limit], key=lambda place: abs(place - view[side]))
    return view._replace(**{Box._fields[side]: edge})
