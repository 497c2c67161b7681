"""What _kernels/compiling.py assumes about numba beyond its public interface.

When a release of numba changes one of these things, the kernels fail obscurely, run slowly or go stale.
Each test here names the assumption instead. They compile only tiny functions, never the kernels.
"""

import gc
from contextlib import contextmanager

import numba
import numpy as np
import pytest

from tabletop_rules.diplomacy.batch._kernels import compiling, workspace

pytestmark = pytest.mark.skipif(numba.config.DISABLE_JIT, reason="NUMBA_DISABLE_JIT is set")


@contextmanager
def relying_on(assumption):
    try:
        yield
    except (Exception, pytest.fail.Exception) as error:
        pytest.fail(
            f"batch/_kernels/compiling.py assumes that {assumption}. "
            f"With numba {numba.__version__} that is not so: {error!r}"
        )


def double(number):
    return 2 * number


def uncachable_double():
    """numba has no folder in which to cache a function that has no source file."""
    return eval("lambda number: 2 * number")


@pytest.mark.parametrize("option", [*compiling._OPTIONS, "no_cpython_wrapper", "forceinline"])
def test_numba_knows_each_option(option):
    with relying_on(f"njit takes the option {option}"):
        numba.njit(**{option: compiling._OPTIONS.get(option, True)})(double).compile("(int64,)")


def test_the_runtime_can_be_turned_off():
    with relying_on("_nrt=False turns off reference counting, and with it allocation"):
        counted = numba.njit(_nrt=True)(lambda array: array[1:][0])
        uncounted = numba.njit(**compiling._OPTIONS)(lambda array: array[1:][0])
        assert counted(np.arange(3)) == uncounted(np.arange(3)) == 1
        assert "NRT_" in counted.inspect_llvm(counted.signatures[0])
        assert "NRT_decref" not in uncounted.inspect_llvm(uncounted.signatures[0])


@pytest.mark.parametrize("decorator", [compiling.kernel, compiling.inline], ids=["kernel", "inline"])
def test_a_kernel_is_compiled_once_for_all_integer_types(decorator):
    with relying_on("numba types each call through Dispatcher.get_call_template(args, keywords)"):
        callee = decorator(double)
        caller = numba.njit(lambda small, wide: callee(small) + callee(wide) + callee(5))
        assert caller(np.uint8(200), np.int32(1)) == 412
        assert callee.signatures == [(numba.int64,)]


def test_a_kernel_becomes_machine_code_only_within_its_entry():
    with relying_on("a pipeline may bring its own library, whose last steps can be replaced"):
        callee = compiling.kernel(double)
        caller = compiling.entry("doubles")(eval("lambda number: callee(number) + 1", {"callee": callee}))
        assert caller(2) == 5
        [part], [whole] = callee.overloads.values(), caller.overloads.values()
        assert (type(part.library), type(whole.library)) == (compiling._Part, compiling._Whole)
        assert not whole.library.codegen._engine.is_symbol_defined(part.fndesc.mangled_name)


def test_the_garbage_collector_is_paused_only_while_an_entry_compiles():
    with pytest.raises(numba.TypingError):
        compiling.entry("fails")(eval("lambda number: number.missing"))(1)
    assert gc.isenabled()


def test_bounds_checking_reaches_into_kernels(monkeypatch):
    """`make test-bounds` depends on it."""
    monkeypatch.setattr(numba.config, "BOUNDSCHECK", 1)
    item = compiling.kernel(lambda array, index: array[index])
    caller = numba.njit(**compiling._OPTIONS)(lambda array, index: item(array, index))
    with relying_on("NUMBA_BOUNDSCHECK works without the runtime"), pytest.raises(IndexError):
        caller(np.arange(4)[:3], 3)


def test_compiling_an_entry_is_announced(capsys):
    with relying_on("njit(cache=True) raises RuntimeError when it has nowhere to write"):
        with pytest.raises(RuntimeError):
            numba.njit(cache=True)(uncachable_double())
        compiled = compiling.entry("doubles")(uncachable_double())
    with relying_on("the event numba:compile has the function being compiled in data['dispatcher']"):
        assert (compiled(2), compiled(3)) == (4, 6)
        assert capsys.readouterr().err == (
            "tabletop-rules: compiling the code that doubles "
            "(set NUMBA_CACHE_DIR to a writable folder to keep it)\n"
        )


def test_a_new_source_digest_misses_the_cache(tmp_path, monkeypatch):
    def cache_hits(digest):
        compiled = numba.njit(cache=True)(lambda setup: setup.provinces)
        compiled(np.zeros(1, workspace.dtype_of(workspace.Setup, f"source_{digest}"))[0])
        return compiled.stats.cache_hits.total()

    assert f"source_{compiling.SOURCE_DIGEST}" in workspace.SETUP.names
    monkeypatch.setattr(numba.config, "CACHE_DIR", str(tmp_path))
    with relying_on("the names of a record's fields are part of the key of numba's disk cache"):
        assert [cache_hits(digest) for digest in ("old", "old", "new")] == [0, 1, 0]


@pytest.mark.parametrize("pattern", ["*.nbi", "*.nbc", "*.nb?"])
@pytest.mark.parametrize("kept", [0, 0.5], ids=["emptied", "truncated"])
def test_a_damaged_cache_is_compiled_again_and_repaired(tmp_path, monkeypatch, pattern, kept):
    def cache_hits():
        compiled = compiling.entry("doubles")(double)
        assert compiled(2) == 4
        return compiled.stats.cache_hits.total()

    monkeypatch.setattr(numba.config, "CACHE_DIR", str(tmp_path))
    with relying_on("a dispatcher keeps its FunctionCache in _cache"):
        assert [cache_hits(), cache_hits()] == [0, 1]
    for file in tmp_path.rglob(pattern):
        file.write_bytes(file.read_bytes()[: int(kept * file.stat().st_size)])
    assert [cache_hits(), cache_hits()] == [0, 1]
