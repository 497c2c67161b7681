"""Diplomacy as an environment. It plays by the readable judge, so there is nothing to compile."""

from collections import Counter
from collections.abc import Mapping
from typing import Any, ClassVar, Literal

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from tabletop_rules import diplomacy as dip
from tabletop_rules._common.arguments import as_choice, as_flag
from tabletop_rules._common.errors import RulesError
from tabletop_rules.diplomacy import batch
from tabletop_rules.diplomacy._games.reconcile import with_rules
from tabletop_rules.diplomacy._judge.legal_orders import Options, list_options
from tabletop_rules.diplomacy._judge.seasons import adjudicate
from tabletop_rules.diplomacy._model.phase import ADJUSTMENT, PHASES
from tabletop_rules.diplomacy._notation.reading import PowerOrders, as_items
from tabletop_rules.rl._choices import Choices, FlatMaskActions
from tabletop_rules.rl._environment import ByAgent, Environment, Observation
from tabletop_rules.rl._episodes import Episodes, GivenMap, NamedRules


class DiplomacyEnv(Environment):
    """The players are the agents, a step is a phase, and points are supply centres.

    An action has a choice for each province: 0 for no order, or 1 and up for the orders of
    `vocabulary.span(province)`. The game ends after `years`, and is truncated after `max_cycles` steps.
    Without `rules`, a game is played under `datc3`, or under those of a state that is given to `reset`.

    The action mask is one array, with the provinces' choices end to end; `mask="tuple"` splits it up.
    With `keep_eliminated`, every player stays an agent until the game ends, as vector wrappers need.
    """

    metadata: ClassVar[dict[str, Any]] = {"name": "diplomacy_v0", "render_modes": ["ansi", "human"]}
    vocabulary: batch.Vocabulary

    def __init__(
        self,
        map: GivenMap = "standard",
        rules: NamedRules = None,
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
        self._episodes = Episodes(map, rules, years)
        self._choices = Choices.of(self._episodes.opening.map)
        self.vocabulary = self._choices.vocabulary
        self.possible_agents = list(self._episodes.opening.map.players)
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
        columns = [
            positions.units[0, :, None] == units,
            positions.unit_powers[0, :, None] == powers,
            positions.owners[0, :, None] == powers,
            positions.dislodged[0, :, None] == units,
            positions.dislodged_powers[0, :, None] == powers,
            layout.centers[:, None],
            everywhere & (np.arange(len(PHASES)) == positions.phase[0]),
            everywhere * self._episodes.time_left(self._end, self._state.phase.year),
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
        starts = self._episodes.starts(state)
        if len(starts) != 1:
            raise RulesError(f"the state must be one game, not {len(starts):,}")
        self._end = int(self._episodes.ends(starts)[0])
        self._set_position(with_rules(state, starts.rules) if isinstance(state, dip.State) else starts[0])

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
            if self._state.phase.kind is ADJUSTMENT:  # The judge carries out the first, up to what is due.
                self._rng.shuffle(legal[power])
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
        is_over = bool(self._state.winner) or self._state.phase.year >= self._end
        return is_over or (agent in self._eliminated and not self._keep_eliminated)
