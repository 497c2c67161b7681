"""From readings to one order. The board fills in what was left out, and settles vague names."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from tabletop_rules.diplomacy._judge.checks import is_legal
from tabletop_rules.diplomacy._model.maps.map import Map
from tabletop_rules.diplomacy._model.orders import (
    Build,
    Convoy,
    Disband,
    Hold,
    Move,
    Order,
    Retreat,
    SupportHold,
    SupportMove,
    Waive,
)
from tabletop_rules.diplomacy._model.state import State
from tabletop_rules.diplomacy._model.units import ARMY, FLEET, Unit, UnitType, province_of
from tabletop_rules.diplomacy._notation.board import fit, owner_of, unit_meant
from tabletop_rules.diplomacy._notation.parser.grammar import Reading
from tabletop_rules.diplomacy._notation.parser.phrases import PHRASES, alternatives, order_name
from tabletop_rules.diplomacy._notation.parser.tokens import Token


class Meaning(NamedTuple):
    """An order, and the power that its text names as giving it."""

    order: Order
    sender: str | None = None


class Doubt(NamedTuple):
    """Why a text has no single meaning. `token` is the word at fault, if one is."""

    phrase: str
    candidates: list[str]
    token: Token | None

    def question(self, board: Map, lang: str) -> str:
        orders = alternatives((order_name(board, text, lang) for text in self.candidates[:8]), lang)
        return PHRASES.say(self.phrase, lang, orders=orders)


def settle(readings: list[Reading], state: State, power: str | None) -> Meaning | Doubt | None:
    """The one meaning of a text or, of several, the only one that is possible on the board."""
    meanings: dict[Order, tuple[str | None, Reading]] = {}
    for reading in readings:
        named = reading.slots.get("sender.POWER") or reading.slots.get("unit.POWER")
        sender = named.values[0] if named and len(named.values) == 1 else None
        for order in _orders(reading, state, power or sender):
            if order not in meanings or sender:
                meanings[order] = sender, reading
    candidates = list(meanings)
    if len(candidates) > 1:
        givers = {order: power or meanings[order][0] or owner_of(order, state) for order in candidates}
        possible = [
            order for order in candidates if (giver := givers[order]) and is_legal(state, giver, order)
        ]
        candidates = possible or candidates
    if len(candidates) == 1:
        return Meaning(candidates[0], meanings[candidates[0]][0])
    return _doubt(candidates, meanings[candidates[0]][1]) if candidates else None


def _doubt(orders: list[Order], reading: Reading) -> Doubt:
    texts = sorted(map(str, orders))
    place = reading.slots.get("unit.PLACE")
    if (
        all(isinstance(it, Build) for it in orders)
        and len({it.unit.province for it in orders if it.unit}) == 1
    ):
        return Doubt("which-type", texts, place)
    vague = next((it for it in reading.slots.values() if len(it.values) > 1), place)
    return Doubt("which-order", texts, vague)


def _orders(reading: Reading, state: State, power: str | None) -> Iterator[Order]:
    marks, slots = reading
    if "waive" in marks:
        yield Waive()
        return
    if "build" in marks:
        yield from map(Build, _new_units(reading, state))
        return
    units = _units(reading, "unit", state, power)
    others = _units(reading, "other", state, None) if "other.PLACE" in slots else [units[0]]
    places = slots["to.PLACE"].values if "to.PLACE" in slots else [""]
    for unit, other, place in product(units, others, places):
        if "army" in marks and "move" in marks and unit.type is not ARMY:
            continue  # "F Nth convoys to Norway" is a convoy order without its army.
        yield fit(_order(marks, unit, other, place), state, power)


def _order(marks: frozenset[str], unit: Unit, other: Unit, place: str) -> Order:
    if "move" in marks:
        return Move(unit, place, "via" in marks)
    if "support_hold" in marks:
        return SupportHold(unit, other)
    if "support_move" in marks:
        return SupportMove(unit, other, place)
    if "convoy" in marks:
        return Convoy(unit, other, place)
    if "retreat" in marks:
        return Retreat(unit, place)
    return Hold(unit) if "hold" in marks else Disband(unit)


def _written_type(reading: Reading, role: str) -> UnitType | None:
    token = reading.slots.get(f"{role}.TYPE")
    return UnitType(token.values[0]) if token and token.values[0] != "any" else None


def _units(reading: Reading, role: str, state: State, power: str | None) -> list[Unit]:
    """The units that a name can mean. Of several provinces, those with a unit that fits the words."""
    token, written = reading.slots[f"{role}.PLACE"], _written_type(reading, role)
    lookups = state.map._lookups

    def standing(location: str) -> Unit | None:
        province = province_of(location)
        return unit_meant(province, state, power) if role == "unit" else state._units.get(province)

    def fits(location: str) -> bool:
        return (unit := standing(location)) is not None and written in (None, unit.type)

    locations = list(token.values)
    # No fleet can be in Tyrolia, so "F Tyr" may be the one in the Tyrrhenian Sea.
    possible = {text[0] for text in lookups.provinces[province_of(locations[0])].units}
    if written and written not in possible and (also := list(filter(fits, token.also))):
        locations = [*filter(standing, locations), *also]
    if len(token.values) > 1:
        locations = list(filter(fits, locations)) or locations
        if not any(map(fits, locations)):
            return [_imagined(it, written, state) for it in locations]
        own = [it for it in locations if state._unit_powers.get(province_of(it)) == power]
        locations = own if own and not state._dislodged else locations
    return [standing(it) or _imagined(it, written, state) for it in locations]


def _imagined(location: str, written: UnitType | None, state: State) -> Unit:
    """A unit that is not on the board. Its order is illegal, whichever type it is given."""
    unit_type = written or (FLEET if "/" in location or location in state.map._lookups.all_seas else ARMY)
    return Unit(unit_type, province_of(location) if unit_type is ARMY else location)


def _new_units(reading: Reading, state: State) -> Iterator[Unit]:
    """A build needs no type where only one is possible."""
    written = _written_type(reading, "unit")
    for location in reading.slots["unit.PLACE"].values:
        province = state.map._lookups.provinces[province_of(location)]
        if written is None and province.code in state.map._lookups.all_shores and location == province.code:
            yield from (Unit(text[0], text[2:]) for text in province.units)
        else:
            yield _imagined(location, written, state)
