"""Drawing legal orders for every power. docs/batch.md states what each policy does."""

from tabletop_rules.diplomacy.batch._kernels.codes import (
    CONVOY,
    DISBAND,
    FLEET,
    GREEDY,
    MOVE,
    NO,
    NO_POWER,
    NONE,
    NOWHERE,
    RETREAT,
    SUPPORT_HOLD,
    SUPPORT_MOVE,
    UNIFORM,
    VIA,
    WAIVE,
    WINTER,
)
from tabletop_rules.diplomacy.batch._kernels.compiling import inline, kernel
from tabletop_rules.diplomacy.batch._kernels.greedy_values import count_open_centers, greedy_value
from tabletop_rules.diplomacy.batch._kernels.legal_orders import (
    candidate,
    candidate_count,
    is_overseas,
    orderer_of,
    support_of,
)
from tabletop_rules.diplomacy.batch._kernels.possible_moves import prepare_candidates
from tabletop_rules.diplomacy.batch._kernels.random_numbers import random_below
from tabletop_rules.diplomacy.batch._kernels.retreats import is_allowed
from tabletop_rules.diplomacy.batch._kernels.routes import block, find_chain, unblock_since
from tabletop_rules.diplomacy.batch._kernels.seasons import is_movement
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

#: The best order so far, its value, and how many orders of that value it was drawn from.
Best = tuple[int, int, int]


@kernel
def draw_orders(board: Board, turn: Turn, retreats: Array[int], possible: Array[int], policy: int) -> None:
    prepare_candidates(board, turn, possible)
    count = 0
    for province in range(board.setup.provinces):
        turn.orders[province] = NONE
        turn.shuffled[count] = province
        # Neutral units are listed too, though they draw nothing, so that `_last_own_fleet` avoids them.
        count += (
            turn.powers[province] if is_movement(turn) else orderer_of(board, turn, province)
        ) != NO_POWER
    turn.shuffled_count = count
    if policy != UNIFORM or turn.phase == WINTER:
        _shuffle(board, turn, count, policy)
    for index in range(count):
        province = turn.shuffled[index]
        power = orderer_of(board, turn, province)
        if turn.orders[province] != NONE or power == NO_POWER:
            continue  # It is neutral, or already has a convoy order, or its power has made its adjustments.
        if policy == GREEDY:
            order = _choose_best(board, turn, retreats, possible, province)
        else:
            order = _choose_any(board, turn, retreats, possible, province, policy)
        turn.orders[province] = order
        if turn.phase == WINTER:
            turn.tally[power] += 1 if order == DISBAND else -1
        elif kind_in(order) == VIA and policy != UNIFORM:
            sea = _last_own_fleet(board, turn, province, destination_in(order))
            while sea != province:
                turn.orders[sea] = pack(CONVOY, province, destination_in(order))
                sea = turn.came_from[sea]


@inline
def _shuffle(board: Board, turn: Turn, count: int, policy: int) -> None:
    """Shuffle the provinces. Under the greedy policy, units next to exactly one open centre come first."""
    for index in range(1, count):
        other = random_below(turn, index + 1)
        turn.shuffled[index], turn.shuffled[other] = turn.shuffled[other], turn.shuffled[index]
    first = 0
    for index in range(count if policy == GREEDY else 0):
        if count_open_centers(board, turn, turn.shuffled[index]) == 1:
            turn.shuffled[index], turn.shuffled[first] = turn.shuffled[first], turn.shuffled[index]
            first += 1


@inline
def _choose_any(
    board: Board, turn: Turn, retreats: Array[int], possible: Array[int], province: int, policy: int
) -> int:
    """Draw uniformly from the orders that the policy allows."""
    count = candidate_count(board, turn, province)
    while True:
        order = candidate(board, turn, retreats, possible, province, random_below(turn, count))
        if order != NONE and (
            policy == UNIFORM or _fits_earlier_orders(board, turn, retreats, province, order)
        ):
            return order


@inline
def _choose_best(board: Board, turn: Turn, retreats: Array[int], possible: Array[int], province: int) -> int:
    """Draw uniformly from the best orders that fit. Those that cannot fit are not even listed.

    The orders must be weighed in the sequence of `candidate`, or a seed would give other games.
    """
    best = NONE, -1, 0
    if not is_movement(turn):
        count = candidate_count(board, turn, province)
    else:
        count = 1 + turn.moves_from[province + 1] - turn.moves_from[province]  # Its hold and its steps.
        if _borders_own_fleet(board, turn, province):
            count += turn.voyages_from[province + 1] - turn.voyages_from[province]
    for number in range(count):
        order = candidate(board, turn, retreats, possible, province, number)
        best = _weigh(board, turn, retreats, province, order, best)
    if not is_movement(turn):
        return best[0]
    placement, power, last = (
        board.placements[placement_in(board, turn, province)],
        turn.powers[province],
        NOWHERE,
    )
    for link in range(placement.moves, placement.end):
        target = board.placements[board.links[link]].province
        if target == last:
            continue  # Its second coast.
        last = target
        if turn.powers[target] == power:
            best = _weigh(board, turn, retreats, province, pack(SUPPORT_HOLD, target, 0), best)
        for index in range(turn.moves_into[target], turn.moves_into[target + 1]):
            move = possible[1, index]
            is_ordered = destination_in(turn.orders[other_in(move)]) == destination_in(move)
            if is_ordered & (turn.powers[other_in(move)] == power):
                best = _weigh(board, turn, retreats, province, support_of(board, turn, province, move), best)
    return best[0]


@kernel
def _weigh(board: Board, turn: Turn, retreats: Array[int], province: int, order: int, best: Best) -> Best:
    """`best`, once this order has had its chance."""
    if order == NONE:
        return best
    chosen, most, ties = best
    value = greedy_value(board, turn, province, order)
    if value < most or not _fits_earlier_orders(board, turn, retreats, province, order):
        return best
    ties = ties + 1 if value == most else 1
    return order if random_below(turn, ties) == 0 else chosen, value, ties


@inline
def _borders_own_fleet(board: Board, turn: Turn, province: int) -> bool:
    """Whether the unit's power has a fleet at sea next to it, with no order yet."""
    for link in range(board.provinces[province].seas, board.provinces[province].shores):
        sea = board.links[link]
        if (
            turn.powers[sea] == turn.powers[province]
            and turn.units[sea] >= FLEET
            and turn.orders[sea] == NONE
        ):
            return True
    return False


@kernel
def _fits_earlier_orders(board: Board, turn: Turn, retreats: Array[int], province: int, order: int) -> bool:
    """Whether a legal order fits those that its power has drawn so far. At least one order always fits."""
    kind, other, destination = kind_in(order), other_in(order), destination_in(order)
    target = board.province_of[destination]
    if kind == MOVE or kind == VIA:
        if turn.powers[target] == turn.powers[province] and turn.orders[target] != NONE:
            heads_for = target_of(board, turn.orders[target])
            if heads_for == NOWHERE or heads_for == province:
                return False
        if _is_claimed(board, turn, turn.powers, province, target):
            return False
        return kind == MOVE or (
            is_overseas(board, province, target) and _last_own_fleet(board, turn, province, target) != NOWHERE
        )
    if kind == SUPPORT_HOLD or kind == SUPPORT_MOVE:
        helped = turn.orders[other]
        if turn.powers[other] != turn.powers[province] or helped == NONE:
            return False
        if kind == SUPPORT_HOLD:
            return target_of(board, helped) == NOWHERE
        return target_of(board, helped) == target and destination_in(helped) == destination
    if kind == RETREAT:
        return not _is_claimed(board, turn, turn.dislodged_powers, province, target)
    if kind == DISBAND and turn.phase != WINTER:
        return not _has_unclaimed_retreat(board, turn, retreats, province)
    return kind != CONVOY and kind != WAIVE


@inline
def _is_claimed(board: Board, turn: Turn, powers: Array[int], province: int, target: int) -> bool:
    """Whether the power in `province` has already ordered a unit to `target`."""
    for index in range(turn.shuffled_count):
        other = turn.shuffled[index]
        if powers[other] == powers[province] and target_of(board, turn.orders[other]) == target:
            return True
    return False


@inline
def _has_unclaimed_retreat(board: Board, turn: Turn, retreats: Array[int], province: int) -> bool:
    placement = board.placements[board.placement_of[province, turn.dislodged[province]]]
    for link in range(placement.moves, placement.end):
        neighbor = board.placements[board.links[link]].province
        if is_allowed(retreats, link) and not _is_claimed(
            board, turn, turn.dislodged_powers, province, neighbor
        ):
            return True
    return False


@kernel
def _last_own_fleet(board: Board, turn: Turn, army: int, shore: int) -> int:
    """The end of a shortest chain of the army's own fleets that have no order yet, or `NOWHERE`."""
    for index in range(turn.shuffled_count):
        province = turn.shuffled[index]
        if turn.powers[province] != turn.powers[army] or turn.orders[province] != NONE:
            block(turn, 0, province)
    sea = find_chain(board, turn, army, shore, NOWHERE, NO, 0)
    unblock_since(turn, 0)
    return sea
