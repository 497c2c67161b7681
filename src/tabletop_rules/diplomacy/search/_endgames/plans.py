"""One power's orders, by the province of the unit."""

from collections.abc import Iterable

from tabletop_rules.diplomacy._model.orders import Hold, Order, destination_of
from tabletop_rules.diplomacy._model.state import State
from tabletop_rules.diplomacy._model.units import province_of
from tabletop_rules.diplomacy._play.ruleset import check

Orders = tuple[Order, ...]


def by_province(orders: Iterable[Order]) -> dict[str, Order]:
    return {order.unit.province: order for order in orders if order.unit}


def target_of(order: Order | None) -> str:
    """The province that a unit is to enter, by this order or with its help. Without one it is empty."""
    return province_of((order and destination_of(order)) or "")


def completed(state: State, power: str, orders: Iterable[Order]) -> Orders:
    """With a hold for each unit that has no order, or one that the power's other orders make useless."""
    plan = by_province(orders)
    for _ in range(2):  # A voyage without its convoy goes first, and then the help for it.
        useless = {problem.text for problem in check(state, power, tuple(plan.values()))}
        plan = {at: order for at, order in plan.items() if str(order) not in useless}
    return tuple(sorted((plan.get(unit.province) or Hold(unit) for unit in state.units[power]), key=str))
