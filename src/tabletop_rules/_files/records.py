"""Files of records: YAML, JSON or JSON Lines, perhaps compressed, read as a stream and written atomically."""

import gc
import os
import re
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, partial
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple, TypeVar

from tabletop_rules._common.arguments import as_path, wrong_type
from tabletop_rules._common.errors import FaultsError, Problem, RulesError, quote
from tabletop_rules._files.compression import compressed_as
from tabletop_rules._files.documents import locate_json, numbered_lines, parse_json, parse_yaml
from tabletop_rules._files.drafts import replacing
from tabletop_rules._files.fields import Fields
from tabletop_rules._files.located import line_of
from tabletop_rules._files.streams import MAX_BYTES, TOO_LARGE, IsText, Source, sources_in
from tabletop_rules._files.streams import kind_of as kind_of

T = TypeVar("T")
FilePath = str | os.PathLike[str]
OnError = Callable[[RulesError], object] | None
SUFFIXES = (".yaml", ".yml", ".json", ".jsonl", ".ndjson")


class Place(NamedTuple):
    """The file and line of a record."""

    path: Path | None = None
    line: int | None = None

    def __str__(self) -> str:
        return f"{self.path}:{self.line}" if self.path and self.line else str(self.path or "")

    def refusal(self, name: str, faults: list[Problem]) -> FaultsError:
        subject = ", ".join(filter(None, [str(self.path or ""), quote(name) if name else ""])) or "the record"
        located = (
            fault if fault.line else Problem(fault.kind, fault.message, line=self.line) for fault in faults
        )
        return FaultsError(subject, located)


class TextFile(NamedTuple):
    """The record of a file in a format of plain text: its lines, each with its number."""

    lines: Iterator[tuple[int, str]]
    #: What `is_text` was given.
    start: bytes


def read_records(
    path: FilePath,
    read: Callable[[Any, Place], T],
    on_error: OnError,
    is_text: IsText | None = None,
    yaml_key: re.Pattern[bytes] | None = None,
) -> Iterator[T]:
    """Call `read` on each record of a file, and yield the results.

    If `on_error` is given, it gets the error of each faulty record, and reading continues.
    A file that `is_text` recognises is not parsed: `read` gets it as one `TextFile`. A file that is not
    JSON, is not named as YAML and does not match `yaml_key` becomes a `TextFile` without lines.
    """
    check_on_error(on_error)
    path, empty = as_path(path), True
    for source in sources_in(path, is_text):
        is_guessed = source.syntax == "yaml" and source.start and kind_of(path) not in SUFFIXES
        if is_guessed and yaml_key and not yaml_key.search(source.data or b""):
            # It is not decoded, as it may not be text at all.
            source = source._replace(syntax="text", data=bytearray())
        for read_record in _record_readers(source, path, read):
            empty = False
            try:
                record = _without_collecting(read_record)
            except RulesError as error:
                if on_error is None:
                    raise
                on_error(error)
            else:
                yield record
    if empty:
        raise RulesError(f"{path} holds no cases or games")


def _without_collecting(read_record: Callable[[], T]) -> T:
    """A record's many lists are freed once it is read. Searching them for cycles makes it a fifth slower."""
    if not gc.isenabled():
        return read_record()
    gc.disable()
    try:
        return read_record()
    finally:
        gc.enable()


def check_on_error(on_error: OnError) -> None:
    if on_error is not None and not callable(on_error):
        raise wrong_type("on_error", "a function that takes an error, such as print", on_error)


def _record_readers(source: Source, path: Path, read: Callable[[Any, Place], T]) -> Iterator[Callable[[], T]]:
    """For each record, a function that reads it. A fault of the whole file is raised at once."""
    if source.data is None or source.line is not None:
        yield partial(_read_line, source, path, read)
        return
    data = bytes(source.data)
    source.data.clear()
    if source.syntax == "text":
        yield partial(read, TextFile(numbered_lines(data, str(path)), source.start), Place(path))
        return
    if source.syntax == "yaml":
        fields = Fields(str(path))
        documents = parse_yaml(data, str(path), MAX_BYTES, fields.faults)
        fields.raise_faults()
        for entry in (entry for document in documents for entry in _listed(document)):
            yield partial(read, entry, Place(path, line_of(entry)))
        return
    located = cache(partial(locate_json, data, str(path)))

    def read_entry(index: int, entry: object) -> T:
        """Finding lines is slow, so only a faulty record is read again to find them."""
        try:
            return read(entry, Place(path))
        except RulesError:
            if located() is None:
                raise
        entry = _listed(located())[index]
        return read(entry, Place(path, line_of(entry)))

    for index, entry in enumerate(_listed(parse_json(data, str(path)))):
        yield partial(read_entry, index, entry)


def _listed(document: object) -> list[Any]:
    return document if isinstance(document, list) else [document]


def _read_line(source: Source, path: Path, read: Callable[[Any, Place], T]) -> T:
    if source.data is None:
        raise FaultsError(str(path), [Problem("limit", TOO_LARGE, line=source.line)])
    line = source.line or 1
    return read(parse_json(source.data, str(path), line), Place(path, line))


def is_special(path: Path) -> bool:
    return path.exists() and not path.is_file()


def write_atomically(path: FilePath, content: str | bytes, *, private: bool = False) -> None:
    """Replace a file only after all its new content is on the disk. It is compressed if its name says so.

    A file keeps its permissions. A new one that is `private` can be read only by its owner.
    A pipe or a terminal has nothing to lose and must not be replaced, so it is simply written to.
    """
    target = Path(os.path.realpath(as_path(path)))
    data = content.encode(errors="backslashreplace") if isinstance(content, str) else content
    if len(data) > MAX_BYTES:
        raise RulesError(f"{path} was not written, as it would be {TOO_LARGE}")
    with writing(path, private=private) as file:
        file.write(compressed_as(target, data))


@contextmanager
def writing(path: FilePath, *, private: bool = False) -> Iterator[BinaryIO]:
    """As `write_atomically`, but a stream: of any length, and written as it is."""
    target = Path(os.path.realpath(as_path(path)))
    try:
        if is_special(Path(path)):
            with Path(path).open("wb") as special:
                yield special
            return
        with replacing(target, 0o600 if private or target.exists() else 0o666) as file:
            if target.exists():
                shutil.copymode(target, file.name)
            yield file
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from error
