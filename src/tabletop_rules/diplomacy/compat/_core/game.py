"""The package's `Game`: playing phases, their history and messages, and the way to our own values."""

from __future__ import annotations

import os
import secrets
from collections.abc import Iterable, Mapping
from typing import Any, Self

import attrs

from tabletop_rules._common.arguments import wrong_type
from tabletop_rules._common.errors import RulesError, quote
from tabletop_rules.diplomacy._games.formats.package_reader import COMPLETED, read_phases
from tabletop_rules.diplomacy._games.formats.package_writer import to_saved_game
from tabletop_rules.diplomacy._games.game import Game as NativeGame
from tabletop_rules.diplomacy._games.reconcile import game_from_record
from tabletop_rules.diplomacy._model.phase import MOVEMENT
from tabletop_rules.diplomacy._model.state import State, winner_among
from tabletop_rules.diplomacy._model.units import province_of
from tabletop_rules.diplomacy._play.resolution import Resolution
from tabletop_rules.diplomacy._play.ruleset import resolve
from tabletop_rules.diplomacy.compat._core import course
from tabletop_rules.diplomacy.compat._core.copying import copied
from tabletop_rules.diplomacy.compat._core.exceptions import GamePhaseException
from tabletop_rules.diplomacy.compat._core.game_dict import game_from_dict, game_to_dict
from tabletop_rules.diplomacy.compat._core.history import PARTS, History, PastPhase, PlayedPhase
from tabletop_rules.diplomacy.compat._core.message import Message, Messages, by_time
from tabletop_rules.diplomacy.compat._core.ordering import REFUSED, GameOrders
from tabletop_rules.diplomacy.compat._core.phase_data import GamePhaseData
from tabletop_rules.diplomacy.compat._core.renderer import Renderer
from tabletop_rules.diplomacy.compat._core.setup import MapName, microseconds, phase_named
from tabletop_rules.diplomacy.compat._core.timeline import PhaseName, Timeline


class Game(GameOrders):
    """A game that changes in place, as the `diplomacy` package's does. It rules by the preset `datc2`.

    `rules` are the package's words, such as `BUILD_ANY`. Other keyword arguments become attributes,
    but as in the package none replaces the map or a method.
    """

    game_id: str
    status: str
    timestamp_created: int
    outcome: list[str]
    dislodged: dict[str, str]
    messages: Messages
    state_history: History
    order_history: History
    result_history: History
    message_history: History
    phase_summaries: dict[str, str]

    def __init__(
        self,
        game_id: str | None = None,
        map_name: MapName = "standard",
        rules: Iterable[str] | None = None,
        **kwargs: Any,
    ) -> None:
        super().__init__("standard" if map_name is None else map_name, rules)
        self.game_id = game_id or secrets.token_urlsafe(12)
        self.status, self.outcome, self.error, self.dislodged = "forming", [], [], {}
        self.messages, self.phase_summaries = Timeline(), {}
        self.state_history, self.order_history, self.result_history, self.message_history = map(
            History, PARTS
        )
        self._last_played: PlayedPhase | None = None
        self._last_sent, self.timestamp_created = 0, microseconds()
        for name, value in kwargs.items():
            self._take_keyword(name, value)

    def _take_keyword(self, name: str, value: Any) -> None:
        member, own = getattr(type(self), name, None), getattr(self, name, None)
        is_fixed = member.fset is None if isinstance(member, property) else callable(member)
        is_default = not value if name == "powers" else value is None and own is not None
        if is_fixed or is_default or name == "map":
            return
        if isinstance(own, History):
            own.update(value)
        else:
            setattr(self, name, by_time(value) if name == "messages" else value)

    def to_dict(self) -> dict[str, Any]:
        """The whole game as plain data, which the package's `Game.from_dict` reads too."""
        return game_to_dict(self)

    @classmethod
    def from_dict(cls, json_dict: Mapping[str, Any]) -> Self:
        """The reverse of `to_dict`, ours or the package's. Unknown keys are ignored."""
        return game_from_dict(cls, json_dict)

    def process(self) -> GamePhaseData:
        """Resolve the present phase, and give its data. A game that is over stays as it is."""
        if self.is_game_done:
            return self.get_phase_data()
        position, orders, powers = self._position(), self._legal_orders(), self.powers.values()
        if self.error and "IGNORE_ERRORS" not in self.rules:
            print(*self.error, sep="\n")
        resolution, after = course.play(position.state, orders, "DONT_SKIP_PHASES" not in self.rules)
        influence = [tuple(power.influence) for power in powers]
        adjusting = () if position.phase.kind is MOVEMENT else powers
        refused = [text for power in adjusting for text in power.adjust if text.startswith(REFUSED)]
        messages = copied(self.messages) if self.messages else Timeline()
        played = PlayedPhase(
            position, self.note, microseconds(), influence, orders, refused, messages, resolution
        )
        name = str(position.phase)
        self._record(name, played)
        self._last_played = played
        self._start_phase()
        course.write_position(self.powers, position.state, after, resolution)
        self.dislodged = course.attackers(resolution)
        self.phase = after.phase.long_name
        if after.winner:
            self._finish([after.winner])
        elif course.is_out_of_time(after):
            self.draw()
        else:
            self._position().state = after  # It knows where the attackers came from, and saves rebuilding.
        return GamePhaseData._of(name, played)

    def draw(self, winners: Iterable[str] | None = None) -> tuple[GamePhaseData, GamePhaseData]:
        """End the game, by default for all with units. Gives the unplayed phase, and a `COMPLETED` one."""
        names = [
            self._power(name).name for name in ([winners] if isinstance(winners, str) else winners or ())
        ]
        if neutral := [name for name in names if name not in self.map.board.players]:
            raise RulesError(f"{neutral[0]} is neutral, so it cannot be among the winners")
        self.clear_orders()
        last = GamePhaseData(self.get_current_phase(), self.get_state(), self.get_orders(), {}, self.messages)
        if not self.is_game_done:
            self.extend_phase_history(last)
            self._start_phase()
            self._finish(names)
        return last, GamePhaseData(COMPLETED, self.get_state(), {}, {}, None)

    def _start_phase(self) -> None:
        self.clear_orders()
        self.error, self.messages, self._set_as_dislodged = [], Timeline(), set()

    def _finish(self, winners: list[str] | None) -> None:
        winners = winners or [name for name in self.map.board.players if self.powers[name].units]
        self.outcome = [self.get_current_phase(), *winners]
        self.note = f"Victory by: {', '.join(name[:3] for name in winners)}"
        self.status, self.dislodged = "completed", {}
        for power in self.powers.values():
            power.retreats = {}
        self.set_current_phase(COMPLETED)

    def set_state(self, state: Mapping[str, Any], clear_history: bool = True) -> None:
        """Set what `state` names, in the form of `get_state`. The orders are cleared with the history."""
        self._set_board(state)
        self.dislodged = {}
        if clear_history:
            self.clear_orders()
            self._clear_history()

    def get_phase_data(self) -> GamePhaseData:
        """The present phase. A power that has something to order, and has not yet, has `None` as orders."""
        orderable = self._position().orderable
        orders = {
            name: self._orders_of(power) or (None if orderable[name] and not power.order_is_set else [])
            for name, power in self.powers.items()
        }
        return GamePhaseData(self.get_current_phase(), self.get_state(), orders, {}, copied(self.messages))

    def set_phase_data(
        self, phase_data: GamePhaseData | Iterable[GamePhaseData], clear_history: bool = True
    ) -> None:
        """Go to a phase, with its orders and messages. Of several, all but the last become the history."""
        phases = list(phase_data) if isinstance(phase_data, Iterable) else [phase_data]
        if not phases:
            return
        *past, present = phases
        if clear_history:
            self._clear_history()
        for phase in past:
            self.extend_phase_history(phase)
        if past and present.name == COMPLETED:
            self.set_current_phase(past[-1].name)
        self.set_state({"name": present.name} | present.state, clear_history=False)
        self.clear_orders()
        for name, orders in present.orders.items():
            if orders is not None and not self.is_game_done:
                self.set_orders(name, orders)
        self.messages = copied(by_time(present.messages))

    def extend_phase_history(self, game_phase_data: GamePhaseData) -> None:
        """Add a phase to the histories, as it is."""
        parts = {part: copied(getattr(game_phase_data, part)) for part in PARTS}
        self._record(game_phase_data.name, PastPhase(parts))

    def _histories(self) -> tuple[History, ...]:
        return self.state_history, self.order_history, self.result_history, self.message_history

    def _record(self, name: str, phase: PastPhase) -> None:
        for part, history in zip(PARTS, self._histories(), strict=True):
            if isinstance(history, History):
                history._add(name, phase)
            else:  # A program has put a dict of its own there.
                history[name] = copied(phase.part(part))

    def _clear_history(self) -> None:
        self._last_played = None
        for history in self._histories():
            history.clear()

    def get_phase_history(
        self,
        from_phase: str | int | None = None,
        to_phase: str | int | None = None,
        game_role: str | None = None,
    ) -> list[GamePhaseData]:
        """The played phases between two names or indices, inclusive. A role gets only its own messages."""
        names = list(self.state_history)
        first, last = (
            names[bound] if isinstance(bound, int) and -len(names) <= bound < len(names) else bound
            for bound in (from_phase, to_phase)
        )
        if isinstance(first, str):
            names = [name for name in names if name >= _checked(first)]
        if isinstance(last, str):
            names = [name for name in names if name <= _checked(last)]
        return [self.get_phase_from_history(name, game_role) for name in names]

    def get_phase_from_history(self, short_phase_name: str, game_role: str | None = None) -> GamePhaseData:
        if short_phase_name not in self.state_history:
            raise IndexError(f"the phase {quote(short_phase_name)} has not been played")
        state, orders, results, messages = (
            history.get(short_phase_name, {}) for history in self._histories()
        )
        return GamePhaseData(
            short_phase_name, state, orders, results, self.filter_messages(messages, game_role)
        )

    def get_order_status(
        self, power_name: str | None = None, unit: str | None = None, loc: str | None = None
    ) -> Any:
        """The last phase's result words: by power and unit, for one unit, or `(unit, words)` for a place."""
        name = next(reversed(self.state_history), "")
        results = self.result_history.get(name, {})
        if unit is not None:
            return list(results.get(unit, ()))
        if loc is not None:
            found = next((own for own in results if province_of(own[2:]) == province_of(loc)), loc)
            return found, list(results.get(found, ()))
        units = self.state_history.get(name, {}).get("units", {})
        status = {
            power: {own.lstrip("*"): list(results.get(own.lstrip("*"), ())) for own in units.get(power, ())}
            for power in self.powers
        }
        return status if power_name is None else status[self._power(power_name).name]

    def add_message(self, message: Message) -> int:
        """Add a message of the present phase, and give its key in `messages`: the time in microseconds."""
        if message.phase != self.get_current_phase():
            raise GamePhaseException(
                f"the message is for {quote(message.phase)}, but the game is in {self.get_current_phase()}"
            )
        latest = next(reversed(self.messages), 0)
        time = (
            max(microseconds(), self._last_sent + 1, latest + 1)
            if message.time_sent is None
            else message.time_sent
        )
        while time in self.messages:
            time += 1
        message.time_sent, self.messages[time], self._last_sent = time, message, max(time, self._last_sent)
        if time < latest:
            self.messages = Timeline(sorted(self.messages.items()))
        return time

    @staticmethod
    def filter_messages(
        messages: Mapping[int, Message],
        game_role: str | Iterable[str] | None,
        timestamp_from: int | None = None,
        timestamp_to: int | None = None,
    ) -> Messages:
        """The messages that are global, or from or to the given powers. With `None`, all of them."""
        names = [game_role] if isinstance(game_role, str) else game_role or ()
        readers = {name.upper() for name in names}
        return Timeline(
            (time, message)
            for time, message in messages.items()
            if (game_role is None or message.is_global() or readers & {message.sender, message.recipient})
            and (timestamp_from is None or time >= timestamp_from)
            and (timestamp_to is None or time <= timestamp_to)
        )

    def render(
        self,
        incl_orders: bool = True,
        incl_abbrev: bool = False,
        output_format: str = "svg",
        output_path: str | os.PathLike[str] | None = None,
    ) -> str:
        """The board as SVG text: see `Renderer.render`."""
        return Renderer(self).render(incl_orders, incl_abbrev, output_format, output_path)

    def native_state(self) -> State:
        """The present position as a `dip.State`."""
        state = self._position().state
        return (
            attrs.evolve(state, winner=winner_among(state._center_owners, state.map))
            if self.is_game_done
            else state
        )

    def native_resolution(self) -> Resolution | None:
        """The last phase that was resolved, as a `dip.Resolution`, or `None` if there is none."""
        name = next((name for name in reversed(self.state_history) if self._was_resolved(name)), None)
        if name is None:
            return None
        if self._last_played and str(self._last_played.position.phase) == name:
            return self._last_played.resolved()
        earlier = Game(map_name=self.map.board, rules=self.rules, _edition=self._edition)
        earlier.set_phase_data(self.get_phase_from_history(name))
        return resolve(earlier.native_state(), earlier.get_orders())

    def _was_resolved(self, name: str) -> bool:
        is_last = name == next(reversed(self.state_history))
        is_drawn_phase = self.is_game_done and is_last and not self.result_history.get(name)
        return name != COMPLETED and not is_drawn_phase

    def native_game(self) -> NativeGame:
        """The whole game as a `dip.Game`. Where the board was edited between phases, it has a discrepancy."""
        phases = [phase.to_dict() for phase in (*self.get_phase_history(), self.get_phase_data())]
        recorded = read_phases({"map": "as given", "phases": phases}, self._position().state.map)
        return game_from_record(recorded, self.game_id, self._edition)

    @classmethod
    def from_native(cls, source: State | NativeGame) -> Self:
        """A game from a `dip.State`, or from a `dip.Game` with its history. It keeps their map and rules."""
        if not isinstance(source, State | NativeGame):
            raise wrong_type("the source", "a State or a Game of tabletop_rules.diplomacy", source)
        native = NativeGame(source) if isinstance(source, State) else source
        saved, board = to_saved_game(native, for_package=False), native.state.map
        game = cls(game_id=native.id, map_name=board)
        game.map_name = game.map.name = saved["map"] if board._reference() == board.name else board.name
        game._edition = native.state.rules
        game.set_phase_data([GamePhaseData.from_dict(phase) for phase in saved["phases"]])
        if native.ending:
            game.status, game.outcome = "completed", [str(native.state.phase), *native.ending.powers]
            game._last_phase = native.state.phase
        elif native._resolution:
            game.dislodged = course.attackers(native._resolution)
        return game

    def __repr__(self) -> str:
        return f"<Game {self.game_id!r} on {self.map_name} at {self.phase}>"


def _checked(name: str) -> PhaseName:
    return PhaseName(name if name == COMPLETED else phase_named(name))
