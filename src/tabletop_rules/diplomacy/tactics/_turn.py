"""One copy of the turn in a circuit: one team chooses its orders, against a fixed plan of the other."""

from tabletop_rules.diplomacy._judge.decisions import ConvoyDecision, MoveDecision
from tabletop_rules.diplomacy._judge.movement import Movement
from tabletop_rules.diplomacy.tactics._backup_rules import Paradoxes, convoy_clause, ring_clause
from tabletop_rules.diplomacy.tactics._equations import Equations
from tabletop_rules.diplomacy.tactics._options import Options, Plan
from tabletop_rules.diplomacy.tactics._orders import Choices, Orders


class Turn:
    def __init__(self, options: Options, choices: Choices, fixed: Plan) -> None:
        self.options, self.state, self.circuit, self.fixed = options, options.state, choices.circuit, fixed
        self.orders = Orders(options, choices, fixed)
        self.equations = Equations(self.orders)
        self.crossings, self.paradoxes = self.equations.crossings, Paradoxes(self.equations)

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
