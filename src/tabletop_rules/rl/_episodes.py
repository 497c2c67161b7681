"""Where a game of Diplomacy begins and ends, in either of its environments."""

import os
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tabletop_rules import diplomacy as dip
from tabletop_rules._common.arguments import whole_number
from tabletop_rules._common.errors import RulesError
from tabletop_rules.diplomacy import batch
from tabletop_rules.diplomacy.batch._kernels import codes

GivenMap = dip.Map | str | os.PathLike[str]
NamedRules = dip.Rules | str | Mapping[str, Any] | None
_MOST_YEARS = 2**31


class Episodes:
    def __init__(self, map: GivenMap, rules: NamedRules, years: int) -> None:
        self.opening = dip.start(map) if rules is None else dip.start(map, rules)
        self._rules = None if rules is None else self.opening.rules
        self._span = min(whole_number(years, "years", 1), _MOST_YEARS) * self.opening.map.year_step

    def starts(self, given: object) -> batch.Positions:
        """What was given to `reset`, under the rules that were named for the environment, if any."""
        given, board = self.opening if given is None else given, self.opening.map
        starts = batch.Positions.from_states([given]) if isinstance(given, dip.State) else given
        if not isinstance(starts, batch.Positions) or starts.map != board or (starts.winner >= 0).any():
            raise RulesError(f"the state must be an unfinished game on the map {board.name!r}")
        return batch.Positions(starts.layout, self._rules or starts.rules, starts._arrays)

    def ends(self, starts: batch.Positions) -> NDArray[np.int64]:
        """The year of the spring at which each game ends. An opening winter does not count."""
        ends: NDArray[np.int64] = (starts.phase == codes.WINTER) * np.int64(starts.map.year_step)
        return ends + starts.year + self._span

    def time_left(self, ends: Any, years: Any) -> Any:
        return np.minimum((ends - years) / self._span, 1)
