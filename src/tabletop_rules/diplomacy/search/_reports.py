"""An analysis as text, and as HTML for a notebook."""

from __future__ import annotations

from collections.abc import Iterator
from html import escape
from typing import TYPE_CHECKING

from tabletop_rules.diplomacy import draw

if TYPE_CHECKING:
    from tabletop_rules.diplomacy.search._analysis import Analysis

#: How many of each power's sets of orders are shown, and the least probability of any but the first.
SHOWN, _LEAST_SHOWN = 3, 0.005
_HEADINGS = ("Power", "Share", "Gain", "Plays", "Orders")
_BOARD_TITLE = "{}: the likeliest orders"


def rows(found: Analysis, most: int = SHOWN) -> Iterator[tuple[str, str, str, str, str]]:
    """The cells under `_HEADINGS`. Powers that are out of the game are left out."""
    for power, value in found.values.items():
        mix = found.mix(power)
        if not (value or mix[0][0] or found.state.centers[power]):
            continue
        figures = power, f"{value:.3f}", f"{found.gains[power]:.3f}"
        shown = mix[:1] + tuple(pair for pair in mix[1:most] if pair[1] >= _LEAST_SHOWN)
        for orders, probability in shown:
            plays = f"{probability:.0%}" if orders or len(mix) > 1 else ""
            yield *figures, plays, ", ".join(map(str, orders)) or "no orders"
            figures = "", "", ""
        if (rest := sum(probability for _, probability in mix[len(shown) :])) >= _LEAST_SHOWN:
            yield *figures, f"{rest:.0%}", "other orders"


def text(found: Analysis, most: int = SHOWN) -> str:
    table = [_HEADINGS, *rows(found, most)]
    width = max(len(row[0]) for row in table)
    lines = (f"{row[0]:{width}}  {row[1]:>5}  {row[2]:>5}  {row[3]:>5}  {row[4]}" for row in table)
    return "\n".join([f"Analysis of {found.state.phase}", *lines])


def html(found: Analysis) -> str:
    def line(tag: str, cells: tuple[str, ...]) -> str:
        sides = ("left", "right", "right", "right", "left")
        written = (
            f'<{tag} style="text-align:{side}">{escape(cell)}</{tag}>'
            for side, cell in zip(sides, cells, strict=True)
        )
        return f"<tr>{''.join(written)}</tr>"

    body = "".join(line("td", row) for row in rows(found))
    return f"<table><thead>{line('th', _HEADINGS)}</thead><tbody>{body}</tbody></table>{board(found).svg}"


def board(found: Analysis) -> draw.Picture:
    orders = {power: found.mix(power)[0][0] for power in found.values}
    return draw.board(found.state, title=_BOARD_TITLE.format(found.state.phase), orders=orders)
