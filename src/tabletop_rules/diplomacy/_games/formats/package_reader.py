"""Reading the format of the PyPI `diplomacy` package, which dipcc, DipNet and AI_Diplomacy also use.

Each phase holds the board before that phase's orders. A finished game ends with an entry named COMPLETED.
"""

import re
from collections.abc import Iterator, Mapping
from typing import Any

import attrs

from tabletop_rules._common.errors import RulesError, listing, quote
from tabletop_rules._files.fields import Fields, is_blank, within
from tabletop_rules._referee.negotiation import Message
from tabletop_rules.diplomacy._games.game import Ending
from tabletop_rules.diplomacy._games.reconcile import RecordedPhase
from tabletop_rules.diplomacy._model.maps.map import Map, load_map
from tabletop_rules.diplomacy._model.maps.sources import bundled_name
from tabletop_rules.diplomacy._model.phase import Phase
from tabletop_rules.diplomacy._model.state import State
from tabletop_rules.diplomacy._model.units import province_of

COMPLETED = "COMPLETED"
PUBLIC = ("GLOBAL", "ALL")


def recognises(data: Mapping[str, Any]) -> bool:
    return "phases" in data


def read_phases(data: Mapping[str, Any], board: Map | None) -> Iterator[RecordedPhase]:
    board = _map_of(data, board)
    if not isinstance(data["phases"], list) or not data["phases"]:
        raise RulesError("`phases` must be a list with at least one phase")
    previous = None
    for number, written in enumerate(data["phases"], 1):
        with within(f"phase {number}", written):
            previous = _read_phase(written, board, previous)
        yield previous


def _map_of(data: Mapping[str, Any], given: Map | None) -> Map:
    name, rules = data.get("map") or "standard", data.get("rules")
    if not isinstance(name, str):
        raise RulesError(f"`map` must be a name, not {quote(name)}")
    if bundled_name(name):
        given = load_map(name)
    elif given is None:
        raise RulesError(
            f"the game is on the map {quote(name)}, which is not bundled: give its file as `map`"
        )
    if (
        isinstance(rules, list)
        and "BUILD_ANY" in (str(rule).upper() for rule in rules)
        and not given.build_anywhere
    ):
        return load_map(given.to_dict() | {"build_anywhere": True})
    return given


def _read_phase(data: object, board: Map, previous: RecordedPhase | None) -> RecordedPhase:
    fields = Fields()
    phase = fields.keyed(data, "a phase")
    state = fields.keyed(phase.get("state"), "its state")
    name = fields.text(phase.get("name") or state.get("name"), "its name").upper()
    is_closing = name == COMPLETED
    if previous and previous.ending:
        raise RulesError(f"it follows {COMPLETED}")
    when = Phase.parse(
        (f"W{previous.state.phase.year if previous else board.first_year}A") if is_closing else name
    )
    if previous and not is_closing and when <= previous.state.phase:
        raise RulesError(f"{when} cannot follow {previous.state.phase}")
    if "units" not in state or "centers" not in state:
        fields.fault("missing-key", "its state must have `units` and `centers`")
    units = {
        power: fields.texts(own, f"the units of {power}")
        for power, own in fields.mapping(state.get("units"), "units").items()
    }
    orders = {
        power: fields.texts(own, f"the orders of {power}")
        for power, own in fields.mapping(phase.get("orders"), "orders").items()
    }
    listed = fields.mapping(state.get("retreats"), "retreats").values()
    retreats = {
        unit.upper(): [board._location(place) for place in fields.texts(to, "retreats")]
        for own in listed
        for unit, to in fields.mapping(own, "retreats").items()
    }
    messages = list(_read_messages(phase.get("messages"), board, fields))
    note = fields.text(state.get("note"), "its note")
    fields.raise_faults()
    position = _position(when, board, units, state["centers"], retreats, is_closing)
    return RecordedPhase(
        position,
        {power: texts for power, texts in orders.items() if texts},
        messages=messages,
        ending=_ending(note, position) if is_closing else None,
        has_results=bool(phase.get("results")),
        written=data,
    )


def _position(
    phase: Phase,
    board: Map,
    units: dict[str, list[str]],
    centers: object,
    retreats: dict[str, list[str]],
    is_closing: bool,
) -> State:
    """A star marks a dislodged unit: `*A BUR`. If it has no retreat it is removed, as in our own states."""
    position: dict[str, Any] = {
        "phase": str(phase),
        "map": board,
        "centers": {} if is_blank(centers) else centers,
    }
    position["units"] = {
        power: [unit for unit in own if not unit.startswith("*")] for power, own in units.items()
    }
    if is_closing:
        return State.from_dict(position)
    starred = {power: [unit[1:] for unit in own if unit.startswith("*")] for power, own in units.items()}
    state = State.from_dict(position | {"dislodged": starred})
    retreating = {}
    for province, dislodged in state._dislodged.items():
        allowed = retreats.get(str(dislodged.unit), dislodged.retreats)
        if options := tuple(to for to in dislodged.retreats if to in allowed or province_of(to) in allowed):
            retreating[province] = attrs.evolve(dislodged, retreats=options)
    return attrs.evolve(state, dislodged=retreating)


def _read_messages(data: object, board: Map, fields: Fields) -> Iterator[Message]:
    """The messages are a list, or in dipcc's specification a mapping keyed by time."""
    keys = ("sender", "recipient", "message")
    for entry in data if isinstance(data, list) else fields.mapping(data, "its messages").values():
        message = fields.keyed(entry, "a message")
        if missing := [key for key in keys if message.get(key) is None]:
            fields.fault("missing-key", f"a message lacks {listing(map(quote, missing))}", entry)
        sender, to, text = (str(fields.text(message.get(key), f"the {key} of a message")) for key in keys)
        sent = fields.real(message.get("time_sent"), "the time of a message")
        recipients = None if to.upper() in PUBLIC else (board._correspondent(to),)
        yield Message(board._correspondent(sender), recipients, text, 0, None if sent is None else sent / 1e6)


def _ending(note: str, state: State) -> Ending:
    """The note is "Victory by: GER", with several powers for a draw."""
    if state.winner:
        return Ending("victory", (state.winner,))
    if not (declared := re.search(r"VICTORY\s+BY\s*:(.*)", note.upper(), re.DOTALL)):
        return Ending("stopped")
    powers: set[str] = set()
    for name in declared[1].split(","):
        # If two powers start with the same three letters, take the one with more centres.
        meant = [power for power in state.map.powers if name.strip() in (power, power[:3])]
        if not meant:
            raise RulesError(f"its ending {quote(note)} names an unknown power")
        powers.add(max(meant, key=lambda power: (power not in powers, len(state.centers[power]))))
    return Ending("victory" if len(powers) == 1 else "draw", tuple(sorted(powers)))
