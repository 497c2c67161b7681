"""Copies of the data that programs are given, as they may change it."""

from copy import copy
from sys import intern
from typing import Any

from tabletop_rules.diplomacy.compat._core.message import Message


def copied(value: Any) -> Any:
    """A quick deep copy of plain data and messages. Equal texts become one object, which shrinks a pickle."""
    if type(value) is str:
        return intern(value)
    if isinstance(value, list):
        return [*map(copied, value)]
    if isinstance(value, dict):
        return type(value)(zip(map(copied, value), map(copied, value.values()), strict=True))
    return copy(value) if isinstance(value, Message) else value
