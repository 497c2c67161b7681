"""Whether a team wins one copy of the turn, as a circuit. It is the twin of `Aim.is_met`.

The goal must be true however the enemy retreats. A solver can only seek what exists, so the two teams
count the centres that those retreats take in different ways:

- The enemy chooses a retreat for each unit.
- The side shows that the enemy can take only so many. By König's theorem, the most that it can take is the
  fewest units and centres to write off, so that no retreat to a centre of the side is left.
"""

from collections import defaultdict

from tabletop_rules.diplomacy._model.orders import Move
from tabletop_rules.diplomacy._model.units import province_of
from tabletop_rules.diplomacy.tactics._circuit import FALSE, TRUE, Bit
from tabletop_rules.diplomacy.tactics._goal import Aim
from tabletop_rules.diplomacy.tactics._orders import remember
from tabletop_rules.diplomacy.tactics._turn import Turn


class Verdict:
    def __init__(self, turn: Turn, aim: Aim, wants_goal: bool) -> None:
        self.turn, self.aim, self.circuit, self.equations = turn, aim, turn.circuit, turn.equations
        remember(self, self._stands, self._retreats_to)
        parts = [self._is_held(province) for province in aim.hold]
        parts += [self._stands(place, True) for place in aim.take]
        parts += [-self.equations.is_dislodged(province) for province in aim.keep]
        if aim.centers:
            parts.append(self._has_centers(wants_goal))
        is_met = self.circuit.all(parts)
        turn.define_variables()
        #: It can be true if the team wins, and only then.
        self.wins = is_met if wants_goal else -is_met

    def _is_held(self, province: str) -> Bit:
        return -self.circuit.any([self._stands(province, False), *self._retreats_to(province).values()])

    def _has_centers(self, wants_goal: bool) -> Bit:
        circuit, state = self.circuit, self.turn.state
        centers = sorted(state.map._lookups.centers)
        owned = [center for center in centers if state._center_owners.get(center) in self.aim.side]
        entered, losses = self._written_off(owned) if wants_goal else (self._chosen_retreats(owned), [])
        counted = [
            circuit.both(-self._stands(center, False), -entered[center])
            if center in entered
            else self._stands(center, True)
            for center in centers
        ]
        return circuit.at_least(self.aim.centers + len(losses), counted + [-loss for loss in losses])

    def _written_off(self, centers: list[str]) -> tuple[dict[str, Bit], list[Bit]]:
        """The centres, and a new variable for each unit. Each that is true costs the side one centre."""
        circuit, lost = self.circuit, {}
        units: dict[str, Bit] = defaultdict(circuit.variable)
        for center in centers:
            ways = self._retreats_to(center)
            lost[center] = circuit.any([circuit.both(can, -units[unit]) for unit, can in ways.items()])
        for unit, bit in units.items():
            circuit.require(-bit, self.equations.is_dislodged(unit))
        return lost, list(units.values())

    def _chosen_retreats(self, centers: list[str]) -> dict[str, Bit]:
        """By centre: the enemy retreats to it. Two units count as one there, as the other can disband."""
        circuit, entered = self.circuit, dict.fromkeys(centers, FALSE)
        by_unit: dict[str, list[Bit]] = defaultdict(list)
        for center in centers:
            for unit, can in self._retreats_to(center).items():
                choice = circuit.variable()
                circuit.require(-choice, can)
                for other in by_unit[unit]:
                    circuit.require(-choice, -other)
                by_unit[unit].append(choice)
                entered[center] = circuit.either(entered[center], choice)
        return entered

    def _retreats_to(self, province: str) -> dict[str, Bit]:
        """By unit of the enemy: it is dislodged, and may retreat there."""
        if not self.aim.enemy_may_retreat:
            return {}
        units = [unit for unit in self.turn.options.attackers[province] if not self._is_side(unit)]
        return {unit: can for unit in units if (can := self.equations.can_retreat(unit, province)) != FALSE}

    def _stands(self, place: str, is_side: bool) -> Bit:
        """After the moves, a unit of the side or of the enemy stands in this province, or on this coast."""
        circuit, equations, province = self.circuit, self.equations, province_of(place)
        ways = [
            circuit.both(equations.succeeds(unit, province), self._is_bound_for(unit, place))
            for unit in self.turn.orders.arrivals(province)
            if self._is_side(unit) == is_side
        ]
        here = self.turn.state._units.get(province)
        if here and place in (province, here.location) and self._is_side(province) == is_side:
            ways.append(circuit.both(-equations.leaves(province), -equations.is_dislodged(province)))
        return circuit.any(ways)

    def _is_bound_for(self, unit: str, place: str) -> Bit:
        turn, province = self.turn, province_of(place)
        if place == province:
            return TRUE
        move = Move(turn.state._units[unit], place)
        return turn.orders.given(move) if move in turn.options.moves[unit][province] else FALSE

    def _is_side(self, unit: str) -> bool:
        return self.turn.state._unit_powers[unit] in self.aim.side
