"""Orders as numbers: one for each province of a position."""

from collections import defaultdict
from collections.abc import Mapping
from enum import IntEnum
from itertools import compress

import numpy as np
from numpy.typing import ArrayLike, NDArray

from tabletop_rules._common.errors import RulesError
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
    destination_of,
    other_unit,
)
from tabletop_rules.diplomacy._model.rules import PRESETS
from tabletop_rules.diplomacy._model.units import Unit
from tabletop_rules.diplomacy.batch._board import board_of
from tabletop_rules.diplomacy.batch._checks import integers, refuse
from tabletop_rules.diplomacy.batch._kernels import codes
from tabletop_rules.diplomacy.batch._kernels.entries import first_malformed
from tabletop_rules.diplomacy.batch._layout import Layout
from tabletop_rules.diplomacy.batch._states import Arrays

#: How many orders a map remembers, for encoding and for decoding.
MAX_REMEMBERED = 100_000
_WITHOUT_UNIT = codes.BUILD, codes.WAIVE


class OrderKind(IntEnum):
    """An order is the number `kind | other << 4 | destination << 17`, with 0 for a part that it lacks.

    `other` is the province of the unit supported or convoyed, or the value of the unit built.
    `destination` is a location.
    """

    NONE = codes.NONE
    HOLD = codes.HOLD
    MOVE = codes.MOVE
    MOVE_VIA_CONVOY = codes.VIA
    SUPPORT_HOLD = codes.SUPPORT_HOLD
    SUPPORT_MOVE = codes.SUPPORT_MOVE
    CONVOY = codes.CONVOY
    RETREAT = codes.RETREAT
    DISBAND = codes.DISBAND
    BUILD = codes.BUILD
    WAIVE = codes.WAIVE


_KINDS: dict[type[Order], int] = {
    Hold: codes.HOLD,
    Move: codes.MOVE,
    SupportHold: codes.SUPPORT_HOLD,
    SupportMove: codes.SUPPORT_MOVE,
    Convoy: codes.CONVOY,
    Retreat: codes.RETREAT,
    Disband: codes.DISBAND,
    Build: codes.BUILD,
    Waive: codes.WAIVE,
}


def number_of(layout: Layout, order: Order) -> int:
    """`NONE` for an order that names an impassable province, which is illegal on any board."""
    kind = codes.VIA if isinstance(order, Move) and order.via_convoy else _KINDS[type(order)]
    helped, destination = other_unit(order), destination_of(order)
    try:
        other = layout._location_numbers[helped.province] if helped else 0
        if isinstance(order, Build):
            other = layout._places[order.unit._text][1]
        to = layout._location_numbers[destination] if destination else 0
    except KeyError:
        return codes.NONE
    return kind | other << codes.OTHER_SHIFT | to << codes.DESTINATION_SHIFT


def decode_rows(
    layout: Layout, arrays: Arrays, orders: NDArray[np.int32]
) -> list[dict[str, tuple[Order, ...]]]:
    """Leaves out numbers that belong to no power, such as a move from an empty province."""
    meanings, decoded = layout.map._derive(_Meanings), []
    for planes, row in zip(arrays.planes, orders, strict=True):
        (units, powers, owners, dislodged, dislodged_powers), numbers = planes.tolist(), row.tolist()
        by_power: defaultdict[int, list[Order]] = defaultdict(list)
        for column in compress(range(len(numbers)), numbers):
            number = numbers[column]
            if number & codes.KIND_MASK in _WITHOUT_UNIT:
                power, unit, helped = owners[column], codes.EMPTY, codes.EMPTY
            else:
                power = dislodged_powers[column] if dislodged[column] else powers[column]
                unit, helped = (
                    dislodged[column] or units[column],
                    units[number >> codes.OTHER_SHIFT & codes.OTHER_MASK],
                )
            if power != codes.NO_POWER and (order := meanings[column, number, unit, helped]):
                by_power[power].append(order)
        decoded.append({layout.powers[power]: tuple(by_power[power]) for power in sorted(by_power)})
    return decoded


class _Meanings(dict[tuple[int, int, int, int], Order | None]):
    """Orders by column, number, and the values of the unit ordered and of the unit that it helps."""

    def __init__(self, board: Map) -> None:
        self.layout = Layout.of(board)

    def __missing__(self, key: tuple[int, int, int, int]) -> Order | None:
        if len(self) >= MAX_REMEMBERED:
            self.clear()
        self[key] = order = _decode(self.layout, *key)
        return order


def _decode(layout: Layout, column: int, number: int, unit: int, helped: int) -> Order | None:
    kind, other = number & codes.KIND_MASK, number >> codes.OTHER_SHIFT & codes.OTHER_MASK
    if kind == codes.WAIVE:
        return Waive()
    if kind == codes.BUILD:
        return Build(built) if (built := layout._units[column].get(other)) else None
    # An order that helps an empty province names a unit that could stand there.
    named = layout._units[other].get(helped) or next(iter(layout._units[other].values()))
    return _unit_order(
        kind, layout._units[column][unit], named, layout.locations[number >> codes.DESTINATION_SHIFT]
    )


def _unit_order(kind: int, unit: Unit, other: Unit, to: str) -> Order:
    match kind:
        case codes.MOVE | codes.VIA:
            return Move(unit, to, via_convoy=kind == codes.VIA)
        case codes.SUPPORT_HOLD:
            return SupportHold(unit, other)
        case codes.SUPPORT_MOVE:
            return SupportMove(unit, other, to)
        case codes.CONVOY:
            return Convoy(unit, other, to)
        case codes.RETREAT:
            return Retreat(unit, to)
    return Hold(unit) if kind == codes.HOLD else Disband(unit)


def shaped_orders(layout: Layout, orders: ArrayLike, count: int) -> NDArray[np.int32]:
    """A user's orders in the one type that kernels are compiled for. `check_orders` must follow."""
    if isinstance(orders, Mapping) or (
        isinstance(orders, list) and orders and isinstance(orders[0], Mapping)
    ):
        raise RulesError("orders must be an array of integers: make one with positions.encode(...)")
    array = integers(orders, "orders", (count, len(layout.provinces)))
    if array.dtype.itemsize < 4:
        raise RulesError(f"orders need 32 bits, so an array of {array.dtype} is too narrow to hold them")
    if array.dtype != np.int32:
        refuse((array < 0) | (array >= 1 << 31), array, "orders", "which is not an order", layout.provinces)
    return np.require(array, np.int32, ["C", "A", "W"])


def check_orders(layout: Layout, orders: NDArray[np.int32], rows: slice) -> None:
    width = len(layout.provinces)
    index = first_malformed(board_of(layout, PRESETS["datc3"]).setup, orders[rows].reshape(-1))
    if index >= 0:
        row, column = divmod(rows.start * width + index, width)
        number = int(orders[row, column])
        parts = (
            f"kind {number & codes.KIND_MASK}, other {number >> codes.OTHER_SHIFT & codes.OTHER_MASK}, "
            f"destination {number >> codes.DESTINATION_SHIFT}"
        )
        place = f"orders[{row}, {column}] ({layout.provinces[column]})"
        raise RulesError(f"{place} is {number}, which is not an order on this map ({parts})")
