"""What one player may know."""

import attrs

from tabletop_rules._common.arguments import check_type
from tabletop_rules.dupli._cards import (
    BALANCED_HAND,
    ROUNDS,
    Card,
    Hand,
    Pair,
    in_order,
    legal_pairs,
    without,
)
from tabletop_rules.dupli._effects import Choice, Effects, Target
from tabletop_rules.dupli._html import position_table
from tabletop_rules.dupli._rules import Rules
from tabletop_rules.dupli._state import State, check_state


@attrs.frozen
class View:
    """A state without its secrets: the coming tie-breaks and, in a chaos deal, the other `hands` (`None`).

    `played` holds the cards that lie face up, and `options` this seat's legal orders.
    """

    seat: int
    round: int
    hands: tuple[Hand | None, ...]
    scores: tuple[int, ...]
    remainder: int
    rules: Rules
    played: Hand
    plays: tuple[Pair, ...] | None
    choices: tuple[Choice, ...]
    effect: Card | None
    options: tuple[Pair, ...] | tuple[Target, ...]
    _effects: Effects | None = attrs.field(repr=False)

    @property
    def hand(self) -> Hand:
        """This seat's own cards."""
        return self.hands[self.seat] or ()

    def _unseen(self) -> Hand:
        """The cards in the hidden hands: the deck without every card that this seat can see."""
        seen = [card for hand in self.hands for card in hand or ()]
        return without(in_order(BALANCED_HAND * len(self.hands)), [*seen, *self.played])

    def _repr_html_(self) -> str:
        return position_table(self.round, self.hands, self.scores, self.remainder, self._effects, self.seat)


def actors(state: State) -> tuple[int, ...]:
    """Every seat at the start of a round, one seat while a target is chosen, and none at the end."""
    check_state(state)
    if state._effects:
        return (state._effects.queue[0][0],)
    return tuple(range(len(state.hands))) if state.round <= ROUNDS else ()


def legal_orders(state: State, player: int) -> tuple[Pair, ...] | tuple[Target, ...]:
    """The different pairs that a seat may play or, after the reveal, its targets with declining last."""
    check_state(state)
    if (seat := state._seat(player)) not in actors(state):
        return ()
    return state._effects.options() if state._effects else legal_pairs(state.hands[seat])


def view(state: State, player: int) -> View:
    """What a seat may know."""
    check_state(state)
    seat = state._seat(player)
    held = [card for hand in state.hands for card in hand]
    return View(
        seat=seat,
        round=state.round,
        hands=tuple(
            hand if other == seat or state.deal == "balanced" else None
            for other, hand in enumerate(state.hands)
        ),
        scores=state.scores,
        remainder=state.remainder,
        rules=state.rules,
        played=without(in_order(BALANCED_HAND * len(state.hands)), held),
        plays=state.plays,
        choices=state.choices,
        effect=state.effect,
        options=legal_orders(state, seat),
        effects=state._effects,
    )


def check_view(view: object) -> None:
    check_type(view, View, "view", "a View, such as dupli.view(state, seat)")
