"""Whether a team wins one copy of the turn, as a circuit. It is the twin of `Aim.is_met`.

The goal is met if the side has retreats that no retreats of the enemy beat. A solver can only seek what
exists, so the two teams ask for that in different ways:

- The side chooses its retreats, and shows that the enemy can take only so many centres. By König's theorem,
  the most that it can take is the fewest units and centres to write off, so that no retreat is left.
- The enemy chooses its retreats against given retreats of the side, at first none. When the judge finds
  others that save the goal, `face` makes the enemy beat those too.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache

from tabletop_rules.diplomacy._model.orders import Move
from tabletop_rules.diplomacy._model.units import province_of
from tabletop_rules.diplomacy.tactics._circuit import FALSE, TRUE, Bit
from tabletop_rules.diplomacy.tactics._goal import Aim
from tabletop_rules.diplomacy.tactics._orders import remember
from tabletop_rules.diplomacy.tactics._retreats import Retreats
from tabletop_rules.diplomacy.tactics._turn import Turn

#: For a province: whether a unit of some team retreats to it.
Entries = Callable[[str], Bit]


class Verdict:
    def __init__(self, turn: Turn, aim: Aim, wants_goal: bool) -> None:
        self.turn, self.aim, self.circuit, self.equations = turn, aim, turn.circuit, turn.equations
        self._centers = sorted(turn.state.map._lookups.centers) if aim.centers else []
        self._faced: list[Retreats] = []
        remember(self, self._stands, self._retreats_to)
        #: It can be true only if the team wins.
        self.wins = self.circuit.variable()
        if wants_goal:
            self._require(self._is_sure())
        else:
            self.face({})

    def face(self, retreats: Retreats) -> bool:
        """The enemy must also beat these retreats, where they are legal. `False` if it had to already."""
        if self._faced:  # What served other units before will often serve them again.
            retreats = self._faced[-1] | retreats
        if retreats in self._faced:
            return False
        self._faced.append(retreats)

        def side(province: str) -> Bit:
            units = [unit for unit, destination in retreats.items() if destination == province]
            return self.circuit.any(self.equations.can_retreat(unit, province) for unit in units)

        self._require(-self._meets(side, self._chosen_retreats(is_side=False)))
        return True

    def _require(self, condition: Bit) -> None:
        self.circuit.require(-self.wins, condition)
        self.turn.define_variables()

    def _is_sure(self) -> Bit:
        circuit = self.circuit
        written_off: dict[str, Bit] = defaultdict(circuit.variable)

        def enemy(center: str) -> Bit:
            ways = self._retreats_to(center, False)
            return circuit.any([circuit.both(can, -written_off[unit]) for unit, can in ways.items()])

        threats = {center: enemy(center) for center in self._centers}
        for unit, bit in written_off.items():
            circuit.require(-bit, self.equations.is_dislodged(unit))
        return self._meets(
            self._chosen_retreats(is_side=True), threats.__getitem__, list(written_off.values())
        )

    def _meets(self, side: Entries, enemy: Entries, losses: Sequence[Bit] = ()) -> Bit:
        """The goal, if the teams retreat so. Each true one of `losses` costs the side a centre more."""
        circuit, aim = self.circuit, self.aim
        parts = [self._is_held(province, side) for province in aim.hold]
        parts += [self._stands(place, True) for place in aim.take]
        parts += [-self.equations.is_dislodged(province) for province in aim.keep]
        counted = [self._owns(center, side, enemy) for center in self._centers] + [-loss for loss in losses]
        return circuit.all([*parts, circuit.at_least(aim.centers + len(losses), counted)])

    def _is_held(self, province: str, side: Entries) -> Bit:
        threat = self.circuit.any(self._retreats_to(province, False).values())
        return self._is_kept_clear(province, threat, side)

    def _owns(self, center: str, side: Entries, enemy: Entries) -> Bit:
        circuit = self.circuit
        if self.turn.state._center_owners.get(center) in self.aim.side:
            return self._is_kept_clear(center, enemy(center), side)
        capture = side(center)
        if capture != FALSE:
            capture = circuit.both(capture, -enemy(center))
        return circuit.either(self._stands(center, True), capture)

    def _is_kept_clear(self, province: str, threat: Bit, side: Entries) -> Bit:
        """No enemy stands there after the moves, and one that retreats there is bounced."""
        if threat != FALSE:
            threat = self.circuit.both(threat, -side(province))
        return self.circuit.both(-self._stands(province, False), -threat)

    def _chosen_retreats(self, is_side: bool) -> Entries:
        """New variables for a team's retreats. Two to one province count as one, as the other can disband."""
        circuit = self.circuit
        by_unit: dict[str, list[Bit]] = defaultdict(list)

        @cache
        def enters(province: str) -> Bit:
            choices = []
            for unit, can in self._retreats_to(province, is_side).items():
                choice = circuit.variable()
                circuit.require(-choice, can)
                for other in by_unit[unit]:
                    circuit.require(-choice, -other)
                by_unit[unit].append(choice)
                choices.append(choice)
            return circuit.any(choices)

        return enters

    def _retreats_to(self, province: str, is_side: bool) -> dict[str, Bit]:
        """By unit of the side, or of the enemy: it is dislodged, and may retreat there."""
        if not (is_side or self.aim.enemy_may_retreat):
            return {}
        units = [unit for unit in self.turn.options.attackers[province] if self._is_side(unit) == is_side]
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
