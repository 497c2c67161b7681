"""Dupli's small zero-sum matrix games, solved without scipy so that the base install plays them exactly."""

from collections.abc import Sequence

Matrix = Sequence[Sequence[float]]

_TINY = 1e-11


def value_of(matrix: Matrix) -> float:
    """The value for the row player. Most games have a saddle point, and need no more than that."""
    floor = max(map(min, matrix))
    return floor if floor == min(map(max, zip(*matrix, strict=True))) else equilibrium(matrix)[0]


def equilibrium(matrix: Matrix) -> tuple[float, list[float], list[float]]:
    """The value for the row player, and an optimal mix of the rows and of the columns. Payoffs are -1 to 1.

    With 2 added to each payoff, the columns get the greatest total weight at which no row earns over 1.
    This is the simplex method, with Bland's rule so that it ends. The rows' weights are the dual solution.
    """
    height, width = len(matrix), len(matrix[0])
    table = [*([*(payoff + 2.0 for payoff in row), 1.0] for row in matrix), [*[-1.0] * width, 0.0]]
    # The variables are numbered with the columns first, and then the rows.
    across, down = list(range(width)), list(range(width, width + height))
    while improving := [column for column in range(width) if table[-1][column] < -_TINY]:
        column = min(improving, key=across.__getitem__)
        ratios = {
            row: table[row][-1] / table[row][column] for row in range(height) if table[row][column] > 1e-9
        }
        least = min(ratios.values()) + _TINY
        row = min((row for row in ratios if ratios[row] <= least), key=down.__getitem__)
        _pivot(table, row, column)
        across[column], down[row] = down[row], across[column]
    total = table[-1][-1]
    rows = dict(zip(across, table[-1], strict=False))
    columns = dict(zip(down, (line[-1] for line in table), strict=False))
    return (
        1 / total - 2,
        [rows.get(width + row, 0) / total for row in range(height)],
        [columns.get(column, 0) / total for column in range(width)],
    )


def _pivot(table: list[list[float]], row: int, column: int) -> None:
    pivot, table[row][column] = table[row][column], 1.0
    table[row] = scaled = [cell / pivot for cell in table[row]]
    for index, line in enumerate(table):
        if index != row and (factor := line[column]):
            line[column] = 0.0
            table[index] = [cell - factor * other for cell, other in zip(line, scaled, strict=True)]
