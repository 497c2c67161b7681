"""A stalemate line as a circuit: the provinces inside it, the units that it needs, and their orders.

No unit of a line ever leaves its place, so each battle can be judged by itself, and by counting. The
enemy needs no orders here: each province outside adds at most 1 to a battle, by attacking, by supporting
the attack, or by cutting a support.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from tabletop_rules.diplomacy._model.orders import Hold, Move, Order, SupportHold
from tabletop_rules.diplomacy._model.phase import ADJUSTMENT
from tabletop_rules.diplomacy._model.state import State
from tabletop_rules.diplomacy.tactics._advance import Advance
from tabletop_rules.diplomacy.tactics._circuit import FALSE, TRUE, Bit, Circuit
from tabletop_rules.diplomacy.tactics._orders import Choices


def next_owners(state: State) -> dict[str, str]:
    """By centre: its owner after the next autumn, if no unit moves."""
    owners = state._center_owners | state._unit_powers
    return {center: owners[center] for center in sorted(state.map._lookups.centers) if center in owners}


class Line:
    def __init__(self, circuit: Circuit, state: State, side: Sequence[str]) -> None:
        self.circuit, self.state, self.side, self.lookups = circuit, state, side, state.map._lookups
        self.enemies = [power for power in state.map.players if power not in (*side, *state.eliminated)]
        self.owners = next_owners(state)
        #: By province: no enemy can ever enter it.
        self.inside = {code: circuit.variable() for code, at in self.lookups.provinces.items() if at.units}
        self.advance = Advance(circuit, state, self.enemies, self.inside)
        #: By unit of the side: the line needs it, so it must never be dislodged or removed.
        self.needed = {
            at: circuit.variable() for at in sorted(state._units) if state._unit_powers[at] in side
        }
        #: A neutral unit can stand in the line too. It gives no support, and needs no centre.
        self.guards = self.needed | {
            at: self.inside[at] for at, power in state._unit_powers.items() if power in self.lookups.neutrals
        }
        self.choices = Choices(circuit, self.needed)
        #: By province, and then by unit: the supports for the unit there, and the moves to it.
        self.supports: dict[str, dict[str, Bit]] = defaultdict(dict)
        self.moves: dict[str, dict[str, Bit]] = defaultdict(dict)
        for unit in self.needed:
            self._offer_orders(unit)
        self.is_attacked = {province: circuit.any(self.moves[province].values()) for province in self.inside}
        for province in self.inside:
            self._stand_off(province)
            self._defend(province)
        for power in side:
            self._feed(power)

    def _offer_orders(self, at: str) -> None:
        circuit, unit = self.circuit, self.state._units[at]
        destinations = {self.lookups.province_of[to]: to for to in self.lookups.moves[unit._text]}
        circuit.require(-self.needed[at], self.inside[at])
        for province, location in destinations.items():
            self.moves[province][at] = move = self.choices.chosen(Move(unit, location))
            circuit.require(-move, self.needed[at])
            circuit.require(-move, -self.guards.get(province, FALSE))
            if province in self.guards:
                support = self.choices.chosen(SupportHold(unit, self.state._units[province]))
                self.supports[province][at] = support
                circuit.require(-support, self.needed[at])

    def _stand_off(self, province: str) -> None:
        """A move must fail even if the enemy stays away, so there are two. The enemy could then break the
        tie with a support, so every province that it could give one from is attacked as well.
        """
        circuit, is_attacked = self.circuit, self.is_attacked[province]
        circuit.require(-is_attacked, circuit.at_least(2, list(self.moves[province].values())))
        for neighbor, threat in self.advance.threats(province).items():
            circuit.require(-is_attacked, -threat, self.is_attacked[neighbor])
        for mover, move in self.moves[province].items():
            for support in self.supports[mover].values():
                circuit.require(-move, -support)

    def _defend(self, province: str) -> None:
        """A unit holds if the enemies next to it or to its supporters are no more than those units.

        Counting them all loses no line. If the enemy cannot use them all at once, then by Hall's theorem
        the count comes out right for some of the supporters, and the rest are of no use.
        """
        circuit, threats = self.circuit, self.advance.threats(province)
        is_threatened, guard = circuit.any(threats.values()), self.guards.get(province, FALSE)
        circuit.require(-self.inside[province], -is_threatened, guard, self.is_attacked[province])
        if guard == FALSE:
            return
        # An enemy that is attacked gives no support. It can still cut one, or be the one that moves in.
        uses = {enemy: [circuit.both(threat, -self.is_attacked[enemy])] for enemy, threat in threats.items()}
        for supporter, support in self.supports[province].items():
            for enemy, threat in self.advance.threats(supporter).items():
                uses.setdefault(enemy, []).append(circuit.both(support, threat))
        engaged = {enemy: circuit.any(bits) for enemy, bits in uses.items()}
        leader = circuit.any(circuit.both(threat, -engaged[enemy]) for enemy, threat in threats.items())
        defence = [TRUE, *circuit.count(self.supports[province].values())]
        attack = circuit.count([leader, *engaged.values()], len(defence) + 1)
        circuit.require(-guard, -circuit.exceeds(attack, defence))

    def _feed(self, power: str) -> None:
        circuit, state = self.circuit, self.state
        own = {at: needed for at, needed in self.needed.items() if state._unit_powers[at] == power}
        units = circuit.count(own.values())
        circuit.require(-circuit.exceeds(units, circuit.count(self._centers_of([power]), len(units))))
        if state.phase.kind is ADJUSTMENT and state.adjustments[power] < 0:  # Removals precede the autumn.
            circuit.require(-units[len(state.centers[power])])
            for at, needed in own.items():
                if at in self.owners and state._center_owners.get(at) != power:
                    circuit.require(-self.inside[at], needed)

    def _centers_of(self, powers: Sequence[str]) -> list[Bit]:
        return [self.inside[center] for center, owner in self.owners.items() if owner in powers]

    def best(self) -> tuple[list[str], dict[str, Order]] | None:
        """The provinces and the orders of a line with the most centres, if there is one with any of its own.

        After that it has the fewest centres that an enemy still owns, no move if it can do without, no
        province left to add, and no order or unit to spare.
        """
        circuit = self.circuit
        circuit.require(*self._centers_of(self.side))
        if not circuit.solve([]):
            return None
        centers = {center: self.inside[center] for center in sorted(self.lookups.centers)}
        self._most(centers.values())
        self._most(bit for center, bit in centers.items() if self.owners.get(center) not in self.enemies)
        orders = [
            bit for table in (self.moves, self.supports) for to in table.values() for bit in to.values()
        ]
        self._each([-self.choices.may_move, *self.inside.values(), *(-bit for bit in orders)])
        self._each(-bit for bit in self.needed.values())
        plan, units = self.choices.plan(), self.state._units
        return (
            sorted(province for province, bit in self.inside.items() if circuit.value(bit)),
            {at: plan.get(at) or Hold(units[at]) for at, bit in self.needed.items() if circuit.value(bit)},
        )

    def _most(self, bits: Iterable[Bit]) -> None:
        """From now on, as many of these are true as can be."""
        counts = self.circuit.count(bits)
        self.circuit.solve([])  # So that the new gates have values.
        for enough in counts:
            if not self._prefer(enough):
                return

    def _each(self, bits: Iterable[Bit]) -> None:
        for bit in bits:
            self._prefer(bit)

    def _prefer(self, bit: Bit) -> bool:
        """Make the bit true from now on, if that still leaves a line."""
        possible = self.circuit.value(bit) or self.circuit.solve([bit])
        self.circuit.require(bit if possible else -bit)
        return possible
