"""Which orders are given, and which supports and convoys match them.

In each copy of a turn, one team's orders are `Choices` for the solver, and the other's are a fixed plan.
"""

from collections.abc import Callable, Collection
from functools import cache
from typing import Any

from tabletop_rules.diplomacy._model.orders import Convoy, Move, SupportHold, SupportMove
from tabletop_rules.diplomacy.tactics._circuit import FALSE, TRUE, Bit, Circuit
from tabletop_rules.diplomacy.tactics._options import Options, Plan

Active = Move | SupportHold | SupportMove | Convoy


def remember(owner: object, *methods: Callable[..., Any]) -> None:
    """Work out each of these methods only once for the same arguments."""
    for method in methods:
        setattr(owner, method.__name__, cache(method))


class Choices:
    """A variable for each order of a team that some equation reads. A unit that is given none holds."""

    def __init__(self, circuit: Circuit, units: Collection[str]) -> None:
        self.circuit, self.units = circuit, units
        #: No unit moves unless this is true.
        self.may_move = circuit.variable()
        self._variables: dict[str, tuple[Active, Bit]] = {}
        self._has_order: dict[str, Bit] = {}

    def chosen(self, order: Active) -> Bit:
        if known := self._variables.get(order._text):
            return known[1]
        variable, unit = self.circuit.variable(), order.unit.province
        self._variables[order._text] = order, variable
        if type(order) is Move:
            self.circuit.require(-variable, self.may_move)
        if earlier := self._has_order.get(unit):  # At most one order for a unit.
            self._has_order[unit] = has_order = self.circuit.variable()
            self.circuit.require(-earlier, -variable)
            self.circuit.require(-earlier, has_order)
            self.circuit.require(-variable, has_order)
        else:
            self._has_order[unit] = variable
        return variable

    def plan(self) -> Plan:
        """What the solver chose."""
        value = self.circuit.value
        return {order.unit.province: order for order, variable in self._variables.values() if value(variable)}


class Orders:
    """A support or convoy counts here only if it matches the order of the unit that it names."""

    def __init__(self, options: Options, choices: Choices, fixed: Plan) -> None:
        self.options, self.choices, self.circuit = options, choices, choices.circuit
        self._fixed = {order._text for order in fixed.values()}
        remember(self, self.moves, self.is_moving, self.hold_supports, self.move_supports)
        remember(self, self.convoys, self.is_convoying, self.arrivals)

    def given(self, order: Active) -> Bit:
        if order.unit.province in self.choices.units:
            return self.choices.chosen(order)
        return TRUE if order._text in self._fixed else FALSE

    def moves(self, unit: str, destination: str) -> Bit:
        return self.circuit.any(map(self.given, self.options.moves.get(unit, {}).get(destination, ())))

    def says_via(self, army: str, destination: str) -> Bit:
        moves = self.options.moves[army][destination]
        return self.circuit.any(self.given(move) for move in moves if move.via_convoy)

    def destinations(self, unit: str) -> list[str]:
        """Where the unit may have been ordered."""
        return [place for place in self.options.moves[unit] if self.moves(unit, place) != FALSE]

    def arrivals(self, province: str) -> list[str]:
        """The units that may have been ordered there."""
        return [unit for unit in self.options.attackers[province] if self.moves(unit, province) != FALSE]

    def is_moving(self, unit: str) -> Bit:
        return self.circuit.any(self.moves(unit, place) for place in self.options.moves[unit])

    def hold_supports(self, unit: str) -> dict[str, Bit]:
        """By supporter."""
        return _possible(
            {
                support.unit.province: self._matched(support, unit, -self.is_moving(unit))
                for support in self.options.hold_supports[unit]
            }
        )

    def move_supports(self, unit: str, destination: str) -> dict[str, Bit]:
        """By supporter."""
        return _possible(
            {
                supporter: self.circuit.any(self._backs(support, destination) for support in supports)
                for supporter, supports in self.options.move_supports[unit, destination].items()
            }
        )

    def _backs(self, support: SupportMove, destination: str) -> Bit:
        """A coast that a support names must be the one that the fleet moves to."""
        unit = support.supported.province
        if support.destination == destination:
            return self._matched(support, unit, self.moves(unit, destination))
        return self._matched(support, unit, self.given(Move(support.supported, support.destination)))

    def convoys(self, army: str, destination: str) -> dict[str, Bit]:
        """By fleet."""
        moves = self.moves(army, destination)
        convoys = self.options.convoys[army, destination]
        return _possible({fleet: self._matched(convoy, army, moves) for fleet, convoy in convoys.items()})

    def cargoes(self, fleet: str) -> dict[tuple[str, str], Bit]:
        """By army and destination: whether the fleet convoys that move."""
        return {
            move: self.convoys(*move)[fleet]
            for move in self.options.cargoes[fleet]
            if fleet in self.convoys(*move)
        }

    def is_convoying(self, fleet: str) -> Bit:
        return self.circuit.any(self.cargoes(fleet).values())

    def _matched(self, order: Active, helped: str, matches: Bit) -> Bit:
        if matches == FALSE:
            return FALSE
        given = self.given(order)
        if helped in self.choices.units and order.unit.province in self.choices.units:
            # An order that does not match is the same as a hold, so a team need not try it on itself.
            self.circuit.require(-given, matches)
            return given
        return self.circuit.both(given, matches)


def _possible(bits: dict[str, Bit]) -> dict[str, Bit]:
    return {unit: bit for unit, bit in bits.items() if bit != FALSE}
