"""Which of a sheet's orders are played. Only structure decides: no text is asked what it means."""

from collections.abc import Iterator, Sequence

import attrs

from tabletop_rules._common.errors import Problem
from tabletop_rules.diplomacy._judge.adjustments import build_sites
from tabletop_rules.diplomacy._model.orders import Build, Hold, Move, Order, Waive
from tabletop_rules.diplomacy._model.state import State
from tabletop_rules.diplomacy._notation.parser.phrases import order_name
from tabletop_rules.diplomacy._notation.sheets.findings import Findings, Line
from tabletop_rules.diplomacy._notation.sheets.shorthand import Shorthand


@attrs.frozen
class Entry:
    """An order as the sheet gives it, or the problem with one."""

    at: Line
    content: Order | Shorthand | Problem
    power: str | None
    #: Whether it stands under a name for "orders". Otherwise, the unknown heading above it, if it has one.
    is_under_orders: bool
    heading: Line | None
    #: Whether there is free text above it since the last title of a power, and whether it is within some.
    follows_talk: bool
    is_in_talk: bool

    @property
    def province(self) -> str | None:
        unit = self.content.unit if isinstance(self.content, Order) else None
        return unit.province if unit else None


def choose(
    entries: Sequence[Entry], named: Sequence[str], state: State, findings: Findings
) -> dict[str, tuple[Order, ...]]:
    """The orders by power. A power that a title `named` has a sheet, even if that has no orders."""
    own: dict[str, list[Entry]] = {power: [] for power in named}
    for entry in _counted(entries, named, findings):
        if isinstance(entry.content, Problem):
            findings.report(entry.content)
        elif entry.power:
            own.setdefault(entry.power, []).append(entry)
    return {power: _without_conflicts(_spelt_out(own[power], power, state), state, findings) for power in own}


def _counted(entries: Sequence[Entry], named: Sequence[str], findings: Findings) -> Iterator[Entry]:
    """A section of orders beats unknown headings and talk. Talk also gives way to a plain order below it."""
    plain = [entry for entry in entries if not entry.is_in_talk and not isinstance(entry.content, Problem)]
    with_a_section = {entry.power for entry in plain if entry.is_under_orders}
    last_line = {entry.province: entry.at.line for entry in plain if entry.province}
    powers = {*named, *(entry.power for entry in plain)}

    def gives_way(entry: Entry) -> bool:
        if entry.follows_talk and entry.power in with_a_section and not entry.is_under_orders:
            return True
        is_ordered_below = last_line.get(entry.province or "", 0) > entry.at.line
        is_foreign = bool(powers) and entry.power not in powers
        return entry.is_in_talk and (is_ordered_below or is_foreign or isinstance(entry.content, Problem))

    for entry in entries:
        if with_a_section and (heading := entry.heading):
            title = findings.quoted(heading.text)
            findings.leave_out("set-aside", "unknown heading", entry.at, heading=title, line=heading.line)
        elif gives_way(entry):
            findings.free_text(entry.at)
        else:
            yield entry


def _spelt_out(entries: Sequence[Entry], power: str, state: State) -> list[tuple[Line, Order]]:
    """The orders as written, and then those that shorthand stands for."""
    written = [(entry.at, entry.content) for entry in entries if isinstance(entry.content, Order)]
    shorthands = [(entry.at, entry.content) for entry in entries if isinstance(entry.content, Shorthand)]
    written += [(at, Waive()) for at, shorthand in shorthands for _ in range(shorthand.count_of_builds)]
    for meaning, at in {shorthand.meaning: at for at, shorthand in reversed(shorthands)}.items():
        written += [
            (at, order) for order in _orders_of(meaning, [order for _, order in written], power, state)
        ]
    return written


def _orders_of(meaning: str, others: list[Order], power: str, state: State) -> Sequence[Order]:
    if meaning == "waive":
        return []
    if meaning == "waive the rest":
        builds = min(state._surplus()[power], len(build_sites(state, power)))
        used = len({order for order in others if isinstance(order, Build)}) + others.count(Waive())
        return [Waive()] * (builds - used)
    ordered = {order.unit.province for order in others if order.unit and meaning == "others hold"}
    return [Hold(unit) for unit in state.units[power] if unit.province not in ordered]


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
