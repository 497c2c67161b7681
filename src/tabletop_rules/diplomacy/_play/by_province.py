"""The dict that `legal_orders` gives."""

from typing import Any

from tabletop_rules.diplomacy._model.orders import Order
from tabletop_rules.diplomacy._model.units import province_of


class OrdersByProvince(dict[str, tuple[Order, ...]]):
    """Its keys are provinces, but a fleet's orders can also be looked up by its coast.

    Programs take the key from a unit's text, and `get("STP/SC", ())` must not lose Russia's fleet.
    """

    __slots__ = ()

    def __missing__(self, location: str) -> tuple[Order, ...]:
        if orders := self._on_coast(location):
            return orders
        raise KeyError(location)

    def __contains__(self, location: object) -> bool:
        return super().__contains__(location) or bool(self._on_coast(location))

    def get(self, location: str, default: Any = None, /) -> Any:
        try:
            return self[location]
        except KeyError:
            return default

    def copy(self) -> "OrdersByProvince":
        return OrdersByProvince(self)

    def _on_coast(self, location: object) -> tuple[Order, ...]:
        """The orders for a fleet that stands on this coast or can be built there, with any `WAIVE`."""
        if not isinstance(location, str) or "/" not in location:
            return ()
        listed = super().get(province_of(location), ())
        orders = tuple(order for order in listed if order.unit is None or order.unit.location == location)
        return orders if any(order.unit for order in orders) else ()
