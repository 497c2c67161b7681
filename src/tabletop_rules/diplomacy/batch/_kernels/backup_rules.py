"""The backup rules, for a knot: a group of decisions that wait on each other and on nothing else."""

from tabletop_rules.diplomacy.batch._kernels.codes import BY_LAND, CONVOY, MAYBE, MOVE, NO, NOWHERE, YES
from tabletop_rules.diplomacy.batch._kernels.compiling import inline, kernel
from tabletop_rules.diplomacy.batch._kernels.decisions import is_head_to_head, settle
from tabletop_rules.diplomacy.batch._kernels.routes import is_on_proper_route
from tabletop_rules.diplomacy.batch._kernels.workspace import Board, Turn


@kernel
def apply_backup_rules(board: Board, turn: Turn, count: int) -> None:
    """In a paradox the convoy orders fail (the Szykman rule); in a ring every move succeeds."""
    for index in range(count):
        province = turn.undecided[index]
        turn.root_of[province] = NOWHERE
        fleet = turn.cells[province]
        if fleet.kind == CONVOY:
            army = turn.cells[fleet.other]
            fleet.on_route = is_on_proper_route(board, turn, fleet.other, army.target, fleet.other, province)

    # Take any unclaimed decision as a root, and let it claim all that wait on it, directly or not. Each
    # knot then contains exactly one root. A root is in a knot if it has claimed everything it waits on.
    roots = 0
    for index in range(count):
        if turn.root_of[turn.undecided[index]] == NOWHERE:
            turn.roots[roots] = turn.undecided[index]
            _claim_waiting(turn, count, turn.roots[roots])
            roots += 1
    size = 0
    for index in range(roots):
        size = _gather_knot(turn, count, turn.roots[index], size)
    for index in range(size):
        province = turn.queue[index]
        settle(turn, province, NO if turn.cells[province].kind == CONVOY else YES)


@inline
def _claim_waiting(turn: Turn, count: int, root: int) -> None:
    turn.root_of[root] = turn.queue[0] = root
    head, tail = 0, 1
    while head < tail:
        for index in range(count):
            province = turn.undecided[index]
            if turn.root_of[province] == NOWHERE and _waits_on(turn, province, turn.queue[head]):
                turn.root_of[province], turn.queue[tail] = root, province
                tail += 1
        head += 1


@inline
def _gather_knot(turn: Turn, count: int, root: int, size: int) -> int:
    """If the root is in a knot, append the knot's convoys to `queue`, or all its orders if it has none.

    `size` is the length of `queue` so far. Returns the new length.
    """
    turn.search += 1
    turn.seen[root], turn.queue[size] = turn.search, root
    head, tail = size, size + 1
    while head < tail:
        for index in range(count):
            province = turn.undecided[index]
            if turn.seen[province] != turn.search and _waits_on(turn, turn.queue[head], province):
                if turn.root_of[province] != root:
                    return size
                turn.seen[province], turn.queue[tail] = turn.search, province
                tail += 1
        head += 1
    convoys = size
    for index in range(size, tail):
        if turn.cells[turn.queue[index]].kind == CONVOY:
            turn.queue[convoys] = turn.queue[index]
            convoys += 1
    return convoys if convoys > size else tail


@kernel
def _waits_on(turn: Turn, province: int, other: int) -> bool:
    """Whether the decision of the order in `province` depends on that of the order in `other`."""
    cell, read = turn.cells[province], turn.cells[other]
    if read.kind == MOVE:
        if cell.kind == MOVE:
            return cell.target == other and not is_head_to_head(turn, province, 0)
        return read.target == province and (cell.kind == CONVOY or (read.can_cut and other == cell.target))

    helped = turn.cells[read.other]
    if read.kind == CONVOY and (helped.way == BY_LAND or helped.crossing != MAYBE or not read.on_route):
        return False
    if cell.kind == CONVOY:
        return False
    if cell.kind != MOVE:
        cuts = read.kind == CONVOY and helped.target == province and helped.can_cut
        return cuts and read.other != cell.target
    if read.other != cell.target:
        return helped.kind == MOVE and helped.target == cell.target
    if read.kind == CONVOY:
        return is_head_to_head(turn, read.other, 1)
    return helped.kind != MOVE or is_head_to_head(turn, province, 1)
