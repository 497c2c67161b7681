"""Saved games, result words and exceptions, under the paths that the `diplomacy` package gives them."""

from tabletop_rules.diplomacy.compat.utils import exceptions, export, game_phase_data, order_results

__all__ = ["exceptions", "export", "game_phase_data", "order_results"]
