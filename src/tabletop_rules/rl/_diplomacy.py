"""Diplomacy as an environment, on the batch engine."""

import os
from collections.abc import Mapping
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from tabletop_rules import diplomacy as dip
from tabletop_rules._common.errors import RulesError
from tabletop_rules.diplomacy import batch
from tabletop_rules.diplomacy._model.phase import PHASES
from tabletop_rules.diplomacy._notation.reading import PowerOrders, as_items
from tabletop_rules.diplomacy.batch._checks import integers, refuse, whole_number
from tabletop_rules.rl._environment import ByAgent, Environment, Observation


class DiplomacyEnv(Environment):
    """The powers are the agents, a step is a phase, and points are supply centres.

    An action has a choice for each province: 0 for no order, or 1 and up for the orders of
    `vocabulary.span(province)`. The game is truncated after `years`, or after `max_cycles` steps.
    """

    metadata: ClassVar[dict[str, Any]] = {"name": "diplomacy_v0", "render_modes": ["ansi"]}
    vocabulary: batch.Vocabulary

    def __init__(
        self,
        map: dip.Map | str | os.PathLike[str] = "standard",
        rules: dip.Rules | str | Mapping[str, Any] = "datc3",
        *,
        years: int = 20,
        max_cycles: int | None = None,
        render_mode: str | None = None,
    ) -> None:
        super().__init__(max_cycles, render_mode)
        self._start, self._years = dip.start(map, rules), whole_number(years, "years", 1)
        self.vocabulary = batch.Vocabulary.of(self._start.map)
        self._layout = layout = self.vocabulary.layout
        self._span_starts = np.searchsorted(self.vocabulary.provinces, np.arange(len(layout.provinces) + 1))
        self._sizes = np.diff(self._span_starts) + 1
        self.possible_agents = list(layout.powers)
        self._begin(None, None)
        shape = self._boards([0])[0].shape
        self.action_spaces = {power: spaces.MultiDiscrete(self._sizes) for power in layout.powers}
        self.observation_spaces = {
            power: spaces.Dict(
                observation=spaces.Box(0, 1, shape, np.float32),
                action_mask=spaces.Tuple(spaces.MultiBinary(int(size)) for size in self._sizes),
            )
            for power in layout.powers
        }

    @property
    def game_state(self) -> dip.State:
        """The position now."""
        return self._positions[0]

    def action_of(self, power: str, orders: PowerOrders) -> NDArray[np.int64]:
        """The action that gives these orders now. Each must be legal, in the form that `legal_orders` has."""
        state, action = self.game_state, np.zeros(len(self._sizes), np.int64)
        orders = as_items(orders)
        for problem in dip.check(state, power, orders):
            if problem.fatal or dip.Reason(problem.kind).status is dip.Status.ILLEGAL:
                raise RulesError(problem.message)
        row = self._positions.encode([{power: orders}])[0]
        for column in np.flatnonzero(row):
            span = slice(self._span_starts[column], self._span_starts[column + 1])
            found = np.flatnonzero(self._legal[span] & (self.vocabulary.numbers[span] == row[column]))
            if not len(found):
                where = self._layout.provinces[column]
                raise RulesError(
                    f"the order in {where} must be written as legal_orders lists it, "
                    "with any coast named and with VIA for a move by convoy"
                )
            action[column] = found[0] + 1
        return action

    def render(self) -> str | None:
        """The position as text."""
        if not self.render_mode:
            return None
        state, lines = self.game_state, []
        for power, units in state.units.items():
            listed = [*map(str, units), *(f"{unit} (dislodged)" for unit in state.dislodged[power])]
            lines.append(f"{power} ({len(state.centers[power])}): {', '.join(listed)}")
        return "\n".join([str(state.phase), *lines])

    def _begin(self, seed: int | None, state: Any) -> None:
        state = self._start if state is None else state
        if not isinstance(state, dip.State) or state.map != self._start.map or state.winner:
            raise RulesError(f"the state must be an unfinished game on the map {self._start.map.name!r}")
        self._end = state.phase.year + self._years + (state.phase.season is dip.Season.WINTER)
        self._set_position(batch.Positions.from_states([state]))

    def _set_position(self, positions: batch.Positions) -> None:
        self._positions, self._legal = positions, batch.legal_mask(positions)[0]
        self._orderers = positions.orderers[0]

    def _play(self, actions: ByAgent) -> dict[str, tuple[Any, ...]]:
        row, illegal = np.zeros(len(self._sizes), np.int32), {}
        for power, given in actions.items():
            name = f"the action of {power}"
            action = integers(given, name, self._sizes.shape)
            refuse(
                (action < 0) | (action >= self._sizes),
                action,
                name,
                "which is not one of that province's choices",
                self._layout.provinces,
            )
            columns = np.flatnonzero(action)
            chosen = self._span_starts[columns] + action[columns].astype(np.int64) - 1
            legal = self._legal[chosen] & (self._orderers[columns] == self._layout.powers.index(power))
            row[columns[legal]] = self.vocabulary.numbers[chosen[legal]]
            illegal[power] = tuple(self.vocabulary[index] for index in chosen[~legal])
        self._set_position(batch.resolve(self._positions, row[None]))
        return illegal

    def _observe(self, agents: list[str]) -> dict[str, Observation]:
        numbers = list(map(self._layout.powers.index, agents))
        return {
            agent: {"observation": board, "action_mask": self._mask(number)}
            for agent, number, board in zip(agents, numbers, self._boards(numbers), strict=True)
        }

    def _mask(self, power: int) -> tuple[NDArray[np.int8], ...]:
        own = self._legal & (self._orderers == power)[self.vocabulary.provinces]
        flat = np.insert(own.view(np.int8), self._span_starts[:-1], 1)
        ends = np.cumsum(self._sizes).tolist()
        return tuple(flat[start:end] for start, end in zip([0, *ends], ends, strict=False))

    def _boards(self, observers: list[int]) -> list[NDArray[np.float32]]:
        """For each of these powers, a row for each province. The columns are listed in docs/rl.md."""
        positions, layout = self._positions, self._layout
        units, powers = np.arange(1, layout._unit_values), np.arange(len(layout.powers))
        everywhere = np.ones((len(layout.provinces), 1), bool)
        planes = (
            (positions.units[0], units),
            (positions.unit_powers[0], powers),
            (positions.owners[0], powers),
            (positions.dislodged[0], units),
            (positions.dislodged_powers[0], powers),
        )
        columns = [plane[:, None] == values for plane, values in planes]
        columns.append(np.isin(layout.provinces, layout.map.supply_centers)[:, None])
        columns.append(everywhere & (np.arange(len(PHASES)) == positions.phase[0]))
        time_left = everywhere * min((self._end - int(positions.year[0])) / self._years, 1)
        return [
            np.hstack([*columns, everywhere & (powers == observer), time_left], dtype=np.float32)
            for observer in observers
        ]

    def _points(self) -> Mapping[str, int]:
        return dict(zip(self._layout.powers, self._positions.standings()[0].tolist(), strict=True))

    def _is_terminated(self, agent: str) -> bool:
        power, positions = self._layout.powers.index(agent), self._positions
        planes = positions.unit_powers, positions.owners, positions.dislodged_powers
        return bool(positions.winner[0] >= 0) or not any(power in plane for plane in planes)

    def _is_out_of_time(self) -> bool:
        return bool(self._positions.year[0] >= self._end)
