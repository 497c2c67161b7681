"""The errors that a game raises."""

from tabletop_rules.diplomacy.compat._core.exceptions import (
    DiplomacyException,
    GamePhaseException,
    MapPowerException,
)

__all__ = ["DiplomacyException", "GamePhaseException", "MapPowerException"]
