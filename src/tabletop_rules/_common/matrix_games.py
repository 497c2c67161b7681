"""Zero-sum matrix games, by linear programming. Importing this needs scipy."""

from collections.abc import Sequence
from typing import Any

from tabletop_rules._common.extras import needs_extra

with needs_extra("analysis", "Solving a game"):
    import numpy as np
    from numpy.typing import ArrayLike
    from scipy.optimize import linprog
    from scipy.sparse import block_diag, coo_array

Matrix = tuple[tuple[float, ...], ...]


def values(matrices: Sequence[Matrix]) -> list[float]:
    """Each game's value for the row player. Only distinct games without a saddle point go to the solver."""
    known: dict[Matrix, float] = {}
    mixed = []
    for matrix in dict.fromkeys(matrices):
        known[matrix] = max(map(min, matrix))
        if known[matrix] < min(map(max, zip(*matrix, strict=True))):
            mixed.append(matrix)
    # Each call of the solver has a high fixed cost, but one huge call is slow too. So solve 100 at a time.
    for start in range(0, len(mixed), 100):
        batch = mixed[start : start + 100]
        known.update(zip(batch, (value for value, _ in _best_rows(batch)), strict=True))
    return [known[matrix] for matrix in matrices]


def solve(matrix: Sequence[Sequence[float]]) -> tuple[float, list[float], list[float]]:
    """A game's value for the row player, and an optimal mix of its rows and of its columns."""
    (value, rows), (_, columns) = _best_rows([matrix, -np.array(matrix).T])
    return value, rows, columns


def _best_rows(matrices: Sequence[ArrayLike]) -> list[tuple[float, list[float]]]:
    """Each game's value and an optimal mix of its rows. One linear program solves all the games.

    Shift the payoffs to be positive. Then find weights for the rows that earn at least 1 against every
    column, with the smallest total. The value is 1 / total, and the mix is weights / total.
    """
    games = [np.array(matrix) for matrix in matrices]
    shifts = [1 - float(game.min()) for game in games]
    # scipy's type stubs do not say that linprog accepts a sparse matrix.
    table: Any = block_diag([coo_array(-(game + shift).T) for game, shift in zip(games, shifts, strict=True)])
    constraints, variables = table.shape
    result = linprog(
        np.ones(variables),
        A_ub=table,
        b_ub=-np.ones(constraints),
        method="highs-ds",
        options={"primal_feasibility_tolerance": 1e-10, "dual_feasibility_tolerance": 1e-10},
    )
    if result.x is None or not result.success:
        raise RuntimeError(f"HiGHS failed on a matrix game: {result.message}")
    weights = np.split(result.x, np.cumsum([len(game) for game in games[:-1]], dtype=int))
    return [
        (float(1 / row_weights.sum()) - shift, (row_weights / row_weights.sum()).tolist())
        for row_weights, shift in zip(weights, shifts, strict=True)
    ]
