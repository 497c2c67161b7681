"""Reading the reply of webDiplomacy's API route `game/status`. Keys are read in lower case."""

import html
import re
from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any, NamedTuple

import attrs

from tabletop_rules._common.errors import RulesError, listing, quote
from tabletop_rules._files.fields import Fields, is_blank, within
from tabletop_rules._referee.negotiation import Message
from tabletop_rules.diplomacy._games.formats.positions import Setup, ordered_unit, unit_in
from tabletop_rules.diplomacy._games.formats.webdiplomacy_ids import VARIANTS, Variant
from tabletop_rules.diplomacy._games.game import Ending
from tabletop_rules.diplomacy._games.reconcile import Orders, RecordedPhase, Shown
from tabletop_rules.diplomacy._model.maps.map import Map, load_map
from tabletop_rules.diplomacy._model.phase import RETREAT, Phase
from tabletop_rules.diplomacy._model.state import State
from tabletop_rules.diplomacy._model.units import UnitType, province_of

_ORDERS = {
    "hold": "{unit} H",
    "move": "{unit} - {to}{via}",
    "support hold": "{unit} S {target}",
    "support move": "{unit} S {other} - {to}",
    "convoy": "{unit} C {other} - {to}",
    "retreat": "{unit} R {to}",
    "disband": "{unit} D",
    "destroy": "{unit} D",
    "build army": "A {at} B",
    "build fleet": "F {at} B",
    "wait": "WAIVE",
}


class _Order(NamedTuple):
    """An absent place is ""."""

    power: str
    type: str
    at: str
    origin: str
    to: str
    via_convoy: bool
    succeeded: bool


class _Entry(NamedTuple):
    """One item of `phases`. Today's servers end a finished game with an entry that `is_final`."""

    turn: int
    is_final: bool
    orders: list[_Order]
    recorded: RecordedPhase


def recognises(data: Mapping[str, Any]) -> bool:
    return "phases" in data and ("variantid" in data or "gameid" in data)


def read_phases(data: Mapping[str, Any], _: Map | None) -> Iterator[RecordedPhase]:
    reader = _Reader(data)
    entries: list[_Entry] = []
    for number, written in enumerate(reader.items(data, "phases"), 1):
        with within(f"phase {number}", written):
            entry = reader.entry(written)
            phase = entry.recorded.state.phase
            if entries and not entry.is_final and phase <= entries[-1].recorded.state.phase:
                raise RulesError(f"{phase} cannot follow {entries[-1].recorded.state.phase}")
        entries.append(entry)
    outcome = str(data.get("gameover") or "No").lower()
    if outcome not in ("no", "won", "drawn"):
        raise RulesError(f"`gameOver` must be No, Won or Drawn, not {quote(data['gameover'])}")
    played = [entry for entry in entries if not entry.is_final]
    if outcome == "no" or not played:
        yield from (entry.recorded for entry in played)
        return
    if not entries[-1].is_final and _repeats_last_turn(played):
        played = [entry for entry in played if entry.turn < entries[-1].turn]
    *earlier, last = played
    yield from (entry.recorded for entry in earlier)
    # No position follows these orders, so the verdicts on the moves are checked instead.
    moves = (order for order in last.orders if order.type in ("move", "retreat") and order.at)
    verdicts = {province_of(move.at): move.succeeded for move in moves}
    yield attrs.evolve(last.recorded, verdicts=verdicts, has_results=bool(last.orders))
    yield RecordedPhase(
        last.recorded.state,
        {},
        shows=Shown.NOTHING,
        messages=[message for entry in entries[len(played) :] for message in entry.recorded.messages],
        ending=_draw if outcome == "drawn" else partial(_concession, *reader.viewer(data)),
    )


def _repeats_last_turn(entries: list[_Entry]) -> bool:
    """Older servers copy the last turn's orders into a further turn when a game is drawn or conceded."""
    last, before = (
        {order for entry in entries if entry.turn == entries[-1].turn - back for order in entry.orders}
        for back in (0, 1)
    )
    return bool(last) and last <= before


def _survivors(state: State) -> tuple[str, ...]:
    return tuple(sorted(set(state._center_owners.values())))


def _draw(state: State) -> Ending:
    return Ending("draw", _survivors(state)) if len(_survivors(state)) > 1 else Ending("stopped")


def _concession(viewer: str, status: str, state: State) -> Ending:
    """The reply names no winner, but it says how the game went for the power that asked for it."""
    if viewer and status == "won":
        return Ending("victory", (viewer,))
    others = tuple(power for power in _survivors(state) if power != viewer or not status)
    return Ending("victory", others) if len(others) == 1 else Ending("stopped")


def _order_texts(orders: list[_Order], state: State) -> Orders:
    """An order that lacks a place was never finished by its player, and is left out."""
    texts: dict[str, list[str]] = {}
    for order in orders:
        parts = {"via": " VIA" if order.via_convoy else ""}
        if order.at:
            parts |= {"at": order.at, "unit": ordered_unit(state, order.at)}
        if order.to:
            parts |= {"to": order.to, "target": unit_in(state, order.to)}
        if order.origin:
            parts |= {"other": unit_in(state, order.origin)}
        try:
            text = _ORDERS[order.type].format_map(parts)
        except KeyError:
            continue
        texts.setdefault(order.power, []).append(text)
    return texts


class _Reader:
    def __init__(self, data: Mapping[str, Any]) -> None:
        self.fields = Fields()
        known = {str(number): variant for number, variant in VARIANTS.items()}
        if (number := self.fields.name(data.get("variantid"), "`variantID`")) not in known:
            readable = listing(f"{number} ({variant.map})" for number, variant in known.items())
            raise RulesError(
                f"cannot read webDiplomacy's variant {quote(data.get('variantid'))}, as each variant has "
                f"its own numbers for places: the known ones are {readable}"
            )
        self.variant: Variant = known[number]
        self.map = load_map(self.variant.map)

    def items(self, data: Mapping[str, Any], key: str) -> list[Any]:
        listed = data.get(key)
        if not isinstance(listed, list) and not is_blank(listed):
            raise RulesError(f"`{key}` must be a list, not {quote(listed)}")
        return listed if isinstance(listed, list) else []

    def rows(self, data: Mapping[str, Any], key: str) -> Iterator[Mapping[str, Any]]:
        for written in self.items(data, key):
            row = self.fields.keyed(written, f"each of the {key}")
            self.fields.raise_faults()
            yield row

    def named(self, row: Mapping[str, Any], key: str, names: list[str], required: bool) -> str:
        """What a number stands for. 0 stands for nothing."""
        value = row.get(key.lower())
        absent = is_blank(value) and not required
        number = self.fields.number(0 if absent else value, f"`{key}`", len(names), int(required))
        self.fields.raise_faults()
        return names[number - 1] if number else ""

    def power(self, row: Mapping[str, Any], key: str = "countryID", *, required: bool = False) -> str:
        return self.named(row, key, self.variant.powers, required)

    def place(self, row: Mapping[str, Any], key: str = "terrID", *, required: bool = False) -> str:
        return self.named(row, key, self.variant.places, required)

    def flag(self, row: Mapping[str, Any], key: str) -> bool:
        value = row.get(key.lower())
        return not is_blank(value) and self.fields.flag(value, f"`{key}`")

    def viewer(self, data: Mapping[str, Any]) -> tuple[str, str]:
        return self.power(data), str(data.get("status") or "").lower()

    def entry(self, written: object) -> _Entry:
        data = self.fields.keyed(written, "a phase")
        turn = self.fields.number(data.get("turn"), "`turn`", 10_000, 0)
        self.fields.raise_faults()
        year, season, name = 1901 + turn // 2, "SF"[turn % 2], str(data.get("phase")).lower()
        phases = {"diplomacy": f"{season}{year}M", "retreats": f"{season}{year}R", "builds": f"W{year}A"}
        if name not in phases and name != "finished":
            raise RulesError(f"`phase` must be Diplomacy, Retreats or Builds, not {quote(data.get('phase'))}")
        setup = Setup(self.map, Phase.parse(phases.get(name, phases["builds"])))
        shows = Shown.NOTHING if name == "finished" else self.set_up(data, setup)
        orders = [self.order(row) for row in self.rows(data, "orders")]
        if name == "builds":  # If there are too many, the first ones count.
            orders.sort(key=lambda order: not order.succeeded)
        recorded = RecordedPhase(
            setup.state(),
            partial(_order_texts, orders) if orders else {},
            shows=shows,
            preset="webdiplomacy",
            messages=[self.message(row) for row in self.rows(data, "messages")],
            written=written,
        )
        self.fields.raise_faults()
        return _Entry(turn, name == "finished", orders, recorded)

    def set_up(self, data: Mapping[str, Any], setup: Setup) -> Shown:
        """Older servers list only the units that have an order in a game's last retreat phase or winter."""
        for row in self.rows(data, "units"):
            if kind := row.get("unittype"):
                power, place = self.power(row, required=True), self.place(row, required=True)
                setup.put(power, UnitType(str(kind)), place, dislodged=self.flag(row, "retreating"))
        for row in self.rows(data, "centers"):
            # Today's servers also list who owns the provinces that are not supply centres.
            if (power := self.power(row)) and (place := self.place(row)) in self.map._lookups.centers:
                setup.own(power, place)
        shows = Shown.UNITS if setup.units else Shown.NOTHING
        if setup.dislodged and setup.phase.kind is RETREAT:
            shows |= Shown.DISLODGED
        return shows | Shown.CENTERS if setup.owners else shows

    def order(self, row: Mapping[str, Any]) -> _Order:
        if (kind := str(row.get("type")).lower()) not in _ORDERS:
            raise RulesError(f"an order has the unknown type {quote(row.get('type'))}")
        at, origin, to = (self.place(row, key) for key in ("terrID", "fromTerrID", "toTerrID"))
        flags = self.flag(row, "viaConvoy"), self.flag(row, "success")
        return _Order(self.power(row, required=True), kind, at, origin, to, *flags)

    def message(self, row: Mapping[str, Any]) -> Message:
        """The server keeps the text as HTML. Country 0 is a moderator, or as a recipient everybody."""
        text = html.unescape(re.sub(r"<br ?/?>", "\n", self.fields.text(row.get("message"), "a message")))
        sender, to = self.power(row, "fromCountryID"), self.power(row, "toCountryID")
        sent = self.fields.real(row.get("timesent"), "the time of a message")
        return Message(sender or "MODERATOR", (to,) if to else None, text, 0, sent)
