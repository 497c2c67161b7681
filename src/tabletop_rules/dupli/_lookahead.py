"""What may come next, in the quick forms that the solver and the search need."""

from functools import cache, lru_cache
from itertools import combinations_with_replacement

from tabletop_rules.dupli._cards import Card, Hand, Pair, is_banned, legal_pairs, without
from tabletop_rules.dupli._effects import Effects

#: Every legal pair. A playout calls a pair by its index here.
PAIRS = tuple(pair for pair in combinations_with_replacement(Card, 2) if not is_banned(pair))


@cache
def moves(hand: Hand) -> tuple[tuple[Pair, Hand], ...]:
    """Each legal pair, with the hand that it leaves."""
    return tuple((pair, without(hand, pair)) for pair in legal_pairs(hand))


@lru_cache(maxsize=4096)
def branches(effects: Effects) -> tuple[Effects, ...]:
    """The table after each of `effects.options()`."""
    return tuple(map(effects.choose, effects.options()))
