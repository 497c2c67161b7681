"""What people played in a position: in the games of an Explorer, or in the bundled survey."""

from __future__ import annotations

from functools import lru_cache
from math import nan
from typing import TYPE_CHECKING, NamedTuple

from tabletop_rules._common.arguments import wrong_type
from tabletop_rules._common.errors import RulesError
from tabletop_rules.diplomacy._model.state import State
from tabletop_rules.diplomacy.openings._names import (
    is_first_state,
    is_standard_map,
    published_name,
    survey_rows,
)

if TYPE_CHECKING:
    from tabletop_rules.diplomacy.openings import Explorer

#: The most games that are named under a row.
MOST_IDS = 12


class Row(NamedTuple):
    orders: str
    name: str | None
    games: int
    score: float


class Details(NamedTuple):
    """For one row: each order's share of successes, the games by their result, and the first games' ids."""

    successes: list[tuple[str, float]]
    endings: list[tuple[str, int]]
    ids: list[str]


class Book:
    """With `whole`, a game counts if its whole position is the same. Without, if the power's own part is."""

    def __init__(self, explorer: Explorer | None, state: State) -> None:
        if explorer is not None:
            if not hasattr(explorer, "_archive"):  # Importing the class would need pandas.
                raise wrong_type("book", "an openings.Explorer", explorer)
            if not is_standard_map(state.map):
                raise RulesError("an Explorer holds games of the standard map, and this board has another")
        self.explorer = explorer
        self.rows = lru_cache(64)(self._rows)
        self.details = lru_cache(64)(self._details)

    def covers(self, state: State) -> bool:
        return is_first_state(state) if self.explorer is None else self.explorer._keeps(state.phase)

    def _rows(self, state: State, power: str, whole: bool) -> list[Row]:
        """The most played first."""
        if self.explorer is None:
            own = (row for row in survey_rows() if row["power"] == power)
            found = [(row["orders"], int(row["games"]), float(row["score"] or nan)) for row in own]
        elif games := self.explorer.at(state, None if whole else power):
            moves = games.moves(power, state.phase)
            found = list(zip(moves["orders"], moves["games"], moves["score"], strict=True))
        else:
            return []
        named = is_first_state(state)
        rows = (Row(text, published_name(power, text) if named else None, *rest) for text, *rest in found)  # type: ignore[arg-type]
        return sorted(rows, key=lambda row: -row.games)

    def _details(self, state: State, power: str, whole: bool, orders: str) -> Details:
        assert self.explorer is not None
        games = self.explorer.at(state, None if whole else power)._with_row(power, orders, state.phase)
        successes, endings = games.successes(power, state.phase), games.endings(power)
        return Details(
            list(zip(successes["order"], successes["share"], strict=True)),
            [(result, n) for result, n in zip(endings["result"], endings["games"], strict=True) if n],
            [game.id or f"#{game.number}" for game in games._games[:MOST_IDS]],
        )
