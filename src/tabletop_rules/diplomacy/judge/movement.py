"""A movement phase: from orders to linked decisions, and from those to the board after."""

from collections.abc import Mapping, Sequence

from tabletop_rules.diplomacy._orders import Convoy, Hold, Move, Order, SupportHold, SupportMove
from tabletop_rules.diplomacy._position import Dislodged
from tabletop_rules.diplomacy._state import State
from tabletop_rules.diplomacy._units import ARMY, Unit
from tabletop_rules.diplomacy.judge.decisions import (
    ConvoyDecision,
    Crossing,
    Decision,
    MoveDecision,
    SupportDecision,
)
from tabletop_rules.diplomacy.judge.legality import why_illegal
from tabletop_rules.diplomacy.judge.outcomes import Reason
from tabletop_rules.diplomacy.judge.resolver import Knot, decide_all

Orders = Mapping[str, Sequence[Order]]


class Movement:
    """The decisions of one phase, matched and linked. `resolve` decides them.

    `rejected` holds the reason for each illegal order, by its power and its place in their list.
    """

    def __init__(self, state: State, orders: Orders) -> None:
        self.state = state
        self.tables = state.map._tables
        self.decisions: dict[str, Decision] = {}
        self.rejected: dict[tuple[str, int], Reason] = {}
        self.moves: list[MoveDecision] = []
        self.arrivals: dict[str, list[MoveDecision]] = {}
        self.supports: list[tuple[SupportDecision, SupportHold | SupportMove]] = []
        self.convoys: list[tuple[ConvoyDecision, Convoy]] = []
        self.knots: list[Knot] = []

        for power, own in orders.items():
            for index, order in enumerate(own):
                if reason := why_illegal(state, power, order) or self._accept(power, order):
                    self.rejected[power, index] = reason
        self._link_moves(self._match_convoys())
        self._match_supports()

    def decision_in(self, province: str) -> Decision:
        """The decision of the unit in a province. A unit without a legal order holds."""
        if province not in self.decisions:
            hold = Hold(self.state._units[province])
            self.decisions[province] = Decision(self.state._powers[province], hold, province)
        return self.decisions[province]

    def _accept(self, power: str, order: Order) -> Reason | None:
        """Make a legal order its unit's decision, unless an earlier one is."""
        assert order.unit is not None
        province = order.unit.province
        if province in self.decisions:
            return Reason.ALREADY_ORDERED
        decision: Decision
        if type(order) is Move:
            decision = move = MoveDecision(power, order, province)
            move.destination = destination = self.tables.province_of[order.destination]
            move.rivals = rivals = self.arrivals.setdefault(destination, [])
            rivals.append(move)
            self.moves.append(move)
        elif type(order) is SupportMove or type(order) is SupportHold:
            decision = SupportDecision(power, order, province)
            self.supports.append((decision, order))
        elif type(order) is Convoy:
            decision = ConvoyDecision(power, order, province)
            self.convoys.append((decision, order))
        else:
            decision = Decision(power, order, province)
        self.decisions[province] = decision
        return None

    def _match_convoys(self) -> dict[str, dict[str, ConvoyDecision]]:
        """For each army, the fleets that are ordered to carry it where it is going."""
        carriers: dict[str, dict[str, ConvoyDecision]] = {}
        for fleet, order in self.convoys:
            army = self.decisions.get(order.convoyed.province)
            if type(army) is MoveDecision and army.destination == self.tables.province_of[order.destination]:
                carriers.setdefault(army.province, {})[fleet.province] = fleet
            else:
                fleet.valid = fleet.succeeds = False
        return carriers

    def _link_moves(self, carriers: dict[str, dict[str, ConvoyDecision]]) -> None:
        units, steps = self.state._units, self.tables.steps
        for move in self.moves:
            order = move.order
            assert type(order) is Move
            move.defender = None
            if move.destination in units:
                move.defender = self.decision_in(move.destination)
                move.defender.attackers = move.rivals
            step = steps[order.unit._text].get(order.destination)
            move.arrival = step or self.tables.units[f"A {move.destination}"]
            move.crossing = None
            if step is None or move.province in carriers or (order.via_convoy and step.type is ARMY):
                move.crossing = self._crossing(move, order, step, carriers.get(move.province, {}))
                if move.crossing is not None and not move.crossing.is_complete():
                    move.valid = move.succeeds = False

    def _crossing(
        self, move: MoveDecision, order: Move, step: Unit | None, fleets: dict[str, ConvoyDecision]
    ) -> Crossing | None:
        """The army's way by sea, or `None` if it goes to its neighbour by land."""
        rules = self.state.rules
        any_route = rules.convoy_disruption == "any_route"
        crossing = Crossing(self.tables, move.province, move.destination, fleets, any_route)
        if step is None:
            return crossing
        if rules.adjacent_convoy == "swap_only":
            crossing.or_by_land = True
            by_sea = type(move.defender) is MoveDecision and move.defender.destination == move.province
        else:
            own_fleet = any(fleet.power == move.power for fleet in fleets.values())
            by_sea = order.via_convoy or (own_fleet and rules.adjacent_convoy == "intent")
        if (crossing.or_by_land or rules.land_fallback) and not crossing.is_complete():
            return None
        return crossing if by_sea else None

    def _match_supports(self) -> None:
        for support, order in self.supports:
            helped = self.decision_in(order.supported.province)
            if type(order) is SupportMove:
                support.target = self.tables.province_of[order.destination]
                matches = type(helped) is MoveDecision and _is_bound_for(helped, order, support.target)
            else:
                support.target = helped.province
                matches = type(helped) is not MoveDecision
            support.threats = ()
            if not matches:
                support.valid = support.succeeds = False
                continue
            helped.supports += (support,)
            if support.attackers:
                support.threats = [
                    attacker
                    for attacker in support.attackers
                    if attacker.power != support.power and not self.protects(support, attacker)
                ]

    def protects(self, support: SupportDecision, attacker: MoveDecision) -> bool:
        """Whether a printed paradox rule keeps this army from cutting this support."""
        if attacker.crossing is None:
            return False
        rule = self.state.rules.paradox
        if rule == "necessary_fleet":
            return type(support.order) is SupportMove and attacker.crossing.needs(support.target)
        fleet = self.decisions.get(support.target)
        return rule == "any_convoy_sea" and type(fleet) is ConvoyDecision and fleet.valid

    def resolve(self) -> None:
        # Any sequence gives the same result. This one seldom has to come back to a decision.
        contested: list[Decision] = [fleet for fleet, _ in self.convoys]
        for support, _ in self.supports:
            if support.threats:
                contested.append(support)
            elif support.valid:
                support.succeeds = True
        for move in self.moves:
            if move.defender is None and move.crossing is None and len(move.rivals) == 1:
                move.succeeds = True
            else:
                contested.append(move)
        self.knots = decide_all(contested)

    def board_after(self) -> tuple[dict[str, Unit], dict[str, str], list[Dislodged]]:
        """The units and their powers by province, and every dislodged unit."""
        units, powers = self.state._units.copy(), self.state._powers.copy()
        winners = [move for move in self.moves if move.succeeds]
        for move in winners:
            del units[move.province], powers[move.province]
        driven_out = [(move, units[move.destination]) for move in winners if move.destination in units]
        for move in winners:
            units[move.destination], powers[move.destination] = move.arrival, move.power
        dislodged = [self._dislodge(unit, attacker, units) for attacker, unit in driven_out]
        # A dict that has had keys deleted keeps their room; a new one does not.
        return dict(units.items()), dict(powers.items()), dislodged

    def _dislodge(self, unit: Unit, attacker: MoveDecision, standing: dict[str, Unit]) -> Dislodged:
        attacked_from = "" if attacker.goes_by_sea(True) else attacker.province
        retreats = tuple(
            location
            for location in self.tables.moves[unit._text]
            if (province := self.tables.province_of[location]) not in standing
            and province != attacked_from
            and not any(move.prevent_strength(True) for move in self.arrivals.get(province, ()))
        )
        return Dislodged(self.state._powers[unit.province], unit, retreats, attacked_from)


def _is_bound_for(move: MoveDecision, support: SupportMove, target: str) -> bool:
    """A coast in a support must be the fleet's, if one is named."""
    return move.destination == target and (
        support.destination in (target, move.arrival.location) or move.arrival.type is ARMY
    )
