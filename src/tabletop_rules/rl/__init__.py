"""PettingZoo parallel environments for both games. Needs the extra `rl`."""

from tabletop_rules._common.extras import needs_extra

with needs_extra("rl", "an environment"):
    import numba as _numba  # noqa: F401
    import pettingzoo as _pettingzoo  # noqa: F401

from tabletop_rules.rl._diplomacy import DiplomacyEnv
from tabletop_rules.rl._dupli import DupliEnv

__all__ = ["DiplomacyEnv", "DupliEnv"]
