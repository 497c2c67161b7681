"""Dicts and sets built once from a map's graphs, for code that runs on every order and must be fast."""

from __future__ import annotations

from collections import Counter

import networkx as nx

from tabletop_rules.diplomacy._model.maps.parts import MapParts
from tabletop_rules.diplomacy._model.units import ARMY, FLEET, Unit, province_of


class Lookups:
    """Lookups about units are keyed by their text, such as `F STP/NC`. Nothing here ever changes."""

    def __init__(self, parts: MapParts, armies: nx.Graph[str], fleets: nx.Graph[str]) -> None:
        self.provinces = {province.code: province for province in parts.provinces}
        self.centers = frozenset(province.code for province in parts.provinces if province.supply_center)
        self.homes = {power.code: power.home for power in parts.powers}
        self.first_centers = {power.code: power.centers for power in parts.powers}
        #: Every location that an order can name, with its province.
        self.province_of = {location: province_of(location) for location in (*self.provinces, *fleets)}
        #: Every unit that can stand on the board. States and parsed orders share these.
        self.units: dict[str, Unit] = {}
        #: The locations next to a unit, sorted.
        self.moves: dict[str, tuple[str, ...]] = {}
        #: The locations from which a unit of its type can move to where it stands, sorted.
        self.sources: dict[str, tuple[str, ...]] = {}
        #: The provinces of its moves: where it can give support.
        self.reach: dict[str, frozenset[str]] = {}
        #: The unit as it stands after a move to a neighbour, by each way of writing the destination.
        self.steps: dict[str, dict[str, Unit]] = {}
        #: For each province, the seas next to it, and the coastal provinces that share a coastline with it.
        self.seas = self._touching(fleets, ("sea", "port"))
        self.shores = self._touching(fleets, ("coast", "port"))
        #: Where a fleet can convoy, and where an army can land. A port is both.
        self.all_seas = frozenset(
            code for code, province in self.provinces.items() if province.terrain in ("sea", "port")
        )
        self.all_shores = frozenset(
            code for code, province in self.provinces.items() if province.terrain in ("coast", "port")
        )
        self.ports = self.all_seas & self.all_shores

        for unit_type, graph in ((ARMY, armies), (FLEET, fleets)):
            here = {location: Unit(unit_type, location) for location in graph}
            backwards = nx.reverse_view(graph) if isinstance(graph, nx.DiGraph) else graph
            for location, unit in here.items():
                text = str(unit)
                self.units[text] = unit
                self.moves[text] = tuple(sorted(graph[location]))
                self.sources[text] = tuple(sorted(backwards[location]))
                self.reach[text] = frozenset(map(province_of, graph[location]))
                self.steps[text] = self._by_spelling([here[neighbor] for neighbor in graph[location]])
        #: The units that canonical text can name. Records often leave out a fleet's coast.
        self.written_units = self.units | {
            f"F {code}": Unit(FLEET, code) for code, province in self.provinces.items() if province.coasts
        }

    def _touching(self, fleets: nx.Graph[str], terrains: tuple[str, ...]) -> dict[str, frozenset[str]]:
        return {
            code: frozenset(
                province_of(neighbor)
                for location, _ in province.fleet
                for neighbor in fleets[location]
                if self.provinces[province_of(neighbor)].terrain in terrains
            )
            for code, province in self.provinces.items()
        }

    def _by_spelling(self, arrivals: list[Unit]) -> dict[str, Unit]:
        """A fleet need not name the only coast that it can reach; an army ignores coasts."""
        ways_in = Counter(unit.province for unit in arrivals)
        steps = {unit.location: unit for unit in arrivals}
        for unit in arrivals:
            if unit.type is ARMY:
                steps.update((coast, unit) for coast, _ in self.provinces[unit.province].fleet)
            elif ways_in[unit.province] == 1:
                steps[unit.province] = unit
        return steps
