"""The exact solution of the two-player game, by backward induction over matrix games."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache, lru_cache
from operator import mul
from typing import NamedTuple

import attrs

from tabletop_rules._common.errors import RulesError
from tabletop_rules._common.frozen import FrozenMap
from tabletop_rules.dupli._cards import ROUNDS, Hand, Pair, legal_pairs
from tabletop_rules.dupli._effects import Effects, Target
from tabletop_rules.dupli._lookahead import branches, moves
from tabletop_rules.dupli._rules import Rules
from tabletop_rules.dupli._simplex import equilibrium, value_of
from tabletop_rules.dupli._state import State, check_state
from tabletop_rules.dupli._war import settle


@attrs.frozen
class Solution:
    """`value` is for seat 0, with a win 1, a draw 0 and a loss -1.

    `strategies` gives each seat's equilibrium strategy: a mapping from order to probability, likeliest
    first. It is empty for a seat with no choice to make.
    """

    value: float
    strategies: tuple[Mapping[Pair | Target, float], Mapping[Pair | Target, float]]


class _Turn(NamedTuple):
    """A choice of target: seat 0 takes the greatest of the `branches`, and seat 1 the least."""

    seat: int
    branches: tuple[_Tree, ...]


# A leaf is the change in the lead, and the cards set aside.
_Tree = _Turn | tuple[int, int]


def solve(state: State) -> Solution:
    """The value of a two-player state under best play, and an equilibrium.

    Both hands are taken as known, as each player can work out the other's by counting cards. A tie in
    priority that has not yet been revealed is treated as a coin toss.
    """
    check_state(state)
    if len(state.hands) != 2:
        raise RulesError(f"only two-player games can be solved, and this one has {len(state.hands)} players")
    return _solver(state.rules).solve(*_position(state), state._effects)


def order_values(state: State, seat: int) -> list[float]:
    """The value for `seat` of each of its legal orders, against the other's strategy in `solve`."""
    solver, position, sign = _solver(state.rules), _position(state), -1 if seat else 1
    if state._effects:
        return [sign * value for value in solver.target_values(*position, state._effects)]
    matrix, mix = solver.matrix(*position), solve(state).strategies[1 - seat]
    weights = [mix.get(pair, 0) for pair in legal_pairs(state.hands[1 - seat])]
    return [sign * sum(map(mul, line, weights)) for line in (zip(*matrix, strict=True) if seat else matrix)]


def _position(state: State) -> tuple[Hand, Hand, int, int]:
    """All that matters: both hands, whose size gives the round, the lead of seat 0, and the remainder."""
    return state.hands[0], state.hands[1], state.scores[0] - state.scores[1], state.remainder


@lru_cache(maxsize=4)
def _solver(rules: Rules) -> _Solver:
    return _Solver(rules)


class _Solver:
    """Remembers the value of every position that it has met."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.value = cache(self._value)
        self.trees = cache(self._trees)
        self.solve = lru_cache(maxsize=50_000)(self._solve)

    def _solve(
        self, first: Hand, second: Hand, lead: int, remainder: int, effects: Effects | None
    ) -> Solution:
        mixes: list[Mapping[Pair | Target, float]] = [FrozenMap({}), FrozenMap({})]
        if effects is not None:
            seat, values = effects.queue[0][0], self.target_values(first, second, lead, remainder, effects)
            value = min(values) if seat else max(values)
            mixes[seat] = FrozenMap({effects.options()[values.index(value)]: 1.0})
        elif len(first) == 1:
            value = self.value(first, second, lead, remainder)
        else:
            value, rows, columns = equilibrium(self.matrix(first, second, lead, remainder))
            mixes = [_mix(legal_pairs(first), rows), _mix(legal_pairs(second), columns)]
        return Solution(round(value, 12) + 0.0, (mixes[0], mixes[1]))

    def target_values(
        self, first: Hand, second: Hand, lead: int, remainder: int, effects: Effects
    ) -> list[float]:
        """The value of each option. The hands no longer hold the cards on the table."""
        turn = self.tree(effects, remainder if len(first) == 1 else None)
        assert isinstance(turn, _Turn)
        return [self.tree_value(branch, first, second, lead, remainder) for branch in turn.branches]

    def _value(self, first: Hand, second: Hand, lead: int, remainder: int) -> float:
        rounds_left = len(first) // 2
        if not rounds_left or abs(lead) > 4 * rounds_left + remainder:
            return float((lead > 0) - (lead < 0))
        if lead < 0 or (lead == 0 and first > second):  # Swapping the seats negates the value.
            return -self.value(second, first, -lead, remainder)
        return value_of(self.matrix(first, second, lead, remainder))

    def matrix(self, first: Hand, second: Hand, lead: int, remainder: int) -> list[list[float]]:
        behind = (1,) if lead > 0 else (0,) if lead < 0 else (0, 1)
        paid = remainder if len(first) == 3 else None
        matrix = []
        for pair, left in moves(first):
            row = []
            for reply, rest in moves(second):
                total, trees = 0.0, self.trees(pair, reply, behind, paid)
                for tree in trees:
                    total += self.tree_value(tree, left, rest, lead, remainder)
                row.append(total / len(trees))
            matrix.append(row)
        return matrix

    def tree_value(self, tree: _Tree, first: Hand, second: Hand, lead: int, remainder: int) -> float:
        if isinstance(tree, _Turn):
            values = [self.tree_value(branch, first, second, lead, remainder) for branch in tree.branches]
            return min(values) if tree.seat else max(values)
        lead += tree[0]
        if len(first) == 1:
            return (lead > 0) - (lead < 0)
        return self.value(first, second, lead, remainder + tree[1])

    def _trees(
        self, pair: Pair, reply: Pair, first_seats: tuple[int, ...], paid: int | None
    ) -> tuple[_Tree, ...]:
        """One tree for each seat that may have priority, or just one where priority changes nothing."""
        starts = (_reveal(self.rules, (pair, reply), (seat, 1 - seat)) for seat in first_seats)
        return tuple(dict.fromkeys(self.tree(effects, paid) for effects in starts))

    def tree(self, effects: Effects, paid: int | None) -> _Tree:
        """`paid` is the remainder in the last round, and `None` in the others, which are all alike."""
        if effects.queue:
            return _Turn(effects.queue[0][0], tuple(self.tree(after, paid) for after in branches(effects)))
        war = settle(effects, 1 if paid is None else ROUNDS, paid or 0)
        return war.share * ((0 in war.winners) - (1 in war.winners)), war.set_aside


_reveal = lru_cache(maxsize=4096)(Effects.reveal)


def _mix(pairs: tuple[Pair, ...], weights: list[float]) -> Mapping[Pair | Target, float]:
    ranked = sorted(zip(pairs, weights, strict=True), key=lambda item: -item[1])
    return FrozenMap({pair: weight for pair, weight in ranked if weight > 1e-12})
