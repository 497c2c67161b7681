"""The position that is being drawn, and the marks drawn so far, by layer."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple, get_args

from tabletop_rules.diplomacy._explain.wording import wording
from tabletop_rules.diplomacy._model.state import State
from tabletop_rules.diplomacy.draw._captions import caption
from tabletop_rules.diplomacy.draw._geometry.choose_layout import layout_of
from tabletop_rules.diplomacy.draw._geometry.cropping import between
from tabletop_rules.diplomacy.draw._geometry.curves import Curve
from tabletop_rules.diplomacy.draw._geometry.layout import Box
from tabletop_rules.diplomacy.draw._palette import PAPER, power_colours
from tabletop_rules.diplomacy.draw._svg import Markup, element, layer

#: The layers of the picture, from bottom to top.
Layer = Literal["provinces", "scenery", "centers", "rings", "orders", "supports", "units", "signs", "labels"]
#: With more powers than this, colours no longer tell them apart, and units carry a tag.
MOST_BY_COLOUR = 10
#: Half the width of an order's line and of the head at its end, and the length of that head.
LINE_ROOM, HEAD_ROOM, HEAD_LENGTH = 4.5, 9, 18
# Names have a pale halo, so that they can be read across a border or a line.
_LABEL_STYLE: dict[str, str | float] = {
    "pointer_events": "none",
    "stroke": PAPER,
    "stroke_width": 3,
    "stroke_opacity": 0.7,
    "paint_order": "stroke",
}


class Mark(NamedTuple):
    """One drawn item. `keys` are the legend entries that it needs; `power` is whose colour it shows."""

    svg: Markup
    bounds: Box
    keys: tuple[str, ...]
    power: str | None
    curve: Curve | None


class Scene:
    """`crop` drops the marks that lie outside `view`, so the legend explains only what can be seen."""

    def __init__(self, state: State, lang: str, view: Box) -> None:
        self.state, self.map, self.lang, self.view = state, state.map, lang, view
        self.words = wording(state.map, lang)
        self.layout, self.colours = layout_of(state.map), power_colours(state.map)
        self.tags = _tags(state.map.players) if len(state.map.players) > MOST_BY_COLOUR else {}
        self.marks: dict[Layer, list[Mark]] = {name: [] for name in get_args(Layer)}
        #: Details that the legend adds to an entry, such as which orders were illegal.
        self.notes: dict[str, list[str]] = {}
        #: The power of each fleet that is drawn on a named coast.
        self.fleets_on_coasts: dict[str, str] = {}

    def say(self, key: str, /, **slots: object) -> str:
        return caption(key, self.lang, **slots)

    def is_sea(self, province: str) -> bool:
        return self.map._lookups.provinces[province].terrain == "sea"

    def add(self, to: Layer, svg: Markup, room: Box | Curve, *keys: str, power: str | None = None) -> None:
        """`room` is the box that a figure fills, or the curve that a line follows. Names keep out of it."""
        bounds, curve = (room.bounds, room) if isinstance(room, Curve) else (room, None)
        self.marks[to].append(Mark(svg, bounds, keys, power, curve))

    def crop(self) -> None:
        """Move a close-up's edges off the units, and drop what is then out of view."""
        units = [mark.bounds.grown(2) for mark in (*self.marks["units"], *self.marks["rings"])]
        if self.view != self.layout.bounds:
            self.view = between(self.view, units, self.layout.bounds)
        for marks in self.marks.values():
            marks[:] = [mark for mark in marks if mark.bounds.meets(self.view)]

    def figures(self) -> Iterator[Box]:
        """What the centres, units, signs and the heads of lines cover."""
        for mark in self._on_the_map():
            if not (curve := mark.curve):
                yield mark.bounds
                continue
            yield Box.around(curve.at(curve.length), HEAD_ROOM + 5 * ("support-hold" in mark.keys))
            if not {"support-hold", "support-move", "convoy"} & set(mark.keys):
                yield Box.around(curve.at(curve.length - HEAD_LENGTH + 4), HEAD_ROOM)

    def lines(self) -> Iterator[Box]:
        """What the lines of orders cover."""
        for mark in self._on_the_map():
            if curve := mark.curve:
                room = LINE_ROOM + 2 * bool({"convoyed-move", "convoy"} & set(mark.keys))
                yield from (Box.around(curve.at(along), room) for along in range(0, int(curve.length), 5))

    def _on_the_map(self) -> list[Mark]:
        names: tuple[Layer, ...] = ("centers", "rings", "orders", "supports", "units", "signs")
        return [mark for name in names for mark in self.marks[name]]

    def note(self, key: str, detail: str) -> None:
        self.notes.setdefault(key, []).append(detail)

    def legend_keys(self) -> set[str]:
        return {key for marks in self.marks.values() for mark in marks for key in mark.keys} | set(self.notes)

    def powers(self) -> list[str]:
        shown = {mark.power for marks in self.marks.values() for mark in marks}
        return [power for power in self.map.players if power in shown]

    def layers(self) -> list[Markup]:
        return [
            layer(
                "g",
                *(mark.svg for mark in marks),
                class_=name,
                **(_LABEL_STYLE if name == "labels" else {}),
            )
            for name, marks in self.marks.items()
            if marks
        ]


def hover(text: str) -> Markup:
    return element("title", text)


def _tags(powers: tuple[str, ...]) -> dict[str, str]:
    """A tag for each power: its first three letters, or two and a number if another power has the same."""
    starts = {power: "".join(filter(str.isalnum, power))[:3] or "?" for power in powers}
    counts = Counter(starts.values())
    return {
        power: prefix if counts[prefix] == 1 else f"{prefix[:2]}{i}"
        for i, (power, prefix) in enumerate(starts.items(), 1)
    }
