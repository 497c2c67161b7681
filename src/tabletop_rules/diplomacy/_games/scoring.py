"""Tournament scoring systems (docs/games.md). The formulas are those of the DipTV tournament software."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from statistics import fmean

import attrs

from tabletop_rules._common.errors import RulesError, listing, quote
from tabletop_rules.diplomacy._games.game import Game
from tabletop_rules.diplomacy._model.state import State

Points = Mapping[str, float]


@attrs.frozen
class _Result:
    """A game without a winner. `in_draw` are the survivors, unless the draw names fewer."""

    centers: dict[str, int]
    ranks: Mapping[str, int]
    in_draw: Sequence[str]

    @property
    def survivors(self) -> list[str]:
        return [power for power, count in self.centers.items() if count]

    @property
    def top(self) -> int:
        return max(self.centers.values())

    @property
    def leaders(self) -> list[str]:
        return [power for power, count in self.centers.items() if count == self.top]


def _by_place(ranks: Mapping[str, int], prizes: Sequence[int]) -> Points:
    """Powers that tie share the prizes of the places that they cover."""
    padded, places = [*prizes, *[0] * len(ranks)], list(ranks.values())
    return {power: fmean(padded[rank - 1 :][: places.count(rank)]) for power, rank in ranks.items()}


def _draw_size(result: _Result) -> Points:
    return {power: 100 / len(result.in_draw) for power in result.in_draw}


def _sum_of_squares(result: _Result) -> Points:
    total = sum(count**2 for count in result.centers.values())
    return {power: 100 * result.centers[power] ** 2 / total for power in result.survivors}


def _carnage_prizes(powers: int) -> range:
    return range(1000 * powers, 0, -1000)


def _carnage(result: _Result) -> Points:
    prizes = _by_place(result.ranks, _carnage_prizes(len(result.centers)))
    return {power: count + prizes[power] for power, count in result.centers.items()}


def _c_diplo(for_playing: int, prizes: Sequence[int], result: _Result) -> Points:
    counts = result.centers
    places = _by_place(
        {power: 1 + sum(other > count for other in counts.values()) for power, count in counts.items()},
        prizes,
    )
    return {power: for_playing + count + places[power] for power, count in counts.items()}


def _tribute(result: _Result) -> Points:
    survivors, leaders = result.survivors, result.leaders
    share = 66 / len(survivors)
    tribute = min(max(result.top - 6, 0), share)
    received = tribute * (len(survivors) - len(leaders)) / len(leaders)
    return {
        power: result.centers[power] + share + (received if power in leaders else -tribute)
        for power in survivors
    }


def _open_tribute(result: _Result) -> Points:
    behind = {power: result.top - count for power, count in result.centers.items()}
    received = sum(behind.values()) // len(result.leaders) ** 2
    return {
        power: 34 + 3 * result.centers[power] + (-behind[power] or received) for power in result.survivors
    }


# Each system's formula, and its points for a victory. `None` means all the points available, as in Carnage.
SYSTEMS: dict[str, tuple[Callable[[_Result], Points], int | None]] = {
    "draw-size": (_draw_size, 100),
    "sum-of-squares": (_sum_of_squares, 100),
    "carnage": (_carnage, None),
    "c-diplo-100": (partial(_c_diplo, 1, (38, 14, 7)), 100),
    "c-diplo-80": (partial(_c_diplo, 0, (25, 14, 7)), 80),
    "tribute": (_tribute, 100),
    "open-tribute": (_open_tribute, 340),
}


def score(game_or_state: Game | State, system: str) -> dict[str, float]:
    """Points by power. A game without a winner is scored as a draw as it stands.

    A state has no history, so its eliminated powers tie in Carnage.
    """
    if str(system).lower() not in SYSTEMS:
        raise RulesError(f"unknown scoring system {quote(system)}: the systems are {listing(SYSTEMS)}")
    formula, for_victory = SYSTEMS[system.lower()]
    game = game_or_state if isinstance(game_or_state, Game) else Game(game_or_state)
    board, ending = game.state.map, game.ending
    centers = {power: len(owned) for power, owned in game.state.centers.items()}
    if ending and ending.kind == "victory":
        everything = sum(_carnage_prizes(len(centers))) + len(board.supply_centers)
        points: Points = {ending.powers[0]: for_victory or everything}
    elif not any(centers.values()):
        raise RulesError("no power owns a centre, so there is nothing to score")
    else:
        in_draw = (
            ending.powers if ending and ending.powers else [power for power in centers if centers[power]]
        )
        points = formula(_Result(centers, game.ranks, in_draw))
    return {power: float(points.get(power, 0)) for power in board.powers}
