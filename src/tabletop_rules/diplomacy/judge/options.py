"""Listing the legal orders."""

from collections.abc import Iterable
from functools import cache, lru_cache

from tabletop_rules.diplomacy._map import Map
from tabletop_rules.diplomacy._orders import (
    Build,
    Convoy,
    Disband,
    Hold,
    Move,
    Order,
    Retreat,
    SupportHold,
    SupportMove,
    Waive,
)
from tabletop_rules.diplomacy._phase import MOVEMENT, RETREAT
from tabletop_rules.diplomacy._state import State
from tabletop_rules.diplomacy._units import ARMY
from tabletop_rules.diplomacy.judge import routes
from tabletop_rules.diplomacy.judge.adjustments import build_sites
from tabletop_rules.diplomacy.judge.legality import fleets_at_sea

Options = dict[str, tuple[Order, ...]]


def list_options(state: State, power: str | None) -> Options:
    """The legal orders of one power, or of all, by province in alphabetical order."""
    if state.winner:
        return {}
    if state.phase.kind is MOVEMENT:
        return _movement_options(state, power)
    catalogue = state.map._derive(_Catalogue)
    if state.phase.kind is RETREAT:
        return {
            province: (
                *(catalogue.retreat(it.unit._text, to) for to in it.retreats),
                *catalogue.disband(it.unit._text),
            )
            for province, it in sorted(state._dislodged.items())
            if power in (None, it.power)
        }
    options: Options = {}
    for owner, due in state._surplus().items():
        if due > 0 and power in (None, owner):
            options.update((site, catalogue.builds(site)) for site in build_sites(state, owner))
        elif due < 0 and power in (None, owner):
            own = (unit for province, unit in state._units.items() if state._powers[province] == owner)
            options.update((unit.province, catalogue.disband(unit._text)) for unit in own)
    return dict(sorted(options.items()))


def _movement_options(state: State, power: str | None) -> Options:
    """For each unit: its hold, moves and supports by land, then all that rests on a convoy."""
    catalogue = state.map._derive(_Catalogue)
    present = {unit._text for unit in state._units.values()}
    provinces = sorted(province for province, owner in state._powers.items() if power in (None, owner))
    options: dict[str, list[Order]] = {}
    for province in provinces:
        unit = state._units[province]._text
        orders = options[unit] = list(catalogue.hold_and_moves(unit))
        supports = catalogue.supports(unit)
        for other in sorted(present.intersection(supports)):
            orders += supports[other]

    # The 1971 rules have no VIA, so a move to a neighbour has only one form there.
    via_to_neighbors = state.rules.adjacent_convoy != "swap_only"
    for origin, fleets in _armies_by_the_sea(state):
        voyages = catalogue.voyages(origin, fleets, via_to_neighbors)
        for unit in voyages.concerned.intersection(options):
            options[unit] += voyages[unit]
    return dict(zip(provinces, map(tuple, options.values()), strict=True))


def _armies_by_the_sea(state: State) -> list[tuple[str, frozenset[str]]]:
    """Each army that touches a fleet at sea, with all the fleets that chains link it to."""
    tables, fleets = state.map._tables, fleets_at_sea(state)
    linked: dict[str, frozenset[str]] = {}
    ungrouped = set(fleets)
    while ungrouped:
        sea = ungrouped.pop()
        group = routes.linked_fleets(tables, sea, fleets) | {sea}
        ungrouped -= group
        for shore in {shore for member in group for shore in tables.shores[member]}.intersection(
            state._units
        ):
            if state._units[shore].type is ARMY:
                linked[shore] = linked[shore] | group if shore in linked else group
    return sorted(linked.items())


class _Catalogue:
    """The orders that a map's geometry allows, each made when it is first needed. Units are text."""

    def __init__(self, board: Map) -> None:
        self.tables = board._tables
        self.hold_and_moves = cache(self._hold_and_moves)
        self.supports = cache(self._supports)
        self.reaching = cache(self._reaching)
        self.retreat = cache(self._retreat)
        self.disband = cache(self._disband)
        self.builds = cache(self._builds)
        self.by_sea = lru_cache(maxsize=100_000)(self._by_sea)
        self.voyages = lru_cache(maxsize=4096)(self._voyages)

    def _hold_and_moves(self, text: str) -> tuple[Order, ...]:
        unit = self.tables.units[text]
        return (Hold(unit), *(Move(unit, location) for location in self.tables.moves[text]))

    def _supports(self, text: str) -> dict[str, list[Order]]:
        """The supports that a unit can give without a convoy, by the unit supported."""
        tables = self.tables
        unit = tables.units[text]
        supports: dict[str, list[Order]] = {}
        for target in sorted(tables.reach[text]):
            for arrival in tables.provinces[target].units:
                supports.setdefault(arrival, []).insert(0, SupportHold(unit, tables.units[arrival]))
                for other in self._neighbors(arrival):
                    if tables.units[other].province != unit.province:
                        move = SupportMove(unit, tables.units[other], tables.units[arrival].location)
                        supports.setdefault(other, []).append(move)
        return supports

    def _neighbors(self, unit: str) -> Iterable[str]:
        return (f"{unit[0]} {location}" for location in self.tables.moves[unit])

    def _reaching(self, province: str) -> frozenset[str]:
        """The units that could move to a province, and so give support there."""
        return frozenset(
            other for unit in self.tables.provinces[province].units for other in self._neighbors(unit)
        )

    def _retreat(self, unit: str, destination: str) -> Order:
        return Retreat(self.tables.units[unit], destination)

    def _disband(self, unit: str) -> tuple[Order, ...]:
        return (Disband(self.tables.units[unit]),)

    def _builds(self, site: str) -> tuple[Order, ...]:
        return (*(Build(self.tables.units[unit]) for unit in self.tables.provinces[site].units), Waive())

    def _by_sea(self, kind: type[Move | Convoy | SupportMove], unit: str, army: str, shore: str) -> Order:
        units = self.tables.units
        return (
            Move(units[army], shore, True)
            if issubclass(kind, Move)
            else kind(units[unit], units[army], shore)
        )

    def _voyages(self, origin: str, fleets: frozenset[str], via_to_neighbors: bool) -> "_Voyages":
        return _Voyages(self, origin, fleets, via_to_neighbors)


class _Voyages(dict[str, list[Order]]):
    """The orders that rest on convoying one army with some fleets, by the unit that can give them."""

    def __init__(
        self, catalogue: _Catalogue, origin: str, fleets: frozenset[str], via_to_neighbors: bool
    ) -> None:
        tables = catalogue.tables
        self.catalogue, self.origin, self.fleets, self.army = catalogue, origin, fleets, f"A {origin}"
        self.shores = sorted({shore for sea in fleets for shore in tables.shores[sea]} - {origin})
        self.overseas = [shore for shore in self.shores if shore not in tables.reach[self.army]]
        self.concerned = frozenset([self.army, *(f"F {sea}" for sea in fleets)]).union(
            *map(catalogue.reaching, self.overseas)
        )
        moves = self.shores if via_to_neighbors else self.overseas
        self[self.army] = [catalogue.by_sea(Move, self.army, self.army, shore) for shore in moves]
        self.carriers: dict[str, frozenset[str]] = {}

    def __missing__(self, unit: str) -> list[Order]:
        tables, by_sea = self.catalogue.tables, self.catalogue.by_sea
        sea = tables.units[unit].province
        targets = [shore for shore in self.overseas if shore in tables.reach[unit]]
        carried = []
        if sea in self.fleets:
            others = self.fleets - {sea}
            targets = [shore for shore in targets if routes.has_chain(tables, self.origin, shore, others)]
            carried = [shore for shore in self.shores if sea in self._carriers_to(shore)]
        self[unit] = [
            *(by_sea(SupportMove, unit, self.army, shore) for shore in targets),
            *(by_sea(Convoy, unit, self.army, shore) for shore in carried),
        ]
        return self[unit]

    def _carriers_to(self, shore: str) -> frozenset[str]:
        if shore not in self.carriers:
            self.carriers[shore] = routes.on_proper_routes(
                self.catalogue.tables, self.origin, shore, self.fleets
            )
        return self.carriers[shore]
