"""Files of records: YAML, JSON or JSON Lines, plain or gzipped, read as a stream and written atomically."""

import gzip
import os
import secrets
import shutil
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from tabletop_rules._common.errors import FaultsError, Problem, RulesError, quote
from tabletop_rules._files.documents import decode, locate_json, parse_json, parse_yaml
from tabletop_rules._files.fields import Fields
from tabletop_rules._files.located import line_of
from tabletop_rules._files.streams import MAX_BYTES, TOO_LARGE, Source, sources_in
from tabletop_rules._files.streams import kind_of as kind_of

T = TypeVar("T")
FilePath = str | os.PathLike[str]
OnError = Callable[[RulesError], object] | None
SUFFIXES = (".yaml", ".yml", ".json", ".jsonl")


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
    for attempt in (it for source in sources_in(path) for it in _attempts(source, path, read)):
        empty = False
        try:
            record = attempt()
        except RulesError as error:
            if on_error is None:
                raise
            on_error(error)
        else:
            yield record
    if empty:
        raise RulesError(f"{path} holds no cases or games")


def _attempts(source: Source, path: Path, read: Callable[[Any, Place], T]) -> Iterator[Callable[[], T]]:
    """A call that reads each record. What is wrong with a whole file is raised here."""
    if source.data is None or source.line is not None:
        yield partial(_read_line, source, path, read)
        return
    text = decode(source.data, str(path))
    source.data.clear()
    if source.is_yaml:
        fields = Fields(str(path))
        documents = parse_yaml(text, str(path), MAX_BYTES, fields.faults)
        fields.raise_faults()
        for entry in (entry for document in documents for entry in _listed(document)):
            yield partial(read, entry, Place(path, line_of(entry)))
        return
    located = cache(partial(locate_json, text, str(path)))

    def read_entry(index: int, entry: object) -> T:
        """Only a record that is refused is read again with its lines."""
        try:
            return read(entry, Place(path))
        except RulesError:
            if located() is None:
                raise
        entry = _listed(located())[index]
        return read(entry, Place(path, line_of(entry)))

    for index, entry in enumerate(_listed(parse_json(text, str(path)))):
        yield partial(read_entry, index, entry)


def _listed(document: object) -> list[Any]:
    return document if isinstance(document, list) else [document]


def _read_line(source: Source, path: Path, read: Callable[[Any, Place], T]) -> T:
    if source.data is None:
        raise FaultsError(str(path), [Problem("limit", TOO_LARGE, line=source.line)])
    line = source.line or 1
    return read(parse_json(decode(source.data, str(path), line), str(path), line), Place(path, line))


def write_atomically(path: FilePath, content: str | bytes) -> None:
    """Replace a file only once its new content is whole on the disk. A name that ends in `.gz` is gzipped."""
    target = Path(os.path.realpath(path))
    data = content.encode(errors="backslashreplace") if isinstance(content, str) else content
    if len(data) > MAX_BYTES:
        raise RulesError(f"{path} was not written, as it would be {TOO_LARGE}")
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
