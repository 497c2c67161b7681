"""Calling the search's kernels from Python."""

from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tabletop_rules.diplomacy._model.orders import Order
from tabletop_rules.diplomacy._play.legal_form import legal_form
from tabletop_rules.diplomacy.batch._board import board_of, scratch
from tabletop_rules.diplomacy.batch._chunks import chunks, run
from tabletop_rules.diplomacy.batch._engine import random_orders
from tabletop_rules.diplomacy.batch._kernels import codes
from tabletop_rules.diplomacy.batch._positions import Positions
from tabletop_rules.diplomacy.search._kernels import entries
from tabletop_rules.diplomacy.search._kernels.workspace import Climbing, Evaluating, Model, Weighing
from tabletop_rules.diplomacy.search._weights import model_of, new_desk

#: Orders as the batch engine numbers them: by province, or by row and province.
Orders = NDArray[np.int32]
Floats = NDArray[np.float64]
#: By province.
Mask = NDArray[np.bool_]
MOST_EFFORT = 10**12
#: A few milliseconds of work on the standard map.
_EVALUATIONS_PER_CHUNK, _DRAWS_PER_CHUNK = 2_000, 250


def _empty(*arrays: tuple[int, type]) -> list[Any]:
    return [np.zeros((0,) * dimensions, dtype) for dimensions, dtype in arrays]


_NO_JOBS = (
    Evaluating(*_empty((2, np.int32), (2, float), (2, np.int16))),
    Climbing(0, 0, 0, *_empty((1, bool), (2, np.int32), (2, np.int32), (2, float))),
    Weighing(0, 0, *_empty((1, np.int32), (1, np.intp), (1, np.intp), (2, float), (2, float))),
)


class Outcomes(NamedTuple):
    """By row and power: the expected share of the game, and the centres owned."""

    shares: Floats
    centers: NDArray[np.int16]


class Engine:
    """The kernels, set up for some positions. If there is just one position, it serves any number of rows."""

    def __init__(self, positions: Positions, threads: int = 1, model: Model | None = None) -> None:
        self.positions, self.layout, self.threads = positions, positions.layout, threads
        self._board = board_of(self.layout, positions.rules)
        self._model = model or model_of(positions.map)

    def _arguments(self, part: slice) -> tuple[Any, Any, Any, Any, Any]:
        """What every kernel takes first."""
        rows = self.positions._arrays.take(part if len(self.positions) > 1 else slice(None)).copy()
        return self._board, self._model, scratch.turns, new_desk(self.layout, self._model), rows.for_kernels()

    def do(self, job: Evaluating | Climbing | Weighing, part: slice = slice(None)) -> int:
        jobs: Any = tuple(job if type(job) is type(none) else none for none in _NO_JOBS)
        return entries.do_job(*self._arguments(part), jobs)

    def evaluate(self, orders: Orders | None = None, progress: bool = False) -> Outcomes:
        """The positions as they are, or after these orders. Any retreats are played first."""
        count = len(self.positions if orders is None else orders)
        played: Any = np.zeros((0, 0), np.int32) if orders is None else np.ascontiguousarray(orders, np.int32)
        shares: Any = np.empty((count, len(self.layout.powers)))
        centers: Any = np.empty(shares.shape, np.int16)

        def work(part: slice) -> None:
            self.do(Evaluating(played[part], shares[part], centers[part]), part)

        run(work, chunks(count, _EVALUATIONS_PER_CHUNK), self.threads, progress)
        return Outcomes(shares, centers)

    def draw_greedily(self, count: int, seed: int) -> Orders:
        positions = self.positions.repeat(count) if len(self.positions) == 1 else self.positions
        return random_orders(positions, seed, policy="greedy", threads=self.threads, progress=False)

    def draw_as_people(self, count: int, seed: int, *, negotiate: bool = False) -> Orders:
        """Orders for every power. Retreats and adjustments are those of the greedy policy."""
        orders: Any = np.zeros((count, len(self.layout.provinces)), np.int32)
        if not np.isin(self.positions.phase, (codes.SPRING_MOVEMENT, codes.FALL_MOVEMENT)).all():
            orders = self.draw_greedily(count, seed)

        def work(part: slice) -> None:
            entries.draw_rows(*self._arguments(part), (seed, part.start, negotiate), orders[part])

        run(work, chunks(count, _DRAWS_PER_CHUNK), self.threads, False)
        return np.asarray(orders)

    def climb(
        self, power: int, start: Orders, others: Orders, seed: int, effort: int, is_open: Mask | bool = True
    ) -> tuple[Orders, int]:
        """Better orders for a power against the rows of `others`, and how many positions were tried.

        Where `is_open` is false, the order in `start` is kept.
        """
        plans: Any = self.only(power, np.array([start, start]))
        results: Any = np.empty((2, len(others)))
        rows: Any = self.without(power, others)
        changeable: Any = np.full(rows.shape[1], is_open)
        spent = self.do(Climbing(power, seed, effort, changeable, rows, plans, results))
        return plans[0], spent

    def mend(self, power: int, orders: Orders) -> Orders:
        """The power's orders, without moves that cannot succeed, or help that its own units do not use."""
        return self.climb(power, orders, orders[None], 0, 0)[0]

    @cached_property
    def _orderers(self) -> NDArray[np.integer[Any]]:
        return self.positions.orderers

    def only(self, power: int, orders: Orders) -> Orders:
        """The rows with only this power's orders."""
        return np.where(self._orderers == power, orders, np.int32(codes.NONE))

    def without(self, power: int, orders: Orders) -> Orders:
        return np.where(self._orderers == power, np.int32(codes.NONE), orders)

    def decode(self, power: int, orders: Orders) -> list[tuple[Order, ...]]:
        """One power's orders in each row, sorted by their text."""
        state, name = self.positions[0], self.layout.powers[power]
        decoded = self.positions.repeat(len(orders)).decode(orders)
        return [
            tuple(sorted((legal_form(order, state, name) or order for order in row.get(name, ())), key=str))
            for row in decoded
        ]


def new_seed(rng: np.random.Generator) -> int:
    return int(rng.integers(1 << 62))
