"""Mutate the judge and the Dupli resolver, and count the mutants that the tests do not catch.

    python scripts/mutate.py                 # all modules named under [tool.mutmut] in pyproject.toml
    python scripts/mutate.py routes _war     # some of them
    python scripts/mutate.py --survivors     # only the mutants that the last run did not kill
    mutmut results; mutmut show NAME         # the survivors, and the change in one

mutmut makes the mutants, in a copy under mutants/. `mutmut run` would start pytest afresh for each,
which takes far longer than the tests do. Here the tests are collected once, and each mutant runs
in a fork, starting with the tests that killed the last mutants of its function. Needs `os.fork`.

mutmut does not mutate the constants of a module, properties, and functions under `lru_cache`.
"""

import argparse
import gc
import os
import pickle
import resource
import shutil
import signal
import sys
import time
import traceback
from collections import Counter, defaultdict
from collections.abc import Callable
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

import pytest
from _pytest.runner import runtestprotocol
from mutmut.__main__ import create_mutants
from mutmut.configuration import config
from mutmut.mutation.data import SourceFileMutationData
from mutmut.mutation.trampoline import set_mutant_under_test
from mutmut.state import state
from mutmut.utils import file_utils
from mutmut.utils.format_utils import mangled_name_from_mutant_name
from tqdm import tqdm

ROOT = Path(__file__).resolve().parent.parent
# mutmut's codes for its verdicts.
SURVIVED, KILLED, UNREACHED, TIMEOUT = 0, 1, 33, 36
VERDICTS = {KILLED: "killed", TIMEOUT: "timeout", SURVIVED: "survived", UNREACHED: "unreached"}
# A survivor runs every test that reaches it, so each slow test runs only for the modules that it tests.
SLOW_TESTS = {
    "test_a_convoy_is_legal_exactly_on_a_proper_route": ("routes",),
    "test_an_order_is_listed_exactly_when_the_judge_accepts_it": ("legal_orders", "routes"),
    "test_cards_are_conserved_and_the_game_ends": ("_play", "_war"),
}
MAX_BYTES = 4 << 30


def in_a_fork(work: Callable[..., Any], *args: Any) -> Any:
    """Run `work` in a child process, so that it fills no cache here. Returns `None` if it times out."""
    reading, writing = os.pipe()
    if not (child := os.fork()):
        try:
            resource.setrlimit(resource.RLIMIT_AS, (MAX_BYTES, MAX_BYTES))
            with os.fdopen(writing, "wb") as pipe:
                pickle.dump(work(*args), pipe)
        except BaseException:
            traceback.print_exc()
        finally:
            os._exit(0)
    os.close(writing)
    with os.fdopen(reading, "rb") as pipe:
        answer = pipe.read()
    if os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == -signal.SIGPROF:
        return None
    return pickle.loads(answer)


def passes(test: pytest.Item) -> bool:
    return not any(report.failed for report in runtestprotocol(test, log=False))


class Runner:
    """A pytest plugin that takes the place of the loop over the tests."""

    def __init__(self, files: list[SourceFileMutationData]) -> None:
        self.files = files
        self.seconds: dict[pytest.Item, float] = {}

    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        if session.testsfailed:
            raise session.Interrupted("the tests could not be collected")
        gc.freeze()
        reaching = self.tests_by_function(session.items)
        for file in self.files:
            module = Path(file.path).stem
            untried = [name for name, code in file.exit_code_by_key.items() if code not in (KILLED, TIMEOUT)]
            for name in tqdm(untried, module, disable=None):
                tests = reaching[mangled_name_from_mutant_name(name)]
                tests[:] = [
                    test for test in tests if module in SLOW_TESTS.get(test.name.split("[")[0], [module])
                ]
                file.exit_code_by_key[name] = self.verdict(name, tests)
            file.save()
        return True

    def tests_by_function(self, tests: list[pytest.Item]) -> dict[str, list[pytest.Item]]:
        """The tests that call each function, the quickest first."""
        calls = {}
        for test in tqdm(tests, "unmutated", disable=None):
            passed, self.seconds[test], calls[test] = in_a_fork(self.trace, test)
            if not passed:
                pytest.exit(f"{test.nodeid} fails without a mutant", returncode=1)
        reaching = defaultdict(list)
        for test in sorted(tests, key=self.seconds.__getitem__):
            for function in calls[test]:
                reaching[function].append(test)
        return reaching

    def trace(self, test: pytest.Item) -> tuple[bool, float, set[str]]:
        set_mutant_under_test("stats")
        return passes(test), time.process_time(), state()._stats

    def verdict(self, mutant: str, tests: list[pytest.Item]) -> int:
        if not tests:
            return UNREACHED
        passed = in_a_fork(self.count_passes, mutant, tests)
        if passed is None:
            return TIMEOUT
        if passed == len(tests):
            return SURVIVED
        tests.insert(0, tests.pop(passed))
        return KILLED

    def count_passes(self, mutant: str, tests: list[pytest.Item]) -> int:
        """How many tests pass before one fails. The limit is on processor time, so load does not matter."""
        set_mutant_under_test(mutant)
        for count, test in enumerate(tests):
            signal.setitimer(signal.ITIMER_PROF, 2 + 3 * self.seconds[test])
            if not passes(test):
                return count
        return len(tests)


def generate(modules: list[str], afresh: bool) -> list[SourceFileMutationData]:
    if afresh:
        shutil.rmtree(config().mutants_dir, ignore_errors=True)
    config().mutants_dir.mkdir(exist_ok=True)
    with redirect_stdout(None):
        file_utils.copy_src_dir()
        file_utils.copy_also_copy_files()
        file_utils.setup_source_paths()
        create_mutants(1)
    paths = sorted(file_utils.walk_mutatable_files())
    if unknown := set(modules) - {path.stem for path in paths}:
        sys.exit(f"not among the mutated modules: {', '.join(sorted(unknown))}")
    files = [SourceFileMutationData(path=path) for path in paths if path.stem in modules or not modules]
    for file in files:
        file.load()
        file.meta_path = file.meta_path.resolve()
    return files


def print_table(files: list[SourceFileMutationData]) -> None:
    counts = {Path(file.path).stem: Counter(file.exit_code_by_key.values()) for file in files}
    counts["total"] = sum(counts.values(), Counter())
    print(f"{'':12}", *(f"{heading:>10}" for heading in ("mutants", *VERDICTS.values())))
    for module, count in counts.items():
        print(
            f"{module:12}",
            *(f"{number:10}" for number in (count.total(), *(count[code] for code in VERDICTS))),
        )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("modules", nargs="*")
    parser.add_argument("--survivors", action="store_true", help="keep the kills of the last run")
    arguments = parser.parse_args()
    os.chdir(ROOT)
    os.environ.pop("TABLETOP_CORPUS", None)
    files = generate(arguments.modules, afresh=not arguments.survivors)
    os.chdir(config().mutants_dir)
    options = [*config().pytest_add_cli_args_test_selection, *config().pytest_add_cli_args]
    if status := pytest.main(["-qq", "--capture=no", *options], plugins=[Runner(files)]):
        return status
    print_table(files)
    return 0


if __name__ == "__main__":
    sys.exit(main())
