"""One phase for every row: listing its legal orders, drawing random ones, and resolving them."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from tabletop_rules.diplomacy.batch._board import board_of, room_for_moves, scratch
from tabletop_rules.diplomacy.batch._checks import policy_and_seed, stream_numbers
from tabletop_rules.diplomacy.batch._chunks import chunks, run, thread_count
from tabletop_rules.diplomacy.batch._kernels import codes
from tabletop_rules.diplomacy.batch._kernels.entries import draw_rows, mask_rows, resolve_rows
from tabletop_rules.diplomacy.batch._orders import check_orders, shaped_orders
from tabletop_rules.diplomacy.batch._positions import Positions, as_positions
from tabletop_rules.diplomacy.batch._vocabulary import Vocabulary

#: Rows times provinces in one chunk: a few milliseconds of work.
_CELLS_PER_CHUNK = 300_000


def _parts(positions: Positions) -> list[slice]:
    return chunks(len(positions), _CELLS_PER_CHUNK // len(positions.layout.provinces))


def resolve(
    positions: Positions, orders: ArrayLike, threads: int | None = 1, *, progress: bool = True
) -> Positions:
    """The positions after one phase each, as `dip.resolve` gives them. Finished games stay as they are.

    `orders` has a number for each row and province. Illegal orders have no effect, but a number that
    is not an order raises `RulesError` before anything is resolved. `threads=None` uses all cores.
    With `progress`, a call that takes over two seconds draws a bar on standard error.
    """
    layout, before, threads = as_positions(positions).layout, positions._arrays, thread_count(threads)
    numbers: Any = shaped_orders(layout, orders, len(positions))
    run(lambda part: check_orders(layout, numbers, part), chunks(len(numbers), 50_000), threads, False)
    board, after = board_of(layout, positions.rules), before.empty_like()

    def work(part: slice) -> None:
        rows = after.take(part)
        rows.put(slice(None), before.take(part))
        resolve_rows(board, scratch.turns, rows.for_kernels(), numbers[part])

    run(work, _parts(positions), threads, progress)
    return positions._with(after)


def legal_mask(
    positions: Positions, power: str | None = None, *, threads: int | None = 1, progress: bool = True
) -> NDArray[np.bool_]:
    """Which orders `dip.legal_orders` lists in each position, for one power or for all.

    The mask has a row for each position, and a column for each order of the map's `Vocabulary`.
    """
    layout, threads = as_positions(positions).layout, thread_count(threads)
    number = codes.NO_POWER if power is None else layout._power_numbers[layout.map._power(power)]
    board = board_of(layout, positions.rules)
    vocabulary = Vocabulary.of(layout.map)
    table: Any = vocabulary._table
    mask: Any = np.zeros((len(positions), len(vocabulary)), np.bool_)

    def work(part: slice) -> None:
        rows = positions._arrays.take(part).copy().for_kernels()
        mask_rows(board, scratch.turns, rows, room_for_moves(layout), table, number, mask[part])

    run(work, _parts(positions), threads, progress)
    return np.asarray(mask)


def random_orders(
    positions: Positions,
    seed: int,
    *,
    policy: str = "uniform",
    threads: int | None = 1,
    progress: bool = True,
    streams: ArrayLike | None = None,
) -> NDArray[np.int32]:
    """Legal orders for every power in every row, as the array that `resolve` takes.

    `policy` is `"uniform"` (any legal order), `"coordinated"` (orders that fit together) or `"greedy"`
    (coordinated, and heading for centres).

    A row's random draws depend only on the seed and its number in `streams`, by default the row's own number.
    """
    layout, threads = as_positions(positions).layout, thread_count(threads)
    board, draw = board_of(layout, positions.rules), policy_and_seed(policy, seed)
    numbers: Any = stream_numbers(streams, len(positions))
    orders: Any = np.zeros((len(positions), len(layout.provinces)), np.int32)

    def work(part: slice) -> None:
        rows = positions._arrays.take(part).copy().for_kernels()
        draw_rows(board, scratch.turns, rows, room_for_moves(layout), draw, numbers[part], orders[part])

    run(work, _parts(positions), threads, progress)
    return np.asarray(orders)
