"""The records in a file or a folder, before they are read as cases or games."""

import re
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from tabletop_rules._common.arguments import as_path
from tabletop_rules._common.errors import FaultsError, Problem, RulesError
from tabletop_rules._files.folders import entries_of
from tabletop_rules._files.records import FilePath, OnError, Place, check_on_error, read_records
from tabletop_rules.diplomacy._games.case_files import belongs_with_cases, is_case_file
from tabletop_rules.diplomacy._games.formats import UNKNOWN_FORMAT, is_text_format, reader_for
from tabletop_rules.diplomacy._games.formats.backstabbr_files import (
    Season,
    Seasons,
    game_and_phase,
    season_in,
)

T = TypeVar("T")
Read = Callable[[Any, Place], T]
_OUR_KEYS = ("format", "steps", "units", "centers", "phase")
# After any comments, YAML starts with a sign or a key, where prose does not. Later it has one of these keys.
_GAME_IN_YAML = re.compile(
    rb"""\A(?:\s*+#.*+)*+\s*+(?=[-{\[%&!?]|["']?\w++["']?\s*+:)"""
    rb"""(?s:.*?)\b(?:steps|units|phases|territories)["']?\s*:""",
    re.IGNORECASE,
)
_PAGES = (".html", ".htm", ".html.gz", ".htm.gz")


class GameFiles(NamedTuple):
    """One file, or all the seasons of a Backstabbr game. Only those have a `game`, which is its name."""

    paths: list[Path]
    game: str | None = None


def records_in(
    source: FilePath | GameFiles,
    read: Read[T],
    on_error: OnError,
    on_stray: Callable[[Path], object] | None = None,
) -> Iterator[T]:
    """Call `read` on each record. In a folder, `on_error` also gets the error of an unreadable file.

    `on_stray` gets each file of a folder that is passed over, unless it is a map, code or documentation.
    """
    check_on_error(on_error)
    if isinstance(source, GameFiles):
        yield from _records_of(source, read, on_error)
    elif (path := as_path(source)).is_dir():
        yield from _records_of_folder(path, read, on_error, on_stray)
    else:
        yield from _records_of(GameFiles([path]), read, on_error)


def _records_of_folder(
    folder: Path, read: Read[T], on_error: OnError, on_stray: Callable[[Path], object] | None
) -> Iterator[T]:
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
                yield from _records_of(item, read, report)
            elif on_stray and not belongs_with_cases(item.paths[0]):
                on_stray(item.paths[0])
        except RulesError as error:
            report(error)
    if empty:
        raise RulesError(f"{folder} holds no cases or games")


def contents_of(folder: Path) -> list[Path | GameFiles]:
    """Its subfolders and files in natural order. A game's seasons stand together, where the first one is."""
    contents: list[Path | GameFiles] = []
    games: dict[str, GameFiles] = {}
    for path in entries_of(folder):
        if path.is_dir():
            contents.append(path)
        elif (game := game_of_season(path)) is None:
            contents.append(GameFiles([path]))
        elif game.casefold() in games:
            games[game.casefold()].paths.append(path)
        else:
            games[game.casefold()] = GameFiles([path], game)
            contents.append(games[game.casefold()])
    return contents


def game_of_season(path: Path) -> str | None:
    """The name of the Backstabbr game that a file is a season of. A broken file is known by its name."""
    named = game_and_phase(path.name)
    if not (path.name.lower().endswith(_PAGES) or (named and is_case_file(path))):
        return None
    try:
        season = next(read_records(path, season_in, None, is_text_format))
    except RulesError as error:
        if named:
            return named[0]
        # Another site's page may be in any encoding.
        return None if isinstance(error, FaultsError) and error.faults[0].kind == "encoding" else path.name
    return season.game if season else None


def _records_of(files: GameFiles, read: Read[T], on_error: OnError) -> Iterator[T]:
    def read_seasons(seasons: list[Season], place: Place) -> T:
        return read(Seasons(seasons[0].game or seasons[0].path.resolve().parent.name, seasons), place)

    def read_if_known(data: object, place: Place) -> T:
        if season := season_in(data, place):
            return read_seasons([season], place)
        if not (reader_for(data) or _is_ours(data)):
            raise place.refusal("", [Problem("format", UNKNOWN_FORMAT)])
        return read(data, place)

    if files.game is None:
        yield from read_records(files.paths[0], read_if_known, on_error, is_text_format, _GAME_IN_YAML)
    else:
        seasons = (
            season for path in files.paths for season in read_records(path, season_in, None, is_text_format)
        )
        yield read_seasons(list(filter(None, seasons)), Place(files.paths[0].parent))


def _is_ours(data: object) -> bool:
    """Whether a record is meant as a case or as one of our games, however faulty."""
    return isinstance(data, Mapping) and any(str(key).lower() in _OUR_KEYS for key in data)
