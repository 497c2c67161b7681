"""A game on disk, with the sheets that have come in.

The sheets are kept in an SQLite file beside the game, so that the game file itself can be shared.
SQLite's write lock makes commands take turns, and is released even if a command is killed.
"""

import hashlib
import json
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from tabletop_rules import RulesError, Table, diplomacy
from tabletop_rules._files.documents import parse_json
from tabletop_rules._files.records import read_records
from tabletop_rules.diplomacy._games.cases import FORMAT
from tabletop_rules.diplomacy._games.loading import read_game

_VERSION = 1
_SCHEMA = "CREATE TABLE sheets (position TEXT, power TEXT, orders TEXT, PRIMARY KEY (position, power))"
_LOCK_TIMEOUT = 60  # Seconds to wait for another command.


class StoredGame:
    """Sheets are stored by position. So none is played in the wrong one, and an undo finds them again."""

    def __init__(self, path: Path, sheets: sqlite3.Connection) -> None:
        self._path, self._sheets = path, sheets

    def load(self) -> diplomacy.Game:
        records = list(read_records(self._path, lambda data, place: (data, place), None))
        game = read_game(*records[0])
        if len(records) > 1 or records[0][0].get("format") != FORMAT:
            raise RulesError(
                f"{self._path} is not a game that we saved; make one from it with `game new --from`"
            )
        return game

    def save(self, game: diplomacy.Game) -> None:
        game.save(self._path)

    def begin(self, game: diplomacy.Game) -> None:
        if self._path.exists():
            raise RulesError(f"{self._path} already exists")
        self._sheets.execute("DELETE FROM sheets")
        for power, orders in game.pending.items():
            if unreadable := [
                problem
                for problem in diplomacy.check(game.state, power, orders)
                if problem.fatal and not game.ending
            ]:
                raise RulesError(f"in the unresolved orders of {power}: {unreadable[0]}")
        self.put_sheets(game.state, game.pending)
        self.save(game._with(pending=diplomacy.Game(game.state).pending))

    def put_sheets(self, state: diplomacy.State, orders: Mapping[str, Sequence[object]]) -> None:
        rows = [(_key(state), power, json.dumps(list(map(str, own)))) for power, own in orders.items()]
        self._sheets.executemany("INSERT OR REPLACE INTO sheets VALUES (?, ?, ?)", rows)

    def table(self, game: diplomacy.Game) -> Table[diplomacy.State, str, Any]:
        """A table with the sheets that are in."""
        table: Table[diplomacy.State, str, Any] = Table(diplomacy, game.state)
        for power, orders in self._sheets.execute(
            "SELECT power, orders FROM sheets WHERE position = ?", [_key(game.state)]
        ):
            if power in table.waiting_for:
                table.submit(power, parse_json(orders, "a stored sheet"))
        return table


def _key(state: diplomacy.State) -> str:
    position = {key: value for key, value in state.to_dict().items() if key not in ("map", "rules")}
    return f"{state.phase} {hashlib.sha256(json.dumps(position, sort_keys=True).encode()).hexdigest()}"


def store_of(path: Path) -> Path:
    """The file that holds a game's sheets."""
    return path.resolve().with_name(f"{path.resolve().name}.sheets")


@contextmanager
def open_game(path: Path, *, new: bool = False) -> Iterator[StoredGame]:
    """Lock the game for one command. The sheets that it stores are kept only if it ends without an error."""
    if new == path.exists():
        raise RulesError(
            f"{path} already exists" if new else f"there is no game {path}; start one with `game new`"
        )
    if not path.resolve().parent.is_dir():
        raise RulesError(f"there is no folder {path.parent}")
    store = store_of(path)
    if not store.exists():
        store.touch(mode=0o600)
    try:
        with closing(sqlite3.connect(store, timeout=_LOCK_TIMEOUT, isolation_level=None)) as sheets:
            sheets.execute("BEGIN IMMEDIATE")
            [version] = sheets.execute("PRAGMA user_version").fetchone()
            if version > _VERSION:
                raise RulesError(f"{store} was written by a newer tabletop-rules")
            if not version:
                sheets.execute(_SCHEMA)
                sheets.execute(f"PRAGMA user_version = {_VERSION}")
            yield StoredGame(path, sheets)
            sheets.execute("COMMIT")
    except sqlite3.Error as error:
        raise RulesError(f"cannot use the sheets in {store}: {error}") from error
