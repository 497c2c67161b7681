"""Every order that can be legal on a map, numbered."""

from __future__ import annotations

import os
from collections.abc import Iterator
from typing import Any

import attrs
import numpy as np
from numpy.typing import NDArray

from tabletop_rules._common.errors import RulesError, quote
from tabletop_rules.diplomacy._judge.legal_orders import every_order
from tabletop_rules.diplomacy._model.maps.map import Map, load_map
from tabletop_rules.diplomacy._model.orders import Build, Order, other_unit
from tabletop_rules.diplomacy.batch._kernels import codes
from tabletop_rules.diplomacy.batch._layout import Layout
from tabletop_rules.diplomacy.batch._orders import number_of


@attrs.frozen(repr=False)
class Vocabulary:
    """The columns of `legal_mask`, from `Vocabulary.of`: a sequence of orders, the same under all rules.

    Order `i` is played by writing `numbers[i]` into column `provinces[i]` of a row of orders. The orders
    of one province are consecutive, and each build site has a `WAIVE` of its own.
    """

    layout: Layout
    provinces: NDArray[np.int32] = attrs.field(eq=False)
    numbers: NDArray[np.int32] = attrs.field(eq=False)
    _orders: tuple[Order, ...] = attrs.field(eq=False)
    _table: NDArray[np.int64] = attrs.field(eq=False)
    _indexes: dict[str, int] = attrs.field(eq=False)

    @staticmethod
    def of(map: Map | str | os.PathLike[str] = "standard") -> Vocabulary:
        """The vocabulary of a map. It is listed on first use."""
        return load_map(map)._derive(_list_vocabulary)

    def index(self, order: Order | str) -> int:
        """The index of an order, or of its canonical text, in the form that `legal_orders` gives."""
        if str(order) not in self._indexes:
            raise RulesError(f"{quote(str(order))} is not in the vocabulary: write it as legal_orders does")
        return self._indexes[str(order)]

    def span(self, province: str) -> slice:
        """The indexes of the orders that are given in a province."""
        board = self.layout.map
        column = self.layout._location_numbers.get(board._lookups.province_of[board._location(province)], -1)
        return slice(*np.searchsorted(self.provinces, [column, column + 1]).tolist())

    def __contains__(self, order: object) -> bool:
        return str(order) in self._indexes

    def __len__(self) -> int:
        return len(self._orders)

    def __iter__(self) -> Iterator[Order]:
        return iter(self._orders)

    def __getitem__(self, index: int | np.integer[Any]) -> Order:
        return self._orders[index]

    def __reduce__(self) -> tuple[Any, ...]:
        return Vocabulary.of, (self.layout.map,)

    def __repr__(self) -> str:
        return f"<Vocabulary of {self.layout.map.name!r}: {len(self):,} orders>"


def _list_vocabulary(board: Map) -> Vocabulary:
    layout = Layout.of(board)
    by_key = {_key(layout, province, order): order for province, order in every_order(board)}
    keys = np.array(sorted(by_key), np.int64)
    provinces = (keys >> codes.PROVINCE_SHIFT).astype(np.int32)
    numbers = (keys & (1 << codes.HELPED_SHIFT) - 1).astype(np.int32)
    provinces.flags.writeable = numbers.flags.writeable = False
    orders = tuple(by_key[key] for key in keys.tolist())
    indexes = {orders[index]._text: index for index in reversed(range(len(orders)))}
    return Vocabulary(layout, provinces, numbers, orders, _hash_table(keys), indexes)


def _hash_table(keys: NDArray[np.int64]) -> NDArray[np.int64]:
    table = np.zeros((2 << len(keys).bit_length(), 2), np.int64)
    hashes = (keys ^ keys >> codes.HELPED_SHIFT) * codes.HASH_FACTOR >> codes.HASH_SHIFT
    for index, slot in enumerate((hashes % len(table)).tolist()):
        while table[slot, 0]:
            slot = (slot + 1) % len(table)
        table[slot] = keys[index], index
    return table


def _key(layout: Layout, province: str, order: Order) -> int:
    standing = None if isinstance(order, Build) else order.unit
    unit, helped = (
        layout._places[named_unit._text][1] if named_unit else 0
        for named_unit in (standing, other_unit(order))
    )
    named = unit << codes.UNIT_SHIFT | helped << codes.HELPED_SHIFT
    return layout._location_numbers[province] << codes.PROVINCE_SHIFT | named | number_of(layout, order)
