"""Where the enemy can ever stand, as clauses over the provinces that a line keeps it out of."""

from collections import defaultdict
from collections.abc import Collection, Mapping

from tabletop_rules.diplomacy._model.state import State
from tabletop_rules.diplomacy.tactics._circuit import Bit, Circuit
from tabletop_rules.diplomacy.tactics._orders import remember


class Advance:
    """Each clause says that one unit leads to another. A solver may grant the enemy more, but never less.

    Units are named by their text, such as `F STP/NC`. A retreat goes only where a move could.
    """

    def __init__(self, circuit: Circuit, state: State, enemies: Collection[str], inside: Mapping[str, Bit]):
        self.circuit, self.state, self.lookups, self.inside = circuit, state, state.map._lookups, inside
        #: By unit: some enemy could have it.
        self.possible = {text: circuit.variable() for text in self.lookups.units}
        #: By province, and then by neighbour: the units in that neighbour that can move or support there.
        self._facing: dict[str, dict[str, list[Bit]]] = {province: defaultdict(list) for province in inside}
        for text, unit in self.lookups.units.items():
            circuit.require(-self.possible[text], -inside[unit.province])
            for province in sorted(self.lookups.reach[text]):
                self._facing[province][unit.province].append(self.possible[text])
        for power in enemies:  # One by one, as each has its own places to build in.
            has = {text: circuit.variable() for text in self.lookups.units}
            self._stand_and_move(power, has)
            self._build(power, has)
            self._sail(has)
        remember(self, self.threats)

    def threats(self, province: str) -> dict[str, Bit]:
        """By neighbour: an enemy could attack the province from there, or support an attack on it.

        A convoy adds nothing to these, since its last fleet could as well have made the attack.
        """
        return {neighbor: self.circuit.any(units) for neighbor, units in self._facing[province].items()}

    def _stand_and_move(self, power: str, has: Mapping[str, Bit]) -> None:
        require, steps = self.circuit.require, self.lookups.steps
        for unit in self.state.units[power]:
            require(has[unit._text])
        for unit in self.state.dislodged[power]:
            for location in self.state.retreats[unit]:
                require(has[steps[unit._text][location]._text])
        for text, bit in has.items():
            require(-bit, self.possible[text])
            for location in self.lookups.moves[text]:
                arrival = steps[text][location]
                require(-bit, self.inside[arrival.province], has[arrival._text])

    def _build(self, power: str, has: Mapping[str, Bit]) -> None:
        """In each site that it can enter, and in each that it owns, unless a unit of the line captures it."""
        for site in self.lookups.build_sites[power]:
            units = self.lookups.provinces[site].units
            for built in units:
                for entered in units:
                    self.circuit.require(-has[entered], has[built])
                if self.state._center_owners.get(site) == power:
                    self.circuit.require(has[built], *[self.inside[site]] * (site in self.state._units))

    def _sail(self, has: Mapping[str, Bit]) -> None:
        """The fleets of any enemy may carry its armies."""
        circuit, lookups = self.circuit, self.lookups
        aboard = {sea: circuit.variable() for sea in sorted(lookups.all_seas)}
        ashore = {shore: has[f"A {shore}"] for shore in sorted(lookups.all_shores)}
        for place, army in (*ashore.items(), *aboard.items()):
            for sea in sorted(lookups.seas[place]):
                circuit.require(-army, -self.possible[f"F {sea}"], aboard[sea])
        for sea, army in aboard.items():
            for shore in sorted(lookups.shores[sea]):
                circuit.require(-army, self.inside[shore], ashore[shore])
