"""Reading arguments that say which sets of orders a power plays, and how often.

Frames are told by their attributes, so that pandas is not needed here.
"""

from collections.abc import Callable, Iterable, Mapping
from math import fsum, isfinite
from numbers import Real
from typing import Any, TypeVar

from tabletop_rules._common.arguments import check_type, is_iterable
from tabletop_rules._common.errors import OrderError, RulesError, listing, quote
from tabletop_rules.diplomacy._judge.checks import is_legal
from tabletop_rules.diplomacy._model.maps.map import Map
from tabletop_rules.diplomacy._model.orders import Order
from tabletop_rules.diplomacy._model.state import State
from tabletop_rules.diplomacy._notation.reading import PowerOrders, as_items, read_if_canonical, read_order
from tabletop_rules.diplomacy._notation.sheets.reader import read_sheet
from tabletop_rules.diplomacy._play.ruleset import check

T = TypeVar("T")
#: The columns of a frame that can hold its weights. The first that it has is used.
_WEIGHTS = ("weight", "games", "share")


def mixes_by_power(given: Any, board: Map, name: str) -> dict[str, Any]:
    """Each power's mix, not yet read, from a mapping, a frame with `power` and `orders`, or `None`."""
    if _is_frame(given):
        _require(given, "power", "orders")
        given = _submitted(given)
        if given.empty:
            raise RulesError(f"the frame of orders given as {name} has no rows")
        return dict.fromkeys(map(board._power, given["power"].unique()), given)
    check_type(given, Mapping | None, name, "a frame or a mapping by power")
    return {board._power(power): mix for power, mix in (given or {}).items()}


def read_mix(board: Map, power: str, given: Any, read: Callable[[Any], T]) -> dict[T, float]:
    """The probability of each set of orders, as `read` gives it. They add up to 1."""
    mix: dict[T, float] = {}
    for orders, weight in _weighted(board, power, given):
        if not isinstance(weight, Real) or not isfinite(weight) or weight < 0:
            raise RulesError(
                f"the weight of {quote(orders)} must be a number, 0 or more, not {quote(weight)}"
            )
        chosen = read(orders)
        mix[chosen] = mix.get(chosen, 0) + float(weight)
    if not (total := fsum(mix.values())):
        raise RulesError(f"{power} has no orders with a weight above 0")
    return {chosen: weight / total for chosen, weight in mix.items() if weight}


def _weighted(board: Map, power: str, given: Any) -> Iterable[tuple[Any, Any]]:
    """From a frame, weights by orders, pairs of orders and a weight, or one set of orders."""
    if _is_frame(given):
        rows = rows_of(board, power, given)
        weights = next((rows[column] for column in _WEIGHTS if column in rows), [1] * len(rows))
        return zip(rows["orders"], weights, strict=True)
    if hasattr(given, "items"):
        return list(given.items())
    if not isinstance(given, str | bytes) and is_iterable(given):
        given = list(given)
        if given and all(isinstance(item, tuple | list) and len(item) == 2 for item in given):
            return list(given)
    return [(given, 1)]


def rows_of(board: Map, power: str, frame: Any) -> Any:
    _require(frame, "orders")
    frame = _submitted(frame)
    return frame.loc[[board._power(name) == power for name in frame["power"]]] if "power" in frame else frame


def _is_frame(value: object) -> bool:
    return hasattr(value, "columns") and hasattr(value, "loc")


def _submitted(frame: Any) -> Any:
    """In rows of `openings.played`, a power that sent no orders played no opening."""
    return frame[frame["submitted"]] if "submitted" in frame else frame


def _require(frame: Any, *columns: str) -> None:
    if missing := [repr(column) for column in columns if column not in frame]:
        raise RulesError(f"the frame of orders has no column {listing(missing, 'or')}")


def read_orders(power: str, given: PowerOrders, state: State) -> list[Order]:
    """One text may hold several orders."""
    orders = []
    for item in as_items(given):
        if not isinstance(item, str):
            orders.append(read_order(item, state, power))
        elif all(canonical := [read_if_canonical(text, state, power) for text in item.split(", ")]):
            orders += filter(None, canonical)
        else:
            sheet = read_sheet(item, state, power)
            for problem in sheet.problems[:1]:
                raise OrderError(f"{power}: {problem.message}", problem.kind, text=item)
            orders += (order for own in sheet.orders.values() for order in own)
    return orders


def first_problem(power: str, orders: list[Order], state: State) -> str | None:
    """What is wrong with the first order that is illegal, or is a unit's second."""
    for index, order in enumerate(orders):
        if not is_legal(state, power, order):
            return check(state, power, order)[0].message
        if order.unit and any(order.unit == earlier.unit for earlier in orders[:index]):
            return f"{order.unit} has two orders"
    return None
