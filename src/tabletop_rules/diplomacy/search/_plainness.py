"""Taking out of a solved movement phase the orders that do no good."""

import attrs
import numpy as np

from tabletop_rules.diplomacy.batch._kernels import codes
from tabletop_rules.diplomacy.search._engine import Orders
from tabletop_rules.diplomacy.search._table import Strategy, Table

#: The fewest and the most draws of the others' orders that an order is judged on.
_FEWEST_TRIALS, _MOST_TRIALS = 16, 256
#: Smaller differences are rounding errors.
_LEAST_LOSS = 1e-6


def simplify(table: Table, effort: float, rng: np.random.Generator) -> None:
    """Change the candidates that are played, in place. Moves come first, as help may be for them."""
    played = [
        (strategy, row)
        for strategy in table.strategies
        for row in np.flatnonzero(strategy.mix)
        if strategy.prior is None
    ]
    orders = sum(np.count_nonzero(strategy.candidates[row]) for strategy, row in played)
    count = min(max(int(effort / max(orders, 1)), _FEWEST_TRIALS), _MOST_TRIALS)
    # A move may matter only because it keeps the others from some plan. So it also meets plans not played.
    evenly = [attrs.evolve(one, mix=np.full(len(one.mix), 1 / len(one.mix))) for one in table.strategies]
    unplayed = attrs.evolve(table, strategies=evenly, habit=0.5).draw(count, rng)
    trials = table.draw(count, rng)
    for strategy, row in played:
        plan = strategy.candidates[row]
        is_lost = not table.shares(trials, [(strategy.power, plan[None])])[0].any()
        for province in np.flatnonzero(np.isin(plan & codes.KIND_MASK, (codes.MOVE, codes.VIA))):
            _try_stopping(
                table, strategy, plan, int(province), *([trials] if is_lost else [trials, unplayed])
            )
    trials, powers = table.draw(count, rng), table.engine.positions.unit_powers[0]
    for strategy, row in played:
        plan = strategy.candidates[row]
        is_foreign = powers[plan >> codes.OTHER_SHIFT & codes.OTHER_MASK] != strategy.power
        for province in np.flatnonzero(is_foreign & (plan & codes.KIND_MASK >= codes.SUPPORT_HOLD)):
            _try_stopping(table, strategy, plan, int(province), trials)


def _try_stopping(table: Table, strategy: Strategy, plan: Orders, province: int, *trials: Orders) -> None:
    """The unit stays, and supports an own unit if it can, unless that does worse in some trial."""
    plainer = plan.copy()
    plainer[province] = codes.HOLD
    plainer = table.engine.mend(strategy.power, plainer)
    for rows in trials:
        [(before, after)] = table.shares(rows, [(strategy.power, np.array([plan, plainer]))])
        if (before - after).max() > _LEAST_LOSS:
            return
    plan[:] = plainer
