"""Splitting a file, plain or compressed, into the texts to be parsed: each of its lines, or the whole of it.

No text may be over 100 MB. Texts are held as UTF-8, because one emoji makes a `str` four times as large.
"""

import io
import json
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import Literal, NamedTuple

from tabletop_rules._common.errors import RulesError
from tabletop_rules._files.compression import decompressed, plain_name
from tabletop_rules._files.documents import CHUNK, MEGABYTE, encoding_of

JSON_LINES = (".jsonl", ".ndjson")
MAX_BYTES = 100 * MEGABYTE
TOO_LARGE = f"over the limit of {MAX_BYTES // MEGABYTE} MB for one game"
# The first two lines that are not blank, and the end of the second if it has been reached.
_OPENING = re.compile(rb"\s*+([^\n]*+)\s*+([^\n]*+)(\n)?")
_WHOLE_OBJECT = re.compile(rb"\{.*\}\s*")
_UNFINISHED = re.compile(rb".*[\[{,:]\s*")
# How `Game.save` begins a file. Release 1.0.0 spread that JSON over many lines under any name.
_SAVED_GAME = re.compile(rb'\s*+\{\s*+"format": "tabletop-rules-')

#: Given the start of a file, from its first character that is not blank: is it in a format of plain text?
IsText = Callable[[bytes], bool]


class Source(NamedTuple):
    """One text to be parsed, as UTF-8 with line feeds.

    `data` is `None` for a line that is over the limit. `line` is `None` for a whole file.
    """

    data: bytearray | None
    line: int | None = None
    syntax: Literal["json", "yaml", "text"] = "json"
    #: For a whole file, its start, from the first character that is not blank.
    start: bytes = b""


def kind_of(path: Path) -> str:
    """The suffix of a file, ignoring that of its compression."""
    return Path(plain_name(path)).suffix.lower()


def sources_in(path: Path, is_text: IsText | None = None) -> Iterator[Source]:
    """Each line of a JSON Lines file that is not blank. Any other file is one source."""
    with _open_text(path) as text:
        chunks, line_parts = _as_utf8(text.read), _as_utf8(text.readline)
        if kind_of(path) in JSON_LINES:
            content = _read_past_brace(line_parts)
            is_spread = _start_of(content).partition(b"\n")[0].strip() == b"{" and _SAVED_GAME.match(content)
            syntax: Literal["json", "jsonl", "yaml", "text"] = "json" if is_spread else "jsonl"
        else:
            content = _read_opening(chunks)
            syntax = _syntax_of(content, kind_of(path))
            if is_text and is_text(_start_of(content)):
                syntax = "text"
        start = _start_of(content)
        if syntax == "jsonl":
            yield from _lines(chain(_take_line_parts(content), line_parts))
            return
        while len(content) <= MAX_BYTES and (chunk := next(chunks, b"")):
            content += chunk
    if len(content) > MAX_BYTES:
        raise RulesError(f"{path} is {TOO_LARGE}")
    if syntax == "yaml" and _SAVED_GAME.match(content) and _is_json(content):
        syntax = "json"  # YAML would read its numbers as text, and refuse or change some characters.
    yield Source(content, None, syntax, start)


def start_of_file(path: Path) -> bytes:
    """Its start, from the first character that is not blank. The rest of the file is not read."""
    with _open_text(path) as text:
        return _start_of(bytearray(next(_as_utf8(text.read), b"")))


def _is_json(content: bytearray) -> bool:
    """A saved game named .yaml is JSON, unless somebody has since edited it as YAML."""
    try:
        json.loads(content)
    except (ValueError, RecursionError):
        return False
    return True


@contextmanager
def _open_text(path: Path) -> Iterator[io.TextIOWrapper]:
    """Bytes that are not valid UTF-8 pass through, so that the parser can report their line."""
    try:
        with (
            path.open("rb") as file,
            decompressed(file, path) as stream,
            io.TextIOWrapper(stream, encoding_of(stream.peek(3)), "surrogateescape") as text,
        ):
            try:
                yield text
            except UnicodeDecodeError as error:
                unread = len(error.object) - error.start
                place = f" at byte {stream.tell() - unread:,}" if file.seekable() else ""
                cause = f"it is not valid UTF-16{place} ({error.reason})"
                raise RulesError(f"{path} is damaged or cut short: {cause}") from error
    except OSError as error:
        raise RulesError(f"cannot read {path}: {error.strerror}") from error


def _as_utf8(read: Callable[[int], str]) -> Iterator[bytes]:
    while part := read(CHUNK):
        yield part.encode(errors="surrogateescape")


def _read_opening(chunks: Iterator[bytes]) -> bytearray:
    """Read until there are two lines that are not blank, or until the end of the file or the limit."""
    opening, searched = bytearray(), 0
    while len(opening) <= MAX_BYTES and (chunk := next(chunks, b"")):
        opening += chunk
        if len(opening) > 2 * searched:  # Searching after every chunk would take quadratic time.
            searched = len(opening)
            if (match := _OPENING.match(opening)) and match[3]:
                break
    return opening


def _read_past_brace(line_parts: Iterator[bytes]) -> bytearray:
    """Read as far as the first line that holds more than an opening brace."""
    opening = bytearray()
    for part in line_parts:
        opening += part
        if part.strip() not in (b"", b"{") or len(opening) > CHUNK:
            break
    return opening


def _start_of(opening: bytearray) -> bytes:
    match = re.match(rb"\s*+(?s:(.{0,10000}))", opening)
    return bytes(match[1]) if match else b""


def _syntax_of(opening: bytearray, suffix: str) -> Literal["json", "jsonl", "yaml", "text"]:
    match = _OPENING.match(opening)
    assert match is not None
    first, second = match.span(1), match.span(2)
    start = _start_of(opening)
    if suffix in (".yaml", ".yml") or not start or (suffix != ".json" and start[:1] not in b"{["):
        return "yaml"
    if not start.startswith(b"{"):
        return "json"
    # The `diplomacy` package appends each game to a file as one line, whatever the file is called.
    # So a file is JSON Lines if either of its first two lines looks like a whole object.
    if first[1] > MAX_BYTES:
        return "jsonl"
    if _WHOLE_OBJECT.fullmatch(opening, *first):
        return "json" if opening.startswith((b",", b"]", b"}"), second[0]) else "jsonl"
    is_damaged_line = _WHOLE_OBJECT.fullmatch(opening, *second) and not _UNFINISHED.fullmatch(opening, *first)
    return "jsonl" if is_damaged_line else "json"


def _take_line_parts(opening: bytearray) -> Iterator[bytes]:
    """Empty `opening` in parts like those of `readline`, so that it is never held twice."""
    while opening:
        yield from bytes(opening[:CHUNK]).splitlines(keepends=True)
        del opening[:CHUNK]


def _lines(parts: Iterator[bytes]) -> Iterable[Source]:
    """Join the parts of each line. A line over the limit is reported at once, and its rest is skipped."""
    for number, part in enumerate(parts, 1):
        line = bytearray(part)
        while len(line) <= MAX_BYTES and not part.endswith(b"\n") and (part := next(parts, b"")):
            line += part
        if line.endswith(b"\n"):
            line.pop()
        if len(line) > MAX_BYTES:
            line.clear()
            yield Source(None, number)
            while part and not part.endswith(b"\n"):
                part = next(parts, b"")
        elif line and not line.isspace():
            yield Source(line, number)
