"""Finding JSON in a sheet, with the line on which each of its strings stands."""

import json
import re
from collections.abc import Iterator
from typing import Any

import attrs

from tabletop_rules._files.documents import MAX_DEPTH, json_tokens
from tabletop_rules.diplomacy._notation.sheets.findings import Line

_START = re.compile(r'\{\s*"|\[\s*(?:"|\[\s*"|\{\s*")')
_TRAILING_COMMA = re.compile(r",(?=\s*+[\]}])")
_END = re.compile(r"\s*(?:```|\Z)")
# A failure costs time in proportion to the whole text, so only so many are tried.
_MOST_FAILURES = 100


@attrs.frozen
class Value(Line):
    """A JSON value. An object has `members` and an array has `items`; any other value is its `text`."""

    members: tuple[tuple[Line, "Value"], ...] = ()
    items: tuple["Value", ...] = ()

    def scalars(self) -> Iterator[Line]:
        """Every string, number and truth value inside it."""
        for inner in (*self.items, *(value for _, value in self.members)):
            yield from inner.scalars()
        if self.text:
            yield Line(self.line, self.text)


class _Members(list[tuple[str, Any]]):
    """An object as pairs, so that a key that comes twice loses nothing."""


def json_in(text: str) -> Iterator[tuple[int, int, Value | None]]:
    """Each JSON object or array, with its start and end.

    Text that is not valid JSON is left to be read by line. The value is `None` if it is cut short.
    """
    text = _TRAILING_COMMA.sub(" ", text)
    decoder = json.JSONDecoder(object_pairs_hook=_Members, parse_int=str, parse_float=str, strict=False)
    position, counted, line, failures = 0, 0, 1, 0
    while failures < _MOST_FAILURES and (match := _START.search(text, position)):
        start = match.start()
        line, counted = line + text.count("\n", counted, start), start
        try:
            data, position = decoder.raw_decode(text, start)
            lines = (at for token, at in json_tokens(text, start, position, line) if token not in ("]", "}"))
            yield start, position, _located(data, lines, 1)
        except json.JSONDecodeError as error:
            if error.msg.startswith("Unterminated") or _END.match(text, error.pos):
                yield start, start, None
            position, failures = max(error.pos, match.end()), failures + 1
        except RecursionError:
            return


def _located(data: object, lines: Iterator[int], depth: int) -> Value:
    """`lines` has the line of each key and value, in the sequence in which they are met here."""
    if depth > MAX_DEPTH:
        raise RecursionError
    line = next(lines)
    if isinstance(data, _Members):
        members = tuple((Line(next(lines), key), _located(item, lines, depth + 1)) for key, item in data)
        return Value(line, "", members=members)
    if isinstance(data, list):
        return Value(line, "", items=tuple(_located(item, lines, depth + 1) for item in data))
    return Value(line, data if isinstance(data, str) else "" if data is None else json.dumps(data))
