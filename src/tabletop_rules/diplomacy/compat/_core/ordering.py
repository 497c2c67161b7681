"""The part of `Game` that lists, takes and reads back the orders of the present phase."""

from __future__ import annotations

from typing import Any

from tabletop_rules._common.errors import OrderError
from tabletop_rules.diplomacy._model.maps.map import Map as Board
from tabletop_rules.diplomacy._model.orders import Order
from tabletop_rules.diplomacy._model.units import province_of
from tabletop_rules.diplomacy._notation.reading import PowerOrders, as_items
from tabletop_rules.diplomacy.compat._core.map import Map
from tabletop_rules.diplomacy.compat._core.orders import OrderReader
from tabletop_rules.diplomacy.compat._core.possible_orders import possible_orders
from tabletop_rules.diplomacy.compat._core.power import Power
from tabletop_rules.diplomacy.compat._core.setup import GameBoard

REFUSED = "VOID "


class GameOrders(GameBoard):
    """The orders are kept in the powers' `orders` and `adjust`, where programs may change them too."""

    error: list[str]

    def get_all_possible_orders(self) -> dict[str, list[str]]:
        """Every location's legal orders, always in the same order. `F STP/SC` is under `STP` too."""
        listed: dict[str, list[str]] = {place: [] for place in self.map.board._derive(_locations)}
        if not self.is_game_done:
            listed.update(possible_orders(self._position().state))
        return listed

    def get_orderable_locations(self, power_name: str | None = None) -> Any:
        """The provinces where one power has something to order, or all by power."""
        position = self._position()
        orderable = position.occupied if self.is_game_done else position.orderable
        if power_name is None:
            return {name: places.copy() for name, places in orderable.items()}
        return orderable[self._power(power_name).name].copy()

    def set_orders(
        self, power_name: str, orders: PowerOrders, expand: bool = True, replace: bool = True
    ) -> None:
        """Add to a power's orders. One that is unreadable or illegal is dropped, and `error` says why.

        With `replace=False`, a unit keeps the order that it has. `expand` changes nothing.
        """
        power = self._power(power_name)
        if self.is_game_done:
            self.error.append("the game is over, so it takes no orders")
            return
        try:
            items = as_items(orders)
        except OrderError as error:
            self.error.append(str(error))
            return
        reader = self._position().reader
        if reader.is_movement:
            for item in items:
                if order := self._accept(reader, power, item):
                    unit = order._named[0]
                    if replace or unit not in power.orders:
                        power.orders[unit] = order._text[len(unit) + 1 :]
        else:
            self._set_adjustments(reader, power, [item for item in items if not _is_blank(item)], replace)
        power.order_is_set = 2 if power.orders or power.adjust else 1

    def _accept(self, reader: OrderReader, power: Power, item: Order | str) -> Order | None:
        try:
            return reader.accept(power.name, item)
        except OrderError as error:
            if not _is_blank(item):
                self.error.append(str(error))
            return None

    def _set_adjustments(
        self, reader: OrderReader, power: Power, items: list[Order | str], replace: bool
    ) -> None:
        """Retreats, builds and removals. Within one call, the first order for a province counts."""
        if not items:
            power.adjust = []
        ordered = set() if replace else set(map(_ordered_province, power.adjust))
        for item in items:
            order = self._accept(reader, power, item)
            if order is None:
                power.adjust.append(REFUSED + " ".join(str(item).upper().split()))
            elif order.unit is None:
                continue
            elif (province := order.unit.province) in ordered:
                self.error.append(f"{order} is illegal: {province} already has an order")
                power.adjust += [REFUSED + order._text] * replace
            else:
                ordered.add(province)
                power.adjust = [text for text in power.adjust if _ordered_province(text) != province]
                power.adjust.append(order._text)

    def get_orders(self, power_name: str | None = None) -> Any:
        """One power's orders in canonical form, or all by power."""
        if power_name is None:
            return {name: self._orders_of(power) for name, power in self.powers.items()}
        return self._orders_of(self._power(power_name))

    def _orders_of(self, power: Power) -> list[str]:
        """After `set_state`, a power may still hold orders for another kind of phase. They do not count."""
        if self.phase_type != "M":
            return [text for text in power.adjust if not text.startswith((REFUSED, "WAIVE"))]
        return [*map(" ".join, power.orders.items())]

    def _legal_orders(self) -> dict[str, list[str]]:
        """The orders for the judge. A program may have changed them, or the board, since they were set."""
        reader, legal = self._position().reader, {}
        for name, power in self.powers.items():
            texts = self._orders_of(power)
            if not reader.accepted[name].issuperset(texts):
                accepted = (self._accept(reader, power, text) for text in texts)
                texts = [order._text for order in accepted if order and order.unit]
            legal[name] = texts
        return legal

    def clear_orders(self, power_name: str | None = None) -> None:
        for power in self._powers(power_name):
            power.clear_orders()


def _locations(board: Board) -> list[str]:
    return [place.upper() for place in Map(board).locs]


def _is_blank(item: object) -> bool:
    return item is None or (isinstance(item, str) and not item.strip())


def _ordered_province(text: str) -> str | None:
    return None if text.startswith(REFUSED) else province_of(text[2:].partition(" ")[0])
