"""Drawing legal orders for every power. docs/batch.md states what each policy does."""

from tabletop_rules.diplomacy.batch._kernels.codes import (
    CONVOY,
    DISBAND,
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
from tabletop_rules.diplomacy.batch._kernels.dice import roll
from tabletop_rules.diplomacy.batch._kernels.greed import open_centers, worth
from tabletop_rules.diplomacy.batch._kernels.legal_orders import (
    candidate,
    candidate_count,
    is_overseas,
    orderer_of,
)
from tabletop_rules.diplomacy.batch._kernels.retreats import is_allowed
from tabletop_rules.diplomacy.batch._kernels.routes import bar, last_link, lift
from tabletop_rules.diplomacy.batch._kernels.survey import survey
from tabletop_rules.diplomacy.batch._kernels.workspace import (
    Array,
    Board,
    Turn,
    destination_in,
    kind_in,
    other_in,
    pack,
)


@kernel
def draw_orders(board: Board, turn: Turn, retreats: Array[int], possible: Array[int], policy: int) -> None:
    survey(board, turn, possible)
    count = 0
    for province in range(board.setup.provinces):
        turn.orders[province] = NONE
        turn.shuffled[count] = province
        count += orderer_of(board, turn, province) != NO_POWER
    turn.shuffled_count = count
    if policy != UNIFORM or turn.phase == WINTER:
        _shuffle(board, turn, count, policy)
    for index in range(count):
        province = turn.shuffled[index]
        power = orderer_of(board, turn, province)
        if turn.orders[province] != NONE or power == NO_POWER:
            continue  # It has been called on to convoy, or its power has made its adjustments.
        order = _choose(board, turn, retreats, possible, province, policy)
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
    """Of greedy units, those that have just one open centre in reach choose first."""
    for index in range(1, count):
        other = roll(turn, index + 1)
        turn.shuffled[index], turn.shuffled[other] = turn.shuffled[other], turn.shuffled[index]
    first = 0
    for index in range(count if policy == GREEDY else 0):
        if open_centers(board, turn, turn.shuffled[index]) == 1:
            turn.shuffled[index], turn.shuffled[first] = turn.shuffled[first], turn.shuffled[index]
            first += 1


@inline
def _choose(
    board: Board, turn: Turn, retreats: Array[int], possible: Array[int], province: int, policy: int
) -> int:
    """An even draw from the orders that the policy allows or, if it is greedy, from the best of them."""
    count = candidate_count(board, turn, province)
    best, most, level, tried = NONE, -1, 0, 0
    while policy != GREEDY or tried < count:
        number = tried if policy == GREEDY else roll(turn, count)
        tried += 1
        order = candidate(board, turn, retreats, possible, province, number)
        if order == NONE or (policy != UNIFORM and not _fits(board, turn, retreats, province, order)):
            continue
        if policy != GREEDY:
            return order
        value = worth(board, turn, province, order)
        if value >= most:
            level, most = level + 1 if value == most else 1, value
            best = order if roll(turn, level) == 0 else best
    return best


@kernel
def _fits(board: Board, turn: Turn, retreats: Array[int], province: int, order: int) -> bool:
    """Whether a legal order suits those that its power has drawn so far. One always does."""
    kind, other, destination = kind_in(order), other_in(order), destination_in(order)
    target = board.province_of[destination]
    if kind == MOVE or kind == VIA:
        if turn.powers[target] == turn.powers[province] and turn.orders[target] != NONE:
            goal = _goal(board, turn.orders[target])
            if goal == NOWHERE or goal == province:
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
            return _goal(board, helped) == NOWHERE
        return _goal(board, helped) == target and destination_in(helped) == destination
    if kind == RETREAT:
        return not _is_claimed(board, turn, turn.dislodged_powers, province, target)
    if kind == DISBAND and turn.phase != WINTER:
        return not _has_refuge(board, turn, retreats, province)
    return kind != CONVOY and kind != WAIVE


@inline
def _goal(board: Board, order: int) -> int:
    """The province that an order sends its unit to."""
    kind = kind_in(order)
    leaves = kind == MOVE or kind == VIA or kind == RETREAT
    return board.province_of[destination_in(order)] if leaves else NOWHERE


@inline
def _is_claimed(board: Board, turn: Turn, powers: Array[int], province: int, target: int) -> bool:
    """Whether a unit of the same power is sent there."""
    for index in range(turn.shuffled_count):
        other = turn.shuffled[index]
        if powers[other] == powers[province] and _goal(board, turn.orders[other]) == target:
            return True
    return False


@inline
def _has_refuge(board: Board, turn: Turn, retreats: Array[int], province: int) -> bool:
    stand = board.stands[board.stand_of[province, turn.dislodged[province]]]
    for link in range(stand.moves, stand.end):
        refuge = board.stands[board.links[link]].province
        if is_allowed(retreats, link) and not _is_claimed(
            board, turn, turn.dislodged_powers, province, refuge
        ):
            return True
    return False


@kernel
def _last_own_fleet(board: Board, turn: Turn, army: int, shore: int) -> int:
    """The end of a shortest chain of the army's own fleets that have no order yet, or `NOWHERE`."""
    for index in range(turn.shuffled_count):
        province = turn.shuffled[index]
        if turn.powers[province] != turn.powers[army] or turn.orders[province] != NONE:
            bar(turn, 0, province)
    sea = last_link(board, turn, army, shore, NOWHERE, NO, 0)
    lift(turn, 0)
    return sea
