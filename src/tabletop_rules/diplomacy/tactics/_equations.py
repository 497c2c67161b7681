"""The equations of a movement phase (DATC section 5), as a circuit over the orders.

They are the twins of those in `_judge/decisions.py`. A unit is named by its province, and a move by its
unit and destination. A move that is not ordered has no path, and so no strength.

Gates are built when they are first read, so a goal builds only the part of the board that bears on it.
The equations refer to each other in circles. To break those, `succeeds` is a variable of its own, which
`Turn` ties to `move_equation` afterwards.
"""

from collections.abc import Iterable

from tabletop_rules.diplomacy.tactics._circuit import FALSE, TRUE, Bit, Number
from tabletop_rules.diplomacy.tactics._crossings import Crossings
from tabletop_rules.diplomacy.tactics._orders import Orders, remember


class Equations:
    def __init__(self, orders: Orders) -> None:
        self.orders, self.circuit, self.crossings = orders, orders.circuit, Crossings(orders)
        self.powers = orders.options.state._unit_powers
        #: By move: the variable of `succeeds`.
        self.variables: dict[tuple[str, str], Bit] = {}
        #: The moves whose variables are not yet tied to their equations.
        self.undefined: list[tuple[str, str]] = []
        remember(self, self.succeeds, self.leaves, self.is_head_to_head, self.is_cut, self.supports)
        remember(self, self.supported_strength, self.hold_strength, self.prevent_strength)
        remember(self, self.is_dislodged, self.is_vacant)

    def succeeds(self, unit: str, destination: str) -> Bit:
        if (
            self.orders.moves(unit, destination) == FALSE
            or self.crossings.has_path(unit, destination) == FALSE
        ):
            return FALSE
        self.variables[unit, destination] = variable = self.circuit.variable()
        self.undefined.append((unit, destination))
        return variable

    def move_equation(self, unit: str, destination: str) -> Bit:
        """MOVE: the attack beats the unit in the destination, and every other move to it."""
        opposition = [self.resistance(unit, destination), *self.rivals(unit, destination)]
        return self.circuit.exceeds(
            self.attack_strength(unit, destination), self.circuit.greatest(opposition)
        )

    def attack_strength(self, unit: str, destination: str) -> Number:
        """ATTACK STRENGTH: no power dislodges its own unit, or helps another to."""
        circuit, has_path = self.circuit, self.crossings.has_path(unit, destination)
        defender = self.powers.get(destination)
        if defender is None:
            return self.supported_strength(unit, destination)
        vacated = circuit.both(self.leaves(destination), -self.is_head_to_head(unit, destination))
        if defender == self.powers[unit]:
            return circuit.zero_unless(vacated, self.supported_strength(unit, destination))
        supports = [
            circuit.both(support, vacated) if self.powers[supporter] == defender else support
            for supporter, support in self.supports(unit, destination).items()
        ]
        return self._strength(has_path, supports)

    def resistance(self, unit: str, destination: str) -> Number:
        """The defend strength of the opposing move in a head-to-head battle, else the hold strength."""
        head_to_head = self.is_head_to_head(unit, destination)
        if head_to_head == FALSE:
            return self.hold_strength(destination)
        # A unit that moves holds with 1 at most, so its defend strength is never the smaller.
        defend_strength = self.circuit.zero_unless(head_to_head, self.defend_strength(destination, unit))
        return self.circuit.greatest([defend_strength, self.hold_strength(destination)])

    def hold_strength(self, province: str) -> Number:
        """HOLD STRENGTH: 0 if the province is or becomes empty. A unit that fails to move has no support."""
        if province not in self.powers:
            return ()
        supports = self._uncut(self.orders.hold_supports(province), province, is_attack=False)
        return [-self.leaves(province), *self.circuit.count(supports.values())]

    def defend_strength(self, unit: str, destination: str) -> Number:
        """DEFEND STRENGTH: every support counts."""
        return self.supported_strength(unit, destination)

    def prevent_strength(self, unit: str, destination: str) -> Number:
        """PREVENT STRENGTH: 0 without a path, and for the loser of a head-to-head battle."""
        lost = self.is_head_to_head(unit, destination)
        if lost != FALSE:
            lost = self.circuit.both(lost, self.succeeds(destination, unit))
        return self.circuit.zero_unless(-lost, self.supported_strength(unit, destination))

    def rivals(self, unit: str, destination: str) -> list[Number]:
        """The prevent strengths of the other moves to a destination."""
        others = self.orders.arrivals(destination)
        return [self.prevent_strength(other, destination) for other in others if other != unit]

    def supported_strength(self, unit: str, destination: str) -> Number:
        """1 and the supports, for a move that has a path."""
        has_path = self.crossings.has_path(unit, destination)
        return (
            () if has_path == FALSE else self._strength(has_path, self.supports(unit, destination).values())
        )

    def supports(self, unit: str, destination: str) -> dict[str, Bit]:
        """SUPPORT, by supporter: it matches the move, and is not cut."""
        return self._uncut(self.orders.move_supports(unit, destination), destination, is_attack=True)

    def is_cut(self, supporter: str, target: str, is_attack: bool) -> Bit:
        """An attack from the target cuts only if it dislodges. Any other cuts if it has a path."""
        circuit, crossings = self.circuit, self.crossings
        return circuit.any(
            circuit.both(
                self.succeeds(unit, supporter) if unit == target else crossings.has_path(unit, supporter),
                -crossings.protects(supporter, target, is_attack, unit),
            )
            for unit in self.foreign_attackers(supporter)
        )

    def is_head_to_head(self, unit: str, other: str) -> Bit:
        """Two units are ordered against each other, and neither goes by sea."""
        moves, by_sea = self.orders.moves, self.crossings.goes_by_sea
        if moves(other, unit) == FALSE:
            return FALSE
        return self.circuit.all(
            [moves(unit, other), moves(other, unit), -by_sea(unit, other), -by_sea(other, unit)]
        )

    def leaves(self, unit: str) -> Bit:
        return self.circuit.any([self.succeeds(unit, place) for place in self.orders.destinations(unit)])

    def is_entered(self, province: str, attackers: Iterable[str]) -> Bit:
        return self.circuit.any([self.succeeds(unit, province) for unit in attackers])

    def is_dislodged(self, unit: str) -> Bit:
        """DISLODGE: the unit stays, and another moves in."""
        entered = self.is_entered(unit, self.foreign_attackers(unit))
        return FALSE if entered == FALSE else self.circuit.both(entered, -self.leaves(unit))

    def can_retreat(self, unit: str, province: str) -> Bit:
        """The twin of `Movement._dislodge`. An attacker that came by sea does not bar its origin."""
        circuit, state = self.circuit, self.orders.options.state
        lookups = state.map._lookups
        if province not in lookups.reach[state._units[unit]._text] or self.powers[unit] in lookups.neutrals:
            return FALSE
        if self.is_dislodged(unit) == FALSE or self.is_vacant(province) == FALSE:
            return FALSE
        from_there = self.succeeds(province, unit)
        if from_there != FALSE:
            from_there = circuit.both(from_there, -self.crossings.goes_by_sea(province, unit))
        return circuit.all([self.is_dislodged(unit), self.is_vacant(province), -from_there])

    def is_vacant(self, province: str) -> Bit:
        """It is empty after the moves, and not by a standoff: no move to it has any prevent strength."""
        is_left = self.leaves(province) if province in self.powers else TRUE
        if is_left == FALSE:
            return FALSE
        strengths = (self.prevent_strength(unit, province) for unit in self.orders.arrivals(province))
        return self.circuit.both(is_left, -self.circuit.any(bits[0] for bits in strengths if bits))

    def foreign_attackers(self, unit: str) -> list[str]:
        return [other for other in self.orders.arrivals(unit) if self.powers[other] != self.powers[unit]]

    def _uncut(self, supports: dict[str, Bit], target: str, is_attack: bool) -> dict[str, Bit]:
        return {
            supporter: self.circuit.both(matches, -self.is_cut(supporter, target, is_attack))
            for supporter, matches in supports.items()
        }

    def _strength(self, has_path: Bit, supports: Iterable[Bit]) -> Number:
        return self.circuit.zero_unless(has_path, [TRUE, *self.circuit.count(supports)])
