"""Loading games, in our own format or in another program's."""

from collections.abc import Iterator, Mapping
from functools import partial
from itertools import islice
from typing import Any

from tabletop_rules._common.errors import FaultsError, Problem, RulesError
from tabletop_rules._files.documents import check_plain
from tabletop_rules._files.fields import Fields
from tabletop_rules._files.records import FilePath, OnError, Place, TextFile, read_records
from tabletop_rules.diplomacy._games.cases import Case, read_case
from tabletop_rules.diplomacy._games.formats import is_text_format, reader_for
from tabletop_rules.diplomacy._games.game import Game
from tabletop_rules.diplomacy._games.reconcile import game_from_record
from tabletop_rules.diplomacy._games.saving import game_from_case
from tabletop_rules.diplomacy._model.maps.map import Map, load_map
from tabletop_rules.diplomacy._model.rules import GivenRules, Rules, as_rules


def read_games(
    path: FilePath,
    *,
    map: Map | FilePath | None = None,
    on_error: OnError = None,
    rules: GivenRules | None = None,
) -> Iterator[Game]:
    """The games in a file, plain or gzipped, in any format of docs/records.md. JSON Lines is streamed.

    `map` is the board for other programs' games on a map that is not bundled, and `rules` are their
    rules, in place of our guess. A game in our own format keeps its own. A faulty game raises `RulesError`
    with its line. If `on_error` is given, it gets the error instead, and reading continues.
    """
    read = partial(read_game, board=None if map is None else load_map(map), rules=rules_if_given(rules))
    return read_records(path, read, on_error, is_text_format)


def rules_if_given(rules: GivenRules | None) -> Rules | None:
    return None if rules is None else as_rules(rules)


def load(path: FilePath, map: Map | FilePath | None = None, rules: GivenRules | None = None) -> Game:
    game, *others = islice(read_games(path, map=map, rules=rules), 2)
    if others:
        raise RulesError(f"{path} holds several games; read_games reads them all")
    return game


def game_from_dict(data: Mapping[str, Any], rules: GivenRules | None = None) -> Game:
    check_plain(data, "the game")
    return read_game(data, Place(), None, rules_if_given(rules))


def read_cases_and_games(
    path: FilePath, board: Map | None, on_error: OnError, rules: Rules | None = None
) -> Iterator[tuple[Case | Game, Place]]:
    """Records in our own format as cases, which are not yet played, and other programs' records as games."""

    def read(data: object, place: Place) -> tuple[Case | Game, Place]:
        return read_game(data, place, board, rules) if reader_for(data) else read_case(data, place), place

    return read_records(path, read, on_error, is_text_format)


def read_game(data: Any, place: Place, board: Map | None = None, rules: Rules | None = None) -> Game:
    source = reader_for(data) or read_case(data, place)
    fields, name = Fields(), ""
    try:
        if isinstance(data, TextFile):
            content: Any = data.lines
            name = place.path.name.partition(".")[0] if place.path else ""
        else:
            content = fields.keyed(data, "a game")
            name = fields.name(content.get("id"), "the id")
            fields.raise_faults()
        if isinstance(source, Case):
            return game_from_case(source, name, content)
        return game_from_record(source(content, board), name, rules)
    except RulesError as error:
        faults = list(error.faults) if isinstance(error, FaultsError) else [Problem("record", str(error))]
        raise place.refusal(name, faults) from error
