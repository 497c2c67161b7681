"""What an order is worth to the greedy policy, which looks one move ahead and only at centres."""

from tabletop_rules.diplomacy.batch._kernels.codes import (
    BUILD,
    DISBAND,
    EMPTY,
    FALL_MOVEMENT,
    MOVE,
    NOWHERE,
    RETREAT,
    SUPPORT_MOVE,
    VIA,
)
from tabletop_rules.diplomacy.batch._kernels.compiling import inline, kernel
from tabletop_rules.diplomacy.batch._kernels.workspace import (
    Board,
    Turn,
    destination_in,
    is_in_foreign_reach,
    kind_in,
    placement_in,
)

#: The values, from worst to best. A centre is "wanted" if the unit's power does not own it.
_IDLE, _MOVES, _APPROACHES, _CONTESTS, _SUPPORTS, _TAKES, _KEEPS = range(7)


@inline
def _is_wanted(board: Board, turn: Turn, power: int, province: int) -> bool:
    return board.provinces[province].is_center and turn.owners[province] != power


@inline
def count_open_centers(board: Board, turn: Turn, province: int) -> int:
    """How many empty, wanted centres the unit in this province can move to."""
    placement, count, last = board.placements[placement_in(board, turn, province)], 0, NOWHERE
    for link in range(placement.moves, placement.end):
        there = board.placements[board.links[link]].province
        if there != last and turn.units[there] == EMPTY:
            count += _is_wanted(board, turn, turn.powers[province], there)
        last = there
    return count


@kernel
def greedy_value(board: Board, turn: Turn, province: int, order: int) -> int:
    kind, power = kind_in(order), turn.powers[province]
    target = board.province_of[destination_in(order)]
    if kind == RETREAT:
        return _TAKES if _is_wanted(board, turn, turn.dislodged_powers[province], target) else _MOVES
    if kind == MOVE or kind == VIA:
        if turn.powers[target] == power:
            return _IDLE
        if _is_wanted(board, turn, power, target):
            return _TAKES if turn.units[target] == EMPTY else _CONTESTS
        if _is_threatened(board, turn, power, target):
            return _CONTESTS
        return _APPROACHES if _borders_wanted(board, turn, power, target) else _MOVES
    if kind == DISBAND or kind == BUILD:
        return _IDLE
    supports_attack = kind == SUPPORT_MOVE and _is_wanted(board, turn, power, target)
    if _is_wanted(board, turn, power, province):
        return _KEEPS + supports_attack
    if supports_attack:
        return _SUPPORTS
    return _CONTESTS if _is_threatened(board, turn, power, province) else _IDLE


@inline
def _borders_wanted(board: Board, turn: Turn, power: int, province: int) -> bool:
    any_unit = board.placements[board.provinces[province].any_unit]
    for link in range(any_unit.moves, any_unit.end):
        if _is_wanted(board, turn, power, board.placements[board.links[link]].province):
            return True
    return False


@inline
def _is_threatened(board: Board, turn: Turn, power: int, province: int) -> bool:
    """Whether it is autumn, and this is a centre of the power that a foreign unit could step into."""
    if turn.phase != FALL_MOVEMENT or turn.owners[province] != power:
        return False
    return is_in_foreign_reach(board, turn, power, province)
