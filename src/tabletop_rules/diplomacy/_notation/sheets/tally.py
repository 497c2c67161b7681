"""Joining the orders that count into one set for each power, in which no unit has two."""

import re
from collections.abc import Sequence

import attrs

from tabletop_rules.diplomacy._judge.adjustments import build_sites
from tabletop_rules.diplomacy._judge.checks import is_legal
from tabletop_rules.diplomacy._model.orders import (
    Build,
    Convoy,
    Hold,
    Move,
    Order,
    SupportHold,
    SupportMove,
    Waive,
    destination_of,
)
from tabletop_rules.diplomacy._model.phase import MOVEMENT
from tabletop_rules.diplomacy._model.state import State
from tabletop_rules.diplomacy._model.units import province_of
from tabletop_rules.diplomacy._notation.parser.parser import Parsed
from tabletop_rules.diplomacy._notation.parser.phrases import order_name
from tabletop_rules.diplomacy._notation.sheets.findings import Findings, Line
from tabletop_rules.diplomacy._notation.sheets.sections import Given
from tabletop_rules.diplomacy._notation.sheets.shorthand import Shorthand

# In pasted results these are verdicts. Anywhere else they may strike the order out.
_CROSS = re.compile(r"[❌✗✘×]\W*\Z")
_VOID = re.compile(r"(?i)(?<!\*)(?:void|invalid|無効)\W*\Z")


def tally(orders: Sequence[Given], power: str, state: State, findings: Findings) -> tuple[Order, ...]:
    """One power's orders in the sequence given, without repeats, and without any that are in doubt."""
    parsed = [(given, given.content) for given in orders if isinstance(given.content, Parsed)]
    written = [(given.at, found.order) for given, found in parsed if _is_clear(given, found, state, findings)]
    named = {found.order.unit.province for _, found in parsed if found.order.unit}
    for given in orders:
        if isinstance(given.content, Shorthand):
            spelt_out = _spell_out(given.content, [order for _, order in written], named, power, state)
            written += [(given.at, order) for order in spelt_out]
    kept = _without_conflicts(written, state, findings)
    if state.phase.kind is MOVEMENT:
        _check_implied_orders(parsed, kept, power, state, findings)
    return kept


def _is_clear(given: Given, found: Parsed, state: State, findings: Findings) -> bool:
    """Report the order's remarks as passed over. In strict mode an order with one is not taken."""
    order, text = found.order, given.at.text[-20:]
    if not any("RESULTS" in title.heading.classes for title in given.section.path):
        can_be_void = isinstance(order, SupportHold | SupportMove | Convoy) and not findings.strict
        if _CROSS.search(text) or (
            _VOID.search(text) and not can_be_void and is_legal(state, given.power, order)
        ):
            findings.problem("ambiguous", "verdict or retraction", given.at)
            return False
    for remark in found.remarks:
        findings.pass_over(Line(given.at.line, remark.text))
    return not (findings.strict and found.remarks)


def _spell_out(
    shorthand: Shorthand, others: list[Order], named: set[str], power: str, state: State
) -> list[Order]:
    if shorthand.meaning == "waive":
        return [Waive()] * shorthand.count_of_builds
    if shorthand.meaning == "waive the rest":
        builds = min(state._surplus()[power], len(build_sites(state, power)))
        used = len({order for order in others if isinstance(order, Build)}) + others.count(Waive())
        return [Waive()] * (builds - used)
    return [
        Hold(unit)
        for unit in state.units[power]
        if shorthand.meaning == "all hold" or unit.province not in named
    ]


def _without_conflicts(
    written: Sequence[tuple[Line, Order]], state: State, findings: Findings
) -> tuple[Order, ...]:
    """An order that is repeated counts once. A unit with two different orders keeps neither."""
    first: dict[object, tuple[Line, Order]] = {}
    in_conflict = set()
    for index, (at, order) in enumerate(written):
        key = order.unit.province if order.unit else index
        earlier_at, earlier = first.setdefault(key, (at, order))
        if not _is_the_same(earlier, order, state):
            in_conflict.add(key)
            names = (order_name(state.map, str(each), findings.lang) for each in (earlier, order))
            findings.problem(
                "conflict", "conflict", at, earlier=next(names), order=next(names), line=earlier_at.line
            )
    return tuple(order for key, (_, order) in first.items() if key not in in_conflict)


def _is_the_same(one: Order, other: Order, state: State) -> bool:
    """To a province that is not a neighbour, a move with VIA is the same as one without."""
    if one is other or one == other:
        return True
    if not (isinstance(one, Move) and isinstance(other, Move)):
        return False
    steps = state.map._lookups.steps.get(str(one.unit), {})
    if one.destination in steps:
        return one.via_convoy == other.via_convoy and steps[one.destination] == steps.get(other.destination)
    return attrs.evolve(one, via_convoy=other.via_convoy) == other


def _check_implied_orders(
    parsed: Sequence[tuple[Given, Parsed]],
    kept: Sequence[Order],
    power: str,
    state: State,
    findings: Findings,
) -> None:
    """ "A Par - Bur (supported by Mar)" is a problem unless Marseilles is ordered to give a support."""
    by_province = {order.unit.province: order for order in kept if order.unit}
    remarks = {id(remark): (given.at, remark) for given, found in parsed for remark in found.remarks}
    for at, remark in (*remarks.values(), *(note for given, _ in parsed for note in given.notes)):
        for province, is_support in remark.implied_orders():
            order = by_province.get(province)
            is_ordered = _supports(order, remark.order) if is_support else order is not None
            if state._unit_powers.get(province) == power and not is_ordered:
                unit = order_name(state.map, str(state._units[province]), findings.lang)
                findings.problem(
                    "remark", "implied support" if is_support else "implied order", at, unit=unit
                )


def _supports(support: Order | None, order: Order) -> bool:
    """Whether this is a support and, if the order is a move, is for that move."""
    if not isinstance(support, SupportHold | SupportMove):
        return False
    if not isinstance(order, Move):
        return True
    is_for_the_move = province_of(destination_of(support) or "") == province_of(order.destination)
    return support.supported == order.unit and is_for_the_move
