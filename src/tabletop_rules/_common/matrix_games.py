"""Zero-sum matrix games, by linear programming. Importing this needs scipy."""

from collections.abc import Sequence
from typing import Any

from tabletop_rules._common.extras import needs_extra

with needs_extra("analysis", "Solving a game"):
    import numpy as np
    from scipy.optimize import linprog
    from scipy.sparse import block_diag, coo_array

Matrix = tuple[tuple[float, ...], ...]


def values(matrices: Sequence[Matrix]) -> list[float]:
    """Each game's value for the row player. Games with a saddle point, and repeats, need no program."""
    known: dict[Matrix, float] = {}
    mixed = []
    for matrix in dict.fromkeys(matrices):
        known[matrix] = max(map(min, matrix))
        if known[matrix] < min(map(max, zip(*matrix, strict=True))):
            mixed.append(matrix)
    # One call has a high fixed cost, and one huge program is slow: so they go a hundred at a time.
    for start in range(0, len(mixed), 100):
        batch = mixed[start : start + 100]
        known.update(zip(batch, (value for value, _ in equilibria(batch)), strict=True))
    return [known[matrix] for matrix in matrices]


def equilibria(matrices: Sequence[Matrix]) -> list[tuple[float, list[float]]]:
    """Each game's value and an optimal mix of its rows, from one program in which they do not interact.

    With payoffs shifted to be positive, the least total of weights on the rows that earns at least 1
    against every column is one over the value, and those weights are in proportion to the mix.
    """
    games = [np.array(matrix) for matrix in matrices]
    shifts = [1 - float(game.min()) for game in games]
    # The stubs of scipy allow linprog only dense tables.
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
        (float(1 / it.sum()) - shift, (it / it.sum()).tolist())
        for it, shift in zip(weights, shifts, strict=True)
    ]
