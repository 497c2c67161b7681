"""Every order that can make a difference in a position, arranged as the equations ask for them."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from tabletop_rules.diplomacy._judge.checks import is_legal
from tabletop_rules.diplomacy._judge.legal_orders import list_options
from tabletop_rules.diplomacy._model.orders import Convoy, Hold, Move, Order, SupportHold, SupportMove
from tabletop_rules.diplomacy._model.state import State
from tabletop_rules.diplomacy._model.units import Unit
from tabletop_rules.diplomacy._play.legal_form import legal_form

#: The orders of one team, by province, each in the form that `Options` lists. A unit that is left out holds.
Plan = dict[str, Order]


class Options:
    """Units and destinations are named by their provinces."""

    def __init__(self, state: State) -> None:
        self.state = state
        #: By unit and then destination: its moves there, to each coast, and with and without VIA.
        self.moves: dict[str, dict[str, list[Move]]] = {unit: {} for unit in state._units}
        #: By destination: the units that can be ordered there.
        self.attackers: dict[str, list[str]] = defaultdict(list)
        #: By unit: the supports for its hold.
        self.hold_supports: dict[str, list[SupportHold]] = defaultdict(list)
        #: By unit and destination, and then by supporter: the supports for that move, to each coast.
        self.move_supports: dict[tuple[str, str], dict[str, list[SupportMove]]] = defaultdict(dict)
        #: By army and destination, and then by fleet: the convoy of that move.
        self.convoys: dict[tuple[str, str], dict[str, Convoy]] = defaultdict(dict)
        #: By fleet: the armies and destinations of its convoys.
        self.cargoes: dict[str, list[tuple[str, str]]] = defaultdict(list)

        province_of = state.map._lookups.province_of
        for unit, orders in list_options(state, None).items():
            for order in orders:
                if type(order) is SupportMove:
                    move = order.supported.province, province_of[order.destination]
                    same = self.move_supports[move].setdefault(unit, [])
                    same.append(order)
                    if len(same) == 2:  # Without a coast it backs a move to either, so it is a third choice.
                        same.append(SupportMove(order.unit, order.supported, move[1]))
                elif type(order) is Convoy:
                    move = order.convoyed.province, order.destination
                    self.convoys[move][unit] = order
                    self.cargoes[unit].append(move)
                elif type(order) is Move:
                    self.moves[unit].setdefault(province_of[order.destination], []).append(order)
                elif type(order) is SupportHold:
                    self.hold_supports[order.supported.province].append(order)
            for destination in self.moves[unit]:
                self.attackers[destination].append(unit)

    def plan(self, orders: Mapping[str, Sequence[Order]]) -> Plan:
        """What these orders come to: each unit's first legal one."""
        plan: Plan = {}
        for power, own in orders.items():
            for order in own:
                if order.unit and is_legal(self.state, power, order):
                    plan.setdefault(order.unit.province, self._as_listed(order, power))
        return plan

    def _as_listed(self, order: Order, power: str) -> Order:
        if type(order) is SupportMove:
            same = self.move_supports[order.supported.province, order.destination]
            if order in same.get(order.unit.province, ()):
                return order
        return legal_form(order, self.state, power) or order

    def by_power(self, plan: Plan) -> dict[str, list[Order]]:
        orders: dict[str, list[Order]] = {}
        for unit, order in plan.items():
            orders.setdefault(self.state._unit_powers[unit], []).append(order)
        return orders

    def disagreement(self, plan: Plan) -> RuntimeError:
        return RuntimeError(
            "tactics and the judge disagree, which is a bug. Please report the position"
            f" {self.state.to_dict()} with the orders {sorted(map(str, plan.values()))}"
        )

    def orders(self, powers: Sequence[str], plan: Plan) -> dict[str, tuple[Order, ...]]:
        """An order for every unit of these powers."""
        units: dict[str, list[Unit]] = {power: [] for power in powers}
        for province, unit in sorted(self.state._units.items()):
            units.get(self.state._unit_powers[province], []).append(unit)
        return {
            power: tuple(plan.get(unit.province) or Hold(unit) for unit in units[power]) for power in powers
        }
