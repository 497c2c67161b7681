"""The legal orders of many games: listed once for each step, then padded, drawn from and checked against."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from tabletop_rules import diplomacy as dip
from tabletop_rules.diplomacy import batch
from tabletop_rules.diplomacy._judge.legal_orders import _OrderCache
from tabletop_rules.diplomacy.batch._board import scratch
from tabletop_rules.diplomacy.batch._kernels.entries import Rows
from tabletop_rules.diplomacy.batch._kernels.workspace import Board, dtype_of
from tabletop_rules.diplomacy.batch._orders import number_of
from tabletop_rules.rl._vector import kernels
from tabletop_rules.rl._vector.listing import LandOrder, LandOrders, Lists, Unit, list_orders
from tabletop_rules.rl._vector.recycler import Recycler


class LegalLists:
    """Each method takes the `Board`, whose type also tells numba when the batch engine has changed."""

    def __init__(self, layout: batch.Layout, games: int) -> None:
        self._map, self._shape = layout.map, (games, len(layout.provinces))
        self._agent_of: Any = (layout.players.cumsum() - 1).astype(np.int16)
        arrays: Any = np.zeros(games, np.int64), np.zeros(self._shape, dtype_of(Unit)), *self._room(1024)
        self._lists: Any = Lists(*arrays)
        self._padded = Recycler()

    def update(self, board: Board, rows: Rows, over: Any) -> dict[str, Any]:
        """List the orders of the games that are not `over`, and return them as infos."""
        land = self._map._derive(_land_orders)
        while (longest := list_orders(board, scratch.turns, rows, land, over, self._lists)) < 0:
            orders, by_sea = self._room(2 * len(self._lists.orders))
            self._lists = self._lists._replace(orders=orders, by_sea=by_sea)
        # No axis is empty, so that `argmax` and the like work when no game has a decision.
        shape = len(over), max(self._lists.counts.max(), 1), max(longest, 1)
        padded: Any = self._padded.zeros(shape, np.int32), *np.full((2, *shape[:2]), -1, np.int16)
        kernels.pad_lists(board, self._lists, self._agent_of, *padded)
        return dict(zip(("legal_orders", "provinces", "agents"), padded, strict=True))

    def accept(self, board: Board, actions: Any, rng: np.random.Generator) -> tuple[Any, NDArray[np.bool_]]:
        """The orders that count, and which actions are illegal."""
        orders: Any = np.zeros(self._shape, np.int32)
        illegal = actions != 0
        kernels.accept_actions(board, scratch.turns, self._lists, _seed(rng), actions, orders, illegal)
        return orders, illegal

    def draw(self, board: Board, rng: np.random.Generator) -> NDArray[np.int32]:
        orders: Any = np.zeros(self._shape, np.int32)
        kernels.draw_actions(board, scratch.turns, self._lists, _seed(rng), orders)
        return np.asarray(orders)

    def _room(self, size: int) -> tuple[Any, Any]:
        """For `orders`, and for `by_sea`, which serves one game at a time."""
        return np.empty(size, np.int32), np.empty((2 + 16 * size // (15 + self._shape[0]), 2), np.int32)


def _seed(rng: np.random.Generator) -> int:
    return int(rng.integers(2**63))


def _land_orders(board: dip.Map) -> LandOrders:
    layout, cached = batch.Layout.of(board), _OrderCache(board)
    starts, orders = [0, 0], []  # Placement 0 is no unit.
    for unit in layout._places:
        for needed, listed in [(unit, cached.hold_and_moves(unit)), *cached.supports(unit).items()]:
            orders += [(number_of(layout, order), *layout._places[needed]) for order in listed]
        starts.append(len(orders))
    table: Any = np.array(starts, np.uint32), np.array(orders, dtype_of(LandOrder))
    return LandOrders(*table)
