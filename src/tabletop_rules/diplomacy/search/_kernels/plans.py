"""Changing one power's orders a little, in a way that keeps them coherent.

The orders are those in `turn.orders`. `turn.shuffled` lists the provinces whose orders may be changed.
"""

from tabletop_rules.diplomacy.batch._kernels.codes import (
    CONVOY,
    HOLD,
    MOVE,
    NONE,
    NOWHERE,
    SUPPORT_HOLD,
    SUPPORT_MOVE,
    VIA,
    WINTER,
)
from tabletop_rules.diplomacy.batch._kernels.compiling import inline, kernel
from tabletop_rules.diplomacy.batch._kernels.legal_orders import candidate, candidate_count, orderer_of
from tabletop_rules.diplomacy.batch._kernels.possible_moves import prepare_candidates
from tabletop_rules.diplomacy.batch._kernels.random_numbers import random_below
from tabletop_rules.diplomacy.batch._kernels.seasons import is_movement
from tabletop_rules.diplomacy.batch._kernels.workspace import (
    Array,
    Board,
    Turn,
    destination_in,
    is_player,
    is_step,
    kind_in,
    other_in,
    pack,
    placement_in,
    reaches,
    target_of,
)
from tabletop_rules.diplomacy.search._kernels.options import (
    give_order,
    is_contested,
    list_moves,
    list_supports,
)
from tabletop_rules.diplomacy.search._kernels.workspace import Desk

#: How many units may be pushed on, each by the one that takes its place.
_LONGEST_CHAIN = 4


@kernel
def list_orderers(board: Board, turn: Turn, desk: Desk, power: int, is_open: Array[bool]) -> None:
    """Fill `turn.shuffled`. This must come before the other functions here."""
    prepare_candidates(board, turn, desk.possible)
    turn.shuffled_count = 0
    for province in range(board.setup.provinces):
        if is_open[province] and orderer_of(board, turn, province) == power:
            turn.shuffled[turn.shuffled_count] = province
            turn.shuffled_count += 1


@kernel
def change_plan(board: Board, turn: Turn, desk: Desk) -> None:
    province, dice = _any_orderer(turn), random_below(turn, 10)
    if not is_movement(turn):
        if turn.phase == WINTER and turn.orders[province] == NONE:
            # A build or removal in a new place replaces one elsewhere.
            other = _any_orderer(turn)
            if turn.orders[other] == NONE:
                return
            turn.orders[other] = NONE
        turn.orders[province] = _any_legal_order(board, turn, desk, province)
        return
    if dice < 6:
        _send(board, turn, desk, province)
    elif dice < 9:
        _stand(board, turn, desk, province)
    else:
        turn.orders[province] = _any_legal_order(board, turn, desk, province)
    mend(board, turn, desk)


@inline
def _any_orderer(turn: Turn) -> int:
    return turn.shuffled[random_below(turn, turn.shuffled_count)]


@kernel
def _any_legal_order(board: Board, turn: Turn, desk: Desk, province: int) -> int:
    order, count = NONE, candidate_count(board, turn, province)
    while order == NONE:
        order = candidate(board, turn, desk.retreats, desk.possible, province, random_below(turn, count))
    return order


@inline
def _send(board: Board, turn: Turn, desk: Desk, first: int) -> None:
    """Move a unit, with its convoy and supporters. Own units in its way move on, and one may follow it."""
    province, power = first, turn.powers[first]
    for index in range(turn.shuffled_count):
        desk.is_free[turn.shuffled[index]] = True
    for _ in range(_LONGEST_CHAIN):
        count = list_moves(board, turn, desk, province, 0)
        if not count:
            break
        order = desk.options[random_below(turn, count)]
        give_order(turn, desk, province, order)
        desk.is_free[province] = False
        target = target_of(board, order)
        _rally(board, turn, desk, province, target, pack(SUPPORT_MOVE, province, destination_in(order)))
        heads_for = target_of(board, turn.orders[target])
        if turn.powers[target] != power or not desk.is_free[target]:
            break
        if heads_for != NOWHERE and heads_for != province:
            break
        province = target
    if random_below(turn, 3) == 0:
        _follow(board, turn, desk, first)


@inline
def _stand(board: Board, turn: Turn, desk: Desk, province: int) -> None:
    """Stop a unit, so that `mend` finds it a support. Its neighbours may rally to it."""
    for index in range(turn.shuffled_count):
        desk.is_free[turn.shuffled[index]] = True
    turn.orders[province] = HOLD
    _rally(board, turn, desk, province, province, pack(SUPPORT_HOLD, province, 0))


@kernel
def _rally(board: Board, turn: Turn, desk: Desk, leader: int, target: int, support: int) -> None:
    """None, some or all of the free units that can give this support do. Most rivals for `target` stop."""
    eagerness = random_below(turn, 3) if is_contested(board, turn, turn.powers[leader], target) else 0
    for index in range(turn.shuffled_count):
        other = turn.shuffled[index]
        if other == leader or not desk.is_free[other]:
            continue
        if reaches(board, turn, other, target) and random_below(turn, 2) < eagerness:
            turn.orders[other], desk.is_free[other] = support, False
        elif target_of(board, turn.orders[other]) == target and random_below(turn, 8):
            turn.orders[other] = HOLD


@inline
def _follow(board: Board, turn: Turn, desk: Desk, vacated: int) -> None:
    """A free neighbour, if there is one, moves into a province."""
    follower, found = NOWHERE, 0
    for index in range(turn.shuffled_count):
        other = turn.shuffled[index]
        if target_of(board, turn.orders[other]) == vacated:
            return
        if desk.is_free[other] and is_step(board.steps[placement_in(board, turn, other), vacated]):
            found += 1
            follower = other if random_below(turn, found) == 0 else follower
    if follower != NOWHERE:
        arrival = board.placements[board.steps[placement_in(board, turn, follower), vacated]]
        turn.orders[follower] = pack(MOVE, 0, arrival.location)


@kernel
def mend(board: Board, turn: Turn, desk: Desk) -> None:
    """Stop the moves that cannot succeed. Then each idle unit gives a support if it can, or holds."""
    for index in range(turn.shuffled_count):
        province = turn.shuffled[index]
        if kind_in(turn.orders[province]) == VIA and not _is_carried(board, turn, desk, province):
            turn.orders[province] = HOLD
    index = 0
    while index < turn.shuffled_count:
        province, index = turn.shuffled[index], index + 1
        if _is_blocked(board, turn, province):
            turn.orders[province], index = HOLD, 0
    for index in range(turn.shuffled_count):
        province = turn.shuffled[index]
        if _is_idle(board, turn, province):
            count = list_supports(board, turn, desk, province, 0, False)
            turn.orders[province] = desk.options[random_below(turn, count)] if count else HOLD


@inline
def _is_blocked(board: Board, turn: Turn, province: int) -> bool:
    """Whether the unit moves against one of its own power, which stays or comes the other way by land."""
    order = turn.orders[province]
    target = target_of(board, order)
    if target == NOWHERE or turn.powers[target] != turn.powers[province]:
        return False
    heads_for = target_of(board, turn.orders[target])
    is_by_land = kind_in(order) == MOVE and kind_in(turn.orders[target]) == MOVE
    return heads_for == NOWHERE or (heads_for == province and is_by_land)


@inline
def _is_carried(board: Board, turn: Turn, desk: Desk, army: int) -> bool:
    order = turn.orders[army]
    for index in range(turn.shuffled_count):
        other = turn.shuffled[index]
        desk.is_free[other] = turn.orders[other] == pack(CONVOY, army, destination_in(order))
    found = False
    for option in range(list_moves(board, turn, desk, army, 0)):
        found |= desk.options[option] == order
    return found


@inline
def _is_idle(board: Board, turn: Turn, province: int) -> bool:
    """Whether the unit holds, or its help is not wanted: by an own unit, or by a neutral that holds."""
    order, power = turn.orders[province], turn.powers[province]
    kind, helped = kind_in(order), other_in(order)
    if kind > SUPPORT_HOLD and not is_player(board, turn.powers[helped]):
        return True
    if kind < SUPPORT_HOLD or turn.powers[helped] != power:
        return kind <= HOLD
    wanted = turn.orders[helped]
    if kind == CONVOY:
        return wanted != pack(VIA, 0, destination_in(order))
    if kind == SUPPORT_HOLD:
        return target_of(board, wanted) != NOWHERE or not is_contested(board, turn, power, helped)
    if target_of(board, wanted) == NOWHERE or destination_in(wanted) != destination_in(order):
        return True
    return not is_contested(board, turn, power, target_of(board, wanted))
