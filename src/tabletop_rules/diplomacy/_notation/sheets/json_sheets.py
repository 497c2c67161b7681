"""JSON as a part of a sheet: its keys are titles, its strings lines, and its records rows."""

import json
from collections.abc import Iterator
from typing import NamedTuple

from tabletop_rules.diplomacy._notation.parser.atoms import simplified
from tabletop_rules.diplomacy._notation.sheets.fields import Row, column_of, is_false, named_cells, row_of
from tabletop_rules.diplomacy._notation.sheets.findings import Findings, Line
from tabletop_rules.diplomacy._notation.sheets.json_values import Value
from tabletop_rules.diplomacy._notation.sheets.scanner import Scanner
from tabletop_rules.diplomacy._notation.sheets.titles import read_title

_ORDERS_KEYS = ("orders", "final orders", "finalorders", "命令")


class Section(NamedTuple):
    """What stands under a key."""

    key: Line
    contents: Iterator["Line | Section"]


def has_orders_key(value: Value) -> bool:
    if _is_record(value):
        return False
    keys = (_is_orders_key(key) or has_orders_key(inner) for key, inner in value.members)
    return any(keys) or any(map(has_orders_key, value.items))


def labels_of(value: Value) -> list[Value]:
    """The values of keys such as `power` and `phase`. They head all the others, wherever they stand."""
    return [inner for key, inner in value.members if column_of(key.text) in ("POWER", "PHASE") and inner.text]


def _is_orders_key(key: Line) -> bool:
    return simplified(key.text) in _ORDERS_KEYS


def _is_record(value: Value) -> bool:
    """Whether an object is one order, split into fields."""
    if any(_is_orders_key(key) and not inner.text for key, inner in value.members):
        return False
    return any(
        column_of(key.text) in ("UNIT", "FROM")
        or (column_of(key.text) == "ACTION" and inner.text and not simplified(key.text).endswith("s"))
        for key, inner in value.members
        if not inner.items
    )


class JsonReader(NamedTuple):
    scanner: Scanner
    findings: Findings

    def contents(self, value: Value) -> Iterator[Line | Section]:
        self.scanner.spend(15 if value.members else 1)
        if _is_record(value):
            yield self._row(value, _fields(value))
        elif labels := labels_of(value):
            key = Line(labels[0].line, " ".join(label.text for label in labels))
            yield Section(key, self._members(value))
        elif cells := self._cells(value):
            unit, *rest = cells
            yield self._row(value, [("unit", unit), *named_cells(rest, self.scanner)])
        else:
            yield from self._members(value)
            for item in value.items:
                yield from self.contents(item)
        yield from (Line(value.line, text) for text in value.text.splitlines())

    def _cells(self, value: Value) -> list[str]:
        """The words of a list that is one order: `["A PAR", "-", "BUR"]`."""
        cells, scanner = [item.text for item in value.items], self.scanner
        if not 2 <= len(cells) <= 8 or not all(cells) or not scanner.knows(cells[0]):
            return []
        names_a_unit = len(scanner.places(cells[0])) == 1 and not scanner.read(cells[0], None)
        is_a_second_order = scanner.places(cells[1]) and scanner.read(cells[1], None)
        return cells if names_a_unit and not is_a_second_order else []

    def _members(self, value: Value) -> Iterator[Line | Section]:
        labels, is_a_block = labels_of(value), has_orders_key(value)
        has_its_own_orders = any(_is_orders_key(key) for key, _ in value.members)
        for key, inner in value.members:
            if column_of(key.text) == "CONFIRMED" and is_false(inner.text):
                self.findings.free_text(Line(key.line, f"{key.text}: {inner.text}"))
            elif any(inner is label for label in labels):
                continue
            elif _is_orders_key(key):
                yield from self.contents(inner)
            elif (
                is_a_block
                and not self._holds_orders(key, inner)
                and (has_its_own_orders or not has_orders_key(inner))
            ):
                for line in inner.scalars():
                    self.findings.skip(Line(line.line, f"{key.text}: {line.text}"))
            else:
                yield from self._member(key, inner)

    def _holds_orders(self, key: Line, value: Value) -> bool:
        """Whether a key beside `orders` is a list such as `builds` or `revised_orders`."""
        title = read_title(key.text, self.scanner)
        return bool(
            value.items and title.is_understood and (title.verb or title.kinds or "ORDERS" in title.classes)
        )

    def _member(self, key: Line, value: Value) -> Iterator[Line | Section]:
        scanner, cells = self.scanner, [item.text for item in value.items]
        first = value.text or next(iter(cells), "")
        # ENG is England, unless an order for the Channel follows.
        is_a_power = scanner.is_only("POWER", key.text) and (not first or scanner.read(first, None))
        if value.text in ("true", "false") and scanner.read(key.text, None):
            yield self._row(value, [("order", key.text), ("confirmed", value.text)])
        elif is_a_power or len(scanner.places(key.text)) != 1 or not scanner.knows(key.text):
            yield Section(key, self.contents(value))
        elif cells and all(cells):
            yield self._row(value, [("unit", key.text), *named_cells(cells, scanner)])
        else:
            for order in value.items or [value]:
                yield self._row(order, [("unit", key.text), *(_fields(order) or [("order", _flat(order))])])

    def _row(self, value: Value, fields: list[tuple[str, str]]) -> Row:
        written = Line(value.line, json.dumps(dict(fields), ensure_ascii=False))
        return row_of(written, fields, self.scanner)


def _fields(record: Value) -> list[tuple[str, str]]:
    """An inner object, such as `{"type": "A", "location": "PAR"}`, gives one field if its keys are known."""
    fields = []
    for key, value in record.members:
        known = tuple(member for member in value.members if column_of(member[0].text) not in ("", "NOTE"))
        fields.append((key.text, _flat(Value(value.line, value.text, known, value.items))))
        fields += [(name.text, _flat(inner)) for name, inner in value.members if (name, inner) not in known]
    return fields


def _flat(value: Value) -> str:
    parts = [f"{'- ' * (column_of(key.text) == 'TO')}{_flat(inner)}" for key, inner in value.members]
    return " ".join([*parts, *map(_flat, value.items), value.text]).strip()
