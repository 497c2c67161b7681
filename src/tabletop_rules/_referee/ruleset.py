"""The interface that every game offers."""

from collections.abc import Collection, Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, Any, Protocol, TypeVar, runtime_checkable

from tabletop_rules._common.errors import Problem

if TYPE_CHECKING:
    # The defaults let users write a bare `Ruleset` under strict type checking.
    import typing_extensions

    StateT = typing_extensions.TypeVar("StateT", default=Any)
    PlayerT = typing_extensions.TypeVar("PlayerT", default=Any)
    OrdersT = typing_extensions.TypeVar("OrdersT", default=Any)
    StateT_co = typing_extensions.TypeVar("StateT_co", default=Any, covariant=True)
else:
    StateT, PlayerT, OrdersT = TypeVar("StateT"), TypeVar("PlayerT"), TypeVar("OrdersT")
    StateT_co = TypeVar("StateT_co", covariant=True)


class Resolved(Protocol[StateT_co]):
    """What every game's resolution has."""

    @property
    def state(self) -> StateT_co:
        """The next state."""


@runtime_checkable
class Ruleset(Protocol[StateT, PlayerT, OrdersT]):
    """A game in which the players who must act hand in sealed orders. A module can be a `Ruleset`.

    Every function is pure, and states are immutable values.
    """

    def start(self) -> StateT:
        """The opening state. A game may take optional arguments."""

    def actors(self, state: StateT, /) -> Sequence[PlayerT]:
        """The players who have a decision to make. In a game played from `start`, empty only at its end."""

    def legal_orders(self, state: StateT, player: PlayerT, /) -> Collection[Any]:
        """That player's options, in a stable order. Empty for a player who does not act."""

    def check(self, state: StateT, player: PlayerT, orders: OrdersT, /) -> Sequence[Problem]:
        """The problems with one player's orders, without resolving; empty if there are none."""

    def resolve(self, state: StateT, orders: Mapping[PlayerT, OrdersT], /) -> Resolved[StateT]:
        """Reveal everybody's orders and work out what happens."""

    def random_orders(self, state: StateT, player: PlayerT, rng: Random, /) -> OrdersT:
        """Orders in which `check` finds no problem, with `rng` as the only source of randomness."""

    def view(self, state: StateT, player: PlayerT, /) -> object:
        """What that player may know."""

    def standings(self, state: StateT, /) -> Mapping[PlayerT, int]:
        """Points by player."""
