"""Many games of Diplomacy as one Gymnasium environment, on the batch engine."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any, Literal

import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from tabletop_rules._common.arguments import as_choice, check_type, whole_number
from tabletop_rules._common.errors import RulesError
from tabletop_rules.diplomacy import batch
from tabletop_rules.diplomacy.batch._board import board_of, scratch
from tabletop_rules.diplomacy.batch._checks import count_centers
from tabletop_rules.diplomacy.batch._kernels import codes
from tabletop_rules.diplomacy.batch._kernels.entries import resolve_rows
from tabletop_rules.diplomacy.batch._orders import check_orders, shaped_orders
from tabletop_rules.diplomacy.batch._shares import shares_of
from tabletop_rules.rl._episodes import Episodes, GivenMap, NamedRules
from tabletop_rules.rl._vector.kernels import observe
from tabletop_rules.rl._vector.legal_lists import LegalLists
from tabletop_rules.rl._vector.order_space import OrderSpace
from tabletop_rules.rl._vector.recycler import Recycler

Named = dict[str, Any]


class DiplomacyVectorEnv(VectorEnv[Named, Any, NDArray[Any]]):
    """Plays a phase of every game in each step, as `DiplomacyEnv(keep_eliminated=True)` plays one.

    An action has an order's number for each game and province, as `batch.resolve` takes it. The legal ones
    are in `infos`. Rewards are by game and agent: the change in centres or, with `reward="share"`, the
    share of a game that has just ended. A finished game restarts in the next step, which ignores its action.
    Without `rules`, games are played under `datc3`, or under those of a state that is given to `reset`.
    """

    metadata = {"name": "diplomacy_vector_v0", "autoreset_mode": AutoresetMode.NEXT_STEP, "render_modes": []}  # noqa: RUF012
    #: The powers that are not neutral. An agent's number is its place here.
    possible_agents: list[str]
    #: The numbering of provinces and locations.
    layout: batch.Layout

    def __init__(
        self,
        games: int,
        map: GivenMap = "standard",
        rules: NamedRules = None,
        *,
        years: int = 20,
        reward: Literal["centers", "share"] = "centers",
    ) -> None:
        self.num_envs = whole_number(games, "games", 1)
        self._by_share = as_choice(reward, ("centers", "share"), "reward") == "share"
        self._episodes = Episodes(map, rules, years)
        self.layout = layout = self._episodes.starts(None).layout
        self.possible_agents = list(layout.map.players)
        self._legal, self._seen = LegalLists(layout, self.num_envs), Recycler()
        self._is_started = False
        size = len(layout.provinces)
        self._board_shape = size, 2 * (layout._unit_values - 1) + 3 * len(layout.powers) + 7
        self.single_action_space = OrderSpace(layout, (size,))
        self.action_space = OrderSpace(layout, (self.num_envs, size))
        self.single_observation_space = spaces.Dict(
            observation=spaces.Box(0, 1, self._board_shape, np.float32),
            last_orders=OrderSpace(layout, (size,)),
            last_powers=spaces.Box(-1, len(layout.powers) - 1, (size,), np.int16),
        )

    @cached_property
    def observation_space(self) -> spaces.Space[Any]:  # type: ignore[override]
        """Made on first use, as its bounds take more memory than two observations."""
        return batch_space(self.single_observation_space, self.num_envs)

    @property
    def positions(self) -> batch.Positions:
        """The position of each game now. Later steps do not change it."""
        self._check_started()
        return self._starts._with(self._arrays.copy())

    def reset(
        self, *, seed: int | None = None, options: Mapping[str, Any] | None = None
    ) -> tuple[Named, Named]:
        """Begin every game. Returns observations and infos.

        With `options={"state": ...}`, games begin and restart from a `State`, or from `Positions` with a
        row for each game. `seed` decides the random actions, and the choice among too many adjustments.
        """
        seed = None if seed is None else whole_number(seed, "seed", 0)
        check_type(options, Mapping | None, "options", "a mapping or None")
        for key in options or ():
            as_choice(key, ["state"], "an option")
        starts, games = self._episodes.starts((options or {}).get("state")), self.num_envs
        if len(starts) not in (1, games):
            raise RulesError(f"there are {games:,} games, but {len(starts):,} positions to begin from")
        super().reset(seed=seed)
        self._starts = starts.repeat(games // len(starts))
        self._arrays, self._ends = self._starts._arrays.copy(), self._episodes.ends(self._starts)
        self._over: Any = np.zeros(games, np.bool_)
        shape = games, len(self.layout.provinces)
        self._last_orders, self._last_powers = np.zeros(shape, np.int32), np.full(shape, -1, np.int16)
        self._centers, self._is_started = self._count_centers(), True
        return self._observe(), self._infos(np.zeros(shape, np.bool_))

    def step(self, actions: ArrayLike) -> tuple[Named, NDArray[Any], NDArray[Any], NDArray[Any], Named]:
        """Play a phase of each game. Returns observations, rewards, terminations, truncations and infos.

        An order that is not listed counts as no order, and is marked in `infos["illegal"]`. A number that
        is no order raises `RulesError`, and nothing is played. No game is ever truncated.
        """
        self._check_started()
        given: Any = shaped_orders(self.layout, actions, self.num_envs)
        check_orders(self.layout, given, slice(0, self.num_envs))
        arrays, restarting = self._arrays, np.flatnonzero(self._over)
        orders, illegal = self._legal.accept(self._board(), given, self.np_random)
        phase = arrays.clock[:, codes.PHASE]
        moving = np.flatnonzero((phase == codes.SPRING_MOVEMENT) | (phase == codes.FALL_MOVEMENT))
        self._last_orders[moving], self._last_powers[moving] = (
            orders[moving],
            arrays.planes[moving, codes.POWERS],
        )
        resolve_rows(self._board(), scratch.turns, arrays.for_kernels(), orders)

        arrays.put(restarting, self._starts._arrays.take(restarting))
        illegal[restarting], self._last_orders[restarting], self._last_powers[restarting] = False, 0, -1
        won = arrays.clock[:, codes.WINNER] != codes.NO_POWER
        self._over = won | (arrays.clock[:, codes.YEAR] >= self._ends)
        observations, infos = self._observe(), self._infos(illegal)
        return observations, self._rewards(restarting), self._over.copy(), np.zeros_like(self._over), infos

    def random_actions(self) -> NDArray[np.int32]:
        """A legal action for every game, drawn with the generator that `reset` seeds."""
        self._check_started()
        return self._legal.draw(self._board(), self.np_random)

    def _rewards(self, restarted: NDArray[np.intp]) -> NDArray[np.float64]:
        rewards = np.zeros(self._centers.shape)
        if not self._by_share:
            before, self._centers = self._centers, self._count_centers()
            rewards += self._centers - before
            rewards[restarted] = 0
        elif self._over.any():
            ended = self._starts._with(self._arrays.take(self._over))
            rewards[self._over] = shares_of(ended)[:, self.layout.players]
        return rewards

    def _observe(self) -> Named:
        seen = self._seen.zeros((self.num_envs, *self._board_shape), np.float32)
        time_left = self._episodes.time_left(self._ends, self._arrays.clock[:, codes.YEAR])
        observe(self._board(), self._arrays.for_kernels(), time_left, seen)
        return {
            "observation": seen,
            "last_orders": self._last_orders.copy(),
            "last_powers": self._last_powers.copy(),
        }

    def _infos(self, illegal: NDArray[np.bool_]) -> Named:
        return self._legal.update(self._board(), self._arrays.for_kernels(), self._over) | {
            "illegal": illegal
        }

    def _count_centers(self) -> NDArray[np.int16]:
        return count_centers(self.layout, self._arrays)[:, self.layout.players]

    def _board(self) -> Any:
        return board_of(self.layout, self._starts.rules)

    def _check_started(self) -> None:
        if not self._is_started:
            raise RulesError("no game is in progress: call reset")
