"""A winter: builds, removals and civil disorder."""

from __future__ import annotations

from math import inf

import networkx as nx

from tabletop_rules.diplomacy._judge.legality import why_not_own
from tabletop_rules.diplomacy._judge.movement import Orders
from tabletop_rules.diplomacy._judge.outcomes import Outcome, Reason
from tabletop_rules.diplomacy._model.maps.lookups import backwards
from tabletop_rules.diplomacy._model.maps.map import Map
from tabletop_rules.diplomacy._model.orders import Build, Disband, Order, Waive
from tabletop_rules.diplomacy._model.state import State
from tabletop_rules.diplomacy._model.units import ARMY, FLEET, Unit

_DONE: dict[type[Order], Reason] = {Build: Reason.BUILT, Waive: Reason.WAIVED, Disband: Reason.REMOVED}


def build_sites(state: State, power: str) -> list[str]:
    """The empty centres that the power owns, among those where the map lets it build."""
    sites = state.map._lookups.build_sites[power]
    return [site for site in sites if state._center_owners.get(site) == power and site not in state._units]


def adjusting_powers(state: State) -> tuple[str, ...]:
    """The powers that must remove a unit, or can build one."""
    surplus = state._surplus().items()
    return tuple(power for power, due in surplus if due < 0 or (due > 0 and build_sites(state, power)))


def rebuilt_armies(board: Map, owners: dict[str, str], units: dict[str, Unit]) -> dict[str, Unit]:
    """As a year ends, a neutral power that rebuilds gets an army in each empty centre that it owns."""
    lookups = board._lookups
    return {
        center: army
        for center, owner in owners.items()
        if owner in lookups.rebuilders and center not in units and (army := lookups.units.get(f"A {center}"))
    }


def rebuilding_outcomes(before: State, after: State) -> list[Outcome]:
    """Neutral units never move, so any that stands in a new place was rebuilt."""
    return [
        Outcome(power, Build(after._units[center]), Reason.REBUILT, automatic=True)
        for center, power in sorted(after._unit_powers.items() if after.map._lookups.rebuilders else ())
        if power in after.map._lookups.rebuilders and before._unit_powers.get(center) != power
    ]


class Adjustments:
    """The orders of one winter. For each power the first legal ones count, up to what is due."""

    def __init__(self, state: State, orders: Orders) -> None:
        self.state = state
        self.due = state._surplus()
        self.left = self.due.copy()
        self.rulings: list[tuple[str, Order, Reason | None]] = []
        self.accepted: dict[str, Order] = {}
        self.units, self.powers = state._units.copy(), state._unit_powers.copy()
        for power, own in orders.items():
            for order in own:
                self.rulings.append((power, order, self._accept(power, order)))
        self.disorder = [
            (power, unit)
            for power, left in self.left.items()
            if left < 0
            for unit in self._first_to_go(power)[:-left]
        ]
        for _, unit in self.disorder:
            del self.units[unit.province], self.powers[unit.province]

    def _accept(self, power: str, order: Order) -> Reason | None:
        if power in self.state.map._lookups.neutrals:
            return Reason.NEUTRAL
        if isinstance(order, Disband):
            return self._remove(power, order)
        if not isinstance(order, (Build, Waive)):
            return Reason.WRONG_PHASE
        if isinstance(order, Build) and (reason := self._why_no_site(power, order.unit)):
            return reason
        if self.left[power] <= 0:
            return Reason.TOO_MANY_BUILDS if self.due[power] > 0 else Reason.NO_BUILDS
        if isinstance(order, Build):
            province = order.unit.province
            self.units[province], self.powers[province] = order.unit, power
            self.accepted[province] = order
        elif not build_sites(self.state, power):
            return Reason.NOWHERE_TO_BUILD
        self.left[power] -= 1
        return None

    def _why_no_site(self, power: str, unit: Unit) -> Reason | None:
        lookups, province = self.state.map._lookups, unit.province
        if not self.state.map.build_anywhere and province not in lookups.build_sites[power]:
            return Reason.NOT_HOME_CENTER
        if self.state._center_owners.get(province) != power:
            return Reason.CENTER_NOT_OWNED
        if province in self.state._units:
            return Reason.OCCUPIED
        if unit._text not in lookups.units:
            if unit.type is ARMY:
                return Reason.ARMY_AT_SEA
            return Reason.COAST_NEEDED if lookups.provinces[province].coasts else Reason.FLEET_INLAND
        return Reason.ALREADY_BUILT if province in self.accepted else None

    def _remove(self, power: str, order: Disband) -> Reason | None:
        province = order.unit.province
        if self.state._unit_powers.get(province) != power:
            return why_not_own(self.state, order.unit)
        if province in self.accepted:
            return Reason.ALREADY_ORDERED
        if self.left[power] >= 0:
            return Reason.TOO_MANY_REMOVALS if self.due[power] < 0 else Reason.NO_REMOVALS
        del self.units[province], self.powers[province]
        self.accepted[province] = order
        self.left[power] += 1
        return None

    def _first_to_go(self, power: str) -> list[Unit]:
        """Units in the order of civil disorder: farthest first, then fleets, then by the English name."""
        units = [unit for province, unit in self.units.items() if self.powers[province] == power]
        distance = removal_distances(self.state, power, units)
        provinces = self.state.map._lookups.provinces
        return sorted(
            units,
            key=lambda unit: (
                -distance[unit],
                unit.type is ARMY,
                provinces[unit.province].names.name.casefold(),
                unit.province,
            ),
        )

    def board_after(self) -> tuple[dict[str, Unit], dict[str, str]]:
        return self.units, self.powers

    def outcomes(self) -> list[Outcome]:
        given = [self._outcome(*ruling) for ruling in self.rulings]
        return given + [
            Outcome(power, Disband(unit), Reason.CIVIL_DISORDER, automatic=True)
            for power, unit in self.disorder
        ]

    def _outcome(self, power: str, order: Order, reason: Reason | None) -> Outcome:
        if order.unit is not None and reason in (Reason.ALREADY_ORDERED, Reason.ALREADY_BUILT):
            return Outcome(power, order, reason, (self.accepted[order.unit.province],))
        return Outcome(power, order, reason or _DONE[type(order)])


def removal_distances(state: State, power: str, units: list[Unit]) -> dict[Unit, float]:
    """How far each unit is from the centres that count in civil disorder."""
    board, ways = state.map, state.map._lookups.ways
    if state.rules.removal_distance == "owned":
        owned = [center for center, owner in state._center_owners.items() if owner == power]
        steps = _steps_to(ways, owned)
        return {unit: steps.get(unit.province, inf) for unit in units}
    homes = list(board._lookups.homes[power])
    steps, voyages = _steps_to(ways, homes), _steps_to(board.fleet_graph, _ports(board, homes))
    return {
        unit: voyages.get(unit.location, inf) if unit.type is FLEET else steps.get(unit.province, inf)
        for unit in units
    }


def _ports(board: Map, provinces: list[str]) -> list[str]:
    return [location for code in provinces for location, _ in board._lookups.provinces[code].fleet]


def _steps_to(graph: nx.Graph[str], places: list[str]) -> dict[str, int]:
    layers = nx.bfs_layers(backwards(graph), places)
    return {place: steps for steps, layer in enumerate(layers) for place in layer}
