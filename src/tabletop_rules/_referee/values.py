"""A game's states, players and orders as JSON data, and back.

Text, numbers and `None` stand for themselves, and a tuple is a list. Anything else is an object with one
key, which names its kind.
"""

from collections.abc import Mapping
from functools import singledispatch
from math import isfinite
from numbers import Integral
from typing import Any

from tabletop_rules._common.errors import RulesError
from tabletop_rules._common.frozen import FrozenMap


@singledispatch
def to_data(value: Any, game: object) -> Any:
    """A game of this library may register a shorter or a fuller form for its own types."""
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, str):
        return str.__str__(value)
    if isinstance(value, Integral):
        return int(value)
    if isinstance(value, float):
        return float(value) if isfinite(value) else {"float": str(value)}
    name = type(value).__name__
    if getattr(game, name, None) is type(value) and hasattr(value, "to_dict") and hasattr(value, "from_dict"):
        return {name: value.to_dict()}
    if type(value) is tuple:
        return [to_data(item, game) for item in value]
    if isinstance(value, frozenset):
        return {"set": sorted((to_data(item, game) for item in value), key=repr)}
    if isinstance(value, Mapping):
        return {"mapping": [to_data(pair, game) for pair in value.items()]}
    raise RulesError(
        f"a {name} cannot be stored as data: give its class `to_dict` and `from_dict`, and make the class "
        "an attribute of the game; or pickle the table"
    )


def from_data(data: Any, game: object) -> Any:
    """Raises `ValueError` or `TypeError` if `to_data` did not write this."""
    if data is None or isinstance(data, str | int | float):
        return data
    if isinstance(data, list | tuple):
        return tuple(from_data(item, game) for item in data)
    [(kind, content)] = dict(data).items()
    if kind == "float":
        return float(content)
    if kind == "set":
        return frozenset(from_data(content, game))
    if kind == "mapping":
        return FrozenMap(dict(from_data(content, game)))
    if not (isinstance(kind, str) and hasattr(getattr(game, kind, None), "from_dict")):
        raise TypeError("the game has no such type")
    return getattr(game, kind).from_dict(content)
