"""Units that share one verb: "Paris and Brest hold", "Build A Par, F Bre", パリとブレストは待機."""

import re
from collections.abc import Sequence

from tabletop_rules.diplomacy._model.orders import Build, Move, Retreat
from tabletop_rules.diplomacy._model.units import province_of
from tabletop_rules.diplomacy._notation.parser.atoms import Atom
from tabletop_rules.diplomacy._notation.parser.meaning import Meaning
from tabletop_rules.diplomacy._notation.parser.tokens import Token
from tabletop_rules.diplomacy._notation.sheets.scanner import Scanner
from tabletop_rules.diplomacy._notation.sheets.shorthand import NUMBERS

# The words that can name a unit, in sequence. All but the place may be left out.
_UNIT = ("THE", "TYPE", "AT", "THE", "PLACE", "NO", "TYPE")
_EACH = re.compile(r"\b(?:both|all|each)\b|ともに|共に|それぞれ|両方|どちらも", re.IGNORECASE)


def orders_in_list(text: str, power: str | None, scanner: Scanner) -> list[Meaning]:
    """One order for each unit, if the text is a list of units with one verb before or after it."""
    places = scanner.places(text)
    if len(places) < 2:
        return []
    atoms, tokens = scanner.scan(text)
    # A type that only the first unit has is shared too, so the shortest first unit is tried first.
    for start in range(places[0].start, max(places[0].start - 6, -1), -1):
        spans = _units_from(start, atoms, tokens)
        if len(spans) < 2:
            continue
        before, after = text[: atoms[start].start], _EACH.sub("", text[atoms[spans[-1][1] - 1].end :])
        counts = [str(len(spans)), *(word for word, number in NUMBERS.items() if number == len(spans))]
        before = re.sub(rf"(?i)\b(?:{'|'.join(counts)}) ", "", before)
        units = [text[atoms[first].start : atoms[end - 1].end] for first, end in spans]
        orders = [_order_for(unit, f"{before}{unit}{after}", power, scanner) for unit in units]
        if all(orders) and len({type(found.order) for found in orders if found}) == 1:
            is_by_commas = not any(token.kind == "AND" for token in tokens)
            # "A Mar, A Par - Bur" more likely lacks an order for Marseilles than sends both to Burgundy.
            if not (is_by_commas and orders[0] and isinstance(orders[0].order, Move | Retreat)):
                return [found for found in orders if found]
    return []


def starts_with_a_unit(text: str, scanner: Scanner) -> bool:
    atoms, tokens = scanner.scan(text)
    starts = {0, *(token.end for token in tokens if token.kind == "BULLET")}
    return any(_end_of_unit(start, tokens) for start in starts if start < len(atoms))


def _order_for(unit: str, text: str, power: str | None, scanner: Scanner) -> Meaning | None:
    """The order, if it is an order of that unit, and the unit is on the board or being built."""
    found = scanner.read(text, power)
    if not isinstance(found, Meaning) or found.order.unit is None:
        return None
    province, state = found.order.unit.province, scanner.state
    named = {province_of(value) for place in scanner.places(unit) for value in (*place.values, *place.also)}
    exists = isinstance(found.order, Build) or province in state._units or province in state._dislodged
    return found if province in named and exists else None


def _units_from(start: int, atoms: Sequence[Atom], tokens: Sequence[Token]) -> list[tuple[int, int]]:
    """The spans of units that follow each other from here, with "and" or commas between them."""
    spans = []
    while end := _end_of_unit(start, tokens):
        spans.append((start, end))
        if end == len(atoms):
            break
        if atoms[end].text in ("and", "&", "と"):
            start = end + 1
        elif "," in atoms[end].gap or "・" in atoms[end].gap:
            start = end
        else:
            break
    return spans


def _end_of_unit(start: int, tokens: Sequence[Token]) -> int:
    """The end of the longest name of a unit that starts here, or 0."""
    ends, whole = {start}, set[int]()
    for kind in _UNIT:
        reached = {token.end for token in tokens if token.kind == kind and token.start in ends}
        ends = reached if kind == "PLACE" else ends | reached
        if kind == "PLACE" or (whole and kind == "TYPE"):
            whole |= reached
    # In "A Par, F Bre" the F belongs to the next unit.
    place_starts = {token.start for token in tokens if token.kind in ("PLACE", "AT")}
    return max(whole - place_starts or whole, default=0) if len(whole) > 1 else max(whole, default=0)
