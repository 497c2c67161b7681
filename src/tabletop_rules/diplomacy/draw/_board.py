"""The picture of a position or a resolution.

Each province, label, unit and order is one line of the SVG, and no line refers to another. From phase to
phase on one map, the lines of the labels stay the same, and so does the `d` of each province's path.
"""

from collections.abc import Iterable
from typing import Any

from tabletop_rules.diplomacy._state import State
from tabletop_rules.diplomacy.draw._picture import Picture
from tabletop_rules.diplomacy.draw._svg import document, element, layer
from tabletop_rules.diplomacy.judge.resolution import Resolution
from tabletop_rules.diplomacy.judge.wording import wording


def board(
    subject: State | Resolution,
    *,
    labels: str | None = "code",
    lang: str = "en",
    title: str | None = None,
    legend: bool = True,
    shading: Any = None,
    shading_title: str | None = None,
    focus: Iterable[str] | None = None,
) -> Picture:
    """Draw a position, or a resolution with its orders."""
    state = subject.before if isinstance(subject, Resolution) else subject
    heading = wording(state.map, lang).phase(state.phase) if title is None else title
    spots = {code: (i % 10 * 100, i // 10 * 100 + 50) for i, code in enumerate(state.map.graph)}
    provinces = (
        element("path", d=f"M{x} {y}h96v96h-96z", fill="#eee", data_province=code)
        for code, (x, y) in spots.items()
    )
    names = (element("text", code, x=x + 9, y=y + 30) for code, (x, y) in spots.items())
    units = (
        element("text", str(unit), x=spots[code][0] + 9, y=spots[code][1] + 60)
        for code, unit in sorted(state._units.items())
    )
    return Picture(
        document(
            1000,
            900,
            element("text", heading, x=10, y=30, class_="title"),
            layer("g", *provinces, class_="provinces"),
            layer("g", *names, class_="labels"),
            layer("g", *units, class_="units"),
        )
    )
