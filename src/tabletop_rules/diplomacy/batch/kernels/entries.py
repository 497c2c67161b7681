"""The kernels that Python calls. Each works through some rows, and changes them in place."""

from collections.abc import Sequence
from typing import NamedTuple

from tabletop_rules.diplomacy.batch.kernels.codes import (
    BUILD,
    CONVOY,
    DESTINATION_SHIFT,
    DISLODGED,
    DISLODGED_POWERS,
    EMPTY,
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
from tabletop_rules.diplomacy.batch.kernels.compiling import entry, inline
from tabletop_rules.diplomacy.batch.kernels.dice import seed_dice
from tabletop_rules.diplomacy.batch.kernels.options import candidate, candidate_count, orderer_of, survey
from tabletop_rules.diplomacy.batch.kernels.policies import draw_orders
from tabletop_rules.diplomacy.batch.kernels.seasons import play_phase
from tabletop_rules.diplomacy.batch.kernels.workspace import (
    Array,
    Board,
    Setup,
    Turn,
    kind_in,
    other_in,
)


class Rows(NamedTuple):
    """Positions: planes by province, the bits of the open retreats, and the clock."""

    planes: Array[int]
    retreats: Sequence[Array[int]]
    clock: Array[int]


@inline
def _load(board: Board, turn: Turn, rows: Rows, row: int) -> bool:
    """Returns whether the game goes on."""
    turn.phase, turn.year, turn.winner = (
        rows.clock[row, PHASE],
        rows.clock[row, YEAR],
        rows.clock[row, WINNER],
    )
    for province in range(board.setup.provinces):
        turn.units[province] = rows.planes[row, UNITS, province]
    for province in range(board.setup.provinces):
        turn.powers[province] = rows.planes[row, POWERS, province]
    for province in range(board.setup.provinces):
        turn.owners[province] = rows.planes[row, OWNERS, province]
    for province in range(board.setup.provinces):
        turn.dislodged[province] = rows.planes[row, DISLODGED, province]
    for province in range(board.setup.provinces):
        turn.dislodged_powers[province] = rows.planes[row, DISLODGED_POWERS, province]
    return turn.winner == NO_POWER


@inline
def _store(board: Board, turn: Turn, rows: Rows, row: int) -> None:
    rows.clock[row, PHASE], rows.clock[row, YEAR], rows.clock[row, WINNER] = (
        turn.phase,
        turn.year,
        turn.winner,
    )
    for province in range(board.setup.provinces):
        rows.planes[row, UNITS, province] = turn.units[province]
    for province in range(board.setup.provinces):
        rows.planes[row, POWERS, province] = turn.powers[province]
    for province in range(board.setup.provinces):
        rows.planes[row, OWNERS, province] = turn.owners[province]
    for province in range(board.setup.provinces):
        rows.planes[row, DISLODGED, province] = turn.dislodged[province]
    for province in range(board.setup.provinces):
        rows.planes[row, DISLODGED_POWERS, province] = turn.dislodged_powers[province]


@entry("checks arrays of orders")
def first_malformed(setup: Setup, orders: Array[int]) -> int:
    """The index of the first number that is no order, or -1. It uses none of them as an index."""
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
def resolve_rows(board: Board, turn: Turn, rows: Rows, orders: Array[int]) -> None:
    for row in range(len(orders)):
        if _load(board, turn, rows, row):
            for province in range(board.setup.provinces):
                turn.orders[province] = orders[row, province]
            play_phase(board, turn, rows.retreats[row])
            _store(board, turn, rows, row)


@entry("draws random orders")
def draw_rows(
    board: Board, turn: Turn, rows: Rows, possible: Array[int], draw: tuple[int, int, int], orders: Array[int]
) -> None:
    policy, seed, first_row = draw
    for row in range(len(orders)):
        if _load(board, turn, rows, row):
            seed_dice(turn, seed, first_row + row)
            draw_orders(board, turn, rows.retreats[row], possible, policy)
            for province in range(board.setup.provinces):
                orders[row, province] = turn.orders[province]


@entry("plays random games")
def play_rows(
    board: Board, turn: Turn, rows: Rows, possible: Array[int], draw: tuple[int, int, int], years: int
) -> int:
    """Returns how many phases were played."""
    policy, seed, first_row = draw
    phases = 0
    for row in range(len(rows.clock)):
        _load(board, turn, rows, row)
        seed_dice(turn, seed, first_row + row)
        while turn.winner == NO_POWER and turn.year < rows.clock[row, YEAR] + years:
            draw_orders(board, turn, rows.retreats[row], possible, policy)
            play_phase(board, turn, rows.retreats[row])
            phases += 1
        _store(board, turn, rows, row)
    return phases


@entry("lists legal orders")
def mask_rows(
    board: Board,
    turn: Turn,
    rows: Rows,
    possible: Array[int],
    keys: Array[int],
    power: int,
    mask: Array[bool],
) -> None:
    """`keys` are the sorted keys of the vocabulary. `power` is `NO_POWER` for the orders of all."""
    for row in range(len(mask)):
        if not _load(board, turn, rows, row):
            continue
        survey(board, turn, possible)
        for province in range(board.setup.provinces):
            orderer = orderer_of(board, turn, province)
            if orderer == NO_POWER or (power != NO_POWER and orderer != power):
                continue
            for number in range(candidate_count(board, turn, province)):
                order = candidate(board, turn, rows.retreats[row], possible, province, number)
                if order != NONE:
                    mask[row, _find(keys, _key(turn, province, order))] = True


@inline
def _key(turn: Turn, province: int, order: int) -> int:
    kind = kind_in(order)
    unit = turn.units[province] if turn.dislodged[province] == EMPTY else turn.dislodged[province]
    helped = turn.units[other_in(order)] if SUPPORT_HOLD <= kind <= CONVOY else EMPTY
    return province << PROVINCE_SHIFT | unit << UNIT_SHIFT | helped << HELPED_SHIFT | order


@inline
def _find(keys: Array[int], key: int) -> int:
    first, size = 0, len(keys)
    while size > 1:
        half = size >> 1
        first += half * (keys[first + half] <= key)
        size -= half
    return first
