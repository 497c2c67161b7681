"""An archive as an opening book: what was played, what followed, and how it scored."""

from collections import Counter
from collections.abc import Iterable
from copy import copy
from math import nan
from typing import Literal, Self, get_args

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from tabletop_rules._common.arguments import as_choice, as_flag, whole_number
from tabletop_rules._common.errors import RulesError
from tabletop_rules.diplomacy._games.loading import Games
from tabletop_rules.diplomacy._games.scoring import score
from tabletop_rules.diplomacy._model.phase import Phase
from tabletop_rules.diplomacy._model.setup import Dislodged
from tabletop_rules.diplomacy._model.state import State, check_state
from tabletop_rules.diplomacy._notation.reading import PowerOrders, as_items
from tabletop_rules.diplomacy.openings._archives import standard_games, summary_of
from tabletop_rules.diplomacy.openings._conditions import sets_with
from tabletop_rules.diplomacy.openings._digests import (
    CENTERS,
    FIRST_YEAR,
    NOBODY,
    POWERS,
    PROVINCES,
    RESULTS,
    UNITS,
    Digest,
    digest_of,
    index_of,
    owners_of,
    units_of,
)
from tabletop_rules.diplomacy.openings._intervals import upper_quantile, wilson_interval, with_share
from tabletop_rules.diplomacy.openings._names import as_power, first_state, is_standard_map

Figure = Literal["share", "share_low", "share_high", "games"]


class Explorer:
    """The first years of a collection of games, read once. It keeps no whole game, and can be pickled.

    `games` is what `played` takes. Orders and units are kept to the end of `last_year`, and the owners of
    the centres for every year. `system` is a scoring system of `score`, and `confidence` sets the width of
    the intervals. `len` is the number of games.
    """

    def __init__(
        self,
        games: Games,
        *,
        system: str = "sum-of-squares",
        confidence: float = 0.95,
        last_year: int = 1902,
        progress: bool = True,
    ) -> None:
        score(first_state(), system)
        upper_quantile(confidence)
        self._confidence, self._last_year = confidence, whole_number(last_year, "last_year", FIRST_YEAR)
        self._conditions: tuple[str, ...] = ()
        # The whole archive stays at hand, as it says which orders are possible in a phase.
        self._archive: list[Digest] = []
        last = Phase.parse(f"W{self._last_year}A")
        for number, game in standard_games(games, as_flag(progress, "progress")):
            self._archive.append(digest_of(number, game, system, last))
        self._games = self._archive

    def __len__(self) -> int:
        return len(self._games)

    def __repr__(self) -> str:
        given = f", given {'; '.join(self._conditions)}" if self._conditions else ""
        return f"<Explorer of {len(self):,} game{'s' * (len(self) != 1)}{given}>"

    def given(
        self, power: str, orders: PowerOrders, phase: Phase | str = "S1901M", *, exactly: bool = False
    ) -> Self:
        """An Explorer of the games in which a power gave these orders: some, all, or an opening's name.

        With `exactly`, it gave these and no others: for a row of `moves`, they are the games behind it.
        Unreadable orders raise `RulesError`, and so do those that were possible in no game of the archive.
        """
        power, phase = as_power(power), self._phase(phase)
        orders = orders if isinstance(orders, str) else list(as_items(orders))
        texts = sets_with(power, orders, phase, self._archive, as_flag(exactly, "exactly"))
        index, seat = index_of(phase), POWERS.index(power)
        written = orders if isinstance(orders, str) else ", ".join(map(str, orders))
        condition = (
            f"{power} {'exactly ' * exactly}{' '.join(written.split())}{f' in {phase}' if index else ''}"
        )
        return self._only((game for game in self._games if game.orders(seat, index) in texts), condition)

    def at(self, state: State, power: str | None = None) -> Self:
        """An Explorer of the games that reached this position, by whatever orders.

        With a `power`, only its own part must be the same: its units, dislodged ones too, and its centres.
        """
        check_state(state)
        if not is_standard_map(state.map):
            raise RulesError("an Explorer holds games of the standard map, and this position is on another")
        phase, seats = self._phase(state.phase), _seats(power)
        index, years = index_of(phase), phase.year - FIRST_YEAR + (phase.season == "W")
        mask = bytes(seat if seat in seats else NOBODY for seat in range(256))
        units, owners = units_of(state).translate(mask), owners_of(state).translate(mask)

        def retreats(dislodged: Iterable[Dislodged]) -> set[object]:
            own = (one for one in dislodged if POWERS.index(one.power) in seats)
            return {(one.power, one.unit, None if power else one.retreats) for one in own}

        waiting = retreats(state._dislodged.values())
        games = (
            game
            for game in self._games
            if index < len(game.turns)
            and game.turns[index].units.translate(mask) == units
            and game.owners[years].translate(mask) == owners
            and retreats(game.turns[index].dislodged) == waiting
        )
        return self._only(games, f"the position{f' of {as_power(power)}' if power else ''} in {phase}")

    def _with_row(self, power: str, orders: str, phase: Phase) -> Self:
        """What `given` does with `exactly`, for text that `moves` wrote, without reading it."""
        seat, index = POWERS.index(power), index_of(phase)
        return self._only((game for game in self._games if game.row(seat, index) == orders), orders)

    def _only(self, games: Iterable[Digest], condition: str) -> Self:
        narrowed = copy(self)
        narrowed._games, narrowed._conditions = list(games), (*self._conditions, condition)
        return narrowed

    def moves(self, power: str | None = None, phase: Phase | str = "S1901M") -> pd.DataFrame:
        """A row for each set of orders that a power, or each, gave in a phase, as in `statistics`.

        `centers` are those after the phase's year. Games in which the power sent no orders then are left out.
        """
        phase = self._phase(phase)
        index = index_of(phase)
        rows = [
            (POWERS[seat], orders, *game.result(seat, phase.year))
            for seat in _seats(power)
            for game in self._games
            if (orders := game.row(seat, index))
        ]
        played = pd.DataFrame(rows, columns=["power", "orders", "centers", "score"])
        frame = summary_of(played.astype({"centers": float, "score": float}), self._confidence, not index)
        frame.attrs = {"subject": f"orders in {phase}", "given": self._conditions}
        return frame

    def games(self, power: str | None = None) -> pd.DataFrame:
        """A row for each game and power, or only this power: which game it is, and how it ended.

        `game` is its place among the games that were read, from 0. `ending` is the kind of its `Ending`, or
        `"unfinished"`, and `year` the last one played. `result` is as in `endings`. `centers` and `score` are
        those of the last position.
        """
        seats = _seats(power)
        rows = [
            (
                *(game.number, game.id, game.ending.kind if game.ending else "unfinished", game.last_year),
                *(POWERS[seat], game.fate(seat), game.owners[-1].count(seat), game.scores[seat]),
            )
            for game in self._games
            for seat in seats
        ]
        return pd.DataFrame(
            rows, columns=["game", "id", "ending", "year", "power", "result", "centers", "score"]
        )

    def successes(self, power: str | None = None, phase: Phase | str = "S1901M") -> pd.DataFrame:
        """A row for each single `order` of a phase: the `games` that have it, and in how many it `succeeded`.

        `share` is the ratio of the two, with its interval. A hold succeeds unless the unit is dislodged.
        """
        index = index_of(self._phase(phase))
        counts = Counter(
            (POWERS[seat], order, game.turns[index].succeeded(order))
            for seat in _seats(power)
            for game in self._games
            for order in filter(None, game.orders(seat, index).split(", "))
        )
        rows = [
            (*key, counts[*key, True] + counts[*key, False], counts[*key, True])
            for key in sorted({key[:2] for key in counts})
        ]
        frame = pd.DataFrame(rows, columns=["power", "order", "games", "succeeded"])
        frame = frame.astype({"games": int, "succeeded": int})
        return with_share(frame, frame["succeeded"], frame["games"], self._confidence)

    def endings(self, power: str | None = None) -> pd.DataFrame:
        """How the games ended for a power, or for each: the `games` and `share` of each `result`.

        It `"won"`, `"drew"`, `"lost"` with centres left, or was `"eliminated"`. A game is `"undecided"` for a
        survivor if it was stopped, or its record has no ending.
        """
        counts = {seat: Counter(game.fate(seat) for game in self._games) for seat in _seats(power)}
        rows = [(POWERS[seat], result, own[result]) for seat, own in counts.items() for result in RESULTS]
        frame = pd.DataFrame(rows, columns=["power", "result", "games"])
        return with_share(frame, frame["games"], len(self) or nan, self._confidence)

    def owners(self, year: int, *, figure: Figure = "share") -> pd.DataFrame:
        """Who owns each centre after a year, as shares of the games that got that far.

        Rows are centres, and columns the powers and `"nobody"`. `figure` asks for the ends of the intervals,
        or the counts, in the same shape. `attrs["games"]` is the number of games.
        """
        years = whole_number(year, "the year", FIRST_YEAR - 1) - FIRST_YEAR + 1
        table = _table([game.owners[years] for game in self._games if years < len(game.owners)], len(CENTERS))
        return self._shares(table, pd.Index(CENTERS, name="center"), figure, f"centres after {year}")

    def occupancy(self, phase: Phase | str, *, figure: Figure = "share") -> pd.DataFrame:
        """Who stands in each province as a phase begins, in a frame like that of `owners`.

        A game that skipped the phase counts, with the units that it had then. Dislodged units do not.
        """
        index = index_of(phase := self._phase(phase))
        units = _table(
            [game.turns[index].units for game in self._games if index < len(game.turns)], len(UNITS)
        )
        places = ([unit.province == province for unit in UNITS] for province in PROVINCES)
        table = np.column_stack([units[:, place].min(axis=1) for place in places])  # `NOBODY` is the highest.
        return self._shares(table, pd.Index(PROVINCES, name="province"), figure, f"units as {phase} begins")

    def _shares(self, table: NDArray[np.uint8], places: pd.Index, figure: str, subject: str) -> pd.DataFrame:
        as_choice(figure, get_args(Figure), "figure")
        counts = np.column_stack([(table == holder).sum(axis=0) for holder in range(NOBODY + 1)])
        total = len(table) or nan
        low, high = wilson_interval(counts, total, self._confidence)
        values = {"share": counts / total, "share_low": low, "share_high": high, "games": counts}[figure]
        frame = pd.DataFrame(values, places, [*POWERS, "nobody"])
        frame.attrs = {"subject": subject, "given": self._conditions, "figure": figure, "games": len(table)}
        return frame

    def _keeps(self, phase: Phase) -> bool:
        return FIRST_YEAR <= phase.year <= self._last_year

    def _phase(self, given: Phase | str) -> Phase:
        phase = Phase.parse(str(given))
        if not self._keeps(phase):
            advice = f": make one with last_year={phase.year}" if phase.year > FIRST_YEAR else ""
            raise RulesError(f"this Explorer keeps S1901M to W{self._last_year}A, not {phase}{advice}")
        return phase


def _seats(power: str | None) -> list[int]:
    return list(range(len(POWERS))) if power is None else [POWERS.index(as_power(power))]


def _table(rows: list[bytes], width: int) -> NDArray[np.uint8]:
    return np.frombuffer(b"".join(rows), np.uint8).reshape(-1, width)
