"""An immutable, hashable mapping."""

from collections.abc import Iterator, Mapping
from typing import TypeVar

import attrs

K = TypeVar("K")
V = TypeVar("V")


@attrs.frozen(eq=False, repr=False, init=False)
class FrozenMap(Mapping[K, V]):
    """A mapping that cannot change, and equals any other mapping with the same items."""

    _items: dict[K, V]

    def __init__(self, items: Mapping[K, V]) -> None:
        object.__setattr__(self, "_items", dict(items))

    def __getitem__(self, key: K) -> V:
        return self._items[key]

    def __iter__(self) -> Iterator[K]:
        return iter(self._items)

    def __len__(self) -> int:
        return len(self._items)

    def __eq__(self, other: object) -> bool:
        return self is other or super().__eq__(other)

    def __hash__(self) -> int:
        return hash(frozenset(self._items.items()))

    def __repr__(self) -> str:
        return repr(self._items)
