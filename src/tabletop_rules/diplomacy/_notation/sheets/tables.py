"""CSV, tab-separated and Markdown tables, and records of `name: value` lines, read by their names."""

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest

import attrs

from tabletop_rules.diplomacy._notation.sheets.fields import Row, column_of, row_of
from tabletop_rules.diplomacy._notation.sheets.findings import Line
from tabletop_rules.diplomacy._notation.sheets.layout import is_layout, undecorated
from tabletop_rules.diplomacy._notation.sheets.scanner import Scanner

_DELIMITERS = "|｜\t,;，"
_FIELD = re.compile(r"\s*+(?P<dash>- |\d++\. )?[\s*]*+(?P<name>[^:：]{1,30}+)[:：][\s*]*+(?P<value>.*)")


@attrs.frozen
class Table:
    delimiter: str
    names: Sequence[str]
    #: The power of each column, in a table that has one column for each.
    powers: Sequence[str] = ()

    def has(self, line: Line) -> bool:
        return self.delimiter in line.text and not re.match(r"\s*(?:#|//|※)", line.text)

    @property
    def unknown_names(self) -> list[str]:
        return [name for name in self.names if name and not column_of(name) and not self.powers]

    def rows(self, line: Line, scanner: Scanner) -> Iterator[Row]:
        """None for the rule under a header, or for a row that is empty or repeats the header."""
        cells = _cells(line.text, self.delimiter)
        if is_layout("".join(cells)) or cells == self.names:
            return
        if self.powers:
            for power, cell in zip_longest(self.powers, cells, fillvalue=""):
                yield from (
                    [row_of(Line(line.line, cell), [("power", power), ("order", cell)], scanner)]
                    if cell
                    else []
                )
            return
        # A row that is too long has lost a pair of quotes, so its cells may be under the wrong names.
        names = [*self.names, *["order"] * (len(cells) - len(self.names))]
        yield row_of(line, zip(names, cells + [""] * len(names), strict=False), scanner)


def table_headed_by(line: Line, scanner: Scanner) -> Table | None:
    """The table that this line is the header of: most of its cells name columns, and none names a place."""
    for delimiter in (delimiter for delimiter in _DELIMITERS if delimiter in line.text):
        names = _cells(line.text, delimiter)
        named = [name for name in names if name]
        if not 2 <= len(named) <= 30:
            continue
        if delimiter in "|｜\t" and all(len(scanner.is_only("POWER", name)) == 1 for name in names):
            return Table(delimiter, names, names)
        columns = [column for name in named if (column := column_of(name))]
        holds_orders = "ACTION" in columns or (
            "UNIT" in columns and not {"TO", "TARGET", "TYPE"}.isdisjoint(columns)
        )
        if (holds_orders or {"FROM", "TO"} <= set(columns)) and 2 * len(columns) >= len(named):
            return None if any(map(scanner.places, named)) else Table(delimiter, names)
    return None


def record_at(lines: Sequence[Line], scanner: Scanner) -> tuple[int, Row] | None:
    """An order whose fields are on these lines, one on each, as in YAML. Also returns how many it takes."""
    fields: dict[str, str] = {}
    for line in lines:
        field = _FIELD.fullmatch(line.text)
        if not field or not column_of(field["name"]) or field["name"] in fields:
            break
        if fields and field["dash"] and not lines[0].text.lstrip().startswith(tuple("0123456789")):
            break
        if column_of(field["name"]) in ("POWER", "PHASE") and not fields and not field["dash"]:
            break  # It heads all the records.
        fields[field["name"]] = field["value"]
    columns = {column_of(name) for name, value in fields.items() if value}
    if "UNIT" not in columns or columns.isdisjoint(("ACTION", "TYPE", "TO")):
        return None
    written = Line(lines[0].line, ", ".join(f"{name}: {value}" for name, value in fields.items()))
    return len(fields), row_of(written, fields.items(), scanner)


def _cells(text: str, delimiter: str) -> list[str]:
    if delimiter in "|｜":
        text = text.strip().removeprefix(delimiter).removesuffix(delimiter)
    try:
        [cells] = csv.reader([undecorated(text).lstrip("\ufeff")], delimiter=delimiter, skipinitialspace=True)
    except csv.Error:
        return ["", text]
    return [cell.strip() for cell in cells]
