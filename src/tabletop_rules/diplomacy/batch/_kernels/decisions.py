"""The equations of a movement phase.

A decision is `NO`, `MAYBE` or `YES`. It is stored in `Cell.leaves` for a move, and in `Cell.verdict` for
a support or convoy. Strengths are computed as bounds: with `hopeful=1` every `MAYBE` is taken to favour
the order being judged, and with `hopeful=0` to harm it. A move is decided when both give the same answer.
"""

from tabletop_rules.diplomacy.batch._kernels.codes import BY_SEA, CONVOY, EMPTY, MAYBE, MOVE, NO, NOWHERE, YES
from tabletop_rules.diplomacy.batch._kernels.compiling import inline, kernel
from tabletop_rules.diplomacy.batch._kernels.routes import has_chain
from tabletop_rules.diplomacy.batch._kernels.workspace import Board, Cell, Turn


@inline
def decide_all_that_can_be(board: Board, turn: Turn, count: int) -> int:
    """Sweep over `undecided` until nothing more is learnt. Returns how many are left in it."""
    while count:
        left = 0
        learnt = turn.sailing_count > 0 and _decide_crossings(board, turn)
        for index in range(count):
            province = turn.undecided[index]
            turn.undecided[left] = province
            left += _decide(turn, province) == MAYBE
        if left == count and not learnt:
            break
        count = left
    if turn.sailing_count:
        _decide_crossings(board, turn)  # Retreats depend on them, even if no move did.
    return count


@inline
def _decide(turn: Turn, province: int) -> int:
    cell = turn.cells[province]
    if cell.kind == MOVE:
        if cell.leaves == MAYBE:
            cell.leaves = _beats_all(turn, province, 0) + _beats_all(turn, province, 1)
        return cell.leaves
    if cell.verdict == MAYBE:
        harm = NO
        attacker = cell.attacker
        while attacker != NOWHERE:
            move = turn.cells[attacker]
            if cell.kind == CONVOY:
                harm = max(harm, move.leaves)
            elif move.can_cut:  # An attack from the target cuts only by dislodging.
                harm = max(harm, move.leaves if attacker == cell.target else move.path)
            attacker = move.rival
        if harm != MAYBE:
            settle(turn, province, YES - harm)
    return cell.verdict


@inline
def settle(turn: Turn, province: int, verdict: int) -> None:
    cell = turn.cells[province]
    if cell.kind == MOVE:
        cell.leaves = verdict
        return
    cell.verdict = verdict
    if cell.kind != CONVOY:
        count_support(turn, province, verdict // YES, -1)


@inline
def count_support(turn: Turn, province: int, sure: int, unsure: int) -> None:
    """Add to the counts of sure and unsure supports of the unit that the one in `province` supports."""
    support = turn.cells[province]
    helped = turn.cells[support.other]
    helped.sure += sure
    helped.unsure += unsure
    in_attack = turn.powers[province] != turn.powers[support.target]
    helped.sure_in_attack += sure * in_attack
    helped.unsure_in_attack += unsure * in_attack


@inline
def _assume(verdict: int, hopeful: int) -> bool:
    return verdict + hopeful >= YES


@inline
def _supported_strength(cell: Cell, hopeful: int) -> int:
    return cell.sure + hopeful * cell.unsure


@inline
def is_head_to_head(turn: Turn, province: int, hopeful: int) -> bool:
    move = turn.cells[province]
    other = turn.cells[move.target]
    facing = (other.kind == MOVE) & (other.target == province)
    return facing & (not _assume(max(move.sails, other.sails), 1 - hopeful))


@inline
def _beats_all(turn: Turn, province: int, hopeful: int) -> int:
    opposition = _resistance(turn, province, 1 - hopeful)
    rival = turn.cells[turn.cells[province].target].attacker
    while rival != NOWHERE:
        if rival != province:
            opposition = max(opposition, prevent_strength(turn, rival, 1 - hopeful))
        rival = turn.cells[rival].rival
    return int(_attack_strength(turn, province, hopeful) > opposition)


@inline
def _attack_strength(turn: Turn, province: int, hopeful: int) -> int:
    move = turn.cells[province]
    vacated = _assume(turn.cells[move.target].leaves, hopeful) & (
        not is_head_to_head(turn, province, 1 - hopeful)
    )
    foreign = turn.powers[move.target] != turn.powers[province]
    # An empty province counts as foreign, and every support counts against it.
    against_defender = (move.sure_in_attack + hopeful * move.unsure_in_attack) * foreign
    return (_supported_strength(move, hopeful) if vacated else against_defender) * _assume(move.path, hopeful)


@inline
def _resistance(turn: Turn, province: int, hopeful: int) -> int:
    """The defend strength of the opposing move in a head-to-head battle, else the hold strength."""
    target = turn.cells[province].target
    defender = turn.cells[target]
    if (defender.kind != MOVE) | is_head_to_head(turn, province, hopeful):
        return _supported_strength(defender, hopeful) * (turn.units[target] != EMPTY)
    return int(not _assume(defender.leaves, 1 - hopeful))


@inline
def prevent_strength(turn: Turn, province: int, hopeful: int) -> int:
    move = turn.cells[province]
    beaten = is_head_to_head(turn, province, 1 - hopeful) & _assume(
        turn.cells[move.target].leaves, 1 - hopeful
    )
    return _supported_strength(move, hopeful) * (_assume(move.path, hopeful) & (not beaten))


@inline
def set_crossing(army: Cell, verdict: int) -> None:
    """Record what is known of whether an army's way by sea is open."""
    army.crossing = verdict
    army.path = verdict if army.way == BY_SEA else YES
    army.sails = YES if army.way == BY_SEA else verdict


@kernel
def _decide_crossings(board: Board, turn: Turn) -> bool:
    """Decide which armies have a convoy that holds, and take them off `sailing`. True if any was decided."""
    count, left = turn.sailing_count, 0
    for index in range(count):
        origin = turn.sailing[index]
        set_crossing(turn.cells[origin], _crossing(board, turn, origin))
        turn.sailing[left] = origin
        left += turn.cells[origin].crossing == MAYBE
    turn.sailing_count = left
    return left < count


@inline
def _crossing(board: Board, turn: Turn, origin: int) -> int:
    worst = YES
    for index in range(turn.convoy_count):
        fleet = turn.cells[turn.convoys[index]]
        if fleet.other == origin and (fleet.on_route or not board.setup.any_route):
            worst = min(worst, fleet.verdict)
    if worst == YES or board.setup.any_route:
        return worst
    target = turn.cells[origin].target
    if has_chain(board, turn, origin, target, origin, YES):
        return YES
    return MAYBE if has_chain(board, turn, origin, target, origin, MAYBE) else NO
