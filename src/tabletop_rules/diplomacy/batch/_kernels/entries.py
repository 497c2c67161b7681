"""The kernels that Python calls. Each works through some rows, and changes them in place.

`turns` is an array of one `Turn`, since numba needs 18 µs to take in so large a record by itself.
"""

from collections.abc import Sequence
from typing import NamedTuple

from tabletop_rules.diplomacy.batch._kernels.codes import (
    BUILD,
    CONVOY,
    DESTINATION_SHIFT,
    DISLODGED,
    DISLODGED_POWERS,
    EMPTY,
    HASH_FACTOR,
    HASH_SHIFT,
    HELPED_SHIFT,
    NO_POWER,
    NONE,
    OWNERS,
    PHASE,
    POWERS,
    PROVINCE_SHIFT,
    SUPPORT_HOLD,
    UNIT_SHIFT,
    UNITS,
    WAIVE,
    WINNER,
    WITH_DESTINATION,
    WITH_OTHER,
    YEAR,
)
from tabletop_rules.diplomacy.batch._kernels.compiling import entry, inline
from tabletop_rules.diplomacy.batch._kernels.legal_orders import candidate, candidate_count, orderer_of
from tabletop_rules.diplomacy.batch._kernels.policies import draw_orders
from tabletop_rules.diplomacy.batch._kernels.possible_moves import prepare_candidates
from tabletop_rules.diplomacy.batch._kernels.random_numbers import seed_random
from tabletop_rules.diplomacy.batch._kernels.seasons import is_retreat, play_phase
from tabletop_rules.diplomacy.batch._kernels.workspace import (
    Array,
    Board,
    Setup,
    Turn,
    kind_in,
    other_in,
)


class Rows(NamedTuple):
    """For each position: its planes, a bit for each allowed retreat, and its phase, year and winner."""

    planes: Sequence[Sequence[Array[int]]]
    retreats: Sequence[Array[int]]
    clock: Array[int]


@inline
def _copy(source: Array[int], target: Array[int], count: int) -> None:
    for index in range(count):
        target[index] = source[index]


@inline
def _load(board: Board, turn: Turn, rows: Rows, row: int) -> bool:
    """Copy a row into `turn`, and return whether its game is still being played.

    Dislodged units exist only in retreat phases. So their planes are copied only for such a phase, or to
    clear what an earlier row may have left in `turn`.
    """
    planes, size = rows.planes[row], board.setup.provinces
    if row == 0 or is_retreat(turn.phase) or is_retreat(rows.clock[row, PHASE]):
        _copy(planes[DISLODGED], turn.dislodged, size)
        _copy(planes[DISLODGED_POWERS], turn.dislodged_powers, size)
    _copy(planes[UNITS], turn.units, size)
    _copy(planes[POWERS], turn.powers, size)
    _copy(planes[OWNERS], turn.owners, size)
    turn.phase, turn.year = rows.clock[row, PHASE], rows.clock[row, YEAR]
    turn.winner = rows.clock[row, WINNER]
    return turn.winner == NO_POWER


@inline
def _store(board: Board, turn: Turn, rows: Rows, row: int) -> None:
    planes, size = rows.planes[row], board.setup.provinces
    if is_retreat(turn.phase) or is_retreat(rows.clock[row, PHASE]):
        _copy(turn.dislodged, planes[DISLODGED], size)
        _copy(turn.dislodged_powers, planes[DISLODGED_POWERS], size)
    _copy(turn.units, planes[UNITS], size)
    _copy(turn.powers, planes[POWERS], size)
    _copy(turn.owners, planes[OWNERS], size)
    rows.clock[row, PHASE], rows.clock[row, YEAR] = turn.phase, turn.year
    rows.clock[row, WINNER] = turn.winner


@entry("checks arrays of orders")
def first_malformed(setup: Setup, orders: Array[int]) -> int:
    """The index of the first number that is not an order, or -1. Safe to call with any numbers."""
    faults, provinces, locations, unit_values = 0, setup.provinces, setup.locations, setup.unit_values
    for index in range(len(orders)):
        faults |= _is_malformed(orders[index], provinces, locations, unit_values)
    for index in range(len(orders) if faults else 0):
        if _is_malformed(orders[index], provinces, locations, unit_values):
            return index
    return -1


@inline
def _is_malformed(order: int, provinces: int, locations: int, unit_values: int) -> bool:
    kind, other = kind_in(order), other_in(order)
    others = (unit_values if kind == BUILD else provinces) if WITH_OTHER >> kind & 1 else 1
    destinations = locations if WITH_DESTINATION >> kind & 1 else 1
    beyond = (kind > WAIVE) | (other >= others) | (order >> DESTINATION_SHIFT >= destinations)
    return (order < 0) | beyond | ((kind == BUILD) & (other == EMPTY))


@entry("resolves orders")
def resolve_rows(board: Board, turns: Array[Turn], rows: Rows, orders: Sequence[Array[int]]) -> None:
    turn = turns[0]
    for row in range(len(orders)):
        if _load(board, turn, rows, row):
            _copy(orders[row], turn.orders, board.setup.provinces)
            play_phase(board, turn, rows.retreats[row])
            _store(board, turn, rows, row)


@entry("draws random orders")
def draw_rows(
    board: Board,
    turns: Array[Turn],
    rows: Rows,
    possible: Array[int],
    draw: tuple[int, int],
    streams: Array[int],
    orders: Sequence[Array[int]],
) -> None:
    turn, (policy, seed) = turns[0], draw
    for row in range(len(orders)):
        if _load(board, turn, rows, row):
            seed_random(turn, seed, streams[row])
            draw_orders(board, turn, rows.retreats[row], possible, policy)
            _copy(turn.orders, orders[row], board.setup.provinces)


@entry("plays random games")
def play_rows(
    board: Board,
    turns: Array[Turn],
    rows: Rows,
    possible: Array[int],
    draw: tuple[int, int],
    streams: Array[int],
    span: tuple[int, int],
) -> None:
    """`span` is how many years to play, and a bit for each phase that a row must not stop in."""
    turn, (policy, seed), (years, phases) = turns[0], draw, span
    for row in range(len(rows.clock)):
        _load(board, turn, rows, row)
        seed_random(turn, seed, streams[row])
        end = rows.clock[row, YEAR] + years * board.setup.year_step
        while turn.winner == NO_POWER and (turn.year < end or phases >> turn.phase & 1):
            draw_orders(board, turn, rows.retreats[row], possible, policy)
            play_phase(board, turn, rows.retreats[row])
        _store(board, turn, rows, row)


@entry("lists legal orders")
def mask_rows(
    board: Board,
    turns: Array[Turn],
    rows: Rows,
    possible: Array[int],
    table: Array[int],
    power: int,
    mask: Array[bool],
) -> None:
    """`table` is a hash table of the vocabulary's keys and indexes. `power` is `NO_POWER` for all."""
    turn = turns[0]
    for row in range(len(mask)):
        if not _load(board, turn, rows, row):
            continue
        prepare_candidates(board, turn, possible)
        for province in range(board.setup.provinces):
            orderer = orderer_of(board, turn, province)
            if orderer == NO_POWER or (power != NO_POWER and orderer != power):
                continue
            for number in range(candidate_count(board, turn, province)):
                order = candidate(board, turn, rows.retreats[row], possible, province, number)
                if order != NONE:
                    mask[row, _find(table, _key(turn, province, order))] = True


@inline
def _key(turn: Turn, province: int, order: int) -> int:
    kind = kind_in(order)
    unit = turn.units[province] if turn.dislodged[province] == EMPTY else turn.dislodged[province]
    helped = turn.units[other_in(order)] if SUPPORT_HOLD <= kind <= CONVOY else EMPTY
    return province << PROVINCE_SHIFT | unit << UNIT_SHIFT | helped << HELPED_SHIFT | order


@inline
def _find(table: Array[int], key: int) -> int:
    slot = (key ^ key >> HELPED_SHIFT) * HASH_FACTOR >> HASH_SHIFT & len(table) - 1
    while table[slot, 0] != key and table[slot, 0] != NONE:
        slot = slot + 1 & len(table) - 1
    return table[slot, 1]
