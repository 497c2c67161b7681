"""JSON as a part of a sheet: its keys are headings, its strings lines, and its records rows."""

import json

from tabletop_rules.diplomacy._notation.parser.cues import Cues, simplified
from tabletop_rules.diplomacy._notation.sheets.fields import column_of, is_false, row_of
from tabletop_rules.diplomacy._notation.sheets.findings import Findings, Line
from tabletop_rules.diplomacy._notation.sheets.headings import Heading, Role, read_heading, sets_aside
from tabletop_rules.diplomacy._notation.sheets.json_values import Value
from tabletop_rules.diplomacy._notation.sheets.scanner import Scanner
from tabletop_rules.diplomacy._notation.sheets.structure import Structure, Title

_ORDERS_KEYS = ("orders", "final orders", "finalorders", "命令")


def has_orders_key(value: Value) -> bool:
    members = (
        (_is_orders_key(key) and not _is_record(value)) or has_orders_key(inner)
        for key, inner in value.members
    )
    return any(members) or any(map(has_orders_key, value.items))


def _is_orders_key(key: Line) -> bool:
    return simplified(key.text) in _ORDERS_KEYS


def _is_record(value: Value) -> bool:
    """Whether an object is one order, split into fields."""
    columns = {column_of(key.text) for key, inner in value.members if not inner.items}
    named_orders = any(
        simplified(key.text) in _ORDERS_KEYS and not inner.text for key, inner in value.members
    )
    return not named_orders and (
        "UNIT" in columns or "FROM" in columns or any(map(_is_one_action, value.members))
    )


def _is_one_action(member: tuple[Line, Value]) -> bool:
    key, value = member
    return column_of(key.text) == "ACTION" and bool(value.text) and not simplified(key.text).endswith("s")


def _is_a_veto(key: Line, value: Value) -> bool:
    """`"submit": false`, `"cancelled": true`, `"status": "draft"`, or a `"condition"`."""
    if column_of(key.text) == "CONFIRMED":
        return is_false(value.text)
    if value.text == "true":
        return bool(Cues(key.text).anywhere("retraction"))
    return bool(value.text) and (
        simplified(key.text) == "condition" or (simplified(key.text) == "status" and sets_aside(value.text))
    )


class JsonReader:
    def __init__(self, structure: Structure, scanner: Scanner, findings: Findings) -> None:
        self.structure, self.scanner, self.findings = structure, scanner, findings

    def read(self, value: Value) -> None:
        self.scanner.spend(15 if value.members else 1)
        if _is_record(value):
            self._add_row(value, self._fields(value))
        elif value.members:
            self._read_object(value)
        for item in value.items:
            cells = [cell.text for cell in item.items]
            if cells and all(cells) and not self.scanner.attempt(cells[0], None):
                self.structure.add_line(Line(item.line, " ".join(cells)))  # ["A PAR", "-", "BUR"]
            else:
                self.read(item)
        for text in value.text.splitlines():
            self.structure.add_line(Line(value.line, text))

    def _read_object(self, value: Value) -> None:
        """Keys such as `power` and `phase` head all the others, wherever they stand."""
        labels = [
            inner for key, inner in value.members if column_of(key.text) in ("POWER", "PHASE") and inner.text
        ]
        title = (
            self._title(Line(labels[0].line, " ".join(label.text for label in labels))) if labels else None
        )
        if title:
            self.structure.enter(title)
        is_answer = has_orders_key(value)
        for key, inner in value.members:
            if any(inner is label for label in labels):
                continue
            if _is_a_veto(key, inner):
                self.findings.problem("set-aside", "false value", Line(key.line, f"{key.text}: {inner.text}"))
            elif is_answer and not self._belongs_to_the_answer(key, inner):
                for line in inner.scalars():
                    self.findings.skip(Line(line.line, f"{key.text}: {line.text}"))
            else:
                self._read_member(key, inner)
        if title:
            self.structure.leave(title)

    def _belongs_to_the_answer(self, key: Line, value: Value) -> bool:
        """Besides `orders`: lists such as `builds` or `revised_orders`, and keys that hold `orders`."""
        if _is_orders_key(key) or has_orders_key(value):
            return True
        title = self._title(key)
        return bool(value.items and (title.heading.verb or title.role is Role.FINAL))

    def _read_member(self, key: Line, value: Value) -> None:
        scanner = self.scanner
        is_power = scanner.is_only("POWER", key.text) and (
            not value.text or scanner.attempt(value.text, None)
        )
        if value.text in ("true", "false") and scanner.attempt(key.text, None):
            self._add_row(value, [("order", key.text), ("confirmed", value.text)])
        elif not is_power and len(scanner.places(key.text)) == 1 and scanner.knows(key.text):
            for order in value.items or [value]:
                fields = self._fields(order) if order.members else [("order", order.text)]
                self._add_row(order, [("unit", key.text), *fields])
        else:
            self.structure.enter(title := self._title(key))
            self.read(value)
            self.structure.leave(title)

    def _title(self, key: Line) -> Title:
        heading = read_heading(key.text, self.scanner)
        role = Role.SET_ASIDE if sets_aside(key.text) else heading.role
        if role is Role.UNKNOWN and Cues(key.text).anywhere("analysis"):
            role, heading = Role.ANALYSIS, Heading()
        return Title(key, heading, role, level=0, is_prose=role is Role.UNKNOWN and not heading.is_dated)

    def _fields(self, record: Value) -> list[tuple[str, str]]:
        """An inner object, such as `{"type": "A", "location": "PAR"}`, gives one field."""
        return [(key.text, self._flat(value)) for key, value in record.members]

    def _flat(self, value: Value) -> str:
        parts = [f"{'- ' * (column_of(key.text) == 'TO')}{self._flat(inner)}" for key, inner in value.members]
        return " ".join([*parts, *map(self._flat, value.items), value.text]).strip()

    def _add_row(self, value: Value, fields: list[tuple[str, str]]) -> None:
        written = Line(value.line, json.dumps(dict(fields), ensure_ascii=False))
        self.structure.add_line(row_of(written, fields, self.scanner))
