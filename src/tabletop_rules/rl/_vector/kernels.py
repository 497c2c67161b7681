"""Kernels that make observations, and read the lists of legal orders."""

from collections.abc import Sequence

from tabletop_rules.diplomacy.batch._kernels.codes import (
    DISLODGED,
    DISLODGED_POWERS,
    NONE,
    OWNERS,
    PHASE,
    POWERS,
    UNITS,
    WINTER,
)
from tabletop_rules.diplomacy.batch._kernels.compiling import entry, inline
from tabletop_rules.diplomacy.batch._kernels.entries import Rows
from tabletop_rules.diplomacy.batch._kernels.random_numbers import random_below, seed_random
from tabletop_rules.diplomacy.batch._kernels.seasons import is_retreat
from tabletop_rules.diplomacy.batch._kernels.workspace import Array, Board, Turn
from tabletop_rules.rl._vector.listing import Lists


@entry("pads lists of orders")
def pad_lists(
    board: Board,
    lists: Lists,
    agent_of: Array[int],
    orders: Array[int],
    provinces: Array[int],
    agents: Array[int],
) -> None:
    """The last three arrays are by game and unit, and hold only their padding."""
    for row in range(len(orders)):
        for index in range(lists.counts[row]):
            unit = lists.units[row][index]
            provinces[row, index], agents[row, index] = unit.province, agent_of[unit.power]
            for place in range(unit.end - unit.start):
                orders[row, index, place] = lists.orders[unit.start + place]


@entry("checks actions")
def accept_actions(
    board: Board,
    turns: Array[Turn],
    lists: Lists,
    seed: int,
    actions: Array[int],
    orders: Array[int],
    illegal: Array[bool],
) -> None:
    """Copy the actions that count to `orders`, which has only `NONE`, and unmark the legal ones."""
    turn = turns[0]
    seed_random(turn, seed, 0)
    for row in range(len(actions)):
        for index in range(lists.counts[row]):
            unit = lists.units[row][index]
            action = actions[row, unit.province]
            for place in range(unit.start, unit.end):
                if lists.orders[place] == action:
                    orders[row, unit.province], illegal[row, unit.province] = action, False
                    break
        _drop_surplus(turn, lists, row, orders)


@entry("draws actions")
def draw_actions(board: Board, turns: Array[Turn], lists: Lists, seed: int, orders: Array[int]) -> None:
    turn = turns[0]
    seed_random(turn, seed, 0)
    for row in range(len(orders)):
        for index in range(lists.counts[row]):
            unit = lists.units[row][index]
            orders[row, unit.province] = lists.orders[unit.start + random_below(turn, unit.end - unit.start)]
        _drop_surplus(turn, lists, row, orders)


@inline
def _drop_surplus(turn: Turn, lists: Lists, row: int, orders: Array[int]) -> None:
    """In a winter, keep as many of a power's orders as are due. Each set of that size is equally likely."""
    count = lists.counts[row] if lists.units[row][0].due else 0
    wanted, unseen = turn.tally, turn.moves_from  # Both by power.
    for index in range(count):
        unit = lists.units[row][index]
        wanted[unit.power], unseen[unit.power] = unit.due, 0
    for index in range(count):
        unit = lists.units[row][index]
        unseen[unit.power] += orders[row, unit.province] != NONE
    for index in range(count):
        unit = lists.units[row][index]
        if orders[row, unit.province] != NONE:
            is_kept = random_below(turn, unseen[unit.power]) < wanted[unit.power]
            orders[row, unit.province] *= is_kept
            wanted[unit.power] -= is_kept
            unseen[unit.power] -= 1


@entry("observes many games")
def observe(
    board: Board, rows: Rows, time_left: Array[float], seen: Sequence[Sequence[Array[float]]]
) -> None:
    """Write the columns of `DiplomacyEnv.state` into `seen`, which has only zeros."""
    kinds, powers = board.setup.unit_values - 1, board.setup.powers
    owners, dislodged, center = kinds + powers, kinds + 2 * powers, 2 * kinds + 3 * powers
    for row in range(len(seen)):
        planes, phase = rows.planes[row], rows.clock[row, PHASE]
        for province in range(board.setup.provinces):
            columns = seen[row][province]
            _mark(columns, 0, planes[UNITS][province] - 1)
            _mark(columns, kinds, planes[POWERS][province])
            _mark(columns, owners, planes[OWNERS][province])
            if is_retreat(phase):
                _mark(columns, dislodged, planes[DISLODGED][province] - 1)
                _mark(columns, dislodged + kinds, planes[DISLODGED_POWERS][province])
            columns[center] = board.provinces[province].is_center
            columns[center + 1 + phase] = 1
            columns[center + 2 + WINTER] = time_left[row]


@inline
def _mark(columns: Array[float], first: int, value: int) -> None:
    """A 1 in the value's column, unless it is -1. Without `if`, as mispredicted branches are slow."""
    columns[first + max(value, 0)] = value >= 0
