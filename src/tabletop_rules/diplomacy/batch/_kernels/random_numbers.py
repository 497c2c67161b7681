"""Random numbers: SplitMix64, by Steele, Lea and Flood, with a stream of its own for every row."""

from typing import Any

import numpy as np

from tabletop_rules.diplomacy.batch._kernels.compiling import inline
from tabletop_rules.diplomacy.batch._kernels.workspace import Turn

# In numba, arithmetic that mixes signed and unsigned integers gives a float, so all of these are unsigned.
_unsigned: Any = np.uint64
_STEP, _FIRST, _SECOND = map(_unsigned, (0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB))


@inline
def _mix(bits: int) -> int:
    bits = (bits ^ bits >> _unsigned(30)) * _FIRST
    bits = (bits ^ bits >> _unsigned(27)) * _SECOND
    mixed: int = bits ^ bits >> _unsigned(31)
    return mixed


@inline
def seed_random(turn: Turn, seed: int, row: int) -> None:
    turn.random_state = _mix(_unsigned(seed) + _unsigned(row) * _STEP)


@inline
def random_below(turn: Turn, limit: int) -> int:
    """A number below `limit`."""
    turn.random_state += _STEP
    return int(np.int64((_mix(turn.random_state) >> _unsigned(32)) * _unsigned(limit) >> _unsigned(32)))
