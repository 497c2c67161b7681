"""What a round of a playout does to the scores, and to each seat's chance of winning."""

import zlib
from collections.abc import Sequence
from functools import cache, lru_cache
from importlib.resources import files
from itertools import product
from math import exp, sqrt
from operator import sub
from typing import Any, NamedTuple

from tabletop_rules.dupli._lookahead import PAIRS

Scores = tuple[int, ...]


class Standing(NamedTuple):
    """The game between two rounds, without the hands. `rounds` are still to be played."""

    scores: Scores
    remainder: int
    rounds: int
    pay_final_eliminated: bool


class Round:
    """One round of a playout. `plays` has an index of `PAIRS` for each seat.

    It looks its result up with the seats in order of precedence, which lets many rounds share one.
    """

    def __init__(self, standing: Standing, plays: Sequence[int], tiebreak: Sequence[int]) -> None:
        scores = standing.scores
        self.plays, self.order = plays, sorted(tiebreak, key=scores.__getitem__)
        self.wars, self.ends = _wars(len(plays)), _ends(tuple(sorted(scores)), *standing[1:])
        self.code = 0
        for seat in reversed(self.order):
            self.code = self.code * len(PAIRS) + plays[seat]

    def after(self) -> Standing:
        scores, remainder, rounds, pay_eliminated = self.ends[self.wars[self.code]][1]
        by_seat = tuple([scores[self.order.index(seat)] for seat in range(len(scores))])
        return Standing(by_seat, remainder, rounds, pay_eliminated)

    def gains(self, seat: int, plays: Sequence[int]) -> list[float]:
        """What each of `plays` would have added to this seat's chance, had the others played the same."""
        wars, ends, place = self.wars, self.ends, self.order.index(seat)
        unit = len(PAIRS) ** place
        others = self.code - unit * self.plays[seat]
        return [ends[wars[others + unit * play]][0][place] for play in plays]


def leads(others: Sequence[int]) -> list[int]:
    """The lead that each of `PAIRS` wins in one round against `others`, if it is last in precedence."""
    code = sum(play * len(PAIRS) ** place for place, play in enumerate(others))
    wars = _wars(len(others) + 1)[code :: len(PAIRS) ** len(others)]
    return list(map(_leads(len(others)).__getitem__, wars))


@cache
def _leads(place: int) -> dict[int, int]:
    """By war, the lead of one seat."""
    by_war = {}
    for survivors, winners in product(range(1, 5), range(1, 16)):
        share = 2 * survivors // winners.bit_count()
        by_war[16 * survivors + winners] = (
            share if winners == 1 << place else 0 if winners >> place & 1 else -share
        )
    return by_war


@cache
def _wars(players: int) -> bytes:
    """How a round ends by `best_target` at level scores: 16 times the survivors, and a bit per winner.

    The digits of the index, in base `len(PAIRS)`, are the plays, and the lowest is the first in precedence.
    `scripts/dupli_tables.py` writes the file, as the resolver needs a minute for the rounds of four players.
    """
    stored = zlib.decompress((files(__package__) / "_wars.zlib").read_bytes())
    return stored[sum(len(PAIRS) ** fewer for fewer in range(2, players)) :][: len(PAIRS) ** players]


class _Ends(dict[int, tuple[list[float], Standing]]):
    """By war: the change in each seat's chance, and the next standing."""

    def __init__(self, standing: Standing) -> None:
        self.standing, self.chances = standing, outlook(*standing[:3])

    def __missing__(self, war: int) -> tuple[list[float], Standing]:
        scores, remainder, rounds, pay_eliminated = self.standing
        pot, table = 2 * (war // 16), 2 * len(scores)
        if rounds == 1:
            pot = remainder + (table if pay_eliminated else pot)
        winners = (war % 16).bit_count()
        share = pot // winners
        scores = tuple([score + share * (war >> seat & 1) for seat, score in enumerate(scores)])
        remainder += table - share * winners
        changes = list(map(sub, outlook(scores, remainder, rounds - 1), self.chances))
        self[war] = end = changes, Standing(scores, remainder, rounds - 1, pay_eliminated)
        return end


@lru_cache(maxsize=2000)
def _ends(*standing: Any) -> _Ends:
    return _Ends(Standing(*standing))


def final_shares(scores: Scores) -> list[float]:
    """A win, divided among those who tie."""
    best = max(scores)
    share = 1 / scores.count(best)
    return [share if score == best else 0.0 for score in scores]


def outlook(scores: Scores, remainder: int, rounds: int) -> list[float]:
    """A guess from the scores alone. A lead counts for less while more is to be won."""
    if not rounds:
        return final_shares(scores)
    best, spread = max(scores), sqrt(1.8 * len(scores) * rounds + remainder**2 / 4)
    weights = [exp((score - best) / spread) for score in scores]
    total = sum(weights)
    return [weight / total for weight in weights]
