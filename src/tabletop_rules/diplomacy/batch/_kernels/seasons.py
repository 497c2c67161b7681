"""The course of a game: which phase follows, and when centres change hands."""

from tabletop_rules.diplomacy.batch._kernels.adjustments import can_build, count_surplus, play_winter, rebuild
from tabletop_rules.diplomacy.batch._kernels.codes import (
    EMPTY,
    FALL_MOVEMENT,
    FALL_RETREAT,
    NO_POWER,
    SPRING_MOVEMENT,
    SPRING_RETREAT,
    WINTER,
)
from tabletop_rules.diplomacy.batch._kernels.compiling import inline, kernel
from tabletop_rules.diplomacy.batch._kernels.movement import play_movement
from tabletop_rules.diplomacy.batch._kernels.retreats import play_retreats
from tabletop_rules.diplomacy.batch._kernels.workspace import Array, Board, Turn, is_player


@kernel
def play_phase(board: Board, turn: Turn, retreats: Array[int]) -> None:
    """Skips a retreat phase in which no unit can retreat, and a winter with nothing to adjust."""
    if turn.phase == WINTER:
        play_winter(board, turn)
    elif not is_movement(turn):
        play_retreats(board, turn, retreats)
    elif play_movement(board, turn, retreats):
        turn.phase += 1
        return
    if turn.phase < FALL_MOVEMENT:
        turn.phase = FALL_MOVEMENT
    elif turn.phase != WINTER and (_capture_centers(board, turn) or _is_adjustment_due(board, turn)):
        turn.phase = WINTER
    else:
        rebuild(board, turn)
        turn.phase, turn.year = SPRING_MOVEMENT, turn.year + board.setup.year_step


@inline
def is_movement(turn: Turn) -> bool:
    return turn.phase == SPRING_MOVEMENT or turn.phase == FALL_MOVEMENT


@inline
def is_retreat(phase: int) -> bool:
    return phase == SPRING_RETREAT or phase == FALL_RETREAT


@inline
def _capture_centers(board: Board, turn: Turn) -> bool:
    """Returns whether a player has won: it has enough centres, and enough more than any other player."""
    for power in range(board.setup.powers):
        turn.tally[power] = 0
    for link in range(board.setup.centers, len(board.links)):
        center = board.links[link]
        owner = turn.owners[center] if turn.units[center] == EMPTY else turn.powers[center]
        turn.owners[center] = owner
        turn.tally[max(owner, 0)] += owner != NO_POWER
    leader, most, second = NO_POWER, 0, 0
    for power in range(board.setup.powers):
        count = turn.tally[power] * is_player(board, power)
        leader = power if count > most else leader
        most, second = max(most, count), max(second, min(most, count))
    if most >= board.setup.victory_centers and most - second >= board.setup.victory_lead:
        turn.winner = leader
    return turn.winner != NO_POWER


@inline
def _is_adjustment_due(board: Board, turn: Turn) -> bool:
    count_surplus(board, turn)
    for power in range(board.setup.powers):
        if turn.tally[power] < 0:
            return True
    for link in range(board.setup.centers, len(board.links)):
        if can_build(board, turn, board.links[link]):
            return True
    return False
