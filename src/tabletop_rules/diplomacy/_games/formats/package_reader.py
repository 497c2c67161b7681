"""Reading the saved-game family: the `diplomacy` package, dipcc, DipNet and AI_Diplomacy.

Each of its phases has the board before that phase's orders. It does not say under which rules they
were resolved, so each preset is tried.
"""

import re
from collections.abc import Iterator, Mapping
from typing import Any

import attrs

from tabletop_rules._common.errors import RulesError, listing, quote
from tabletop_rules._files.fields import Fields, is_blank, within
from tabletop_rules._referee.negotiation import Message
from tabletop_rules._referee.sealed import SealedOrders
from tabletop_rules.diplomacy._games.game import Ending, Game
from tabletop_rules.diplomacy._games.reconcile import keep_recorded
from tabletop_rules.diplomacy._model.maps.map import Map, load_map
from tabletop_rules.diplomacy._model.maps.sources import bundled_name
from tabletop_rules.diplomacy._model.phase import MOVEMENT, RETREAT, Phase
from tabletop_rules.diplomacy._model.rules import PRESETS, Rules
from tabletop_rules.diplomacy._model.state import State
from tabletop_rules.diplomacy._model.units import province_of
from tabletop_rules.diplomacy._play.ruleset import resolve

COMPLETED = "COMPLETED"
PUBLIC = ("GLOBAL", "ALL")


@attrs.frozen
class _Entry:
    """One phase of the record. In the closing one, named COMPLETED, the phase of `state` means nothing."""

    state: State
    is_closing: bool
    orders: dict[str, list[str]]
    messages: list[Message]
    note: str
    has_results: bool
    #: What it was read from, which may know its line.
    written: object


def import_game(data: Mapping[str, Any], name: str, board: Map | None) -> Game:
    """Under the first preset that reproduces the record, or else the one with the fewest discrepancies."""
    board = _map_of(data, board)
    if not isinstance(data["phases"], list) or not data["phases"]:
        raise RulesError("`phases` must be a list with at least one phase")
    entries: list[_Entry] = []
    for number, phase in enumerate(data["phases"], 1):
        with within(f"phase {number}", phase):
            entries.append(_read_entry(phase, board, entries[-1] if entries else None))
    games = []
    for rules in PRESETS.values():
        games.append(_Replay(entries, rules, name).game)
        if not games[-1].discrepancies:
            break
    return min(games, key=lambda game: len({it.phase for it in game.discrepancies}))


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
        and "BUILD_ANY" in (str(it).upper() for it in rules)
        and not given.build_anywhere
    ):
        return load_map(given.to_dict() | {"build_anywhere": True})
    return given


def _read_entry(data: object, board: Map, previous: _Entry | None) -> _Entry:
    fields = Fields()
    phase = fields.keyed(data, "a phase")
    state = fields.keyed(phase.get("state"), "its state")
    name = fields.text(phase.get("name") or state.get("name"), "its name").upper()
    is_closing = name == COMPLETED
    if previous and previous.is_closing:
        raise RulesError(f"it follows {COMPLETED}")
    when = Phase.parse(
        (f"W{previous.state.phase.year if previous else board.first_year}A") if is_closing else name
    )
    if previous and not is_closing and when <= previous.state.phase:
        raise RulesError(f"{when} cannot follow {previous.state.phase}")
    if "units" not in state or "centers" not in state:
        fields.fault("missing-key", "its state must have `units` and `centers`")
    units = {
        it: fields.texts(own, f"the units of {it}")
        for it, own in fields.mapping(state.get("units"), "units").items()
    }
    orders = {
        it: fields.texts(own, f"the orders of {it}")
        for it, own in fields.mapping(phase.get("orders"), "orders").items()
    }
    listed = fields.mapping(state.get("retreats"), "retreats").values()
    retreats = {
        unit.upper(): [board._location(it) for it in fields.texts(to, "retreats")]
        for own in listed
        for unit, to in fields.mapping(own, "retreats").items()
    }
    messages = list(_read_messages(phase.get("messages"), board, fields))
    note = fields.text(state.get("note"), "its note")
    fields.raise_faults()
    position = _position(when, board, units, state["centers"], retreats, is_closing)
    return _Entry(
        position,
        is_closing,
        {it: own for it, own in orders.items() if own},
        messages,
        note,
        bool(phase.get("results")),
        data,
    )


def _position(
    phase: Phase,
    board: Map,
    units: dict[str, list[str]],
    centers: object,
    retreats: dict[str, list[str]],
    is_closing: bool,
) -> State:
    """A dislodged unit has a star. One without a retreat is gone, as in our own states."""
    position: dict[str, Any] = {
        "phase": str(phase),
        "map": board,
        "centers": {} if is_blank(centers) else centers,
    }
    position["units"] = {power: [it for it in own if not it.startswith("*")] for power, own in units.items()}
    if is_closing:
        return State.from_dict(position)
    starred = {power: [it[1:] for it in own if it.startswith("*")] for power, own in units.items()}
    state = State.from_dict(position | {"dislodged": starred})
    dislodged = {}
    for province, it in state._dislodged.items():
        allowed = retreats.get(str(it.unit), it.retreats)
        if options := tuple(to for to in it.retreats if to in allowed or province_of(to) in allowed):
            dislodged[province] = attrs.evolve(it, retreats=options)
    return attrs.evolve(state, dislodged=dislodged)


def _read_messages(data: object, board: Map, fields: Fields) -> Iterator[Message]:
    """A list, or in dipcc's specification a mapping by time."""
    keys = ("sender", "recipient", "message")
    for entry in data if isinstance(data, list) else fields.mapping(data, "its messages").values():
        message = fields.keyed(entry, "a message")
        if missing := [key for key in keys if message.get(key) is None]:
            fields.fault("missing-key", f"a message lacks {listing(map(quote, missing))}", entry)
        sender, to, text = (str(fields.text(message.get(key), f"the {key} of a message")) for key in keys)
        sent = fields.real(message.get("time_sent"), "the time of a message")
        recipients = None if to.upper() in PUBLIC else (board._correspondent(to),)
        yield Message(board._correspondent(sender), recipients, text, 0, None if sent is None else sent / 1e6)


class _Replay:
    """Plays a record's entries under one rule set. `game` is the result."""

    def __init__(self, entries: list[_Entry], rules: Rules, id: str) -> None:
        self.entries = [attrs.evolve(it, state=attrs.evolve(it.state, rules=rules)) for it in entries]
        self.game = Game(self.entries[0].state, id=id)
        index = 0
        self.listen(0, 1)
        while index + 1 < len(entries):
            with within(str(self.game.state.phase), entries[index].written):
                reached = self.play(index)
            self.listen(index + 1, reached + 1)
            index = reached
        last = self.entries[-1]
        with within(f"phase {len(entries)}", last.written):
            if last.is_closing:
                self.game = self.game._with(_declared=None if self.game.state.winner else _ending(last))
            elif last.state.phase == self.game.state.phase:
                self.game = self.game._with(pending=_sealed(last))

    def listen(self, start: int, end: int) -> None:
        said = (
            attrs.evolve(it, step=self.game._played)
            for entry in self.entries[start:end]
            for it in entry.messages
        )
        self.game = self.game._with(_messages=(*self.game._messages, *said))

    def play(self, index: int) -> int:
        """Play one entry, and return the index of the entry that the game then stands at."""
        game, entry, following = self.game, self.entries[index], self.entries[index + 1]
        unchanged = following.is_closing and _same_board(game.state, following.state)
        if game.state.winner or (unchanged and not entry.has_results):
            return self.stay(index)
        resolution = resolve(game.state, entry.orders)
        played = game._after(resolution)
        # The record may list phases that we skip, as nobody has a choice in them, and leave out some of ours.
        for reached, later in enumerate(self.entries[index + 1 : index + 4], index + 1):
            ours = played
            while not later.is_closing and ours.state.phase < later.state.phase and _may_pass(ours.state):
                ours = ours.play({})
            skipped = (
                not later.is_closing
                and later.state.phase < ours.state.phase
                and _is_idle(later.state, ours.state)
            )
            if skipped and reached + 1 < len(self.entries):
                continue
            if skipped or _agrees(ours.state, later):
                self.game = ours
                return reached
            break
        if unchanged:  # The game ended before these orders were resolved.
            return self.stay(index)
        recorded = (
            attrs.evolve(following.state, phase=resolution.state.phase)
            if following.is_closing
            else following.state
        )
        self.game = keep_recorded(game, resolution, recorded)
        return index + 1

    def stay(self, index: int) -> int:
        if self.game.state.winner and any(_goes_on(self.game.state, it) for it in self.entries[index + 1 :]):
            state = self.game.state
            raise RulesError(f"the record goes on after {state.winner} has won in {state.phase.year}")
        self.game = self.game._with(pending=_sealed(self.entries[index]))
        return len(self.entries) - 1


def _sealed(entry: _Entry) -> SealedOrders[str, list[str]]:
    orders: dict[str, list[str]] = {}
    for power, own in entry.orders.items():
        orders.setdefault(entry.state.map._power(power), []).extend(map(str, own))
    return SealedOrders(orders)


def _goes_on(won: State, later: _Entry) -> bool:
    return bool(later.orders) or not _same_board(won, later.state)


def _may_pass(state: State) -> bool:
    return state.phase.kind is not MOVEMENT and not state.winner


def _is_idle(recorded: State, ours: State) -> bool:
    """Whether a recorded phase that we skipped has the board that we have after it."""
    if recorded.phase.kind is RETREAT:  # In autumn it still has the old owners.
        return recorded.units == ours.units and not recorded._dislodged
    return recorded.phase.kind is not MOVEMENT and _same_board(ours, recorded)


def _same_board(ours: State, recorded: State) -> bool:
    return (ours._units, ours._unit_powers, ours._center_owners) == (
        recorded._units,
        recorded._unit_powers,
        recorded._center_owners,
    )


def _agrees(ours: State, entry: _Entry) -> bool:
    """Lists of retreats are not compared: the package's are wrong after an attack by convoy."""
    recorded = entry.state
    if entry.is_closing:
        return _same_board(ours, recorded)
    # A unit that the record destroys at once, for lack of a retreat, must be destroyed by us too.
    return (
        ours.phase == recorded.phase and _same_board(ours, recorded) and ours.dislodged == recorded.dislodged
    )


def _ending(entry: _Entry) -> Ending:
    """The note is "Victory by: GER", with several powers for a draw."""
    if not (declared := re.search(r"VICTORY\s+BY\s*:(.*)", entry.note.upper(), re.DOTALL)):
        return Ending("stopped")
    state, powers = entry.state, set()
    for name in declared[1].split(","):
        # Of two powers with the same first letters, the one that is still in.
        meant = [power for power in state.map.powers if name.strip() in (power, power[:3])]
        if not meant:
            raise RulesError(f"its ending {quote(entry.note)} names an unknown power")
        powers.add(max(meant, key=lambda power: (power not in powers, len(state.centers[power]))))
    return Ending("victory" if len(powers) == 1 else "draw", tuple(sorted(powers)))
