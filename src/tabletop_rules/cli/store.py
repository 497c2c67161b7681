"""The SQLite file beside a game, which holds its secrets and how it is run.

SQLite's write lock makes commands take turns, and is released even if a command is killed.
"""

import hashlib
import json
import os
import sqlite3
import tempfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

import attrs

from tabletop_rules import Message, RulesError, diplomacy
from tabletop_rules._files.documents import parse_json
from tabletop_rules._referee.storing import read_timer
from tabletop_rules._referee.timer import Timer
from tabletop_rules.cli.game_settings import Settings
from tabletop_rules.cli.wording import PHRASES

#: A store's version is the number of these tables that it has. A message's `number` is its place among all.
#: `settings` has a row for the game, and one for the clock of each position.
_TABLES = {
    "sheets": "position TEXT, power TEXT, orders TEXT, PRIMARY KEY (position, power)",
    "messages": "number INTEGER, message TEXT, PRIMARY KEY (number, message)",
    "settings": "name TEXT PRIMARY KEY, value TEXT",
}
_LOCK_TIMEOUT = 60  # Seconds to wait for another command.
_LONGEST_NAME = 255 - len(".sheets-journal")  # In bytes. SQLite makes that file beside ours.


@attrs.frozen
class Store:
    """Sheets and clocks are stored by position. So none counts in the wrong one, and an undo finds them."""

    path: Path
    _rows: sqlite3.Connection
    #: Whether this command found no store.
    is_new: bool

    def sheets(self, state: diplomacy.State) -> dict[str, str]:
        """By power, a JSON list of orders."""
        return dict(self._rows.execute("SELECT power, orders FROM sheets WHERE position = ?", [_key(state)]))

    def put_sheets(self, state: diplomacy.State, orders: Mapping[str, Sequence[object]]) -> None:
        rows = [(_key(state), power, json.dumps(list(map(str, own)))) for power, own in orders.items()]
        self._rows.executemany("INSERT OR REPLACE INTO sheets VALUES (?, ?, ?)", rows)

    def messages(self) -> Iterator[tuple[int, Message]]:
        for number, text in self._rows.execute("SELECT number, message FROM messages ORDER BY number"):
            with _reading(f"message {number}"):
                sender, to, said, step, time = parse_json(text, "a message")
                message = Message(sender, None if to is None else tuple(to), str(said), int(step), time)
                hash(message)  # This refuses a list in the place of a name.
            yield number, message

    def put_messages(self, messages: Iterable[Message]) -> None:
        self._rows.execute("DELETE FROM messages")
        rows = enumerate(json.dumps(attrs.astuple(message)) for message in messages)
        self._rows.executemany("INSERT INTO messages VALUES (?, ?)", rows)

    def settings(self) -> Settings:
        with _reading("the row of settings"):
            return Settings() if (values := self._setting("game")) is None else Settings(**values)

    def timer(self, state: diplomacy.State) -> Timer | None:
        with _reading("the clock"):
            return None if (values := self._setting(_key(state))) is None else read_timer(values)

    def put_setting(self, of: diplomacy.State | None, value: Settings | Timer) -> None:
        row = "game" if of is None else _key(of), json.dumps(attrs.asdict(value))
        self._rows.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", row)

    def _setting(self, name: str) -> Any:
        row = self._rows.execute("SELECT value FROM settings WHERE name = ?", [name]).fetchone()
        return parse_json(row[0], "a setting") if row else None

    def commit(self) -> None:
        """The lock is kept, so that the game file can be written before another command reads it."""
        self._rows.execute("PRAGMA locking_mode = EXCLUSIVE")
        self._rows.commit()

    def set_aside(self) -> str | None:
        """Empty a store that belongs to an earlier game of this name, which may only have been moved.

        Gives the name of its copy, if it held a sheet or a message.
        """
        name = None
        if self._rows.execute("SELECT 1 FROM sheets UNION SELECT 1 FROM messages").fetchone():
            descriptor, name = tempfile.mkstemp(".sheets", "earlier-", self.path.parent)
            os.close(descriptor)
            # Copying the file itself would release our lock on it.
            with closing(sqlite3.connect(name)) as copy:
                copy.executescript(
                    "\n".join([*self._rows.iterdump(), f"PRAGMA user_version = {len(_TABLES)};"])
                )
        for table in _TABLES:
            self._rows.execute(f"DELETE FROM {table}")
        return name


@contextmanager
def _reading(what: str) -> Iterator[None]:
    try:
        yield
    except (TypeError, ValueError):
        raise sqlite3.DataError(f"{what} is damaged") from None


def _key(state: diplomacy.State) -> str:
    position = {key: value for key, value in state.to_dict().items() if key not in ("map", "rules")}
    return f"{state.phase} {hashlib.sha256(json.dumps(position, sort_keys=True).encode()).hexdigest()}"


def store_of(game: Path) -> Path:
    """The file that holds a game's secrets. A name that leaves no room for `.sheets` is shortened."""
    game = game.resolve()
    name = os.fsencode(game.name)
    if len(name) > _LONGEST_NAME:
        return game.with_name(f"{game.name[:40]}-{hashlib.sha256(name).hexdigest()[:16]}.sheets")
    return game.with_name(f"{game.name}.sheets")


@contextmanager
def open_store(game: Path, lang: str, to_change: bool) -> Iterator[Store]:
    """Lock a game's store, and bring it up to this version. Nothing is kept without a `commit`."""
    path = store_of(game)
    if to_change and not path.exists():
        path.touch(mode=0o600)
    try:
        source = path if path.exists() else ":memory:"
        with closing(sqlite3.connect(source, timeout=_LOCK_TIMEOUT, isolation_level=None)) as rows:
            rows.execute("BEGIN IMMEDIATE")
            [version] = rows.execute("PRAGMA user_version").fetchone()
            if version > len(_TABLES):
                raise RulesError(PHRASES.say("newer store", lang, store=path))
            for table, columns in list(_TABLES.items())[version:]:
                rows.execute(f"CREATE {'' if to_change else 'TEMP'} TABLE {table} ({columns})")
            if version < len(_TABLES) and to_change:
                rows.execute(f"PRAGMA user_version = {len(_TABLES)}")
            yield Store(path, rows, is_new=not version)
    except sqlite3.Error as error:
        raise RulesError(PHRASES.say("bad store", lang, store=path, cause=error)) from error


def settings_of(game: Path) -> Settings:
    """For a command that needs no secrets. Players have no store, so they get the defaults."""
    with suppress(RulesError, OSError):
        if game.is_file():
            with open_store(game, "en", to_change=False) as store:
                return store.settings()
    return Settings()
