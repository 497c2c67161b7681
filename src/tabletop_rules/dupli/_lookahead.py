"""What may come next, in the quick forms that the solver and the search need."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations_with_replacement

from tabletop_rules.dupli._cards import (
    BENEVOLENCE,
    CHARGE,
    PATRIOTISM,
    REVERSED,
    REVOLUTION,
    STRENGTH,
    TARGETABLE,
    TYRANNY,
    Card,
    Hand,
    Pair,
    is_banned,
    legal_pairs,
    without,
)
from tabletop_rules.dupli._effects import Effects

#: Every legal pair. A playout calls a pair by its index here.
PAIRS = tuple(pair for pair in combinations_with_replacement(Card, 2) if not is_banned(pair))

_STRENGTHS = [STRENGTH[first] + STRENGTH[second] for first, second in PAIRS]
_REVOLUTIONS = [pair.count(REVOLUTION) for pair in PAIRS]
_BENEVOLENCES = [pair.count(BENEVOLENCE) for pair in PAIRS]
_TARGETABLE = [any(card in TARGETABLE for card in pair) for pair in PAIRS]
#: What each reversal that a pair is open to takes off its strength, the greatest first.
_DROPS = [
    [
        STRENGTH[card] - REVERSED[card]
        for card in (CHARGE, TYRANNY)
        for _ in range(0 if PATRIOTISM in pair else pair.count(card))
    ]
    for pair in PAIRS
]
_OUT = -99


@cache
def moves(hand: Hand) -> tuple[tuple[Pair, Hand], ...]:
    """Each legal pair, with the hand that it leaves."""
    return tuple((pair, without(hand, pair)) for pair in legal_pairs(hand))


@lru_cache(maxsize=4096)
def branches(effects: Effects) -> tuple[Effects, ...]:
    """The table after each of `effects.options()`."""
    return tuple(map(effects.choose, effects.options()))


def likely_war(plays: Sequence[int]) -> int:
    """How a round ends with targets chosen by rules of thumb: 16 times the survivors, and a bit per winner.

    `plays` is in order of precedence, so of two equally strong targets the later has more points, and is hit.
    """
    seats = range(len(plays))
    strengths = [_STRENGTHS[play] for play in plays]
    targets = [seat for seat in seats if _TARGETABLE[plays[seat]]]
    waiting = _queue(plays, _REVOLUTIONS) if targets else []
    while waiting:
        seat = waiting.pop(0)
        threats = [
            (seat in targets and other in waiting, strengths[other], other)
            for other in targets
            if other != seat
            and (strengths[other] >= strengths[seat] or (seat in targets and other in waiting))
        ]
        if threats and strengths[seat] != _OUT:
            targets.remove(other := max(threats)[-1])
            strengths[other] = _OUT
    if targets:
        drops = {seat: _DROPS[plays[seat]][:] for seat in targets}
        for seat in _queue(plays, _BENEVOLENCES):
            if strongest := [(strengths[other], other) for other in targets if drops[other]]:
                other = max(strongest)[1]
                strengths[other] -= drops[other].pop(0)
                strengths[seat] += REVERSED[BENEVOLENCE]
    best, war = max(strengths), 16 * (len(plays) - strengths.count(_OUT))
    for seat in seats:
        if strengths[seat] == best:
            war += 1 << seat
    return war


def _queue(plays: Sequence[int], copies: list[int]) -> list[int]:
    queue: list[int] = []
    doubles = 0
    for seat, play in enumerate(plays):
        if copies[play] == 1:
            queue.append(seat)
        elif copies[play]:
            queue[doubles:doubles] = seat, seat
            doubles += 2
    return queue
