"""Strategies that spread a hand over the rounds left.

For speed, a hand is a number with a hexadecimal digit for each card, and a play is an index of `PAIRS`.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import accumulate
from math import exp
from random import Random

from tabletop_rules.dupli._cards import Card
from tabletop_rules.dupli._lookahead import PAIRS
from tabletop_rules.dupli._odds import leads
from tabletop_rules.dupli._view import View

#: A pair worth this much less than the best, as a part of the gap to the worst, is played e times less.
_SOFTNESS = 0.04
#: How many habits an open hand has, and against how many random plays of the others a habit is formed.
_HABITS, _TABLES = 3, 30

#: What each play gains: by minus the number of rounds left, or for one hand by that hand.
Gains = Mapping[int, Mapping[int, float]]


class Plan(dict[int, list[float]]):
    """A strategy: by hand, the cumulative probabilities of its moves, worked out when they are asked for."""

    def __init__(self, gains: Gains) -> None:
        self.gains, self.best = gains, _Best(gains)

    def __missing__(self, hand: int) -> list[float]:
        worths = self.best.worths(hand)
        top = max(worths)
        softness = _SOFTNESS * (top - min(worths)) + 1e-9
        sums = list(accumulate([exp((worth - top) / softness) for worth in worths]))
        self[hand] = bounds = [part / sums[-1] for part in sums]
        return bounds


class _Best(dict[int, float]):
    """By hand, the most that it can gain in the rounds left."""

    def __init__(self, gains: Gains) -> None:
        super().__init__(dict.fromkeys(_UNITS.values(), 0.0))
        self.gains = gains

    def worths(self, hand: int) -> list[float]:
        # The sum of a number's hexadecimal digits is what is left of it after dividing by 15.
        gains = self.gains.get(hand) or self.gains[-(hand % 15 // 2)]
        return [gains[play] + self[rest] for play, rest in moves_of(hand)]

    def __missing__(self, hand: int) -> float:
        self[hand] = best = max(self.worths(hand))
        return best


class _Habit(Plan):
    """How `sampling_bot` plays: it splits its hand into the best pairs, and keeps the very best for last."""

    def __missing__(self, hand: int) -> list[float]:
        worths, ratings = self.best.worths(hand), self.gains[-1]
        top = max(worths)
        split = [play for play, worth in zip(plays_of(hand), worths, strict=True) if worth > top - 1e-9]
        early = sorted(split, key=ratings.__getitem__)[:-1] or split
        self[hand] = bounds = [
            count / len(early) for count in accumulate(play in early for play in plays_of(hand))
        ]
        return bounds


class Habits:
    """The plans of players who rate a pair by the lead that it wins against random plays."""

    def __init__(self, view: View, rng: Random) -> None:
        self.is_hidden, self.size, self.rng = None in view.hands, len(view.hand), rng
        self.formed: dict[tuple[int, int], Plan] = {}

    def draw(self, deal: Sequence[int], seat: int) -> Plan:
        """A plan for one seat of a deal, from what that seat can see."""
        own = deal[seat]
        key = (own, 0) if self.is_hidden else (seat, self.rng.randrange(_HABITS))
        if key not in self.formed:
            if self.is_hidden:
                unseen = [unit for unit in _UNITS.values() for _ in range((sum(deal) - own) // unit % 16)]
                rivals = [[sum(self.rng.sample(unseen, self.size)) for _ in range(_TABLES // 2)]] * (
                    len(deal) - 1
                )
            else:
                rivals = [[hand] for other, hand in enumerate(deal) if other != seat]
            self.formed[key] = self._form(rivals)
        return self.formed[key]

    def _form(self, rivals: Sequence[Sequence[int]]) -> Plan:
        choice = self.rng.choice
        tables = ([choice(plays_of(choice(hands))) for hands in rivals] for _ in range(_TABLES))
        columns = zip(*map(leads, tables), strict=True)
        ratings = {play: sum(column) + self.rng.random() for play, column in enumerate(columns)}
        return _Habit(dict.fromkeys(range(-(self.size // 2), 0), ratings))


_UNITS = {card: 16**index for index, card in enumerate(Card)}


def packed(hand: Iterable[Card]) -> int:
    return sum(map(_UNITS.__getitem__, hand))


@cache
def moves_of(hand: int) -> Sequence[tuple[int, int]]:
    """Each play with the hand that it leaves, in the order of `legal_pairs`."""
    held = {card: hand // unit % 16 for card, unit in _UNITS.items()}
    return [
        (play, hand - _UNITS[first] - _UNITS[second])
        for play, (first, second) in enumerate(PAIRS)
        if held[first] and held[second] > (first is second)
    ]


@cache
def plays_of(hand: int) -> Sequence[int]:
    return [play for play, _ in moves_of(hand)]
