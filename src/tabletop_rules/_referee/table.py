"""The referee that collects and reveals orders. It works with any game that is a `Ruleset`."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from copy import copy
from importlib import import_module
from math import inf
from numbers import Real
from threading import RLock
from types import ModuleType
from typing import Any, Generic

from tabletop_rules._common.arguments import as_flag, check_type, is_array, is_iterable, wrong_type
from tabletop_rules._common.errors import OrderError, Problem, RulesError, int_if_integral, listing, quote
from tabletop_rules._common.frozen import FrozenMap
from tabletop_rules._referee.commitment import DIGEST, Commitment
from tabletop_rules._referee.negotiation import Message, Negotiation
from tabletop_rules._referee.ruleset import OrdersT, PlayerT, Ruleset, StateT
from tabletop_rules._referee.sealed import SealedOrders, freeze
from tabletop_rules._referee.storing import table_from_dict, table_to_dict
from tabletop_rules._referee.timer import Timer

_FOR_EVER = 1e30  # In seconds. Sums of shorter times stay finite.


class RefusalError(RulesError):
    """Something that the table does not allow now. The commands word each `kind` in both languages."""

    def __init__(self, message: str, kind: str = "") -> None:
        super().__init__(message)
        self.kind = kind


class Table(Generic[StateT, PlayerT, OrdersT]):
    """Collects sealed orders, carries messages, and reveals the orders. It is thread-safe.

    Time limits need a `clock` that gives seconds, such as `time.time`. Each step then allows
    `negotiation_seconds` for talk (by default what the game says) and, if `order_seconds` is
    given, that much longer for orders. With `talk_until_deadline`, talk goes on until orders close.

    A table can be pickled, if its clock can, or stored as the data of `to_dict`.
    """

    def __init__(
        self,
        game: Ruleset[StateT, PlayerT, OrdersT],
        state: StateT,
        *,
        clock: Callable[[], float] | None = None,
        negotiation_seconds: float | None = None,
        order_seconds: float | None = None,
        talk_until_deadline: bool = False,
    ) -> None:
        _check_game(game, "its state")
        negotiation_seconds, order_seconds = map(_time_limit, (negotiation_seconds, order_seconds))
        if not callable(clock) and any(
            given is not None for given in (clock, negotiation_seconds, order_seconds)
        ):
            raise RulesError("a time limit needs a clock that can be called, such as clock=time.time")
        self._game = game
        self._clock = clock
        self._timer = None if clock is None else Timer(negotiation_seconds, order_seconds, began=0)
        self._talk_until_deadline = as_flag(talk_until_deadline, "talk_until_deadline")
        self._lock = RLock()
        self._messages: list[Message] = []
        self._opened: dict[PlayerT, Commitment] = {}
        self._begin(state, step=0)

    def _begin(self, state: StateT, step: int) -> None:
        actors = tuple(self._game.actors(state))
        talks: Negotiation | None = getattr(self._game, "negotiation", lambda _: None)(state)
        self._timer = self._timer and self._timer.restarted(self._now())
        self._state, self._step, self._actors, self._talks = state, step, actors, talks
        self._orders: dict[PlayerT, OrdersT] = {}
        self._digests: dict[PlayerT, str] = {}
        #: Each player's name as it was written in their commitment.
        self._committed_names: dict[PlayerT, PlayerT] = {}
        self._openings: dict[PlayerT, Commitment] = {}
        self._closed = False
        #: The players whose missing or faulty orders made a reveal fail. They may hand in late.
        self._needed: tuple[PlayerT, ...] = ()

    def to_dict(self) -> dict[str, Any]:
        """The whole table as JSON data for `from_dict`. It holds every secret, so show it to no player."""
        with self._lock:
            return table_to_dict(self)

    @classmethod
    def from_dict(
        cls,
        ruleset: Ruleset[StateT, PlayerT, OrdersT],
        data: Mapping[str, Any],
        *,
        clock: Callable[[], float] | None = None,
    ) -> "Table[StateT, PlayerT, OrdersT]":
        """The table that `to_dict` gave this data for. Damaged data raises `RulesError`.

        A table that kept time needs the same `clock` again, and one that did not ignores it.
        """
        _check_game(ruleset, "its data")
        return table_from_dict(cls, ruleset, data, clock)

    def __getstate__(self) -> dict[str, Any]:
        with self._lock:
            kept = {
                name: copy(value) if isinstance(value, list | dict) else value
                for name, value in vars(self).items()
                if name != "_lock"
            }
        # A module cannot be pickled, so its name stands for it.
        return kept | {"_game": self._game.__name__} if isinstance(self._game, ModuleType) else kept

    def __setstate__(self, kept: dict[str, Any]) -> None:
        game = import_module(kept["_game"]) if isinstance(kept["_game"], str) else kept["_game"]
        vars(self).update(kept, _game=game, _lock=RLock())

    @property
    def step(self) -> int:
        """How many reveals there have been."""
        return self._step

    @property
    def state(self) -> StateT:
        """The whole state, for the game master. Show a player `view` instead."""
        return self._state

    def view(self, player: PlayerT) -> Any:
        """What the game lets that player know."""
        return self._game.view(self._state, player)

    @property
    def waiting_for(self) -> tuple[PlayerT, ...]:
        """The players who must act and have not handed in their orders."""
        with self._lock:
            return tuple(player for player in self._actors if player not in self._orders)

    def submit(
        self, player: PlayerT, orders: OrdersT, *, step: int | None = None, salt: str | None = None
    ) -> tuple[Problem, ...]:
        """Hand in orders, in place of any earlier ones. The problems returned are for the sender alone.

        Orders with a fatal problem raise `OrderError`, and the earlier ones are kept. With `step`, orders
        that arrive after that step's reveal are refused. A player who published a commitment must
        pass its `salt`.
        """
        with self._lock:
            if is_array(step) or step not in (None, self._step):
                given = quote(int_if_integral(step))
                raise RulesError(f"these orders are for step {given}, but the table is at step {self._step}")
            player, orders = self._actor(player), freeze(orders)
            opening = self._open(player, orders, salt)
            if opening is None:
                self._refuse_if_late(player)
            problems = tuple(self._game.check(self._state, player, orders))
            if fatal := [problem for problem in problems if problem.fatal]:
                raise OrderError("\n".join(map(str, fatal)), fatal[0].kind, text=fatal[0].text)
            self._orders[player] = orders
            if opening:
                self._openings[player] = opening
            return problems

    def reveal(self, *, force: bool = False) -> Any:
        """Resolve the step, begin the next, and return the resolution.

        It waits for everybody, unless forced or past the deadline; the game's rules then decide
        what missing orders mean. If it raises, no order is lost.
        """
        with self._lock:
            missing = self.waiting_for
            overdue = self._is_past(self._deadline) and self._digests.keys().isdisjoint(missing)
            if missing and not as_flag(force, "force") and not overdue:
                raise RefusalError(f"still waiting for {listing(missing)}", "still waiting")
            orders = SealedOrders(
                {player: self._orders[player] for player in self._actors if player in self._orders}
            )
            try:
                resolution = self._game.resolve(self._state, orders)
            except RulesError:
                if not orders and not missing:
                    raise
            else:
                opened = self._openings
                self._begin(resolution.state, self._step + 1)
                self._opened = opened
                return resolution
            # The game's error might quote secret orders, so ours is raised outside `except`, with no context.
            faulty = tuple(
                player for player in orders if self._game.check(self._state, player, orders[player])
            )
            self._needed = missing or faulty or self._actors
            reason = "it has no default play, and is missing" if missing else "it cannot resolve"
            raise RulesError(f"the game cannot go on: {reason} the orders of {listing(self._needed)}")

    def close(self) -> None:
        """Accept no more orders or commitments in this step. Commitments can still be opened."""
        with self._lock:
            self._closed = True

    def restart(self) -> None:
        """Begin this step again, with no orders, no commitments and a fresh clock. Messages stay."""
        with self._lock:
            self._begin(self._state, self._step)

    def commit(self, player: PlayerT, digest: str) -> None:
        """Publish the `digest` of a `Commitment`, in place of the player's earlier digest or orders."""
        with self._lock:
            actor, digest = self._actor(player), str(digest).strip().lower()
            if not DIGEST.fullmatch(digest):
                raise RulesError("a digest is 64 hexadecimal digits: pass Commitment(player, orders).digest")
            self._refuse_if_late(actor)
            self._digests[actor], self._committed_names[actor] = digest, freeze(player)
            self._orders.pop(actor, None)

    def _open(self, player: PlayerT, orders: OrdersT, salt: str | None) -> Commitment | None:
        if player not in self._digests:
            if salt is not None:
                raise RulesError(f"{player} has published no commitment to open with a salt")
            return None
        if salt is None:
            raise RulesError(f"{player} has published a commitment, so the orders need its salt")
        uncommitted = [actor for actor in self.waiting_for if actor not in self._digests]
        if uncommitted and not self._orders_are_closed():
            raise RulesError(
                "it is too early to open a commitment: "
                f"{listing(uncommitted)} could still choose orders after seeing it"
            )
        if opening := self._opening(player, orders, salt):
            return opening
        raise RulesError(f"these orders and this salt are not what {player} committed to")

    def _opening(self, player: PlayerT, orders: OrdersT, salt: str) -> Commitment | None:
        openings = (Commitment(name, orders, salt) for name in (player, self._committed_names[player]))
        return next((opening for opening in openings if opening.matches(self._digests[player])), None)

    def _orders_are_closed(self) -> bool:
        return self._closed or self._is_past(self._deadline)

    def _refuse_if_late(self, player: PlayerT) -> None:
        if self._openings:
            raise RulesError(
                "a commitment has been opened, so no orders can change unless the step is restarted"
            )
        if self._orders_are_closed() and player not in self._needed:
            raise RefusalError("the deadline for orders has passed", "too late")

    @property
    def commitments(self) -> Mapping[PlayerT, str]:
        """The digests published for this step."""
        with self._lock:
            return FrozenMap(self._digests)

    @property
    def opened(self) -> Mapping[PlayerT, Commitment]:
        """The orders and salts behind the digests of the step last revealed, for anyone to check."""
        return FrozenMap(self._opened)

    def send(self, sender: PlayerT, text: str, to: PlayerT | Iterable[PlayerT] | None = None) -> Message:
        """Send a message to one player or several, or in public."""
        with self._lock:
            if self._talks is None:
                raise RefusalError("the game allows no negotiation now", "no talk")
            if self._is_past(self._talk_ends) or (self._talk_until_deadline and self._closed):
                raise RefusalError("the time for negotiation is over", "talk over")
            check_type(text, str, "a message", "text")
            named: list[Any] = [to]
            if (
                is_iterable(to)
                and not isinstance(to, str)
                and (is_array(to) or to not in self._talks.players)
            ):
                named = list(to)
            if not named:
                raise RulesError("name a recipient, or leave `to` out for a public message")
            sender, *recipients = (
                _require_player(player, self._talks.players, "may not negotiate")
                for player in (sender, *([] if to is None else named))
            )
            time = None if self._clock is None else self._now()
            message = Message(sender, tuple(dict.fromkeys(recipients)) or None, text, self._step, time)
            self._messages.append(message)
            return message

    def messages(self, reader: PlayerT | None = None) -> tuple[Message, ...]:
        """The public messages of the whole game, with those that `reader` sent or received."""
        with self._lock:
            parties = {
                player
                for message in self._messages
                for player in (message.sender, *(message.recipients or ()))
            }
            reader = _game_spelling(reader, parties)
            return tuple(message for message in self._messages if message._is_for(reader))

    @property
    def negotiation_ends(self) -> float | None:
        """When talk must stop in this step, on the table's clock. `None` if there is no limit."""
        return self._told(self._talk_ends)

    @property
    def deadline(self) -> float | None:
        """When orders are due in this step, on the table's clock. `None` if there is no limit."""
        return self._told(self._deadline)

    @property
    def paused(self) -> bool:
        """Whether the clock is stopped. `deadline` and `negotiation_ends` are then as if it started now."""
        return self._timer is not None and self._timer.paused_at is not None

    def extend(self, seconds: float) -> None:
        """Add time to this step: to its talk and so its deadline or, once talk is over, to orders alone."""
        if isinstance(seconds, bool) or not isinstance(seconds, Real) or not 0 <= seconds < _FOR_EVER:
            raise wrong_type("seconds", f"a number of seconds from 0 to {_FOR_EVER:.0e}", seconds)
        with self._lock:
            timer = self._kept_timer()
            if self._deadline(timer) is None and (self._talks is None or self._talk_ends(timer) is None):
                raise RefusalError("this step has no time limit to extend", "no limit")
            self._timer = timer.extended(float(seconds), self._talks, self._now())

    def pause(self) -> None:
        """Stop the clock until `resume`, in this step and later ones. Whatever was allowed stays allowed."""
        with self._lock:
            self._timer = self._kept_timer().paused(self._now())

    def resume(self) -> None:
        """Start the clock again, with the time that was left."""
        with self._lock:
            self._timer = self._kept_timer().resumed(self._now())

    def _kept_timer(self) -> Timer:
        if self._timer is None:
            raise RefusalError("the table has no clock", "no clock")
        return self._timer

    def _now(self) -> float:
        assert self._clock is not None
        return float(self._clock())

    def _talk_ends(self, timer: Timer) -> float | None:
        until_deadline = self._talk_until_deadline and self._talks is not None
        return timer.deadline(self._talks) if until_deadline else timer.talk_ends(self._talks)

    def _deadline(self, timer: Timer) -> float | None:
        return timer.deadline(self._talks)

    def _told(self, limit: Callable[[Timer], float | None]) -> float | None:
        with self._lock:
            return None if self._timer is None else limit(self._timer.resumed(self._now()))

    def _is_past(self, limit: Callable[[Timer], float | None]) -> bool:
        if self._timer is None or (moment := limit(self._timer)) is None:
            return False
        return (self._now() if self._timer.paused_at is None else self._timer.paused_at) >= moment

    def _actor(self, player: PlayerT) -> PlayerT:
        if not self._actors:
            raise RulesError("nobody has orders to give: the game is over, or the step only needs revealing")
        return _require_player(player, self._actors, "has no orders to give now")

    def __repr__(self) -> str:
        return f"<Table at step {self._step}, waiting for {listing(self.waiting_for) or 'nobody'}>"


def _time_limit(seconds: Any) -> float | None:
    if seconds is None:
        return None
    is_a_number = isinstance(seconds, Real)
    if not (is_a_number and seconds >= 0):
        raise RulesError(f"a time limit must be a number of seconds, not {quote(seconds)}")
    return float(seconds) if seconds < _FOR_EVER else inf


def _check_game(game: object, second: str) -> None:
    if not callable(getattr(game, "resolve", None)):
        raise RulesError(
            f"a table takes a game first, and then {second}; {type(game).__name__} is not a game"
        )


def _game_spelling(player: Any, players: Collection[Any]) -> Any:
    """The player's name as the game spells it, if the given name differs only in letter case."""
    if is_array(player):
        raise wrong_type("a player", "a single value", player)
    if isinstance(player, str) and player not in players:
        return next(
            (name for name in players if isinstance(name, str) and name.upper() == player.upper()), player
        )
    return player


def _require_player(player: PlayerT, players: Sequence[PlayerT], complaint: str) -> PlayerT:
    if _game_spelling(player, players) not in players:
        raise RulesError(f"{quote(player)} {complaint}; the players now are {listing(players)}")
    return players[players.index(_game_spelling(player, players))]
