"""Many positions of one map and rule set."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, overload

import attrs
import numpy as np
from numpy.typing import ArrayLike, NDArray

from tabletop_rules._common.arguments import is_iterable, whole_number, wrong_type
from tabletop_rules._common.errors import RulesError
from tabletop_rules.diplomacy._model.maps.map import Map
from tabletop_rules.diplomacy._model.orders import Order
from tabletop_rules.diplomacy._model.rules import Rules, as_rules
from tabletop_rules.diplomacy._model.state import State
from tabletop_rules.diplomacy._notation.reading import PowerOrders
from tabletop_rules.diplomacy.batch._checks import PLANES, checked_arrays, count_centers
from tabletop_rules.diplomacy.batch._encoding import encode_rows
from tabletop_rules.diplomacy.batch._kernels import codes
from tabletop_rules.diplomacy.batch._layout import Layout
from tabletop_rules.diplomacy.batch._orders import check_orders, decode_rows, shaped_orders
from tabletop_rules.diplomacy.batch._states import Arrays, Integers, read_states, write_states


@attrs.frozen(repr=False, eq=False)
class Positions:
    """Many positions of one map and rule set, as immutable arrays with a row for each.

    Make them with `from_states` or `from_arrays`. `layout` says what the columns and values stand for.
    An integer index gives a `State`. A slice, a list of rows or a boolean mask gives `Positions`.
    """

    layout: Layout
    rules: Rules
    _arrays: Arrays

    def __attrs_post_init__(self) -> None:
        if not isinstance(self._arrays, Arrays):
            raise RulesError("make positions with Positions.from_states or Positions.from_arrays")
        for array in self._arrays:
            array.flags.writeable = False

    @staticmethod
    def from_states(states: Iterable[State]) -> Positions:
        """From states in any mix of phases. An empty list gives an empty batch on the standard map."""
        listed = _listed(states, "states", State)
        if not listed:
            return Positions(Layout.of(), Rules(), Arrays.blank(Layout.of(), 0))
        _check_alike(((state.map, state.rules) for state in listed), "states")
        layout = Layout.of(listed[0].map)
        return Positions(layout, listed[0].rules, write_states(layout, listed))

    @staticmethod
    def from_arrays(
        *,
        units: ArrayLike,
        unit_powers: ArrayLike,
        owners: ArrayLike,
        phase: ArrayLike,
        year: ArrayLike,
        dislodged: ArrayLike | None = None,
        dislodged_powers: ArrayLike | None = None,
        retreats: ArrayLike | None = None,
        map: Map | str | os.PathLike[str] = "standard",
        rules: Rules | str | Mapping[str, Any] = "datc3",
    ) -> Positions:
        """From arrays shaped like the attributes of the same names. They are checked, and copied.

        `phase` and `year` may be single numbers. `retreats` defaults to every empty neighbour. An impossible
        position raises a `RulesError` that names the row and province.
        """
        given = dict(zip(PLANES, (units, unit_powers, owners, dislodged, dislodged_powers), strict=True))
        given.update(phase=phase, year=year, retreats=retreats)
        layout = Layout.of(map)
        return Positions(layout, as_rules(rules), checked_arrays(layout, given))

    @staticmethod
    def concatenate(parts: Iterable[Positions]) -> Positions:
        """The rows of each, one after another."""
        listed = _listed(parts, "parts", Positions)
        filled: list[Positions] = [part for part in listed if len(part)]
        if not filled:
            return listed[0] if listed else Positions.from_states([])
        _check_alike(((part.map, part.rules) for part in filled), "parts")
        columns = zip(*(part._arrays for part in filled), strict=True)
        return filled[0]._with(Arrays._make(np.concatenate(arrays) for arrays in columns))

    def repeat(self, times: int) -> Positions:
        """Each row repeated `times` times, as with `numpy.repeat`."""
        times = whole_number(times, "times", 0)
        return self._with(Arrays._make(np.repeat(array, times, axis=0) for array in self._arrays))

    def to_states(self) -> list[State]:
        """Each row as a `State`."""
        return list(self)

    def encode(self, orders: Iterable[Mapping[str, PowerOrders]]) -> NDArray[np.int32]:
        """The array that `batch.resolve` takes, from one mapping of powers to orders for each position."""
        listed = _listed(orders, "orders", Mapping)
        if len(listed) != len(self):
            raise RulesError(f"there are {len(self)} positions but {len(listed)} mappings of orders")
        return encode_rows(self.layout, self.rules, self._arrays, listed)

    def decode(self, orders: ArrayLike) -> list[dict[str, tuple[Order, ...]]]:
        """Each row's orders, by power. Pass them to `dip.resolve` to learn why they succeed or fail."""
        rows = shaped_orders(self.layout, orders, len(self))
        check_orders(self.layout, rows, slice(0, len(self)))
        return decode_rows(self.layout, self._arrays, rows)

    @property
    def map(self) -> Map:
        """The map of every row."""
        return self.layout.map

    @property
    def units(self) -> Integers:
        """By row and province: 0 for none, 1 an army, 2 a fleet, 3 a fleet on the second coast."""
        return self._arrays.planes[:, codes.UNITS]

    @property
    def unit_powers(self) -> Integers:
        """By row and province: whose unit stands there, or -1."""
        return self._arrays.planes[:, codes.POWERS]

    @property
    def owners(self) -> Integers:
        """By row and province: who owns that supply centre, or -1."""
        return self._arrays.planes[:, codes.OWNERS]

    @property
    def dislodged(self) -> Integers:
        """As `units`, for those that must retreat."""
        return self._arrays.planes[:, codes.DISLODGED]

    @property
    def dislodged_powers(self) -> Integers:
        """As `unit_powers`, for those that must retreat."""
        return self._arrays.planes[:, codes.DISLODGED_POWERS]

    @property
    def orderers(self) -> Integers:
        """By row and province: the player that an order in that column belongs to, or -1."""
        phase = self.phase[:, None]
        standing = np.where(
            (phase == codes.WINTER) & (self.units == codes.EMPTY), self.owners, self.unit_powers
        )
        retreating = (phase == codes.SPRING_RETREAT) | (phase == codes.FALL_RETREAT)
        orderers = np.where(retreating, self.dislodged_powers, standing)
        orderers[self.winner != codes.NO_POWER] = codes.NO_POWER
        for neutral in np.flatnonzero(~self.layout.players):
            orderers[orderers == neutral] = codes.NO_POWER
        return orderers

    @property
    def retreats(self) -> NDArray[np.bool_]:
        """By row and move of the layout: whether that is an allowed retreat. It is unpacked on each use."""
        count = len(self.layout.moves)
        return np.unpackbits(self._arrays.retreats, axis=1, count=count, bitorder="little").view(np.bool_)

    @property
    def phase(self) -> NDArray[np.int32]:
        """By row: 0 spring movement, 1 spring retreat, 2 autumn movement, 3 autumn retreat, 4 winter."""
        return self._arrays.clock[:, codes.PHASE]

    @property
    def year(self) -> NDArray[np.int32]:
        """By row: the year, such as 1901."""
        return self._arrays.clock[:, codes.YEAR]

    @property
    def winner(self) -> NDArray[np.int32]:
        """By row: the power that has won, or -1."""
        return self._arrays.clock[:, codes.WINNER]

    def standings(self) -> NDArray[np.int16]:
        """By row and power: the number of supply centres."""
        return count_centers(self.layout, self._arrays)

    @property
    def nbytes(self) -> int:
        """The size of the arrays in bytes."""
        return sum(array.nbytes for array in self._arrays)

    def _with(self, arrays: Arrays) -> Positions:
        return Positions(self.layout, self.rules, arrays)

    def __len__(self) -> int:
        return len(self._arrays.clock)

    def __iter__(self) -> Iterator[State]:
        return read_states(self.layout, self.rules, self._arrays)

    @overload
    def __getitem__(self, rows: int | np.integer[Any]) -> State: ...
    @overload
    def __getitem__(self, rows: slice | Sequence[int] | NDArray[Any]) -> Positions: ...
    def __getitem__(self, rows: Any) -> State | Positions:
        if isinstance(rows, int | np.integer) and not isinstance(rows, bool):
            return next(iter(self[[int(rows)]]))
        if not isinstance(rows, slice) and (isinstance(rows, tuple) or np.ndim(rows) != 1):
            raise TypeError("positions are indexed by a row, a slice, a list of rows or a boolean mask")
        return self._with(self._arrays.take(rows))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Positions):
            return NotImplemented
        alike = (self.layout, self.rules) == (other.layout, other.rules)
        return alike and all(map(np.array_equal, self._arrays, other._arrays))

    def __hash__(self) -> int:
        return hash(tuple(array.tobytes() for array in self._arrays))

    def __reduce__(self) -> tuple[Any, ...]:
        return Positions, (self.layout, self.rules, self._arrays)

    def __repr__(self) -> str:
        return f"<Positions: {len(self):,} on {self.map.name!r}, rules {self.rules.name or 'of your own'}>"


def _listed(items: Iterable[Any], name: str, kind: type) -> list[Any]:
    if isinstance(items, kind | str) or not is_iterable(items):
        raise RulesError(f"{name} must be a list of {kind.__name__} values, not one {type(items).__name__}")
    listed = list(items)
    for index, item in enumerate(listed):
        if not isinstance(item, kind):
            raise wrong_type(f"{name}[{index}]", f"a {kind.__name__}", item)
    return listed


def _check_alike(settings: Iterator[tuple[Map, Rules]], name: str) -> None:
    first = next(settings)
    for index, setting in enumerate(settings, 1):
        if setting != first:
            what = "has different rules" if setting[0] == first[0] else "is on a different map"
            raise RulesError(f"{name}[{index}] {what} from {name}[0]: a batch has one map and one rule set")


def as_positions(positions: object) -> Positions:
    if not isinstance(positions, Positions):
        raise wrong_type("positions", "Positions, from Positions.from_states", positions)
    return positions
