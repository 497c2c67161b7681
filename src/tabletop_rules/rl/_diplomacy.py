"""Diplomacy as an environment. It plays by the readable judge, so there is nothing to compile."""

import os
from collections import Counter
from collections.abc import Mapping
from typing import Any, ClassVar, Literal

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from tabletop_rules import diplomacy as dip
from tabletop_rules._common.arguments import as_choice, as_flag, whole_number
from tabletop_rules._common.errors import RulesError
from tabletop_rules.diplomacy import batch
from tabletop_rules.diplomacy._judge.legal_orders import Options, list_options
from tabletop_rules.diplomacy._judge.seasons import adjudicate
from tabletop_rules.diplomacy._model.phase import ADJUSTMENT, PHASES
from tabletop_rules.diplomacy._notation.reading import PowerOrders, as_items
from tabletop_rules.rl._choices import Choices, FlatMaskActions
from tabletop_rules.rl._environment import ByAgent, Environment, Observation


class DiplomacyEnv(Environment):
    """The players are the agents, a step is a phase, and points are supply centres.

    An action has a choice for each province: 0 for no order, or 1 and up for the orders of
    `vocabulary.span(province)`. The game is truncated after `years`, or after `max_cycles` steps.

    The action mask is one array, with the provinces' choices end to end; `mask="tuple"` splits it up.
    With `keep_eliminated`, every player stays an agent until the game ends, as vector wrappers need.
    """

    metadata: ClassVar[dict[str, Any]] = {"name": "diplomacy_v0", "render_modes": ["ansi", "human"]}
    vocabulary: batch.Vocabulary

    def __init__(
        self,
        map: dip.Map | str | os.PathLike[str] = "standard",
        rules: dip.Rules | str | Mapping[str, Any] = "datc3",
        *,
        years: int = 20,
        max_cycles: int | None = None,
        render_mode: str | None = None,
        mask: Literal["flat", "tuple"] = "flat",
        keep_eliminated: bool = False,
    ) -> None:
        super().__init__(max_cycles, render_mode)
        self._flat = as_choice(mask, ("flat", "tuple"), "mask") == "flat"
        self._keep_eliminated = as_flag(keep_eliminated, "keep_eliminated")
        self._start, self._years = dip.start(map, rules), whole_number(years, "years", 1)
        self._choices = Choices.of(self._start.map)
        self.vocabulary = self._choices.vocabulary
        self.possible_agents = list(self._start.map.players)
        self._centers = np.isin(self._choices.provinces, self._start.map.supply_centers)
        self._begin(None, None)
        sizes, board = self._choices.sizes, self.state()
        self.state_space = spaces.Box(0, 1, board.shape, np.float32)
        self.action_spaces = {power: FlatMaskActions(sizes) for power in self.possible_agents}
        self.observation_spaces = {
            power: spaces.Dict(
                observation=spaces.Box(0, 1, (len(board), board.shape[1] + self.max_num_agents), np.float32),
                action_mask=spaces.MultiBinary(int(sizes.sum()))
                if self._flat
                else spaces.Tuple(spaces.MultiBinary(int(size)) for size in sizes),
            )
            for power in self.possible_agents
        }

    @property
    def game_state(self) -> dip.State:
        """The position now."""
        return self._state

    def action_of(self, power: str, orders: PowerOrders) -> NDArray[np.int64]:
        """The action that gives these orders now. Each must be legal, in the form that `legal_orders` has."""
        power, orders = self._agent(self._state.map._power(power)), as_items(orders)
        for problem in dip.check(self._state, power, orders):
            if problem.fatal or dip.Reason(problem.kind).status is dip.Status.ILLEGAL:
                raise RulesError(problem.message)
        row = batch.Positions.from_states([self._state]).encode([{power: orders}])[0]
        options, numbers = self._options[power], self.vocabulary.numbers
        listed = {}
        for column in np.flatnonzero(row):
            province = self._choices.provinces[column]
            by_number = {numbers[self.vocabulary.index(order)]: order for order in options.get(province, ())}
            if row[column] not in by_number:
                raise RulesError(
                    f"the order in {province} must be written as legal_orders lists it, "
                    "with any coast named and with VIA for a move by convoy"
                )
            listed[province] = by_number[row[column]]
        return self._choices.action(listed)

    def state(self) -> NDArray[np.float32]:
        """The whole game, with a row for each province: an observation without the observer's columns."""
        positions, layout = batch.Positions.from_states([self._state]), self.vocabulary.layout
        units, powers = np.arange(1, layout._unit_values), np.arange(len(layout.powers))
        everywhere = np.ones((len(layout.provinces), 1), bool)
        time_left = min((self._end - self._state.phase.year) / (self._years * layout.map.year_step), 1)
        columns = [
            positions.units[0, :, None] == units,
            positions.unit_powers[0, :, None] == powers,
            positions.owners[0, :, None] == powers,
            positions.dislodged[0, :, None] == units,
            positions.dislodged_powers[0, :, None] == powers,
            self._centers[:, None],
            everywhere & (np.arange(len(PHASES)) == positions.phase[0]),
            everywhere * time_left,
        ]
        return np.hstack(columns, dtype=np.float32)

    def _text(self) -> str:
        """The position, with a line for each power."""
        state, lines = self._state, []
        for power, units in state.units.items():
            listed = [*map(str, units), *(f"{unit} (dislodged)" for unit in state.dislodged[power])]
            lines.append(f"{power} ({len(state.centers[power])}): {', '.join(listed)}")
        return "\n".join([str(state.phase), *lines])

    def _begin(self, seed: int | None, state: Any) -> None:
        state = self._start if state is None else state
        if not isinstance(state, dip.State) or state.map != self._start.map or state.winner:
            raise RulesError(f"the state must be an unfinished game on the map {self._start.map.name!r}")
        years = self._years + (state.phase.season is dip.Season.WINTER)
        self._end = state.phase.year + years * state.map.year_step
        self._set_position(state)

    def _set_position(self, state: dip.State) -> None:
        self._state, self._eliminated = state, state.eliminated
        self._options: dict[str, Options] = {power: {} for power in self.possible_agents}
        for province, orders in list_options(state, None).items():
            self._options[state._orderer(province)][province] = orders

    def _draw(self, agent: str) -> NDArray[np.int64]:
        options = list(self._options[agent].items())
        if self._state.phase.kind is ADJUSTMENT:
            options = self._rng.sample(options, min(abs(self._state.adjustments[agent]), len(options)))
        return self._choices.action({province: self._rng.choice(orders) for province, orders in options})

    def _play(self, actions: ByAgent) -> dict[str, tuple[Any, ...]]:
        legal: dict[str, list[dip.Order]] = {}
        illegal = {}
        for power, action in actions.items():
            legal[power] = []
            refused: list[dip.Order] = []
            for province, order in self._choices.orders(action, f"the action of {power}").items():
                listed = [option._text for option in self._options[power].get(province, ())]
                (legal[power] if order._text in listed else refused).append(order)
            illegal[power] = tuple(refused)
        self._set_position(adjudicate(self._state, legal)[0])
        return illegal

    def _observe(self, agents: list[str]) -> dict[str, Observation]:
        board, observations = self.state(), {}
        # The columns of the observing power go before the last one.
        unmarked = np.zeros((len(board), board.shape[1] + self.max_num_agents), np.float32)
        first = board.shape[1] - 1
        unmarked[:, :first], unmarked[:, -1] = board[:, :first], board[:, -1]
        for agent in agents:
            seen, mask = unmarked.copy(), self._choices.flat_mask(self._options[agent])
            seen[:, first + self.possible_agents.index(agent)] = 1
            observations[agent] = {
                "observation": seen,
                "action_mask": mask if self._flat else self._choices.split(mask),
            }
        return observations

    def _points(self) -> Mapping[str, int]:
        return Counter(self._state._center_owners.values())

    def _is_terminated(self, agent: str) -> bool:
        return bool(self._state.winner) or (agent in self._eliminated and not self._keep_eliminated)

    def _is_out_of_time(self) -> bool:
        return self._state.phase.year >= self._end
