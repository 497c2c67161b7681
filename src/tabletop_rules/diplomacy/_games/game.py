"""A whole game: its history, and how it ended."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from operator import attrgetter
from typing import Any, Literal

import attrs

from tabletop_rules._common.arguments import as_list, check_type, whole_number
from tabletop_rules._common.errors import RulesError, listing, quote
from tabletop_rules._common.frozen import FrozenMap
from tabletop_rules._files.records import FilePath
from tabletop_rules._referee.negotiation import Message
from tabletop_rules._referee.sealed import SealedOrders
from tabletop_rules.diplomacy._games.messages import checked_message, storable
from tabletop_rules.diplomacy._model.maps.map import Map
from tabletop_rules.diplomacy._model.phase import Phase, Season
from tabletop_rules.diplomacy._model.rules import GivenRules
from tabletop_rules.diplomacy._model.state import State
from tabletop_rules.diplomacy._notation.reading import PowerOrders
from tabletop_rules.diplomacy._play.resolution import Resolution
from tabletop_rules.diplomacy._play.ruleset import resolve, standings


@attrs.frozen
class Ending:
    """How a game ended. `powers` holds the winner or the powers in the draw, and is empty after a stop.

    A concession is a `victory` in a game whose `state.winner` is `None`. If a record says that a game was
    won but not by whom, it is `stopped`, and `powers` holds those that may have won.
    """

    kind: Literal["victory", "draw", "stopped"]
    powers: tuple[str, ...] = ()


@attrs.frozen
class Discrepancy:
    """A difference between the position that a record has after a phase and the one that we rule."""

    phase: Phase
    message: str

    def __str__(self) -> str:
        return f"{self.phase}: {self.message}"


@attrs.frozen
class UnreadOrder:
    """Text that another program saved unchecked as an order. It cannot be read, and was not played.

    `power` is empty if the record does not show whose order it was.
    """

    phase: Phase
    power: str
    text: str

    def __str__(self) -> str:
        whose = f"{self.power}'s" if self.power else "the"
        return f"{self.phase}: {whose} order {quote(self.text)} cannot be read, and was not played"


_NO_ORDERS: SealedOrders[str, tuple[str, ...]] = SealedOrders()


@attrs.frozen(init=False, repr=False, eq=False)
class Game:
    """An immutable history. Every change gives a new game that shares the past with the old one.

    `pending` holds any orders that a record lists for its last position, but that were never resolved.
    """

    state: State
    id: str
    pending: Mapping[str, tuple[str, ...]]
    #: The game one phase earlier, and the resolution that led from there to here.
    _previous: Game | None
    _resolution: Resolution | None
    _discrepancies: tuple[Discrepancy, ...]
    _played: int
    #: The messages sent since that resolution.
    _messages: tuple[Message, ...]
    _declared: Ending | None
    #: What was left out of that resolution's orders, or of those for this position.
    _unread: tuple[UnreadOrder, ...]
    #: Whether it was read from a record that does not state its rules, and the user gave none.
    _rules_guessed: bool

    def __init__(self, state: State, *, id: str = "") -> None:
        check_type(state, State, "state", "a State, such as start()")
        self.__attrs_init__(state, storable(str(id)), _NO_ORDERS, None, None, (), 0, (), None, (), False)

    def _with(self, **changes: object) -> Game:
        game = object.__new__(Game)
        game.__attrs_init__(*map(changes.get, _FIELDS, _values_of(self)))  # type: ignore[arg-type]
        return game

    def play(self, orders: Mapping[str, PowerOrders]) -> Game:
        """The game after one more phase. Raises as `resolve` does, and if the game has ended."""
        self._refuse_if_over()
        return self._after(resolve(self.state, orders))

    def _after(self, resolution: Resolution, discrepancies: tuple[Discrepancy, ...] = ()) -> Game:
        game, played = object.__new__(Game), self._played + 1
        game.__attrs_init__(
            resolution.state,
            self.id,
            _NO_ORDERS,
            self,
            resolution,
            discrepancies,
            played,
            (),
            None,
            (),
            False,
        )
        return game

    def back(self, phases: int = 1) -> Game:
        """The game as it was `phases` phases ago."""
        if not 0 <= (phases := whole_number(phases, "phases")) <= self._played:
            raise RulesError(f"cannot go back {quote(phases)} phases: {self._played} have been played")
        return next(game for game in self._past() if game._played == self._played - phases)

    def declare_draw(self, powers: Iterable[str] | None = None) -> Game:
        """End the game in a draw between two or more survivors, by default all."""
        self._refuse_if_over()
        survivors = [power for power, centers in standings(self.state).items() if centers]
        named = [powers] if isinstance(powers, str) else survivors if powers is None else powers
        named = as_list(named, "powers", "a list of powers, or None for all survivors")
        members = sorted(set(map(self.state.map._power, named)))
        if len(members) < 2 or not set(members) <= set(survivors):
            raise RulesError(
                f"a draw is between two or more powers that own centres and play: {listing(survivors)}"
            )
        return self._with(_declared=Ending("draw", tuple(members)))

    def concede(self, power: str) -> Game:
        """End the game in favour of `power`, to which the others concede. It scores as a solo victory."""
        self._refuse_if_over()
        winner = self.state.map._power(power)
        if winner not in self.state.map.players:
            raise RulesError(f"the game cannot be conceded to {winner}, which is neutral")
        if winner in self.eliminations or winner in self.state.eliminated:
            raise RulesError(f"the game cannot be conceded to {winner}, which has been eliminated")
        return self._with(_declared=Ending("victory", (winner,)))

    def stop(self) -> Game:
        """End the game by the game master's decision."""
        self._refuse_if_over()
        return self._with(_declared=Ending("stopped"))

    def resume(self) -> Game:
        """Take back a draw, a concession or a stop."""
        return self._with(_declared=None)

    def with_messages(self, messages: Iterable[Message]) -> Game:
        """Add messages, such as those of a `Table`, to the present phase. Their `step` is set to match."""
        listed = as_list(messages, "messages", "a list of Message values")
        added = [checked_message(message, self.state.map, self._played) for message in listed]
        return self._with(_messages=(*self._messages, *added))

    def _with_only_messages(self, messages: Iterable[Message]) -> Game:
        """The game with these in place of all its messages. One from a later phase joins the present one."""
        by_step: dict[int, list[Message]] = {}
        for message in messages:
            step = min(message.step, self._played)
            by_step.setdefault(step, []).append(attrs.evolve(message, step=step))
        game = None
        for past in self._history():
            game = past._with(_previous=game, _messages=tuple(by_step.get(past._played, ())))
        assert game is not None
        return game

    @property
    def resolutions(self) -> tuple[Resolution, ...]:
        """One for each phase played, in order."""
        return tuple(game._resolution for game in self._history() if game._resolution)

    @property
    def states(self) -> tuple[State, ...]:
        """The first position, and the one after each phase."""
        return tuple(game.state for game in self._history())

    @property
    def messages(self) -> tuple[Message, ...]:
        """All messages, private ones too. A message's `step` is an index of `states`."""
        return tuple(message for game in self._history() for message in game._messages)

    @property
    def discrepancies(self) -> tuple[Discrepancy, ...]:
        """Where a record that was read differs from our rulings. The game keeps the recorded positions."""
        return tuple(discrepancy for game in self._history() for discrepancy in game._discrepancies)

    @property
    def unread_orders(self) -> tuple[UnreadOrder, ...]:
        """The unreadable orders of a record, such as the `diplomacy` package saves under NO_CHECK."""
        return tuple(order for game in self._history() for order in game._unread)

    @property
    def ending(self) -> Ending | None:
        """How the game ended, or `None` while it goes on."""
        return Ending("victory", (self.state.winner,)) if self.state.winner else self._declared

    @property
    def eliminations(self) -> Mapping[str, int]:
        """The year in which each eliminated power lost its last centre.

        A power that was already out in the first position gets the last year in which centres changed hands.
        """
        years: dict[str, int] = {}
        for game in self._history():
            state, earlier = game.state, game._previous
            in_winter = state.phase.season is Season.WINTER
            if earlier is None:
                out, year = (
                    state.map.players if in_winter else state.eliminated,
                    state.phase.year - (0 if in_winter else state.map.year_step),
                )
            elif earlier.state.phase.season is Season.FALL and state.phase.season is not Season.FALL:
                out, year = state.map.players, earlier.state.phase.year
            else:
                continue
            years = {
                power: years.get(power, year) for power in out if power not in state._center_owners.values()
            }
        return FrozenMap(years)

    @property
    def ranks(self) -> Mapping[str, int]:
        """Each player's place, best first: a winner, then by centres, then by the later elimination."""
        years, this_year = self.eliminations, self.state.phase.year
        winners = self.ending.powers if self.ending and self.ending.kind == "victory" else ()
        keys = {
            power: (power in winners, centers, years.get(power, this_year + 1))
            for power, centers in standings(self.state).items()
        }
        places = {power: 1 + sum(other > key for other in keys.values()) for power, key in keys.items()}
        return FrozenMap(dict(sorted(places.items(), key=lambda item: item[1])))

    def to_dict(self) -> dict[str, Any]:
        """The game as plain data, in the format of `save`. It is also a case."""
        from tabletop_rules.diplomacy._games.saving import game_to_dict

        return game_to_dict(self)

    @staticmethod
    def from_dict(data: Mapping[str, Any], *, rules: GivenRules | None = None) -> Game:
        """A game from our format, from a case, or from another program's. `rules` is as in `read_games`."""
        from tabletop_rules.diplomacy._games.loading import game_from_dict

        return game_from_dict(data, rules)

    def to_diplomacy_package(self) -> dict[str, Any]:
        """The game as the `diplomacy` package's `from_saved_game_format` takes it."""
        from tabletop_rules.diplomacy._games.formats.package_writer import to_saved_game

        return to_saved_game(self)

    def save(self, path: FilePath) -> None:
        """Write the game as JSON, with its private messages and pending orders.

        It is one line if the name ends in `.jsonl` or `.ndjson`, and compressed if it ends in `.gz`, `.bz2`
        or `.xz`. If writing fails with `OSError`, any existing file is left unchanged.
        """
        from tabletop_rules.diplomacy._games.saving import save

        save(self, path)

    @staticmethod
    def load(path: FilePath, *, map: Map | FilePath | None = None, rules: GivenRules | None = None) -> Game:
        """The one game in a file or a folder, in any format that `read_games` reads."""
        from tabletop_rules.diplomacy._games.loading import load

        return load(path, map, rules)

    def _refuse_if_over(self) -> None:
        if ending := self.ending:
            how = {
                "victory": f"{listing(ending.powers)} has won{'' if self.state.winner else ' by concession'}",
                "draw": "it was drawn",
                "stopped": "it was stopped",
            }
            raise RulesError(f"the game is over: {how[ending.kind]}")

    def _past(self) -> Iterator[Game]:
        game: Game | None = self
        while game is not None:
            yield game
            game = game._previous

    def _history(self) -> list[Game]:
        return list(self._past())[::-1]

    # These methods must not recurse through `_previous`: a long game would exceed the recursion limit.

    def _content(self) -> tuple[object, ...]:
        return self.id, self.state, self.resolutions, self.messages, self.ending, self.pending

    def __eq__(self, other: object) -> bool:
        return self._content() == other._content() if isinstance(other, Game) else NotImplemented

    def __hash__(self) -> int:
        return hash((self.id, self.state, self._played))

    def __reduce__(self) -> tuple[Any, ...]:
        names = [field.name for field in attrs.fields(Game) if field.name != "_previous"]
        return _unpickle, ([{name: getattr(game, name) for name in names} for game in self._history()],)

    def __deepcopy__(self, memo: object) -> Game:
        return self

    def __repr__(self) -> str:
        name, ending = f" {self.id!r}" if self.id else "", self.ending
        end = f", {ending.kind}" if ending else ""
        if ending and ending.powers:
            is_open = ending.kind == "stopped"
            end += f", won by {listing(ending.powers, 'or')}" if is_open else f" for {listing(ending.powers)}"
        return (
            f"<Game{name} at {self.state.phase} after {self._played} phase{'s' * (self._played != 1)}{end}>"
        )

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(repr(self))


_FIELDS = tuple(attrs.fields_dict(Game))
_values_of = attrgetter(*_FIELDS)


def _unpickle(history: list[dict[str, Any]]) -> Game | None:
    game = None
    for fields in history:
        game = Game(fields["state"])._with(**fields, _previous=game)
    return game
