"""The hidden file in which a save is written before it takes the place of the old one.

A draft's name follows from its target's, so the next save finds one that a killed process left. The writer
holds a lock, which the system releases however the process ends: a draft without a lock is abandoned.
"""

import errno
import hashlib
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO

if sys.platform != "win32":
    import fcntl


@contextmanager
def replacing(target: Path, mode: int) -> Iterator[BinaryIO]:
    """A new file, which becomes `target` once the block has ended without an error and it is on the disk."""
    draft, file = _new_draft(target, mode)
    try:
        yield file
        file.flush()
        os.fsync(file.fileno())
        if sys.platform == "win32":
            file.close()  # Windows cannot rename an open file.
        draft.replace(target)
    except BaseException:
        with suppress(OSError):
            if sys.platform == "win32":
                file.close()
            draft.unlink()
        raise
    finally:
        file.close()
    _sync(target.parent)


def _sync(folder: Path) -> None:
    """Until its folder is on the disk, a power cut can undo a rename. Windows cannot open a folder."""
    with suppress(PermissionError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        except OSError as error:
            if error.errno not in (errno.EINVAL, errno.ENOTSUP):  # Some file systems sync no folders.
                raise
        finally:
            os.close(descriptor)


def _new_draft(target: Path, mode: int) -> tuple[Path, BinaryIO]:
    # The target's name may already be as long as a name can be. Saves that run at once get a number each.
    stem, numbers = hashlib.sha256(os.fsencode(target.name)).hexdigest()[:12], count()
    while True:
        draft = target.parent / f".{stem}-{next(numbers)}.tmp"
        with suppress(OSError):
            _remove_if_abandoned(draft)
        try:
            file = open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode))  # noqa: SIM115
        except FileExistsError:
            continue
        if sys.platform != "win32":
            with suppress(OSError):  # Where there are no locks, no other save can remove it either.
                fcntl.flock(file, fcntl.LOCK_EX)
        if _is_named(file.fileno(), draft):  # Until it was locked, another save could take it for abandoned.
            return draft, file
        file.close()


def _remove_if_abandoned(draft: Path) -> None:
    if sys.platform == "win32":
        draft.unlink()  # This fails while the file is open.
        return
    descriptor = os.open(draft, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        if _is_named(descriptor, draft):
            draft.unlink()
    finally:
        os.close(descriptor)


def _is_named(descriptor: int, path: Path) -> bool:
    try:
        return os.path.samestat(os.fstat(descriptor), path.lstat())
    except FileNotFoundError:
        return False
