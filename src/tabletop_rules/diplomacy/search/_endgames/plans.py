"""One power's orders, by the province of the unit."""

from collections.abc import Iterable

from tabletop_rules.diplomacy._model.orders import Hold, Move, Order, destination_of, other_unit
from tabletop_rules.diplomacy._model.state import State
from tabletop_rules.diplomacy._model.units import province_of

Orders = tuple[Order, ...]


def by_province(orders: Iterable[Order]) -> dict[str, Order]:
    return {order.unit.province: order for order in orders if order.unit}


def target_of(order: Order | None) -> str:
    """The province that a unit is to enter, by this order or with its help. Without one it is empty."""
    return province_of((order and destination_of(order)) or "")


def completed(state: State, power: str, orders: Iterable[Order]) -> Orders:
    """With a hold for each unit that has no order, or whose help an own unit does not use."""
    plan = by_province(orders)

    def is_wanted(order: Order) -> bool:
        helped = other_unit(order)
        if helped is None or state.power_at(helped.province) != power:
            return True
        own = plan.get(helped.province)
        return target_of(order) == (target_of(own) if isinstance(own, Move) else "")

    wanted = by_province(filter(is_wanted, plan.values()))
    return tuple(sorted((wanted.get(unit.province) or Hold(unit) for unit in state.units[power]), key=str))
