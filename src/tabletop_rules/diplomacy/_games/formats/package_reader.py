"""Reading the format of the PyPI `diplomacy` package, which dipcc, DipNet and AI_Diplomacy also use.

Each phase holds the board before that phase's orders. A finished game ends with an entry named COMPLETED.
"""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

import attrs

from tabletop_rules._common.errors import RulesError, listing, quote
from tabletop_rules._files.fields import Fields, is_plain_table, lower_keys, within
from tabletop_rules._referee.negotiation import Message
from tabletop_rules.diplomacy._games.formats.package_maps import as_the_package_has_it, package_name
from tabletop_rules.diplomacy._games.formats.positions import empty_neighbours, is_copy_of
from tabletop_rules.diplomacy._games.game import Ending
from tabletop_rules.diplomacy._games.reconcile import RecordedPhase
from tabletop_rules.diplomacy._model.maps.map import Map, load_map
from tabletop_rules.diplomacy._model.maps.sources import bundled_name
from tabletop_rules.diplomacy._model.phase import RETREAT, Phase
from tabletop_rules.diplomacy._model.rules import PRESETS, Rules, as_rules
from tabletop_rules.diplomacy._model.setup import Dislodged, Table, read_plain_owners, read_plain_units
from tabletop_rules.diplomacy._model.state import State, winner_among
from tabletop_rules.diplomacy._model.units import Unit, province_of

COMPLETED = "COMPLETED"
PUBLIC = ("GLOBAL", "ALL")
_DIPCC_MAPS = {"fva": "france_austria"}
_GAME_KEYS = {"id", "map", "rules", "phases", "version", "preset", "switches", "bundled_map"}
_PHASE_KEYS = {"name", "state", "orders", "results", "messages"}
_MESSAGE_KEYS = ("sender", "recipient", "message")
_MESSAGE_KEYS_USED = frozenset((*_MESSAGE_KEYS, "time_sent", "phase"))


class _Dialect(NamedTuple):
    """What depends on the program that wrote a record, and on its options."""

    preset: str
    rules: Rules | None
    is_dipcc: bool
    is_unchecked: bool
    is_our_export: bool


def recognises(data: Mapping[str, Any]) -> bool:
    """Other programs have `phases` too, so one must have this kind of state, or else no key be strange."""
    phases = data.get("phases")
    keys: set[str] = set()
    for phase in phases if isinstance(phases, list) else ():
        keyed = lower_keys(phase)
        if lower_keys(keyed.get("state")).keys() & {"units", "centers"}:
            return True
        keys.update(keyed)
    return "phases" in data and data.keys() <= _GAME_KEYS and keys <= _PHASE_KEYS


def read_phases(data: Mapping[str, Any], board: Map | None) -> Iterator[RecordedPhase]:
    board = _map_of(data, board)
    if not isinstance(data["phases"], list) or not data["phases"]:
        raise RulesError("`phases` must be a list with at least one phase")
    previous, dialect, positions = None, _dialect_of(data), _Positions(board)
    for number, written in enumerate(data["phases"], 1):
        with within(f"phase {number}", written):
            phase = _read_phase(written, positions, previous, dialect)
            if previous and not phase.ending and phase.state.phase <= previous.state.phase:
                if number < len(data["phases"]) or phase.state != previous.state:
                    raise RulesError(f"{phase.state.phase} cannot follow {previous.state.phase}")
                phase, previous = _merged(previous, phase), None
        if previous:
            yield previous
        previous = phase
    assert previous is not None
    yield previous


def _merged(first: RecordedPhase, second: RecordedPhase) -> RecordedPhase:
    """dipcc lists a phase twice if it is saved after failing to resolve it. The later orders count."""
    added = [message for message in second.messages if message not in first.messages]
    return attrs.evolve(second, orders=second.orders or first.orders, messages=[*first.messages, *added])


def _dialect_of(data: Mapping[str, Any]) -> _Dialect:
    """dipcc's states lack `influence`, and only its later files have `version`."""
    state = lower_keys(lower_keys(data["phases"][0]).get("state"))
    is_dipcc = "version" in data or ("builds" in state and "influence" not in state)
    is_from_1_0_0 = "influence" in state and "timestamp" not in state
    preset = "webdiplomacy" if is_dipcc else "datc3" if is_from_1_0_0 else "datc2"
    rules = stated_rules(data)
    return _Dialect(preset, rules, is_dipcc, _has_rule(data, "NO_CHECK"), is_from_1_0_0 or rules is not None)


def stated_rules(data: Mapping[str, Any]) -> Rules | None:
    """The rules that one of our exports states. The package ignores these keys."""
    if (switches := data.get("switches")) is not None:
        with within("`switches`", switches):
            return as_rules(switches)
    if (preset := data.get("preset")) is not None and str(preset).lower() not in PRESETS:
        raise RulesError(f"`preset` must be one of {', '.join(PRESETS)}, not {quote(preset)}")
    return None if preset is None else Rules.preset(preset)


def _has_rule(data: Mapping[str, Any], rule: str) -> bool:
    rules = data.get("rules")
    return isinstance(rules, list) and rule in (str(listed).upper() for listed in rules)


def _map_of(data: Mapping[str, Any], given: Map | None) -> Map:
    name = data.get("map") or "standard"
    if not isinstance(name, str):
        raise RulesError(f"`map` must be a name, not {quote(name)}")
    name = _DIPCC_MAPS.get(name.lower(), name)
    if bundled_name(name):
        bundled = load_map(name)
        if not (given and (given.name == name != "standard" or is_copy_of(given, bundled))):
            given = bundled if data.get("bundled_map") is True else bundled._derive(as_the_package_has_it)
    elif given is None:
        raise RulesError(
            f"the game is on the map {quote(name)}, which is not bundled: give its file as `map`"
        )
    if _has_rule(data, "BUILD_ANY") and not given.build_anywhere:
        return load_map(given.to_dict() | {"build_anywhere": True, "build_sites": "owned"})
    return given


def _read_phase(
    data: object, positions: "_Positions", previous: RecordedPhase | None, dialect: _Dialect
) -> RecordedPhase:
    fields, board = Fields(), positions.board
    phase = fields.keyed(data, "a phase")
    state = fields.keyed(phase.get("state"), "its state")
    name = fields.text(phase.get("name") or state.get("name"), "its name").upper()
    is_closing = name == COMPLETED
    if previous and previous.ending:
        raise RulesError(f"it follows {COMPLETED}")
    when = Phase.parse(
        (f"W{previous.state.phase.year if previous else board.first_year}A") if is_closing else name
    )
    if "units" not in state or "centers" not in state:
        fields.fault("missing-key", "its state must have `units` and `centers`")
    units = _by_power(state.get("units"), "units", fields)
    positions.own(state.get("centers"), fields)
    orders = _by_power(phase.get("orders"), "orders", fields)
    listed = fields.mapping(state.get("retreats"), "retreats").values()
    retreats = {
        unit.upper(): [board._location(place) for place in fields.texts(to, "retreats")]
        for own in listed
        if own != {}
        for unit, to in fields.mapping(own, "retreats").items()
    }
    said = phase.get("messages")
    messages = [] if said == [] else list(_read_messages(said, board, fields, dialect))
    note = fields.text(state.get("note"), "its note")
    fields.raise_faults()
    position = positions.read(when, units, retreats, is_closing)
    return RecordedPhase(
        position,
        orders,
        preset=dialect.preset,
        rules=dialect.rules,
        is_unchecked=dialect.is_unchecked,
        messages=messages,
        ending=_ending(note, position) if is_closing else None,
        has_results=bool(phase.get("results")),
        written=data,
    )


def _by_power(data: object, what: str, fields: Fields) -> Table:
    """Powers with nothing are left out: dipcc lists all seven, even on a map for two."""
    if not is_plain_table(data):
        table = fields.mapping(data, what).items()
        data = {power: fields.texts(own, f"the {what} of {power}") for power, own in table}
    return {power: own for power, own in data.items() if own}


class _Positions:
    """Reads the positions of one record. Centres seldom change hands, so their last reading is kept."""

    def __init__(self, board: Map) -> None:
        self.board = board
        self.written: object = {}
        self.centers: Table = {}
        self.owners: dict[str, str] | None = {}
        self.winner: str | None = None

    def own(self, written: object, fields: Fields) -> None:
        """Take the centres of the next position."""
        if self.owners is None or written != self.written:
            self.written, self.centers = written, _by_power(written, "centers", fields)
            self.owners = read_plain_owners(self.board, self.centers)
            self.winner = winner_among(self.owners or {}, self.board)

    def read(self, phase: Phase, units: Table, retreats: Table, is_closing: bool) -> State:
        """A star marks a dislodged unit: `*A BUR`. If it has no retreat it is removed, as in our states."""
        board, starred = self.board, {}
        if "*" in "".join(map("".join, units.values())):
            if not is_closing:
                starred = {
                    power: [text[1:] for text in own if text[:1] == "*"] for power, own in units.items()
                }
            units = {power: [text for text in own if text[:1] != "*"] for power, own in units.items()}
        standing, victims = read_plain_units(board, units), read_plain_units(board, starred)
        if standing and victims and self.owners is not None and (phase.kind is RETREAT or not starred):
            dislodged = self.retreating(*victims, standing[0], retreats)
            return State(board, PRESETS["datc3"], phase, *standing, self.owners, dislodged, self.winner)
        state = State.from_dict(
            {"phase": str(phase), "map": board, "units": units, "centers": self.centers, "dislodged": starred}
        )
        victims = (
            {province: victim.unit for province, victim in state._dislodged.items()},
            {province: victim.power for province, victim in state._dislodged.items()},
        )
        return attrs.evolve(state, dislodged=self.retreating(*victims, state._units, retreats))

    def retreating(
        self, units: dict[str, Unit], powers: dict[str, str], standing: dict[str, Unit], retreats: Table
    ) -> dict[str, Dislodged]:
        """A unit may go to each empty neighbour that the record allows, or to all if it is silent."""
        retreating = {}
        for province, unit in units.items():
            empty = empty_neighbours(unit, self.board, standing)
            allowed = retreats.get(unit._text, empty)
            options = tuple(to for to in empty if to in allowed or province_of(to) in allowed)
            if options and powers[province] in self.board.players:  # A neutral unit is destroyed at once.
                retreating[province] = Dislodged(powers[province], unit, options)
        return retreating


def _read_messages(data: object, board: Map, fields: Fields, dialect: _Dialect) -> Iterator[Message]:
    """The messages are a list, or in dipcc's specification a mapping keyed by time."""
    names = board._derive(_powers_by_package_name)
    for entry in data if isinstance(data, list) else fields.mapping(data, "its messages").values():
        sender, to, text, sent = _message_parts(entry, fields)
        recipients = None if to.upper() in PUBLIC else (names.get(to) or _correspondent(to, board),)
        time = None if sent is None else sent / _ticks_per_second(sent, dialect)
        yield Message(names.get(sender) or _correspondent(sender, board), recipients, text, 0, time)


def _message_parts(entry: object, fields: Fields) -> tuple[str, str, str, float | None]:
    if type(entry) is dict and _MESSAGE_KEYS_USED.issuperset(entry):  # The usual case needs no more checks.
        sender, to, text, sent = map(entry.get, (*_MESSAGE_KEYS, "time_sent"))
        if type(sender) is type(to) is type(text) is str and type(sent) is int and 0 <= sent < 2**63:
            return sender, to, text, sent
    message = fields.keyed(entry, "a message")
    if missing := [key for key in _MESSAGE_KEYS if message.get(key) is None]:
        fields.fault("missing-key", f"a message lacks {listing(map(quote, missing))}", entry)
    sender, to, text = (
        str(fields.text(message.get(key), f"the {key} of a message")) for key in _MESSAGE_KEYS
    )
    return sender, to, text, fields.real(message.get("time_sent"), "the time of a message")


def _ticks_per_second(sent: float, dialect: _Dialect) -> float:
    """The package counts microseconds, DipNet's data seconds, and dipcc centiseconds.

    The published Cicero games count 100 times finer, and dipcc keeps the times of a game that it took from
    the package, or makes them 100 times finer too. Their size tells these apart, as each would otherwise
    be after the year 2286. DipNet's would otherwise be in the first three hours of 1970.
    """
    if not dialect.is_dipcc:
        return 1 if 1e9 <= sent < 1e10 and not dialect.is_our_export else 1e6
    return 1e2 if sent < 1e12 else 1e4 if sent < 1e14 else 1e6 if sent < 1e16 else 1e8


def _powers_by_package_name(board: Map) -> dict[str, str]:
    return {package_name(power): power for power in board.powers}


def _correspondent(name: str, board: Map) -> str:
    return board._derive(_powers_by_package_name).get(name.upper()) or board._correspondent(name)


def _ending(note: str, state: State) -> Ending:
    """The note is "Victory by: GER", with several powers for a draw. "Victory by one of:" is our own."""
    if state.winner:
        return Ending("victory", (state.winner,))
    if not (declared := re.search(r"VICTORY\s+BY( ONE OF)?\s*:(.*)", note.upper(), re.DOTALL)):
        return Ending("stopped")
    powers: set[str] = set()
    for name in declared[2].split(","):
        # If two powers start with the same three letters, take the one with more centres.
        written = package_name(name.strip())
        meant = [power for power in state.map.powers if written in (own := package_name(power), own[:3])]
        if not meant:
            raise RulesError(f"its ending {quote(note)} names an unknown power")
        powers.add(max(meant, key=lambda power: (power not in powers, len(state.centers[power]))))
    powers &= set(state.map.players)  # The package lets a dummy share a draw.
    if not powers:
        return Ending("stopped")
    return Ending(
        "victory" if len(powers) == 1 else "stopped" if declared[1] else "draw", tuple(sorted(powers))
    )
