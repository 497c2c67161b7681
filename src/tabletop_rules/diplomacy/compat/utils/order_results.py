"""The words in a phase's results. Each is plain text."""

from tabletop_rules.diplomacy._games.formats.package_results import (
    BOUNCE,
    CUT,
    DISBAND,
    DISLODGED,
    DISRUPTED,
    NO_CONVOY,
    OK,
    VOID,
)

__all__ = ["BOUNCE", "CUT", "DISBAND", "DISLODGED", "DISRUPTED", "NO_CONVOY", "OK", "VOID"]
