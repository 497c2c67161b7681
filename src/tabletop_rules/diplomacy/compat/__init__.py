"""A stand-in for the PyPI `diplomacy` package: a program changes only its imports (docs/migrating.md).

The modules of `engine` and `utils` only pass names on. A program that sets `sys.modules["diplomacy"]` to
this package runs them a second time under that name, and must still get the same classes.
"""

from typing import TYPE_CHECKING

from tabletop_rules.diplomacy.compat import engine as engine
from tabletop_rules.diplomacy.compat import utils as utils
from tabletop_rules.diplomacy.compat._core.exceptions import no_network
from tabletop_rules.diplomacy.compat._core.game import Game
from tabletop_rules.diplomacy.compat._core.map import Map
from tabletop_rules.diplomacy.compat._core.message import Message
from tabletop_rules.diplomacy.compat._core.phase_data import GamePhaseData
from tabletop_rules.diplomacy.compat._core.power import Power

__all__ = ["Game", "GamePhaseData", "Map", "Message", "Power"]

if not TYPE_CHECKING:

    def __getattr__(name):
        if name in ("Connection", "Server", "connect"):
            raise AttributeError(no_network(name))  # `hasattr` lets any other error through.
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
