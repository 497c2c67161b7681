"""One phase of a game."""

from tabletop_rules.diplomacy.compat._core.phase_data import GamePhaseData

__all__ = ["GamePhaseData"]
