"""The position that is being drawn, and the marks drawn so far, by layer."""

from collections import Counter
from typing import Literal, NamedTuple, get_args

from tabletop_rules.diplomacy._explain.wording import wording
from tabletop_rules.diplomacy._model.state import State
from tabletop_rules.diplomacy.draw._captions import caption
from tabletop_rules.diplomacy.draw._geometry.choose_layout import layout_of
from tabletop_rules.diplomacy.draw._geometry.layout import Box
from tabletop_rules.diplomacy.draw._palette import power_colours
from tabletop_rules.diplomacy.draw._svg import Markup, element, layer

#: The layers of the picture, from bottom to top.
Layer = Literal[
    "borders", "provinces", "scenery", "labels", "centers", "rings", "orders", "supports", "units", "signs"
]
#: With more powers than this, colours no longer tell them apart, and units carry a tag.
MOST_BY_COLOUR = 10


class Mark(NamedTuple):
    """One drawn item. `keys` are the legend entries that it needs; `power` is whose colour it shows."""

    svg: Markup
    bounds: Box
    keys: tuple[str, ...]
    power: str | None


class Scene:
    """Marks that lie outside `view` are dropped, so the legend explains only what can be seen."""

    def __init__(self, state: State, lang: str, view: Box) -> None:
        self.state, self.map, self.lang, self.view = state, state.map, lang, view
        self.words = wording(state.map, lang)
        self.layout, self.colours = layout_of(state.map), power_colours(state.map)
        self.tags = _tags(state.map.powers) if len(state.map.powers) > MOST_BY_COLOUR else {}
        self.marks: dict[Layer, list[Mark]] = {name: [] for name in get_args(Layer)}
        #: Details that the legend adds to an entry, such as which orders were illegal.
        self.notes: dict[str, list[str]] = {}

    def say(self, key: str, /, **slots: object) -> str:
        return caption(key, self.lang, **slots)

    def add(self, to: Layer, svg: Markup, bounds: Box, *keys: str, power: str | None = None) -> None:
        if bounds.meets(self.view):
            self.marks[to].append(Mark(svg, bounds, keys, power))

    def note(self, key: str, detail: str) -> None:
        self.notes.setdefault(key, []).append(detail)

    def legend_keys(self) -> set[str]:
        return {key for marks in self.marks.values() for mark in marks for key in mark.keys} | set(self.notes)

    def powers(self) -> list[str]:
        shown = {mark.power for marks in self.marks.values() for mark in marks}
        return [power for power in self.map.powers if power in shown]

    def layers(self) -> list[Markup]:
        return [
            layer(
                "g",
                *(mark.svg for mark in marks),
                class_=name,
                pointer_events="none" if name == "labels" else None,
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
