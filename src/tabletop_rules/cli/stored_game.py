"""A game on disk, with its secrets: the sheets that have come in, and private messages.

They are kept in an SQLite file beside the game, so that the game file itself can be shared.
SQLite's write lock makes commands take turns, and is released even if a command is killed.
"""

import hashlib
import json
import os
import sqlite3
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Literal

import attrs
import click

from tabletop_rules import Message, RulesError, SealedOrders, diplomacy
from tabletop_rules._files.documents import parse_json
from tabletop_rules._files.records import read_records
from tabletop_rules.cli.terminal import echo
from tabletop_rules.cli.wording import PHRASES
from tabletop_rules.diplomacy._games.cases import FORMAT
from tabletop_rules.diplomacy._games.loading import read_game

#: A store's version is the number of these tables that it has. A message's `number` is its place among all.
_TABLES = (
    "sheets (position TEXT, power TEXT, orders TEXT, PRIMARY KEY (position, power))",
    "messages (number INTEGER, message TEXT, PRIMARY KEY (number, message))",
)
_LOCK_TIMEOUT = 60  # Seconds to wait for another command.
_LONGEST_NAME = 255 - len(".sheets-journal")  # In bytes. SQLite makes that file beside ours.


def without_secrets(game: diplomacy.Game) -> diplomacy.Game:
    """What every player may have: no private messages, and no orders that are not yet revealed."""
    if not game.pending and all(message.recipients is None for message in game.messages):
        return game
    public = [message for message in game.messages if message.recipients is None]
    return game._with_only_messages(public)._with(pending=SealedOrders())


class StoredGame:
    """Sheets are stored by position. So none is played in the wrong one, and an undo finds them again."""

    def __init__(self, path: Path, store: sqlite3.Connection, lang: str, is_new: bool) -> None:
        self._path, self._store, self._lang = path, store, lang
        #: Whether this command found no store.
        self.is_new = is_new
        self._unsaved: diplomacy.Game | None = None

    def load(self) -> diplomacy.Game:
        """The game without its secrets. Any that the file still holds move to the store with a change."""
        records = list(read_records(self._path, lambda data, place: (data, place), None))
        game = read_game(*records[0])
        if len(records) > 1 or records[0][0].get("format") != FORMAT:
            raise RulesError(PHRASES.say("not our game", self._lang, game=self._path))
        if (public := self._take_secrets(game)) is not game:
            self._unsaved = public
        return public

    def load_with_secrets(self) -> diplomacy.Game:
        """The game with all its messages, and with the sheets that are in as its pending orders."""
        game = self.load()
        messages = list(game.messages)
        for number, text in self._store.execute("SELECT number, message FROM messages ORDER BY number"):
            try:
                messages.insert(number, Message(*parse_json(text, "a stored message")))
            except TypeError as error:
                raise sqlite3.DataError(f"message {number} is damaged") from error
        pending = {power: list(map(str, own)) for power, own in self.sheets(game.state).items()}
        return game._with_only_messages(messages)._with(pending=SealedOrders(pending))

    def save(self, game: diplomacy.Game) -> None:
        """The store reaches the disk first. If either write fails, the game stays as it was."""
        self._store.execute("PRAGMA locking_mode = EXCLUSIVE")  # Keeps the lock after the commit.
        self._store.commit()
        game.save(self._path)
        self._unsaved = None

    def finish(self) -> None:
        if self._unsaved:
            self.save(self._unsaved)
        self._store.commit()

    def begin(self, game: diplomacy.Game) -> None:
        if self._path.exists():
            raise RulesError(PHRASES.say("exists", self._lang, file=self._path))
        for power, orders in game.pending.items():
            problems = diplomacy.check(game.state, power, orders, lang=self._lang)
            if not game.ending and (unreadable := [problem for problem in problems if problem.fatal]):
                raise RulesError(PHRASES.say("bad pending", self._lang, power=power, problem=unreadable[0]))
        if self._store.execute("SELECT 1 FROM sheets UNION SELECT 1 FROM messages").fetchone():
            self._set_aside()
        self.save(self._take_secrets(game))

    def _set_aside(self) -> None:
        """Empty a store that belongs to an earlier game of this name, which may only have been moved."""
        store = store_of(self._path)
        descriptor, name = tempfile.mkstemp(".sheets", "earlier-", store.parent)
        os.close(descriptor)
        # Copying the file itself would release our lock on it.
        with closing(sqlite3.connect(name)) as copy:
            copy.executescript("\n".join([*self._store.iterdump(), f"PRAGMA user_version = {len(_TABLES)};"]))
        self._store.execute("DELETE FROM sheets")
        self._store.execute("DELETE FROM messages")
        echo(PHRASES.say("earlier store", self._lang, store=store, copy=name), err=True)

    def _take_secrets(self, game: diplomacy.Game) -> diplomacy.Game:
        """A sheet that was handed in beats the game's pending orders."""
        if (public := without_secrets(game)) is not game:
            handed_in = self.handed_in(game.state)
            pending = {power: own for power, own in game.pending.items() if power not in handed_in}
            self.put_sheets(game.state, pending)
            rows = [
                (number, json.dumps(attrs.astuple(message)))
                for number, message in enumerate(game.messages)
                if message.recipients is not None
            ]
            self._store.executemany("INSERT OR IGNORE INTO messages VALUES (?, ?)", rows)
        return public

    def put_sheets(self, state: diplomacy.State, orders: Mapping[str, Sequence[object]]) -> None:
        rows = [(_key(state), power, json.dumps(list(map(str, own)))) for power, own in orders.items()]
        self._store.executemany("INSERT OR REPLACE INTO sheets VALUES (?, ?, ?)", rows)

    def handed_in(self, state: diplomacy.State) -> list[str]:
        """The powers that must act in a position and have a sheet for it."""
        rows = self._store.execute("SELECT power FROM sheets WHERE position = ?", [_key(state)]).fetchall()
        return [power for power in diplomacy.actors(state) if (power,) in rows]

    def missing(self, state: diplomacy.State) -> list[str]:
        """The powers that must act and have not handed in a sheet."""
        handed_in = self.handed_in(state)
        return [power for power in diplomacy.actors(state) if power not in handed_in]

    def sheet(self, state: diplomacy.State, power: str) -> tuple[diplomacy.Order, ...]:
        """The orders of a power that has handed in. An error does not quote them."""
        query = "SELECT orders FROM sheets WHERE position = ? AND power = ?"
        [orders] = self._store.execute(query, [_key(state), power]).fetchone()
        try:
            return tuple(diplomacy.parse_order(text, state, power) for text in parse_json(orders, "a sheet"))
        except (RulesError, TypeError):
            name = state.map.name_of(power, self._lang)
            raise RulesError(PHRASES.say("bad sheet", self._lang, power=name)) from None

    def sheets(self, state: diplomacy.State) -> dict[str, tuple[diplomacy.Order, ...]]:
        return {power: self.sheet(state, power) for power in self.handed_in(state)}


def _key(state: diplomacy.State) -> str:
    position = {key: value for key, value in state.to_dict().items() if key not in ("map", "rules")}
    return f"{state.phase} {hashlib.sha256(json.dumps(position, sort_keys=True).encode()).hexdigest()}"


def store_of(path: Path) -> Path:
    """The file that holds a game's secrets. A name that leaves no room for `.sheets` is shortened."""
    path = path.resolve()
    name = os.fsencode(path.name)
    if len(name) > _LONGEST_NAME:
        return path.with_name(f"{path.name[:40]}-{hashlib.sha256(name).hexdigest()[:16]}.sheets")
    return path.with_name(f"{path.name}.sheets")


@contextmanager
def open_game(path: Path, lang: str, to: Literal["read", "change", "begin"]) -> Iterator[StoredGame]:
    """Lock the game for one command. What it stores is kept only if it ends without an error."""
    if (to == "begin") == path.exists():
        raise RulesError(PHRASES.say("exists" if to == "begin" else "no game", lang, file=path))
    if not path.resolve().parent.is_dir():
        raise RulesError(PHRASES.say("no folder", lang, folder=path.parent))
    store = store_of(path)
    if to != "read" and not store.exists():
        store.touch(mode=0o600)
    try:
        source = store if store.exists() else ":memory:"
        with closing(sqlite3.connect(source, timeout=_LOCK_TIMEOUT, isolation_level=None)) as connection:
            connection.execute("BEGIN IMMEDIATE")
            [version] = connection.execute("PRAGMA user_version").fetchone()
            if version > len(_TABLES):
                raise RulesError(PHRASES.say("newer store", lang, store=store))
            if not version and to != "begin":
                _warn_once(PHRASES.say("no store", lang, store=store, game=path))
            for table in _TABLES[version:]:
                connection.execute(f"CREATE {'TEMP' * (to == 'read')} TABLE {table}")
            if version < len(_TABLES) and to != "read":
                connection.execute(f"PRAGMA user_version = {len(_TABLES)}")
            yield (stored := StoredGame(path, connection, lang, is_new=not version))
            if to != "read":
                stored.finish()
    except sqlite3.Error as error:
        raise RulesError(PHRASES.say("bad store", lang, store=store, cause=error)) from error


def _warn_once(warning: str) -> None:
    """A command may open its game twice."""
    given = click.get_current_context().meta.setdefault("warnings", set())
    if warning not in given:
        given.add(warning)
        echo(warning, err=True)
