"""The small figures: units, centres, and the signs on and around them."""

import cmath

from tabletop_rules.diplomacy._model.units import ARMY, UnitType
from tabletop_rules.diplomacy.draw._geometry.labels import line
from tabletop_rules.diplomacy.draw._palette import (
    ALARM,
    BUILD_GREEN,
    CONVOY_BLUE,
    FADED,
    INK,
    PAPER,
    WARNING,
    ink_on,
)
from tabletop_rules.diplomacy.draw._svg import Markup, element, number, placed, text_width

#: Half the side of the square that a unit fills, with the ring of a dislodged one that has moved aside.
UNIT_REACH = 21
_SHIP = "M-19 5h38l-7 12h-24zM1.5-19q13 8 15 21h-15zM-2-14V2h-14z"
_BROAD_SHIP = "M-20 0h40l-6 17h-28zM1.5-20q11 6 14 17.5h-14zM-2-16v13.5h-13z"


def joined(*parts: str | None) -> Markup:
    return Markup("".join(part for part in parts if part))


def unit(kind: UnitType, colour: str, tag: str | None = None) -> Markup:
    """An army is a disc with a cannon, and a fleet is a ship. A `tag` names the power."""
    if kind is ARMY:
        body = element("circle", r=17, fill=colour, stroke=INK, stroke_width=1.6)
        return joined(
            element("circle", r=19.5, fill=PAPER), body, _tag(tag, 4.5, colour) if tag else _cannon(colour)
        )
    outline = _BROAD_SHIP if tag else _SHIP
    halo = element("path", d=outline, fill=PAPER, stroke=PAPER, stroke_width=5)
    body = element("path", d=outline, fill=colour, stroke=INK, stroke_width=1.6)
    return joined(halo, body, _tag(tag, 13, colour) if tag else None)


def _cannon(colour: str) -> Markup:
    return joined(
        element("path", d="M-9-2.5l19.5-8 2 4.5L-6 4l-5 6-3-2.5z", fill=ink_on(colour)),
        element("circle", cy=4, r=6.5, fill=ink_on(colour), stroke=colour, stroke_width=1.5),
        element("circle", cy=4, r=2, fill=colour),
    )


def _tag(tag: str, baseline: float, colour: str) -> Markup:
    size = min(13, 27 / text_width(tag, 1))
    return line(tag, -text_width(tag, size) / 2, baseline, size, fill=ink_on(colour), font_weight="bold")


def center(colour: str | None) -> Markup:
    ring = element("circle", r=7, fill=PAPER, stroke=INK, stroke_width=1.6)
    return joined(ring, element("circle", r=4.2 if colour else 2, fill=colour or INK))


def _star(points: int, outer: float, inner: float) -> str:
    corners = (
        cmath.rect(inner if i % 2 else outer, cmath.pi * (i / points - 0.5)) for i in range(2 * points)
    )
    return (
        "M"
        + " ".join(f"{number(round(corner.real, 1))} {number(round(corner.imag, 1))}" for corner in corners)
        + "z"
    )


def _strokes(path: str, colour: str, width: float) -> Markup:
    return joined(
        element("path", d=path, fill="none", stroke=PAPER, stroke_width=width * 1.7),
        element("path", d=path, fill="none", stroke=colour, stroke_width=width),
    )


def _badge(colour: str, sign: str) -> Markup:
    disc = element("circle", r=9.5, fill=colour, stroke=PAPER, stroke_width=1.5)
    return joined(disc, element("path", d=sign, fill="none", stroke=PAPER, stroke_width=2.4))


HOLD = element(
    "rect", x=-21, y=-21, width=42, height=42, rx=7, fill=PAPER, fill_opacity=0.6, stroke=INK, stroke_width=2
)
CONVOY = element("circle", r=22.5, fill=PAPER, stroke=CONVOY_BLUE, stroke_width=3)
DISLODGED = joined(
    element("path", d=_star(12, 27.5, 21.5), fill=ALARM), element("circle", r=19.5, fill=PAPER)
)
STANDOFF = element("path", d=_star(4, 17, 6), fill=WARNING, stroke=INK, stroke_width=2)
FAILURE = _strokes("M-6.5-6.5l13 13m0-13-13 13", ALARM, 4)
REMOVAL = _strokes("M-17-17l34 34m0-34-34 34", ALARM, 3)
UNMATCHED = _badge(FADED, "M-3-2.5c0-4 6.5-4 6 0 0 2-3 2-3 4M0 5.3v.1")
PARADOX = joined(
    element("circle", r=11.5, fill=INK, stroke=PAPER, stroke_width=1.5),
    element("path", d="M0 0C10-11 10 11 0 0S-10 11 0 0z", fill="none", stroke=PAPER, stroke_width=2),
)
ILLEGAL = joined(
    element("path", d="M0-12 12 9h-24z", fill=WARNING, stroke=INK, stroke_width=1.8),
    element("path", d="M0-4v6M0 5.7v.1", stroke=INK, stroke_width=2.6),
)
BUILD_RING = element(
    "circle", r=22.5, fill=PAPER, stroke=BUILD_GREEN, stroke_width=3, stroke_dasharray="4.5 5.6"
)
DISBAND = placed((16, -16), _badge(ALARM, "M-5 0H5"))
BUILD = placed((16, -16), _badge(BUILD_GREEN, "M-5 0H5M0-5V5"))
_REACHES = {
    HOLD: 22,
    CONVOY: 24,
    DISLODGED: 26,
    STANDOFF: 16,
    FAILURE: 10,
    REMOVAL: 20,
    BUILD_RING: 24,
    BUILD: 26,
    DISBAND: 26,
}


def reach(sign: Markup) -> float:
    """Half the side of the square that a sign fills."""
    return _REACHES.get(sign, 12)
