"""Reading the JSON in which Diplicity keeps a game for replay.

Each phase holds its orders and the position after them, with godip's codes for places.
"""

import re
from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any, NamedTuple

import attrs

from tabletop_rules._common.errors import RulesError, quote
from tabletop_rules._files.fields import STRICT, is_blank, within
from tabletop_rules.diplomacy._games.formats.positions import (
    Setup,
    godip_location,
    godip_phase,
    is_copy_of,
    ordered_unit,
    unit_in,
)
from tabletop_rules.diplomacy._games.game import Ending
from tabletop_rules.diplomacy._games.reconcile import Orders, RecordedPhase, Shown, empty_state
from tabletop_rules.diplomacy._model.maps.map import Map, load_map
from tabletop_rules.diplomacy._model.phase import RETREAT, Phase
from tabletop_rules.diplomacy._model.state import State
from tabletop_rules.diplomacy._model.units import UnitType, province_of

_MAPS = {
    "classical": "standard",
    "fleet rome": "fleet_rome",
    "france vs austria": "france_austria",
    "italy vs germany": "germany_italy",
    "chaos": "chaos",
    "ancient mediterranean": "ancmed",
    "hundred": "hundred",
}


class _Order(NamedTuple):
    power: str
    #: The choices that the player made, in turn: a place, a verb, and what the verb needs.
    selected: list[str]
    #: "OK" or the name of a failure, and "" if the order was not resolved.
    verdict: str


def recognises(data: Mapping[str, Any]) -> bool:
    return data.keys() >= {"schema_version", "phases"} and ("variant" in data or "outcome" in data)


def read_phases(data: Mapping[str, Any], given: Map | None) -> Iterator[RecordedPhase]:
    if data["schema_version"] not in (1, "1"):
        raise RulesError(f"only Diplicity's `schema_version` 1 is known, not {quote(data['schema_version'])}")
    if not isinstance(variant := data.get("variant"), str):
        raise RulesError(f"`variant` must be a name, not {quote(variant)}")
    name = _MAPS.get(" ".join(variant.lower().split()))
    board = load_map(name) if name and not (given and is_copy_of(given, load_map(name))) else given
    if board is None:
        raise RulesError(f"the variant {quote(variant)} has no bundled map: give its file as `map`")
    previous, position = None, None
    for number, written in enumerate(_listed(data["phases"], "phases"), 1):
        with within(f"phase {number}", written):
            entry = STRICT.keyed(written, "a phase")
            year = STRICT.number(entry.get("year"), "`year`", 999_999_999, 0)
            phase = godip_phase(year, f"{entry.get('season')} {entry.get('type')}", board)
            if previous and phase <= previous:
                raise RulesError(f"{phase} cannot follow {previous}")
            orders = [_order(order, board) for order in _listed(entry.get("orders"), "orders")]
        with within(f"the position before phase {number}", position):
            state = empty_state(board, phase) if is_blank(position) else _state(position, board, phase)
        shows = Shown.NOTHING if is_blank(position) else ~Shown.RETREATS
        previous, position = phase, entry.get("expected_state_after")
        with within(f"phase {number}", written):
            verdicts = _verdicts(orders, board)
        yield RecordedPhase(
            state,
            partial(_order_texts, orders),
            shows=shows,
            verdicts=verdicts,
            preset="datc2",
            has_results=not is_blank(position),
            written=written,
        )
    if previous:
        yield _closing(data.get("outcome"), position, board, previous)


def _listed(data: object, key: str) -> list[Any]:
    if not isinstance(data, list):
        raise RulesError(f"`{key}` must be a list, not {quote(data)}")
    return data


def _state(written: object, board: Map, phase: Phase) -> State:
    data, setup = STRICT.keyed(written, "a position"), Setup(board, phase)
    for listed in _listed(data.get("units"), "units"):
        unit = STRICT.keyed(listed, "a unit")
        kind, place = UnitType(str(unit.get("type"))), godip_location(str(unit.get("province")), board)
        dislodged = STRICT.flag(unit.get("dislodged", False), "`dislodged`")
        setup.put(board._power(unit.get("nation")), kind, place, dislodged=dislodged)
    if "supply_centers" not in data:
        STRICT.fault("missing-key", "it lacks `supply_centers`")
    for center, power in STRICT.mapping(data.get("supply_centers"), "`supply_centers`").items():
        setup.own(board._power(power), godip_location(center, board))
    return setup.state()


def _order(written: object, board: Map) -> _Order:
    data = STRICT.keyed(written, "an order")
    selected = [choice.upper() for choice in STRICT.texts(data.get("selected"), "`selected`")]
    verdict = data.get("expected_resolution")
    if not is_blank(verdict) and not re.fullmatch(r"(?is)OK|Err.+", str(verdict)):
        expected = "OK, or a failure such as ErrBounce"
        STRICT.fault("shape", f"`expected_resolution` must be {expected}, not {quote(verdict)}", verdict)
    return _Order(board._power(data.get("nation")), selected, "" if is_blank(verdict) else str(verdict))


def _verdicts(orders: list[_Order], board: Map) -> dict[str, bool]:
    """Only those on moves are checked, as programs differ on when a hold or a support has succeeded."""
    return {
        province_of(godip_location(order.selected[0], board)): order.verdict.upper() == "OK"
        for order in orders
        if order.verdict and order.selected[1:2] in (["MOVE"], ["MOVEVIACONVOY"])
    }


def _order_texts(orders: list[_Order], state: State) -> Orders:
    texts: dict[str, list[str]] = {}
    for order in orders:
        texts.setdefault(order.power, []).append(_order_text(order.selected, state))
    return texts


def _order_text(selected: list[str], state: State) -> str:
    """A coast is chosen last, after its province."""

    def at(place: str) -> str:
        return godip_location(place, state.map)

    match selected:
        case [place, "BUILD", "ARMY" | "FLEET" as unit, *coast] if len(coast) < 2:
            return f"{unit[0]} {at(coast[0] if coast else place)} B"
        case [place, "HOLD" | "DISBAND" as verb]:
            action = verb[0]
        case [place, "MOVE", to] | [place, "MOVE", _, to]:
            action = f"{'R' if state.phase.kind is RETREAT else '-'} {at(to)}"
        case [place, "MOVEVIACONVOY", to]:
            action = f"- {at(to)} VIA"
        case [place, "SUPPORT", other, to] if other == to:
            action = f"S {unit_in(state, at(other))}"
        case [place, "SUPPORT" | "CONVOY" as verb, other, to]:
            action = f"{verb[0]} {unit_in(state, at(other))} - {at(to)}"
        case _:
            raise RulesError(f"cannot read the order {quote(' '.join(selected))}")
    return f"{ordered_unit(state, at(place))} {action}"


def _closing(outcome: object, position: object, board: Map, last: Phase) -> RecordedPhase:
    """The ending, and any units after the last phase. We may be further on in counting the centres."""
    with within("`outcome`", outcome):
        ending = _ending(STRICT.keyed(outcome, "it"), board)
    closing = RecordedPhase(empty_state(board, last), {}, shows=Shown.NOTHING, ending=lambda _: ending)
    if is_blank(position):
        return closing
    with within("the last position", position):
        state = _state(position, board, Phase.parse(f"F{last.year}R"))
    return attrs.evolve(closing, state=state, shows=Shown.UNITS)


def _ending(outcome: Mapping[str, Any], board: Map) -> Ending | None:
    if not outcome:
        return None
    winners = tuple(sorted(set(map(board._power, _listed(outcome.get("winners"), "winners")))))
    if (str(outcome.get("type")).lower(), min(len(winners), 2)) not in (("solo", 1), ("draw", 2)):
        raise RulesError("it must be a solo with one winner, or a draw with several")
    return Ending("draw" if winners[1:] else "victory", winners)
