"""Counting cards: the hands that the other seats may hold, given a view."""

from random import Random

from tabletop_rules._common.errors import RulesError
from tabletop_rules.dupli._cards import BALANCED_HAND, Hand, in_order, without
from tabletop_rules.dupli._state import State
from tabletop_rules.dupli._view import View


def sample_hands(view: View, rng: Random) -> tuple[Hand, ...]:
    """A random hand for each hidden seat, consistent with every card that this seat has seen."""
    unseen, size = view._unseen(), len(view.hand)
    if len(unseen) < size * view.hands.count(None):
        raise RulesError("the hidden hands do not come from a Dupli deck, so a bot cannot count the cards")
    cards = rng.sample(unseen, len(unseen))
    return tuple(hand or in_order(cards.pop() for _ in range(size)) for hand in view.hands)


def sample_balanced_hands(view: View, rng: Random) -> tuple[Hand, ...]:
    """The same for a balanced deal whose earlier plays have been forgotten."""
    table = view.plays or [()] * len(view.hands)
    return tuple(
        hand or in_order(rng.sample(without(BALANCED_HAND, pair), len(view.hand)))
        for hand, pair in zip(view.hands, table, strict=True)
    )


def sample_state(view: View, rng: Random) -> State:
    """With two players this is the true state, as counting cards leaves only one hand for the other."""
    hands = sample_hands(view, rng)
    return State(view.round, hands, view.scores, view.remainder, "chaos", view.rules, (), view._effects)
