"""The parts of a dependency graph: a box for each decision, the arrows, and their legend."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import attrs

from tabletop_rules.diplomacy._judge.outcomes import Status
from tabletop_rules.diplomacy.draw._captions import caption
from tabletop_rules.diplomacy.draw._dependencies.flowchart import BOX_HEIGHT, Link
from tabletop_rules.diplomacy.draw._geometry.layout import Point
from tabletop_rules.diplomacy.draw._svg import Markup, element, number, placed, text_width

INK, FAINT = "#23272e", "#5d636c"
_KNOTS = {"paradox": "#7b2fb0", "circular-movement": "#0b6bb5"}
# For each status: the line colour, the fill colour, and the path of its sign, centred on the origin.
_STATUSES = {
    Status.SUCCEEDS: ("#1d7040", "#f1f9f2", "M-4 0l3 3 5-6"),
    Status.FAILS: ("#b3261e", "#fdf1ef", "M-3.2-3.2l6.4 6.4m0-6.4l-6.4 6.4"),
    Status.INVALID: ("#80600c", "#fcf7e6", "M0-4.5v5m0 3.5v.5"),
}
_HEAD = 8


@attrs.frozen
class Box:
    """One decision. `ruling` is its hover text."""

    order: str
    note: str
    ruling: str
    status: Status
    knot: str | None
    colour: str

    @property
    def width(self) -> float:
        return 46 + max(text_width(self.order, 14), 13 + text_width(self.note, 11.5))


def text(words: str, x: float, y: float, size: float, fill: str = INK, weight: str | None = None) -> Markup:
    """A line of text that is as wide as `text_width` says, in any font."""
    width = text_width(words, size) * (1.06 if weight else 1)
    fit: dict[str, str | float] = {"textLength": width, "lengthAdjust": "spacingAndGlyphs"}
    return element("text", words, x=x, y=y, font_size=size, fill=fill, font_weight=weight, **fit)


def draw_box(box: Box, corner: Point, width: float) -> Markup:
    ink, paper, _ = _STATUSES[box.status]
    frame = element(
        "rect",
        width=width,
        height=BOX_HEIGHT,
        rx=7,
        fill=paper,
        stroke=_KNOTS[box.knot] if box.knot else ink,
        stroke_width=3.2 if box.knot else 1.1,
        stroke_dasharray=None if box.knot or box.status is Status.SUCCEEDS else "5 3",
    )
    return placed(
        corner,
        element("title", box.ruling),
        frame,
        _badge(box.status, 18, BOX_HEIGHT / 2),
        text(box.order, 35, 19, 14),
        element("circle", cx=39.5, cy=31, r=4.2, fill=box.colour, stroke=INK, stroke_width=0.6),
        text(box.note, 48, 35, 11.5, FAINT),
        class_=" ".join(filter(None, ["decision", box.status, box.knot])),
    )


def _badge(status: Status, x: float, y: float) -> Markup:
    ink, _, sign = _STATUSES[status]
    mark = element("path", d=sign, fill="none", stroke="#fff", stroke_width=2, stroke_linecap="round")
    return placed((x, y), element("circle", r=9, fill=ink), mark)


def draw_link(link: Link, knot: str | None) -> Markup:
    """A smooth line through the link's points, which ends under its arrowheads."""
    colour = _KNOTS[knot] if knot else FAINT
    (x0, y0), *middle, (x1, y1) = link.points
    points = [(x0, y0 + _HEAD * link.up), *middle, (x1, y1 - _HEAD * link.down)]
    curves = (
        f"C{_pair(ax, (ay + by) / 2)} {_pair(bx, (ay + by) / 2)} {_pair(bx, by)}"
        for (ax, ay), (bx, by) in pairwise(points)
    )
    line = f"M{_pair(*points[0])}{''.join(curves)}"
    heads = _head(x0, y0 + 1, -1) * link.up + _head(x1, y1 - 1, 1) * link.down
    return element(
        "g",
        element("path", d=line, fill="none", stroke=colour, stroke_width=3 if knot else 1.3),
        element("path", d=heads, fill=colour, stroke=colour if knot else None),
        class_="wait",
    )


def _head(x: float, y: float, direction: int) -> str:
    return f"M{_pair(x, y)}l-4.5 {-direction * _HEAD}h9z"


def _pair(x: float, y: float) -> str:
    return f"{number(x)} {number(y)}"


def legend_entries(boxes: Sequence[Box], has_links: bool, lang: str) -> Iterator[tuple[Markup, float]]:
    """For each sign that the picture uses: the sign with its meaning, and the width of the two."""
    signs = []
    if has_links:
        signs.append((element("path", d="M0 8.4h18v-3.9l8 4.5-8 4.5v-3.9h-18z", fill=FAINT), 26, "waited"))
    signs += [
        (_badge(status, 9, 9), 18, status)
        for status in _STATUSES
        if any(box.status is status for box in boxes)
    ]
    for knot, colour in _KNOTS.items():
        if any(box.knot == knot for box in boxes):
            frame = element("rect", x=1, y=2, width=24, height=14, rx=4, stroke_width=3.2)
            signs.append((element("g", frame, fill="none", stroke=colour), 26, f"legend {knot}"))
    for sign, width, key in signs:
        words = caption(key, lang)
        yield element("g", sign, text(words, width + 6, 13.5, 12.5)), width + 6 + text_width(words, 12.5)
