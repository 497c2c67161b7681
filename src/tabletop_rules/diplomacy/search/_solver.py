"""Finding an equilibrium of one phase.

Rounds of two steps find the candidates: solve the table, then let each power climb to a better reply, which
joins its candidates. A longer solving then gives the mixes. They are made plain, and a last climb shows
what is left to gain.

A phase can have several equilibria. So that the seed does not choose among them, the powers at first expect
the others to play as people do, and come to expect the others' mixes only by degrees.
"""

from typing import NamedTuple

import numpy as np

from tabletop_rules.diplomacy._model.phase import MOVEMENT
from tabletop_rules.diplomacy.batch._chunks import in_threads
from tabletop_rules.diplomacy.search._engine import Engine, Floats, Orders, new_seed
from tabletop_rules.diplomacy.search._plainness import simplify
from tabletop_rules.diplomacy.search._table import Strategy, Table

#: The parts of the effort that go to each step. The climbs often end early, and the mixes get the rest.
_ROUNDS_PART, _CLIMBS_PART, _PLAIN_PART, _CHECK_PART = 0.35, 0.38, 0.02, 0.15
#: How many rounds there are, and in how many of them the others are partly expected to play by habit.
_ROUNDS, _ROUNDS_OF_HABIT = 20, 10
#: How many candidates a power starts with, and the most that it keeps.
FIRST_CANDIDATES, _MOST_CANDIDATES = 6, 16
#: The steps of regret matching in a round, and at the end.
_SHORT_STEPS, _LONG_STEPS = 24, 300
#: The fewest and the most trials that a climb is judged on, and its positions for each trial between the two.
_FEWEST_TRIALS, _MOST_TRIALS, _POSITIONS_PER_TRIAL = 8, 256, 60
#: The most rows that one step draws. It bounds the memory, and the wait for Ctrl-C.
_MOST_ROWS = 100_000
#: A probability below this, in a mix without a prior, is left over from the first steps.
_LEAST_PROBABILITY = 0.005


class Solution(NamedTuple):
    """By power: its expected share, and what the best deviation found would add to it."""

    values: Floats
    gains: Floats


def first_strategy(engine: Engine, power: int, drawn: Orders) -> Strategy:
    candidates = np.unique([engine.mend(power, row) for row in drawn[:FIRST_CANDIDATES]], axis=0)
    return Strategy(power, candidates, np.full(len(candidates), 1 / len(candidates)))


class Solver:
    """Changes the table's strategies in place."""

    def __init__(self, table: Table, anchor_weight: float, rng: np.random.Generator) -> None:
        self.table, self.engine, self.anchor_weight, self.rng = table, table.engine, anchor_weight, rng

    def solve(self, effort: int) -> Solution:
        free = [strategy for strategy in self.table.strategies if strategy.prior is None]
        left = effort * (1 - _PLAIN_PART - _CHECK_PART)
        for number in range(_ROUNDS if free else 0):
            self.table.habit = max(1 - number / _ROUNDS_OF_HABIT, 0)
            left -= self._match_regrets(effort * _ROUNDS_PART / _ROUNDS, _SHORT_STEPS)
            replies, spent = self._replies(free, effort * _CLIMBS_PART / _ROUNDS)
            left -= spent
            for strategy, reply in zip(free, replies, strict=True):
                strategy.keep(np.argsort(-strategy.mix, kind="stable")[: _MOST_CANDIDATES - 1])
                strategy.add(self.engine.mend(strategy.power, reply), 1 / FIRST_CANDIDATES)
        self._match_regrets(left, _LONG_STEPS)
        for strategy in free:
            strategy.mix[strategy.mix < _LEAST_PROBABILITY] = 0
            strategy.mix /= strategy.mix.sum()
        if self.engine.positions[0].phase.kind is MOVEMENT:
            simplify(self.table, effort * _PLAIN_PART, self.rng)
        return self._check(effort * _CHECK_PART)

    def _match_regrets(self, effort: float, most_steps: int) -> int:
        """Sampled regret matching+, averaged with rising weights. Returns the number of positions tried.

        An anchored power instead plays in proportion to prior * exp(mean value / anchor_weight).
        """
        choosing = [one for one in self.table.strategies if not one.is_fixed and len(one.mix) > 1]
        width = sum(len(strategy.mix) for strategy in choosing)
        if not width:
            return 0
        steps = int(max(min(most_steps, effort / width), effort / _MOST_ROWS, 2))
        trials = max(int(effort / width / steps), 1)
        regrets, values, average = ([np.zeros(len(one.mix)) for one in choosing] for _ in range(3))
        for step in range(1, steps + 1):
            tried = ((strategy.power, strategy.candidates) for strategy in choosing)
            results = self.table.shares(self.table.draw(trials, self.rng), tried)
            for index, strategy in enumerate(choosing):
                shares = results[index].mean(axis=1)
                if strategy.prior is not None and self.anchor_weight:
                    values[index] += (shares - values[index]) * 2 / (step + 1)
                    odds = strategy.prior * np.exp((values[index] - values[index].max()) / self.anchor_weight)
                else:
                    odds = regrets[index] = np.maximum(regrets[index] + shares - shares @ strategy.mix, 0)
                if odds.any():
                    strategy.mix = odds / odds.sum()
                average[index] += step * strategy.mix
        for strategy, total in zip(choosing, average, strict=True):
            strategy.mix = total / total.sum()
        return steps * trials * width

    def _replies(self, strategies: list[Strategy], effort: float) -> tuple[list[Orders], int]:
        """Each power's climb against the same draws, and the number of positions that they tried."""
        each, seed = int(effort / len(strategies)), new_seed(self.rng)
        trials = self.table.draw(
            min(max(each // _POSITIONS_PER_TRIAL, _FEWEST_TRIALS), _MOST_TRIALS), self.rng
        )
        # A climb from the mix refines a plan. One from a new draw can find a different plan.
        starts = trials[0] if self.rng.random() < 2 / 3 else self.engine.draw_as_people(1, seed)[0]

        def climb(part: slice) -> tuple[Orders, int]:
            return self.engine.climb(strategies[part.start].power, starts, trials, seed, each)

        parts = [slice(index, index + 1) for index in range(len(strategies))]
        replies, spent = zip(*in_threads(climb, parts, self.engine.threads), strict=True)
        self.table.count(sum(spent))
        return list(replies), sum(spent)

    def _check(self, effort: float) -> Solution:
        """Try the candidates and one more reply on new draws, since the old ones would flatter them."""
        strategies = self.table.strategies
        replies, spent = self._replies(strategies, effort / 3)
        tried = [
            (strategy.power, np.vstack([strategy.candidates, reply]))
            for strategy, reply in zip(strategies, replies, strict=True)
        ]
        width = sum(len(candidates) for _, candidates in tried)
        count = max(int(min(effort - spent, 4 * _MOST_ROWS) / width), _FEWEST_TRIALS)
        gains = np.zeros(len(self.engine.layout.powers))
        results = self.table.shares(self.table.draw(count, self.rng), tried)
        for strategy, shares in zip(strategies, results, strict=True):
            means = shares.mean(axis=1)
            gains[strategy.power] = max(means.max() - means[:-1] @ strategy.mix, 0)
        return Solution(self.engine.evaluate(self.table.draw(8 * count, self.rng)).shares.mean(axis=0), gains)
