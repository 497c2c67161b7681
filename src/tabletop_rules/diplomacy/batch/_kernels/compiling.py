"""How kernels are compiled and cached.

This relies on parts of numba that are not its public interface. tests/diplomacy/batch/test_numba_internals.py
checks each of them.
"""

import gc
import hashlib
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace
from typing import Any, TypeVar, cast

import numba
from numba.core import caching, codegen, compiler, event, types

F = TypeVar("F", bound=Callable[..., Any])


def digest_of(folder: Path) -> str:
    """A digest of the source files in a folder of kernels."""
    sources = b"".join(path.read_bytes() for path in sorted(folder.glob("*.py")))
    return hashlib.sha256(sources).hexdigest()[:16]


#: numba discards cached code only when the entry's own file changes, not when a kernel that it calls does.
#: So this digest of all the kernels' files is part of a type in every entry's signature: see `SETUP`.
SOURCE_DIGEST = digest_of(Path(__file__).parent)

# Turning numba's runtime (`_nrt`) off saves counting references to arrays. Kernels then cannot allocate.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


class _Part(codegen.JITCodeLibrary):  # type: ignore[misc]
    """A kernel's code, which is optimized and made into machine code only within the entries that call it.

    numba would do both for every kernel, each time with all the kernels that it calls.
    """

    #: numba stores a pointer in the machine code through this, and there is none.
    codegen = SimpleNamespace(set_env=lambda name, environment: None)

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True

    def get_pointer_to_function(self, name: str) -> int:
        self._ensure_finalized()
        return 0


class _Whole(codegen.JITCodeLibrary):  # type: ignore[misc]
    """An entry's code. Its kernels are made private, so that LLVM can drop the arguments that they ignore."""

    def _optimize_final_module(self) -> None:
        for function in self._final_module.functions:
            if function.linkage.name == "linkonce_odr":
                function.linkage = "internal"
        super()._optimize_final_module()


def _compiler_into(library: type) -> type:
    class Compiler(compiler.Compiler):  # type: ignore[misc]
        def define_pipelines(self) -> Any:
            self.state.library = library(self.state.targetctx.codegen(), self.state.func_id.func_qualname)
            self.state.library.enable_object_caching()
            return super().define_pipelines()

    return Compiler


_KERNEL_OPTIONS = _OPTIONS | {"no_cpython_wrapper": True, "pipeline_class": _compiler_into(_Part)}


def kernel(function: F) -> F:
    """A function that only compiled code calls."""
    return cast(F, _with_int64_arguments(numba.njit(**_KERNEL_OPTIONS)(function)))


def inline(function: F) -> F:
    """A kernel that is inlined into its callers. Use it for one that is small, or called from one place."""
    return cast(F, _with_int64_arguments(numba.njit(forceinline=True, **_KERNEL_OPTIONS)(function)))


def _with_int64_arguments(dispatcher: Any) -> Any:
    """Pass every narrow or constant integer as an int64. Otherwise numba compiles a version for each."""

    def widen(argument: Any) -> Any:
        argument = types.unliteral(argument)
        return types.int64 if isinstance(argument, types.Integer) and argument.bitwidth < 64 else argument

    # With NUMBA_DISABLE_JIT set, `dispatcher` is the plain function and lacks this method.
    if template_for := getattr(dispatcher, "get_call_template", None):
        dispatcher.get_call_template = lambda args, keywords: template_for(tuple(map(widen, args)), keywords)
    return dispatcher


def entry(purpose: str) -> Callable[[F], F]:
    """A kernel that Python calls. It releases the GIL, is cached on disk, and says when it is compiled."""

    def decorate(function: F) -> F:
        compiled = numba.njit(nogil=True, pipeline_class=_compiler_into(_Whole), **_OPTIONS)(function)
        try:
            compiled._cache = _RepairingCache(function)
            note = "this happens once"
        except RuntimeError:  # numba found no writable folder for its cache.
            note = "set NUMBA_CACHE_DIR to a writable folder to keep it"
        _announcer.messages[compiled] = f"tabletop-rules: compiling the code that {purpose} ({note})"
        return cast(F, compiled)

    return decorate


class _RepairingCache(caching.FunctionCache):  # type: ignore[misc]
    """The cache of `njit(cache=True)`, except that a damaged file or a full disk only costs a compilation."""

    def load_overload(self, signature: Any, context: Any) -> Any:
        try:
            return super().load_overload(signature, context)
        except Exception:  # Unpickling a damaged file can raise almost anything.
            try:
                self.flush()
            except OSError:
                self.disable()
            return None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        with suppress(OSError):
            super().save_overload(signature, compiled)


class _Announcer(event.Listener):  # type: ignore[misc]
    """It also pauses the garbage collector, which would take a tenth of an entry's compiling."""

    def __init__(self) -> None:
        self.messages: dict[object, str] = {}
        self.was_collecting = True

    def on_start(self, event: Any) -> None:
        if message := self.messages.get(event.data["dispatcher"]):
            if sys.stderr:
                print(message, file=sys.stderr, flush=True)
            self.was_collecting = gc.isenabled()
            gc.disable()

    def on_end(self, event: Any) -> None:
        if event.data["dispatcher"] in self.messages and self.was_collecting:
            gc.enable()


_announcer = _Announcer()
event.register("numba:compile", _announcer)
