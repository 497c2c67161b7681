"""What a match gives: its games, each entry's share, and what went wrong."""

from collections.abc import Iterator, Mapping
from html import escape
from math import inf, sqrt
from statistics import fmean, stdev
from typing import Any, Literal

import attrs

from tabletop_rules._common.errors import printable
from tabletop_rules._common.frozen import FrozenMap
from tabletop_rules._common.tables import Row, html_table, text_table
from tabletop_rules._referee.match_rules import match_rules

_HEADINGS, _SIDES = ("Player", "Share", "Error", "Games", "Raised", "Illegal"), "<>>>>>"


@attrs.frozen
class Share:
    """An entry's `mean` share for one seat, over the `games` in which it played.

    `error` is one standard error, with each game as one sample. It is infinite after a single game.
    """

    mean: float
    error: float
    games: int


@attrs.frozen
class Failure:
    """One turn in which the entry `name`, playing `seat`, raised or gave illegal or unreadable orders.

    `game` is an index of the match's `games`, and `step` of that game's `orders`. `message` says where and
    what. The first exception of a seat in a game also has its `traceback`.
    """

    name: str
    kind: Literal["raised", "illegal"]
    game: int
    step: int
    seat: Any
    message: str = attrs.field(eq=False)  # An exception's text may hold an address or a time.
    traceback: str = attrs.field(default="", eq=False, repr=False)

    def __str__(self) -> str:
        return printable(f"{self.message}\n{self.traceback}".rstrip())


@attrs.frozen
class MatchGame:
    """One game of a match. `seats` has the entry in each seat, and `shares` each seat's result.

    `orders` has what was played in each step, by seat. Resolving them from `start` gives the last `state`.
    """

    number: int
    seats: Mapping[Any, str]
    shares: Mapping[Any, float]
    start: Any = attrs.field(repr=False)
    orders: tuple[Mapping[Any, Any], ...] = attrs.field(repr=False)
    state: Any = attrs.field(repr=False)
    failures: tuple[Failure, ...] = attrs.field(repr=False)

    def to_game(self) -> Any:
        """A game of Diplomacy as a `Game`, to save, draw or review."""
        return match_rules(self.start).as_game(self.start, self.orders, str(self.number))


@attrs.frozen(repr=False)
class Match:
    """The result of `match`. It prints as a table, followed by each entry's first failure of each kind."""

    _names: tuple[str, ...]
    games: tuple[MatchGame, ...]

    @property
    def shares(self) -> Mapping[str, Share]:
        """By entry, in the order of `players`."""
        return FrozenMap({name: self._share(name) for name in self._names})

    @property
    def failures(self) -> Mapping[str, tuple[Failure, ...]]:
        """By entry, in the order of play."""
        every = [failure for game in self.games for failure in game.failures]
        return FrozenMap({name: tuple(one for one in every if one.name == name) for name in self._names})

    def _share(self, name: str) -> Share:
        held = ([game.shares[seat] for seat in game.seats if game.seats[seat] == name] for game in self.games)
        means = [fmean(shares) for shares in held if shares]
        return Share(fmean(means), stdev(means) / sqrt(len(means)) if len(means) > 1 else inf, len(means))

    def _rows(self) -> Iterator[Row]:
        for name, failures in self.failures.items():
            share, raised = self._share(name), sum(failure.kind == "raised" for failure in failures)
            counts = share.games, raised, len(failures) - raised
            yield (
                " ".join(printable(name).split()),
                f"{share.mean:.3f}",
                f"{share.error:.3f}",
                *map(str, counts),
            )

    def _first_failures(self) -> Iterator[str]:
        for failures in self.failures.values():
            for kind in dict.fromkeys(failure.kind for failure in failures):
                yield str(next(failure for failure in failures if failure.kind == kind))

    def __repr__(self) -> str:
        return "\n\n".join([text_table([_HEADINGS, *self._rows()], _SIDES), *self._first_failures()])

    def _repr_html_(self) -> str:
        notes = "".join(f"<pre>{escape(text)}</pre>" for text in self._first_failures())
        return html_table(_HEADINGS, self._rows(), _SIDES) + notes
