"""Saving and loading games."""

from tabletop_rules.diplomacy.compat._core.export import (
    from_saved_game_format,
    is_valid_saved_game,
    load_saved_games_from_disk,
    to_saved_game_format,
)

__all__ = [
    "from_saved_game_format",
    "is_valid_saved_game",
    "load_saved_games_from_disk",
    "to_saved_game_format",
]
