"""Mappings in order of time, which know their first and last entries."""

from collections.abc import MutableMapping
from functools import lru_cache
from typing import Any, ClassVar, TypeVar

from tabletop_rules._common.errors import RulesError
from tabletop_rules.diplomacy._games.formats.package_reader import COMPLETED
from tabletop_rules.diplomacy._model.phase import Phase

K = TypeVar("K")
V = TypeVar("V")


class PhaseName(str):
    """A key of the histories: text that sorts in order of play, so that `S1901M` is before `F1901M`."""

    __slots__ = ()

    def __lt__(self, other: str) -> bool:
        return _time_of(self) < _time_of(other)

    def __le__(self, other: str) -> bool:
        return _time_of(self) <= _time_of(other)

    def __gt__(self, other: str) -> bool:
        return _time_of(self) > _time_of(other)

    def __ge__(self, other: str) -> bool:
        return _time_of(self) >= _time_of(other)


@lru_cache(maxsize=4096)
def _time_of(name: str) -> tuple[int, Any]:
    """As in the package, text that names no phase comes first."""
    try:
        return (2, None) if name == COMPLETED else (1, Phase.parse(name))
    except RulesError:
        return 0, str(name)


class InOrder(MutableMapping[K, V]):
    """The methods that the package's sorted mappings add to those of a dict."""

    key_type: ClassVar[type]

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

    def reversed_items(self) -> list[tuple[K, V]]:
        return list(self.items())[::-1]

    def sub(self, key_from: Any = None, key_to: Any = None) -> list[V]:
        """The values between two keys, inclusive."""
        return [
            self[key]
            for key in self
            if (key_from is None or key >= key_from) and (key_to is None or key <= key_to)
        ]

    def put(self, key: K, value: V) -> None:
        self[key] = value


class Timeline(dict[int, V], InOrder[int, V]):
    """A real dict with those methods. Its keys are times."""

    key_type = int

    def put(self, key: int, value: V) -> None:
        later = [] if key > next(reversed(self), key) else sorted(time for time in self if time > key)
        self[key] = value
        self.update({time: self.pop(time) for time in later})
