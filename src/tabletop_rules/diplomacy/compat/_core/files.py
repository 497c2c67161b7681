"""Writing to a program's files, so that a write that fails leaves what was there."""

import gzip
import os
import sys
from contextlib import suppress
from pathlib import Path

from tabletop_rules._common.arguments import as_path
from tabletop_rules._common.errors import RulesError, quote
from tabletop_rules._files.records import is_special, write_atomically

if sys.platform != "win32":
    import fcntl


def write_text(output_path: str | os.PathLike[str], text: str, mode: str = "w") -> None:
    """`mode` is that of `open`."""
    path, action = as_path(output_path, "output_path"), str(mode).strip("t+")
    if action not in ("a", "w", "x"):
        raise RulesError(f"output_mode must be 'a', 'w' or 'x', not {quote(mode)}")
    if action == "w" or (action == "a" and is_special(path)):
        write_atomically(path, text)
    else:
        _append(path, text.encode(), f"{action}+b")


def _append(path: Path, lines: bytes, mode: str) -> None:
    """All of the lines or none, and never joined to a line that another writer left unfinished."""
    with path.open(mode, buffering=0) as file:
        if sys.platform != "win32":
            with suppress(OSError):  # Taking back a failed write must not cut off another process's game.
                fcntl.flock(file, fcntl.LOCK_EX)
        file.seek(0)
        is_gzipped, size = file.read(2) == b"\x1f\x8b", file.seek(0, os.SEEK_END)
        file.seek(max(size - 1, 0))
        if is_gzipped or (not size and path.suffix.lower() == ".gz"):
            lines = gzip.compress(b"\n" + lines, mtime=0)
        elif file.read(1) not in (b"", b"\n"):
            lines = b"\n" + lines
        try:
            while lines:
                lines = lines[file.write(lines) :]
        except BaseException as error:
            file.truncate(size)
            if isinstance(error, OSError):
                error.filename = os.fspath(path)
            raise
