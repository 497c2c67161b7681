"""Dupli as an environment. An agent observes only its `view`."""

from collections.abc import Container, Iterable, Mapping
from random import Random
from typing import Any, ClassVar

import attrs
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from tabletop_rules import dupli
from tabletop_rules._common.errors import RulesError, quote
from tabletop_rules.dupli._cards import BALANCED_HAND, ROUNDS, TARGETABLE, Pair, in_order, legal_pairs
from tabletop_rules.dupli._state import Deal
from tabletop_rules.rl._environment import ByAgent, Environment, Observation

_PAIRS = legal_pairs(in_order(BALANCED_HAND * 2))


class DupliEnv(Environment):
    """The agents are `seat_0` and so on, a step is a reveal or a choice of target, and points are cards.

    An action is an index into `actions`. Action 0 waits, and is the only one for a seat with nothing to
    choose. An illegal or missing action is replaced by the last of the seat's legal actions; when choosing a
    target, that is to decline.
    """

    metadata: ClassVar[dict[str, Any]] = {"name": "dupli_v0", "render_modes": ["ansi", "human"]}
    actions: tuple[Pair | dupli.Target | None, ...]

    def __init__(
        self,
        players: int = 2,
        deal: Deal = "balanced",
        rules: dupli.Rules | None = None,
        *,
        max_cycles: int | None = None,
        render_mode: str | None = None,
    ) -> None:
        super().__init__(max_cycles, render_mode)
        self._start = self._state = dupli.start(players, deal, 0, rules)
        self._seeds, self._report, self._has_rules = Random(), "", rules is not None
        self.possible_agents = [f"seat_{seat}" for seat in range(players)]
        targets = [dupli.Target(seat, card) for seat in range(players) for card in (None, *TARGETABLE)]
        self.actions = (None, *_PAIRS, *targets, dupli.Target(None))
        most, shape = len(BALANCED_HAND) * players, self.state().shape
        self.state_space = spaces.Box(0, most, shape, np.float32)
        self.action_spaces = {agent: spaces.Discrete(len(self.actions)) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, most, shape, np.float32),
                action_mask=spaces.MultiBinary(len(self.actions)),
            )
            for agent in self.possible_agents
        }

    @property
    def game_state(self) -> dupli.State:
        """The whole state now, with every secret."""
        return self._state

    def state(self) -> NDArray[np.float32]:
        """Like an observation, but it shows every hand, and marks the seats that must act."""
        everything = attrs.evolve(dupli.view(self._state, 0), hands=self._state.hands)
        return np.array(_features(everything, dupli.actors(self._state)), np.float32)

    def _text(self) -> str:
        """The last step, in words."""
        return self._report

    def _draw(self, agent: str) -> int:
        options = dupli.legal_orders(self._state, self.possible_agents.index(agent))
        return self.actions.index(self._rng.choice(options)) if options else 0

    def _begin(self, seed: int | None, state: Any) -> None:
        players, start = len(self.possible_agents), self._start
        if seed is not None:
            self._seeds.seed(int(seed))
        if state is None:
            state = dupli.start(players, start.deal, self._seeds.getrandbits(63), start.rules)
        elif not isinstance(state, dupli.State) or len(state.hands) != players or not dupli.actors(state):
            raise RulesError(f"the state must be an unfinished game for {players} players")
        elif self._has_rules:
            effects = state._effects and attrs.evolve(state._effects, rules=start.rules)
            if effects and effects != effects._skip_cards_without_target():
                raise RulesError("the state waits for a target, but the environment's rules allow none")
            state = attrs.evolve(state, rules=start.rules, effects=effects)
        self._state, self._report = state, ""

    def _play(self, actions: ByAgent) -> dict[str, tuple[Any, ...]]:
        orders: dict[int, Any] = {}
        illegal = {}
        for seat, agent in enumerate(self.possible_agents):
            number = actions.get(agent, 0)
            if isinstance(number, bool) or not self.action_spaces[agent].contains(number):
                last = len(self.actions) - 1
                raise RulesError(
                    f"the action of {agent} must be a number from 0 to {last}, not {quote(number)}"
                )
            options, chosen = dupli.legal_orders(self._state, seat), self.actions[number]
            if chosen not in (options or [None]):
                illegal[agent] = (chosen,)
            if options:
                orders[seat] = chosen if chosen in options else options[-1]
        result = dupli.resolve(self._state, orders)
        self._state, self._report = result.state, result.explain() if self.render_mode else ""
        return illegal

    def _observe(self, agents: list[str]) -> dict[str, Observation]:
        views = {agent: dupli.view(self._state, self.possible_agents.index(agent)) for agent in agents}
        return {
            agent: {
                "observation": np.array(_features(view, [view.seat]), np.float32),
                "action_mask": np.array(
                    [action in (view.options or [None]) for action in self.actions], np.int8
                ),
            }
            for agent, view in views.items()
        }

    def _points(self) -> Mapping[str, int]:
        return dict(zip(self.possible_agents, self._state.scores, strict=True))

    def _is_terminated(self, agent: str) -> bool:
        return not dupli.actors(self._state)


def _features(view: dupli.View, marked: Container[int]) -> list[int]:
    """As listed in docs/rl.md."""
    features = [view.round == number for number in range(1, ROUNDS + 1)]
    features += [view.effect is card for card in (dupli.Card.REVOLUTION, dupli.Card.BENEVOLENCE)]
    numbers = [*features, view.remainder, *_counts(view.played)]
    for seat, hand in enumerate(view.hands):
        numbers += [seat in marked, view.scores[seat], *_counts(hand or ())]
        numbers += _counts(view.plays[seat] if view.plays else ())
        aimed = [choice.target.card for choice in view.choices if choice.target.seat == seat]
        numbers += [aimed.count(card) for card in (None, *TARGETABLE)]
        numbers.append(sum(choice.seat == seat for choice in view.choices))
    return numbers


def _counts(cards: Iterable[dupli.Card]) -> list[int]:
    return [tuple(cards).count(card) for card in dupli.Card]
