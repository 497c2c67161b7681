"""Reading YAML and JSON within limits, and without their silent traps.

YAML scalars stay text (`NO` is not false, `3.10` is not 3.1) and remember their line. In both
formats a duplicate key is a fault.
"""

import codecs
import json
from collections import Counter
from pathlib import Path
from typing import Any

import attrs
import yaml

from tabletop_rules._errors import FaultsError, Problem, RulesError, quote

MEGABYTE = 1_000_000
MAX_DEPTH = 64
_TOO_DEEP = f"nested deeper than the limit of {MAX_DEPTH}"
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class _Text(str):
    line: int


class _List(list[Any]):
    line: int


class _Dict(dict[str, Any]):
    line: int


def line_of(value: object) -> int | None:
    """The line on which a value read from YAML starts."""
    return value.line if isinstance(value, _Text | _List | _Dict) else None


def at_line(text: str, where: int | str) -> str:
    """Text that knows its line: a number, or the line of other such text."""
    placed = _Text(text)
    placed.line = where if isinstance(where, int) else line_of(where) or 0
    return placed


def read_bytes(path: Path, limit: int, what: str) -> bytes:
    """A file's content, unless it is over `limit` bytes."""
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise RulesError(f"cannot read {path}: {error.strerror}") from error
    if len(data) > limit:
        raise RulesError(f"{path} is over the limit of {limit // MEGABYTE} MB for {what}")
    return data


def decode(data: bytes, subject: str, first_line: int = 1) -> str:
    """Decode UTF-8, or UTF-16 that has a byte-order mark."""
    encoding = "utf-16" if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig"
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + first_line
        fault = Problem("encoding", "this is not UTF-8 text; save the file as UTF-8", line=line)
        raise FaultsError(subject, [fault]) from error


@attrs.define
class _Node:
    """A YAML value, with the size and height it has once its aliases are expanded."""

    value: Any
    anchor: str | None
    size: int = 1
    height: int = 0
    key: _Text | None = None


@attrs.define
class _YamlBuilder:
    """Builds values from parser events. It does not recurse, and measures aliases without copying."""

    subject: str
    limit: int
    faults: list[Problem]
    open: list[_Node] = attrs.Factory(lambda: [_Node([], None)])
    anchors: dict[str | None, _Node] = attrs.Factory(dict)

    def take(self, event: Any) -> None:
        line = event.start_mark.line + 1
        if isinstance(event, yaml.ScalarEvent):
            text = _Text(event.value)
            text.line = line
            self.add(_Node(text, event.anchor, size=len(text) + 1), line)
        elif isinstance(event, yaml.CollectionStartEvent):
            collection = _Dict() if isinstance(event, yaml.MappingStartEvent) else _List()
            collection.line = line
            self.open.append(_Node(collection, event.anchor, height=1))
            if len(self.open) - 1 > MAX_DEPTH:
                raise self.refusal("limit", _TOO_DEEP, line)
        elif isinstance(event, yaml.CollectionEndEvent):
            self.add(self.open.pop(), line)
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise self.refusal("syntax", f"the alias {quote(event.anchor)} has no anchor before it", line)
            self.add(self.anchors[event.anchor], line)

    def add(self, node: _Node, line: int) -> None:
        self.anchors[node.anchor] = node
        parent = self.open[-1]
        parent.size += node.size
        parent.height = max(parent.height, node.height + 1)
        if len(self.open) - 1 + node.height > MAX_DEPTH:
            raise self.refusal("limit", _TOO_DEEP, line)
        if parent.size > self.limit:
            raise self.refusal("limit", f"aliases expand past the limit of {self.limit // MEGABYTE} MB", line)
        if isinstance(parent.value, list):
            parent.value.append(node.value)
        elif parent.key is not None:
            parent.value.setdefault(parent.key, node.value)
            parent.key = None
        elif not isinstance(node.value, _Text):
            raise self.refusal("syntax", "a key must be plain text", line)
        else:
            parent.key = node.value
            if parent.key in parent.value:
                self.faults.append(Problem("duplicate-key", f"duplicate key {quote(parent.key)}", line=line))

    def refusal(self, kind: str, message: str, line: int | None) -> FaultsError:
        return FaultsError(self.subject, [*self.faults, Problem(kind, message, line=line)])


def parse_yaml(text: str, subject: str, limit: int, faults: list[Problem]) -> list[Any]:
    """The documents in `text`. Duplicate keys are added to `faults`; worse raises `FaultsError`."""
    builder = _YamlBuilder(subject, limit, faults)
    try:
        for event in yaml.parse(text, Loader=_LOADER):
            builder.take(event)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
        if "nesting depth" in str(error.problem):  # libyaml scans ahead, and has a limit of its own.
            raise builder.refusal("limit", _TOO_DEEP, line) from error
        start = f", {error.context} from line {error.context_mark.line + 1}" if error.context_mark else ""
        raise builder.refusal("syntax", f"not valid YAML: {error.problem}{start}", line) from error
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, max(text.find(chr(max(error.character, 0))), 0)) + 1
        raise builder.refusal("syntax", f"not valid YAML: {error.reason}", line) from error
    return [document for document in builder.open[0].value if document != ""]


def parse_json(text: str, subject: str, first_line: int = 1) -> Any:
    """The value of JSON text that starts on `first_line` of a file."""
    try:
        value = json.loads(text, object_pairs_hook=_without_duplicates)
    except json.JSONDecodeError as error:
        line = first_line + error.lineno - 1
        fault = Problem("syntax", f"not valid JSON: {error.msg}", line=line, column=error.colno)
    except RecursionError:
        fault = Problem("limit", _TOO_DEEP, line=first_line)
    except ValueError as error:
        fault = Problem("syntax", str(error), line=first_line)
    else:
        if not _is_too_deep(value):
            return value
        fault = Problem("limit", _TOO_DEEP, line=first_line)
    raise FaultsError(subject, [fault])


def _without_duplicates(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping = dict(pairs)
    if len(mapping) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise RulesError(f"duplicate key {quote(key)}")
    return mapping


def _is_too_deep(value: object) -> bool:
    level: list[Any] = [[value]]
    for _ in range(MAX_DEPTH + 1):
        level = [
            item
            for collection in level
            for item in (collection.values() if type(collection) is dict else collection)
            if type(item) is list or type(item) is dict
        ]
    return bool(level)
