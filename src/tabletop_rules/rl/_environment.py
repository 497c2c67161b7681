"""What the environments of both games share: `reset`, `step`, and the checks of their arguments."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from random import Random
from typing import Any

import numpy as np
from gymnasium.spaces import Space
from numpy.typing import NDArray
from pettingzoo import ParallelEnv

from tabletop_rules._common.arguments import as_choice, check_type, is_one_of, whole_number
from tabletop_rules._common.errors import RulesError, int_if_integral, listing, quote

Observation = dict[str, Any]
ByAgent = dict[str, Any]


class Environment(ParallelEnv, ABC):  # type: ignore[misc]
    """A reward is the change in an agent's points. A malformed action raises; an illegal one does not."""

    possible_agents: list[str]
    observation_spaces: dict[str, Space[Any]]
    action_spaces: dict[str, Space[Any]]
    state_space: Space[Any]

    def __init__(self, max_cycles: int | None, render_mode: str | None) -> None:
        self.render_mode = as_choice(render_mode, [None, *self.metadata["render_modes"]], "render_mode")
        self.max_cycles = None if max_cycles is None else whole_number(max_cycles, "max_cycles", 1)
        self.agents: list[str] = []
        self._cycles, self._rng = 0, Random()

    def observation_space(self, agent: str) -> Space[Any]:
        """A dict of `observation`, an array of floats, and `action_mask`."""
        return self.observation_spaces[self._agent(agent)]

    def action_space(self, agent: str) -> Space[Any]:
        """The agent's actions. Its `sample` takes the `action_mask` of an observation."""
        return self.action_spaces[self._agent(agent)]

    def _agent(self, agent: str) -> str:
        if not is_one_of(agent, self.possible_agents):
            raise RulesError(f"unknown agent {quote(agent)}: the agents are {listing(self.possible_agents)}")
        return agent

    def reset(
        self, seed: int | None = None, options: Mapping[str, Any] | None = None
    ) -> tuple[ByAgent, ByAgent]:
        """Begin a game. `options={"state": ...}` begins it from a state of yours.

        `seed` decides all that is drawn by lot in this game, and in later ones that get no seed.
        """
        check_type(int_if_integral(seed), int | None, "seed", "a whole number or None")
        check_type(options, Mapping | None, "options", "a mapping or None")
        self._begin(seed, (options or {}).get("state"))
        if seed is not None:
            # Not the bare seed: that is for deals, and the two must not draw the same numbers.
            self._rng.seed(f"actions {int(seed):x}")
        self.agents = [agent for agent in self.possible_agents if not self._is_terminated(agent)]
        self._cycles = 0
        if self.render_mode == "human":
            self.render()
        return self._observe(self.agents), {agent: {} for agent in self.agents}

    def step(self, actions: Mapping[str, Any]) -> tuple[ByAgent, ByAgent, ByAgent, ByAgent, ByAgent]:
        """Play one action for each agent. Returns observations, rewards, terminations, truncations and infos.

        A reward is the change in the agent's points. What the mask does not allow is listed in
        `infos[agent]["illegal"]`. An action outside the action space raises `RulesError`.
        """
        agents = self._playing()
        check_type(actions, Mapping, "actions", "a mapping by agent")
        for agent in actions:
            self._agent(agent)
        before = self._points()
        illegal = self._play({agent: actions[agent] for agent in agents if agent in actions})
        after = self._points()
        self._cycles += 1
        terminated = {agent: self._is_terminated(agent) for agent in agents}
        out_of_time = self.max_cycles is not None and self._cycles >= self.max_cycles
        self.agents = [agent for agent in agents if not terminated[agent] and not out_of_time]
        if self.render_mode == "human":
            self.render()
        return (
            self._observe(agents),
            {agent: float(after[agent] - before[agent]) for agent in agents},
            terminated,
            {agent: out_of_time and not terminated[agent] for agent in agents},
            {agent: {"illegal": illegal.get(agent, ())} for agent in agents},
        )

    def random_action(self, agent: str) -> Any:
        """A legal action, drawn with the generator that `reset` seeds."""
        self._playing()
        return self._draw(self._agent(agent))

    def render(self) -> str | None:
        """The game as text. The mode `ansi` returns it; `human` prints it, also on `reset` and `step`."""
        if self.render_mode == "human" and (text := self._text()):
            print(text, end="\n\n")
        return self._text() if self.render_mode == "ansi" else None

    def _playing(self) -> list[str]:
        if not self.agents:
            raise RulesError("no game is in progress: call reset")
        return self.agents

    @abstractmethod
    def state(self) -> NDArray[np.float32]:
        """The whole game as one array in `state_space`, for a critic that sees more than an agent does."""

    @abstractmethod
    def _text(self) -> str: ...

    @abstractmethod
    def _draw(self, agent: str) -> Any: ...

    @abstractmethod
    def _begin(self, seed: int | None, state: Any) -> None: ...

    @abstractmethod
    def _play(self, actions: ByAgent) -> dict[str, tuple[Any, ...]]:
        """Returns each agent's illegal choices."""

    @abstractmethod
    def _observe(self, agents: list[str]) -> dict[str, Observation]: ...

    @abstractmethod
    def _points(self) -> Mapping[str, int]: ...

    @abstractmethod
    def _is_terminated(self, agent: str) -> bool: ...
