"""Turning aims into orders. `search/_aims.py` says what aims and slots are."""

from collections.abc import Sequence

from tabletop_rules.diplomacy.batch._kernels.codes import HOLD, MOVE, NOWHERE, SUPPORT_HOLD, SUPPORT_MOVE
from tabletop_rules.diplomacy.batch._kernels.compiling import inline, kernel
from tabletop_rules.diplomacy.batch._kernels.workspace import (
    Array,
    Board,
    Turn,
    destination_in,
    kind_in,
    other_in,
    pack,
    placement_in,
    target_of,
)


@kernel
def order_by_aims(board: Board, turn: Turn, origins: Sequence[int], slots: Array[int]) -> None:
    """Order the unit in each of `origins` by its slot.

    Of a power's units with one aim, the first moves and the others support it. If one of its units stays
    there, they all support that.
    """
    for province in origins:
        turn.orders[province] = HOLD
    for unit, province in enumerate(origins):
        if slots[unit]:
            link = board.placements[placement_in(board, turn, province)].moves + slots[unit] - 1
            end = board.placements[board.links[link]]
            leader = _leader(board, turn, turn.powers[province], end.province)
            if leader == NOWHERE:
                turn.orders[province] = pack(MOVE, 0, end.location)
            else:
                turn.orders[province] = pack(SUPPORT_MOVE, leader, destination_in(turn.orders[leader]))
    has_changed = True
    while has_changed:
        has_changed = False
        for province in origins:
            target = target_of(board, turn.orders[province])
            if target != NOWHERE and turn.powers[target] == turn.powers[province]:
                heads_for = target_of(board, turn.orders[target])
                if heads_for == NOWHERE or heads_for == province:
                    turn.orders[province], has_changed = pack(SUPPORT_HOLD, target, 0), True
    for province in origins:
        order = turn.orders[province]
        if kind_in(order) == SUPPORT_MOVE and kind_in(turn.orders[other_in(order)]) == SUPPORT_HOLD:
            turn.orders[province] = turn.orders[other_in(order)]


@inline
def _leader(board: Board, turn: Turn, power: int, target: int) -> int:
    """Where the power has a unit that is ordered to move to `target`, or `NOWHERE`."""
    around, leader = board.placements[board.provinces[target].any_unit], NOWHERE
    for link in range(around.sources, around.sources_end):
        other = board.placements[board.links[link]].province
        if turn.powers[other] == power and target_of(board, turn.orders[other]) == target:
            leader = other
    return leader
