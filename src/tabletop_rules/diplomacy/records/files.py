"""Files of records: YAML, JSON or JSON Lines, plain or gzipped, read as a stream and written atomically."""

import codecs
import gzip
import io
import os
import secrets
import shutil
import zlib
from collections.abc import Callable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import IO, Any, NamedTuple, TypeVar

from tabletop_rules._documents import MEGABYTE, line_of, parse_json, parse_yaml
from tabletop_rules._errors import FaultsError, Problem, RulesError, quote
from tabletop_rules._fields import Fields

T = TypeVar("T")
FilePath = str | os.PathLike[str]
OnError = Callable[[RulesError], object] | None
MAX_BYTES = 100 * MEGABYTE
SUFFIXES = (".yaml", ".yml", ".json", ".jsonl")
_TOO_LARGE = "over the limit of 100 MB for one game"


class Place(NamedTuple):
    """Where a record stands."""

    path: Path | None = None
    line: int | None = None

    def __str__(self) -> str:
        return f"{self.path}:{self.line}" if self.path and self.line else str(self.path or "")

    def refusal(self, name: str, faults: list[Problem]) -> FaultsError:
        subject = ", ".join(filter(None, [str(self.path or ""), quote(name) if name else ""])) or "the record"
        return FaultsError(
            subject, (it if it.line else Problem(it.kind, it.message, line=self.line) for it in faults)
        )


def read_records(path: FilePath, read: Callable[[Any, Place], T], on_error: OnError) -> Iterator[T]:
    """`read` each record of a file. With `on_error`, a faulty record goes there and the reading goes on."""
    if not isinstance(path, str | os.PathLike) or "\0" in os.fspath(path):
        raise RulesError(f"{quote(path)} is no path of a file")
    path, empty = Path(path), True
    for line, entry in _entries(path):
        empty = False
        try:
            record = read(
                _parse_line(entry, path, line or 1) if type(entry) is str else entry, Place(path, line)
            )
        except RulesError as error:
            if on_error is None:
                raise
            on_error(error)
        else:
            yield record
    if empty:
        raise RulesError(f"{path} holds no cases or games")


def kind_of(path: Path) -> str:
    """The suffix of a file, under any `.gz`."""
    return Path(path.name.lower().removesuffix(".gz")).suffix


def _entries(path: Path) -> Iterator[tuple[int | None, object]]:
    """Each record as data or, in JSON Lines, as the text of its line."""
    try:
        with path.open("rb") as file:
            stream: Any = gzip.GzipFile(fileobj=file) if file.peek(2).startswith(b"\x1f\x8b") else file
            wide = stream.peek(2).startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
            with io.TextIOWrapper(
                stream, "utf-16" if wide else "utf-8-sig", errors="surrogateescape"
            ) as text:
                yield from _split(text, path)
    except (gzip.BadGzipFile, zlib.error, EOFError, UnicodeError) as error:
        raise RulesError(f"{path} is damaged or cut short: {error}") from error
    except OSError as error:
        raise RulesError(f"cannot read {path}: {error.strerror}") from error


def _split(text: IO[str], path: Path) -> Iterator[tuple[int | None, object]]:
    lines = _lines(text)
    head = list(islice(lines, 1))
    start, kind = head[0][1].strip() if head else "", kind_of(path)
    is_yaml = kind in (".yaml", ".yml") or (kind != ".json" and not start.startswith(("{", "[")))
    head += islice(lines, 1 if start.startswith("{") and not is_yaml else 0)
    # The `diplomacy` package appends each game to a file as one line, whatever the file is called.
    in_lines = start.startswith("{") and any(
        it.startswith("{") and it.rstrip().endswith("}") for _, it in head
    )
    if kind in (".jsonl", ".ndjson") or (in_lines and not is_yaml):
        yield from chain(head, lines)
        return
    whole = ""
    for number, line in head:
        whole += "\n" * (number - 1 - whole.count("\n")) + line
    whole += text.read(max(MAX_BYTES + 1 - len(whole), 0))
    if len(whole) > MAX_BYTES:
        raise RulesError(f"{path} is {_TOO_LARGE}")
    _require_utf8(whole, path, 1)
    fields = Fields()
    documents = (
        parse_yaml(whole, str(path), MAX_BYTES, fields.faults)
        if is_yaml or not start
        else [parse_json(whole, str(path))]
    )
    fields.raise_faults(str(path))
    for document in documents:
        for entry in document if isinstance(document, list) else [document]:
            yield line_of(entry), [entry] if type(entry) is str else entry


def _lines(text: IO[str]) -> Iterator[tuple[int, str]]:
    """The lines that are not blank. One that is too long is cut just past the limit."""
    for number, line in enumerate(iter(lambda: text.readline(MAX_BYTES + 1), ""), 1):
        if not line.isspace():
            yield number, line
        while len(line) > MAX_BYTES and not line.endswith("\n"):
            line = text.readline(MAX_BYTES + 1)


def _parse_line(text: str, path: Path, line: int) -> object:
    if len(text) > MAX_BYTES:
        raise FaultsError(str(path), [Problem("limit", _TOO_LARGE, line=line)])
    _require_utf8(text, path, line)
    return parse_json(text.rstrip(), str(path), line)


def _require_utf8(text: str, path: Path, first_line: int) -> None:
    try:
        text.isascii() or text.encode()
    except UnicodeEncodeError as error:
        line = first_line + text.count("\n", 0, error.start)
        raise FaultsError(str(path), [Problem("encoding", "this is not UTF-8 text", line=line)]) from error


def write_atomically(path: FilePath, content: str | bytes) -> None:
    """Replace a file only once its new content is whole on the disk. A name that ends in `.gz` is gzipped."""
    target = Path(os.path.realpath(path))
    data = content.encode(errors="backslashreplace") if isinstance(content, str) else content
    if len(data) > MAX_BYTES:
        raise RulesError(f"{path} was not written, as it would be {_TOO_LARGE}")
    draft = target.with_name(f".{target.name[:100]}.{secrets.token_hex(6)}.tmp")
    try:
        with draft.open("xb") as file:
            if target.exists():
                shutil.copymode(target, draft)
            file.write(gzip.compress(data, mtime=0) if target.suffix.lower() == ".gz" else data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from error
    finally:
        draft.unlink(missing_ok=True)
