"""The game."""

from tabletop_rules.diplomacy.compat._core.game import Game

__all__ = ["Game"]
