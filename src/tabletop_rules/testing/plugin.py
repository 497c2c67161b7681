"""An opt-in pytest plugin that collects case files: `pytest -p tabletop_rules.testing.plugin`."""

import pkgutil
import sys
from collections.abc import Iterator
from pathlib import Path, PurePath
from typing import Any

import pytest

from tabletop_rules._common.errors import RulesError
from tabletop_rules._files.compression import plain_name
from tabletop_rules._files.records import SUFFIXES, Place, kind_of
from tabletop_rules.diplomacy._games.case_files import (
    PASSED_OVER,
    belongs_with_cases,
    check_record,
    is_case_file,
)
from tabletop_rules.diplomacy._games.cases import Case
from tabletop_rules.diplomacy._games.game import Game
from tabletop_rules.diplomacy._games.loading import read_cases_and_games
from tabletop_rules.diplomacy._games.replay import Adjudicator, CaseFailure
from tabletop_rules.diplomacy._games.sources import GameFiles, contents_of
from tabletop_rules.diplomacy._model.maps.map import Map, load_map

_ADJUDICATOR = pytest.StashKey[Adjudicator | None]()
_MAP = pytest.StashKey[Map | None]()
_PASSED_OVER = pytest.StashKey[set[Path]]()
_SEASONS = pytest.StashKey[dict[Path, dict[Path, GameFiles]]]()
_DEFAULT_PATTERNS = ["*.cases.*", "cases/*"]


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addini(
        "diplomacy_cases",
        "glob patterns of the Diplomacy case files to collect",
        type="args",
        default=_DEFAULT_PATTERNS,
    )
    parser.getgroup("diplomacy").addoption(
        "--adjudicator",
        metavar="MODULE:FUNCTION",
        help="run Diplomacy cases against this function instead of tabletop-rules",
    )
    parser.getgroup("diplomacy").addoption(
        "--diplomacy-map", metavar="FILE", help="the map of other programs' games, if it is not bundled"
    )


def pytest_configure(config: pytest.Config) -> None:
    config.stash[_ADJUDICATOR], config.stash[_PASSED_OVER] = None, set()
    board = config.getoption("diplomacy_map")
    try:
        config.stash[_MAP] = None if board is None else load_map(board)
    except RulesError as error:
        raise pytest.UsageError(f"--diplomacy-map: {error}") from error
    if name := config.getoption("adjudicator"):
        sys.path.append(str(config.invocation_params.dir))
        try:
            config.stash[_ADJUDICATOR] = pkgutil.resolve_name(name)
        except (ImportError, AttributeError, ValueError) as error:
            raise pytest.UsageError(f"--adjudicator {name}: {error}") from error
        if not callable(config.stash[_ADJUDICATOR]):
            raise pytest.UsageError(f"--adjudicator {name}: give a function, as MODULE:FUNCTION")


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.File | None:
    config, named = parent.config, parent.session.isinitpath(file_path)
    patterns = config.getini("diplomacy_cases")
    if patterns == _DEFAULT_PATTERNS:
        folders = (folder for folder in file_path.parents if folder.is_relative_to(config.rootpath))
        in_cases = any(folder.name.lower() == "cases" for folder in folders)
        expected, chosen = in_cases or _matches(file_path, patterns), False
    else:
        expected = _matches(file_path, patterns)
        chosen = expected and not belongs_with_cases(file_path)
    if named and kind_of(file_path) in SUFFIXES and not expected:
        chosen = True  # Even a map, which is then reported.
    if (named or expected) and (seasons := _seasons_beside(file_path, config).get(file_path)):
        if named:
            return _CaseFile.from_parent(parent, path=file_path)
        is_first = file_path == seasons.paths[0]
        return _CaseFile.from_parent(parent, path=file_path, files=seasons) if is_first else None
    if chosen or ((named or expected) and is_case_file(file_path)):
        return _CaseFile.from_parent(parent, path=file_path)
    if expected and not belongs_with_cases(file_path):
        config.stash[_PASSED_OVER].add(file_path)
    return None


def _seasons_beside(path: Path, config: pytest.Config) -> dict[Path, GameFiles]:
    """For each season of a Backstabbr game in the same folder, all the files of that game."""
    folders = config.stash.setdefault(_SEASONS, {})
    if path.parent not in folders:
        games = (item for item in contents_of(path.parent) if isinstance(item, GameFiles))
        folders[path.parent] = {file: game for game in games if game.game is not None for file in game.paths}
    return folders[path.parent]


def _matches(path: Path, patterns: list[str]) -> bool:
    """Letter case and the suffix of a compression make no difference."""
    names = [PurePath(str(name).lower()) for name in (path, path.with_name(plain_name(path)))]
    return any(name.match(pattern.lower()) for name in names for pattern in patterns)


def pytest_terminal_summary(terminalreporter: Any, config: pytest.Config) -> None:
    for path in sorted(config.stash[_PASSED_OVER]):
        terminalreporter.write_line(f"{PASSED_OVER}: {path}", yellow=True)


class _CaseFile(pytest.File):
    def __init__(self, *, files: GameFiles | None = None, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.files = files or GameFiles([self.path])

    def collect(self) -> Iterator[pytest.Item]:
        errors: list[RulesError] = []
        try:
            for record, place in read_cases_and_games(self.files, self.config.stash[_MAP], errors.append):
                yield _CaseItem.from_parent(self, name=record.id or "game", case=record, place=place)
        except RulesError as error:
            errors.append(error)
        if errors:
            raise self.CollectError("\n".join(map(str, errors)))


class _CaseItem(pytest.Item):
    def __init__(self, *, case: Case | Game, place: Place, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.case, self.place = case, place
        if isinstance(case, Case):
            self.extra_keyword_matches.update(case.datc.replace(",", " ").split())

    def runtest(self) -> None:
        check_record(self.case, self.place, self.config.stash[_ADJUDICATOR])

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        if isinstance(excinfo.value, CaseFailure | RulesError):
            return str(excinfo.value)
        return super().repr_failure(excinfo, "short")

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, (self.place.line or 1) - 1, self.name
