"""An order that is split into named fields: a row of a table, or a JSON object."""

import re
from collections.abc import Iterable, Sequence
from functools import cache

import attrs

from tabletop_rules.diplomacy._model.orders import Move, Order, provinces_in
from tabletop_rules.diplomacy._model.units import province_of
from tabletop_rules.diplomacy._notation.parser.atoms import simplified
from tabletop_rules.diplomacy._notation.parser.diagnosis import ACTIONS
from tabletop_rules.diplomacy._notation.parser.lexicon import vocabulary
from tabletop_rules.diplomacy._notation.sheets.findings import Line
from tabletop_rules.diplomacy._notation.sheets.scanner import Scanner

_EMPTY = {"", "-", "--", "—", "–", "ー", "n/a", "na", "none", "null", "nil"}
_TRUE = {"true", "yes", "y", "1", "ok", "✓", "✔", "✅", "☑", "[x]", "○", "◯", "はい", "確定", "採用"}
_FALSE = {"false", "no", "n", "0", "いいえ"}


@attrs.frozen
class Row(Line):
    """`text` is the row as it was written, and `order` its fields put together as one order."""

    order: str
    #: The fields that are parts of the order. It must agree with every one.
    parts: tuple[str, ...]
    #: The fields that name the power and the phase.
    label: str
    #: The fields of free text.
    remarks: tuple[str, ...]
    #: Fields with unknown names that hold words of an order.
    strays: tuple[str, ...]
    #: A field that says that the row is not to be played, such as "Final: No".
    veto: str


def column_of(name: str) -> str:
    """What a column or key of this name holds: a class under `columns` in vocabulary.yaml, or ""."""
    return _columns().get(_bare(name), "")


@cache
def _columns() -> dict[str, str]:
    return {_bare(name): str(column) for column, names in vocabulary()["columns"].items() for name in names}


def _bare(name: str) -> str:
    return re.sub(r"[\s*`.()（）?:-]", "", simplified(name))


def is_false(value: str) -> bool:
    return simplified(value).strip() in _FALSE


def row_of(at: Line, fields: Iterable[tuple[str, str]], scanner: Scanner) -> Row:
    """Put an order together from pairs of a column's name and its value."""
    cells: dict[str, list[str]] = {}
    remarks, strays, veto = [], [], ""
    for name, value in fields:
        column, word = column_of(name), simplified(value).strip(" *`")
        if column == "CONFIRMED":
            veto = veto if word in _TRUE else f"{name}: {value}"
        elif word in _EMPTY and not (column == "ACTION" and word == "-"):
            continue
        elif column == "VIA":
            cells["VIA"] = [] if word in _FALSE else ["via" if word in _TRUE else f"via {value}"]
        elif column == "TYPE":
            cells.setdefault("UNIT" if scanner.is_only("TYPE", value) else "VERB", []).insert(0, value)
        elif column not in ("", "NOTE", "NUMBER", "RESULT"):
            cells.setdefault(column, []).append(value)
        elif not column and scanner.places(value) and scanner.knows(value):
            strays.append(f"{name}: {value}")
        elif not (word.strip(".").isdigit() if column == "NUMBER" else _is_a_verdict(column, value, scanner)):
            remarks.append(f"{name}: {value}" if name else value)
    if other := cells.pop("OTHER", None):
        if not scanner.places(" ".join(cells.get("UNIT", ()))):
            cells.setdefault("UNIT", []).extend(cells.pop("FROM", ()))
        cells.setdefault("FROM", []).extend(other)
    joined = {column: " ".join(values) for column, values in cells.items()}
    parts = tuple(
        cell for column in ("UNIT", "VERB", "FROM", "TARGET", "TO", "COAST") for cell in cells.get(column, ())
    )
    label = " ".join(joined[column] for column in ("POWER", "PHASE") if column in joined)
    order = _order_of(joined, scanner)
    return Row(at.line, at.text, order, parts, label, tuple(remarks), tuple(strays), veto)


def _is_a_verdict(column: str, value: str, scanner: Scanner) -> bool:
    return column == "RESULT" and scanner.is_a_result(value)


def agrees(part: str, row: Row, order: Order, scanner: Scanner) -> bool:
    """Whether a row's order has the places, the coast and the action that one of its fields names."""
    used, written = provinces_in(order), scanner.kinds(row.order)
    for token in scanner.scan(part)[1]:
        has_a_coast = token.kind == "COAST" and not any(
            place[1:3] == token[1:3] for place in scanner.places(part)
        )
        if has_a_coast and "COAST" not in written:
            return False
    names = (map(province_of, (*place.values, *place.also)) for place in scanner.places(part))
    verbs = set() if scanner.places(part) else scanner.kinds(part) & ACTIONS
    is_its_verb = not verbs or verbs & written or ("GO" in verbs and isinstance(order, Move))
    return bool(is_its_verb) and all(map(used.intersection, names))


def named_cells(cells: Sequence[str], scanner: Scanner) -> list[tuple[str, str]]:
    """Names for the words that follow a unit, as godip lists them: `["Support", "par", "bur"]`."""
    action, *rest = cells
    fields = [("action", action), *(("type", cell) for cell in rest if scanner.is_only("TYPE", cell))]
    places = [cell for cell in rest if not scanner.is_only("TYPE", cell)]
    if scanner.kinds(action) & {"SUPPORT", "CONVOY"} and len(places) > 1:
        fields.append(("aux", places.pop(0)))
    if places and "/" in places[-1] and (len(places) > 1 or "BUILD" in scanner.kinds(action)):
        fields.append(("coast", places.pop()))
    return [*fields, ("to", " ".join(places))]


def _order_of(cells: dict[str, str], scanner: Scanner) -> str:
    """FROM is where the moving unit stands and TO where it goes. A TARGET may be either."""
    unit, action, source, target, to = (
        cells.get(key, "") for key in ("UNIT", "ACTION", "FROM", "TARGET", "TO")
    )
    coast = f"({cells['COAST']})" if "COAST" in cells else ""
    if _is_a_whole_order(action, unit, scanner):
        extras = {"COAST": coast, "VIA": cells.get("VIA", "")}
        return " ".join(
            [action, *(text for kind, text in extras.items() if kind not in scanner.kinds(action))]
        ).strip()
    action = f"{cells.get('VERB', '')} {action}".strip()
    helps = not scanner.kinds(action).isdisjoint(("SUPPORT", "SUPPORT_HOLD", "SUPPORT_MOVE", "CONVOY"))
    if not scanner.places(unit) and (not helps or target or scanner.places(action)):
        unit, source = f"{unit} {source}", ""
    if not scanner.places(unit) and "BUILD" in scanner.kinds(action):
        unit, target, to = f"{unit} {target or to}", "", ""
    # Each place is written once, in the sequence in which an order names them.
    named = [place.values for place in scanner.places(action if helps else f"{unit} {action}")]
    named += [place.values for place in scanner.places(unit)][:1] if helps and source else []
    rest = []
    for cell in (source, target, to):
        new = [place.values for place in scanner.places(cell) if place.values not in named]
        if new or (cell and not scanner.places(cell)):
            rest.append(cell)
            named += new
    if scanner.is_only("PLACE", action) or (not action and rest):
        action = f"- {action}"
    if not rest and not scanner.places(action):
        unit, coast = f"{unit} {coast}", ""
    joint = " - " if helps and scanner.places(action) else " "
    tail = joint + " - ".join(rest) if rest else ""
    return " ".join(f"{unit} {action}{tail} {coast} {cells.get('VIA', '')}".split())


def _is_a_whole_order(action: str, unit: str, scanner: Scanner) -> bool:
    """Whether the action's field names the unit too: `{"unit": "A PAR", "order": "A PAR - BUR"}`."""
    places, own = scanner.places(action), scanner.places(unit)
    if not places or (own and places[0].values != own[0].values):
        return False
    return bool(scanner.read(action, None)) or not unit
