"""The format of `Table.to_dict` (docs/table.md). No error here quotes a secret."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from math import isfinite
from typing import TYPE_CHECKING, Any

import attrs

from tabletop_rules._common.errors import RulesError, listing, quote
from tabletop_rules._files.documents import check_plain
from tabletop_rules._referee.commitment import DIGEST, Commitment
from tabletop_rules._referee.negotiation import Message
from tabletop_rules._referee.timer import Timer
from tabletop_rules._referee.values import from_data, to_data

if TYPE_CHECKING:
    from tabletop_rules._referee.table import Table

    AnyTable = Table[Any, Any, Any]

FORMAT, VERSION = "tabletop-rules-table", 1
_KEYS = (
    *("format", "version", "state", "step", "talk_until_deadline", "clock", "closed", "needed"),
    *("orders", "commitments", "opened", "messages"),
)


def table_to_dict(table: AnyTable) -> dict[str, Any]:
    def entry(**values: object) -> dict[str, Any]:
        return {key: to_data(value, table._game) for key, value in values.items()}

    salts = {player: opening.salt for player, opening in table._openings.items()}
    return {
        **entry(format=FORMAT, version=VERSION, state=table._state, step=table._step),
        **entry(talk_until_deadline=table._talk_until_deadline, closed=table._closed, needed=table._needed),
        "clock": table._timer and entry(**attrs.asdict(table._timer)),
        "orders": [entry(player=player, orders=orders) for player, orders in table._orders.items()],
        "commitments": [
            entry(player=player, name=table._committed_names[player], digest=digest, salt=salts.get(player))
            for player, digest in table._digests.items()
        ],
        "opened": [
            entry(
                player=player,
                name=opening.player,
                orders=opening.orders,
                salt=opening.salt,
                digest=opening.digest,
            )
            for player, opening in table._opened.items()
        ],
        "messages": [entry(**attrs.asdict(message, recurse=False)) for message in table._messages],
    }


def table_from_dict(
    make: Callable[..., AnyTable], game: Any, data: Mapping[str, Any], clock: Callable[[], float] | None
) -> AnyTable:
    _check_header(data)
    with _reading("state", may_quote=getattr(getattr(game, "State", None), "_is_public", False)):
        table = make(game, from_data(data["state"], game))
    reader = _Reader(table)
    for key in _KEYS[3:]:
        with _reading(key):
            getattr(reader, f"read_{key}")(data[key])
    if table._timer:
        if not callable(clock):
            raise RulesError("this table keeps time, so pass the clock that it had, such as clock=time.time")
        table._clock = clock
    return table


def _check_header(data: object) -> None:
    if not isinstance(data, Mapping) or data.get("format") != FORMAT:
        raise RulesError(f"this is not the data of a table: a mapping whose `format` is {FORMAT!r}")
    if type(version := data.get("version")) is not int or version != VERSION:
        raise RulesError(
            f"the table's data has version {quote(version)}, and this release reads {VERSION}: "
            "it is damaged, or needs a newer tabletop-rules"
        )
    check_plain(data, "the table's data")
    if missing := [key for key in _KEYS if key not in data]:
        raise RulesError(f"the table's data is damaged: it lacks {listing(map(quote, missing))}")
    if unknown := [key for key in data if key not in _KEYS]:
        raise RulesError(f"the table's data is damaged: it has the unknown key {quote(unknown[0])}")


class _DamageError(Exception):
    """What is wrong, in words that give no secret away."""


def _require(condition: object, rule: str) -> None:
    if not condition:
        raise _DamageError(rule)


@contextmanager
def _reading(key: str, may_quote: bool = False) -> Iterator[None]:
    try:
        yield
    except (_DamageError, ValueError, TypeError, OverflowError) as error:
        is_told = isinstance(error, _DamageError) or (may_quote and isinstance(error, RulesError))
        cause = error if is_told else "it is not in a form that this game's table writes"
        raise RulesError(f"the table's `{key}` is damaged, or is another game's: {cause}") from None


def _is_seconds(value: object) -> bool:
    return type(value) in (int, float) and isinstance(value, int | float) and isfinite(value)


def read_timer(values: Mapping[str, Any]) -> Timer:
    """Raises `TypeError` if these are not a timer's fields."""
    timer = Timer(**values)
    limits = [limit for limit in (timer.negotiation_seconds, timer.order_seconds) if limit is not None]
    lengths = [timer.more_talk, timer.more_orders, *(limit for limit in limits if limit != float("inf"))]
    moments = [timer.began, *([] if timer.paused_at is None else [timer.paused_at])]
    if not all(map(_is_seconds, (*lengths, *moments))) or min(lengths) < 0:
        raise TypeError("a time is not a number of seconds")
    return timer


class _Reader:
    """Each `read_` method checks one key, and puts it on the table."""

    def __init__(self, table: AnyTable) -> None:
        self.table, self.game = table, table._game
        self.players = list(getattr(self.game, "standings", lambda _: ())(table._state))

    def entries(self, data: object, *keys: str) -> Iterator[list[Any]]:
        _require(isinstance(data, list | tuple), "it must be a list")
        assert isinstance(data, list | tuple)
        for number, entry in enumerate(data, 1):
            is_whole = isinstance(entry, Mapping) and entry.keys() == set(keys)
            _require(is_whole, f"entry {number} must have exactly the keys {listing(keys)}")
            yield [from_data(entry[key], self.game) for key in keys]

    def actor(self, player: object, seen: Mapping[Any, Any]) -> Any:
        actors = self.table._actors
        _require(player in actors, f"it names a player other than {listing(actors, 'or') or 'nobody'}")
        _require(player not in seen, f"it names {player} twice")
        return actors[actors.index(player)]

    def flag(self, data: object) -> bool:
        _require(isinstance(data, bool), "it must be true or false")
        return bool(data)

    def read_step(self, data: Any) -> None:
        _require(type(data) is int and data >= 0, "it must be a whole number from 0")
        self.table._step = data

    def read_talk_until_deadline(self, data: object) -> None:
        self.table._talk_until_deadline = self.flag(data)

    def read_closed(self, data: object) -> None:
        self.table._closed = self.flag(data)

    def read_needed(self, data: object) -> None:
        _require(isinstance(data, list | tuple), "it must be a list")
        self.table._needed = tuple(self.actor(player, {}) for player in from_data(data, self.game))

    def read_clock(self, data: object) -> None:
        if data is not None:
            names = list(attrs.fields_dict(Timer))
            [values] = self.entries([data], *names)
            self.table._timer = read_timer(dict(zip(names, values, strict=True)))

    def read_orders(self, data: object) -> None:
        table = self.table
        for named, orders in self.entries(data, "player", "orders"):
            player = self.actor(named, table._orders)
            problems = self.game.check(table._state, player, orders)
            _require(not any(problem.fatal for problem in problems), f"the orders of {player} cannot be read")
            table._orders[player] = orders

    def read_commitments(self, data: object) -> None:
        table = self.table
        for named, name, digest, salt in self.entries(data, "player", "name", "digest", "salt"):
            player = self.actor(named, table._digests)
            _require(DIGEST.fullmatch(digest), f"the digest of {player} is not 64 hexadecimal digits")
            _require(str(name).upper() == str(player).upper(), f"it has another's name for {player}")
            table._digests[player], table._committed_names[player] = digest, name
            if salt is not None or player in table._orders:
                opening = table._opening(player, table._orders.get(player), salt)
                _require(opening, f"the orders of {player} are not those that were committed to")
                assert opening is not None
                table._openings[player] = opening

    def read_opened(self, data: object) -> None:
        for player, *parts, digest in self.entries(data, "player", "name", "orders", "salt", "digest"):
            opening = Commitment(*parts)
            _require(str(opening.player).upper() == str(player).upper(), "it has one player under two names")
            _require(opening.matches(digest), f"the orders of {player} are not those that were committed to")
            self.table._opened[player] = opening

    def read_messages(self, data: object) -> None:
        entries = self.entries(data, *attrs.fields_dict(Message))
        for number, (sender, to, text, step, time) in enumerate(entries, 1):
            _require(
                (to is None or (isinstance(to, tuple) and to))
                and all(map(self.is_player, (sender, *(to or ()))))
                and isinstance(text, str)
                and (type(step) is int and 0 <= step <= self.table._step)
                and (time is None or _is_seconds(time)),
                f"message {number} needs a sender, recipients or null, a text, a step and a time or null",
            )
            self.table._messages.append(Message(sender, to, text, step, time))

    def is_player(self, player: object) -> bool:
        return player in self.players or not self.players
