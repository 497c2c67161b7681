"""Checks of the arguments of public functions. Each error names the argument."""

import io
import os
from collections.abc import Collection, Iterable
from numbers import Integral
from pathlib import Path
from types import UnionType
from typing import Any, TypeGuard, TypeVar

from tabletop_rules._common.errors import RulesError, listing, quote

T = TypeVar("T")


def wrong_type(name: str, expected: str, value: object) -> RulesError:
    is_short = value is None or isinstance(value, str | bytes | int | float)
    shown = "an open file" if isinstance(value, io.IOBase) else type(value).__name__
    return RulesError(f"{name} must be {expected}, not {quote(value) if is_short else shown}")


def check_type(value: object, kind: type | UnionType, name: str, expected: str) -> None:
    if not isinstance(value, kind):
        raise wrong_type(name, expected, value)


def is_array(value: object) -> bool:
    """Does `==` on this value give something other than True or False, as in numpy and pandas?"""
    return getattr(value, "ndim", 0) != 0 or type(value).__name__ == "NAType"


def is_one_of(value: object, words: Collection[str]) -> bool:
    """`value in words`, for a value that may be unhashable, or an array that compares item by item."""
    return isinstance(value, str) and value in words


def as_choice(value: T, words: Collection[str | None], name: str) -> T:
    if not isinstance(value, str | None) or value not in words:
        raise RulesError(f"{name} must be {listing(map(repr, words), 'or')}, not {quote(value)}")
    return value


def whole_number(value: object, name: str, least: int | None = None, most: int | None = None) -> int:
    """An integer of any type, such as numpy.int64, as an `int`. True and False are refused."""
    if isinstance(value, bool) or not isinstance(value, (int, Integral)):  # Integral alone is slow.
        raise wrong_type(name, "a whole number", value)
    number = int(value)
    if least is not None and (number < least or (most is not None and number > most)):
        span = f"at least {least}" if most is None else f"from {least} to {most:,}"
        raise RulesError(f"{name} must be {span}, not {quote(number)}")
    return number


def as_flag(value: Any, name: str) -> bool:
    """True or False. Any single value counts as Python counts it."""
    if is_array(value):
        raise wrong_type(name, "True or False", value)
    return bool(value)


def is_iterable(value: object) -> TypeGuard[Iterable[Any]]:
    """A numpy array with no dimensions claims to be iterable, but is not."""
    return isinstance(value, Iterable) and getattr(value, "ndim", None) != 0


def as_list(values: Iterable[T], name: str, expected: str) -> list[T]:
    """The items of a collection. Text, bytes and open files can be iterated too, but are refused."""
    if isinstance(values, str | bytes | bytearray | io.IOBase) or not is_iterable(values):
        raise wrong_type(name, expected, values)
    return list(values)


def as_path(path: object, name: str = "path") -> Path:
    text = os.fspath(path) if isinstance(path, os.PathLike) else path
    if isinstance(text, str) and "\0" not in text:
        try:
            os.fsencode(text)
        except UnicodeEncodeError:
            pass
        else:
            return Path(text)
    if isinstance(path, io.IOBase):
        raise RulesError(f"{name} is an open file, which is not a file path: pass the file's name")
    raise RulesError(f"{quote(path)} is not a file path")
