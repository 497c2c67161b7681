"""Chains of fleets at sea. Read `_judge/routes.py` first: it has the same search, with a worked example.

A chain is a line of fleets from one province to another, in which each step is a move that a fleet could
make. A proper route is a chain from which no fleet can be left out. Seen from one of its fleets, a proper
route is two arms: side 0 leads on to the army's destination, and side 1 leads back, against the moves, to its
origin. No move may lead from side 1 to side 0, as that would be a short cut.

Three arguments say which fleets a search may use:

- `army`: only fleets ordered to convoy the army in that province. With `NOWHERE`, every fleet.
- `min_verdict`: of those convoys, only the ones decided at least this well. With `NO`, all of them.
- `side`: only seas that are not blocked for that arm. With `_IGNORE_BLOCKS`, every sea.

The readable search copies a set of allowed seas for each attempt. Kernels cannot allocate, so this one
blocks seas in place and undoes that when it backtracks. `turn.blocked` has a bit for each sea and side, and
`turn.block_log` lists the blocks in the order they were made. No block is left when a search returns.
"""

from tabletop_rules.diplomacy.batch._kernels.codes import CONVOY, FLEET, NO, NO_STEP, NOWHERE
from tabletop_rules.diplomacy.batch._kernels.compiling import inline, kernel
from tabletop_rules.diplomacy.batch._kernels.workspace import Board, Turn

#: Results of `_separate_arms`. They are negative, so that they differ from every province's number.
_FOUND, _DEAD_END, _NARROWED = -1, -2, -3
_TO_END, _TO_ORIGIN = 0, 1
#: A third side, for which nothing is ever blocked.
_IGNORE_BLOCKS = 2


@inline
def _touches(board: Board, sea: int, province: int, side: int) -> bool:
    """Whether a fleet can move from `sea` to `province` or, on the side of the origin, the other way."""
    if side != _TO_ORIGIN:
        return board.steps[board.placement_of[sea, FLEET], province] != NO_STEP
    found = False
    for fleet in range(FLEET, board.setup.unit_values):
        found |= board.steps[board.placement_of[province, fleet], sea] != NO_STEP
    return found


@inline
def _seas_beyond(board: Board, place: int, side: int) -> tuple[int, int]:
    """The run of the seas that an arm can go on to."""
    here = board.provinces[place]
    return (here.seas_into, here.seas_into_end) if side == _TO_ORIGIN else (here.seas, here.shores)


@inline
def _is_usable(turn: Turn, sea: int, army: int, min_verdict: int) -> bool:
    if army == NOWHERE:
        return turn.units[sea] >= FLEET
    fleet = turn.cells[sea]
    return fleet.kind == CONVOY and fleet.other == army and fleet.verdict >= min_verdict


@kernel
def find_chain(board: Board, turn: Turn, start: int, end: int, army: int, min_verdict: int, side: int) -> int:
    """Search breadth-first for a shortest chain. Returns its last fleet, or `NOWHERE` if there is none.

    Following `turn.came_from` from that fleet leads back along the chain to `start`.
    """
    turn.search += 1
    turn.seen[start] = turn.seen[end] = turn.search  # A fleet in the destination port cannot be a link.
    turn.queue[0] = start
    head, tail = 0, 1
    while head < tail:
        place = turn.queue[head]
        head += 1
        first, last = _seas_beyond(board, place, side)
        for link in range(first, last):
            sea = board.links[link]
            if _is_usable(turn, sea, army, min_verdict) and turn.seen[sea] != turn.search:
                if turn.blocked[sea] >> side & 1:
                    continue
                turn.seen[sea] = turn.search
                turn.came_from[sea] = place
                if _touches(board, sea, end, side):
                    return sea
                turn.queue[tail] = sea
                tail += 1
    return NOWHERE


@inline
def has_chain(board: Board, turn: Turn, origin: int, end: int, army: int, min_verdict: int) -> bool:
    """Whether a chain of usable fleets joins two provinces."""
    return find_chain(board, turn, origin, end, army, min_verdict, _IGNORE_BLOCKS) != NOWHERE


@inline
def has_chain_without(board: Board, turn: Turn, origin: int, end: int, army: int, sea: int) -> bool:
    """Whether some chain avoids `sea`."""
    block(turn, _TO_END, sea)
    found = find_chain(board, turn, origin, end, army, NO, _TO_END) != NOWHERE
    unblock_since(turn, 0)
    return found


@inline
def block(turn: Turn, side: int, sea: int) -> None:
    """Keep one side's searches out of a sea, until `unblock_since`."""
    if not turn.blocked[sea] >> side & 1:
        turn.blocked[sea] |= 1 << side
        turn.block_log[turn.block_count] = 2 * sea + side
        turn.block_count += 1


@inline
def unblock_since(turn: Turn, mark: int) -> None:
    """Undo the blocks made since `turn.block_count` was `mark`. A mark of 0 undoes them all."""
    for index in range(mark, turn.block_count):
        turn.blocked[turn.block_log[index] >> 1] ^= 1 << (turn.block_log[index] & 1)
    turn.block_count = mark


@kernel
def _block_around(board: Board, turn: Turn, side: int, place: int) -> None:
    """Keep one arm out of a place, and out of every sea that it could go on to from there."""
    block(turn, side, place)
    first, last = _seas_beyond(board, place, side)
    for link in range(first, last):
        block(turn, side, board.links[link])


@kernel
def is_on_proper_route(board: Board, turn: Turn, origin: int, end: int, army: int, sea: int) -> bool:
    """Whether the fleet in `sea` is on some proper route from `origin` to `end`.

    This is a backtracking search. `turn.branches` is its stack: each entry has the `block_count` to go back
    to, and the link that the arm to the origin is trying to do without.
    """
    if sea == end:
        return False
    if _touches(board, sea, origin, _TO_ORIGIN) and _touches(board, sea, end, _TO_END):
        return True
    # An arm that touched the opposite end would be a short cut, and `sea` could be left out.
    _block_around(board, turn, _TO_ORIGIN, end)
    _block_around(board, turn, _TO_END, origin)
    depth = 0
    while True:
        result = _separate_arms(board, turn, origin, end, army, sea)
        if result == _FOUND or (result == _DEAD_END and depth == 0):
            unblock_since(turn, 0)
            return result == _FOUND
        if result == _DEAD_END:
            # The arm to the origin cannot do without that link, so the other arm must keep clear of it.
            depth -= 1
            unblock_since(turn, turn.branches[depth, 0])
            _block_around(board, turn, _TO_END, turn.branches[depth, 1])
        elif result != _NARROWED:
            # The result is a link to branch on. First try the arm to the origin without it.
            turn.branches[depth, 0], turn.branches[depth, 1] = turn.block_count, result
            depth += 1
            block(turn, _TO_ORIGIN, result)


@inline
def _separate_arms(board: Board, turn: Turn, origin: int, end: int, army: int, sea: int) -> int:
    """One step of the search, under the blocks made so far.

    Returns `_FOUND` if two arms keep apart, `_DEAD_END` if one of them has no way left, `_NARROWED` if it
    has blocked more seas and should be called again, or else a link to branch on.
    """
    # 1. Find the shortest arm on each side, ignoring the other.
    ends = (end, origin)
    back = _write_shortest_arm(board, turn, sea, origin, army, _TO_ORIGIN)
    lengths = (_write_shortest_arm(board, turn, sea, end, army, _TO_END) if back >= 0 else -1, back)
    if lengths[_TO_END] < 0:
        return _DEAD_END

    # 2. Keep each arm as it is in turn, and see whether the other can find a way that does not touch it.
    mark = turn.block_count
    for side in range(2):
        for index in range(lengths[side]):
            _block_around(board, turn, 1 - side, turn.arms[side, index])
        if _has_arm(board, turn, sea, ends[1 - side], army, 1 - side):
            return _FOUND
        unblock_since(turn, mark)

    # 3. A link that cuts the other arm off all by itself can never be used, so block it.
    for side in range(2):
        for index in range(lengths[side]):
            before = turn.block_count
            _block_around(board, turn, 1 - side, turn.arms[side, index])
            useless = not _has_arm(board, turn, sea, ends[1 - side], army, 1 - side)
            unblock_since(turn, before)
            if useless:
                block(turn, side, turn.arms[side, index])
    if turn.block_count > mark:
        return _NARROWED

    # 4. Only several links together cut the other arm off. Go along the arm to the origin, and branch on
    # the link that closes the last way. Step 2 showed that the whole arm closes it, so this loop ends.
    index = 0
    _block_around(board, turn, _TO_END, turn.arms[_TO_ORIGIN, 0])
    while _has_arm(board, turn, sea, end, army, _TO_END):
        index += 1
        _block_around(board, turn, _TO_END, turn.arms[_TO_ORIGIN, index])
    unblock_since(turn, mark)
    return turn.arms[_TO_ORIGIN, index]


@inline
def _has_arm(board: Board, turn: Turn, sea: int, end: int, army: int, side: int) -> bool:
    return _touches(board, sea, end, side) or find_chain(board, turn, sea, end, army, NO, side) != NOWHERE


@inline
def _write_shortest_arm(board: Board, turn: Turn, sea: int, end: int, army: int, side: int) -> int:
    """Write a shortest arm into `turn.arms[side]`, far end first. Returns its length, or -1 for no arm."""
    if _touches(board, sea, end, side):
        return 0
    link = find_chain(board, turn, sea, end, army, NO, side)
    if link == NOWHERE:
        return -1
    length = 0
    while link != sea:
        turn.arms[side, length] = link
        length += 1
        link = turn.came_from[link]
    return length
