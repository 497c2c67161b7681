"""Rings and paradoxes, where the equations have two solutions or none.

The circuit must admit the judge's outcome for every set of orders, or "no solution" would prove nothing.
It may admit false outcomes too: a ring in which every move fails, or the wrong end of a paradox. When
the solver offers one of those, the judge's replay shows it up, and a clause from here rules it out.
Each such clause is true of the judge, whatever the orders.
"""

from collections.abc import Iterator, Sequence

from tabletop_rules.diplomacy.tactics._circuit import FALSE, TRUE, Bit, Number
from tabletop_rules.diplomacy.tactics._crossings import Crossings
from tabletop_rules.diplomacy.tactics._equations import Equations
from tabletop_rules.diplomacy.tactics._orders import Orders, remember


class Paradoxes:
    """A convoy is in a paradox only if its fate waits on other convoys, and one of those waits on it."""

    def __init__(self, equations: Equations) -> None:
        self.equations, self.circuit = equations, equations.circuit
        self.orders, self.crossings = equations.orders, equations.crossings
        remember(self, self.is_in_doubt, self.bears_on_a_convoy, self.supports_into)

    def define_convoy(self, fleet: str) -> None:
        """CONVOY: it stands unless its fleet is dislodged. In a possible paradox it may fail anyway."""
        circuit, stands = self.circuit, self.crossings.convoy_stands(fleet)
        convoying = self.orders.is_convoying(fleet)
        attacked = self.equations.is_entered(fleet, self.equations.foreign_attackers(fleet))
        circuit.require(-stands, convoying)
        circuit.require(-stands, -attacked)
        circuit.require(stands, -convoying, attacked, self.could_be_in_paradox(fleet))

    def could_be_in_paradox(self, fleet: str) -> Bit:
        circuit = self.circuit
        if self.is_in_doubt(fleet) == FALSE:
            return FALSE
        army_matters = circuit.any(
            circuit.both(convoys, self.bears_on_a_convoy(destination))
            for (_, destination), convoys in self.orders.cargoes(fleet).items()
        )
        return circuit.both(self.is_in_doubt(fleet), army_matters)

    def bears_on_a_convoy(self, shore: str) -> Bit:
        """The unit there supports into the sea of a convoy in doubt. In a port it may be that convoy."""
        circuit, state = self.circuit, self.crossings.state
        if shore not in state._units:
            return FALSE
        ways = [self.is_in_doubt(shore)]
        for sea in sorted(state.map._lookups.reach[state._units[shore]._text]):
            if self.is_in_doubt(sea) != FALSE:
                ways.append(circuit.both(self.is_in_doubt(sea), self.supports_into(sea).get(shore, FALSE)))
        return circuit.any(ways)

    def is_in_doubt(self, fleet: str) -> Bit:
        """The fleet is convoying, and could fall if the convoys on the board go against it."""
        circuit, orders = self.circuit, self.orders
        if orders.is_convoying(fleet) == FALSE:
            return FALSE
        attacks = [self._most_support(unit, fleet) for unit in self.equations.foreign_attackers(fleet)]
        if not any(attacks):
            return FALSE
        could_fall = circuit.exceeds(circuit.greatest(attacks), self._least_support(fleet))
        return circuit.both(orders.is_convoying(fleet), could_fall)

    def supports_into(self, sea: str) -> dict[str, Bit]:
        """By supporter: it supports the fleet there, or a move against it."""
        supports: dict[str, list[Bit]] = {}
        for helped in _supports_of_battle(self.orders, sea):
            for supporter, support in helped.items():
                supports.setdefault(supporter, []).append(support)
        return {supporter: self.circuit.any(bits) for supporter, bits in supports.items()}

    def _most_support(self, unit: str, fleet: str) -> Number:
        """The supports for an attack that no move by land cuts."""
        return self.circuit.count(
            self.circuit.both(support, -self._is_attacked(supporter, or_by_sea=False))
            for supporter, support in self.orders.move_supports(unit, fleet).items()
        )

    def _least_support(self, fleet: str) -> Number:
        """The supports for a fleet that nothing could cut."""
        return self.circuit.count(
            self.circuit.both(support, -self._is_attacked(supporter, or_by_sea=True))
            for supporter, support in self.orders.hold_supports(fleet).items()
        )

    def _is_attacked(self, supporter: str, or_by_sea: bool) -> Bit:
        circuit, crossings = self.circuit, self.crossings
        attacks = []
        for unit in self.equations.foreign_attackers(supporter):
            attacks.append(
                circuit.both(self.orders.moves(unit, supporter), -crossings.takes_convoy(unit, supporter))
            )
            if or_by_sea:
                attacks.append(crossings.is_complete(unit, supporter))
        return circuit.any(attacks)


def ring_clause(equations: Equations, ring: Sequence[tuple[str, str]]) -> list[Bit]:
    """If each move of a ring has a path, is not head-to-head and beats its rivals, then they all succeed."""
    circuit = equations.circuit
    excuses = []
    for move in ring:
        beats_rivals = circuit.exceeds(
            equations.supported_strength(*move), circuit.greatest(equations.rivals(*move))
        )
        excuses += [-beats_rivals, equations.is_head_to_head(*move)]
    return [*excuses, equations.succeeds(*ring[0])]


def convoy_clause(equations: Equations, played: Equations, fleet: str, stood: bool) -> list[Bit]:
    """If all that bears on a convoy is as it was `played`, the convoy ends as it did then."""
    differences = []
    for fact, was_so in _facts_bearing_on(fleet, equations.crossings, played.crossings):
        differences.append(-fact if was_so == TRUE else fact)
    stands = equations.crossings.convoy_stands(fleet)
    return [*differences, stands if stood else -stands]


def _facts_bearing_on(fleet: str, free: Crossings, played: Crossings) -> Iterator[tuple[Bit, Bit]]:
    """Each fact about the orders that the judge reads to settle a convoy, with its value as played.

    A convoy waits on the moves into its sea, and those on the supports in that battle. A support waits on
    the moves against its unit, and any of these moves on its own convoys. Nothing else can matter, since
    none of the units that are attacked here is moving.
    """
    yield free.orders.is_convoying(fleet), played.orders.is_convoying(fleet)
    attacked = [fleet]
    for province in attacked:
        involved: list[str] = []
        if played.orders.is_convoying(province) == TRUE:
            battle = zip(
                _supports_of_battle(free.orders, province),
                _supports_of_battle(played.orders, province),
                strict=True,
            )
            for supports, given in battle:
                yield from ((support, given.get(unit, FALSE)) for unit, support in supports.items())
                involved += given
        for unit in free.orders.arrivals(province):
            yield free.orders.moves(unit, province), played.orders.moves(unit, province)
            if played.orders.moves(unit, province) == TRUE:
                yield free.takes_convoy(unit, province), played.takes_convoy(unit, province)
                given = played.orders.convoys(unit, province)
                yield from (
                    (convoy, given.get(sea, FALSE))
                    for sea, convoy in free.orders.convoys(unit, province).items()
                )
                involved += given
        attacked += [unit for unit in involved if unit not in attacked]


def _supports_of_battle(orders: Orders, sea: str) -> Iterator[dict[str, Bit]]:
    yield orders.hold_supports(sea)
    for unit in orders.options.attackers[sea]:
        yield orders.move_supports(unit, sea)
