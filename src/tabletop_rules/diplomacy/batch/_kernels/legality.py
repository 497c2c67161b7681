"""Whether the unit in a province can carry out an order of a movement phase."""

from tabletop_rules.diplomacy.batch._kernels.codes import ARMY, EMPTY, FLEET, NO, NO_STEP, NOWHERE
from tabletop_rules.diplomacy.batch._kernels.compiling import inline
from tabletop_rules.diplomacy.batch._kernels.routes import has_chain, has_chain_without, is_on_proper_route
from tabletop_rules.diplomacy.batch._kernels.workspace import Board, Turn, is_step, placement_in


@inline
def can_move(board: Board, turn: Turn, province: int, destination: int, via_convoy: bool) -> bool:
    if is_step(board.steps[placement_in(board, turn, province), destination]):
        if not via_convoy or board.setup.swap_only:
            return True
        if turn.units[province] == ARMY and board.setup.land_fallback:
            return True
    target = board.province_of[destination]
    return _could_sail(board, turn, province, target) and has_chain(
        board, turn, province, target, NOWHERE, NO
    )


@inline
def _could_sail(board: Board, turn: Turn, origin: int, target: int) -> bool:
    return turn.units[origin] == ARMY and target != origin and board.provinces[target].is_shore


@inline
def can_support_hold(board: Board, turn: Turn, province: int, other: int) -> bool:
    return turn.units[other] != EMPTY and board.steps[placement_in(board, turn, province), other] != NO_STEP


@inline
def can_support_move(board: Board, turn: Turn, province: int, other: int, destination: int) -> bool:
    target = board.province_of[destination]
    if other == province or board.steps[placement_in(board, turn, province), target] == NO_STEP:
        return False
    if board.steps[placement_in(board, turn, other), destination] != NO_STEP:
        return True  # A support need not name the coast.
    return _could_sail(board, turn, other, target) and has_chain_without(
        board, turn, other, target, NOWHERE, province
    )


@inline
def can_convoy(board: Board, turn: Turn, sea: int, army: int, destination: int) -> bool:
    target = board.province_of[destination]
    return (
        board.provinces[sea].is_sea
        and turn.units[sea] >= FLEET
        and _could_sail(board, turn, army, target)
        and is_on_proper_route(board, turn, army, target, NOWHERE, sea)
    )
