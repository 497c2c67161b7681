"""One phase as a game in normal form: each power has a few candidate sets of orders, and a mix over them."""

from collections.abc import Callable, Iterable

import attrs
import numpy as np
from numpy.typing import NDArray

from tabletop_rules.diplomacy.search._engine import Engine, Floats, Orders


@attrs.define(eq=False)
class Strategy:
    """A row of `candidates` has one power's orders, and zeros in the other powers' provinces.

    With a `prior`, the candidates were given by the caller. If it `is_fixed`, the mix stays the prior.
    """

    power: int
    candidates: Orders
    mix: Floats
    prior: Floats | None = None
    is_fixed: bool = False

    def draw(self, count: int, rng: np.random.Generator) -> Orders:
        """Each candidate comes up as nearly in proportion to the mix as it can, which lessens the luck."""
        points = (rng.permutation(count) + rng.random()) / count
        return self.candidates[np.searchsorted(self.mix.cumsum()[:-1], points, "right")]

    def add(self, orders: Orders, probability: float) -> None:
        if not (self.candidates == orders).all(axis=1).any():
            self.candidates = np.vstack([self.candidates, orders])
            self.mix = np.append(self.mix * (1 - probability), probability)

    def keep(self, rows: NDArray[np.intp]) -> None:
        self.candidates, self.mix = self.candidates[rows], self.mix[rows] / self.mix[rows].sum()


@attrs.define(eq=False)
class Table:
    """The strategies of the powers that have a decision. `count` is told of every position tried.

    With the probability `habit`, a power without a prior is drawn from the rows of `usual` and not its mix.
    """

    engine: Engine
    strategies: list[Strategy]
    count: Callable[[int], object] = lambda positions: None
    usual: Orders | None = None
    habit: float = 0

    def draw(self, count: int, rng: np.random.Generator) -> Orders:
        """Rows of orders for all powers, each by its mix."""
        rows = np.zeros((count, len(self.engine.layout.provinces)), np.int32)
        for strategy in self.strategies:
            own = strategy.draw(count, rng)
            if self.habit and self.usual is not None and strategy.prior is None:
                replaced = rng.permutation(count)[: int(count * self.habit + rng.random())]
                usual = self.usual[rng.integers(len(self.usual), size=len(replaced))]
                own[replaced] = self.engine.only(strategy.power, usual)
            rows |= own
        return rows

    def shares(self, trials: Orders, tried: Iterable[tuple[int, Orders]]) -> list[Floats]:
        """For each power and its candidates: its share by candidate and trial, in place of its own orders."""
        tried = list(tried)
        blocks = [candidates[:, None] | self.engine.without(power, trials) for power, candidates in tried]
        rows = np.concatenate([block.reshape(-1, trials.shape[1]) for block in blocks])
        shares, start, results = self.engine.evaluate(rows).shares, 0, []
        for power, candidates in tried:
            end = start + len(candidates) * len(trials)
            results.append(shares[start:end, power].reshape(len(candidates), len(trials)))
            start = end
        self.count(len(rows))
        return results
