"""One power of a game."""

from tabletop_rules.diplomacy.compat._core.power import Power

__all__ = ["Power"]
