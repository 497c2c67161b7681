"""From readings to one order. The board fills in what was left out, and settles vague names."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from tabletop_rules.diplomacy._judge.adjustments import build_sites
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
from tabletop_rules.diplomacy._model.phase import ADJUSTMENT, MOVEMENT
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


class Completed(Meaning):
    """An order whose unit or action the board supplied, as for "Disband". A heading can look the same."""

    __slots__ = ()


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
    # In ブルゴーニュ:独ルール→ベルギーを支援 a power stands between two units. It belongs to the second.
    theirs = {reading.slots["other.POWER"].start for reading in readings if "other.POWER" in reading.slots}
    for reading in readings:
        named = reading.slots.get("sender.POWER") or reading.slots.get("unit.POWER")
        sender = named.values[0] if named and len(named.values) == 1 and named.start not in theirs else None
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
        sender, reading = meanings[candidates[0]]
        return (Completed if "implied" in reading.marks else Meaning)(candidates[0], sender)
    return _doubt(candidates, meanings[candidates[0]][1]) if candidates else None


def _doubt(orders: list[Order], reading: Reading) -> Doubt:
    texts = sorted(map(str, orders))
    place = reading.slots.get("unit.PLACE")
    if (
        all(isinstance(order, Build) for order in orders)
        and len({order.unit.province for order in orders if order.unit}) == 1
    ):
        return Doubt("which-type", texts, place)
    vague = next((token for token in reading.slots.values() if len(token.values) > 1), place)
    return Doubt("which-order", texts, vague)


def _orders(reading: Reading, state: State, power: str | None) -> Iterator[Order]:
    marks, slots = reading
    if "dislodged" in marks and state.phase.kind is not MOVEMENT:
        return
    if "waive" in marks:
        site = slots.get("unit.PLACE")  # In "Waive both", the last word is not the Gulf of Bothnia.
        if site is None or not state.map._lookups.centers.isdisjoint(map(province_of, site.values)):
            yield Waive()
        return
    if "implied" in marks:
        complete = _possible_builds if "build" in marks else _orders_of_dislodged
        yield from complete(reading, state, power)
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
        if "hold" in marks and place and province_of(place) != unit.province:
            continue  # "A Par stays in Paris" must name one province twice.
        yield fit(_order(marks, unit, other, place), state, power)


def _possible_builds(reading: Reading, state: State, power: str | None) -> Iterator[Order]:
    """The legal builds that fit a unit named without an action, or a build without a place."""
    if state.phase.kind is not ADJUSTMENT:
        return
    if "unit.PLACE" in reading.slots:
        units = list(_new_units(reading, state))
    else:
        lookups, written = state.map._lookups, _written_type(reading, "unit")
        sites = [
            site
            for builder in ([power] if power else state.map.powers)
            for site in build_sites(state, builder)
        ]
        units = [lookups.units[text] for site in sites for text in lookups.provinces[site].units]
        units = [unit for unit in units if written in (None, unit.type)]
    for build in map(Build, units):
        if (builder := power or owner_of(build, state)) and is_legal(state, builder, build):
            yield build


def _orders_of_dislodged(reading: Reading, state: State, power: str | None) -> Iterator[Order]:
    """A retreat or a disband that names no province to leave is for any of the power's dislodged units."""
    written = _written_type(reading, "unit")
    for dislodged in state._dislodged.values():
        if power in (None, dislodged.power) and written in (None, dislodged.unit.type):
            if "retreat" in reading.marks:
                yield from (Retreat(dislodged.unit, place) for place in reading.slots["to.PLACE"].values)
            else:
                yield Disband(dislodged.unit)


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
            return [_absent_unit(location, written, state) for location in locations]
        own = [location for location in locations if state._unit_powers.get(province_of(location)) == power]
        locations = own if own and not state._dislodged else locations
    return [standing(location) or _absent_unit(location, written, state) for location in locations]


def _absent_unit(location: str, written: UnitType | None, state: State) -> Unit:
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
            yield _absent_unit(location, written, state)
