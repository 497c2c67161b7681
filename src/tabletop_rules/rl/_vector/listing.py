"""Kernels that list the legal orders of many games.

The batch engine's `candidate` finds one order by its number, which is several times too slow for listing
them all. So in a movement phase, the orders that need no convoy come from a table, and the rest from one
search for each army. Mispredicted branches take most of the time, so some loops are written without `if`.
"""

from collections.abc import Sequence
from typing import Annotated, Any, NamedTuple

import numpy as np

from tabletop_rules.diplomacy.batch._kernels.adjustments import count_surplus
from tabletop_rules.diplomacy.batch._kernels.codes import (
    ARMY,
    CONVOY,
    FLEET,
    NO_POWER,
    NONE,
    NOWHERE,
    SUPPORT_MOVE,
    VIA,
    WINTER,
)
from tabletop_rules.diplomacy.batch._kernels.compiling import entry, inline
from tabletop_rules.diplomacy.batch._kernels.entries import Rows, _load
from tabletop_rules.diplomacy.batch._kernels.legal_orders import (
    _is_listed_voyage,
    candidate,
    candidate_count,
    is_overseas,
    orderer_of,
)
from tabletop_rules.diplomacy.batch._kernels.legality import can_convoy, can_support_move
from tabletop_rules.diplomacy.batch._kernels.seasons import is_movement
from tabletop_rules.diplomacy.batch._kernels.workspace import (
    Array,
    Board,
    Count,
    Index,
    Power,
    Small,
    Turn,
    pack,
    placement_in,
    reaches,
)


class LandOrder:
    """An order that needs no convoy. It is legal if this unit stands in this province."""

    number: Annotated[int, np.int32]
    province: Index
    unit: Small


class LandOrders(NamedTuple):
    """The unit at a placement has `orders[starts[placement]:starts[placement + 1]]`."""

    starts: Array[int]
    orders: Array[LandOrder]


class Unit:
    """A unit or a build site. Its legal orders are `Lists.orders[start:end]`."""

    start: Count
    end: Count
    province: Index
    power: Power
    #: How many builds or removals its power has, or 0 unless it is winter.
    due: Index


class Lists(NamedTuple):
    """A game's units are `units[game][:counts[game]]`, by province."""

    counts: Array[int]
    units: Sequence[Array[Unit]]
    orders: Array[int]
    #: Scratch space for one game's orders that need a convoy. A row has an order, and the row of the same
    #: unit's previous one or 0. `Turn.tally` has the latest row of each province.
    by_sea: Array[int]


@entry("lists the legal orders of many games")
def list_orders(
    board: Board, turns: Array[Turn], rows: Rows, land: LandOrders, over: Array[bool], lists: Lists
) -> int:
    """Returns the length of the longest list, or -1 if `orders` or `by_sea` needs more room."""
    turn, count, longest = turns[0], 0, 0
    for row in range(len(over)):
        lists.counts[row] = 0
        if not _load(board, turn, rows, row) or over[row]:
            continue
        by_sea = _find_sea_orders(board, turn, lists.by_sea) if is_movement(turn) else 0
        room = len(lists.orders) - len(land.orders) - board.setup.provinces * board.setup.unit_values
        if count + by_sea >= room or by_sea + 1 >= len(lists.by_sea):
            return -1
        lists.counts[row] = _find_units(board, turn, lists.units[row])
        for index in range(lists.counts[row]):
            unit = lists.units[row][index]
            unit.start, unit.due = count, abs(turn.tally[unit.power]) if turn.phase == WINTER else 0
            if is_movement(turn):
                count = _list_movement(board, turn, land, lists, unit.province, count)
            else:
                for number in range(candidate_count(board, turn, unit.province)):
                    order = candidate(board, turn, rows.retreats[row], lists.by_sea, unit.province, number)
                    lists.orders[count] = order
                    count += order != NONE
            unit.end, longest = count, max(longest, count - unit.start)
    return longest


@inline
def _find_units(board: Board, turn: Turn, units: Array[Unit]) -> int:
    if turn.phase == WINTER:
        count_surplus(board, turn)
    count = 0
    for province in range(board.setup.provinces):
        power = orderer_of(board, turn, province)
        units[count].province, units[count].power = province, power
        count += power != NO_POWER
    return count


@inline
def _list_movement(
    board: Board, turn: Turn, land: LandOrders, lists: Lists, province: int, count: int
) -> int:
    placement = placement_in(board, turn, province)
    end: Any = np.uint64(count)  # Unsigned, so that numba does not test the index for being negative.
    for index in range(land.starts[placement], land.starts[placement + 1]):
        order = land.orders[index]
        lists.orders[end] = order.number
        end += np.uint64(turn.units[order.province] == order.unit)
    count, link = int(np.int64(end)), turn.tally[province]
    while link:
        lists.orders[count], link = lists.by_sea[link, 0], lists.by_sea[link, 1]
        count += 1
    return count


@inline
def _find_sea_orders(board: Board, turn: Turn, by_sea: Array[int]) -> int:
    """Fill `by_sea` from row 1 on, and return the last row. Those that it has no room for are lost."""
    armies, count, last = turn.sailing, 0, 0
    for province in range(board.setup.provinces):
        turn.tally[province], armies[count] = 0, province
        count += (turn.units[province] == ARMY) & board.provinces[province].is_shore
    for index in range(count):
        fleets, shores, is_tree = _explore(board, turn, armies[index])
        for shore in range(shores):
            last = _add_voyage(board, turn, by_sea, last, armies[index], turn.moves[shore], fleets, is_tree)
    return last


@inline
def _explore(board: Board, turn: Turn, origin: int) -> tuple[int, int, bool]:
    """Follow the chains of fleets from an army, breadth-first.

    `turn.convoys` gets the origin and then the fleets, and `turn.moves` the shores. Returns the lengths of
    both, and whether there is only one chain to each fleet. `turn.root_of` gets the link before each fleet,
    and `turn.roots` the fleet that touches each shore, or `NOWHERE` if several do.
    """
    turn.search += 1
    turn.landed[origin], turn.convoys[0], turn.root_of[origin] = turn.search, origin, NOWHERE
    head, tail, shores, is_tree = 0, 1, 0, True
    while head < tail:
        here = turn.convoys[head]
        place = board.provinces[here]
        for link in range(place.shores, place.end if head else place.shores):
            shore = board.links[link]
            is_new = turn.landed[shore] != turn.search
            turn.landed[shore], turn.moves[shores] = turn.search, shore
            turn.roots[shore] = here if is_new else NOWHERE
            shores += is_new
        for link in range(place.seas, place.shores):
            sea = board.links[link]
            if turn.units[sea] >= FLEET and turn.seen[sea] == turn.search:
                is_tree &= sea == turn.root_of[here]
            elif turn.units[sea] >= FLEET:
                turn.seen[sea], turn.root_of[sea], turn.convoys[tail] = turn.search, here, sea
                tail += 1
        head += 1
    return tail, shores, is_tree


@inline
def _add_voyage(
    board: Board,
    turn: Turn,
    by_sea: Array[int],
    last: int,
    origin: int,
    shore: int,
    fleets: int,
    is_tree: bool,
) -> int:
    """The army's move to a shore, with the convoys and supports for it."""
    convoy, is_port = pack(CONVOY, origin, shore), board.provinces[shore].is_sea
    last = _add(
        turn, by_sea, last, origin, pack(VIA, 0, shore), _is_listed_voyage(board, turn, origin, shore)
    )
    # Mostly there is one chain. Then its fleets can convoy and cannot support, and no search is needed.
    is_sole = is_tree and turn.roots[shore] != NOWHERE and not is_port
    if is_sole:
        turn.search += 1
        sea = turn.roots[shore]
        while sea != origin:
            last = _add(turn, by_sea, last, sea, convoy, True)
            turn.seen[sea], sea = turn.search, turn.root_of[sea]
    for index in range(1, 1 if is_sole else fleets):
        sea = turn.convoys[index]
        last = _add(turn, by_sea, last, sea, convoy, can_convoy(board, turn, sea, origin, shore))
    around = board.placements[board.provinces[shore].any_unit]
    for link in range(around.sources, around.sources_end if is_overseas(board, origin, shore) else 0):
        other = board.placements[board.links[link]].province
        is_legal = reaches(board, turn, other, shore)
        if is_sole:
            is_legal &= turn.seen[other] != turn.search
        elif is_legal & (is_port | board.provinces[other].is_sea):
            is_legal = can_support_move(board, turn, other, origin, shore)
        last = _add(turn, by_sea, last, other, pack(SUPPORT_MOVE, origin, shore), is_legal)
    return last


@inline
def _add(turn: Turn, by_sea: Array[int], last: int, province: int, order: int, is_legal: bool) -> int:
    row, previous = min(last + 1, len(by_sea) - 1), turn.tally[province]
    by_sea[row, 0], by_sea[row, 1] = order, previous
    turn.tally[province] = previous + (row - previous) * is_legal
    return last + is_legal
