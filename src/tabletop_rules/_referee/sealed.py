"""Orders that have been handed in and not yet revealed."""

from collections.abc import Iterable, Iterator, Mapping, MappingView, MutableMapping, MutableSequence
from typing import Any, cast

from tabletop_rules._common.errors import RulesError
from tabletop_rules._common.frozen import FrozenMap, K, V


class SealedOrders(FrozenMap[K, V]):
    """Each player's orders for one step. Printing it shows who has handed in, but not the orders.

    Lists and iterators are copied into tuples, so nothing that the caller keeps can change it.
    """

    __slots__ = ()

    def __init__(self, orders: Mapping[K, V] | None = None) -> None:
        if orders is None:
            orders = {}
        if not isinstance(orders, Mapping):
            raise RulesError(f"orders must be a mapping by player, not {type(orders).__name__}")
        super().__init__({player: freeze(own) for player, own in orders.items()})

    def __repr__(self) -> str:
        return f"<SealedOrders from {', '.join(map(str, self)) or 'nobody'}>"


def freeze(value: Any) -> Any:
    """An immutable copy of a collection of orders."""
    if isinstance(value, MutableMapping):
        return FrozenMap({key: freeze(item) for key, item in value.items()})
    if isinstance(value, set):
        return frozenset(value)
    if type(value) is tuple or isinstance(value, MutableSequence | MappingView | Iterator):
        return tuple(map(freeze, cast("Iterable[Any]", value)))
    return value
