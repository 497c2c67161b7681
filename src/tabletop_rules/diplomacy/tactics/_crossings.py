"""The equations of convoys: which armies go by sea, and which get across.

They are the twins of `Movement._crossing`, `Movement.protects` and `Crossing` in the judge.
"""

from collections.abc import Mapping

from tabletop_rules._common.errors import RulesError
from tabletop_rules.diplomacy.tactics._circuit import FALSE, TRUE, Bit
from tabletop_rules.diplomacy.tactics._orders import Orders, remember

_MAX_ROUTES = 20_000


class Crossings:
    def __init__(self, orders: Orders) -> None:
        self.orders, self.circuit, self.state = orders, orders.circuit, orders.options.state
        self.rules, self.lookups = self.state.rules, self.state.map._lookups
        #: By fleet: the variable of `convoy_stands`.
        self.variables: dict[str, Bit] = {}
        #: The fleets whose variables are not yet tied to their equations.
        self.undefined: list[str] = []
        remember(self, self.takes_convoy, self.is_complete, self.is_open, self.has_path, self.on_routes)

    def convoy_stands(self, fleet: str) -> Bit:
        """The fleet is convoying, and is not stopped. The equation is in `_backup_rules.py`."""
        if fleet not in self.variables:
            self.variables[fleet] = self.circuit.variable()
            self.undefined.append(fleet)
        return self.variables[fleet]

    def has_path(self, unit: str, destination: str) -> Bit:
        """PATH: the unit is ordered there, and goes by land or has a convoy that holds."""
        moves, needs_convoy = self.orders.moves(unit, destination), self.needs_convoy(unit, destination)
        if needs_convoy == FALSE:
            return moves
        if needs_convoy == moves:
            return self.is_open(unit, destination)
        return self.circuit.both(moves, self.circuit.either(-needs_convoy, self.is_open(unit, destination)))

    def goes_by_sea(self, unit: str, destination: str) -> Bit:
        takes_convoy = self.takes_convoy(unit, destination)
        if takes_convoy != FALSE and self._walks_if_stopped(unit, destination):
            return self.circuit.both(takes_convoy, self.is_open(unit, destination))
        return takes_convoy

    def needs_convoy(self, unit: str, destination: str) -> Bit:
        return FALSE if self._walks_if_stopped(unit, destination) else self.takes_convoy(unit, destination)

    def takes_convoy(self, unit: str, destination: str) -> Bit:
        """The move is meant to go by sea. For a move to a neighbour, the switches decide."""
        circuit, orders, powers = self.circuit, self.orders, self.state._unit_powers
        if not self._is_neighbor(unit, destination):
            return orders.moves(unit, destination)
        if self.rules.adjacent_convoy == "swap_only":
            return circuit.both(orders.moves(destination, unit), self.is_complete(unit, destination))
        intent = [orders.says_via(unit, destination)]
        if self.rules.adjacent_convoy == "intent":
            convoys = orders.convoys(unit, destination)
            intent += [convoys[fleet] for fleet in convoys if powers[fleet] == powers[unit]]
        if self.rules.land_fallback:
            return circuit.both(circuit.any(intent), self.is_complete(unit, destination))
        return circuit.any(intent)

    def is_complete(self, army: str, destination: str) -> Bit:
        """The fleets that are ordered to carry the army form a chain."""
        return self._chain(army, destination, self.orders.convoys(army, destination))

    def is_open(self, army: str, destination: str) -> Bit:
        """The convoys that stand form a chain. Under `any_route`, all those on a route must stand."""
        circuit, convoys = self.circuit, self.orders.convoys(army, destination)
        if self.is_complete(army, destination) == FALSE:
            return FALSE
        if self.rules.convoy_disruption == "any_route":
            on_routes = self.on_routes(army, destination)
            lost = circuit.any(
                circuit.both(on_routes[fleet], -self.convoy_stands(fleet)) for fleet in on_routes
            )
            return circuit.both(self.is_complete(army, destination), -lost)
        afloat = {fleet: circuit.both(convoys[fleet], self.convoy_stands(fleet)) for fleet in convoys}
        return self._chain(army, destination, afloat)

    def needs_fleet(self, army: str, destination: str, fleet: str) -> Bit:
        """Losing this fleet alone would stop an army whose chain is complete."""
        convoys = self.orders.convoys(army, destination)
        if fleet not in convoys:
            return FALSE
        if self.rules.convoy_disruption == "any_route":
            return self.on_routes(army, destination).get(fleet, FALSE)
        others = {other: convoys[other] for other in convoys if other != fleet}
        return self.circuit.both(convoys[fleet], -self._chain(army, destination, others))

    def protects(self, supporter: str, target: str, is_attack: bool, army: str) -> Bit:
        """The rulebook's paradox rule keeps this army from cutting this support."""
        if self.rules.paradox == "szykman" or (by_convoy := self.takes_convoy(army, supporter)) == FALSE:
            return FALSE
        if self.rules.paradox == "any_convoy_sea":
            return self.circuit.both(by_convoy, self.orders.is_convoying(target))
        return self.circuit.both(by_convoy, self.needs_fleet(army, supporter, target)) if is_attack else FALSE

    def on_routes(self, army: str, destination: str) -> dict[str, Bit]:
        """By fleet: it is on a proper route, all of whose fleets are ordered to carry the army."""
        convoys, seas = self.orders.convoys(army, destination), self.lookups.seas
        ordered: dict[str, list[Bit]] = {}
        # The start of a route, whether it is ordered, and the seas that would now make a short cut.
        unfinished: list[tuple[tuple[str, ...], Bit, frozenset[str]]] = [((army,), TRUE, frozenset())]
        for _ in range(_MAX_ROUTES):
            if not unfinished:
                return {fleet: self.circuit.any(routes) for fleet, routes in ordered.items()}
            route, is_ordered, passed = unfinished.pop()
            if len(route) > 1 and route[-1] in self.lookups.seas_into[destination]:
                for fleet in route[1:]:
                    ordered.setdefault(fleet, []).append(is_ordered)
                continue
            touching = seas[route[-1]]
            for fleet in sorted(convoys.keys() & touching - passed):
                unfinished.append(
                    ((*route, fleet), self.circuit.both(is_ordered, convoys[fleet]), passed | touching)
                )
        raise RulesError(
            f"tactics cannot use convoy_disruption='any_route' in this position: that switch needs every"
            f" convoy route listed, and there are too many from {army} to {destination}"
        )

    def _chain(self, army: str, destination: str, fleets: Mapping[str, Bit]) -> Bit:
        if not fleets:
            return FALSE
        return self.circuit.connects(self.lookups.seas, self.lookups.seas_into, fleets, army, destination)

    def _is_neighbor(self, unit: str, destination: str) -> bool:
        return destination in self.lookups.reach[self.state._units[unit]._text]

    def _walks_if_stopped(self, unit: str, destination: str) -> bool:
        return self.rules.adjacent_convoy == "swap_only" and self._is_neighbor(unit, destination)
