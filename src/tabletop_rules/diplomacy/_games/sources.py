"""The records in a file or a folder, before they are read as cases or games."""

import os
import re
import warnings
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from tabletop_rules._common.arguments import as_path
from tabletop_rules._common.errors import FaultsError, Problem, RulesError, listing, printable
from tabletop_rules._files.folders import entries_of
from tabletop_rules._files.records import FilePath, OnError, Place, check_on_error, kind_of, read_records
from tabletop_rules.diplomacy._games.case_files import belongs_with_cases, is_case_file
from tabletop_rules.diplomacy._games.formats import UNKNOWN_FORMAT, is_known, is_text_format
from tabletop_rules.diplomacy._games.formats.backstabbr_files import (
    Season,
    Seasons,
    game_and_phase,
    season_in,
)

T = TypeVar("T")
Read = Callable[[Any, Place], T]
# After any comments, YAML starts with a sign or a key, where prose does not. Later it has one of these keys.
_GAME_IN_YAML = re.compile(
    rb"""\A(?:\s*+#.*+)*+\s*+(?=[-{\[%&!?]|["']?\w++["']?\s*+:)"""
    rb"""(?s:.*?)\b(?:steps|units|phases|territories)["']?\s*:""",
    re.IGNORECASE,
)


class GameFiles(NamedTuple):
    """One file, or all the seasons of a Backstabbr game. Only those have a `game`, which is its name."""

    paths: list[Path]
    game: str | None = None


def records_in(
    source: FilePath | GameFiles,
    read: Read[T],
    on_error: OnError,
    on_stray: Callable[[Path], object] | None = None,
    seen: set[Path] | None = None,
) -> Iterator[T]:
    """Call `read` on each record. In a folder, `on_error` also gets the error of an unreadable file.

    `on_stray` gets each file of a folder that is passed over, unless it cannot hold games. Without it,
    one warning names them. Files that are in `seen` are skipped, and those that are read are added to it.
    """
    check_on_error(on_error)
    if isinstance(source, GameFiles):
        yield from _records_of(source, read, on_error, seen)
    elif (path := as_path(source)).is_dir():
        yield from _records_of_folder(path, read, on_error, on_stray, seen)
    else:
        yield from _records_of(GameFiles([path]), read, on_error, seen)


def _records_of_folder(
    folder: Path,
    read: Read[T],
    on_error: OnError,
    on_stray: Callable[[Path], object] | None,
    seen: set[Path] | None,
) -> Iterator[T]:
    strays: list[Path] = []
    reported: list[RulesError] = []

    def report(error: RulesError) -> None:
        """An error that `on_error` raises again is not given to it twice."""
        if on_error is None or error in reported:
            raise error
        reported[:] = [error]
        on_error(error)

    waiting: list[Path | GameFiles] = [folder]
    empty = True
    while waiting:
        item = waiting.pop()
        try:
            if isinstance(item, Path):
                waiting += reversed(contents_of(item))
            elif item.game is not None or is_case_file(item.paths[0]):
                empty = False
                yield from _records_of(item, read, report, seen)
            elif not belongs_with_cases(item.paths[0]):
                (on_stray or strays.append)(item.paths[0])
        except RulesError as error:
            report(error)
    # A page was searched for a season, so it is in doubt only if its name promises one.
    doubtful = (path for path in strays if not _is_page(path) or game_and_phase(path.name))
    names = [str(path.relative_to(folder)) for path in doubtful]
    passed_over = printable(listing([*names[:5], f"{len(names) - 5:,} more"] if names[6:] else names))
    if empty:
        raise RulesError(f"{folder} holds no cases or games" + (f", only {passed_over}" if names else ""))
    if names:
        advice = "Read one by its own path to see why, or to follow a link"
        warnings.warn(f"no games were read from {passed_over} in {folder}. {advice}", stacklevel=2)


def contents_of(folder: Path) -> list[Path | GameFiles]:
    """Its subfolders and files in natural order. A game's seasons stand together, where the first one is.

    A link to a folder may form a loop, so it counts as a file that holds no games.
    """
    contents: list[Path | GameFiles] = []
    games: dict[str, GameFiles] = {}
    for path in entries_of(folder):
        if path.is_dir() and not path.is_symlink():
            contents.append(path)
        elif (game := game_of_season(path)) is None:
            contents.append(GameFiles([path]))
        elif game.casefold() in games:
            games[game.casefold()].paths.append(path)
        else:
            games[game.casefold()] = GameFiles([path], game)
            contents.append(games[game.casefold()])
    return contents


def _is_page(path: Path) -> bool:
    return kind_of(path) in (".html", ".htm") and path.is_file()


def game_of_season(path: Path) -> str | None:
    """The name of the Backstabbr game that a file is a season of. A broken file is known by its name."""
    named = game_and_phase(path.name)
    if not (_is_page(path) or (named and is_case_file(path))):
        return None
    try:
        season = next(read_records(path, season_in, None, is_text_format))
    except RulesError as error:
        if named:
            return named[0]
        # Another site's page may be in any encoding.
        return None if isinstance(error, FaultsError) and error.faults[0].kind == "encoding" else path.name
    return season.game if season else None


def _records_of(files: GameFiles, read: Read[T], on_error: OnError, seen: set[Path] | None) -> Iterator[T]:
    def read_seasons(seasons: list[Season], place: Place) -> T:
        return read(Seasons(seasons[0].game or seasons[0].path.resolve().parent.name, seasons), place)

    def read_if_known(data: object, place: Place) -> T:
        if season := season_in(data, place):
            return read_seasons([season], place)
        if not is_known(data):
            raise place.refusal("", [Problem("format", UNKNOWN_FORMAT)])
        return read(data, place)

    if seen is not None:
        if seen >= (paths := {Path(os.path.realpath(path)) for path in files.paths}):
            return
        seen |= paths
    if files.game is None:
        yield from read_records(files.paths[0], read_if_known, on_error, is_text_format, _GAME_IN_YAML)
    else:
        seasons = (
            season for path in files.paths for season in read_records(path, season_in, None, is_text_format)
        )
        yield read_seasons(list(filter(None, seasons)), Place(files.paths[0].parent))
