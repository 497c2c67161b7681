"""How kernels are compiled and cached."""

import hashlib
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core import event, types

F = TypeVar("F", bound=Callable[..., Any])

#: numba looks for changes only in an entry's own file. So this digest of all of them is made part
#: of a type in every entry's signature, and no entry outlives the kernels that it calls.
SOURCE_DIGEST = hashlib.sha256(
    b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
).hexdigest()[:16]

# Without numba's runtime there is no counting of references to arrays.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def kernel(function: F) -> F:
    """A function that only compiled code calls."""
    return cast(F, _widened(numba.njit(no_cpython_wrapper=True, **_OPTIONS)(function)))


def inline(function: F) -> F:
    """A kernel that is small, or called from one place."""
    return cast(F, _widened(numba.njit(no_cpython_wrapper=True, forceinline=True, **_OPTIONS)(function)))


def _widened(dispatcher: Any) -> Any:
    """Pass every narrow or constant integer as an int64. numba would compile anew for each of them."""

    def widen(argument: Any) -> Any:
        argument = types.unliteral(argument)
        return types.int64 if isinstance(argument, types.Integer) and argument.bitwidth < 64 else argument

    if template_for := getattr(dispatcher, "get_call_template", None):  # NUMBA_DISABLE_JIT leaves none.
        dispatcher.get_call_template = lambda args, keywords: template_for(tuple(map(widen, args)), keywords)
    return dispatcher


def entry(purpose: str) -> Callable[[F], F]:
    """A kernel that Python calls. It releases the GIL, is kept on disk, and says when it is compiled."""

    def decorate(function: F) -> F:
        try:
            compiled = numba.njit(cache=True, nogil=True, **_OPTIONS)(function)
            note = "this happens once"
        except RuntimeError:  # There is nowhere to write.
            compiled = numba.njit(nogil=True, **_OPTIONS)(function)
            note = "set NUMBA_CACHE_DIR to a writable folder to keep it"
        _announcer.messages[compiled] = f"tabletop-rules: compiling the code that {purpose} ({note})"
        return cast(F, compiled)

    return decorate


class _Announcer(event.Listener):  # type: ignore[misc]
    def __init__(self) -> None:
        self.messages: dict[object, str] = {}

    def on_start(self, event: Any) -> None:
        if sys.stderr and (message := self.messages.get(event.data["dispatcher"])):
            print(message, file=sys.stderr, flush=True)

    def on_end(self, event: Any) -> None:
        """A compilation that ends needs no word."""


_announcer = _Announcer()
event.register("numba:compile", _announcer)
