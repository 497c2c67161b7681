"""Exact answers about one turn and about stalemates, from a SAT solver. Needs the extra `tactics`."""

from tabletop_rules._common.extras import needs_extra

with needs_extra("tactics", "tactics"):
    import pysat as _pysat  # noqa: F401
    import scipy as _scipy  # noqa: F401

from tabletop_rules.diplomacy.tactics._goal import Goal
from tabletop_rules.diplomacy.tactics._odds import Odds
from tabletop_rules.diplomacy.tactics._questions import guarantee, odds, refute, stalemate
from tabletop_rules.diplomacy.tactics._stalemate import Stalemate

__all__ = ["Goal", "Odds", "Stalemate", "guarantee", "odds", "refute", "stalemate"]
