"""Reading the reply of webDiplomacy's API route `game/status`. Keys are read in lower case."""

import html
import re
from collections.abc import Callable, Iterator, Mapping
from datetime import UTC, datetime
from functools import partial
from typing import Any, Literal, NamedTuple

import attrs

from tabletop_rules._common.errors import RulesError, quote
from tabletop_rules._files.fields import STRICT, is_blank, within
from tabletop_rules._referee.negotiation import Message
from tabletop_rules.diplomacy._games.formats.positions import Setup, ordered_unit, unit_in
from tabletop_rules.diplomacy._games.formats.webdiplomacy_ids import numbering
from tabletop_rules.diplomacy._games.game import Ending
from tabletop_rules.diplomacy._games.reconcile import Orders, RecordedPhase, Shown, empty_state
from tabletop_rules.diplomacy._model.maps.map import Map
from tabletop_rules.diplomacy._model.phase import ADJUSTMENT, RETREAT, Phase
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
#: The site changed its rule for civil disorder during that year.
_NEW_RULES = datetime(2024, 1, 1, tzinfo=UTC).timestamp()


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
    is_numbered = str(data.get("variantid")).isdigit()
    return "phases" in data and (is_numbered or data.keys() >= {"gameid", "gameover"})


def read_phases(data: Mapping[str, Any], given: Map | None) -> Iterator[RecordedPhase]:
    reader = _Reader(data, given)
    entries = reader.entries(data)
    ending = reader.ending(data)
    played = [entry for entry in entries if not entry.is_final]
    messages = [message for entry in entries for message in entry.recorded.dated_messages]
    if ending and played and not entries[-1].is_final and _repeats_last_turn(played):
        played = [entry for entry in played if entry.turn < entries[-1].turn]
    # Before the first orders are resolved, an entry may be there only to hold messages.
    played = [entry for entry in played if entry.turn or entry.orders or Shown.UNITS in entry.recorded.shows]
    if not played and data.get("turn") not in (None, 0, "0"):
        raise RulesError(f"the game is in turn {quote(data['turn'])}, but the record has no phases")
    phases = [attrs.evolve(entry.recorded, dated_messages=()) for entry in played] or [reader.opening()]
    phases[0] = attrs.evolve(phases[0], preset=reader.preset(data), dated_messages=messages)
    if ending and played:
        # No position follows these orders, so the verdicts on the moves are checked instead.
        orders = played[-1].orders
        moves = (order for order in orders if order.type in ("move", "retreat") and order.at)
        verdicts = {province_of(move.at): move.succeeded for move in moves}
        phases[-1] = attrs.evolve(phases[-1], verdicts=verdicts, has_results=bool(orders))
    yield from phases
    if ending:
        yield RecordedPhase(phases[-1].state, {}, shows=Shown.NOTHING, ending=ending)


def _repeats_last_turn(entries: list[_Entry]) -> bool:
    """A draw or a concession copies the last turn's orders into a further turn.

    Today's servers hide that turn, except in a sandbox copy of the game.
    """
    last, before = (
        {order for entry in entries if entry.turn == entries[-1].turn - back for order in entry.orders}
        for back in (0, 1)
    )
    return bool(last) and last <= before


def _ending(kind: Literal["draw", "stopped"], beaten: set[str], state: State) -> Ending:
    """The result among the powers that own centres, less those that are known to have lost."""
    powers = tuple(sorted(set(state._center_owners.values()) - beaten))
    return Ending("victory" if len(powers) == 1 else kind if powers else "stopped", powers)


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
    def __init__(self, data: Mapping[str, Any], given: Map | None) -> None:
        self.numbering = numbering(data.get("variantid"), given)
        self.map, self.ids = self.numbering.map, self.numbering.ids
        self.opening_builds = self.numbering.opening_builds
        #: The board before those builds is empty, unless the map itself starts with them.
        self.shown_at_opening = Shown.NOTHING if self.map._parts.site_ids else Shown.UNITS

    def rows(self, data: Mapping[str, Any], key: str) -> Iterator[Mapping[str, Any]]:
        return (STRICT.keyed(row, f"each of the {key}") for row in STRICT.items(data.get(key), f"`{key}`"))

    def named(self, row: Mapping[str, Any], key: str, names: tuple[str, ...], required: bool) -> str:
        """What a number stands for. 0 stands for nothing."""
        value = row.get(key.lower())
        absent = is_blank(value) and not required
        number = STRICT.number(0 if absent else value, f"`{key}`", len(names), int(required))
        return names[number - 1] if number else ""

    def power(self, row: Mapping[str, Any], key: str = "countryID", *, required: bool = False) -> str:
        return self.named(row, key, self.ids.powers, required)

    def place(self, row: Mapping[str, Any], key: str = "terrID", *, required: bool = False) -> str:
        return self.named(row, key, self.ids.places, required)

    def flag(self, row: Mapping[str, Any], key: str) -> bool:
        value = row.get(key.lower())
        return not is_blank(value) and STRICT.flag(value, f"`{key}`")

    def preset(self, data: Mapping[str, Any]) -> str:
        """`processTime` is the last deadline. Old servers leave it out, and a paused game has none."""
        deadline = STRICT.real(data.get("processtime", 0), "`processTime`")
        return "webdiplomacy" if deadline is not None and deadline < _NEW_RULES else "webdiplomacy2024"

    def ending(self, data: Mapping[str, Any]) -> Callable[[State], Ending] | None:
        """The reply names no winner. It has the fate of the power that asked for it, and any public votes."""
        outcome = str(data.get("gameover") or "No").lower()
        if outcome not in ("no", "won", "drawn"):
            raise RulesError(f"`gameOver` must be No, Won or Drawn, not {quote(data['gameover'])}")
        if outcome == "no":  # A sandbox copy of a finished game does not keep its result.
            return (lambda _: Ending("stopped")) if str(data.get("phase")).lower() == "finished" else None
        viewer, status = self.power(data), str(data.get("status") or "").lower()
        beaten = {viewer} if status in ("defeated", "resigned", "survived") else set()
        if outcome == "drawn":
            return partial(_ending, "draw", beaten)
        if viewer and status == "won":
            return lambda _: Ending("victory", (viewer,))
        votes = data.get("publicvotes")
        for country, voted in votes.items() if isinstance(votes, Mapping) else ():
            if "concede" in str(voted).lower():
                beaten.add(self.power({"publicvotes": country}, "publicVotes"))
        return partial(_ending, "stopped", beaten)

    def opening(self) -> RecordedPhase:
        """The start of a game whose reply lists no position yet."""
        if self.numbering.opens_with_builds:
            return RecordedPhase(empty_state(self.map, self.opening_builds), {}, shows=self.shown_at_opening)
        spring = Phase.parse(f"S{self.numbering.first_spring}M")
        return RecordedPhase(empty_state(self.map, spring), {}, shows=Shown.NOTHING)

    def phase(self, turn: int, name: object, key: str) -> Phase | None:
        """`None` is the time after the game."""
        year, season = self.numbering.first_spring + turn // 2 * self.map.year_step, "SF"[turn % 2]
        match str(name).lower():
            case "builds" | "pre-game" if turn == 0:
                return self.opening_builds
            case "builds":
                return Phase.parse(f"W{year}A")
            case "diplomacy":
                return Phase.parse(f"{season}{year}M")
            case "retreats":
                return Phase.parse(f"{season}{year}R")
            case "finished":
                return None
        raise RulesError(f"`{key}` must be Diplomacy, Retreats or Builds, not {quote(name)}")

    def entries(self, data: Mapping[str, Any]) -> list[_Entry]:
        entries: list[_Entry] = []
        for number, written in enumerate(STRICT.items(data.get("phases"), "`phases`"), 1):
            with within(f"phase {number}", written):
                entry = self.entry(written)
                phase = entry.recorded.state.phase
                # The server lists the opening builds after the first spring, as they share its turn.
                index = 0 if phase == self.opening_builds else len(entries)
                if index and not entry.is_final and phase <= entries[-1].recorded.state.phase:
                    raise RulesError(f"{phase} cannot follow {entries[-1].recorded.state.phase}")
            entries.insert(index, entry)
        return entries

    def entry(self, written: object) -> _Entry:
        data = STRICT.keyed(written, "a phase")
        turn = STRICT.number(data.get("turn"), "`turn`", 10_000, 0)
        phase = self.phase(turn, data.get("phase"), "phase")
        setup = Setup(self.map, phase or Phase.parse("W1901A"))
        if phase == self.opening_builds:  # The server's position is of a later time.
            shows = self.shown_at_opening
        else:
            shows = self.set_up(data, setup) if phase else Shown.NOTHING
        # The site writes orders for neutral units too.
        orders = [
            order for order in map(self.order, self.rows(data, "orders")) if order.power in self.map.players
        ]
        if setup.phase.kind is ADJUSTMENT:  # If there are too many, the first ones count.
            orders.sort(key=lambda order: not order.succeeded)
        recorded = RecordedPhase(
            setup.state(),
            partial(_order_texts, orders) if orders else {},
            shows=shows,
            dated_messages=[self.message(row, turn, phase) for row in self.rows(data, "messages")],
            written=written,
        )
        return _Entry(turn, phase is None, orders, recorded)

    def set_up(self, data: Mapping[str, Any], setup: Setup) -> Shown:
        """Older servers list only the units that have an order in a game's last retreat phase or winter."""
        for row in self.rows(data, "units"):
            if kind := row.get("unittype"):
                power, place = self.power(row, required=True), self.place(row, required=True)
                if not (dislodged := self.flag(row, "retreating")) or power in self.map.players:
                    setup.put(power, UnitType(str(kind)), place, dislodged=dislodged)
        for row in self.rows(data, "centers"):
            # Today's servers also list who owns the provinces that are not supply centres.
            if (place := self.place(row)) in self.map._lookups.centers and (power := self.power(row)):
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

    def message(self, row: Mapping[str, Any], turn: int, phase: Phase | None) -> tuple[Phase | None, Message]:
        """The server lists all of a turn's messages under its moves, and keeps their text as HTML.

        Country 0 is a moderator, or as a recipient everybody.
        """
        if not is_blank(marker := row.get("phasemarker")):
            phase = self.phase(turn, marker, "phaseMarker")
        lines = re.sub(r"(?i)<br ?/?>", "\n", STRICT.text(row.get("message"), "a message"))
        text = html.unescape(re.sub(r"</?[A-Za-z][^<>]*+>", "", lines))
        sender, to = self.power(row, "fromCountryID"), self.power(row, "toCountryID")
        sent = STRICT.real(row.get("timesent"), "the time of a message")
        return phase, Message(sender or "MODERATOR", (to,) if to else None, text, 0, sent)
