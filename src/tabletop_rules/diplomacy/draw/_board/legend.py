"""The legend under a picture: the shading's scale, the powers, and each kind of mark that is visible."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from tabletop_rules.diplomacy._model.phase import ADJUSTMENT
from tabletop_rules.diplomacy._model.units import ARMY, FLEET
from tabletop_rules.diplomacy.draw._board import arrows, symbols
from tabletop_rules.diplomacy.draw._board.background import UNSHADED_LAND
from tabletop_rules.diplomacy.draw._board.crossings import LINKS, ONE_WAYS, link_line, one_way_sign
from tabletop_rules.diplomacy.draw._board.scene import Scene, hover
from tabletop_rules.diplomacy.draw._board.shading import Shading
from tabletop_rules.diplomacy.draw._board.symbols import joined
from tabletop_rules.diplomacy.draw._geometry.curves import Curve
from tabletop_rules.diplomacy.draw._geometry.labels import line, shortened
from tabletop_rules.diplomacy.draw._palette import INK, LAND_BORDER, NEUTRAL
from tabletop_rules.diplomacy.draw._svg import Markup, element, layer, placed, text_width

MARGIN, ROW, SIZE = 24, 46, 21
GAP, SPACING = 10, 30
SCALE_STEPS, SCALE_STEP = 40, 10
_GREY = "#8d939c"


class Entry(NamedTuple):
    """One item of the legend: a figure, its width, and the text to its right."""

    figure: Markup
    width: float
    text: str


def draw_legend(
    scene: Scene, shading: Shading | None, shading_title: str | None, width: float
) -> tuple[Markup, float]:
    """The legend and its height. Each group of entries starts a new row, and wraps if it is too long."""
    scale = list(_scale(scene, shading, shading_title)) if shading else []
    drawn, y = [], 8 - ROW / 2
    for group in filter(None, (scale, list(_powers(scene)), list(_keys(scene)))):
        x, y = float(MARGIN), y + ROW
        for figure, room, full in group:
            text = shortened(full, SIZE, width - 2 * MARGIN - room - GAP)
            length = room + GAP + text_width(text, SIZE)
            if x > MARGIN and x + length > width - MARGIN:
                x, y = MARGIN, y + ROW
            words = line(text, room + GAP, SIZE * 0.36, SIZE, fill=INK) if text else None
            drawn.append(placed((x, y), hover(full) if text != full else None, figure, words))
            x += length + SPACING
    return layer("g", *drawn, class_="legend"), y + ROW / 2 + 8


def _swatch(colour: str) -> Markup:
    return element("rect", y=-12, width=24, height=24, rx=4, fill=colour, stroke=LAND_BORDER)


def _scale(scene: Scene, shading: Shading, title: str | None) -> Iterator[Entry]:
    if title:
        yield Entry(Markup(), -GAP, title)
    if shading.low < shading.high:
        yield _colour_bar(shading)
    elif shading.values:
        yield Entry(_swatch(shading.colour(shading.low)), 24, shading.written(shading.low))
    if "no-value" in scene.legend_keys():
        yield Entry(_swatch(UNSHADED_LAND), 24, scene.say("no-value"))


def _colour_bar(shading: Shading) -> Entry:
    """The colour scale, drawn as narrow bars because an SVG gradient would need an id."""
    low, length = shading.written(shading.low), SCALE_STEPS * SCALE_STEP
    left = text_width(low, SIZE) + GAP
    steps = (
        element(
            "rect",
            x=left + at,
            y=-12,
            width=length - at,
            height=24,
            fill=shading.colour_at(at / (length - SCALE_STEP)),
        )
        for at in range(0, length, SCALE_STEP)
    )
    frame = element("rect", x=left, y=-12, width=length, height=24, fill="none", stroke=LAND_BORDER)
    zero = (
        line("0", left + length / 2 - 6, SIZE * 0.36, SIZE, fill=INK)
        if shading.low < 0 < shading.high
        else None
    )
    figure = joined(line(low, 0, SIZE * 0.36, SIZE, fill=INK), *steps, frame, zero)
    return Entry(figure, left + length, shading.written(shading.high))


def _powers(scene: Scene) -> Iterator[Entry]:
    """Each power with its centre count and, in winter, its builds or removals. A close-up has only names."""
    state, whole = scene.state, scene.view == scene.layout.bounds
    centers, surplus = Counter(state._center_owners.values()), state.adjustments
    for power in scene.powers():
        text = scene.words.power(power) + f" {centers[power]}" * whole
        if whole and state.phase.kind is ADJUSTMENT and surplus[power]:
            text += f" ({surplus[power]:+})"
        if tag := scene.tags.get(power):
            yield Entry(placed((17, 0), symbols.unit(ARMY, scene.colours[power], tag)), 34, text)
        else:
            yield Entry(_swatch(scene.colours[power]), 24, text)


def _keys(scene: Scene) -> Iterator[Entry]:
    shown = scene.legend_keys()
    for key, (figure, width) in _FIGURES.items():
        if key in shown:
            text = scene.say(key)
            if details := scene.notes.get(key):
                counted = (detail if n == 1 else f"{detail} ×{n}" for detail, n in Counter(details).items())
                text = scene.say("detail", subject=text, detail=scene.words.phrases["comma"].join(counted))
            yield Entry(figure, width, text)


def _small(*parts: str, scale: float = 0.75, width: float = 34) -> tuple[Markup, float]:
    return placed((width / 2, 0), *parts, scale=scale), width


_LINE = Curve([0, 58])
_ARMY, _FLEET = symbols.unit(ARMY, _GREY), symbols.unit(FLEET, _GREY)
_FIGURES: dict[str, tuple[Markup, float]] = {
    "army": _small(_ARMY, scale=0.9),
    "fleet": _small(_FLEET, scale=0.9),
    "center": _small(symbols.center(None), scale=1.2, width=18),
    "neutral-unit": _small(symbols.unit(ARMY, NEUTRAL), scale=0.9),
    **{key: (link_line(key, _LINE), 58) for key in LINKS},
    **{key: _small(one_way_sign(key), scale=1.2, width=28) for key in ONE_WAYS},
    "hold": _small(symbols.HOLD, _ARMY),
    "move": (arrows.move(_LINE, _GREY), 58),
    "failed-move": (joined(arrows.move(_LINE, _GREY, arrives=False), placed((18, 0), symbols.FAILURE)), 58),
    "convoyed-move": (arrows.move(_LINE, _GREY, by_sea=True), 58),
    "convoy": _small(symbols.CONVOY, _FLEET),
    "support-move": (arrows.support_move(_LINE, _GREY), 64),
    "expected-move": (arrows.expected_move(_LINE), 58),
    "support-hold": (arrows.support_hold(_LINE, _GREY), 64),
    "failure": _small(symbols.FAILURE, scale=1, width=18),
    "paradox": _small(symbols.PARADOX, scale=1.1, width=26),
    "standoff": _small(symbols.STANDOFF, scale=0.9),
    "dislodged": _small(symbols.DISLODGED, _ARMY, width=40),
    "retreat-option": (arrows.retreat_option(_LINE, _GREY), 58),
    "retreat": (arrows.retreat(_LINE, _GREY), 58),
    "build": _small(symbols.BUILD_RING, _ARMY, symbols.BUILD, width=38),
    "disband": _small(_ARMY, symbols.DISBAND, width=38),
    "removal": _small(_ARMY, symbols.REMOVAL),
    "unmatched": _small(symbols.UNMATCHED, scale=1.2, width=24),
    "waive": (Markup(), -GAP),
    "illegal": _small(symbols.ILLEGAL, scale=1.1, width=26),
}
