"""The solution's first move in each two-player deal, stored as a whole game takes a second to solve."""

import json
from collections.abc import Iterable, Mapping
from functools import cache
from importlib.resources import files

from tabletop_rules.dupli._cards import BALANCED_HAND, Card, Hand, in_order, legal_pairs, without
from tabletop_rules.dupli._rules import Rules
from tabletop_rules.dupli._state import State


def stored_mix(state: State, seat: int) -> list[float] | None:
    """The weight of each legal pair of a seat, if the state is the start of a game."""
    hand = state.hands[seat]
    if any((*state.scores, state.remainder)) or state.hands[1 - seat] != other_hand(hand):
        return None
    mix = _stored().get(key(state.rules, hand))
    return [mix.get(initials(pair), 0) for pair in legal_pairs(hand)] if mix else None


def other_hand(hand: Hand) -> Hand:
    return without(in_order(BALANCED_HAND * 2), hand)


def initials(cards: Iterable[Card]) -> str:
    return "".join(card[0] for card in cards)


def key(rules: Rules, hand: Hand) -> str:
    """The hand, and the rulings that the options reverse."""
    return " ".join([initials(hand), *["R3"] * rules.self_revolution, *["R7"] * rules.pay_final_eliminated])


@cache
def _stored() -> Mapping[str, dict[str, float]]:
    """`scripts/dupli_tables.py` writes the file."""
    return dict(json.loads((files(__package__) / "_openings.json").read_bytes()))
