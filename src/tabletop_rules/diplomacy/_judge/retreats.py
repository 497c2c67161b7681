"""A retreat phase."""

from collections import defaultdict

from tabletop_rules.diplomacy._judge.legality import why_no_step, why_not_own
from tabletop_rules.diplomacy._judge.movement import Orders
from tabletop_rules.diplomacy._judge.outcomes import Outcome, Reason
from tabletop_rules.diplomacy._model.orders import Disband, Order, Retreat
from tabletop_rules.diplomacy._model.setup import Dislodged
from tabletop_rules.diplomacy._model.state import State
from tabletop_rules.diplomacy._model.units import Unit


class Retreats:
    """The orders of one retreat phase, each with the reason why it is illegal, if it is."""

    def __init__(self, state: State, orders: Orders) -> None:
        self.state = state
        self.rulings: list[tuple[str, Order, Reason | None]] = []
        self.accepted: dict[str, Order] = {}
        self.arrivals: defaultdict[str, list[Retreat]] = defaultdict(list)
        for power, own in orders.items():
            for order in own:
                self.rulings.append((power, order, self._accept(power, order)))

    def _accept(self, power: str, order: Order) -> Reason | None:
        if power in self.state.map._lookups.neutrals:
            return Reason.NEUTRAL
        if not isinstance(order, (Retreat, Disband)):
            return Reason.WRONG_PHASE
        province = order.unit.province
        dislodged = self.state._dislodged.get(province)
        if dislodged is None or dislodged.power != power:
            if self.state._unit_powers.get(province) == power:
                return Reason.NOT_DISLODGED
            return Reason.FOREIGN_UNIT if dislodged else why_not_own(self.state, order.unit)
        if isinstance(order, Retreat) and (reason := self._why_no_retreat(dislodged, order.destination)):
            return reason
        if province in self.accepted:
            return Reason.ALREADY_ORDERED
        self.accepted[province] = order
        if isinstance(order, Retreat):
            self.arrivals[self.state.map._lookups.province_of[order.destination]].append(order)
        return None

    def _why_no_retreat(self, dislodged: Dislodged, destination: str) -> Reason | None:
        lookups = self.state.map._lookups
        arrival = lookups.steps[dislodged.unit._text].get(destination)
        if arrival is None:
            return why_no_step(lookups, dislodged.unit, destination)
        if arrival.location in dislodged.retreats:
            return None
        if arrival.province in self.state._units:
            return Reason.OCCUPIED
        if dislodged.attacked_from is None:
            return Reason.RETREAT_BARRED
        return Reason.ATTACKERS_ORIGIN if arrival.province == dislodged.attacked_from else Reason.CONTESTED

    def board_after(self) -> tuple[dict[str, Unit], dict[str, str]]:
        """Units that retreat to one province all disband, as do those without a legal order."""
        units, powers = self.state._units.copy(), self.state._unit_powers.copy()
        for order, *others in self.arrivals.values():
            if not others:
                unit = self.state.map._lookups.steps[order.unit._text][order.destination]
                units[unit.province] = unit
                powers[unit.province] = self.state._dislodged[order.unit.province].power
        return units, powers

    def outcomes(self) -> list[Outcome]:
        given = [self._outcome(*ruling) for ruling in self.rulings]
        return given + [
            Outcome(dislodged.power, Disband(dislodged.unit), Reason.DISBANDED, automatic=True)
            for province, dislodged in sorted(self.state._dislodged.items())
            if province not in self.accepted
        ]

    def _outcome(self, power: str, order: Order, reason: Reason | None) -> Outcome:
        if order.unit is not None and reason is Reason.ALREADY_ORDERED:
            return Outcome(power, order, reason, (self.accepted[order.unit.province],))
        if reason is not None or not isinstance(order, Retreat):
            return Outcome(power, order, reason or Reason.DISBANDED)
        arrivals = self.arrivals[self.state.map._lookups.province_of[order.destination]]
        rivals = tuple(sorted((other for other in arrivals if other != order), key=str))
        return Outcome(power, order, Reason.BOUNCED if rivals else Reason.RETREATED, rivals)
