"""Loading games, in our own format or in another program's."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

from tabletop_rules._common.arguments import is_iterable, wrong_type
from tabletop_rules._common.errors import FaultsError, Problem, RulesError
from tabletop_rules._files.compression import plain_name
from tabletop_rules._files.documents import check_plain
from tabletop_rules._files.fields import Fields
from tabletop_rules._files.records import FilePath, OnError, Place, TextFile
from tabletop_rules.diplomacy._games.cases import Case, read_case
from tabletop_rules.diplomacy._games.formats import UNKNOWN_FORMAT, id_keys, is_known, reader_for
from tabletop_rules.diplomacy._games.formats.backstabbr_files import Seasons
from tabletop_rules.diplomacy._games.game import Game
from tabletop_rules.diplomacy._games.presets import sharing_a_preset
from tabletop_rules.diplomacy._games.reconcile import game_from_record
from tabletop_rules.diplomacy._games.saving import game_from_case
from tabletop_rules.diplomacy._games.sources import GameFiles, records_in
from tabletop_rules.diplomacy._model.maps.map import Map, load_map
from tabletop_rules.diplomacy._model.rules import GivenRules, Rules, as_rules

Games = Iterable[Game | FilePath] | Game | FilePath


def read_games(
    path: FilePath,
    *,
    map: Map | FilePath | None = None,
    on_error: OnError = None,
    rules: GivenRules | None = None,
) -> Iterator[Game]:
    """The games in a file or a folder, plain or compressed. The format is told by the content.

    It may be ours, or that of the `diplomacy` package, dipcc, Backstabbr, webDiplomacy, Diplicity or godip.
    JSON Lines is streamed. So is a folder, with its subfolders, in the natural order of names.
    `map` is the board for other programs' games on a map that is not bundled, and `rules` are their
    rules, in place of our guess. A game in our own format keeps its own. A faulty game raises `RulesError`
    with its line. If `on_error` is given, it gets the error instead, and reading continues.
    """
    read = partial(read_game, board=None if map is None else load_map(map), rules=rules_if_given(rules))
    return sharing_a_preset(partial(records_in, path, read), on_error)


def each_game(games: Games, board: Map | None = None) -> Iterator[Game]:
    """Paths are read as by `read_games`. A file counts once, however many of them lead to it."""
    seen: set[Path] = set()
    for item in games if is_iterable(games) and not isinstance(games, str) else [games]:
        if isinstance(item, str | os.PathLike):
            read = partial(read_game, board=board)
            yield from sharing_a_preset(partial(records_in, item, read, seen=seen), None)
        elif isinstance(item, Game):
            yield item
        else:
            raise wrong_type("games", "paths or Game values", item)


def rules_if_given(rules: GivenRules | None) -> Rules | None:
    return None if rules is None else as_rules(rules)


def load(path: FilePath, map: Map | FilePath | None = None, rules: GivenRules | None = None) -> Game:
    game, *others = islice(read_games(path, map=map, rules=rules), 2)
    if others:
        raise RulesError(f"{path} holds several games; read_games reads them all")
    return game


def game_from_dict(data: Mapping[str, Any], rules: GivenRules | None = None) -> Game:
    check_plain(data, "the game")
    if isinstance(data, Mapping) and data and not is_known(data):
        raise Place().refusal("", [Problem("format", UNKNOWN_FORMAT)])
    return read_game(data, Place(), None, rules_if_given(rules))


def read_cases_and_games(
    source: FilePath | GameFiles,
    board: Map | None,
    on_error: OnError,
    rules: Rules | None = None,
    on_stray: Callable[[Path], object] | None = None,
) -> Iterator[tuple[Case | Game, Place]]:
    """Records in our own format as cases, which are not yet played, and other programs' records as games."""

    def read(data: object, place: Place) -> tuple[Case | Game, Place]:
        return read_game(data, place, board, rules) if reader_for(data) else read_case(data, place), place

    return records_in(source, read, on_error, on_stray)


def id_of(data: object, place: Place, fields: Fields) -> str:
    """A record's name, found without playing it."""
    if isinstance(data, Seasons):
        return data.id
    if isinstance(data, TextFile):
        return Path(plain_name(place.path)).stem if place.path else ""
    for key in id_keys(data):
        data = Fields().keyed(data, "a game").get(key)
    return fields.name(data, "the id")


def read_game(data: Any, place: Place, board: Map | None = None, rules: Rules | None = None) -> Game:
    source = reader_for(data) or read_case(data, place)
    fields, name = Fields(), ""
    try:
        name = id_of(data, place, fields)
        if isinstance(data, Seasons):
            content: Any = data.seasons
        else:
            content = data.lines if isinstance(data, TextFile) else fields.keyed(data, "a game")
        fields.raise_faults()
        if isinstance(source, Case):
            return game_from_case(source, name, content)
        return game_from_record(source(content, board), name, rules)
    except RulesError as error:
        faults = list(error.faults) if isinstance(error, FaultsError) else [Problem("record", str(error))]
        raise place.refusal(name, faults) from error
