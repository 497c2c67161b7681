"""Orders that have been handed in and not yet revealed."""

from collections import UserString
from collections.abc import Collection, Iterable, Iterator, Mapping, MappingView, MutableSequence, Set
from copy import deepcopy
from functools import partial
from typing import Any

from tabletop_rules._common.arguments import check_type
from tabletop_rules._common.errors import RulesError
from tabletop_rules._common.frozen import FrozenMap, K, V

_MAX_DEPTH = 64


class SealedOrders(FrozenMap[K, V]):
    """Each player's orders for one step. Printing it shows who has handed in, but not the orders.

    Lists, arrays and iterators are copied into tuples, so nothing that the caller keeps can change it.
    """

    __slots__ = ()

    def __init__(self, orders: Mapping[K, V] | None = None) -> None:
        check_type(orders, Mapping | None, "orders", "a mapping by player")
        super().__init__({player: freeze(own) for player, own in (orders or {}).items()})

    def __repr__(self) -> str:
        return f"<SealedOrders from {', '.join(map(str, self)) or 'nobody'}>"


def freeze(value: Any, *, depth: int = 0) -> Any:
    """A copy of some orders that shares nothing changeable with them.

    Collections become immutable. An object that is compared by identity, such as a game's own piece, is kept.
    """
    if isinstance(value, str):
        return value
    if depth > _MAX_DEPTH:
        raise RulesError(f"the orders contain themselves, or are nested more than {_MAX_DEPTH} deep")
    inner = partial(freeze, depth=depth + 1)
    if isinstance(value, UserString):
        return str(value)
    if isinstance(value, Mapping):
        return FrozenMap({key: inner(item) for key, item in value.items()})
    if isinstance(value, Set) and not isinstance(value, MappingView):
        return frozenset(map(inner, value))
    if isinstance(value, tuple):
        return getattr(value, "_make", tuple)(map(inner, value))  # A named tuple keeps its type.
    try:
        hashed_by_value = hash(value) != object.__hash__(value)
    except (TypeError, ValueError):
        hashed_by_value = False
    if hashed_by_value and not isinstance(value, MutableSequence | Iterator):
        return value
    if hasattr(value, "tolist"):  # An array of any dimension, including none, or a pandas Series.
        return inner(value.tolist())
    by_identity = getattr(type(value), "__eq__", None) is object.__eq__
    if isinstance(value, Collection | Iterator) or (by_identity and isinstance(value, Iterable)):
        return tuple(map(inner, value))
    return value if by_identity else deepcopy(value)
