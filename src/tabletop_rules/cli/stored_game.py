"""A game on disk, with the sheets that have come in.

The sheets are kept in an SQLite file beside the game, so that the game file itself can be shared.
SQLite's write lock makes commands take turns, and is released even if a command is killed.
"""

import hashlib
import json
import os
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Literal

import click

from tabletop_rules import RulesError, diplomacy
from tabletop_rules._files.documents import parse_json
from tabletop_rules._files.records import read_records
from tabletop_rules.cli.terminal import echo
from tabletop_rules.cli.wording import PHRASES
from tabletop_rules.diplomacy._games.cases import FORMAT
from tabletop_rules.diplomacy._games.loading import read_game

_VERSION = 1
_SCHEMA = "CREATE TABLE sheets (position TEXT, power TEXT, orders TEXT, PRIMARY KEY (position, power))"
_LOCK_TIMEOUT = 60  # Seconds to wait for another command.
_LONGEST_NAME = 255 - len(".sheets-journal")  # In bytes. SQLite makes that file beside ours.


class StoredGame:
    """Sheets are stored by position. So none is played in the wrong one, and an undo finds them again."""

    def __init__(self, path: Path, sheets: sqlite3.Connection, lang: str) -> None:
        self._path, self._sheets, self._lang = path, sheets, lang

    def load(self) -> diplomacy.Game:
        records = list(read_records(self._path, lambda data, place: (data, place), None))
        game = read_game(*records[0])
        if len(records) > 1 or records[0][0].get("format") != FORMAT:
            raise RulesError(PHRASES.say("not our game", self._lang, game=self._path))
        return game

    def save(self, game: diplomacy.Game) -> None:
        """The sheets reach the disk first. If either write fails, the game stays as it was."""
        self._sheets.execute("PRAGMA locking_mode = EXCLUSIVE")  # Keeps the lock after the commit.
        self._sheets.commit()
        game.save(self._path)

    def begin(self, game: diplomacy.Game) -> None:
        if self._path.exists():
            raise RulesError(PHRASES.say("exists", self._lang, file=self._path))
        self._sheets.execute("DELETE FROM sheets")
        for power, orders in game.pending.items():
            problems = diplomacy.check(game.state, power, orders, lang=self._lang)
            if not game.ending and (unreadable := [problem for problem in problems if problem.fatal]):
                raise RulesError(PHRASES.say("bad pending", self._lang, power=power, problem=unreadable[0]))
        self.put_sheets(game.state, game.pending)
        self.save(game._with(pending=diplomacy.Game(game.state).pending))

    def put_sheets(self, state: diplomacy.State, orders: Mapping[str, Sequence[object]]) -> None:
        rows = [(_key(state), power, json.dumps(list(map(str, own)))) for power, own in orders.items()]
        self._sheets.executemany("INSERT OR REPLACE INTO sheets VALUES (?, ?, ?)", rows)

    def sheets(self, state: diplomacy.State) -> dict[str, tuple[diplomacy.Order, ...]]:
        """The orders that are in for a position, of the powers that must act in it."""
        rows = self._sheets.execute("SELECT power, orders FROM sheets WHERE position = ?", [_key(state)])
        stored = {power: parse_json(orders, "a stored sheet") for power, orders in rows}
        return {
            power: tuple(diplomacy.parse_order(text, state, power) for text in stored[power])
            for power in diplomacy.actors(state)
            if power in stored
        }

    def missing(self, state: diplomacy.State) -> list[str]:
        """The powers that must act and have not handed in a sheet."""
        handed_in = self.sheets(state)
        return [power for power in diplomacy.actors(state) if power not in handed_in]


def _key(state: diplomacy.State) -> str:
    position = {key: value for key, value in state.to_dict().items() if key not in ("map", "rules")}
    return f"{state.phase} {hashlib.sha256(json.dumps(position, sort_keys=True).encode()).hexdigest()}"


def store_of(path: Path) -> Path:
    """The file that holds a game's sheets. A name that leaves no room for `.sheets` is shortened."""
    path = path.resolve()
    name = os.fsencode(path.name)
    if len(name) > _LONGEST_NAME:
        return path.with_name(f"{path.name[:40]}-{hashlib.sha256(name).hexdigest()[:16]}.sheets")
    return path.with_name(f"{path.name}.sheets")


@contextmanager
def open_game(path: Path, lang: str, to: Literal["read", "change", "begin"]) -> Iterator[StoredGame]:
    """Lock the game for one command. The sheets that it stores are kept only if it ends without an error."""
    if (to == "begin") == path.exists():
        raise RulesError(PHRASES.say("exists" if to == "begin" else "no game", lang, file=path))
    if not path.resolve().parent.is_dir():
        raise RulesError(PHRASES.say("no folder", lang, folder=path.parent))
    store = store_of(path)
    if to != "read" and not store.exists():
        store.touch(mode=0o600)
    try:
        source = store if store.exists() else ":memory:"
        with closing(sqlite3.connect(source, timeout=_LOCK_TIMEOUT, isolation_level=None)) as sheets:
            sheets.execute("BEGIN IMMEDIATE")
            [version] = sheets.execute("PRAGMA user_version").fetchone()
            if version > _VERSION:
                raise RulesError(PHRASES.say("newer store", lang, store=store))
            if not version:
                if to != "begin":
                    _warn_once(PHRASES.say("no store", lang, store=store, game=path))
                sheets.execute(_SCHEMA)
                sheets.execute(f"PRAGMA user_version = {_VERSION}")
            yield StoredGame(path, sheets, lang)
            if to != "read":
                sheets.commit()
    except sqlite3.Error as error:
        raise RulesError(PHRASES.say("bad store", lang, store=store, cause=error)) from error


def _warn_once(warning: str) -> None:
    """A command may open its game twice."""
    given = click.get_current_context().meta.setdefault("warnings", set())
    if warning not in given:
        given.add(warning)
        echo(warning, err=True)
