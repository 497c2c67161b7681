"""A copy of the powers' lists at one moment, and what follows from it: our `State`, the orders, the hash."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from functools import cached_property, lru_cache
from typing import Any

import attrs

from tabletop_rules.diplomacy._games.formats.package_hash import zobrist_hash
from tabletop_rules.diplomacy._games.formats.package_writer import builds_of
from tabletop_rules.diplomacy._model.maps.map import Map as Board
from tabletop_rules.diplomacy._model.phase import MOVEMENT, RETREAT, Phase
from tabletop_rules.diplomacy._model.rules import Rules
from tabletop_rules.diplomacy._model.setup import Dislodged
from tabletop_rules.diplomacy._model.state import State
from tabletop_rules.diplomacy._model.units import province_of
from tabletop_rules.diplomacy.compat._core.orders import OrderReader
from tabletop_rules.diplomacy.compat._core.power import Power

#: One power's name, units, centres, homes and retreats.
Holding = tuple[str, Collection[str], Collection[str], Collection[str], dict[str, list[str]]]


class Position:
    """It never changes, so copies of a game and their histories share it."""

    def __init__(
        self, board: Board, rules: Rules, phase: Phase, build_any: bool, holdings: list[Holding]
    ) -> None:
        self.board = board
        self.rules = rules
        self.phase = phase
        self.build_any = build_any
        self.holdings = holdings

    @cached_property
    def state(self) -> State:
        """What cannot be on the board is left out. Nobody has won yet, as only `process` ends a game."""
        lookups = self.board._lookups
        units, powers, owners, dislodged = {}, {}, {}, {}
        for power, own, centers, _, _ in self.holdings:
            for text in own:
                if unit := lookups.units.get(str(text).upper()):
                    units[unit.province], powers[unit.province] = unit, power
            owners.update(dict.fromkeys(filter(lookups.centers.__contains__, map(str.upper, centers)), power))
        for power, _, _, _, retreats in self.holdings if self.phase.kind is RETREAT else ():
            for text, places in retreats.items():
                if unit := lookups.units.get(text):
                    free = (to for to in lookups.moves[text] if to in places and province_of(to) not in units)
                    dislodged[unit.province] = Dislodged(power, unit, tuple(free))
        return State(self._board_as_changed(), self.rules, self.phase, units, powers, owners, dislodged, None)

    def _board_as_changed(self) -> Board:
        lookups = self.board._lookups
        changed = tuple(
            (power, tuple(sorted(lookups.centers.intersection(homes))))
            for power, _, _, homes, _ in self.holdings
            if set(homes) != set(lookups.homes[power])
        )
        is_changed = changed or (self.build_any and not self.board.build_anywhere)
        return _variant(self.board, changed, self.build_any) if is_changed else self.board

    @cached_property
    def reader(self) -> OrderReader:
        return OrderReader(self.state)

    @cached_property
    def occupied(self) -> dict[str, list[str]]:
        places: dict[str, list[str]] = {holding[0]: [] for holding in self.holdings}
        powers = self.state._unit_powers
        for province in sorted(powers):
            places[powers[province]].append(province)
        return places

    @cached_property
    def orderable(self) -> dict[str, list[str]]:
        if self.phase.kind is MOVEMENT:
            neutrals = self.board._lookups.neutrals
            return self.occupied | {power: [] for power in neutrals} if neutrals else self.occupied
        places: dict[str, list[str]] = {holding[0]: [] for holding in self.holdings}
        for province, dislodged in sorted(self.state._dislodged.items()):
            places[dislodged.power].append(province)
        for power, builds in builds_of(self.state).items():
            if builds["count"]:
                places[power] = builds["homes"] or self.occupied[power]
        return places

    @cached_property
    def hash(self) -> str:
        return zobrist_hash(self.state)

    def as_dict(
        self, name: str, note: str, timestamp: int, influence: Iterable[Iterable[str]]
    ) -> dict[str, Any]:
        """The answer of `get_state`."""
        retreats, centers, homes = {}, {}, {}
        for power, _, own_centers, own_homes, own_retreats in self.holdings:
            retreats[power] = _copied_retreats(own_retreats)
            centers[power], homes[power] = [*own_centers], [*own_homes]
        return {
            "timestamp": timestamp,
            "zobrist_hash": self.hash,
            "note": note,
            "name": name,
            "units": {power: starred(units, dislodged) for power, units, _, _, dislodged in self.holdings},
            "retreats": retreats,
            "centers": centers,
            "homes": homes,
            "influence": dict(zip(centers, map(list, influence), strict=True)),
            "civil_disorder": dict.fromkeys(centers, 0),
            "builds": builds_of(self.state),
            "phase": name,
        }

    def __deepcopy__(self, memo: object) -> Position:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return Position, (self.board, self.rules, self.phase, self.build_any, self.holdings)


def holdings_of(powers: Iterable[Power]) -> list[Holding]:
    """A copy that equals the powers' own lists for as long as they are unchanged."""
    return [
        (
            power.name,
            _copied(power.units),
            _copied(power.centers),
            _copied(power.homes),
            _copied_retreats(power.retreats),
        )
        for power in powers
    ]


def starred(units: Iterable[str], retreats: Collection[str]) -> list[str]:
    return [*units, *(f"*{unit}" for unit in retreats)] if retreats else [*units]


def _copied(texts: Collection[str]) -> Collection[str]:
    return texts.copy() if type(texts) is list or type(texts) is set else tuple(texts)


def _copied_retreats(retreats: Mapping[str, Iterable[str]]) -> dict[str, list[str]]:
    return {unit: [*places] for unit, places in retreats.items()} if retreats else {}


@lru_cache(maxsize=16)
def _variant(board: Board, changed: tuple[tuple[str, tuple[str, ...]], ...], build_any: bool) -> Board:
    """The map with other home centres, or with builds in any centre."""
    parts, homes = board._parts, dict(changed)
    powers = tuple(attrs.evolve(power, home=homes.get(power.code, power.home)) for power in parts.powers)
    return Board(attrs.evolve(parts, powers=powers, build_sites="owned" if build_any else parts.build_sites))
