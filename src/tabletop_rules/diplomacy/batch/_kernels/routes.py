"""Chains of fleets at sea.

A search is told which fleets count by `army`: those ordered to carry the army of that province or,
if it is `NOWHERE`, all. It can also keep to those that are not barred to one of two arms.
"""

from tabletop_rules.diplomacy.batch._kernels.codes import CONVOY, FLEET, NO, NO_STEP, NOWHERE
from tabletop_rules.diplomacy.batch._kernels.compiling import inline, kernel
from tabletop_rules.diplomacy.batch._kernels.workspace import Board, Turn

_FOUND, _HOPELESS, _NARROWED = -1, -2, -3
_ANY_SIDE = 2


@inline
def touches(board: Board, sea: int, province: int) -> bool:
    return board.steps[board.stand_of[sea, FLEET], province] != NO_STEP


@inline
def _counts(turn: Turn, sea: int, army: int, least: int) -> bool:
    if army == NOWHERE:
        return turn.units[sea] >= FLEET
    fleet = turn.cells[sea]
    return fleet.kind == CONVOY and fleet.other == army and fleet.verdict >= least


@kernel
def last_link(board: Board, turn: Turn, start: int, end: int, army: int, least: int, side: int) -> int:
    """The last fleet of a shortest chain, or `NOWHERE`. `came_from` leads back from it to `start`."""
    turn.search += 1
    turn.seen[start] = turn.seen[end] = turn.search  # A fleet in the port at the end is no link.
    turn.queue[0] = start
    head, tail = 0, 1
    while head < tail:
        place = turn.queue[head]
        head += 1
        for link in range(board.provinces[place].seas, board.provinces[place].shores):
            sea = board.links[link]
            if _counts(turn, sea, army, least) and turn.seen[sea] != turn.search:
                if turn.barred[sea] >> side & 1:
                    continue
                turn.seen[sea] = turn.search
                turn.came_from[sea] = place
                if touches(board, sea, end):
                    return sea
                turn.queue[tail] = sea
                tail += 1
    return NOWHERE


@inline
def has_chain(board: Board, turn: Turn, origin: int, end: int, army: int, least: int) -> bool:
    """`least` is the worst verdict with which a convoying fleet still counts."""
    return last_link(board, turn, origin, end, army, least, _ANY_SIDE) != NOWHERE


@inline
def has_chain_without(board: Board, turn: Turn, origin: int, end: int, army: int, sea: int) -> bool:
    bar(turn, 0, sea)
    found = last_link(board, turn, origin, end, army, NO, 0) != NOWHERE
    lift(turn, 0)
    return found


@inline
def bar(turn: Turn, side: int, sea: int) -> None:
    """Keep one side's searches out of a sea, until `lift`."""
    if not turn.barred[sea] >> side & 1:
        turn.barred[sea] |= 1 << side
        turn.trail[turn.trail_count] = 2 * sea + side
        turn.trail_count += 1


@inline
def lift(turn: Turn, mark: int) -> None:
    """Lift the bars set since `trail_count` was `mark`."""
    for index in range(mark, turn.trail_count):
        turn.barred[turn.trail[index] >> 1] ^= 1 << (turn.trail[index] & 1)
    turn.trail_count = mark


@kernel
def _bar_around(board: Board, turn: Turn, side: int, place: int) -> None:
    bar(turn, side, place)
    for link in range(board.provinces[place].seas, board.provinces[place].shores):
        bar(turn, side, board.links[link])


@kernel
def is_on_proper_route(board: Board, turn: Turn, origin: int, end: int, army: int, sea: int) -> bool:
    """Whether two arms that touch nowhere lead from a fleet to the two ends. See `judge.routes`."""
    if sea == end:
        return False
    if touches(board, sea, origin) and touches(board, sea, end):
        return True
    _bar_around(board, turn, 0, end)
    _bar_around(board, turn, 1, origin)
    depth = 0
    while True:
        link = _part_arms(board, turn, origin, end, army, sea)
        if link == _FOUND or (link == _HOPELESS and depth == 0):
            lift(turn, 0)
            return link == _FOUND
        if link == _HOPELESS:  # The first arm cannot do without that link, so the second keeps clear of it.
            depth -= 1
            lift(turn, turn.choices[depth, 0])
            _bar_around(board, turn, 1, turn.choices[depth, 1])
        elif link != _NARROWED:
            turn.choices[depth, 0], turn.choices[depth, 1] = turn.trail_count, link
            depth += 1
            bar(turn, 0, link)


@inline
def _part_arms(board: Board, turn: Turn, origin: int, end: int, army: int, sea: int) -> int:
    """One step of the search: an outcome, or the link of the first arm on which to branch."""
    ends = (origin, end)
    first = _lay_arm(board, turn, sea, origin, army, 0)
    lengths = (first, _lay_arm(board, turn, sea, end, army, 1) if first >= 0 else -1)
    if lengths[1] < 0:
        return _HOPELESS
    mark = turn.trail_count
    for side in range(2):
        for index in range(lengths[side]):
            _bar_around(board, turn, 1 - side, turn.arms[side, index])
        if _has_arm(board, turn, sea, ends[1 - side], army, 1 - side):
            return _FOUND
        lift(turn, mark)

    for side in range(2):
        for index in range(lengths[side]):
            before = turn.trail_count
            _bar_around(board, turn, 1 - side, turn.arms[side, index])
            useless = not _has_arm(board, turn, sea, ends[1 - side], army, 1 - side)
            lift(turn, before)
            if useless:
                bar(turn, side, turn.arms[side, index])
    if turn.trail_count > mark:
        return _NARROWED

    index = 0
    _bar_around(board, turn, 1, turn.arms[0, 0])
    while _has_arm(board, turn, sea, end, army, 1):
        index += 1
        _bar_around(board, turn, 1, turn.arms[0, index])
    lift(turn, mark)
    return turn.arms[0, index]


@inline
def _has_arm(board: Board, turn: Turn, sea: int, end: int, army: int, side: int) -> bool:
    return touches(board, sea, end) or last_link(board, turn, sea, end, army, NO, side) != NOWHERE


@inline
def _lay_arm(board: Board, turn: Turn, sea: int, end: int, army: int, side: int) -> int:
    """Write a shortest arm into `arms`. Returns its length, or -1 if there is none."""
    if touches(board, sea, end):
        return 0
    link = last_link(board, turn, sea, end, army, NO, side)
    if link == NOWHERE:
        return -1
    length = 0
    while link != sea:
        turn.arms[side, length] = link
        length += 1
        link = turn.came_from[link]
    return length
