"""A retreat phase. `retreats` has a bit for each move in `Board.links`, set if it is open to a retreat."""

from tabletop_rules.diplomacy.batch._kernels.codes import EMPTY, MOVE, NO_POWER, RETREAT
from tabletop_rules.diplomacy.batch._kernels.compiling import inline, kernel
from tabletop_rules.diplomacy.batch._kernels.workspace import Array, Board, Turn, destination_in, kind_in


@inline
def allow_retreat(retreats: Array[int], link: int) -> None:
    retreats[link >> 3] |= 1 << (link & 7)


@inline
def is_allowed(retreats: Array[int], link: int) -> bool:
    return retreats[link >> 3] >> (link & 7) & 1 == 1


@kernel
def play_retreats(board: Board, turn: Turn, retreats: Array[int]) -> None:
    """Units that retreat to one province all disband, as do those without a legal order."""
    count = 0
    for province in range(board.setup.provinces):
        turn.tally[province] = 0
    for province in range(board.setup.provinces):
        if turn.dislodged[province] != EMPTY:
            arrival = _arrival(board, turn, retreats, province)
            if arrival:
                turn.tally[board.placements[arrival].province] += 1
                turn.moves[count], turn.supports[count] = arrival, turn.dislodged_powers[province]
                count += 1
            turn.dislodged[province], turn.dislodged_powers[province] = EMPTY, NO_POWER
    for index in range(count):
        placement = board.placements[turn.moves[index]]
        if turn.tally[placement.province] == 1:
            turn.units[placement.province], turn.powers[placement.province] = (
                placement.unit,
                turn.supports[index],
            )
    for index in range(len(retreats)):
        retreats[index] = 0


@inline
def _arrival(board: Board, turn: Turn, retreats: Array[int], province: int) -> int:
    """The placement that a dislodged unit legally retreats to, or 0."""
    order, placement = turn.orders[province], board.placement_of[province, turn.dislodged[province]]
    if kind_in(order) == RETREAT or kind_in(order) == MOVE:
        for link in range(board.placements[placement].moves, board.placements[placement].end):
            if board.links[link] == board.steps[placement, destination_in(order)] and is_allowed(
                retreats, link
            ):
                return board.links[link]
    return 0
