"""A movement phase: orders become linked decisions, and the decisions give the next board."""

from collections.abc import Mapping, Sequence
from typing import Any

from tabletop_rules.diplomacy._judge.decisions import (
    ConvoyDecision,
    Crossing,
    Decision,
    MoveDecision,
    SupportDecision,
)
from tabletop_rules.diplomacy._judge.legality import why_illegal
from tabletop_rules.diplomacy._judge.outcomes import Reason
from tabletop_rules.diplomacy._judge.resolver import Knot, decide_all
from tabletop_rules.diplomacy._model.orders import Hold, Move, Order, SupportHold, SupportMove
from tabletop_rules.diplomacy._model.setup import Dislodged
from tabletop_rules.diplomacy._model.state import State
from tabletop_rules.diplomacy._model.units import ARMY, Unit, province_of

Orders = Mapping[str, Sequence[Order]]


class Movement:
    """The decisions of one phase, by province, matched and linked. `resolve` decides them."""

    def __init__(self, state: State, orders: Orders) -> None:
        self.state = state
        self.lookups = state.map._lookups
        self.decisions: dict[str, Decision] = {}
        #: Why each illegal order is illegal, by its power and itself.
        self.illegal: dict[tuple[str, Order], Reason] = {}
        #: Whether some unit was given more than one legal order.
        self.has_repeats = False
        self.moves: list[MoveDecision] = []
        self.supports: list[SupportDecision] = []
        self.convoys: list[ConvoyDecision] = []
        self.arrivals: dict[str, list[MoveDecision]] = {}
        self.knots: list[Knot] = []
        self._sailing: list[MoveDecision] = []

        self._accept(orders)
        if self.convoys or self._sailing:
            self._match_convoys()
        moves = self._link_moves()
        # The sequence does not change the result. This one lets most decisions be made at the first try.
        self._open: list[Decision] = [*self.convoys, *self._match_supports(), *moves]

    def resolve(self) -> None:
        self.knots = decide_all(self._open)

    def decision_in(self, province: str) -> Decision:
        """The decision of the unit in a province. A unit without a legal order holds."""
        if province not in self.decisions:
            hold = Hold(self.state._units[province])
            self.decisions[province] = Decision(self.state._unit_powers[province], hold, province)
        return self.decisions[province]

    def _accept(self, orders: Orders) -> None:
        """Make each unit's first legal order its decision. `why_illegal` alone says what is legal."""
        state, decisions, arrivals = self.state, self.decisions, self.arrivals
        steps, province_of = self.lookups.steps, self.lookups.province_of
        order: Any
        for power, own in orders.items():
            if power in self.lookups.neutrals:
                self.illegal.update(((power, order), Reason.NEUTRAL) for order in own)
                continue
            for order in own:
                if reason := why_illegal(state, power, order):
                    self.illegal[power, order] = reason
                    continue
                unit, kind = order.unit, type(order)
                province = unit.province
                if province in decisions:
                    self.has_repeats = True
                    continue
                if kind is Move:
                    step = steps[unit._text].get(order.destination)
                    arrival = step or self.lookups.units[f"A {province_of[order.destination]}"]
                    rivals = arrivals.setdefault(arrival.province, [])
                    decisions[province] = move = MoveDecision(power, order, province, arrival, rivals)
                    if step is None or order.via_convoy:
                        self._sailing.append(move)
                    rivals.append(move)
                    self.moves.append(move)
                elif kind is SupportMove or kind is SupportHold:
                    target = (
                        order.supported.province if kind is SupportHold else province_of[order.destination]
                    )
                    decisions[province] = support = SupportDecision(power, order, province, target)
                    self.supports.append(support)
                elif kind is Hold:
                    decisions[province] = Decision(power, order, province)
                else:
                    decisions[province] = fleet = ConvoyDecision(power, order, province)
                    self.convoys.append(fleet)

    def _match_convoys(self) -> None:
        """Give each army that goes by sea its `Crossing`: the fleets that are ordered to carry it."""
        carriers: dict[MoveDecision, dict[str, ConvoyDecision]] = {army: {} for army in self._sailing}
        for fleet in self.convoys:
            army = self.decisions.get(fleet.order.convoyed.province)
            if type(army) is MoveDecision and army.destination == province_of(fleet.order.destination):
                carriers.setdefault(army, {})[fleet.province] = fleet
            else:
                fleet.valid = fleet.succeeds = False
        for army, fleets in carriers.items():
            army.crossing = self._crossing(army, fleets)
            if army.crossing is not None and not army.crossing.is_complete():
                army.valid = army.succeeds = False

    def _crossing(self, move: MoveDecision, fleets: dict[str, ConvoyDecision]) -> Crossing | None:
        """The army's way by sea, or `None` if it goes to its neighbour by land."""
        rules = self.state.rules
        any_route = rules.convoy_disruption == "any_route"
        crossing = Crossing(self.lookups, move.province, move.destination, fleets, any_route)
        if move.destination not in self.lookups.reach[move.order.unit._text]:
            return crossing
        if rules.adjacent_convoy == "swap_only":
            crossing.or_by_land = True
            other = self.decisions.get(move.destination)
            by_sea = type(other) is MoveDecision and other.destination == move.province
        else:
            own_fleet = any(fleet.power == move.power for fleet in fleets.values())
            by_sea = move.order.via_convoy or (own_fleet and rules.adjacent_convoy == "intent")
        if (crossing.or_by_land or rules.land_fallback) and not crossing.is_complete():
            return None
        return crossing if by_sea else None

    def _link_moves(self) -> list[MoveDecision]:
        """Link each move to the unit in its destination. Returns the moves that could fail.

        Those that follow a moving unit come last, as they have to wait for its result.
        """
        units, decisions = self.state._units, self.decisions
        opposed: list[MoveDecision] = []
        following: list[MoveDecision] = []
        for province, moves in self.arrivals.items():
            if province not in units:
                if len(moves) == 1 and moves[0].crossing is None:
                    moves[0].succeeds = True
                else:
                    opposed += moves
                continue
            defender = decisions.get(province) or self.decision_in(province)
            defender.attackers = moves
            for move in moves:
                move.defender = defender
                if type(defender) is MoveDecision:
                    move.facing = defender.destination == move.province
                    following.append(move)
                else:
                    opposed.append(move)
        return opposed + following

    def _match_supports(self) -> list[SupportDecision]:
        """Give each support to the order that it matches. Returns those that may be cut."""
        decisions, attacked = self.decisions, []
        for support in self.supports:
            order = support.order
            province = order.supported.province
            helped = decisions.get(province) or self.decision_in(province)
            if type(order) is not SupportMove:
                matches = type(helped) is not MoveDecision
            else:
                matches = type(helped) is MoveDecision and (
                    order.destination == helped.destination or _names_its_coast(order, helped)
                )
            if not matches:
                support.valid = support.succeeds = False
                continue
            helped.supports += (support,)
            if not support.attackers:
                support.succeeds = True
                continue
            attacked.append(support)
            for attacker in support.attackers:
                if attacker.power != support.power and not self.protects(support, attacker):
                    support.threats += (attacker,)
        return attacked

    def protects(self, support: SupportDecision, attacker: MoveDecision) -> bool:
        """Whether the rulebook's paradox rule keeps this army from cutting this support."""
        if attacker.crossing is None:
            return False
        rule = self.state.rules.paradox
        if rule == "necessary_fleet":
            return type(support.order) is SupportMove and attacker.crossing.needs(support.target)
        fleet = self.decisions.get(support.target)
        return rule == "any_convoy_sea" and type(fleet) is ConvoyDecision and fleet.valid

    def board_after(self) -> tuple[dict[str, Unit], dict[str, str], list[Dislodged]]:
        """The units and their powers by province, and every dislodged unit."""
        units, powers = self.state._units.copy(), self.state._unit_powers.copy()
        winners = [move for move in self.moves if move.succeeds]
        for move in winners:
            del units[move.province], powers[move.province]
        driven_out = []
        for move in winners:
            if move.destination in units:
                driven_out.append((units[move.destination], move))
            units[move.destination] = move.arrival
            powers[move.destination] = move.power
        return units, powers, [self._dislodge(unit, attacker, units) for unit, attacker in driven_out]

    def unlink(self) -> None:
        """Break the cycles between decisions, so that they are freed without the garbage collector."""
        for moves in self.arrivals.values():
            moves.clear()
        for support in self.supports:
            support.supports = support.threats = ()

    def _dislodge(self, unit: Unit, attacker: MoveDecision, standing: dict[str, Unit]) -> Dislodged:
        attacked_from = "" if attacker.goes_by_sea(True) else attacker.province
        power, retreats = self.state._unit_powers[unit.province], []
        for location in () if power in self.lookups.neutrals else self.lookups.moves[unit._text]:
            province = self.lookups.province_of[location]
            if province not in standing and province != attacked_from and not self._is_contested(province):
                retreats.append(location)
        return Dislodged(power, unit, tuple(retreats), attacked_from)

    def _is_contested(self, province: str) -> bool:
        """Whether a province that is empty after the moves was left so by a standoff."""
        return province in self.arrivals and any(
            move.prevent_strength(True) for move in self.arrivals[province]
        )


def _names_its_coast(support: SupportMove, move: MoveDecision) -> bool:
    """A coast named in a support must be the one that a fleet moves to. For an army it is ignored."""
    if move.arrival.type is ARMY:
        return province_of(support.destination) == move.destination
    return support.destination == move.arrival.location
