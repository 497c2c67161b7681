"""PettingZoo environments for both games, and a Gymnasium one for many at once. Needs the extra `rl`."""

from tabletop_rules._common.extras import needs_extra

with needs_extra("rl", "an environment"):
    import numba as _numba  # noqa: F401
    import pettingzoo as _pettingzoo  # noqa: F401

from tabletop_rules.rl._diplomacy import DiplomacyEnv
from tabletop_rules.rl._dupli import DupliEnv
from tabletop_rules.rl._vector.environment import DiplomacyVectorEnv

__all__ = ["DiplomacyEnv", "DiplomacyVectorEnv", "DupliEnv"]
