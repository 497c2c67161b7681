"""The outcomes of a movement phase. They are worked out from its decisions only when asked for."""

from collections.abc import Iterable
from operator import attrgetter
from typing import Literal

import attrs

from tabletop_rules.diplomacy._judge import routes
from tabletop_rules.diplomacy._judge.decisions import (
    ConvoyDecision,
    Crossing,
    Decision,
    MoveDecision,
    SupportDecision,
)
from tabletop_rules.diplomacy._judge.movement import Movement, Orders
from tabletop_rules.diplomacy._judge.outcomes import Outcome, Reason, Strength
from tabletop_rules.diplomacy._model.orders import Order, other_unit

_PROVINCE = attrgetter("province")


def movement_outcomes(movement: Movement, orders: Orders) -> list[Outcome]:
    """One outcome for each order given, then an automatic one for each unit that had to hold."""
    builder = _OutcomeBuilder(movement)
    outcomes, illegal = [], movement.illegal
    unordered = set(movement.state._units)
    for power, own in orders.items():
        for order in own:
            if illegal and (reason := illegal.get((power, order))):
                outcomes.append(Outcome(power, order, reason))
                continue
            assert order.unit is not None
            decision = movement.decisions[order.unit.province]
            if decision.province in unordered:
                unordered.remove(decision.province)
                outcomes.append(builder.outcome(decision))
            else:
                outcomes.append(Outcome(power, order, Reason.ALREADY_ORDERED, (decision.order,)))
    holds = (builder.outcome(movement.decision_in(province)) for province in sorted(unordered))
    return [*outcomes, *(attrs.evolve(outcome, automatic=True) for outcome in holds)]


class _OutcomeBuilder:
    def __init__(self, movement: Movement) -> None:
        self.movement = movement
        #: For each decision that a backup rule settled: the orders of its paradox or ring.
        self.knot_of: dict[Decision, tuple[Order, ...]] = {}
        self._carriers: dict[MoveDecision, set[ConvoyDecision]] = {}
        for knot in movement.knots:
            members = _orders(knot.decisions)
            settled = (
                decision
                for decision in knot.decisions
                if isinstance(decision, ConvoyDecision) or not knot.paradox
            )
            self.knot_of.update(dict.fromkeys(settled, members))

    def outcome(self, decision: Decision) -> Outcome:
        if isinstance(decision, MoveDecision):
            outcome = self.move(decision)
        elif isinstance(decision, SupportDecision):
            outcome = self.support(decision)
        elif isinstance(decision, ConvoyDecision):
            outcome = self.convoy(decision)
        else:
            outcome = _hold_outcome(decision, Reason.HELD, Reason.DISLODGED)
        dislodger = decision.dislodger() if decision.attackers else None
        return outcome if dislodger is None else attrs.evolve(outcome, dislodged_by=dislodger.order)

    def move(self, move: MoveDecision) -> Outcome:
        if move.crossing is not None and not move.has_path(True):
            return self.stranded(move, move.crossing)
        attack, opposition = _attack(move), _opposition(move)
        causes = (*attack.supports, *((opposition.order, *opposition.supports) if opposition else ()))
        if move in self.knot_of:
            reason, causes = Reason.CIRCULAR_MOVEMENT, self.knot_of[move]
        elif move.succeeds:
            reason = Reason.MOVED
            causes += _orders(self.carriers(move)) if move.crossing else ()
        elif move.defender is not None and attack.value == 0:
            reason, causes = Reason.OWN_UNIT, (move.defender.order,)
        else:
            reason = Reason.BOUNCED
        return Outcome(move.power, move.order, reason, causes, strength=attack, opposition=opposition)

    def stranded(self, move: MoveDecision, crossing: Crossing) -> Outcome:
        if not move.valid:
            return Outcome(move.power, move.order, Reason.NO_CONVOY, _orders(crossing.fleets.values()))
        failed = [fleet for fleet in _on_routes(crossing) if not fleet.succeeds]
        sunk = [fleet for fleet in failed if fleet not in self.knot_of]
        if crossing.survives(crossing.fleets.keys() - {fleet.province for fleet in sunk}):
            return Outcome(move.power, move.order, Reason.PARADOX, _orders(set(failed) - set(sunk)))
        return Outcome(move.power, move.order, Reason.DISRUPTED, _orders(sunk))

    def support(self, support: SupportDecision) -> Outcome:
        helped = (self.order_of_other(support),)
        if not support.valid:
            return Outcome(support.power, support.order, Reason.UNMATCHED_SUPPORT, helped)
        if not support.succeeds:
            cutters = (attacker for attacker in support.threats if support.is_cut_by(attacker, True))
            return Outcome(support.power, support.order, Reason.CUT, _orders(cutters))
        spared = [
            attacker
            for attacker in support.attackers
            if attacker.power != support.power
            and self.movement.protects(support, attacker)
            and (attacker.has_path(True) or _lost_fleet_in(attacker, support.target))
        ]
        if spared:
            return Outcome(support.power, support.order, Reason.PROTECTED, _orders(spared))
        return Outcome(support.power, support.order, Reason.SUPPORTED, helped)

    def convoy(self, fleet: ConvoyDecision) -> Outcome:
        if not fleet.valid:
            return Outcome(fleet.power, fleet.order, Reason.UNMATCHED_CONVOY, (self.order_of_other(fleet),))
        if fleet in self.knot_of:
            return Outcome(fleet.power, fleet.order, Reason.PARADOX, self.knot_of[fleet])
        army = self.movement.decisions[fleet.order.convoyed.province]
        assert isinstance(army, MoveDecision)
        if fleet.succeeds and fleet not in (carriers := self.carriers(army)):
            return Outcome(fleet.power, fleet.order, Reason.AVAILABLE, (army.order, *_orders(carriers)))
        return _hold_outcome(fleet, Reason.CONVOYED, Reason.DISRUPTED)

    def carriers(self, army: MoveDecision) -> set[ConvoyDecision]:
        """The fleets that carried an army: those on a proper route of fleets that all survived."""
        crossing = army.crossing
        if crossing is None or not (army.goes_by_sea(True) and army.has_path(True)):
            return set()
        if army not in self._carriers:
            afloat = {sea for sea, fleet in crossing.fleets.items() if fleet.succeeds}
            seas = routes.on_proper_routes(crossing.lookups, crossing.origin, crossing.destination, afloat)
            self._carriers[army] = {crossing.fleets[sea] for sea in seas}
        return self._carriers[army]

    def order_of_other(self, decision: Decision) -> Order:
        unit = other_unit(decision.order)
        assert unit is not None
        return self.movement.decision_in(unit.province).order


def _lost_fleet_in(army: MoveDecision, sea: str) -> bool:
    """Whether a whole convoy was ordered for the army, and its fleet in this sea was dislodged."""
    fleet = army.crossing.fleets.get(sea) if army.crossing else None
    return army.valid and fleet is not None and fleet.dislodger() is not None


def _hold_outcome(decision: Decision, held: Reason, dislodged: Reason) -> Outcome:
    """The outcome for a unit whose order succeeds unless it is dislodged."""
    if not decision.attackers:
        return Outcome(decision.power, decision.order, held)
    dislodger = decision.dislodger()
    attackers = [dislodger] if dislodger else [move for move in decision.attackers if move.has_path(True)]
    if not any(move.attack_strength(True) for move in attackers):
        return Outcome(decision.power, decision.order, held)
    hold = _strength(decision, "hold", decision.hold_strength(True))
    attack = _attack(max(_by_province(attackers), key=lambda move: move.attack_strength(True)))
    reason = dislodged if dislodger else held
    causes = (*_orders(attackers), *attack.supports, *hold.supports)
    return Outcome(decision.power, decision.order, reason, causes, strength=hold, opposition=attack)


def _attack(move: MoveDecision) -> Strength:
    defender = move.defender
    stays = defender is not None and (move.is_head_to_head(True) or not defender.leaves(True))
    return _strength(
        move, "attack", move.attack_strength(True), defender.power if defender and stays else None
    )


def _opposition(move: MoveDecision) -> Strength | None:
    """The greatest strength that a move had to beat. The unit in its way comes first on a tie."""
    if move.defender is None and len(move.rivals) == 1:
        return None
    greatest, strongest_rival = move.resistance(True), None
    for rival in _by_province(move.rivals):
        if rival is not move and (prevent := rival.prevent_strength(True)) > greatest:
            greatest, strongest_rival = prevent, rival
    if strongest_rival is not None:
        return _strength(strongest_rival, "prevent", greatest)
    if (defender := move.defender) is None or not greatest:
        return None
    if move.is_head_to_head(True):
        return _strength(defender, "defend", greatest)
    if isinstance(defender, MoveDecision):
        return Strength(defender.order, "hold", greatest)
    return _strength(defender, "hold", greatest)


def _strength(
    decision: Decision,
    kind: Literal["attack", "hold", "defend", "prevent"],
    value: int,
    leaving_out: str | None = None,
) -> Strength:
    if not decision.supports:
        return Strength(decision.order, kind, value)
    counted, lost, refused = [], [], []
    for support in sorted(decision.supports, key=_PROVINCE):
        if not support.succeeds:
            lost.append(support.order)
        elif support.power == leaving_out:
            refused.append(support.order)
        elif value:
            counted.append(support.order)
    return Strength(decision.order, kind, value, tuple(counted), tuple(lost), tuple(refused))


def _on_routes(crossing: Crossing) -> list[ConvoyDecision]:
    return [crossing.fleets[sea] for sea in crossing.on_routes()]


def _by_province(moves: Iterable[MoveDecision]) -> list[MoveDecision]:
    return sorted(moves, key=_PROVINCE)


def _orders(decisions: Iterable[Decision]) -> tuple[Order, ...]:
    return tuple([decision.order for decision in sorted(decisions, key=_PROVINCE)])
