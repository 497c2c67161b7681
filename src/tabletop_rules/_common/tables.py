"""Rows of cells as text or as HTML. `sides` has a character for each column: `<` for left, `>` for right."""

from collections.abc import Iterable, Sequence
from html import escape

Row = Sequence[str]
_STYLES = {"<": 'style="text-align:left"', ">": 'style="text-align:right"'}


def text_table(rows: Sequence[Row], sides: str) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    formats = [f"{side}{width}" for side, width in zip(sides, widths, strict=True)]
    return "\n".join("  ".join(map(format, row, formats)).rstrip() for row in rows)


def html_table(headings: Row, rows: Iterable[Row], sides: str, caption: str = "") -> str:
    def line(tag: str, cells: Row) -> str:
        pairs = zip(sides, map(escape, cells), strict=True)
        return "<tr>" + "".join(f"<{tag} {_STYLES[side]}>{cell}</{tag}>" for side, cell in pairs) + "</tr>"

    title = caption and f'<caption style="caption-side:top;text-align:left">{escape(caption)}</caption>'
    body = "".join(line("td", row) for row in rows)
    return f"<table>{title}<thead>{line('th', headings)}</thead><tbody>{body}</tbody></table>"
