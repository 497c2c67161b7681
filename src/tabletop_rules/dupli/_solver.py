"""The exact solution of the two-player game, by backward induction over matrix games."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache
from typing import NamedTuple

import attrs

from tabletop_rules._common.errors import RulesError
from tabletop_rules._common.frozen import FrozenMap
from tabletop_rules.dupli._cards import ROUNDS, Hand, Pair, legal_pairs, without
from tabletop_rules.dupli._effects import Effects, Target
from tabletop_rules.dupli._rules import Rules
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


class _Position(NamedTuple):
    """All that matters at the start of a round. `lead` is seat 0's score minus seat 1's."""

    round: int
    first: Hand
    second: Hand
    lead: int
    remainder: int


class _Turn(NamedTuple):
    """A choice of target: seat 0 takes the greatest of the `branches`, and seat 1 the least."""

    seat: int
    branches: tuple[_Tree, ...]


# A leaf is the change in the lead, and the remainder after the round.
_Tree = _Turn | tuple[int, int]


def solve(state: State) -> Solution:
    """The value of a two-player state under best play, and an equilibrium. Needs the `analysis` extra.

    Both hands are taken as known, as each player can work out the other's by counting cards. A tie in
    priority that has not yet been revealed is treated as a coin toss.
    """
    check_state(state)
    if len(state.hands) != 2:
        raise RulesError(f"only two-player games can be solved, and this one has {len(state.hands)} players")
    first, second = state.hands
    position = _Position(state.round, first, second, state.scores[0] - state.scores[1], state.remainder)
    return _solver(state.rules).solve(position, state._effects)


@lru_cache(maxsize=4)
def _solver(rules: Rules) -> _Solver:
    return _Solver(rules)


class _Solver:
    """Remembers the value of every position that it has met."""

    def __init__(self, rules: Rules) -> None:
        from tabletop_rules._common import matrix_games  # Imported late, as it needs scipy.

        self.games = matrix_games
        self.rules = rules
        self.values: dict[_Position, float] = {}
        self.trees = cache(self._trees)
        self.solve = lru_cache(maxsize=50_000)(self._solve)

    def _solve(self, position: _Position, effects: Effects | None) -> Solution:
        if position.round > ROUNDS:
            return Solution(self.value(position), (FrozenMap({}), FrozenMap({})))
        if effects is not None:
            return self.solve_choice(position, effects)
        self.evaluate(self.successors(position))
        value, rows, columns = self.games.solve(self.matrix(position))
        mixes = _mix(legal_pairs(position.first), rows), _mix(legal_pairs(position.second), columns)
        return Solution(round(value, 12) + 0.0, mixes)

    def solve_choice(self, position: _Position, effects: Effects) -> Solution:
        """Solve a choice of target. The hands of `position` no longer hold the cards on the table."""
        turn = self.tree(effects, position.round, position.remainder)
        assert isinstance(turn, _Turn)
        following = position._replace(round=position.round + 1)
        self.evaluate(_leaf_positions(turn, following))
        values = [self.tree_value(branch, following) for branch in turn.branches]
        value = min(values) if turn.seat else max(values)
        best: Mapping[Pair | Target, float] = FrozenMap({effects.options()[values.index(value)]: 1.0})
        return Solution(round(value, 12) + 0.0, (FrozenMap({}), best) if turn.seat else (best, FrozenMap({})))

    def evaluate(self, positions: Iterable[_Position]) -> None:
        """Compute and store the values of positions from one round, after those of the later rounds."""
        unknown = [
            position
            for position in dict.fromkeys(map(_seen_from_the_leader, positions))
            if position not in self.values and not _is_decided(position)
        ]
        if unknown:
            if unknown[0].round < ROUNDS:
                self.evaluate(after for position in unknown for after in self.successors(position))
            self.values.update(zip(unknown, self.games.values(list(map(self.matrix, unknown))), strict=True))

    def value(self, position: _Position) -> float:
        if _is_decided(position):
            return float((position.lead > 0) - (position.lead < 0))
        mirror = _seen_from_the_leader(position)
        return self.values[position] if mirror is position else -self.values[mirror]

    def cells(self, position: _Position) -> Iterator[list[tuple[tuple[_Tree, ...], _Position]]]:
        """The rows of the matrix game. A cell has the ways the round can go, and the hands left."""
        round, first, second, lead, remainder = position
        replies = [(pair, without(second, pair)) for pair in legal_pairs(second)]
        behind = (1,) if lead > 0 else (0,) if lead < 0 else (0, 1)
        for pair in legal_pairs(first):
            left = without(first, pair)
            yield [
                (self.trees(pair, reply, behind, round, remainder), _Position(round + 1, left, rest, lead, 0))
                for reply, rest in replies
            ]

    def successors(self, position: _Position) -> Iterator[_Position]:
        for row in self.cells(position):
            for trees, following in row:
                for tree in trees:
                    yield from _leaf_positions(tree, following)

    def matrix(self, position: _Position) -> tuple[tuple[float, ...], ...]:
        return tuple(
            tuple(
                [
                    sum([self.tree_value(tree, following) for tree in trees]) / len(trees)
                    for trees, following in row
                ]
            )
            for row in self.cells(position)
        )

    def tree_value(self, tree: _Tree, following: _Position) -> float:
        if isinstance(tree, _Turn):
            values = [self.tree_value(branch, following) for branch in tree.branches]
            return min(values) if tree.seat else max(values)
        return self.value(_after(following, *tree))

    def _trees(
        self, pair: Pair, reply: Pair, first_seats: tuple[int, ...], round: int, remainder: int
    ) -> tuple[_Tree, ...]:
        """One tree for each seat that may have priority, or just one where priority changes nothing."""
        starts = (Effects.reveal(self.rules, (pair, reply), (seat, 1 - seat)) for seat in first_seats)
        return tuple(dict.fromkeys(self.tree(effects, round, remainder) for effects in starts))

    def tree(self, effects: Effects, round: int, remainder: int) -> _Tree:
        if effects.queue:
            branches = (self.tree(effects.choose(target), round, remainder) for target in effects.options())
            return _Turn(effects.queue[0][0], tuple(branches))
        war = settle(effects, round, remainder)
        gain = war.share * ((0 in war.winners) - (1 in war.winners))
        return gain, remainder + war.set_aside


def _after(following: _Position, gain: int, remainder: int) -> _Position:
    return _Position(following.round, following.first, following.second, following.lead + gain, remainder)


def _leaf_positions(tree: _Tree, following: _Position) -> Iterator[_Position]:
    if isinstance(tree, _Turn):
        for branch in tree.branches:
            yield from _leaf_positions(branch, following)
    else:
        yield _after(following, *tree)


def _is_decided(position: _Position) -> bool:
    """The game is over, or the lead is more than all the cards still to be won."""
    rounds_left = ROUNDS + 1 - position.round
    return not rounds_left or abs(position.lead) > 4 * rounds_left + position.remainder


def _seen_from_the_leader(position: _Position) -> _Position:
    """Swapping the seats negates the value, so only one of the two forms is solved."""
    round, first, second, lead, remainder = position
    if lead > 0 or (lead == 0 and first <= second):
        return position
    return _Position(round, second, first, -lead, remainder)


def _mix(pairs: tuple[Pair, ...], weights: list[float]) -> Mapping[Pair | Target, float]:
    ranked = sorted(zip(pairs, weights, strict=True), key=lambda item: -item[1])
    return FrozenMap({pair: weight for pair, weight in ranked if weight > 1e-12})
