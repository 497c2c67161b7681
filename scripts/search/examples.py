"""Games as arrays to fit on: every position before a movement or a winter, and how its game went on."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from tabletop_rules import diplomacy as dip
from tabletop_rules.diplomacy import batch
from tabletop_rules.diplomacy.batch._kernels import codes
from tabletop_rules.diplomacy.batch._shares import shares_of
from tabletop_rules.diplomacy.search._kernels.workspace import HORIZONS

STANDARD = dip.load_map("standard")
SELF_PLAY_YEARS = 16


class Examples(NamedTuple):
    """Each array has a row for each position."""

    positions: batch.Positions
    orders: np.ndarray
    #: By horizon and centre: the owner at the end of that year, or -1.
    owners: np.ndarray
    #: By power: the final sum-of-squares share.
    shares: np.ndarray

    def take(self, rows: np.ndarray) -> "Examples":
        return Examples(*(part[rows] for part in self))

    def movements(self) -> "Examples":
        return self.take(self.positions.phase != codes.WINTER)


def joined(parts: Iterable[Examples]) -> Examples:
    positions, *arrays = zip(*parts, strict=True)
    return Examples(batch.Positions.concatenate(positions), *map(np.concatenate, arrays))


def of_game(game: dip.Game) -> Examples:
    played = batch.training_set(game)
    states = batch.Positions.concatenate([played.positions, batch.Positions.from_states([game.state])])
    # One batch has one rule set, and the rules matter little here.
    states = batch.Positions(states.layout, dip.Rules(), states._arrays)
    return of_history(states, played.orders * played.given, played.final_shares[0])


def of_history(states: batch.Positions, orders: np.ndarray, shares: np.ndarray) -> Examples:
    """From a game's positions, the last one too, the orders between them, and its result."""
    layout = states.layout
    rows = np.flatnonzero(~np.isin(states.phase[:-1], (codes.SPRING_RETREAT, codes.FALL_RETREAT)))
    # A winter belongs to the year that follows it: see `season_of`.
    years = states.year + (states.phase == codes.WINTER)
    later = np.searchsorted(years, years[rows, None] + np.array(HORIZONS), "right").clip(max=len(states) - 1)
    centers = [layout.provinces.index(center) for center in layout.map.supply_centers]
    return Examples(
        states[rows], orders[rows], states.owners[:, centers][later], np.tile(shares, (len(rows), 1))
    )


def of_self_play(games: int, seed: int = 1) -> list[Examples]:
    """Games of the batch engine's greedy policy. Their last years only show how the earlier ones went on."""
    history, orders = [batch.Positions.from_states([dip.start()]).repeat(games)], []
    first_year = history[0].map.first_year
    while not _is_over(history[-1], first_year + SELF_PLAY_YEARS).all():
        orders.append(batch.random_orders(history[-1], seed + len(orders), policy="greedy", progress=False))
        history.append(batch.resolve(history[-1], orders[-1], progress=False))
    states, played = batch.Positions.concatenate(history), np.stack(orders, axis=1)
    ends = _is_over(states, first_year + SELF_PLAY_YEARS).reshape(-1, games).argmax(axis=0)
    parts, rng = [], np.random.default_rng(seed)
    for game, end in enumerate(ends):
        own = states[game + games * np.arange(end + 1)]
        examples = of_history(own, played[game], shares_of(own[-1:])[0])
        is_early = examples.positions.year < first_year + SELF_PLAY_YEARS - 4
        # The positions of one game are much alike, so a part of them teaches as much.
        parts.append(examples.take(is_early & (rng.random(len(is_early)) < 0.4)))
    return parts


def _is_over(positions: batch.Positions, year: int) -> np.ndarray:
    return (positions.year >= year) | (positions.winner >= 0)
