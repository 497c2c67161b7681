"""A movement phase: from orders to linked decisions, and from those to the board after."""

from tabletop_rules.diplomacy.batch._kernels.backup_rules import apply_backup_rules
from tabletop_rules.diplomacy.batch._kernels.codes import (
    ARMY,
    BY_LAND,
    BY_SEA,
    BY_SEA_OR_LAND,
    CONVOY,
    EMPTY,
    HOLD,
    MAYBE,
    MOVE,
    NO,
    NO_POWER,
    NO_STEP,
    NOWHERE,
    SUPPORT_HOLD,
    SUPPORT_MOVE,
    VIA,
    YES,
)
from tabletop_rules.diplomacy.batch._kernels.compiling import inline, kernel
from tabletop_rules.diplomacy.batch._kernels.decisions import (
    count_support,
    decide_all_that_can_be,
    prevent_strength,
    set_crossing,
)
from tabletop_rules.diplomacy.batch._kernels.legality import (
    can_convoy,
    can_move,
    can_support_hold,
    can_support_move,
)
from tabletop_rules.diplomacy.batch._kernels.retreats import allow_retreat
from tabletop_rules.diplomacy.batch._kernels.routes import has_chain, has_chain_without, is_on_proper_route
from tabletop_rules.diplomacy.batch._kernels.workspace import (
    Array,
    Board,
    Turn,
    destination_in,
    is_player,
    is_step,
    kind_in,
    other_in,
    placement_in,
)


@inline
def play_movement(board: Board, turn: Turn, retreats: Array[int]) -> bool:
    """Returns whether any dislodged unit can retreat."""
    for province in range(board.setup.provinces * board.setup.has_neutrals):
        turn.orders[province] *= is_player(board, turn.powers[province])
    _sort_orders(board, turn)
    _accept_moves(board, turn)
    if turn.convoy_count or turn.sailing_count:
        _match_convoys(board, turn)
    count = _match_supports(board, turn)
    for index in range(turn.convoy_count):
        turn.undecided[count + index] = turn.convoys[index]
    count = _add_opposed_moves(turn, count + turn.convoy_count)
    while count:
        count = decide_all_that_can_be(board, turn, count)
        if count:
            apply_backup_rules(board, turn, count)
    return _move_units(board, turn, retreats)


@inline
def _sort_orders(board: Board, turn: Turn) -> None:
    """List the units by their kind of order. Written without `if`, as mispredicted branches are slow."""
    moves = supports = convoys = 0
    for province in range(board.setup.provinces):
        cell = turn.cells[province]
        cell.attacker, cell.sure, cell.unsure, cell.kind, cell.leaves = NOWHERE, 1, 0, HOLD, NO
        kind = kind_in(turn.orders[province]) * (turn.units[province] != EMPTY)
        turn.moves[moves] = turn.supports[supports] = turn.convoys[convoys] = province
        moves += (kind == MOVE) | (kind == VIA)
        supports += (kind == SUPPORT_HOLD) | (kind == SUPPORT_MOVE)
        convoys += kind == CONVOY
    turn.move_count, turn.support_count, turn.convoy_count = moves, supports, convoys


@inline
def _accept_moves(board: Board, turn: Turn) -> None:
    moves = sailing = 0
    for index in range(turn.move_count):
        province = turn.moves[index]
        order = turn.orders[province]
        destination, via_convoy = destination_in(order), kind_in(order) == VIA
        target = board.province_of[destination]
        arrival = board.steps[placement_in(board, turn, province), destination]
        move = turn.cells[province]
        move.way = BY_LAND
        if via_convoy or not is_step(arrival):
            if not can_move(board, turn, province, destination, via_convoy):
                continue
            if not is_step(arrival):
                arrival = board.placement_of[target, ARMY]
            move.way = BY_SEA
            turn.sailing[sailing] = province
            sailing += 1
        move.kind, move.target, move.arrival = MOVE, target, arrival
        move.leaves, move.path, move.sails = MAYBE, YES, NO
        move.sure_in_attack, move.unsure_in_attack = 1, 0
        move.rival, turn.cells[target].attacker = turn.cells[target].attacker, province
        turn.moves[moves] = province
        moves += 1
    turn.move_count, turn.sailing_count = moves, sailing


@kernel
def _match_convoys(board: Board, turn: Turn) -> None:
    """Keep the convoys that match a move, and the armies that then go by sea."""
    convoys = 0
    for index in range(turn.convoy_count):
        sea = turn.convoys[index]
        origin, destination = other_in(turn.orders[sea]), destination_in(turn.orders[sea])
        army, fleet = turn.cells[origin], turn.cells[sea]
        if army.kind != MOVE or army.target != board.province_of[destination]:
            continue
        if can_convoy(board, turn, sea, origin, destination):
            fleet.kind, fleet.other, fleet.verdict = CONVOY, origin, MAYBE
            turn.convoys[convoys] = sea
            convoys += 1
            if army.way == BY_LAND:
                army.way = BY_SEA
                turn.sailing[turn.sailing_count] = origin
                turn.sailing_count += 1
    turn.convoy_count = convoys

    sailing = 0
    for index in range(turn.sailing_count):
        origin = turn.sailing[index]
        army = turn.cells[origin]
        is_complete = has_chain(board, turn, origin, army.target, origin, NO)
        army.way = _land_or_sea(board, turn, origin, is_complete)
        if army.way != BY_LAND:
            set_crossing(army, MAYBE if is_complete else NO)
            turn.sailing[sailing] = origin
            sailing += is_complete
    turn.sailing_count = sailing

    if board.setup.any_route:
        for index in range(convoys):
            sea = turn.convoys[index]
            origin = turn.cells[sea].other
            target = turn.cells[origin].target
            turn.cells[sea].on_route = is_on_proper_route(board, turn, origin, target, origin, sea)


@inline
def _land_or_sea(board: Board, turn: Turn, origin: int, is_complete: bool) -> int:
    target = turn.cells[origin].target
    if board.steps[placement_in(board, turn, origin), target] == NO_STEP:
        return BY_SEA
    if board.setup.swap_only:
        swaps = turn.cells[target].kind == MOVE and turn.cells[target].target == origin
        return BY_SEA_OR_LAND if swaps and is_complete else BY_LAND
    if board.setup.land_fallback and not is_complete:
        return BY_LAND
    if kind_in(turn.orders[origin]) == VIA:
        return BY_SEA
    if board.setup.intent:
        for index in range(turn.convoy_count):
            sea = turn.convoys[index]
            if turn.cells[sea].other == origin and turn.powers[sea] == turn.powers[origin]:
                return BY_SEA
    return BY_LAND


@inline
def _match_supports(board: Board, turn: Turn) -> int:
    """Count each support for the order that it matches. Those that may be cut begin `undecided`."""
    count = 0
    for index in range(turn.support_count):
        province = turn.supports[index]
        order = turn.orders[province]
        other, destination = other_in(order), destination_in(order)
        helped, support = turn.cells[other], turn.cells[province]
        if kind_in(order) == SUPPORT_HOLD:
            if helped.kind == MOVE or not can_support_hold(board, turn, province, other):
                continue
            support.target = other
        else:
            if helped.kind != MOVE or helped.target != board.province_of[destination]:
                continue
            if destination != helped.target and not _coast_matches(board, helped.arrival, destination):
                continue
            if not can_support_move(board, turn, province, other, destination):
                continue
            support.target = helped.target
        support.kind, support.other, support.verdict = kind_in(order), other, MAYBE
        if support.attacker == NOWHERE:
            count_support(turn, province, 1, 0)
            continue
        count_support(turn, province, 0, 1)
        turn.undecided[count] = province
        count += 1
        attacker = support.attacker
        while attacker != NOWHERE:
            move = turn.cells[attacker]
            move.can_cut = turn.powers[attacker] != turn.powers[province]
            if move.way != BY_LAND and _protects(board, turn, province, attacker):
                move.can_cut = False
            attacker = move.rival
    return count


@inline
def _coast_matches(board: Board, arrival: int, destination: int) -> bool:
    return board.placements[arrival].unit == ARMY or board.placements[arrival].location == destination


@inline
def _protects(board: Board, turn: Turn, province: int, army: int) -> bool:
    """Whether the rulebook's paradox rule stops a convoyed army from cutting the support in `province`."""
    support = turn.cells[province]
    fleet = turn.cells[support.target]
    if fleet.kind != CONVOY:
        return False
    if board.setup.necessary_fleet and support.kind == SUPPORT_MOVE and fleet.other == army:
        if board.setup.any_route:
            return fleet.on_route
        return not has_chain_without(board, turn, army, province, army, support.target)
    return board.setup.any_convoy_sea


@inline
def _add_opposed_moves(turn: Turn, count: int) -> int:
    """A move that nothing stands in the way of succeeds. The rest join `undecided`."""
    for index in range(turn.move_count):
        province = turn.moves[index]
        move = turn.cells[province]
        alone = (move.rival == NOWHERE) & (turn.cells[move.target].attacker == province)
        free = alone & (turn.units[move.target] == EMPTY) & (move.way == BY_LAND)
        move.leaves = MAYBE + free
        turn.undecided[count] = province
        count += not free
    return count


@inline
def _move_units(board: Board, turn: Turn, retreats: Array[int]) -> bool:
    """Carry out the successful moves. Returns whether any dislodged unit can retreat."""
    winners, powers = turn.supports, turn.convoys  # These two lists are no longer needed, so reuse them.
    count = 0
    for index in range(turn.move_count):
        winners[count] = turn.moves[index]
        count += turn.cells[turn.moves[index]].leaves == YES
    for index in range(count):
        province = winners[index]
        powers[index] = turn.powers[province]
        turn.units[province], turn.powers[province] = EMPTY, NO_POWER
    dislodgers = 0
    for index in range(count):
        move = turn.cells[winners[index]]
        if turn.units[move.target] != EMPTY:
            turn.dislodged[move.target] = turn.units[move.target]
            turn.dislodged_powers[move.target] = turn.powers[move.target]
            turn.undecided[dislodgers] = winners[index]
            dislodgers += 1
        turn.units[move.target], turn.powers[move.target] = board.placements[move.arrival].unit, powers[index]
    can_retreat = False
    for index in range(dislodgers):
        can_retreat |= _open_retreats(board, turn, retreats, turn.undecided[index])
    return can_retreat


@inline
def _open_retreats(board: Board, turn: Turn, retreats: Array[int], attacker: int) -> bool:
    """Mark where the unit that `attacker` dislodged may retreat. With nowhere to go, it disbands.

    A neutral unit always does.
    """
    province = turn.cells[attacker].target
    placement = board.placements[board.placement_of[province, turn.dislodged[province]]]
    can_retreat = False
    end = placement.end if is_player(board, turn.dislodged_powers[province]) else placement.moves
    for link in range(placement.moves, end):
        neighbor = board.placements[board.links[link]].province
        if turn.units[neighbor] != EMPTY or (neighbor == attacker and turn.cells[attacker].sails == NO):
            continue
        rival = turn.cells[neighbor].attacker
        while rival != NOWHERE and not prevent_strength(turn, rival, 1):
            rival = turn.cells[rival].rival
        if rival == NOWHERE:
            allow_retreat(retreats, link)
            can_retreat = True
    if not can_retreat:
        turn.dislodged[province], turn.dislodged_powers[province] = EMPTY, NO_POWER
    return can_retreat
