"""Compressed files. One is known by its first bytes when it is read, and by its name when it is written."""

import gzip
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from io import BufferedReader
from pathlib import Path
from typing import Any

from tabletop_rules._common.errors import RulesError

# Each module is imported when it is needed, as Python can be built without the last two.
_MODULES = {".gz": "gzip", ".bz2": "bz2", ".xz": "lzma"}
_SIGNATURE = re.compile(rb"(?P<gzip>\x1f\x8b)|(?P<bz2>BZh[1-9])|(?P<lzma>\xfd7zXZ\x00)")
# The start of a zip, 7-Zip, RAR, Zstandard or tar file.
_PACKED = re.compile(rb"PK\x03\x04|7z\xbc\xaf|Rar!\x1a|\x28\xb5\x2f\xfd|.{257}ustar(?:\x00|  \x00)", re.S)


def plain_name(path: Path) -> str:
    """A file's name without a final `.gz`, `.bz2` or `.xz`."""
    return path.stem if path.suffix.lower() in _MODULES else path.name


def compressed_as(path: Path, data: bytes) -> bytes:
    if (name := _MODULES.get(path.suffix.lower())) == "gzip":
        return gzip.compress(data, mtime=0)
    return import_module(name).compress(data) if name else data


@contextmanager
def decompressed(file: BufferedReader, path: Path) -> Iterator[Any]:
    """The content of an open file, as a stream of bytes."""
    signature = _SIGNATURE.match(file.peek(6))
    module = import_module(str(signature.lastgroup)) if signature else None
    try:
        stream = module.open(file) if module else file
        if _PACKED.match(stream.peek(512)):
            raise RulesError(f"{path} is a zip, tar or similar file: unpack it first")
        yield stream
    except (OSError, EOFError, getattr(module, "LZMAError", zlib.error)) as error:
        if getattr(error, "errno", None):  # The fault is the system's, and not the data's.
            raise
        raise RulesError(f"{path} is damaged or cut short: {error}") from error
