"""Computer players. Each takes a `View`, its seat and a `random.Random`, and returns that seat's order."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random
from statistics import fmean

from tabletop_rules._common.arguments import whole_number
from tabletop_rules._common.errors import RulesError, check_rng
from tabletop_rules.dupli._cards import ROUNDS, Hand, Pair, in_order, legal_pairs, without
from tabletop_rules.dupli._effects import Effects, Target
from tabletop_rules.dupli._rounds import best_target, lead, scores_after
from tabletop_rules.dupli._rules import Rules
from tabletop_rules.dupli._solver import solve
from tabletop_rules.dupli._state import State
from tabletop_rules.dupli._view import View, check_view

_SAMPLES = 40


def random_bot(view: View, player: int, rng: Random) -> Pair | Target:
    """Picks one of the legal orders, each with the same probability."""
    _check_turn(view, player, rng)
    options: Sequence[Pair | Target] = view.options
    return rng.choice(options)


def equilibrium_bot(view: View, player: int, rng: Random) -> Pair | Target:
    """Plays the strategy that `solve` gives, which no opponent can beat on average. Two players only."""
    _check_turn(view, player, rng)
    # With two players, counting cards leaves only one possible hand for the other.
    hands = _sample_hands(view, rng)
    state = State(view.round, hands, view.scores, view.remainder, "chaos", view.rules, (), view._effects)
    mix = solve(state).strategies[view.seat]
    return rng.choices(list(mix), list(mix.values()))[0]


def sampling_bot(view: View, player: int, rng: Random) -> Pair | Target:
    """For any number of players. Rates each pair against sampled plays of the others.

    It then splits its hand into the best pairs for the rounds left, keeps the strongest for the last
    round, which also pays the remainder, and plays one of the rest.
    """
    _check_turn(view, player, rng)
    if view.effect:
        return best_target(view)
    tables = [
        tuple(rng.choice(legal_pairs(hand)) for hand in _sample_hands(view, rng)) for _ in range(_SAMPLES)
    ]
    seat, rating = view.seat, {}
    for pair in legal_pairs(view.hand):
        rating[pair] = fmean(_gain(view.rules, (pair, *plays[:seat], *plays[seat + 1 :])) for plays in tables)
    plans = _plans(view.hand, ROUNDS + 1 - view.round)
    *early, last = sorted(
        max(plans, key=lambda plan: sum(map(rating.__getitem__, plan))), key=rating.__getitem__
    )
    return rng.choice(early) if early else last


def _check_turn(view: View, player: int, rng: Random) -> None:
    check_view(view)
    if whole_number(player, "the player") != view.seat:
        raise RulesError(f"this is the view of seat {view.seat}, so a bot cannot play seat {player} from it")
    check_rng(rng)
    if not view.options:
        raise RulesError(f"seat {view.seat} has no choice to make now")


def _sample_hands(view: View, rng: Random) -> tuple[Hand, ...]:
    """A random hand for each hidden seat, consistent with every card that this seat has seen."""
    unseen, size = view._unseen(), len(view.hand)
    if len(unseen) < size * view.hands.count(None):
        raise RulesError("the hidden hands do not come from a Dupli deck, so a bot cannot count the cards")
    cards = rng.sample(unseen, len(unseen))
    return tuple(hand or in_order(cards.pop() for _ in range(size)) for hand in view.hands)


@lru_cache(maxsize=150_000)
def _gain(rules: Rules, plays: tuple[Pair, ...]) -> int:
    """The lead that `plays[0]` wins in a round before the last, if it is last in priority."""
    seats = range(len(plays))
    return lead(scores_after(Effects.reveal(rules, plays, seats[::-1]), 1, (0,) * len(plays), 0), 0)


@lru_cache(maxsize=4096)
def _plans(hand: Hand, rounds: int) -> tuple[tuple[Pair, ...], ...]:
    """Every way to split a hand into one legal pair for each of `rounds` rounds."""
    if not rounds:
        return ((),)
    plans = {
        tuple(sorted((pair, *rest)))
        for pair in legal_pairs(hand)
        for rest in _plans(without(hand, pair), rounds - 1)
    }
    return tuple(sorted(plans))
