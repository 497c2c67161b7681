"""Tournament scoring systems (docs/games.md). The formulas are those of the DipTV tournament software."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from math import inf
from statistics import fmean
from typing import NamedTuple

import attrs

from tabletop_rules._common.errors import RulesError, listing, quote
from tabletop_rules.diplomacy._games.game import Game
from tabletop_rules.diplomacy._model.phase import Season
from tabletop_rules.diplomacy._model.state import State
from tabletop_rules.diplomacy._play.ruleset import standings

Points = Mapping[str, float]


@attrs.frozen
class _Result:
    """A game as it is scored. `in_draw` are the survivors, unless the ending names fewer."""

    centers: dict[str, int]
    ranks: Mapping[str, int]
    in_draw: Sequence[str]
    #: The full years that each power played before the year of its elimination, or of the game's end.
    years: Mapping[str, int]

    @property
    def survivors(self) -> list[str]:
        return [power for power, count in self.centers.items() if count]

    @property
    def top(self) -> int:
        return max(self.centers.values())

    @property
    def leaders(self) -> list[str]:
        return [power for power, count in self.centers.items() if count == self.top]

    @property
    def lead(self) -> int:
        """How many centres the first power has more than the second."""
        return self.top - sorted([0, *self.centers.values()])[-2]

    @property
    def ranks_by_centers(self) -> dict[str, int]:
        """Unlike in `ranks`, all eliminated powers tie."""
        counts = self.centers
        return {power: 1 + sum(other > count for other in counts.values()) for power, count in counts.items()}


def _by_place(ranks: Mapping[str, int], prizes: Sequence[float]) -> Points:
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


def _carnage_2023(result: _Result) -> Points:
    points = dict(_carnage(result))
    points[result.leaders[0]] += 300 * result.lead
    return points


def _c_diplo(for_playing: int, prizes: Sequence[int], result: _Result) -> Points:
    places = _by_place(result.ranks_by_centers, prizes)
    return {power: for_playing + count + places[power] for power, count in result.centers.items()}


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


def _open_mind_the_gap(result: _Result) -> Points:
    places = _by_place(result.ranks_by_centers, (4.5, 3, 1.5))
    earned = {power: 1.5 * count + 9 * (count > 0) + places[power] for power, count in result.centers.items()}
    kept = {power: max(points - result.lead, points / 2) for power, points in earned.items()}
    kept[result.leaders[0]] += sum(earned.values()) - sum(kept.values())
    return kept


def _bangkok(result: _Result) -> Points:
    shares = {power: max(3 - (result.top - count), 0) for power, count in result.centers.items()}
    per_share = 12 / sum(shares.values())
    return {
        power: (count + 3 if count else 3 * result.years[power] / 10) + per_share * shares[power]
        for power, count in result.centers.items()
    }


def _bangkok_pike(result: _Result) -> Points:
    bonuses = {
        power: {0: 4, 1: 4, 2: 2}.get(result.top - count, 0) for power, count in result.centers.items()
    }
    if result.lead:
        bonuses[result.leaders[0]] = 6 + 4 * (result.lead > 1) + 2 * (result.lead > 2)
    out = _pike_years(result)
    return {
        power: bonuses[power] + (count + 3 if count else out[power])
        for power, count in result.centers.items()
    }


def _pike_years(result: _Result) -> Points:
    return {power: (years + 1) / 10 for power, years in result.years.items()}


def _whipping(result: _Result) -> Points:
    share = 60 / len(result.survivors)
    points = {power: 10 * result.centers[power] + share for power in result.survivors}
    if result.lead:
        points[result.leaders[0]] += 2 * result.top
    return {**_whipping_years(result), **points}


def _whipping_years(result: _Result) -> Points:
    return {power: years + 1 for power, years in result.years.items()}


def _detour(result: _Result) -> Points:
    counts = {power: result.centers[power] for power in result.survivors}
    lowest_places = {
        power: sum(other >= count for other in counts.values()) for power, count in counts.items()
    }
    points = {power: count + 2 + max(5 - lowest_places[power], 0) for power, count in counts.items()}
    points[result.leaders[0]] += result.lead
    total = sum(points.values())
    return {**_detour_years(result), **{power: 100 * own / total for power, own in points.items()}}


def _detour_years(result: _Result) -> Points:
    return {power: min(years, 8) / 4 for power, years in result.years.items()}


def _world_classic(result: _Result, most_leaders: float = inf) -> Points:
    bonus = 48 / len(result.leaders) if len(result.leaders) <= most_leaders else 0
    return {
        power: 30 + 10 * count + bonus * (count == result.top) if count else result.years[power]
        for power, count in result.centers.items()
    }


class _System(NamedTuple):
    draw: Callable[[_Result], Points]
    #: `None` means all the points available, as in Carnage.
    winner: int | None
    losers: Callable[[_Result], Points] = lambda _: {}


SYSTEMS = {
    "draw-size": _System(_draw_size, 100),
    "sum-of-squares": _System(_sum_of_squares, 100),
    "carnage": _System(_carnage, None),
    "c-diplo-100": _System(partial(_c_diplo, 1, (38, 14, 7)), 100),
    "c-diplo-80": _System(partial(_c_diplo, 0, (25, 14, 7)), 80),
    "tribute": _System(_tribute, 100),
    "open-tribute": _System(_open_tribute, 340),
    "carnage-2023": _System(_carnage_2023, None),
    "open-mind-the-gap": _System(_open_mind_the_gap, 100),
    "bangkok": _System(_bangkok, 41, lambda result: {power: n / 2 for power, n in result.centers.items()}),
    "world-classic": _System(_world_classic, 420, lambda result: result.years),
    "summer-classic": _System(partial(_world_classic, most_leaders=2), 420, lambda result: result.years),
    "whipping": _System(_whipping, 468, _whipping_years),
    "detour09": _System(_detour, 110, _detour_years),
    "bangkok-pike": _System(_bangkok_pike, 60, _pike_years),
}


def _years_survived(game: Game) -> dict[str, int]:
    state, eliminations, step = game.state, game.eliminations, game.state.map.year_step
    # Centres last changed hands in this year, whereas a concession belongs to the year in which it is made.
    counted = state.phase.year - (0 if state.phase.season is Season.WINTER else step)
    ended = counted if state.winner else state.phase.year
    first = state.map.first_year
    return {
        power: max((ended if owned else eliminations.get(power, counted)) - first, 0) // step
        for power, owned in standings(state).items()
    }


def can_be_scored(game: Game) -> bool:
    """A game cannot if its record says that it was won, but not by whom."""
    return not (game.ending and game.ending.kind == "stopped" and game.ending.powers)


def score(game_or_state: Game | State, system: str) -> dict[str, float]:
    """Points by power. A concession scores as a solo, and a game without a winner as a draw as it stands.

    `system` is "draw-size", "sum-of-squares", "carnage", "carnage-2023", "c-diplo-100", "c-diplo-80",
    "tribute", "open-tribute", "open-mind-the-gap", "bangkok", "bangkok-pike", "world-classic",
    "summer-classic", "whipping" or "detour09".
    A state has no history, so its eliminated powers all count as eliminated in its last full year.
    A neutral power is left out.
    """
    if str(system).lower() not in SYSTEMS:
        raise RulesError(f"unknown scoring system {quote(system)}: the systems are {listing(SYSTEMS)}")
    formulas = SYSTEMS[system.lower()]
    game = game_or_state if isinstance(game_or_state, Game) else Game(game_or_state)
    board, ending = game.state.map, game.ending
    if ending and not can_be_scored(game):
        raise RulesError(
            f"the game was won by {listing(ending.powers, 'or')}, but its record does not say which: "
            "name the winner with game.resume().concede(power)"
        )
    centers = standings(game.state)
    in_draw = ending.powers if ending and ending.powers else [power for power in centers if centers[power]]
    result = _Result(centers, game.ranks, in_draw, _years_survived(game))
    if ending and ending.kind == "victory":
        everything = sum(_carnage_prizes(len(centers))) + len(board.supply_centers)
        points: Points = {**formulas.losers(result), ending.powers[0]: formulas.winner or everything}
    elif not result.survivors:
        raise RulesError("no player owns a centre, so there is nothing to score")
    else:
        points = formulas.draw(result)
    return {power: float(points.get(power, 0)) for power in board.players}
