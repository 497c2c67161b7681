"""Fitting a name into a box."""

from collections.abc import Iterator

from tabletop_rules.diplomacy.draw._geometry.layout import Box
from tabletop_rules.diplomacy.draw._svg import Markup, element, text_width

LEADING = 1.1
LARGEST, SMALLEST = 18, 8
# Japanese has no spaces. These are the parts after which the long names of the standard map may break.
_JAPANESE_HEADS = ("サンクト", "コンスタンティ", "ヘルゴラント", "スカゲラク", "セヴァスト")


def line(text: str, x: float, baseline: float, size: float, **attributes: str | float | None) -> Markup:
    """A line of text from `x` on, held to the width that was allowed for it, whatever the font."""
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
    """On one line, and cut to fit."""
    text = " ".join(text.split())
    if text_width(text, size) <= room:
        return text
    text = text[: int(room / text_width("i", size))]
    while text and text_width(f"{text}…", size) > room:
        text = text[:-1]
    return f"{text}…"


def breaks(name: str) -> Iterator[tuple[str, ...]]:
    """The ways to set a name: whole, or on two lines."""
    yield (name,)
    for at, letter in enumerate(name[:-1]):
        if at and letter in " -・":
            yield name[: at + 1].rstrip(), name[at + 1 :]
    for head in filter(name.startswith, _JAPANESE_HEADS):
        yield head, name.removeprefix(head)


def extent(lines: tuple[str, ...], size: float) -> tuple[float, float]:
    return max(text_width(text, size) for text in lines), len(lines) * size * LEADING


def lettered(name: str, box: Box) -> list[Markup]:
    """A name in the middle of a box, as large as fits. A very long one is cut."""

    def largest(lines: tuple[str, ...]) -> float:
        width, height = extent(lines, 1)
        return min(LARGEST, box.width / (width or 1), box.height / height)

    lines = max(breaks(" ".join(name[:200].split())), key=largest)
    size = int(largest(lines) * 2) / 2
    if size < SMALLEST:
        size, lines = SMALLEST, (shortened(name, SMALLEST, box.width),)
    x, y = box.middle
    first = y + size * (0.36 - LEADING * (len(lines) - 1) / 2)
    return [
        line(text, x - text_width(text, size) / 2, first + row * size * LEADING, size)
        for row, text in enumerate(lines)
    ]
