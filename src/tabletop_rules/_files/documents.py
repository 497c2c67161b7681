"""Reading YAML and JSON, with limits on size and depth, and without silently changing a value.

YAML scalars stay text (`NO` is not false, `3.10` is not 3.1) and remember their line. In both
formats a duplicate key is a fault.
"""

import io
import json
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import attrs
import yaml

from tabletop_rules._common.errors import FaultsError, Problem, RulesError, quote
from tabletop_rules._files.located import Dict, Float, Int, List, Text, at_line

Bytes = bytes | bytearray
MEGABYTE = 1_000_000
CHUNK = 1 << 16
MAX_DEPTH = 64
MAX_FAULTS = 1_000
TOO_MANY_FAULTS = f"reading stopped at the limit of {MAX_FAULTS:,} faults"
_TOO_DEEP = f"nested deeper than the limit of {MAX_DEPTH}"
_TOO_MANY_DIGITS = "a number has too many digits"
_UNDECODABLE = "this is not UTF-8 or UTF-16 text; save the file as UTF-8"
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_JSON_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"|[\[\]{}]|[^\s,:\[\]{}"]+')
_ESCAPE = re.compile(r'\\["\\]')
_NOT_PUNCTUATION = bytes(set(range(128)) - set(b'[]{}:"'))
# Finding lines in JSON is many times slower than reading it, so it is not done for longer text.
_MAX_LOCATED = 10 * MEGABYTE


def read_bytes(path: Path, limit: int, what: str) -> bytes:
    """A file's content. Raises `RulesError` if it cannot be read or is over `limit` bytes."""
    try:
        with path.open("rb") as file:
            data = bytearray()
            while len(data) <= limit and (chunk := file.read(CHUNK)):
                data += chunk
    except OSError as error:
        raise RulesError(f"cannot read {path}: {error.strerror}") from error
    if len(data) > limit:
        raise RulesError(f"{path} is over the limit of {limit // MEGABYTE} MB for {what}")
    return bytes(data)


def encoding_of(data: Bytes) -> str:
    """UTF-16 if the data starts with its byte-order mark, and otherwise UTF-8."""
    return json.detect_encoding(data[:3])  # Given more, it would take a damaged file's zeros for UTF-32.


def numbered_lines(data: Bytes, subject: str) -> Iterator[tuple[int, str]]:
    """The lines of a format that is neither YAML nor JSON, counted from 1."""
    return enumerate(io.StringIO(_decoded(data, subject), newline=None), 1)


def _decoded(data: Bytes, subject: str, first_line: int = 1) -> str:
    try:
        return data.decode(encoding_of(data))
    except UnicodeDecodeError as error:
        before = error.object[: error.start].decode(error.encoding, "replace")
        fault = Problem("encoding", _UNDECODABLE, line=first_line + _count_line_ends(before))
        raise FaultsError(subject, [fault]) from error


def _count_line_ends(text: str) -> int:
    return text.count("\n") + text.count("\r") - text.count("\r\n")


@attrs.define
class _Node:
    """A value, with the size and height it has once its aliases are expanded."""

    value: Any
    anchor: str | None = None
    size: int = 1
    height: int = 0
    key: Text | None = None


@attrs.define
class _Builder:
    """Builds values that record their lines. It does not recurse, and measures aliases without copying."""

    subject: str
    limit: int
    faults: list[Problem]
    open: list[_Node] = attrs.Factory(lambda: [_Node([])])
    anchors: dict[str | None, _Node] = attrs.Factory(dict)

    def take_yaml(self, event: Any) -> None:
        line = event.start_mark.line + 1
        if isinstance(event, yaml.ScalarEvent):
            self.add(_Node(at_line(event.value, line), event.anchor, size=len(event.value) + 1), line)
        elif isinstance(event, yaml.CollectionStartEvent):
            self.begin(Dict() if isinstance(event, yaml.MappingStartEvent) else List(), event.anchor, line)
        elif isinstance(event, yaml.CollectionEndEvent):
            self.add(self.open.pop(), line)
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise self.refusal("syntax", f"the alias {quote(event.anchor)} has no anchor before it", line)
            self.add(self.anchors[event.anchor], line)

    def take_json(self, token: str, line: int) -> None:
        if token in ("{", "["):
            self.begin(Dict() if token == "{" else List(), None, line)
        elif token in ("}", "]"):
            self.add(self.open.pop(), line)
        else:
            try:
                value = json.loads(token)
            except ValueError as error:
                raise self.refusal("limit", _TOO_MANY_DIGITS, line) from error
            if isinstance(value, str):
                value = at_line(value, line)
            elif type(value) in (int, float):
                value = Int(value) if type(value) is int else Float(value)
                value.line = line
            self.add(_Node(value), line)

    def begin(self, collection: Dict | List, anchor: str | None, line: int) -> None:
        collection.line = line
        self.open.append(_Node(collection, anchor, height=1))
        if len(self.open) - 1 > MAX_DEPTH:
            raise self.refusal("limit", _TOO_DEEP, line)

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
        elif not isinstance(node.value, Text):
            raise self.refusal("syntax", "a key must be plain text", line)
        else:
            parent.key = node.value
            if parent.key in parent.value:
                if len(self.faults) >= MAX_FAULTS:
                    raise self.refusal("limit", TOO_MANY_FAULTS, line)
                self.faults.append(Problem("duplicate-key", f"duplicate key {quote(parent.key)}", line=line))

    def refusal(self, kind: str, message: str, line: int | None) -> FaultsError:
        return FaultsError(self.subject, [*self.faults, Problem(kind, message, line=line)])


def parse_yaml(content: str | bytes, subject: str, limit: int, faults: list[Problem]) -> list[Any]:
    """The documents of a YAML file. Duplicate keys are added to `faults`; any other fault is raised."""
    data = content.encode() if isinstance(content, str) else content
    builder = _Builder(subject, limit, faults)
    try:
        for event in yaml.parse(data, Loader=_LOADER):
            builder.take_yaml(event)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
        if "nesting depth" in str(error.problem):  # libyaml scans ahead, and has a limit of its own.
            raise builder.refusal("limit", _TOO_DEEP, line) from error
        start = f", {error.context} from line {error.context_mark.line + 1}" if error.context_mark else ""
        raise builder.refusal("syntax", f"not valid YAML: {error.problem}{start}", line) from error
    except yaml.reader.ReaderError as error:
        # If the text can be decoded, the fault is a character that YAML forbids.
        before = _decoded(data, subject).partition(chr(error.character))[0]
        message = f"not valid YAML: {error.reason}"
        raise builder.refusal("syntax", message, 1 + _count_line_ends(before)) from error
    return [document for document in builder.open[0].value if document != ""]


def parse_json(content: str | Bytes, subject: str, first_line: int = 1) -> Any:
    """The value of JSON text that starts on `first_line` of a file."""
    text = content if isinstance(content, str) else _decoded(content, subject, first_line)
    keys = 0

    def count_keys(mapping: dict[str, Any]) -> dict[str, Any]:
        nonlocal keys
        keys += len(mapping)
        return mapping

    try:
        value = json.loads(text, object_hook=count_keys)
        punctuation = _punctuation_of(text)
        if keys < punctuation.count(b":"):  # A key was lost. Only then is the slower search worth its time.
            json.loads(text, object_pairs_hook=_refuse_duplicates)
    except json.JSONDecodeError as error:
        line = first_line + error.lineno - 1
        fault = Problem("syntax", f"not valid JSON: {error.msg}", line=line, column=error.colno)
        raise FaultsError(subject, [fault]) from error
    except RecursionError:
        kind, message = "limit", _TOO_DEEP
    except RulesError as error:
        kind, message = "duplicate-key", str(error)
    except ValueError:
        kind, message = "limit", _TOO_MANY_DIGITS
    else:
        if not _is_too_deep(punctuation):
            return value
        kind, message = "limit", _TOO_DEEP
    locate_json(text, subject, first_line)
    raise FaultsError(subject, [Problem(kind, message, line=first_line)])


def locate_json(content: str | Bytes, subject: str, first_line: int = 1) -> Any:
    """Read JSON again, into values that record their lines. Returns `None` if it is one line or too long.

    A duplicate key, too long a number or too deep a nesting raises, with its line. The syntax is not
    checked, so it must be valid up to that point.
    """
    if len(content) > _MAX_LOCATED:
        return None
    text = content if isinstance(content, str) else _decoded(content, subject, first_line)
    if "\n" not in text:
        return None
    builder = _Builder(subject, _MAX_LOCATED, [])
    for token, line in json_tokens(text, 0, len(text), first_line):
        builder.take_json(token, line)
        if builder.faults:
            raise FaultsError(subject, builder.faults)
    return builder.open[0].value[0]


def json_tokens(text: str, start: int, end: int, line: int) -> Iterator[tuple[str, int]]:
    """Each bracket, key and plain value of the JSON in `text[start:end]`, with its line."""
    for token in _JSON_TOKEN.finditer(text, start, end):
        line, start = line + text.count("\n", start, token.start()), token.start()
        yield token[0], line


def check_plain(data: object, subject: str, limit: int = 100 * MEGABYTE) -> None:
    """Apply the limits of a file to data passed in from Python. A shared value counts each time it occurs."""
    level: list[tuple[Any, int]] = [([data], 1)]
    size = 0
    for _ in range(MAX_DEPTH + 1):
        inner: dict[int, tuple[Any, int]] = {}
        for collection, copies in level:
            size += copies * len(collection)
            for item in collection.values() if isinstance(collection, Mapping) else collection:
                if isinstance(item, str):
                    continue
                if isinstance(item, list | tuple | Mapping):
                    inner[id(item)] = item, copies + inner.get(id(item), (item, 0))[1]
                elif isinstance(item, int) and item.bit_length() > 10_000:
                    raise FaultsError(subject, [Problem("limit", _TOO_MANY_DIGITS)])
        if size > limit:
            message = f"its values expand past the limit of {limit // MEGABYTE} MB"
            raise FaultsError(subject, [Problem("limit", message)])
        if not (level := list(inner.values())):
            return
    raise FaultsError(subject, [Problem("limit", _TOO_DEEP)])


def _refuse_duplicates(pairs: list[tuple[str, Any]]) -> None:
    for key, count in Counter(key for key, _ in pairs).items():
        if count > 1:
            raise RulesError(f"duplicate key {quote(key)}")


def _punctuation_of(text: str) -> bytes:
    """The brackets and colons of valid JSON, without those inside strings."""
    unescaped = _ESCAPE.sub("", text) if "\\" in text else text
    marks = unescaped.encode("ascii", "ignore").translate(None, _NOT_PUNCTUATION).replace(b'""', b"")
    return b"".join(marks.split(b'"')[::2])  # Every second part is inside a string.


def _is_too_deep(punctuation: bytes) -> bool:
    """This is five times as fast as walking through the values."""
    brackets = punctuation.translate(bytes.maketrans(b"{}", b"[]"), b":")
    for _ in range(MAX_DEPTH):
        brackets = brackets.replace(b"[]", b"")  # This removes the innermost level.
    return bool(brackets)
