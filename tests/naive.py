"""A deliberately naive judge of movement under `datc3`: it tries every assignment of success and failure.

It shares nothing with the real one but the map's graphs and the order classes, and takes legal orders only.
The equations are those of section 5 of the DATC.
"""

from itertools import product

import networkx as nx

from tabletop_rules.diplomacy import Convoy, Move, SupportHold, SupportMove


def province(location):
    return location.partition("/")[0]


class Equations:
    """One unknown for each valid move, support and convoy, named by its unit's province."""

    def __init__(self, state, orders):
        self.board = state.map
        self.power = {unit.province: power for power, units in state.units.items() for unit in units}
        self.order = {order.unit.province: order for own in orders.values() for order in own}
        self.target = {
            at: province(order.destination) for at, order in self.order.items() if isinstance(order, Move)
        }
        self.carries = {
            at: order.convoyed.province
            for at, order in self.order.items()
            if isinstance(order, Convoy)
            and self.target.get(order.convoyed.province) == province(order.destination)
        }
        self.helps = {
            at: order.supported.province for at, order in self.order.items() if self.is_matched_support(order)
        }
        self.by_sea = {at for at in self.target if self.goes_by_sea(at)}
        moves = [at for at in self.target if self.path(at, dict.fromkeys(self.carries, True))]
        self.unknowns = sorted([*moves, *self.helps, *self.carries])

    def is_matched_support(self, order):
        if isinstance(order, SupportHold):
            return order.supported.province not in self.target
        if isinstance(order, SupportMove) and order.supported.province in self.target:
            places = {order.destination, self.order[order.supported.province].destination}
            coasts = {place for place in places if "/" in place and order.supported.type == "F"}
            return len(set(map(province, places))) == 1 and len(coasts) < 2
        return False

    def goes_by_sea(self, at):
        move = self.order[at]
        if move.unit.type == "F":
            return False
        intent = any(self.power[sea] == self.power[at] for sea, army in self.carries.items() if army == at)
        return move.via_convoy or intent or not self.board.army_graph.has_edge(at, self.target[at])

    def path(self, at, succeeds):
        if at not in self.by_sea:
            return True
        fleets = {sea for sea, army in self.carries.items() if army == at and succeeds[sea]}
        reached = {sea for sea in fleets if self.touches(at, sea)}
        for _ in fleets:
            reached |= {sea for sea in fleets for other in reached if self.touches(other, sea)}
        return any(self.touches(sea, self.target[at]) for sea in reached)

    def touches(self, here, there):
        """A fleet could move from the one province to the other."""
        graph = self.board.fleet_graph
        return any(province(to) == there for at in graph if province(at) == here for to in graph[at])

    def attackers(self, place):
        return [at for at, target in self.target.items() if target == place]

    def head_to_head(self, at):
        other = self.target[at]
        return self.target.get(other) == at and not {at, other} & self.by_sea

    def leaves(self, place, succeeds):
        return place in self.target and succeeds.get(place, False)

    def dislodged(self, place, succeeds):
        return not self.leaves(place, succeeds) and any(succeeds.get(at) for at in self.attackers(place))

    def strength(self, at, succeeds, without=None):
        return 1 + sum(
            succeeds[supporter]
            for supporter, helped in self.helps.items()
            if helped == at and self.power[supporter] != without
        )

    def hold(self, place, succeeds):
        if place not in self.power or self.leaves(place, succeeds):
            return 0
        return 1 if place in self.target else self.strength(place, succeeds)

    def prevent(self, at, succeeds):
        if not self.path(at, succeeds) or (self.head_to_head(at) and succeeds[self.target[at]]):
            return 0
        return self.strength(at, succeeds)

    def attack(self, at, succeeds):
        target = self.target[at]
        if not self.path(at, succeeds):
            return 0
        if target not in self.power or (not self.head_to_head(at) and self.leaves(target, succeeds)):
            return self.strength(at, succeeds)
        if self.power[target] == self.power[at]:
            return 0
        return self.strength(at, succeeds, without=self.power[target])

    def equation(self, at, succeeds):
        """Whether an order succeeds, if the others fare as in `succeeds`."""
        if at in self.target:
            target = self.target[at]
            resistance = (
                self.strength(target, succeeds) if self.head_to_head(at) else self.hold(target, succeeds)
            )
            rivals = [self.prevent(rival, succeeds) for rival in self.attackers(target) if rival != at]
            return self.attack(at, succeeds) > max([resistance, *rivals])
        if self.dislodged(at, succeeds):
            return False
        if at in self.carries:
            return True
        aim = self.target.get(self.helps[at], self.helps[at])
        return not any(
            self.path(attacker, succeeds) and self.power[attacker] != self.power[at] and attacker != aim
            for attacker in self.attackers(at)
        )

    def assignments(self, unknowns, others):
        for values in product((False, True), repeat=len(unknowns)):
            yield others | dict(zip(unknowns, values, strict=True))

    def solutions(self, unknowns, others):
        return [
            assignment
            for assignment in self.assignments(unknowns, others)
            if all(self.equation(at, assignment) == assignment[at] for at in unknowns)
        ]

    def solve(self):
        """The one solution, or else the one that the backup rule selects; and how many there were."""
        found = self.solutions(self.unknowns, {})
        return found[0] if len(found) == 1 else self.by_backup_rule(), len(found)

    def by_backup_rule(self):
        settled = {}
        while unknowns := [at for at in self.unknowns if at not in settled]:
            cycle = sorted(next(nx.attracting_components(self.dependencies(unknowns, settled))))
            found = self.solutions(cycle, settled | dict.fromkeys(unknowns, False))
            if len(found) == 1:
                settled |= {at: found[0][at] for at in cycle}
            elif fleets := [at for at in cycle if at in self.carries]:
                settled |= dict.fromkeys(fleets, False)
            else:
                assert all(at in self.target for at in cycle)
                settled |= dict.fromkeys(cycle, True)
        return settled

    def dependencies(self, unknowns, settled):
        """An order depends on another if changing that one alone can change its equation."""
        table = {
            tuple(assignment[at] for at in unknowns): [self.equation(at, assignment) for at in unknowns]
            for assignment in self.assignments(unknowns, settled)
        }
        graph = nx.empty_graph(unknowns, nx.DiGraph)
        for values, results in table.items():
            for index, other in enumerate(unknowns):
                changed = table[(*values[:index], True, *values[index + 1 :])]
                graph.add_edges_from(
                    (at, other) for at, a, b in zip(unknowns, results, changed, strict=True) if a != b
                )
        return graph


def check_resolution(result):
    """Assert that the judge agrees, on each order and on the board. Returns the number of solutions."""
    equations = Equations(result.before, result.orders)
    succeeds, count = equations.solve()
    expected = {
        at: {True: "succeeds", False: "fails", None: "invalid"}[succeeds.get(at)]
        for at, order in equations.order.items()
        if isinstance(order, Move | SupportHold | SupportMove | Convoy)
    }
    story = f"{result.before}: {[str(order) for order in equations.order.values()]}"
    assert {at: result.outcome(at).status for at in expected} == expected, story
    beaten = {at for at in equations.power if equations.dislodged(at, succeeds)}
    assert {unit.province for units in result.dislodged.values() for unit in units} == beaten, story
    after = {
        equations.target[at] if equations.leaves(at, succeeds) else at: power
        for at, power in equations.power.items()
        if at not in beaten
    }
    assert {unit.province: power for power, units in result.state.units.items() for unit in units} == after, (
        story
    )
    return count
