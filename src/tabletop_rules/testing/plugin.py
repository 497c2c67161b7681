"""An opt-in pytest plugin that collects case files: `pytest -p tabletop_rules.testing.plugin`."""

import pkgutil
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

from tabletop_rules._common.errors import RulesError
from tabletop_rules._files.records import SUFFIXES
from tabletop_rules.diplomacy._games.cases import Case, read_cases
from tabletop_rules.diplomacy._games.replay import Adjudicator, CaseFailure, run_case

_ADJUDICATOR = pytest.StashKey[Adjudicator | None]()


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addini(
        "diplomacy_cases",
        "glob patterns of the Diplomacy case files to collect",
        type="args",
        default=[pattern + suffix for pattern in ("*.cases", "cases/*") for suffix in SUFFIXES],
    )
    parser.getgroup("diplomacy").addoption(
        "--adjudicator",
        metavar="MODULE:FUNCTION",
        help="run Diplomacy cases against this function instead of tabletop-rules",
    )


def pytest_configure(config: pytest.Config) -> None:
    config.stash[_ADJUDICATOR] = None
    if name := config.getoption("adjudicator"):
        sys.path.append(str(config.invocation_params.dir))
        try:
            config.stash[_ADJUDICATOR] = pkgutil.resolve_name(name)
        except (ImportError, AttributeError, ValueError) as error:
            raise pytest.UsageError(f"--adjudicator {name}: {error}") from error
        if not callable(config.stash[_ADJUDICATOR]):
            raise pytest.UsageError(f"--adjudicator {name}: give a function, as MODULE:FUNCTION")


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.File | None:
    named = file_path.suffix.lower() in SUFFIXES and parent.session.isinitpath(file_path)
    if named or any(file_path.match(pattern) for pattern in parent.config.getini("diplomacy_cases")):
        return _CaseFile.from_parent(parent, path=file_path)
    return None


class _CaseFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        errors: list[RulesError] = []
        try:
            for case in read_cases(self.path, on_error=errors.append):
                yield _CaseItem.from_parent(self, name=case.id, case=case)
        except RulesError as error:
            errors.append(error)
        if errors:
            raise self.CollectError("\n".join(map(str, errors)))


class _CaseItem(pytest.Item):
    def __init__(self, *, case: Case, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.case = case
        self.extra_keyword_matches.update(case.datc.replace(",", " ").split())

    def runtest(self) -> None:
        run_case(self.case, self.config.stash[_ADJUDICATOR])

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        if isinstance(excinfo.value, CaseFailure | RulesError):
            return str(excinfo.value)
        return super().repr_failure(excinfo, "short")

    def reportinfo(self) -> tuple[Path, int, str]:
        line = self.case.where.rpartition(":")[2]
        return self.path, int(line) - 1 if line.isdigit() else 0, self.name
