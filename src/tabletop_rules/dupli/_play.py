"""Dealing, and resolving one step."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

import attrs

from tabletop_rules._common.arguments import as_flag, check_type, is_array, whole_number
from tabletop_rules._common.errors import (
    OrderError,
    Problem,
    RulesError,
    check_rng,
    language,
    listing,
)
from tabletop_rules._common.frozen import FrozenMap
from tabletop_rules.dupli._cards import BALANCED_HAND, ROUNDS, Pair, in_order, read_pair, without
from tabletop_rules.dupli._effects import Effects, Target
from tabletop_rules.dupli._report import Narrator
from tabletop_rules.dupli._rules import Rules
from tabletop_rules.dupli._state import SEATS, Deal, State, check_state, effects_dict
from tabletop_rules.dupli._view import actors, legal_orders
from tabletop_rules.dupli._war import War, settle

Orders = Sequence[str] | Target


@attrs.frozen
class Resolution:
    """One step: the state `before`, the `orders` by seat, and the next `state`.

    `war` is `None` until the step that settles the round.
    """

    before: State = attrs.field(repr=False)
    orders: Mapping[int, Pair | Target]
    state: State
    war: War | None

    def explain(self, *, lang: str = "en", names: Sequence[str] | None = None) -> str:
        """The round so far, in English or Japanese. `names` lists the players' names in seat order."""
        if self.war:
            return self.war.explain(lang=lang, names=names)
        return "\n".join(Narrator(self._effects(), lang, names).so_far(self.before.round))

    def to_dict(self, *, reasons: bool = False, lang: str = "en") -> dict[str, Any]:
        """The round so far as plain data: the state it began in, its plays and choices, and any result.

        It has the hidden hands. With `reasons`, that key has the lines of `explain`, which all may see.
        """
        lang = language(lang)
        record = self.before.to_dict() | effects_dict(self._effects())
        if self.war:
            record.update(
                strengths=list(self.war.strengths),
                winners=list(self.war.winners),
                scores_after=list(self.state.scores),
                remainder_after=self.state.remainder,
            )
        if as_flag(reasons, "reasons"):
            record["reasons"] = self.explain(lang=lang).splitlines()
        return record

    def _effects(self) -> Effects:
        effects = self.war._effects if self.war else self.state._effects
        assert effects is not None
        return effects

    def _repr_html_(self) -> str:
        return (self.war._repr_html_() if self.war else "") + self.state._repr_html_()


def start(
    players: int = 2, deal: Deal = "balanced", seed: int | None = None, rules: Rules | None = None
) -> State:
    """Deal to 2 to 4 players: equal, open hands (`"balanced"`) or shuffled, hidden ones (`"chaos"`).

    The `seed` fixes the tie-breaks and a chaos deal. Without one they are drawn afresh, so that no player can
    foresee them.
    """
    players = whole_number(players, "the number of players", SEATS[0], SEATS[-1])
    seed = None if seed is None else whole_number(seed, "the seed")
    check_type(deal, str, "deal", "'balanced' or 'chaos'")
    rng = Random() if seed is None else Random(str(seed))
    deck = _shuffled(BALANCED_HAND * players, rng) if deal == "chaos" else BALANCED_HAND * players
    tiebreak, *later = (_shuffled(range(players), rng) for _ in range(ROUNDS))
    return State.from_dict(
        {
            "round": 1,
            "hands": [
                in_order(deck[seat * len(BALANCED_HAND) :][: len(BALANCED_HAND)]) for seat in range(players)
            ],
            "scores": [0] * players,
            "remainder": 0,
            "deal": deal,
            "rules": rules if is_array(rules) else rules or {},
            "tiebreak": tiebreak,
            "later_tiebreaks": later,
        }
    )


def _shuffled(items: Sequence[Any], rng: Random) -> Sequence[Any]:
    """Shuffle with `random()`, which, unlike `shuffle`, is the same for a seed in every Python version."""
    return sorted(items, key=lambda _: rng.random())


def resolve(state: State, orders: Mapping[int, Orders]) -> Resolution:
    """Reveal every seat's pair, or carry out one seat's `Target`.

    An illegal or missing order raises `OrderError`, which names the seat and the rule.
    """
    if not actors(state):
        raise RulesError("the game is over")
    check_type(orders, Mapping, "orders", "a mapping by seat")
    if missing := [f"seat {seat}" for seat in actors(state) if seat not in map(state._seat, orders)]:
        raise OrderError(
            f"Dupli has no default play, and there is no order from {listing(missing)}", "missing"
        )
    read = dict(sorted((state._seat(seat), _read(state, seat, given)) for seat, given in orders.items()))
    hands = state.hands
    if state._effects:
        effects = state._effects.choose(*read.values())
    else:
        effects = state._reveal(tuple(pair for pair in read.values() if isinstance(pair, tuple)))
        hands = tuple(map(without, hands, effects.plays))
    if effects.queue:
        return Resolution(state, FrozenMap(read), attrs.evolve(state, hands=hands, effects=effects), None)
    war = settle(effects, state.round, state.remainder)
    scores = war._added_to(state.scores)
    remainder = state.remainder + 2 * len(hands) - war.share * len(war.winners)
    after = State(state.round + 1, hands, scores, remainder, state.deal, state.rules, state._tiebreaks[1:])
    return Resolution(state, FrozenMap(read), after, war)


def _read(state: State, player: int, given: object) -> Pair | Target:
    seat = state._seat(player)
    try:
        if seat not in actors(state):
            turn = (
                f"only seat {actors(state)[0]} has a choice to make" if actors(state) else "the game is over"
            )
            raise OrderError(turn, "out-of-turn")
        if state._effects:
            return state._effects.choose(given).choices[-1].target
        return read_pair(given, state.hands[seat])
    except OrderError as error:
        error.args = (f"seat {seat}: {error}",)
        raise


def check(state: State, player: int, orders: Orders) -> tuple[Problem, ...]:
    """The rule that a seat's order breaks, as one fatal problem; empty if it is legal."""
    check_state(state)
    try:
        _read(state, player, orders)
    except OrderError as error:
        return (error._problem(),)
    return ()


def random_orders(state: State, player: int, rng: Random) -> Pair | Target:
    """One of `legal_orders`, each with the same probability."""
    check_rng(rng)
    options: Sequence[Pair | Target] = legal_orders(state, player)
    if not options:
        raise RulesError(f"seat {player} has no choice to make now")
    return rng.choice(options)


def standings(state: State) -> dict[int, int]:
    """Cards won, by seat."""
    check_state(state)
    return dict(enumerate(state.scores))
