"""Mappings in order of time, which know their first and last entries."""

from collections.abc import MutableMapping
from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")


class InOrder(MutableMapping[K, V]):
    """The methods that the package's sorted mappings add to those of a dict."""

    def first_key(self) -> K:
        return list(self)[0]  # noqa: RUF015 (an empty mapping raises IndexError, as in the package)

    def last_key(self) -> K:
        return list(self)[-1]

    def first_value(self) -> V:
        return self[self.first_key()]

    def last_value(self) -> V:
        return self[self.last_key()]

    def last_item(self) -> tuple[K, V]:
        return self.last_key(), self.last_value()

    def reversed_values(self) -> list[V]:
        return list(self.values())[::-1]

    def put(self, key: K, value: V) -> None:
        self[key] = value


class Timeline(dict[K, V], InOrder[K, V]):
    """A real dict with those methods."""
