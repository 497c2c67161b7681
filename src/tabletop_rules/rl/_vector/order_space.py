"""Orders' numbers as a Gymnasium space."""

from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from tabletop_rules._common.errors import RulesError
from tabletop_rules.diplomacy import batch
from tabletop_rules.diplomacy.batch._kernels import codes
from tabletop_rules.diplomacy.batch._orders import check_orders


class OrderSpace(spaces.Box):
    """Arrays of orders, legal or not. Most numbers within the bounds are no order, and are not in it."""

    def __init__(self, layout: batch.Layout, shape: tuple[int, ...]) -> None:
        super().__init__(0, len(layout.locations) << codes.DESTINATION_SHIFT, shape, np.int32)
        self._layout = layout

    def sample(self, mask: None = None, probability: None = None) -> NDArray[np.int32]:
        """Any orders. Few are legal: for those, use the environment's `random_actions`."""
        if mask is not None or probability is not None:
            raise RulesError("orders have no mask: choose from infos['legal_orders'], or call random_actions")
        layout, draw = self._layout, self.np_random.integers
        kind = draw(codes.WAIVE + 1, size=self.shape)
        other = np.where(
            kind == codes.BUILD,
            draw(1, layout._unit_values, self.shape),
            draw(len(layout.provinces), size=self.shape) * (codes.WITH_OTHER >> kind & 1),
        )
        to = draw(len(layout.locations), size=self.shape) * (codes.WITH_DESTINATION >> kind & 1)
        return np.array(kind | other << codes.OTHER_SHIFT | to << codes.DESTINATION_SHIFT, np.int32)

    def contains(self, x: Any) -> bool:
        if not super().contains(x):
            return False
        try:
            check_orders(self._layout, np.array(x, np.int32).reshape(-1, self.shape[-1]), slice(0, None))
        except RulesError:
            return False
        return True
