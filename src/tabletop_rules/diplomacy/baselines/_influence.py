"""A player that spreads the worth of the centres over the map, and moves uphill."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache
from random import Random
from typing import TypeVar

from tabletop_rules.diplomacy._judge.adjustments import build_sites
from tabletop_rules.diplomacy._model.maps.map import Map
from tabletop_rules.diplomacy._model.orders import (
    Build,
    Disband,
    Hold,
    Move,
    Order,
    Retreat,
    SupportHold,
    SupportMove,
)
from tabletop_rules.diplomacy._model.phase import MOVEMENT, RETREAT, Season
from tabletop_rules.diplomacy._model.state import State
from tabletop_rules.diplomacy._model.units import Unit
from tabletop_rules.diplomacy.baselines._compiled import acting

T = TypeVar("T")
Worth = Callable[[Unit], float]
#: By season: the worth of an attack and of a defence, and of each distance from a centre.
_SPRING = 700, 300, (100, 1000, 30, 10, 6, 5, 4, 3, 2, 1)
_AUTUMN = 600, 400, (1000, 100, 30, 10, 6, 5, 4, 3, 2, 1)


def influence(state: State, player: str, rng: Random) -> tuple[Order, ...]:
    """Each unit heads for the neighbour that is nearest to large powers' centres, or supports a friend there.

    It never convoys, and needs no extra. It follows the published idea of David Norman's DumbBot, but is not
    that program.
    """
    if not (power := acting(state, player, rng)):
        return ()
    rivals = {
        province: max((count for other, count in near.items() if other != power), default=0)
        for province, near in _within_reach(state).items()
    }
    worth = _worth_of_places(state, power, rivals)
    if state.phase.kind is MOVEMENT:
        return _movement(state, power, worth, rivals, rng)
    if state.phase.kind is RETREAT:
        return tuple(_retreats(state, power, worth, rng))
    if (due := state.adjustments[power]) < 0:
        return tuple(map(Disband, _by_chance(state.units[power], lambda unit: -worth(unit), rng)))[:-due]
    lookups = state.map._lookups
    units = [
        lookups.units[new] for site in build_sites(state, power) for new in lookups.provinces[site].units
    ]
    builds: dict[str, Order] = {}
    for unit in _by_chance(units, worth, rng):
        builds.setdefault(unit.province, Build(unit))
    return tuple(builds.values())[:due]


def _movement(
    state: State, power: str, worth: Worth, rivals: Mapping[str, int], rng: Random
) -> tuple[Order, ...]:
    own = {unit.province: unit for unit in state.units[power]}
    waiting = rng.sample(sorted(own), len(own))
    #: By province: the unit that has settled on ending there, as it stands now and as it will then.
    ends: dict[str, tuple[Unit, Unit]] = {}
    orders: dict[str, Order] = {}
    put_off = set()

    def support(unit: Unit, province: str) -> Order | None:
        if province not in ends:
            return None
        friend, end = ends[province]
        if friend == end:
            return SupportHold(unit, friend) if rivals[province] > 1 else None
        return SupportMove(unit, friend, end.location) if rivals[province] else None

    while waiting:
        unit = end = own[here := waiting.pop()]
        for place in _by_chance([unit, *_steps(state.map, unit)], worth, rng):
            if (there := place.province) == here:
                break
            if there in waiting and here not in put_off:  # Decide after the unit that is in the way.
                put_off.add(here)
                waiting.insert(waiting.index(there), here)
                break
            if there not in waiting and there not in ends:
                end, orders[here] = place, Move(unit, place.location)
                break
            if order := support(unit, there):
                orders[here] = order
                break
        if here not in waiting:
            ends[end.province] = unit, end
    for here in sorted(own.keys() - orders.keys()):
        places = sorted(_steps(state.map, own[here]), key=worth, reverse=True)
        supports = (support(own[here], place.province) for place in places)
        orders[here] = next(filter(None, supports), Hold(own[here]))
    return tuple(orders.values())


def _retreats(state: State, power: str, worth: Worth, rng: Random) -> Iterator[Order]:
    taken = set()
    for unit in state.dislodged[power]:
        places = [Unit(unit.type, location) for location in state.retreats[unit]]
        if best := next(_by_chance([one for one in places if one.province not in taken], worth, rng), None):
            taken.add(best.province)
        yield Retreat(unit, best.location) if best else Disband(unit)


def _by_chance(options: Iterable[T], worth: Callable[[T], float], rng: Random) -> Iterator[T]:
    """Best first, except that a close second sometimes comes before the best."""
    left = sorted(options, key=worth, reverse=True)
    while left:
        index = 0
        while index + 1 < len(left) and rng.random() < 0.5:
            best, second = worth(left[index]), worth(left[index + 1])
            if rng.random() * abs(best) < 5 * (best - second):
                break
            index += 1
        yield left.pop(index)


def _steps(board: Map, unit: Unit) -> list[Unit]:
    """The unit as it would stand after each of its moves."""
    lookups = board._lookups
    return [lookups.steps[unit._text][location] for location in lookups.moves[unit._text]]


def _neighborhoods(board: Map) -> dict[str, list[str]]:
    """Every unit that can stand on the map, with itself and its steps."""
    return {text: [text, *map(str, _steps(board, unit))] for text, unit in board._lookups.units.items()}


@lru_cache(maxsize=16)
def _within_reach(state: State) -> dict[str, Counter[str]]:
    """By province and power: how many units stand there, or can move there. A neutral unit never moves."""
    lookups = state.map._lookups
    reach: dict[str, Counter[str]] = {province: Counter() for province in lookups.provinces}
    for here, power in state._unit_powers.items():
        for province in (
            here,
            *(() if power in lookups.neutrals else lookups.reach[state._units[here]._text]),
        ):
            reach[province][power] += 1
    return reach


def _worth_of_places(state: State, power: str, rivals: Mapping[str, int]) -> Worth:
    """`rivals` has, by province, the most units that any one other power has within reach."""
    lookups, reach = state.map._lookups, _within_reach(state)
    attack, defence, distances = _SPRING if state.phase.season is Season.SPRING else _AUTUMN
    owners = {center: state._center_owners.get(center) for center in lookups.centers}
    counts = Counter(owners.values())
    size = {owner: counts[owner] ** 2 + 4 * counts[owner] + 16 for owner in (None, *state.map.powers)}
    centers = {
        center: attack * size[owner]
        if owner != power
        else defence * max((size[other] for other in reach[center] if other != power), default=0)
        for center, owner in owners.items()
    }
    provinces = {text: unit.province for text, unit in lookups.units.items()}
    nearness: dict[str, float] = {text: centers.get(at, 0) for text, at in provinces.items()}
    worth = {text: 1000.0 * (reach[at][power] - rivals[at]) for text, at in provinces.items()}
    around = state.map._derive(_neighborhoods)
    for weight in distances:
        worth = {text: value + weight * nearness[text] for text, value in worth.items()}
        nearness = {text: sum(map(nearness.__getitem__, near)) / 5 for text, near in around.items()}
    return lambda unit: worth[unit._text]
