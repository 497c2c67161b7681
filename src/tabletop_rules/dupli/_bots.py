"""Computer players. Each takes a `View`, its seat and a `random.Random`, and returns that seat's order."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random
from statistics import fmean

from tabletop_rules._common.arguments import whole_number
from tabletop_rules._common.errors import RulesError, check_rng
from tabletop_rules.dupli._cards import ROUNDS, Hand, Pair, legal_pairs, without
from tabletop_rules.dupli._deals import sample_hands, sample_state
from tabletop_rules.dupli._effects import Effects, Target
from tabletop_rules.dupli._openings import stored_mix
from tabletop_rules.dupli._playouts import Search
from tabletop_rules.dupli._rounds import best_target, lead, scores_after
from tabletop_rules.dupli._rules import Rules
from tabletop_rules.dupli._solver import solve
from tabletop_rules.dupli._targets import TargetTree
from tabletop_rules.dupli._view import View, check_view

_SAMPLES = 40
_TARGET_PLAYOUTS = 400


def random_bot(view: View, player: int, rng: Random) -> Pair | Target:
    """Picks one of the legal orders, each with the same probability."""
    _check_turn(view, player, rng)
    options: Sequence[Pair | Target] = view.options
    return rng.choice(options)


def equilibrium_bot(view: View, player: int, rng: Random) -> Pair | Target:
    """Plays the strategy that `solve` gives, which no opponent can beat on average. Two players only."""
    _check_turn(view, player, rng)
    mix = solve(sample_state(view, rng)).strategies[view.seat]
    return rng.choices(list(mix), list(mix.values()))[0]


def search_bot(view: View, player: int, rng: Random) -> Pair | Target:
    """The strongest bot, for any number of players. With two it plays the solution.

    With more, it deals the unseen cards at random and plays the game to its end a few hundred times, while
    every seat learns to answer the others. It then draws from the mix of pairs that its own seat has learned.
    """
    _check_turn(view, player, rng)
    options: Sequence[Pair | Target] = view.options
    if len(view.hands) == 2:
        mix = stored_mix(sample_state(view, rng), view.seat)
        return rng.choices(options, mix)[0] if mix else equilibrium_bot(view, player, rng)
    if not view.effect:
        return rng.choices(options, Search(view, sample_hands, view.scores, view.remainder, rng).mix())[0]
    tree = TargetTree(view)
    if len(set(tree.ends(tree.options))) == 1:
        return options[0]
    chances = dict(zip(options, tree.chances(sample_hands, _TARGET_PLAYOUTS, rng), strict=True))
    # Where the chances are equal, as in a game that is lost, it plays for points.
    return max([best_target(view), *options], key=chances.__getitem__)


def sampling_bot(view: View, player: int, rng: Random) -> Pair | Target:
    """For any number of players. Rates each pair against sampled plays of the others.

    It then splits its hand into the best pairs for the rounds left, keeps the strongest for the last
    round, which also pays the remainder, and plays one of the rest.
    """
    _check_turn(view, player, rng)
    if view.effect:
        return best_target(view)
    tables = [
        tuple(rng.choice(legal_pairs(hand)) for hand in sample_hands(view, rng)) for _ in range(_SAMPLES)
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
