"""Opening games, whoever wrote them."""

from collections.abc import Iterator, Mapping
from functools import partial
from itertools import islice
from typing import Any

from tabletop_rules._common.errors import FaultsError, Problem, RulesError
from tabletop_rules._files.documents import check_plain
from tabletop_rules._files.fields import Fields
from tabletop_rules._files.records import FilePath, OnError, Place, read_records
from tabletop_rules.diplomacy._games.cases import read_case
from tabletop_rules.diplomacy._games.formats.package_reader import import_game
from tabletop_rules.diplomacy._games.game import Game
from tabletop_rules.diplomacy._games.saving import game_from_case
from tabletop_rules.diplomacy._model.maps.map import Map, load_map


def read_games(
    path: FilePath, *, map: Map | FilePath | None = None, on_error: OnError = None
) -> Iterator[Game]:
    """The games in a file of ours or of the saved-game family, plain or gzipped. JSON Lines is streamed.

    `map` is the board for other programs' games on a map that is not bundled. A faulty game raises
    `RulesError` with its line, unless `on_error` is given to take the error; the reading then goes on.
    """
    return read_records(path, partial(read_game, board=None if map is None else load_map(map)), on_error)


def load(path: FilePath, map: Map | FilePath | None = None) -> Game:
    game, *others = islice(read_games(path, map=map), 2)
    if others:
        raise RulesError(f"{path} holds several games; read_games reads them all")
    return game


def game_from_dict(data: Mapping[str, Any]) -> Game:
    check_plain(data, "the game")
    return read_game(data, Place())


def is_foreign(data: object) -> bool:
    keys = {str(key).lower() for key in data} if isinstance(data, Mapping) else set()
    return "phases" in keys and "format" not in keys


def read_game(data: Any, place: Place, board: Map | None = None) -> Game:
    case = None if is_foreign(data) else read_case(data, place)
    fields, name = Fields(), ""
    try:
        top = fields.keyed(data, "a game")
        name = fields.name(top.get("id"), "the id")
        fields.raise_faults()
        return import_game(top, name, board) if case is None else game_from_case(case, name, top)
    except RulesError as error:
        faults = list(error.faults) if isinstance(error, FaultsError) else [Problem("record", str(error))]
        raise place.refusal(name, faults) from error
