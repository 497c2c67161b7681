"""Reading godip's plain text. Each block has a PHASE line, POSITIONS, and the ORDERS given in them."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from tabletop_rules._common.errors import FaultsError, Problem, RulesError, quote
from tabletop_rules._files.located import at_line, line_of
from tabletop_rules.diplomacy._games.formats.positions import (
    Setup,
    godip_location,
    godip_phase,
    ordered_unit,
    ordering_power,
    unit_in,
)
from tabletop_rules.diplomacy._games.game import UnreadOrder
from tabletop_rules.diplomacy._games.reconcile import RecordedPhase, Shown
from tabletop_rules.diplomacy._model.maps.map import Map, load_map
from tabletop_rules.diplomacy._model.phase import ADJUSTMENT, MOVEMENT, RETREAT, Phase
from tabletop_rules.diplomacy._model.state import State
from tabletop_rules.diplomacy._model.units import province_of

# Either the first line looks like a heading, or a heading with its next line follows a title.
_OPENING = re.compile(r"\APHASE\s+[^\s:]|^[^\S\n]*+PHASE\s++[0-9].*+\s++POSITIONS\s*?$", re.I | re.M)
_HEADING = re.compile(r"PHASE ([0-9]{1,9}) (.+)")
_POSITION = re.compile(r"(.+?) ?: ?(SUPPLY|(?:ARMY|FLEET)(?:/DISLODGED)?) (\S+)")


class _Block(NamedTuple):
    """Its lines know their line numbers. The orders are as written, and the others in upper case."""

    heading: str
    positions: list[str]
    orders: list[str]


def recognises(start: bytes) -> bool:
    return _OPENING.search(start.decode(errors="replace")) is not None


def read_phases(lines: Iterator[tuple[int, str]], given: Map | None) -> Iterator[RecordedPhase]:
    board, previous = given or load_map("standard"), None
    for block in _blocks(lines):
        hint = "" if given or previous else " (a variant's game needs its map as `map`)"
        phase = _phase(block.heading, board, hint)
        if previous and phase <= previous:
            raise _fault(f"{phase} cannot follow {previous}", block.heading)
        if not block.positions:
            raise _fault(f"{phase} has no POSITIONS; the file may be cut short", block.heading)
        setup, line = Setup(board, phase), block.heading
        try:
            for line in block.positions:
                _place(line, setup)
        except RulesError as error:
            raise _fault(f"{phase}: {error}{hint}", line) from error
        previous, state = phase, setup.state()
        orders, unread = _orders(block.orders, state)
        yield RecordedPhase(
            state, orders, shows=~Shown.RETREATS, preset="datc2", unread=unread, written=block.heading
        )


def _fault(message: str, line: str) -> FaultsError:
    return FaultsError("the record", [Problem("record", message, line=line_of(line))])


def _blocks(lines: Iterator[tuple[int, str]]) -> list[_Block]:
    """A title above the first heading is passed over. A line that a section repeats counts once."""
    blocks: list[_Block] = []
    section: list[str] | None = None
    seen: set[str] = set()
    for number, written in lines:
        line = " ".join(written.upper().split())
        if re.match("PHASE " if blocks else "PHASE [0-9]", line):
            blocks.append(_Block(at_line(line, number), [], []))
            section, seen = None, set()
        elif line == "POSITIONS" and (not blocks or section is blocks[-1].orders):
            expected = "expected a heading such as 'PHASE 1901 Spring Movement' above POSITIONS"
            raise _fault(expected, at_line(line, number))
        elif blocks and line in ("POSITIONS", "ORDERS"):
            section = blocks[-1].positions if line == "POSITIONS" else blocks[-1].orders
        elif blocks and line and line not in seen:
            if section is None:
                raise _fault(f"expected POSITIONS, not {quote(written.strip())}", at_line(line, number))
            seen.add(line)
            section.append(at_line(written.strip() if section is blocks[-1].orders else line, number))
    return blocks


def _phase(heading: str, board: Map, hint: str) -> Phase:
    if match := _HEADING.fullmatch(heading):
        try:
            return godip_phase(int(match[1]), match[2], board)
        except RulesError as error:
            if match[2].startswith("YEAR "):
                raise _fault(f"{error}{hint}", heading) from error
    expected = "a year, then Spring or Fall, then Movement, Retreat or (in Fall) Adjustment"
    raise _fault(f"cannot read the heading {quote(heading)}: expected {expected}", heading)


def _place(line: str, setup: Setup) -> None:
    if not (match := _POSITION.fullmatch(line)):
        raise RulesError(f"cannot read {quote(line)}: a position is written as 'Italy: fleet nap'")
    power, kind, place = setup.map._power(match[1]), match[2], godip_location(match[3], setup.map)
    if kind == "SUPPLY":
        setup.own(power, province_of(place))
    else:
        setup.put(power, kind[0], place, dislodged=kind.endswith("DISLODGED"))


def _orders(lines: list[str], state: State) -> tuple[dict[str, list[str]], tuple[UnreadOrder, ...]]:
    """The records hold what players typed, so a line that cannot be read is set aside."""
    orders: dict[str, list[str]] = {}
    unread = []
    for line in lines:
        try:
            if order := _order(line.upper(), state):
                orders.setdefault(order[0], []).append(order[1])
        except RulesError:
            power = None
            with suppress(RulesError):
                power = ordering_power(state, godip_location(line.split()[0], state.map))
            unread.append(UnreadOrder(state.phase, power or "", str(line)))
    return orders, tuple(unread)


def _order(line: str, state: State) -> tuple[str, str] | None:
    """The power and its order. `None` if no unit can take it, or it is left over from another phase."""

    def at(place: str) -> str:
        return godip_location(place, state.map)

    phase, kind = state.phase, MOVEMENT
    match line.split():
        case ["BUILD", *_, "ARMY" | "FLEET" as unit, place]:
            owner = state._center_owners.get(province_of(at(place)))
            return (owner, f"{unit[0]} {at(place)} B") if owner and phase.kind is ADJUSTMENT else None
        case ["REMOVE", place]:
            kind, action = ADJUSTMENT, "D"
        case [place, "DISBAND"]:
            kind, action = RETREAT, "D"
        case [place, "MOVE", to] if phase.kind is RETREAT:
            kind, action = RETREAT, f"R {at(to)}"
        case [place, "MOVE", to]:
            action = f"- {at(to)}"
        case [place, "MOVE", to, "VIA", "CONVOY"]:
            action = f"- {at(to)} VIA"
        case [place, "HOLD"]:
            action = "H"
        case [place, "SUPPORT", other]:
            action = f"S {unit_in(state, at(other))}"
        case [place, "SUPPORT" | "CONVOY" as verb, other, "MOVE", to]:
            action = f"{verb[0]} {unit_in(state, at(other))} - {at(to)}"
        case _:
            raise RulesError(f"cannot read the order {quote(line)}")
    power = ordering_power(state, at(place))
    return (power, f"{ordered_unit(state, at(place))} {action}") if power and kind is phase.kind else None
