"""Estimating what a power's orders lost in one phase.

A phase has many equilibria, and the best reply to one can be poor against the next. So the phase is analysed
several times. Some analyses choose the best orders, and the others, which had no say in that, measure the
loss. Each tries both sets of orders on the same draws, and their spread is the error.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from tabletop_rules.diplomacy import batch
from tabletop_rules.diplomacy._model.orders import Order
from tabletop_rules.diplomacy._model.state import State
from tabletop_rules.diplomacy.search._analysis import Analysis, analyse
from tabletop_rules.diplomacy.search._engine import Floats, Orders, new_seed
from tabletop_rules.diplomacy.search._evaluation import by_player, evaluate
from tabletop_rules.diplomacy.search._review.plans import Plan, plan_of, steps_back

#: How many analyses choose, and how many measure.
_CHOOSING, _MEASURING = 4, 6
#: The draws of the others' orders from each analysis.
_DRAWS = 48
#: The most sets of orders that are compared for one power.
_CANDIDATES = 10
#: The part of the gain that is given up to keep a played order, and to keep all that are kept.
_KEPT_FOR, _ALL_KEPT_FOR = 0.05, 0.15
#: A mistake loses so many standard errors, so much of the game, and such a part of share * (1 - share).
#: That product is small both for a power with little to lose and for one with little left to win.
_ERRORS, LEAST_LOSS, _LEAST_PART = 4, 0.002, 0.2


class Loss(NamedTuple):
    value: float
    error: float

    def is_mistake(self, share: float) -> bool:
        return self.value > max(_ERRORS * self.error, LEAST_LOSS, _LEAST_PART * share * (1 - share))


class Trials:
    """Draws of all powers' orders from several analyses of one position."""

    def __init__(self, analyses: Sequence[Analysis], rng: np.random.Generator) -> None:
        self.state, self._choosing = analyses[0].state, analyses[:_CHOOSING]
        self._positions = batch.Positions.from_states([self.state])
        self.shares = {
            power: float(np.mean([found.values[power] for found in analyses])) for power in analyses[0].values
        }
        #: By analysis, draw and province.
        self._draws = np.array([self._draw(found, rng) for found in analyses])

    @staticmethod
    def of(state: State, effort: int, rng: np.random.Generator) -> "Trials":
        count = _CHOOSING + _MEASURING
        each = max(effort // count, 1)
        return Trials([analyse(state, each, new_seed(rng), progress=False) for _ in range(count)], rng)

    def best(self, power: str, played: Plan) -> Plan:
        """The best orders found, with as many of the played ones as can be kept."""
        weights: Counter[tuple[Order, ...]] = Counter()
        for found in self._choosing:
            weights.update(dict(found.mix(power)))
        likeliest = (plan_of(self.state, power, orders) for orders, _ in weights.most_common(_CANDIDATES))
        plans, draws = [played, *likeliest], self._draws[:_CHOOSING]
        values = self._values(power, plans, draws).mean(axis=1)
        best, value = plans[int(values.argmax())], values.max()
        gain = value - values[0]
        floor = value - _ALL_KEPT_FOR * gain
        while plans := list(steps_back(self.state, power, best, played)):
            values = self._values(power, plans, draws).mean(axis=1)
            if values.max() < max(value - _KEPT_FOR * gain, floor):
                break
            best, value = plans[int(values.argmax())], values.max()
        return best

    def loss(self, power: str, played: Plan, best: Plan) -> Loss:
        if best == played:
            return Loss(0.0, 0.0)
        better, worse = self._values(power, [best, played], self._draws[_CHOOSING:])
        gaps = better - worse
        return Loss(float(gaps.mean()), float(gaps.std(ddof=1) / len(gaps) ** 0.5))

    def shares_after(self, orders: Mapping[str, Sequence[Order]]) -> dict[str, float]:
        return by_player(self._positions.layout, self._outcomes(self._positions.encode([orders]))[0])

    def _draw(self, found: Analysis, rng: np.random.Generator) -> Orders:
        rows = np.zeros((_DRAWS, len(self._positions.layout.provinces)), np.int32)
        for power in found.values:
            plans, chances = zip(*found.mix(power), strict=True)
            rows |= rng.choice(self._encode(power, plans), _DRAWS, p=np.divide(chances, sum(chances)))
        return rows

    def _encode(self, power: str, plans: Sequence[Plan]) -> Orders:
        return self._positions.repeat(len(plans)).encode({power: plan} for plan in plans)

    def _values(self, power: str, plans: Sequence[Plan], draws: Orders) -> Floats:
        """The power's mean share, by plan and analysis. Draws that are alike are played once."""
        number = self._positions.layout.powers.index(power)
        others = np.where(self._positions.orderers == number, 0, draws).reshape(-1, draws.shape[2])
        _, firsts, places = np.unique([row.tobytes() for row in others], True, True)
        rows = self._encode(power, plans)[:, None] | others[firsts]
        shares = self._outcomes(rows.reshape(-1, draws.shape[2]))[:, number].reshape(len(plans), -1)
        return np.asarray(shares[:, places].reshape(len(plans), len(draws), -1).mean(axis=2))

    def _outcomes(self, rows: Orders) -> Floats:
        after = batch.resolve(self._positions.repeat(len(rows)), rows, progress=False)
        return evaluate(after, progress=False)
