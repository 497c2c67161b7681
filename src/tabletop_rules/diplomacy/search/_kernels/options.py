"""The moves and supports that are worth a unit's thought, given the orders already in `turn.orders`."""

from tabletop_rules.diplomacy.batch._kernels.codes import (
    ARMY,
    CONVOY,
    EMPTY,
    FLEET,
    MOVE,
    NOWHERE,
    SUPPORT_HOLD,
    SUPPORT_MOVE,
    VIA,
)
from tabletop_rules.diplomacy.batch._kernels.compiling import kernel
from tabletop_rules.diplomacy.batch._kernels.legal_orders import is_overseas
from tabletop_rules.diplomacy.batch._kernels.workspace import (
    Board,
    Turn,
    destination_in,
    is_in_foreign_reach,
    kind_in,
    pack,
    placement_in,
    reaches,
    target_of,
)
from tabletop_rules.diplomacy.search._kernels.workspace import Desk


@kernel
def is_contested(board: Board, turn: Turn, power: int, target: int) -> bool:
    """Whether a foreign unit stands in a province or can reach it. If not, a support there is wasted."""
    if turn.units[target] != EMPTY and turn.powers[target] != power:
        return True
    return is_in_foreign_reach(board, turn, power, target)


@kernel
def list_moves(board: Board, turn: Turn, desk: Desk, province: int, count: int) -> int:
    """Add the unit's moves to the first `count` options, and return the new count.

    An army may sail only on fleets of its own power that `desk.is_free` allows.
    """
    placement = board.placements[placement_in(board, turn, province)]
    for link in range(placement.moves, placement.end):
        desk.options[count] = pack(MOVE, 0, board.placements[board.links[link]].location)
        count += 1
    turn.search += 1
    turn.seen[province] = turn.landed[province] = turn.search
    turn.queue[0] = province
    head, tail = 0, int(turn.units[province] == ARMY)
    while head < tail:
        here = turn.queue[head]
        place = board.provinces[here]
        for link in range(place.shores, place.end if head else place.shores):
            shore = board.links[link]
            if turn.landed[shore] != turn.search and is_overseas(board, province, shore):
                turn.landed[shore], desk.landing[shore] = turn.search, here
                desk.options[count] = pack(VIA, 0, shore)
                count += 1
        for link in range(place.seas, place.shores):
            sea = board.links[link]
            is_own_fleet = turn.units[sea] >= FLEET and turn.powers[sea] == turn.powers[province]
            if is_own_fleet and desk.is_free[sea] and turn.seen[sea] != turn.search:
                turn.seen[sea], turn.came_from[sea], turn.queue[tail] = turn.search, here, sea
                turn.landed[sea] = turn.search  # A fleet in a port is no link in a chain to that port.
                tail += 1
        head += 1
    return count


@kernel
def give_order(turn: Turn, desk: Desk, province: int, order: int) -> None:
    """Give an option of the last `list_moves` or `list_supports`, with the convoys that it needs."""
    turn.orders[province] = order
    sea = desk.landing[destination_in(order)] if kind_in(order) == VIA else province
    while sea != province:
        turn.orders[sea], desk.is_free[sea] = pack(CONVOY, province, destination_in(order)), False
        sea = turn.came_from[sea]


@kernel
def list_supports(board: Board, turn: Turn, desk: Desk, province: int, count: int, foreign: bool) -> int:
    """Add the supports that match the orders of the unit's own power, or with `foreign` of any power.

    `turn.shuffled` must list the units that might be supported. Returns the new count of options.
    """
    power = turn.powers[province]
    for index in range(turn.shuffled_count):
        other = turn.shuffled[index]
        if other == province or (turn.powers[other] != power and not foreign):
            continue
        order = turn.orders[other]
        stays = target_of(board, order) == NOWHERE
        target = other if stays else target_of(board, order)
        if reaches(board, turn, province, target) and is_contested(board, turn, turn.powers[other], target):
            desk.options[count] = (
                pack(SUPPORT_HOLD, other, 0) if stays else pack(SUPPORT_MOVE, other, destination_in(order))
            )
            count += 1
    return count
