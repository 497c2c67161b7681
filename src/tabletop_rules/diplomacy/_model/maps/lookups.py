"""Dicts and sets built once from a map's graphs, for code that runs on every order and must be fast."""

from __future__ import annotations

from collections import Counter

import networkx as nx

from tabletop_rules.diplomacy._model.maps.parts import MapParts
from tabletop_rules.diplomacy._model.units import ARMY, FLEET, Unit, province_of


class Lookups:
    """Lookups about units are keyed by their text, such as `F STP/NC`. Nothing here ever changes."""

    def __init__(
        self, parts: MapParts, borders: nx.Graph[str], armies: nx.Graph[str], fleets: nx.Graph[str]
    ) -> None:
        self.provinces = {province.code: province for province in parts.provinces}
        self.centers = frozenset(province.code for province in parts.provinces if province.supply_center)
        self.homes = {power.code: power.home for power in parts.powers}
        self.first_centers = {power.code: power.centers for power in parts.powers}
        self.neutrals = frozenset(power.code for power in parts.powers if power.neutral)
        self.rebuilders = frozenset(power.code for power in parts.powers if power.rebuilds)
        #: For each power, the centres that it may build in if it owns them.
        self.build_sites = self._build_sites(parts)
        #: The provinces, with an edge wherever some unit can move. It is directed if a border is one-way.
        self.ways = _ways(borders, armies, fleets)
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
        #: For each province, the seas and the coastal provinces that a fleet can move to from it.
        self.seas = self._touching(fleets, ("sea", "port"))
        self.shores = self._touching(fleets, ("coast", "port"))
        #: The seas from which a fleet can move to it. Without one-way borders, this is `seas` itself.
        self.seas_into = self.seas
        if fleets.is_directed():
            self.seas_into = self._touching(backwards(fleets), ("sea", "port"))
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
            reverse = backwards(graph)
            for location, unit in here.items():
                text = str(unit)
                self.units[text] = unit
                self.moves[text] = tuple(sorted(graph[location]))
                self.sources[text] = tuple(sorted(reverse[location]))
                self.reach[text] = frozenset(map(province_of, graph[location]))
                self.steps[text] = self._by_spelling([here[neighbor] for neighbor in graph[location]])
        #: The units that canonical text can name. Records often leave out a fleet's coast.
        self.written_units = self.units | {
            f"F {code}": Unit(FLEET, code) for code, province in self.provinces.items() if province.coasts
        }

    def _build_sites(self, parts: MapParts) -> dict[str, tuple[str, ...]]:
        shared = {
            "any_home": tuple(sorted(home for power in parts.powers for home in power.home)),
            "owned": tuple(sorted(self.centers)),
        }
        return {
            power.code: () if power.neutral else shared.get(parts.build_sites, power.home)
            for power in parts.powers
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


def backwards(graph: nx.Graph[str]) -> nx.Graph[str]:
    """The graph with every move reversed."""
    return nx.reverse_view(graph) if isinstance(graph, nx.DiGraph) else graph


def _ways(borders: nx.Graph[str], armies: nx.Graph[str], fleets: nx.Graph[str]) -> nx.Graph[str]:
    if not (armies.is_directed() or fleets.is_directed()):
        return borders
    ways: nx.Graph[str] = nx.DiGraph()
    ways.add_nodes_from(borders)
    for moves in (armies, fleets):
        ways.add_edges_from(
            (province_of(here), province_of(there)) for here in moves for there in moves[here]
        )
    return ways
