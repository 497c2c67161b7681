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

#: For programs that import it. No result holds it.
MAYBE = "maybe"

__all__ = ["BOUNCE", "CUT", "DISBAND", "DISLODGED", "DISRUPTED", "MAYBE", "NO_CONVOY", "OK", "VOID"]
