"""Cutting a file, plain or gzipped, into texts of at most 100 MB: its lines, or the whole."""

import codecs
import gzip
import io
import re
import zlib
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from tabletop_rules._common.errors import RulesError
from tabletop_rules._files.documents import CHUNK, MEGABYTE

MAX_BYTES = 100 * MEGABYTE
TOO_LARGE = f"over the limit of {MAX_BYTES // MEGABYTE} MB for one game"
# The first two lines that are not blank, and the end of the second if it has been reached.
_OPENING = re.compile(rb"\s*+([^\n]*+)\s*+([^\n]*+)(\n)?")
_CLOSED = re.compile(rb"\{.*\}\s*")
_LEFT_OPEN = re.compile(rb".*[\[{,:]\s*")


class Source(NamedTuple):
    """Text in UTF-8, or `None` for a line that is over the limit. `line` is `None` for a whole file."""

    data: bytearray | None
    line: int | None = None
    is_yaml: bool = False


def kind_of(path: Path) -> str:
    """The suffix of a file, under any `.gz`."""
    return Path(path.name.lower().removesuffix(".gz")).suffix


def sources_in(path: Path) -> Iterator[Source]:
    """Each line of JSON Lines that is not blank, or else the one document that the file is."""
    chunks, kind = _chunks(path), kind_of(path)
    if kind in (".jsonl", ".ndjson"):
        yield from _lines(chunks)
        return
    whole = _opening(chunks)
    start = re.match(rb"\s*+(.?)", whole)
    opener = bytes(start[1]) if start else b""
    is_yaml = kind in (".yaml", ".yml") or not opener or (kind != ".json" and opener not in b"{[")
    # The `diplomacy` package appends each game to a file as one line, whatever the file is called.
    if not is_yaml and opener == b"{" and _is_in_lines(whole):
        yield from _lines(chain(_drained(whole), chunks))
        return
    while len(whole) <= MAX_BYTES and (chunk := next(chunks, b"")):
        whole += chunk
    if len(whole) > MAX_BYTES:
        raise RulesError(f"{path} is {TOO_LARGE}")
    yield Source(whole, is_yaml=is_yaml)


def _chunks(path: Path) -> Iterator[bytes]:
    """The content as UTF-8 with line feeds. Bytes that are no text pass through, to be found by line."""
    try:
        with path.open("rb") as file:
            stream: Any = gzip.GzipFile(fileobj=file) if file.peek(2).startswith(b"\x1f\x8b") else file
            wide = stream.peek(2).startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
            with io.TextIOWrapper(stream, "utf-16" if wide else "utf-8-sig", "surrogateescape") as text:
                while chunk := text.read(CHUNK):
                    yield chunk.encode(errors="surrogateescape")
    except (gzip.BadGzipFile, zlib.error, EOFError, UnicodeError) as error:
        raise RulesError(f"{path} is damaged or cut short: {error}") from error
    except OSError as error:
        raise RulesError(f"cannot read {path}: {error.strerror}") from error


def _opening(chunks: Iterator[bytes]) -> bytearray:
    """Enough to hold two lines that are not blank, unless the file or the limit comes first."""
    head, searched = bytearray(), 0
    while len(head) <= MAX_BYTES and (chunk := next(chunks, b"")):
        head += chunk
        if len(head) > 2 * searched:
            searched = len(head)
            if (match := _OPENING.match(head)) and match[3]:
                break
    return head


def _is_in_lines(head: bytearray) -> bool:
    """Whether either of the first two lines is an object by itself, as far as its ends tell."""
    match = _OPENING.match(head)
    assert match is not None
    first, second = match.span(1), match.span(2)
    if first[1] > MAX_BYTES:
        return True
    if _CLOSED.fullmatch(head, *first):
        return not head.startswith((b",", b"]", b"}"), second[0])
    return bool(_CLOSED.fullmatch(head, *second)) and not _LEFT_OPEN.fullmatch(head, *first)


def _drained(head: bytearray) -> Iterator[bytes]:
    """Chunks that leave `head` as they are taken, so that it is not held twice."""
    while head:
        yield bytes(head[:CHUNK])
        del head[:CHUNK]


def _lines(chunks: Iterable[bytes]) -> Iterator[Source]:
    """A line that is too long is given up at the limit, before the rest of it is skipped."""
    number, line, skipping = 1, bytearray(), False
    for chunk in chain(chunks, [b"\n"]):
        for index, part in enumerate(chunk.split(b"\n")):
            if index:
                if line and not line.isspace():
                    yield Source(line, number)
                number, line, skipping = number + 1, bytearray(), False
            if not skipping:
                line += part
            if len(line) > MAX_BYTES:
                line, skipping = bytearray(), True
                yield Source(None, number)
