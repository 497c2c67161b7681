"""Evaluating and analysing a position in which a solo is near."""

from collections import Counter
from functools import cached_property

import numpy as np

from tabletop_rules.diplomacy._model.orders import Order, other_unit
from tabletop_rules.diplomacy._model.phase import MOVEMENT, RETREAT, Season
from tabletop_rules.diplomacy._model.state import State
from tabletop_rules.diplomacy.batch._engine import resolve
from tabletop_rules.diplomacy.batch._kernels import codes
from tabletop_rules.diplomacy.batch._positions import Positions
from tabletop_rules.diplomacy.search._endgames import plans
from tabletop_rules.diplomacy.search._endgames.duels import forcing_solo, may_win, near_solo
from tabletop_rules.diplomacy.search._endgames.lines import denied_solos, on_line
from tabletop_rules.diplomacy.search._engine import Engine, Floats, Orders, Outcomes
from tabletop_rules.diplomacy.tactics import Stalemate
from tabletop_rules.diplomacy.tactics._line import next_owners

#: Just below its limit, a share still follows the evaluation. Otherwise any orders would seem as good.
_SLOPE = 0.001


class EndgameEngine(Engine):
    """Its shares and its plans respect what is proved. Far from a solo, it does just what `Engine` does."""

    def __init__(self, state: State, threads: int = 1) -> None:
        super().__init__(Positions.from_states([state]), threads)
        self.state, self.lines, self.leaders = state, denied_solos(state), near_solo(state)

    def evaluate(self, orders: Orders | None = None, progress: bool = False) -> Outcomes:
        """While a line stands, the power that it denies gets no more than it could in a draw."""
        outcomes, after = super().evaluate(orders, progress), self.positions
        if self.lines and orders is not None:
            after = resolve(after.repeat(len(orders)), orders, progress=False)
        for leader, line in self.lines.items():
            self._limit(outcomes.shares, leader, line, after)
        return outcomes

    def _limit(self, shares: Floats, leader: str, line: Stalemate, after: Positions) -> None:
        layout, owners = self.layout, next_owners(self.state)
        inside = np.isin(layout.provinces, line.provinces)
        needed = np.isin(
            layout.provinces, [at for own in line.orders.values() for at in plans.by_province(own)]
        )
        number = layout.powers.index(leader)
        stands = (after.unit_powers == self.positions.unit_powers)[:, needed].all(axis=1)
        stands &= (after.unit_powers[:, inside] != number).all(axis=1) & (after.winner == codes.NO_POWER)
        sure = Counter(owners.get(center) for center in line.centers)
        most = len(layout.map.supply_centers) - len(line.centers) + sure[leader]
        limit = most**2 / (most**2 + sum(sure[power] ** 2 for power in line.orders))
        limits = limit - (1 - shares[:, number]) * (_SLOPE if len(self.lines) == 1 else 0)
        rows = stands & (shares[:, number] > limits)
        shares[rows, number] = 0
        shares[rows] *= (1 - limits[rows, None]) / shares[rows].sum(axis=1, keepdims=True)
        shares[rows, number] = limits[rows]

    def mend(self, power: int, orders: Orders) -> Orders:
        """A power also takes a forced solo, keeps to a line, and leaves its fellow defenders in peace."""
        name, mended = self.layout.powers[power], super().mend(power, orders)
        line = next((line for line in self.lines.values() if name in line.orders), None)
        is_truce = name in self._defenders
        if not (line or is_truce or self._solos.get(name)):
            return mended
        [own] = self.decode(power, mended[None])
        if is_truce:
            own = plans.completed(self.state, name, (one for one in own if self._keeps_truce(name, one)))
        if line and self.state.phase.kind is not RETREAT:
            own = on_line(self.state, name, line, own)
        return np.asarray(self.positions.encode([{name: self._solos.get(name) or own}])[0])

    @cached_property
    def _defenders(self) -> list[str]:
        """The powers that keep a truce: all that are not near a solo themselves, once another is."""
        state = self.state
        others = (power for power in state.map.players if power not in self.leaders)
        is_urgent = self.leaders and state.phase.kind is MOVEMENT
        return [power for power in others if is_urgent and not may_win(state, power)]

    @cached_property
    def _solos(self) -> dict[str, plans.Orders | None]:
        state = self.state
        is_decisive = state.phase.kind is MOVEMENT and state.phase.season is Season.FALL
        return {power: forcing_solo(state, power) for power in state.map.players if is_decisive}

    def _keeps_truce(self, power: str, order: Order) -> bool:
        """It aids no leader, and aims at no other defender's unit, nor at its centre unless to cover it."""
        state, target, helped = self.state, plans.target_of(order), other_unit(order)
        if helped and state.power_at(helped.province) in self.leaders:
            return False
        threats = (state.map._lookups.reach[unit._text] for one in self.leaders for unit in state.units[one])
        holder = state._unit_powers.get(target)
        if holder is None and not any(target in reach for reach in threats):
            holder = state._center_owners.get(target)
        return holder in (power, *self.leaders) or holder not in state.map.players
