"""From orders to numbers.

Most rows are plain: canonical orders, one for each unit, that name the units as they stand. These are looked
up in tables. Any other row is turned into a `State`, and the judge says which of its orders count.
"""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tabletop_rules._common.errors import RulesError
from tabletop_rules.diplomacy._judge.adjustments import Adjustments, build_sites
from tabletop_rules.diplomacy._judge.legality import why_illegal
from tabletop_rules.diplomacy._judge.retreats import Retreats
from tabletop_rules.diplomacy._model.maps.map import Map
from tabletop_rules.diplomacy._model.orders import Order, Waive, other_unit
from tabletop_rules.diplomacy._model.phase import ADJUSTMENT, RETREAT
from tabletop_rules.diplomacy._model.rules import Rules
from tabletop_rules.diplomacy._model.state import State
from tabletop_rules.diplomacy._notation.canonical import read_canonical
from tabletop_rules.diplomacy._notation.reading import PowerOrders, read_all
from tabletop_rules.diplomacy.batch._kernels import codes
from tabletop_rules.diplomacy.batch._layout import Layout
from tabletop_rules.diplomacy.batch._orders import MAX_REMEMBERED, number_of
from tabletop_rules.diplomacy.batch._states import Arrays, read_states


def encode_rows(
    layout: Layout, rules: Rules, arrays: Arrays, orders: Sequence[Mapping[str, PowerOrders]]
) -> NDArray[np.int32]:
    width, plain = len(layout.provinces), layout.map._derive(_PlainOrders)
    encoded = np.zeros((len(orders), width), np.int32)
    cells = encoded.reshape(-1).data
    for row, phase in enumerate(arrays.clock[:, codes.PHASE].tolist()):
        if not plain.write(cells[row * width : (row + 1) * width], arrays, row, phase, orders[row]):
            (state,) = read_states(layout, rules, arrays.take(slice(row, row + 1)))
            try:
                encoded[row] = judged_row(layout, state, orders[row])
            except RulesError as error:
                error.args = (f"row {row}: {error}",)
                raise
    return encoded


class _PlainOrders(dict[str, tuple[int, int, int, int, int]]):
    """By canonical text: an order's number, then the column and value of its unit and of the one it helps.

    If it helps none, the second unit is its own. Other text is a `KeyError`.
    """

    def __init__(self, board: Map) -> None:
        self.layout = Layout.of(board)

    def __missing__(self, text: str) -> tuple[int, int, int, int, int]:
        order = read_canonical(text, self.layout.map._lookups) if isinstance(text, str) else None
        if order is None or order.unit is None or order._text != text:
            raise KeyError(text)
        if not (number := number_of(self.layout, order)):
            raise KeyError(text)
        if len(self) >= MAX_REMEMBERED:
            self.clear()
        places = self.layout._places
        self[text] = entry = (
            number,
            *places[order.unit._text],
            *places[(other_unit(order) or order.unit)._text],
        )
        return entry

    def write(self, cells: Any, arrays: Arrays, row: int, phase: int, orders: Mapping[str, Any]) -> bool:
        """Write a row's numbers into `cells`, which are 0. Returns `False` if the row is not plain."""
        try:
            by_power = [(self.layout._power_numbers[power], _texts(own)) for power, own in orders.items()]
            if phase == codes.WINTER:
                return self._write_winter(cells, arrays, row, by_power)
            if phase in (codes.SPRING_RETREAT, codes.FALL_RETREAT):
                return self._write_retreats(cells, arrays, row, by_power)
            return self._write_movement(cells, arrays, row, by_power)
        except (KeyError, TypeError):
            return False

    def _write_movement(self, cells: Any, arrays: Arrays, row: int, orders: list[tuple[int, Any]]) -> bool:
        """A unit's only order is written even if it is illegal."""
        units, powers = arrays.planes[row, : codes.OWNERS].tolist()
        for power, texts in orders:
            for text in texts:
                number, column, unit, other_column, other = self[text]
                if (
                    cells[column]
                    or powers[column] != power
                    or units[column] != unit
                    or units[other_column] != other
                ):
                    return False
                cells[column] = number
        return True

    def _write_retreats(self, cells: Any, arrays: Arrays, row: int, orders: list[tuple[int, Any]]) -> bool:
        units, powers = arrays.planes[row, codes.DISLODGED :].tolist()
        for power, texts in orders:
            for text in texts:
                number, column, unit, _, _ = self[text]
                if cells[column] or powers[column] != power or units[column] != unit:
                    return False
                if number != codes.DISBAND:
                    mover, _, destination = text.partition(" R ")
                    move = self.layout._move_numbers[mover, destination]
                    if not arrays.retreats[row, move >> 3] >> (move & 7) & 1:
                        return False
                cells[column] = number
        return True

    def _write_winter(self, cells: Any, arrays: Arrays, row: int, orders: list[tuple[int, Any]]) -> bool:
        units, powers, owners = arrays.planes[row, : codes.DISLODGED].tolist()
        layout = self.layout
        for power, texts in orders:
            due = owners.count(power) - powers.count(power) if texts and layout.players[power] else 0
            sites = layout.map._lookups.build_sites[layout.powers[power]]
            if len(texts) > abs(due):
                return False
            for text in texts:
                number, column, unit, _, _ = self[text]
                if due < 0:
                    counts = number == codes.DISBAND and powers[column] == power and units[column] == unit
                else:
                    is_site = (
                        owners[column] == power and not units[column] and layout.provinces[column] in sites
                    )
                    counts = number & codes.KIND_MASK == codes.BUILD and is_site
                if cells[column] or not counts:
                    return False
                cells[column] = number
        return True


def _texts(own: object) -> Sequence[Any]:
    """Only a list or a tuple is read here, since an iterator can be read only once."""
    if type(own) is not list and type(own) is not tuple:
        raise TypeError
    if not own or type(own[0]) is str:
        return own
    return [order._text if isinstance(order, Order) else order for order in own]


def judged_row(layout: Layout, state: State, orders: Mapping[str, PowerOrders]) -> list[int]:
    row, plain = [codes.NONE] * len(layout.provinces), layout.map._derive(_PlainOrders)
    for province, order in _orders_that_count(state, read_all(orders, state)).items():
        try:
            number = plain[order._text][0]
        except KeyError:
            number = number_of(layout, order)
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
