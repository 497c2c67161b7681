"""Listing the legal orders."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from functools import cache, lru_cache
from itertools import chain

from tabletop_rules.diplomacy._judge import routes
from tabletop_rules.diplomacy._judge.adjustments import build_sites
from tabletop_rules.diplomacy._judge.legality import fleets_at_sea
from tabletop_rules.diplomacy._model.maps.map import Map
from tabletop_rules.diplomacy._model.orders import (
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
from tabletop_rules.diplomacy._model.phase import MOVEMENT, RETREAT
from tabletop_rules.diplomacy._model.state import State
from tabletop_rules.diplomacy._model.units import ARMY

Options = dict[str, tuple[Order, ...]]


def list_options(state: State, power: str | None) -> Options:
    """The legal orders of one power, or of all, by province in alphabetical order."""
    if state.winner:
        return {}
    if state.phase.kind is MOVEMENT:
        return _movement_options(state, power)
    cached = state.map._derive(_OrderCache)
    if state.phase.kind is RETREAT:
        return {
            province: (
                *(cached.retreat(dislodged.unit._text, to) for to in dislodged.retreats),
                *cached.disband(dislodged.unit._text),
            )
            for province, dislodged in sorted(state._dislodged.items())
            if power in (None, dislodged.power)
        }
    options: Options = {}
    for owner, due in state._surplus().items():
        if due > 0 and power in (None, owner):
            options.update((site, cached.builds(site)) for site in build_sites(state, owner))
        elif due < 0 and power in (None, owner):
            own = (unit for province, unit in state._units.items() if state._unit_powers[province] == owner)
            options.update((unit.province, cached.disband(unit._text)) for unit in own)
    return dict(sorted(options.items()))


def every_order(board: Map) -> Iterator[tuple[str, Order]]:
    """Each order that `list_options` can give on this map, with its province."""
    cached, lookups = _OrderCache(board), board._lookups
    for text, unit in lookups.units.items():
        orders = [*cached.hold_and_moves(text), *cached.disband(text)]
        orders += (cached.retreat(text, to) for to in lookups.moves[text])
        orders += chain.from_iterable(cached.supports(text).values())
        yield from ((unit.province, order) for order in orders)
    for site in sorted(set().union(*lookups.build_sites.values())):
        yield from ((site, order) for order in cached.builds(site))
    for origin in lookups.all_shores:
        fleets = lookups.all_seas - {origin}
        moves_and_convoys, landings = cached.voyages(origin, fleets, fleets, True)
        for text, orders in moves_and_convoys.items():
            yield from ((lookups.units[text].province, order) for order in orders)
        for shore, supporters in landings:
            yield from (
                (lookups.units[supporter].province, cached.landing(supporter, origin, shore))
                for supporter in supporters
            )


def _movement_options(state: State, power: str | None) -> Options:
    """For each unit: its hold, moves and supports by land, then the orders that need a convoy."""
    cached = state.map._derive(_OrderCache)
    present = {unit._text for unit in state._units.values()}
    players = set(state.map.players) if power is None else {power} - state.map._lookups.neutrals
    provinces = sorted([province for province, owner in state._unit_powers.items() if owner in players])
    options: dict[str, list[Order]] = {}
    for province in provinces:
        unit = state._units[province]._text
        orders = options[unit] = list(cached.hold_and_moves(unit))
        supports = cached.supports(unit)
        for other in sorted(present.intersection(supports)):
            orders += supports[other]

    # The 1971 rules have no VIA, so a move to a neighbour has only one form there.
    via_to_neighbors = state.rules.adjacent_convoy != "swap_only"
    for origin, fleets in _armies_by_the_sea(state) if options else ():
        # The routes of a few fleets are worked out once for all powers. Of many, only this power's are.
        asked = fleets if len(fleets) <= routes.FEW_FLEETS else fleets.intersection(provinces)
        moves_and_convoys, landings = cached.voyages(origin, fleets, asked, via_to_neighbors)
        for unit, orders in moves_and_convoys.items():
            if unit in options:
                options[unit] += orders
        for shore, supporters in landings:
            for unit in supporters:
                if unit in options:
                    options[unit].append(cached.landing(unit, origin, shore))
    return dict(zip(provinces, map(tuple, options.values()), strict=True))


def _armies_by_the_sea(state: State) -> list[tuple[str, frozenset[str]]]:
    """Each army that touches a fleet at sea, with all the fleets that chains lead to from it."""
    lookups, fleets = state.map._lookups, fleets_at_sea(state)
    return [
        (shore, routes.linked_fleets(lookups, shore, fleets))
        for shore in sorted(lookups.all_shores.intersection(state._units))
        if state._units[shore].type is ARMY and not fleets.isdisjoint(lookups.seas[shore])
    ]


class _OrderCache:
    """The orders that a map allows, each made when it is first needed. Units are given as text."""

    def __init__(self, board: Map) -> None:
        self.lookups = board._lookups
        self.hold_and_moves = cache(self._hold_and_moves)
        self.supports = cache(self._supports)
        self.reaching = cache(self._reaching)
        self.retreat = cache(self._retreat)
        self.disband = cache(self._disband)
        self.builds = cache(self._builds)
        self.sailing = lru_cache(maxsize=100_000)(self._sailing)
        self.convoy = lru_cache(maxsize=100_000)(self._convoy)
        self.landing = lru_cache(maxsize=100_000)(self._landing)
        self.voyages = lru_cache(maxsize=4096)(self._voyages)

    def _hold_and_moves(self, text: str) -> tuple[Order, ...]:
        unit = self.lookups.units[text]
        return (Hold(unit), *(Move(unit, location) for location in self.lookups.moves[text]))

    def _supports(self, text: str) -> dict[str, list[Order]]:
        """The supports that a unit can give without a convoy, by the unit supported."""
        lookups = self.lookups
        unit = lookups.units[text]
        supports: dict[str, list[Order]] = {}
        for target in sorted(lookups.reach[text]):
            for arrival in lookups.provinces[target].units:
                supports.setdefault(arrival, []).insert(0, SupportHold(unit, lookups.units[arrival]))
                for other in self._entrants(arrival):
                    if lookups.units[other].province != unit.province:
                        move = SupportMove(unit, lookups.units[other], lookups.units[arrival].location)
                        supports.setdefault(other, []).append(move)
        return supports

    def _entrants(self, unit: str) -> Iterable[str]:
        """The units that could move to become this one. A border may be one-way."""
        return (f"{unit[0]} {location}" for location in self.lookups.sources[unit])

    def _reaching(self, province: str) -> frozenset[str]:
        """The units that could move to a province, and so give support there."""
        return frozenset(
            other for unit in self.lookups.provinces[province].units for other in self._entrants(unit)
        )

    def _retreat(self, unit: str, destination: str) -> Order:
        return Retreat(self.lookups.units[unit], destination)

    def _disband(self, unit: str) -> tuple[Order, ...]:
        return (Disband(self.lookups.units[unit]),)

    def _builds(self, site: str) -> tuple[Order, ...]:
        return (*(Build(self.lookups.units[unit]) for unit in self.lookups.provinces[site].units), Waive())

    def _sailing(self, origin: str, shore: str) -> Order:
        return Move(self.lookups.units[f"A {origin}"], shore, via_convoy=True)

    def _convoy(self, fleet: str, origin: str, shore: str) -> Order:
        return Convoy(self.lookups.units[fleet], self.lookups.units[f"A {origin}"], shore)

    def _landing(self, supporter: str, origin: str, shore: str) -> Order:
        return SupportMove(self.lookups.units[supporter], self.lookups.units[f"A {origin}"], shore)

    def _voyages(
        self, origin: str, fleets: frozenset[str], asked: frozenset[str], via_to_neighbors: bool
    ) -> tuple[dict[str, list[Order]], list[tuple[str, Collection[str]]]]:
        """An army's moves by sea and the convoys for them, by unit, and the supporters of each landing."""
        army = f"A {origin}"
        orders: defaultdict[str, list[Order]] = defaultdict(list)
        landings: list[tuple[str, Collection[str]]] = []
        for shore, (carriers, needed) in sorted(
            routes.crossings_from(self.lookups, origin, fleets, asked).items()
        ):
            overseas = shore not in self.lookups.reach[army]
            if overseas or via_to_neighbors:
                orders[army].append(self.sailing(origin, shore))
            for sea in carriers:
                orders[f"F {sea}"].append(self.convoy(f"F {sea}", origin, shore))
            if overseas:
                landings.append(
                    (shore, tuple(self.reaching(shore).difference([f"F {sea}" for sea in needed])))
                )
        return orders, landings
