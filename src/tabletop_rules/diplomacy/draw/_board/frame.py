"""Assembling the picture of a position or a resolution: title, map and legend.

Each province, label, unit and order is one line of the SVG, and no line refers to another. On one map, the
outlines and most labels are the same text in every phase, so a game page stores them once.
"""

from collections.abc import Iterable, Mapping

from tabletop_rules._common.arguments import as_choice, check_type
from tabletop_rules._common.errors import RulesError, language
from tabletop_rules.diplomacy._explain.report import victory
from tabletop_rules.diplomacy._model.state import State
from tabletop_rules.diplomacy._notation.reading import PowerOrders
from tabletop_rules.diplomacy._play.resolution import Resolution
from tabletop_rules.diplomacy.draw._board.background import draw_background
from tabletop_rules.diplomacy.draw._board.legend import MARGIN, draw_legend
from tabletop_rules.diplomacy.draw._board.names import draw_names
from tabletop_rules.diplomacy.draw._board.rulings import draw_resolution
from tabletop_rules.diplomacy.draw._board.scene import Scene
from tabletop_rules.diplomacy.draw._board.shading import Numbers, Shading
from tabletop_rules.diplomacy.draw._board.units import draw_position
from tabletop_rules.diplomacy.draw._board.unresolved import draw_unresolved
from tabletop_rules.diplomacy.draw._geometry.labels import line, shortened
from tabletop_rules.diplomacy.draw._geometry.view import view_of
from tabletop_rules.diplomacy.draw._palette import INK, LAND_BORDER, PAPER
from tabletop_rules.diplomacy.draw._picture import Picture
from tabletop_rules.diplomacy.draw._svg import Markup, document, element, layer, number

LABELS = ("auto", "code", "en", "ja", None)
TITLE_HEIGHT, TITLE_SIZE = 64, 32
#: The limits of a picture's width in SVG units. The title and the legend are sized in these units.
NARROWEST, WIDEST = 1200, 1600
PIXELS_PER_UNIT = 0.6


def board(
    subject: State | Resolution,
    *,
    labels: str | None = "auto",
    lang: str = "en",
    title: str | None = None,
    legend: bool = True,
    shading: Numbers | None = None,
    shading_title: str | None = None,
    focus: str | Iterable[str] | None = None,
    orders: Mapping[str, PowerOrders] | None = None,
) -> Picture:
    """Draw a position, or a resolution's orders on the position in which they were given.

    - `lang`, `"en"` or `"ja"`, is the language of the title, the legend and the hover text.
    - `labels` names the provinces by `"code"`, in `"en"` or `"ja"`, or not at all (`None`). `"auto"` is
      `"ja"` in a Japanese picture of a map that has Japanese names, and otherwise `"code"`.
    - `title` is the phase by default, and `""` leaves it out. `legend=False` leaves out the legend.
    - `shading` gives numbers by province, as a mapping or a pandas Series. Provinces are then coloured by
      number instead of by owner, and `shading_title` names the scale.
    - `focus` is a province, or several, to crop to.
    - `orders`, by power as `resolve` takes them, are drawn on a position as they were given. Illegal ones are
      marked, and nothing shows what would come of the others.
    """
    check_type(subject, State | Resolution, "the subject", "a State or a Resolution")
    check_type(legend, bool, "legend", "True or False")
    check_type(title, str | None, "the title", "text")
    check_type(shading_title, str | None, "the shading_title", "text")
    state = subject.before if isinstance(subject, Resolution) else subject
    if as_choice(labels, LABELS, "the labels") == "auto":
        has_japanese = any(province.names.ja for province in state.map._parts.provinces)
        labels = "ja" if language(lang) == "ja" and has_japanese else "code"
    if orders is not None and isinstance(subject, Resolution):
        raise RulesError("a Resolution has its own orders: to draw others, give its position, `before`")
    scene = Scene(state, language(lang), view_of(state.map, focus))
    shades = None if shading is None else Shading.read(shading, state.map)
    draw_background(scene, shades)
    if isinstance(subject, Resolution):
        draw_resolution(scene, subject)
    elif orders is not None:
        draw_unresolved(scene, orders)
        title = scene.say("unresolved", phase=scene.words.phase(state.phase)) if title is None else title
    else:
        draw_position(scene)
    scene.crop()
    draw_names(scene, labels, shades)
    width = min(max(scene.view.width, NARROWEST), WIDEST)
    below = draw_legend(scene, shades, shading_title, width) if legend else (None, 0)
    return Picture(_framed(scene, _title(scene) if title is None else title, width, *below))


def _title(scene: Scene) -> str:
    state, words = scene.state, scene.words
    return victory(state, words, state.winner) if state.winner else words.phase(state.phase)


def _framed(scene: Scene, title: str, width: float, legend: Markup | None, legend_height: float) -> str:
    view, top = scene.view, TITLE_HEIGHT if title.strip() else 0
    height = round(width * view.height / view.width)
    heading = shortened(title, TITLE_SIZE, width - 2 * MARGIN)
    window = " ".join(map(number, (view.left, view.top, view.width, view.height)))
    content = layer(
        "g",
        line(heading, MARGIN, 43, TITLE_SIZE, fill=INK, class_="title") if top else None,
        layer("svg", *scene.layers(), y=top, width=width, height=height, viewBox=window, overflow="hidden"),
        element("rect", x=0.5, y=top, width=width - 1, height=height, fill="none", stroke=LAND_BORDER),
        legend and layer("g", legend, transform=f"translate(0 {top + height})"),
        stroke_width=1.2,
        stroke_linecap="round",
        stroke_linejoin="round",
    )
    total = top + height + legend_height
    shown = max(width, min(view.width, 2 * WIDEST)) * PIXELS_PER_UNIT
    paper = element("rect", width=width, height=total, fill=PAPER)
    return str(document(width, total, paper, content, shown=shown))
