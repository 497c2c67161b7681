"""How each kind of order is drawn along a curve. Kinds differ in shape as well as in colour."""

from tabletop_rules.diplomacy.draw._board.symbols import joined
from tabletop_rules.diplomacy.draw._geometry.curves import Curve
from tabletop_rules.diplomacy.draw._palette import FADED, INK, PAPER, mix
from tabletop_rules.diplomacy.draw._svg import Markup, element, placed

HEAD = 17


def move(curve: Curve, colour: str, *, arrives: bool = True, by_sea: bool = False) -> Markup:
    """A solid line, wavy by sea. The head is hollow if the unit does not arrive."""
    shaft, width = curve.trimmed(0, HEAD - 3), 4.6 if arrives else 2.6
    path = shaft.wavy_path(3) if by_sea else shaft.path()
    head = element(
        "path", d="M0 0l-18 9.5v-19z", fill=colour if arrives else PAPER, stroke=INK, stroke_width=1.6
    )
    return joined(_line(path, INK, width + 2.4), _line(path, colour, width), _at_end(curve, head, HEAD / 2))


def expected_move(curve: Curve) -> Markup:
    """A thin grey line with an open head, for a move that a support counts on and that is not shown."""
    return joined(
        _outlined(curve.path(), FADED, 2.2), _at_end(curve, _outlined("M-11-7 0 0-11 7", FADED, 2.2))
    )


def support_move(curve: Curve, colour: str) -> Markup:
    """A dashed line that ends in a diamond on the supported move's arrow."""
    diamond = element("path", d="M-8 0 0-8 8 0 0 8z", fill=_dark(colour), stroke=PAPER, stroke_width=1.8)
    return joined(_dashed(curve, colour), _at_end(curve, diamond))


def support_hold(curve: Curve, colour: str) -> Markup:
    """A dashed line that ends in a bracket beside the supported unit."""
    return joined(_dashed(curve, colour), _at_end(curve, _outlined("M4-13Q-4 0 4 13", _dark(colour), 4.5)))


def convoy(curve: Curve, colour: str) -> Markup:
    """A thin wavy line, for a convoy that is not on the route of an army's arrow."""
    return _outlined(curve.wavy_path(2.5), _dark(colour), 2)


def retreat(curve: Curve, colour: str) -> Markup:
    """A line of large dots with a double arrowhead."""
    dots = curve.trimmed(0, HEAD).path()
    head = element("path", d="M0 0l-11 9v-7l-9 7V-9l9 7v-7z", fill=colour, stroke=INK, stroke_width=1.6)
    return joined(_line(dots, INK, 8.4, "0.1 10"), _line(dots, colour, 6, "0.1 10"), _at_end(curve, head))


def retreat_option(curve: Curve, colour: str) -> Markup:
    """A fine dotted line with an open head."""
    dots = _outlined(curve.path(), _dark(colour), 3.4, "0.1 7")
    return joined(dots, _at_end(curve, _outlined("M-10-7 0 0-10 7", _dark(colour), 3)))


def _dark(colour: str) -> str:
    return mix(colour, INK, 0.3)


def _dashed(curve: Curve, colour: str) -> Markup:
    return _outlined(curve.path(), _dark(colour), 3, "7 7")


def _outlined(path: str, colour: str, width: float, dashes: str | None = None) -> Markup:
    """A line on a pale, solid outline, so that hovering also works between the dashes."""
    outline = element("path", d=path, fill="none", stroke=PAPER, stroke_width=width + 3, stroke_opacity=0.6)
    return joined(outline, _line(path, colour, width, dashes))


def _line(path: str, colour: str, width: float, dashes: str | None = None) -> Markup:
    return element("path", d=path, fill="none", stroke=colour, stroke_width=width, stroke_dasharray=dashes)


def _at_end(curve: Curve, figure: Markup, behind: float = 0) -> Markup:
    return placed(curve.at(curve.length), figure, turn=curve.heading(curve.length - behind))
