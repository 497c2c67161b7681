"""The error for an optional dependency that is not installed."""

from collections.abc import Iterator
from contextlib import contextmanager


class MissingExtraError(ImportError):
    """An `ImportError` for an extra that is not installed. Its message names what to install."""


@contextmanager
def needs_extra(extra: str, purpose: str) -> Iterator[None]:
    """Turn an `ImportError` inside the block into advice on which extra to install."""
    try:
        yield
    except ImportError as error:
        package = (error.name or "a package").partition(".")[0]
        advice = (
            f'install the extra tabletop-rules[{extra}], such as with pip install ".[{extra}]" in a clone'
        )
        raise MissingExtraError(f"{purpose} needs {package}: {advice}", name=error.name) from error
