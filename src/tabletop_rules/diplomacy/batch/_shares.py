"""Each power's share of a game that ends in a position."""

import numpy as np
from numpy.typing import NDArray

from tabletop_rules.diplomacy.batch._kernels import codes
from tabletop_rules.diplomacy.batch._positions import Positions


def shares_of(positions: Positions) -> NDArray[np.float64]:
    """By row and power, as in a match: a solo or the sum of squares. With no centres, the players tie."""
    players, won = positions.layout.players, positions.winner != codes.NO_POWER
    squares = np.square(positions.standings() * players, dtype=np.float64)
    squares[~squares.any(axis=1)] = players
    squares[won] = positions.winner[won, None] == np.arange(len(players))
    shares: NDArray[np.float64] = squares / squares.sum(axis=1, keepdims=True)
    return shares
