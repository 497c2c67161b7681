"""An analysis as text, and as HTML for a notebook."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from tabletop_rules._common.tables import html_table, text_table
from tabletop_rules.diplomacy import draw
from tabletop_rules.diplomacy._model.orders import Order

if TYPE_CHECKING:
    from tabletop_rules.diplomacy.search._analysis import Analysis

#: How many of each power's sets of orders are shown, and the least probability of any but the first.
SHOWN, _LEAST_SHOWN = 3, 0.005
_HEADINGS, _SIDES = ("Power", "Share", "Gain", "Plays", "Orders"), "<>>><"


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
            yield *figures, plays, _in_a_line(orders)
            figures = "", "", ""
        if (rest := sum(probability for _, probability in mix[len(shown) :])) >= _LEAST_SHOWN:
            yield *figures, f"{rest:.0%}", "other orders"


def _in_a_line(orders: Sequence[Order]) -> str:
    return ", ".join(map(str, orders)) or "no orders"


def text(found: Analysis, most: int = SHOWN) -> str:
    return f"Analysis of {found.state.phase}\n" + text_table([_HEADINGS, *rows(found, most)], _SIDES)


def played(found: Analysis, orders: Mapping[str, Sequence[Order]]) -> str:
    """Each power's share with these orders, and how that differs from its share with its mix."""
    table = [("Power", "Share", "Change", "Orders")]
    for power, own in orders.items():
        value = found.value_of(power, own).value
        table.append((power, f"{value:.3f}", f"{value - found.values[power]:+z.3f}", _in_a_line(own)))
    return "The orders played, each against the others' mixes\n" + text_table(table, "<>><")


def html(found: Analysis) -> str:
    return html_table(_HEADINGS, rows(found), _SIDES) + board(found).svg


def board(found: Analysis, labels: str | None = "code") -> draw.Picture:
    orders = {power: found.mix(power)[0][0] for power in found.values}
    title = f"{found.state.phase}: the likeliest orders"
    return draw.board(found.state, labels=labels, title=title, orders=orders)
