"""The package's saved games: a game's phases as plain data, one game to a line of JSON."""

import json
import logging
import os
from collections.abc import Mapping
from typing import Any

from tabletop_rules._common.arguments import as_choice
from tabletop_rules._common.errors import RulesError
from tabletop_rules._files.records import read_records
from tabletop_rules.diplomacy._games.formats.package_reader import stated_rules
from tabletop_rules.diplomacy.compat._core.files import write_text
from tabletop_rules.diplomacy.compat._core.game import Game
from tabletop_rules.diplomacy.compat._core.phase_data import GamePhaseData

_UNWRITTEN_RULES = ("NO_DEADLINE", "CD_DUMMIES", "ALWAYS_WAIT", "SOLITAIRE", "IGNORE_ERRORS")


def to_saved_game_format(
    game: Game, output_path: str | os.PathLike[str] | None = None, output_mode: str = "a"
) -> dict[str, Any]:
    """The history and then the present phase. With a path, it is also added to that file as one line."""
    rules = [rule for rule in game.rules if rule not in _UNWRITTEN_RULES]
    phases = [phase.to_dict() for phase in (*game.get_phase_history(), game.get_phase_data())]
    for phase in phases:
        phase["state"].update(game_id=game.game_id, map=game.map_name, rules=rules.copy())
    saved = {"id": game.game_id, "map": game.map_name, "rules": rules, "phases": phases}
    saved |= game._stated_rules()
    if output_path:
        write_text(output_path, json.dumps(saved) + "\n", output_mode)
    return saved


def from_saved_game_format(saved_game: Mapping[str, Any]) -> Game:
    """The game as it was saved. The record is trusted, and nothing is resolved again."""
    try:
        game = Game(saved_game.get("id"), saved_game.get("map") or "standard", saved_game.get("rules") or ())
        game._edition = stated_rules(saved_game) or game._edition
        game.set_phase_data([GamePhaseData.from_dict(phase) for phase in saved_game["phases"]])
    except KeyError as error:
        raise RulesError(f"this is not a saved game of the `diplomacy` package: it lacks {error}") from error
    except (AttributeError, TypeError) as error:
        raise RulesError(f"this is not a saved game of the `diplomacy` package: {error}") from error
    return game


def is_valid_saved_game(saved_game: Mapping[str, Any]) -> bool:
    """Whether it can be read, and each phase's orders lead to the position that is recorded next."""
    try:
        return not from_saved_game_format(saved_game).native_game().discrepancies
    except RulesError:
        return False


def load_saved_games_from_disk(input_path: str | os.PathLike[str], on_error: str = "raise") -> list[Game]:
    """The games in a file. A faulty one raises; with `"warn"` or `"ignore"`, it is left out."""
    handlers = {"raise": None, "warn": logging.getLogger(__name__).warning, "ignore": lambda _: None}
    as_choice(on_error, handlers, "on_error")
    return list(read_records(input_path, lambda data, _: from_saved_game_format(data), handlers[on_error]))
