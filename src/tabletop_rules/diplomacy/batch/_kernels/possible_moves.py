"""What must be known of a position before its legal orders are listed.

A step is a move to a neighbour, and a voyage is a move by convoy. The array `possible` holds every step
and voyage that a unit could make, packed as an order whose `other` is the unit's province. Row 0 has the
steps and then the voyages, each sorted by that province. Row 1 has the same moves sorted by target.
"""

from tabletop_rules.diplomacy.batch._kernels.adjustments import (
    count_surplus,
)
from tabletop_rules.diplomacy.batch._kernels.codes import (
    ARMY,
    FLEET,
    MOVE,
    NOWHERE,
    VIA,
    WINTER,
)
from tabletop_rules.diplomacy.batch._kernels.compiling import inline, kernel
from tabletop_rules.diplomacy.batch._kernels.seasons import is_movement
from tabletop_rules.diplomacy.batch._kernels.workspace import (
    Array,
    Board,
    Turn,
    destination_in,
    pack,
    placement_in,
)


@kernel
def prepare_candidates(board: Board, turn: Turn, possible: Array[int]) -> None:
    if turn.phase == WINTER:
        count_surplus(board, turn)
    elif is_movement(turn):
        _sort_by_target(board, turn, possible, _list_moves(board, turn, possible))
        _group_fleets(board, turn)


@inline
def _list_moves(board: Board, turn: Turn, possible: Array[int]) -> int:
    """Fill row 0 of `possible`, and return the number of moves in it."""
    size, count = board.setup.provinces, 0
    for province in range(size):
        turn.moves_from[province] = count
        placement = board.placements[placement_in(board, turn, province)]
        for link in range(placement.moves, placement.end):
            possible[0, count] = pack(MOVE, province, board.placements[board.links[link]].location)
            count += 1
    turn.moves_from[size] = count
    for province in range(size):
        turn.voyages_from[province] = count
        if turn.units[province] == ARMY:
            count = _list_voyages(board, turn, possible, province, count)
    turn.voyages_from[size] = count
    return count


@inline
def _list_voyages(board: Board, turn: Turn, possible: Array[int], origin: int, count: int) -> int:
    turn.search += 1
    turn.seen[origin] = turn.landed[origin] = turn.search
    turn.queue[0] = origin
    head, tail = 0, 1
    while head < tail:
        place = board.provinces[turn.queue[head]]
        for link in range(place.shores, place.end if head else place.shores):
            shore = board.links[link]
            if turn.landed[shore] != turn.search:
                turn.landed[shore] = turn.search
                possible[0, count] = pack(VIA, origin, shore)
                count += 1
        for link in range(place.seas, place.shores):
            sea = board.links[link]
            if turn.units[sea] >= FLEET and turn.seen[sea] != turn.search:
                turn.seen[sea], turn.queue[tail] = turn.search, sea
                tail += 1
        head += 1
    return count


@inline
def _sort_by_target(board: Board, turn: Turn, possible: Array[int], count: int) -> None:
    for province in range(board.setup.provinces + 2):
        turn.moves_into[province] = 0
    for index in range(count):
        turn.moves_into[board.province_of[destination_in(possible[0, index])] + 2] += 1
    for province in range(board.setup.provinces):
        turn.moves_into[province + 2] += turn.moves_into[province + 1]
    for index in range(count):
        run = board.province_of[destination_in(possible[0, index])] + 1
        possible[1, turn.moves_into[run]] = possible[0, index]
        turn.moves_into[run] += 1


@inline
def _group_fleets(board: Board, turn: Turn) -> None:
    """Give fleets at sea the same `group` number if fleets link them, whichever way the borders go."""
    for province in range(board.setup.provinces):
        turn.group[province] = NOWHERE
    for first in range(board.setup.provinces):
        if board.provinces[first].is_sea & (turn.units[first] >= FLEET) & (turn.group[first] == NOWHERE):
            turn.group[first] = turn.queue[0] = first
            size = 1
            while size:
                size -= 1
                place = board.provinces[turn.queue[size]]
                for link in range(place.seas_into, place.shores):
                    sea = board.links[link]
                    if turn.units[sea] >= FLEET and turn.group[sea] == NOWHERE:
                        turn.group[sea], turn.queue[size] = first, sea
                        size += 1
