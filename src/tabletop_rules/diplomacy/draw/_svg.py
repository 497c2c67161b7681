"""Writing SVG. Every `str` is escaped, and only `Markup` passes as it is.

Pictures use no ids and no style sheet, so any number of them can stand inline in one page.
"""

import math
from html import escape
from unicodedata import east_asian_width

from tabletop_rules._common.errors import printable

FONTS = "Helvetica, Arial, 'Liberation Sans', 'Hiragino Sans', 'Yu Gothic', 'Noto Sans CJK JP', sans-serif"

# Rough widths in ems of the letters that are much narrower or wider than average.
_WIDTHS = {
    letter: width
    for letters, width in (("ijl'|", 0.24), (" .,:;!/Ift", 0.29), ("r-()", 0.35), ("mwMW%@", 0.84))
    for letter in letters
}


class Markup(str):
    """Text that is already XML, and so is not escaped again."""


def escaped(text: str) -> Markup:
    """Text as XML on one line. A control character is spelt out, as `\\x07`."""
    if isinstance(text, Markup):
        return text
    return Markup(escape(printable(text)).replace("\n", "&#10;").replace("\t", "&#9;"))


def number(value: float) -> str:
    """A coordinate, with no more digits than can be seen."""
    return f"{round(value, 2) + 0:g}" if abs(value) < 10 else f"{value:.1f}".removesuffix(".0")


def element(tag: str, /, *children: str | None, **attributes: str | float | None) -> Markup:
    """`element("text", "Paris", font_size=12, class_="label")`. Whatever is `None` is left out."""
    written = "".join(
        f' {name.rstrip("_").replace("_", "-")}="{_value(value)}"'
        for name, value in attributes.items()
        if value is not None
    )
    content = "".join(escaped(child) for child in children if child)
    return Markup(f"<{tag}{written}>{content}</{tag}>" if content else f"<{tag}{written}/>")


def _value(value: str | float) -> str:
    return escaped(value) if isinstance(value, str) else number(value)


def placed(
    at: tuple[float, float],
    *parts: str | None,
    scale: float = 1,
    turn: float = 0,
    **attributes: str | float | None,
) -> Markup:
    transform = f"translate({number(at[0])} {number(at[1])})"
    transform += f"rotate({number(turn)})" * bool(turn) + f"scale({number(scale)})" * (scale != 1)
    return element("g", *parts, transform=transform, **attributes)


def layer(tag: str, /, *children: str | None, **attributes: str | float | None) -> Markup:
    """An element with each child on a line of its own."""
    lines = "".join(f"\n{escaped(child)}" for child in children if child)
    return element(tag, Markup(f"{lines}\n"), **attributes)


def document(width: float, height: float, *children: str | None, shown: float = 900) -> Markup:
    """A whole picture of `width` by `height` units, displayed at most `shown` pixels wide."""
    return layer(
        "svg",
        *children,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {number(width)} {number(height)}",
        width=round(shown),
        height=round(shown * height / width),
        style="max-width:100%;height:auto",
        font_family=FONTS,
    )


def text_width(text: str, size: float) -> float:
    """The estimated width of a line of text. Setting it as `textLength` makes it exact in every font."""
    return size * math.fsum(map(_letter_width, printable(text)))


def _letter_width(letter: str) -> float:
    if east_asian_width(letter) in "WF":
        return 1.0
    return _WIDTHS.get(letter, 0.7 if letter.isupper() else 0.56)
