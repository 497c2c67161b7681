"""Plain values that remember where in a file they were written, so that a fault can name its line."""

from typing import Any


class Text(str):
    """Text with its line. `file` is set only if the text comes from a file that another file includes."""

    __slots__ = ("file", "line")
    file: str
    line: int


class List(list[Any]):
    __slots__ = ("line",)
    line: int


class Dict(dict[str, Any]):
    __slots__ = ("line",)
    line: int


class Int(int):
    line: int


class Float(float):
    line: int


def line_of(value: object) -> int | None:
    """The line on which a value starts, or `None` if that was not recorded."""
    return value.line if isinstance(value, Text | List | Dict | Int | Float) else None


def file_of(value: object) -> str:
    return value.file if isinstance(value, Text) else ""


def at_line(text: str, line: int, file: str = "") -> Text:
    placed = Text(text)
    placed.line, placed.file = line, file
    return placed


def in_place_of(text: str, other: str) -> str:
    """`text`, marked with the file and line of `other`."""
    return at_line(text, other.line, other.file) if isinstance(other, Text) else text
