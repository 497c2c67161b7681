"""The six cards, and the pairs that may be played."""

import unicodedata
from collections.abc import Iterable, Mapping
from enum import StrEnum
from functools import lru_cache
from itertools import combinations

from tabletop_rules._common.arguments import is_iterable
from tabletop_rules._common.errors import OrderError, did_you_mean, listing, quote


class Card(StrEnum):
    """`Card("DRILL")`, `Card("drill")` and `Card("練兵")` are all `Card.DRILL`."""

    DRILL = "DRILL"
    TYRANNY = "TYRANNY"
    BENEVOLENCE = "BENEVOLENCE"
    PATRIOTISM = "PATRIOTISM"
    CHARGE = "CHARGE"
    REVOLUTION = "REVOLUTION"

    @classmethod
    def _missing_(cls, value: object) -> "Card":
        name = unicodedata.normalize("NFKC", str(value)).strip().upper()
        for card in cls:
            if name in (card.value, card.ja):
                return card
        hint = did_you_mean(name, [*cls, *_JAPANESE.values()]) or f": the cards are {listing(cls)}"
        raise OrderError(f"unknown card {quote(value)}{hint}", "unknown-card", text=str(value))

    @property
    def ja(self) -> str:
        """The card's Japanese name."""
        return _JAPANESE[self]

    @property
    def strength(self) -> int:
        """Its strength when it is not reversed."""
        return STRENGTH[self]

    def __repr__(self) -> str:
        return f"Card.{self.name}"


DRILL, TYRANNY, BENEVOLENCE, PATRIOTISM, CHARGE, REVOLUTION = Card
_JAPANESE = dict(zip(Card, ("練兵", "悪政", "善政", "愛国教育", "特攻命令", "革命工作"), strict=True))
_RANK = {card: rank for rank, card in enumerate(Card)}

STRENGTH = {DRILL: 1, TYRANNY: 2, BENEVOLENCE: 0, PATRIOTISM: 0, CHARGE: 3, REVOLUTION: 0}
REVERSED = {TYRANNY: 0, BENEVOLENCE: 1, CHARGE: -2}
#: The cards that Benevolence and Revolution act against.
TARGETABLE = (TYRANNY, CHARGE)
#: One player's share of the deck, which is also the hand of the balanced deal.
BALANCED_HAND = (DRILL, DRILL, TYRANNY, TYRANNY, BENEVOLENCE, BENEVOLENCE, PATRIOTISM, CHARGE, REVOLUTION)
ROUNDS = 4

Hand = tuple[Card, ...]
Pair = tuple[Card, Card]


def in_order(cards: Iterable[Card]) -> Hand:
    return tuple(sorted(cards, key=_RANK.__getitem__))


def is_banned(pair: Pair) -> bool:
    return BENEVOLENCE in pair and (pair[0] in TARGETABLE or pair[1] in TARGETABLE)


@lru_cache(maxsize=4096)
def legal_pairs(hand: Hand) -> tuple[Pair, ...]:
    """Each different pair that a sorted hand may play. Any three cards include a legal pair."""
    return tuple(pair for pair in dict.fromkeys(combinations(hand, 2)) if not is_banned(pair))


def without(hand: Iterable[Card], cards: Iterable[Card]) -> Hand:
    """The hand with one copy removed for each of `cards`. Cards that it does not hold are ignored."""
    left = list(hand)
    for card in cards:
        if card in left:
            left.remove(card)
    return tuple(left)


def read_pair(given: object, hand: Hand) -> Pair:
    """Read `given` as a legal play from `hand`, or raise `OrderError` with the rule that it breaks."""
    if isinstance(given, str | Mapping) or not is_iterable(given) or len(cards := list(given)) != 2:
        raise OrderError(
            f"a play is exactly two cards, such as ('DRILL', 'CHARGE'), not {quote(given)}", "not-a-pair"
        )
    first, second = in_order(Card(card if isinstance(card, str) else str(card)) for card in cards)
    for card in (first, second):
        if hand.count(card) < (first, second).count(card):
            held = "only one" if card in hand else "no"
            raise OrderError(f"a play must come from the hand, which has {held} {card}", "not-in-hand")
    if is_banned((first, second)):
        target_card = first if first in TARGETABLE else second
        raise OrderError(f"BENEVOLENCE may not be played together with {target_card}", "banned-pair")
    return first, second
