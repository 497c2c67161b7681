"""How a Diplomacy action is numbered: one choice for each province, of no order or an order given there."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from itertools import pairwise
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from tabletop_rules import diplomacy as dip
from tabletop_rules._common.errors import RulesError
from tabletop_rules.diplomacy import batch
from tabletop_rules.diplomacy.batch._checks import integers, refuse


class Choices:
    """The choices of a map. A flat mask has them all in a row, and a choice's place is its index there."""

    @staticmethod
    def of(map: dip.Map) -> Choices:
        return map._derive(Choices)

    def __init__(self, map: dip.Map) -> None:
        self.vocabulary = vocabulary = batch.Vocabulary.of(map)
        self.provinces = vocabulary.layout.provinces
        self.columns = {province: column for column, province in enumerate(self.provinces)}
        self.sizes = np.bincount(vocabulary.provinces, minlength=len(self.provinces)) + 1
        bounds = [0, *np.cumsum(self.sizes).tolist()]
        self._starts, self._spans = np.array(bounds[:-1]), [slice(*pair) for pair in pairwise(bounds)]
        self._empty_mask = np.zeros(bounds[-1], np.int8)
        self._empty_mask[self._starts] = 1
        # By province, the place of each order's text. One table would not do, as each site has a WAIVE.
        self._places: dict[str, dict[str, int]] = {province: {} for province in self.provinces}
        for index, (column, order) in enumerate(zip(vocabulary.provinces.tolist(), vocabulary, strict=True)):
            self._places[self.provinces[column]][order._text] = index + column + 1

    def __reduce__(self) -> tuple[Any, ...]:
        return Choices.of, (self.vocabulary.layout.map,)

    def flat_mask(self, options: Mapping[str, Iterable[dip.Order]]) -> NDArray[np.int8]:
        """Allows these orders, and no order in any province."""
        allowed = []
        for province, orders in options.items():
            places = self._places[province]
            allowed += [places[order._text] for order in orders]
        mask = self._empty_mask.copy()
        mask[allowed] = 1
        return mask

    def split(self, flat_mask: NDArray[np.int8]) -> tuple[NDArray[np.int8], ...]:
        return tuple([flat_mask[span] for span in self._spans])

    def action(self, orders: Mapping[str, dip.Order]) -> NDArray[np.int64]:
        """The action that gives each of these orders in its province."""
        action = np.zeros(len(self.provinces), np.int64)
        for province, order in orders.items():
            column = self.columns[province]
            action[column] = self._places[province][order._text] - self._spans[column].start
        return action

    def orders(self, action: Any, name: str) -> dict[str, dip.Order]:
        """The orders of a user's action, by province in alphabetical order. `name` is for errors."""
        action = integers(action, name, self.sizes.shape)
        wrong = (action < 0) | (action >= self.sizes)
        refuse(wrong, action, name, "which is not one of that province's choices", self.provinces)
        return {
            self.provinces[column]: self.vocabulary[self._spans[column].start - column + choice - 1]
            for column, choice in enumerate(action.tolist())
            if choice
        }


class FlatMaskActions(spaces.MultiDiscrete):
    """A `MultiDiscrete` whose `sample` also takes a flat mask, as PettingZoo's tests and tutorials need.

    Trainers pickle the action space into their saved models, so this class must keep its name and module.
    """

    def sample(self, mask: Any = None, *args: Any, **kwargs: Any) -> NDArray[Any]:
        if not isinstance(mask, np.ndarray):
            return super().sample(mask, *args, **kwargs)
        if any(probability is not None for probability in (*args, *kwargs.values())):
            raise RulesError("give a mask or probabilities, not both")
        bounds = np.append(0, np.cumsum(self.nvec))
        mask = integers(mask, "the mask", (int(bounds[-1]),), "biu")
        refuse((mask != 0) & (mask != 1), mask, "the mask", "but must be 0 or 1")
        allowed = np.flatnonzero(mask == 1)
        edges = np.searchsorted(allowed, bounds)
        # As in Gymnasium, a province in which nothing is allowed gets choice 0.
        columns = np.flatnonzero(np.diff(edges))
        action = np.zeros(self.shape, self.dtype)
        action[columns] = (
            allowed[self.np_random.integers(edges[columns], edges[columns + 1])] - bounds[columns]
        )
        return action
