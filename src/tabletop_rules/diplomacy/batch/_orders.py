"""Orders as numbers: one for each province of a position."""

from collections.abc import Iterator, Mapping, Sequence
from enum import IntEnum

import numpy as np
from numpy.typing import ArrayLike, NDArray

from tabletop_rules._common.errors import RulesError
from tabletop_rules.diplomacy._judge.adjustments import Adjustments, build_sites
from tabletop_rules.diplomacy._judge.legality import why_illegal
from tabletop_rules.diplomacy._judge.retreats import Retreats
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
from tabletop_rules.diplomacy._model.phase import ADJUSTMENT, RETREAT
from tabletop_rules.diplomacy._model.rules import PRESETS
from tabletop_rules.diplomacy._model.state import State
from tabletop_rules.diplomacy._model.units import Unit
from tabletop_rules.diplomacy._notation.reading import PowerOrders, read_all
from tabletop_rules.diplomacy.batch._board import board_of
from tabletop_rules.diplomacy.batch._checks import integers, refuse
from tabletop_rules.diplomacy.batch._kernels import codes
from tabletop_rules.diplomacy.batch._kernels.entries import first_malformed
from tabletop_rules.diplomacy.batch._layout import Layout

_MAX_CACHED = 100_000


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


def _number_cache(_: Map) -> dict[str, int]:
    return {}


def encode_row(layout: Layout, state: State, orders: Mapping[str, PowerOrders]) -> list[int]:
    row = [codes.NONE] * len(layout.provinces)
    numbers = layout.map._derive(_number_cache)
    if len(numbers) > _MAX_CACHED:
        numbers.clear()
    for province, order in _orders_that_count(state, read_all(orders, state)).items():
        if (number := numbers.get(order._text)) is None:
            number = numbers[order._text] = number_of(layout, order)
        row[layout._location_numbers[province]] = number
    return row


def _orders_that_count(state: State, orders: Mapping[str, Sequence[Order]]) -> dict[str, Order]:
    """The one order in each province that `dip.resolve` would act on.

    A row holds only one order for a province, and does not record who gave it or when. So repeated orders
    and orders for another power's units must be settled here.
    """
    if state.phase.kind is RETREAT:
        return Retreats(state, orders).accepted
    if state.phase.kind is ADJUSTMENT:
        return _adjustments_that_count(state, orders)
    chosen: dict[str, Order] = {}
    for power, own in orders.items():
        for order in own:
            if order.unit and state._unit_powers.get(province := order.unit.province) == power:
                earlier = chosen.get(province)
                if earlier is None or why_illegal(state, power, earlier):
                    chosen[province] = order
    return chosen


def _adjustments_that_count(state: State, orders: Mapping[str, Sequence[Order]]) -> dict[str, Order]:
    """A waive has no province, so it goes in the column of its power's first unused build site."""
    winter = Adjustments(state, orders)
    chosen = winter.accepted
    for power, order, reason in winter.rulings:
        if isinstance(order, Waive) and reason is None:
            unused = [site for site in sorted(build_sites(state, power)) if site not in chosen]
            chosen.update((site, order) for site in unused[:1])
    return chosen


def decode_row(layout: Layout, state: State, row: list[int]) -> dict[str, tuple[Order, ...]]:
    """Leaves out numbers that belong to no power, such as a move from an empty province."""
    orders: dict[str, list[Order]] = {}
    for column, number in enumerate(row):
        if number:
            for power, order in _decode(layout, state, column, number):
                orders.setdefault(power, []).append(order)
    return {power: tuple(orders[power]) for power in sorted(orders)}


def _decode(layout: Layout, state: State, column: int, number: int) -> Iterator[tuple[str, Order]]:
    province = layout.provinces[column]
    kind, other = number & codes.KIND_MASK, number >> codes.OTHER_SHIFT & codes.OTHER_MASK
    to = layout.locations[number >> codes.DESTINATION_SHIFT]
    if kind in (codes.BUILD, codes.WAIVE):
        if owner := state._center_owners.get(province):
            if kind == codes.WAIVE:
                yield owner, Waive()
            elif built := layout._units[column].get(other):
                yield owner, Build(built)
    elif dislodged := state._dislodged.get(province):
        yield dislodged.power, _unit_order(kind, dislodged.unit, _unit_named_by(layout, state, other), to)
    elif unit := state._units.get(province):
        yield state._unit_powers[province], _unit_order(kind, unit, _unit_named_by(layout, state, other), to)


def _unit_named_by(layout: Layout, state: State, column: int) -> Unit:
    """The unit in a province or, if there is none, a unit that could stand there."""
    return state._units.get(layout.provinces[column]) or next(iter(layout._units[column].values()))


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
