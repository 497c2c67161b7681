"""The board: provinces and borders as networkx graphs, and where maps are loaded from."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from typing import Any, TypeVar

import attrs
import networkx as nx

from tabletop_rules._common.errors import RulesError, did_you_mean, language, listing, quote
from tabletop_rules._common.frozen import FrozenMap
from tabletop_rules.diplomacy._model.maps.lookups import Lookups
from tabletop_rules.diplomacy._model.maps.names import locations_by_name, name_key, powers_by_name
from tabletop_rules.diplomacy._model.maps.parts import BuildSites, MapParts, Names
from tabletop_rules.diplomacy._model.maps.sources import (
    bundled_files,
    bundled_name,
    find_map,
    parts_from_data,
    parts_from_file,
)
from tabletop_rules.diplomacy._model.maps.writing import write_map
from tabletop_rules.diplomacy._model.units import ARMY, UnitType, province_of

T = TypeVar("T")


@attrs.frozen(repr=False)
class Map:
    """A board, from `load_map`. Its graphs are frozen.

    `graph` holds the provinces. Nodes have `name`, `ja`, `terrain`, `supply_center`, `home` and
    `coasts`; edges have `army` and `fleet`. `army_graph` and `fleet_graph` hold each unit's moves,
    the latter between locations such as `STP/NC`. Each is directed if that type of unit has a one-way border.

    `powers` has every power, and `players` those that are not neutral.
    """

    _parts: MapParts
    powers: tuple[str, ...] = attrs.field(init=False, eq=False)
    players: tuple[str, ...] = attrs.field(init=False, eq=False)
    graph: nx.Graph[str] = attrs.field(init=False, eq=False)
    army_graph: nx.Graph[str] = attrs.field(init=False, eq=False)
    fleet_graph: nx.Graph[str] = attrs.field(init=False, eq=False)
    _lookups: Lookups = attrs.field(init=False, eq=False)
    _derived: dict[object, Any] = attrs.field(init=False, eq=False, factory=dict)

    def __attrs_post_init__(self) -> None:
        graph, armies, fleets = _graphs(self._parts)
        object.__setattr__(self, "powers", tuple(power.code for power in self._parts.powers))
        players = tuple(power.code for power in self._parts.powers if not power.neutral)
        object.__setattr__(self, "players", players)
        object.__setattr__(self, "graph", graph)
        object.__setattr__(self, "army_graph", armies)
        object.__setattr__(self, "fleet_graph", fleets)
        object.__setattr__(self, "_lookups", Lookups(self._parts, graph, armies, fleets))

    @property
    def name(self) -> str:
        return self._parts.name

    @property
    def first_year(self) -> int:
        """The year in which a game starts."""
        return self._parts.first_year

    @property
    def year_step(self) -> int:
        """The years between two springs."""
        return self._parts.year_step

    @property
    def build_sites(self) -> BuildSites:
        """Where a power may build, if it owns the centre: at `home`, in `any_home`, or wherever `owned`."""
        return self._parts.build_sites

    @property
    def build_anywhere(self) -> bool:
        """Whether a power may build in any centre that it owns."""
        return self.build_sites == "owned"

    @property
    def victory_centers(self) -> int:
        """How many supply centres win the game."""
        return self._parts.victory_centers

    @property
    def victory_lead(self) -> int:
        """How many centres more than any other player the winner also needs."""
        return self._parts.victory_lead

    @property
    def supply_centers(self) -> tuple[str, ...]:
        """Their codes, sorted."""
        return tuple(sorted(self._lookups.centers))

    @property
    def homes(self) -> Mapping[str, tuple[str, ...]]:
        """Each power's home centres."""
        return FrozenMap(self._lookups.homes)

    def neighbors(self, place: str, unit_type: str | None = None) -> tuple[str, ...]:
        """Where an `"army"` or `"fleet"` can move from `place`. With no type, the provinces it touches."""
        graph, nodes = self._nodes(place, unit_type)
        return tuple(sorted({neighbor for node in nodes for neighbor in graph[node]}))

    def distance(self, origin: str, destination: str, unit_type: str | None = None) -> int | None:
        """The fewest moves without a convoy, or `None` if the destination cannot be reached.

        With no type, each step may be an army's or a fleet's. For a fleet, `SPA` means either coast.
        """
        graph, origins = self._nodes(origin, unit_type)
        graph = self._lookups.ways if unit_type is None else graph
        destinations = set(self._nodes(destination, unit_type)[1])
        layers = enumerate(nx.bfs_layers(graph, origins))
        return next((steps for steps, layer in layers if destinations.intersection(layer)), None)

    def name_of(self, code: str, lang: str = "en") -> str:
        """The full name of a province or power, in English or in Japanese (`"ja"`)."""
        names: Names
        if str(code).upper() in self.powers:
            names = self._parts.powers[self.powers.index(code.upper())].names
        else:
            names = self._lookups.provinces[province_of(self._location(code))].names
        return names.in_language(language(lang))

    def to_dict(self) -> dict[str, Any]:
        """The map as plain data, in the layout of a map file. `load_map` takes it back."""
        return write_map(self._parts)

    def _nodes(self, place: str, unit_type: str | None) -> tuple[nx.Graph[str], list[str]]:
        location = self._location(place)
        province = self._lookups.provinces[province_of(location)]
        if unit_type is not None and UnitType(str(unit_type)) is not ARMY:
            return self.fleet_graph, [at for at, _ in province.fleet if location in (at, province.code)]
        graph = self.graph if unit_type is None else self.army_graph
        return graph, [province.code] if province.code in graph else []

    def _location(self, place: str) -> str:
        location = str(place).strip().upper()
        if location not in self._lookups.province_of:
            hint = did_you_mean(location, self._lookups.province_of)
            raise RulesError(f"unknown province {quote(place)}{hint}")
        return location

    def _code_of(self, place: str) -> str:
        """The code of a location, given any of its names. An unknown name comes back in upper case."""
        written = place.strip().upper()
        if written in self._lookups.province_of:
            return written
        named = self._derive(_locations_by_name).get(name_key(written), [written])
        if len(named) > 1:
            raise RulesError(f"the province {quote(place)} is ambiguous: it could be {listing(named, 'or')}")
        return named[0]

    def _power(self, name: object) -> str:
        """The code of a power, given any of its names in any letter case and character width."""
        written = str(name).strip().upper()
        if written in self._lookups.homes:
            return written
        names, key = self._derive(_powers_by_name), name_key(written)
        named = names.get(key) or names.get(key.removesuffix("軍"), [])
        if len(named) > 1:
            raise RulesError(f"the power {quote(name)} is ambiguous: it could be {listing(named, 'or')}")
        if not named:
            hint = did_you_mean(written, self.powers) or f": the powers are {listing(self.powers)}"
            raise RulesError(f"unknown power {quote(name)}{hint}")
        return named[0]

    def _correspondent(self, name: str) -> str:
        """A message's sender or recipient. A power's code is put in upper case; any other name is kept."""
        return name.upper() if name.upper() in self._lookups.homes else str(name)

    def _derive(self, build: Callable[[Map], T]) -> T:
        """`build(self)`, computed once and cached. Other folders keep their tables for this map here."""
        try:
            table: T = self._derived[build]
        except KeyError:
            table = self._derived.setdefault(build, build(self))
        return table

    def _reference(self) -> str | dict[str, Any]:
        """An argument for `load_map` that works on any machine: a bundled map's name, or the whole map."""
        return self.name if self.name in bundled_files() and _bundled(self.name) == self else self.to_dict()

    def __reduce__(self) -> tuple[Any, ...]:
        return load_map, (self._reference(),)

    def __deepcopy__(self, memo: object) -> Map:
        return self

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(repr(self))  # Hypothesis would otherwise print every field, the map included.

    def __repr__(self) -> str:
        return f"<Map {self.name!r}: {len(self.graph)} provinces, {len(self.powers)} powers>"


def _powers_by_name(board: Map) -> dict[str, list[str]]:
    return powers_by_name(board._parts)


def _locations_by_name(board: Map) -> dict[str, list[str]]:
    return locations_by_name(board._parts)


def _graphs(parts: MapParts) -> tuple[nx.Graph[str], nx.Graph[str], nx.Graph[str]]:
    graph: nx.Graph[str] = nx.Graph(name=parts.name)
    armies: nx.Graph[str] = nx.DiGraph() if any(at.army_one_way for at in parts.provinces) else nx.Graph()
    fleets: nx.Graph[str] = nx.DiGraph() if any(at.fleet_one_way for at in parts.provinces) else nx.Graph()
    homes = {center: power.code for power in parts.powers for center in power.home}
    provinces = [province for province in parts.provinces if province.terrain != "impassable"]
    for province in provinces:
        graph.add_node(
            province.code,
            name=province.names.name,
            ja=province.names.in_language("ja"),
            terrain=province.terrain,
            supply_center=province.supply_center,
            home=homes.get(province.code),
            coasts=province.coasts,
        )
        armies.add_nodes_from([province.code] if province.terrain != "sea" else [])
        fleets.add_nodes_from(location for location, _ in province.fleet)
    for province in provinces:
        armies.add_edges_from(
            (province.code, neighbor) for neighbor in (*province.army, *province.army_one_way)
        )
        for at, neighbors in (*province.fleet, *province.fleet_one_way):
            fleets.add_edges_from((at, neighbor) for neighbor in neighbors)
    graph.add_edges_from(armies.edges, army=True, fleet=False)
    for here, there in fleets.edges:
        ends = province_of(here), province_of(there)
        graph.add_edge(*ends, army=armies.has_edge(*ends) or armies.has_edge(*ends[::-1]), fleet=True)
    return nx.freeze(graph), nx.freeze(armies), nx.freeze(fleets)


def load_map(name_or_path: str | os.PathLike[str] | Mapping[str, Any] | Map = "standard") -> Map:
    """Load a bundled map by name, a YAML or DPjudge `.map` file by path, or a map from plain data.

    A path may also be a variant's folder from webDiplomacy or vDiplomacy.
    Raises `FaultsError` with every fault and its line, or `RulesError` if there is no such map.
    """
    if isinstance(name_or_path, Map):
        return name_or_path
    if isinstance(name_or_path, Mapping):
        return _cached_map(parts_from_data(name_or_path))
    if name := bundled_name(name_or_path):
        return _bundled(name)
    return _cached_map(parts_from_file(find_map(name_or_path)))


@lru_cache(maxsize=16)
def _cached_map(parts: MapParts) -> Map:
    """Equal maps share one set of graphs and tables, however often they are loaded or unpickled."""
    return Map(parts)


@cache
def _bundled(name: str) -> Map:
    return _cached_map(parts_from_file(bundled_files()[name]))
