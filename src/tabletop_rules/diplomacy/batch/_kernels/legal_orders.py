"""Listing the legal orders.

After `prepare_candidates`, each province has a numbered list of candidate orders, which includes each of
its legal orders exactly once. `candidate` returns `NONE` for a candidate that is not legal. Drawing numbers
until one gives an order therefore picks uniformly among the legal orders, without listing them all.
"""

from tabletop_rules.diplomacy.batch._kernels.adjustments import (
    can_build,
    can_stand,
    must_remove,
)
from tabletop_rules.diplomacy.batch._kernels.codes import (
    ARMY,
    BUILD,
    CONVOY,
    DISBAND,
    EMPTY,
    HOLD,
    MOVE,
    NO,
    NO_POWER,
    NO_STEP,
    NONE,
    NOWHERE,
    RETREAT,
    SUPPORT_HOLD,
    SUPPORT_MOVE,
    VIA,
    WAIVE,
    WINTER,
)
from tabletop_rules.diplomacy.batch._kernels.compiling import inline, kernel
from tabletop_rules.diplomacy.batch._kernels.legality import can_convoy, can_support_move
from tabletop_rules.diplomacy.batch._kernels.retreats import is_allowed
from tabletop_rules.diplomacy.batch._kernels.routes import has_chain
from tabletop_rules.diplomacy.batch._kernels.seasons import is_movement
from tabletop_rules.diplomacy.batch._kernels.workspace import (
    Array,
    Board,
    Turn,
    destination_in,
    is_neutral,
    kind_in,
    other_in,
    pack,
    placement_in,
)


@inline
def _touches_group(board: Board, turn: Turn, province: int, sea: int) -> bool:
    found = False
    for link in range(board.provinces[province].seas_into, board.provinces[province].shores):
        found |= turn.group[board.links[link]] == turn.group[sea]
    return found


@inline
def orderer_of(board: Board, turn: Turn, province: int) -> int:
    """The power that has an order to give in a province, after `prepare_candidates`."""
    if is_movement(turn):
        return NO_POWER if is_neutral(board, turn.powers[province]) else turn.powers[province]
    if turn.phase != WINTER:
        return turn.dislodged_powers[province]
    if can_build(board, turn, province):
        return turn.owners[province]
    return turn.powers[province] if must_remove(turn, province) else NO_POWER


@inline
def candidate_count(board: Board, turn: Turn, province: int) -> int:
    """How many candidates a province has. Some power must have an order to give there."""
    if turn.phase == WINTER:
        return board.setup.unit_values if turn.units[province] == EMPTY else 1
    if not is_movement(turn):
        placement = board.placements[board.placement_of[province, turn.dislodged[province]]]
        return 1 + placement.end - placement.moves
    count = 1 + _run_length(turn.moves_from, province) + _run_length(turn.voyages_from, province)
    for index in range(_run_length(turn.moves_from, province)):
        count += 1 + _run_length(turn.moves_into, _neighbor(board, turn, province, index))
    if board.provinces[province].is_sea:
        count += turn.voyages_from[board.setup.provinces] - turn.voyages_from[0]
    return count


@inline
def _run_length(starts: Array[int], province: int) -> int:
    return starts[province + 1] - starts[province]


@inline
def _neighbor(board: Board, turn: Turn, province: int, index: int) -> int:
    return board.placements[
        board.links[board.placements[placement_in(board, turn, province)].moves + index]
    ].province


@inline
def candidate(
    board: Board, turn: Turn, retreats: Array[int], possible: Array[int], province: int, number: int
) -> int:
    if is_movement(turn):
        return _in_movement(board, turn, possible, province, number - 1) if number else HOLD
    if turn.phase == WINTER:
        if number == 0:
            return WAIVE if turn.units[province] == EMPTY else DISBAND
        return pack(BUILD, number, 0) if can_stand(board, province, number) else NONE
    if number == 0:
        return DISBAND
    link = board.placements[board.placement_of[province, turn.dislodged[province]]].moves + number - 1
    return (
        pack(RETREAT, 0, board.placements[board.links[link]].location) if is_allowed(retreats, link) else NONE
    )


@kernel
def _in_movement(board: Board, turn: Turn, possible: Array[int], province: int, number: int) -> int:
    """Candidates are numbered: the unit's steps, its voyages, its supports, then a convoy of each voyage."""
    steps = _run_length(turn.moves_from, province)
    if number < steps:
        return pack(MOVE, 0, destination_in(possible[0, turn.moves_from[province] + number]))
    number -= steps
    if number < _run_length(turn.voyages_from, province):
        shore = destination_in(possible[0, turn.voyages_from[province] + number])
        return pack(VIA, 0, shore) if _is_listed_voyage(board, turn, province, shore) else NONE
    number -= _run_length(turn.voyages_from, province)
    for index in range(steps):
        target = _neighbor(board, turn, province, index)
        if number <= _run_length(turn.moves_into, target):
            if index and _neighbor(board, turn, province, index - 1) == target:
                return NONE  # The second coast of the same neighbour would repeat these supports.
            if number == 0:
                return pack(SUPPORT_HOLD, target, 0) if turn.units[target] != EMPTY else NONE
            return support_of(board, turn, province, possible[1, turn.moves_into[target] + number - 1])
        number -= 1 + _run_length(turn.moves_into, target)
    voyage = possible[0, turn.voyages_from[0] + number]
    army, shore = other_in(voyage), destination_in(voyage)
    linked = _touches_group(board, turn, army, province) and _touches_group(board, turn, shore, province)
    return pack(CONVOY, army, shore) if linked and can_convoy(board, turn, province, army, shore) else NONE


@inline
def _is_listed_voyage(board: Board, turn: Turn, origin: int, shore: int) -> bool:
    """Whether a voyage from `possible` is a legal order.

    The 1971 rules do not allow VIA to a neighbour. And a port is both sea and shore, so `possible` may have
    counted the fleet in a port as a link in the chain to that same port.
    """
    if board.setup.swap_only and not is_overseas(board, origin, shore):
        return False
    return not board.provinces[shore].is_sea or has_chain(board, turn, origin, shore, NOWHERE, NO)


@inline
def support_of(board: Board, turn: Turn, province: int, move: int) -> int:
    other, destination = other_in(move), destination_in(move)
    if kind_in(move) == VIA:
        listed = is_overseas(board, other, destination) and can_support_move(
            board, turn, province, other, destination
        )
    else:
        listed = other != province
    return pack(SUPPORT_MOVE, other, destination) if listed else NONE


@inline
def is_overseas(board: Board, origin: int, shore: int) -> bool:
    return board.steps[board.placement_of[origin, ARMY], shore] == NO_STEP
