"""How a site or a chat bot keeps a game in SQLite between requests. Run it to see one turn played.

Each function below `table_of` is one request, which may come to any process. Checking that the caller
really is `power` is the site's job.
"""

import json
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import tabletop_rules as tr
from tabletop_rules import diplomacy as dip

DAY = 24 * 60 * 60


def create(database: Path, name: str) -> None:
    # time.time means the same in every process, and after a reboot. time.monotonic does not.
    table = tr.Table(dip, dip.start(), clock=time.time, order_seconds=DAY, talk_until_deadline=True)
    with closing(sqlite3.connect(database)) as db, db:
        db.execute("CREATE TABLE IF NOT EXISTS games (name TEXT PRIMARY KEY, data TEXT)")
        db.execute("CREATE TABLE IF NOT EXISTS turns (name TEXT, step INTEGER, data TEXT)")
        db.execute("INSERT INTO games VALUES (?, ?)", [name, json.dumps(table.to_dict())])


@contextmanager
def table_of(database: Path, name: str) -> Iterator[tuple[tr.Table, sqlite3.Connection]]:
    """Load a table, and store it again unless the request fails."""
    with closing(sqlite3.connect(database, timeout=30)) as db, db:
        db.execute("BEGIN IMMEDIATE")  # Requests that come at once take turns, so none is lost.
        [data] = db.execute("SELECT data FROM games WHERE name = ?", [name]).fetchone()
        table = tr.Table.from_dict(dip, json.loads(data), clock=time.time)
        yield table, db
        db.execute("UPDATE games SET data = ? WHERE name = ?", [json.dumps(table.to_dict()), name])


def send(database: Path, name: str, power: str, text: str, to: str | None = None) -> None:
    with table_of(database, name) as (table, _):
        table.send(power, text, to)


def page(database: Path, name: str, power: str) -> dict[str, Any]:
    """All that a player may see. `table.to_dict()` itself holds everybody's secrets."""
    with table_of(database, name) as (table, _):
        return {
            "step": table.step,
            "position": table.view(power).to_dict(),
            "waiting_for": table.waiting_for,
            "deadline": table.deadline,
            "messages": [(message.sender, message.text) for message in table.messages(power)],
        }


def hand_in(database: Path, name: str, power: str, orders: list[str], step: int) -> list[str]:
    """`step` is that of the page which the player saw, so late orders cannot land in the next turn."""
    with table_of(database, name) as (table, _):
        return [problem.message for problem in table.submit(power, orders, step=step)]


def adjudicate_if_due(database: Path, name: str) -> dict[str, Any] | None:
    """Call it after each hand-in, and from a timer. The table never acts by itself."""
    with table_of(database, name) as (table, db):
        is_late = table.deadline is not None and time.time() >= table.deadline
        if table.state.winner or (table.waiting_for and not is_late):
            return None
        step, turn = table.step, table.reveal().to_dict(reasons=True)
        db.execute("INSERT INTO turns VALUES (?, ?, ?)", [name, step, json.dumps(turn)])
        return dict(turn)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        site = Path(folder) / "site.sqlite"
        create(site, "club")
        send(site, "club", "FRANCE", "Shall we leave Burgundy empty?", to="GERMANY")
        print(page(site, "club", "GERMANY")["messages"], page(site, "club", "ITALY")["messages"])
        sheets = {"FRANCE": ["A PAR - BUR"], "GERMANY": ["A MUN - BUR"]}
        for power in page(site, "club", "FRANCE")["waiting_for"]:
            hand_in(site, "club", power, sheets.get(power, []), step=0)
            if turn := adjudicate_if_due(site, "club"):
                print(turn["reasons"]["FRANCE"][0]["sentence"])
