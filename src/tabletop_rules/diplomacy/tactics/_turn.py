"""One copy of the turn in a circuit: one team chooses its orders, against a fixed plan of the other."""

from tabletop_rules.diplomacy._judge.decisions import ConvoyDecision, MoveDecision
from tabletop_rules.diplomacy._judge.movement import Movement
from tabletop_rules.diplomacy._model.orders import Move
from tabletop_rules.diplomacy._model.units import province_of
from tabletop_rules.diplomacy.tactics._backup_rules import Paradoxes, convoy_clause, ring_clause
from tabletop_rules.diplomacy.tactics._circuit import FALSE, TRUE, Bit
from tabletop_rules.diplomacy.tactics._equations import Equations
from tabletop_rules.diplomacy.tactics._goal import Aim
from tabletop_rules.diplomacy.tactics._options import Options, Plan
from tabletop_rules.diplomacy.tactics._orders import Choices, Orders


class Turn:
    def __init__(self, options: Options, choices: Choices, fixed: Plan) -> None:
        self.options, self.state, self.circuit, self.fixed = options, options.state, choices.circuit, fixed
        self.orders = Orders(options, choices, fixed)
        self.equations = Equations(self.orders)
        self.crossings, self.paradoxes = self.equations.crossings, Paradoxes(self.equations)

    def meets(self, aim: Aim) -> Bit:
        """The twin of `Aim.is_met`."""
        parts = [-self._stands(province, aim, is_side=False) for province in aim.hold]
        parts += [self._stands(place, aim, is_side=True) for place in aim.take]
        parts += [-self.equations.is_dislodged(province) for province in aim.keep]
        if aim.centers:
            owned = [self._owns(center, aim) for center in sorted(self.state.map._lookups.centers)]
            parts.append(self.circuit.at_least(aim.centers, owned))
        self.define_variables()
        return self.circuit.all(parts)

    def _owns(self, center: str, aim: Aim) -> Bit:
        if self.state._center_owners.get(center) in aim.side:
            return -self._stands(center, aim, is_side=False)
        return self._stands(center, aim, is_side=True)

    def _stands(self, place: str, aim: Aim, is_side: bool) -> Bit:
        """After the moves, a unit of the side or of the enemy stands in this province, or on this coast."""
        circuit, equations, state, province = self.circuit, self.equations, self.state, province_of(place)
        ways = []
        for unit in self.orders.arrivals(province):
            if (state._unit_powers[unit] in aim.side) == is_side:
                ways.append(circuit.both(equations.succeeds(unit, province), self._is_bound_for(unit, place)))
        here = state._units.get(province)
        if (
            here
            and place in (province, here.location)
            and (state._unit_powers[province] in aim.side) == is_side
        ):
            ways.append(circuit.both(-equations.leaves(province), -equations.is_dislodged(province)))
        return circuit.any(ways)

    def _is_bound_for(self, unit: str, place: str) -> Bit:
        province = province_of(place)
        if place == province:
            return TRUE
        move = Move(self.state._units[unit], place)
        return self.orders.given(move) if move in self.options.moves[unit][province] else FALSE

    def define_variables(self) -> None:
        """Tie each variable that has been read to its equation, which may read more of them."""
        equations, crossings = self.equations, self.crossings
        while equations.undefined or crossings.undefined:
            if equations.undefined:
                move = equations.undefined.pop()
                self.circuit.equate(equations.variables[move], equations.move_equation(*move))
            else:
                self.paradoxes.define_convoy(crossings.undefined.pop())

    def correct(self, chosen: Plan) -> None:
        """The solver's outcome for these orders is not the judge's. Add the backup rule that it broke."""
        plan, value = self.fixed | chosen, self.circuit.value
        movement = Movement(self.state, self.options.by_power(plan))
        movement.resolve()
        successes = {unit: decision for unit, decision in movement.decisions.items() if decision.succeeds}
        standing = {unit for unit, decision in successes.items() if type(decision) is ConvoyDecision}
        moved = {unit: move.destination for unit, move in successes.items() if type(move) is MoveDecision}

        wrong = [
            fleet for fleet, bit in self.crossings.variables.items() if value(bit) != (fleet in standing)
        ]
        if wrong:
            played = Equations(Orders(self.options, Choices(self.circuit, ()), plan))
            clauses = [convoy_clause(self.equations, played, fleet, fleet in standing) for fleet in wrong]
        else:
            variables = self.equations.variables
            stopped = dict(move for move in moved.items() if move in variables and not value(variables[move]))
            clauses = [ring_clause(self.equations, ring) for ring in _rings(stopped)]
        if not clauses:
            raise self.options.disagreement(plan)
        for clause in clauses:
            self.circuit.require(*clause)
        self.define_variables()


def _rings(moves: dict[str, str]) -> list[list[tuple[str, str]]]:
    """The rings among these moves, no two of which have the same destination."""
    rings, left = [], dict(moves)
    while left:
        chain = [left.popitem()]
        while (unit := chain[-1][1]) in left:
            chain.append((unit, left.pop(unit)))
        if unit == chain[0][0]:
            rings.append(chain)
    return rings
