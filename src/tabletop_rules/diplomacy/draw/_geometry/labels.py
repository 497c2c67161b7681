"""Fitting a name into a box."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from tabletop_rules.diplomacy.draw._geometry.layout import Box, Point
from tabletop_rules.diplomacy.draw._svg import Markup, element, text_width

LINE_SPACING = 1.1
LARGEST, SMALLEST = 18, 8
# Japanese has no spaces. These are the parts after which the long names of the standard map may break.
_JAPANESE_PREFIXES = ("サンクト", "コンスタンティ", "ヘルゴラント", "スカゲラク", "セヴァスト")


def line(text: str, x: float, baseline: float, size: float, **attributes: str | float | None) -> Markup:
    """A line of text that starts at `x`, and has the width that `text_width` gives in every font."""
    return element(
        "text",
        text,
        x=x,
        y=baseline,
        font_size=size,
        textLength=text_width(text, size),
        lengthAdjust="spacingAndGlyphs",
        **attributes,
    )


def shortened(text: str, size: float, room: float) -> str:
    """The text on one line, cut off with an ellipsis if it is wider than `room`."""
    text = " ".join(text.split())
    if text_width(text, size) <= room:
        return text
    text = text[: int(room / text_width("i", size))]
    while text and text_width(f"{text}…", size) > room:
        text = text[:-1]
    return f"{text}…"


def breaks(name: str) -> Iterator[tuple[str, ...]]:
    """The ways to lay out a name: on one line, or split over two."""
    yield (name,)
    for at, letter in enumerate(name[:-1]):
        if at and letter in " -・":
            yield name[: at + 1].rstrip(), name[at + 1 :]
    for prefix in filter(name.startswith, _JAPANESE_PREFIXES):
        yield prefix, name.removeprefix(prefix)


@lru_cache(maxsize=4096)
def extent(lines: tuple[str, ...], size: float) -> tuple[float, float]:
    return max(text_width(text, size) for text in lines), len(lines) * size * LINE_SPACING


class Label(NamedTuple):
    """A name as it is set: its lines, their size, and the point on which they are centred."""

    lines: tuple[str, ...]
    size: float
    middle: Point

    @property
    def box(self) -> Box:
        width, height = extent(self.lines, self.size)
        return Box.around(self.middle, width / 2, height / 2)

    def written(self) -> list[Markup]:
        (x, y), size = self.middle, self.size
        first = y + size * (0.36 - LINE_SPACING * (len(self.lines) - 1) / 2)
        return [
            line(text, x - text_width(text, size) / 2, first + row * size * LINE_SPACING, size)
            for row, text in enumerate(self.lines)
        ]


@lru_cache(maxsize=1024)
def fitted_label(name: str, box: Box) -> Label:
    """A name in the middle of a box, as large as fits. A very long one is cut."""

    def largest(lines: tuple[str, ...]) -> float:
        width, height = extent(lines, 1)
        return min(LARGEST, box.width / (width or 1), box.height / height)

    lines = max(breaks(" ".join(name[:200].split())), key=largest)
    size = int(largest(lines) * 2) / 2
    if size < SMALLEST:
        size, lines = SMALLEST, (shortened(name, SMALLEST, box.width),)
    return Label(lines, size, box.middle)
