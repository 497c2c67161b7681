"""What the columns and values of arrays stand for on one map."""

from __future__ import annotations

import os
from functools import cached_property
from typing import Any

import attrs
import numpy as np
from numpy.typing import NDArray

from tabletop_rules._common.errors import RulesError
from tabletop_rules.diplomacy._model.maps.map import Map, load_map
from tabletop_rules.diplomacy._model.units import Unit, province_of
from tabletop_rules.diplomacy.batch._kernels import codes


@attrs.frozen(repr=False, slots=False)
class Layout:
    """The numbering of a map, from `Layout.of`. Names are numbered in alphabetical order.

    `provinces` are the columns of most arrays; impassable ones are left out. `locations` are the provinces
    and then the named coasts. `moves` are the columns of `retreats`: each is a unit and an adjacent location.
    The arrays are read-only.
    """

    map: Map
    powers: tuple[str, ...] = attrs.field(eq=False)
    provinces: tuple[str, ...] = attrs.field(eq=False)
    locations: tuple[str, ...] = attrs.field(eq=False)
    moves: tuple[tuple[Unit, str], ...] = attrs.field(eq=False)
    #: By column, the units that each value stands for.
    _units: tuple[dict[int, Unit], ...] = attrs.field(eq=False)
    #: The column and value of each unit, and the numbers of locations, powers and moves, by their text.
    _places: dict[str, tuple[int, int]] = attrs.field(eq=False)
    _location_numbers: dict[str, int] = attrs.field(eq=False)
    _power_numbers: dict[str, int] = attrs.field(eq=False)
    _move_numbers: dict[tuple[str, str], int] = attrs.field(eq=False)
    #: One more than the highest value of a unit.
    _unit_values: int = attrs.field(eq=False)

    @staticmethod
    def of(map: Map | str | os.PathLike[str] = "standard") -> Layout:
        """The layout of a map, which may be given by its name or its file."""
        return load_map(map)._derive(_lay_out)

    @cached_property
    def adjacency(self) -> NDArray[np.bool_]:
        """By value in `units`, province and location: whether that unit can move there without a convoy."""
        adjacency = np.zeros((self._unit_values, len(self.provinces), len(self.locations)), np.bool_)
        for unit, to in self.moves:
            column, value = self._places[unit._text]
            adjacency[value, column, self._location_numbers[to]] = True
        return _read_only(adjacency)

    @cached_property
    def location_provinces(self) -> NDArray[np.int32]:
        """By location: its province."""
        columns = [self._location_numbers[province_of(at)] for at in self.locations]
        return _read_only(np.array(columns, np.int32))

    @cached_property
    def unit_locations(self) -> NDArray[np.int32]:
        """By value in `units` and province: the location of that unit, or -1 if it cannot stand there."""
        locations = np.full((self._unit_values, len(self.provinces)), -1, np.int32)
        for column, here in enumerate(self._units):
            for value, unit in here.items():
                locations[value, column] = self._location_numbers[unit.location]
        return _read_only(locations)

    @cached_property
    def centers(self) -> NDArray[np.bool_]:
        """By province: whether it is a supply centre."""
        return _read_only(np.array([code in self.map._lookups.centers for code in self.provinces], np.bool_))

    @cached_property
    def homes(self) -> NDArray[np.int32]:
        """By province: the power whose home centre it is, or -1."""
        homes = (self.map.graph.nodes[code]["home"] for code in self.provinces)
        return _read_only(np.array([self._power_numbers.get(at, codes.NO_POWER) for at in homes], np.int32))

    @cached_property
    def players(self) -> NDArray[np.bool_]:
        """By power: whether it plays, as a neutral power does not."""
        return _read_only(np.isin(self.powers, self.map.players))

    @property
    def _dtype(self) -> type[np.signedinteger[Any]]:
        return np.int8 if max(len(self.powers), self._unit_values) <= 127 else np.int16

    def __reduce__(self) -> tuple[Any, ...]:
        return Layout.of, (self.map,)

    def __repr__(self) -> str:
        sizes = f"{len(self.provinces)} provinces, {len(self.locations)} locations, {len(self.moves)} moves"
        return f"<Layout of {self.map.name!r}: {sizes}>"


def _lay_out(board: Map) -> Layout:
    lookups, provinces = board._lookups, tuple(sorted(board.graph))
    locations = (*provinces, *sorted(at for at in board.fleet_graph if at not in board.graph))
    units = []
    for code in provinces:
        texts = sorted(lookups.provinces[code].units)
        first = codes.ARMY if texts[0].startswith("A") else codes.FLEET
        units.append({value: lookups.units[text] for value, text in enumerate(texts, first)})
    unit_values = 1 + max([codes.FLEET, *(value for here in units for value in here)])
    for what, count, limit in (
        ("provinces and coasts", len(locations), codes.MAX_LOCATIONS),
        ("powers", len(board.powers), codes.MAX_PROVINCES),
        ("coasts of one province", unit_values - codes.FLEET, codes.MAX_COASTS),
    ):
        if count > limit:
            raise RulesError(f"the batch engine takes at most {limit:,} {what}, and the map has {count:,}")
    moves = tuple((unit, to) for here in units for unit in here.values() for to in lookups.moves[unit._text])
    return Layout(
        board,
        board.powers,
        provinces,
        locations,
        moves,
        tuple(units),
        {unit._text: (column, value) for column, here in enumerate(units) for value, unit in here.items()},
        {location: number for number, location in enumerate(locations)},
        {power: number for number, power in enumerate(board.powers)},
        {(unit._text, to): number for number, (unit, to) in enumerate(moves)},
        unit_values,
    )


def _read_only(array: NDArray[Any]) -> NDArray[Any]:
    array.flags.writeable = False
    return array
