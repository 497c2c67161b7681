"""A player for every kind of phase: it guesses the others' orders, and plays its best reply."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

import attrs
import numpy as np

from tabletop_rules._common.arguments import as_flag, whole_number
from tabletop_rules._common.errors import check_rng
from tabletop_rules.diplomacy._judge.seasons import actors
from tabletop_rules.diplomacy._model.orders import Order
from tabletop_rules.diplomacy._model.phase import MOVEMENT
from tabletop_rules.diplomacy._model.state import State, check_state
from tabletop_rules.diplomacy.batch._kernels import codes
from tabletop_rules.diplomacy.batch._positions import Positions
from tabletop_rules.diplomacy.search._aims import Aims
from tabletop_rules.diplomacy.search._engine import MOST_EFFORT, Engine, Orders, new_seed
from tabletop_rules.diplomacy.search._style import Choices, Style
from tabletop_rules.diplomacy.search._table import Table
from tabletop_rules.diplomacy.search._weights import bot_model_of

#: A bot makes one guess at the others' orders for so many positions of its effort, within these limits.
_POSITIONS_PER_GUESS, _FEWEST_GUESSES, _MOST_GUESSES = 100, 24, 1_000
#: This many of every eight guesses come from people's habits, and as many from the greedy policy. The rest
#: follow the style that was learnt.
_PLAIN_EIGHTHS = 1
#: The part of the effort that goes to working out the last phase's orders.
_LEARNING_PART = 0.25
#: One climb is made for so many positions, within these limits.
_POSITIONS_PER_CLIMB, _MOST_CLIMBS = 10_000, 200


class _Memory(NamedTuple):
    """The last position that a power was shown, and the style learnt up to it.

    After a movement it also has the others' choices and its own orders, to learn from the next position.
    """

    positions: Positions
    style: Style
    choices: Choices | None = None
    orders: Orders | None = None


@attrs.frozen(eq=False, repr=False)
class _Bot:
    effort: int
    learns: bool
    _memories: dict[str, _Memory] = attrs.field(factory=dict)

    def __call__(self, state: State, player: str, rng: Random) -> tuple[Order, ...]:
        check_state(state)
        check_rng(rng)
        player, engine = state.map._power(player), Engine(Positions.from_states([state]))
        power = engine.layout.powers.index(player)
        memory, orders = _Memory(engine.positions, self._style(player, engine.positions)), None
        if player in actors(state):
            generator = np.random.default_rng(rng.getrandbits(64))
            has_rivals = any(state.units[other] for other in state.map.players if other != player)
            is_guessing = state.phase.kind is MOVEMENT and has_rivals
            guesses, starts, choices = self._guess(
                engine, power, memory.style if is_guessing else None, generator
            )
            judge = Engine(engine.positions, model=bot_model_of(state.map))
            orders = _best_reply(judge, power, guesses, starts, self.effort, generator)
            memory = memory._replace(choices=choices, orders=orders)
        if self.learns:
            self._memories[player] = memory
        return () if orders is None else engine.decode(power, orders[None])[0]

    def _style(self, player: str, positions: Positions) -> Style:
        """A position that cannot follow the last one begins a new game."""
        memory = self._memories.get(player)
        if memory and memory.positions == positions:
            return memory.style
        if not memory or not _can_follow(memory.positions, positions):
            return Style()
        if memory.choices is None or memory.orders is None:
            return memory.style
        aims = Aims(memory.positions, positions.layout.powers.index(player))
        chances, effort = memory.choices.chances(memory.style.weights), int(self.effort * _LEARNING_PART)
        # The caller's generator is left alone, so that asking twice about a position gives the same orders.
        rng = np.random.default_rng(len(memory.style.seen))
        return memory.style.after(
            memory.choices, aims.likelihoods(memory.orders, positions, chances, effort, rng)
        )

    def _guess(
        self, engine: Engine, power: int, style: Style | None, rng: np.random.Generator
    ) -> tuple[Orders, Orders, Choices | None]:
        """Rows of the others' likely orders, rows of own orders to climb from, and the others' choices."""
        count = min(max(self.effort // _POSITIONS_PER_GUESS, _FEWEST_GUESSES), _MOST_GUESSES)
        if style is None:
            drawn = engine.draw_greedily(max(count // 8, _FEWEST_GUESSES), new_seed(rng))
            return drawn, drawn, None
        usual = max(count // 4, 32)
        people, greedy = (
            engine.draw_as_people(usual, new_seed(rng)),
            engine.draw_greedily(usual, new_seed(rng)),
        )
        aims = Aims(engine.positions, power)
        choices, plain = Choices.of(aims, people, greedy), count * _PLAIN_EIGHTHS // 8
        learnt = aims.draw(choices.chances(style.weights), count - 2 * plain, rng)
        return rng.permutation(np.concatenate([people[:plain], greedy[:plain], learnt])), people, choices

    def __repr__(self) -> str:
        return f"search.bot(effort={self.effort}, learn={self.learns})"


def bot(effort: int = 30_000, *, learn: bool = True) -> Callable[[State, str, Random], tuple[Order, ...]]:
    """A function of `(state, player, rng)` that gives a full set of legal orders, like `random_orders`.

    `effort` is about how many positions it tries in a phase. From the positions that it is shown, it learns
    how the other powers play. It forgets that when a position cannot follow the last one, so games that are
    played side by side need a bot each. With `learn=False` its orders depend on the state and `rng` alone.
    """
    return _Bot(whole_number(effort, "the effort", 1, MOST_EFFORT), as_flag(learn, "learn"))


def _can_follow(earlier: Positions, later: Positions) -> bool:
    """Whether `later` is later, with no movement phase between the two."""
    if (earlier.layout, earlier.rules) != (later.layout, later.rules):
        return False
    phases = codes.WINTER + 1
    years, rest = divmod(int(later.year[0]) - int(earlier.year[0]), later.map.year_step)
    start, end = int(earlier.phase[0]), phases * years + int(later.phase[0])
    movements = codes.SPRING_MOVEMENT, codes.FALL_MOVEMENT
    is_gap = any(between % phases in movements for between in range(start + 1, end))
    return start < end and not rest and not is_gap


def _best_reply(
    engine: Engine, power: int, guesses: Orders, starts: Orders, effort: int, rng: np.random.Generator
) -> Orders:
    """Each climb fits a part of the guesses, and the plan that does best against all of them is chosen."""
    effort = int(effort * (1 - _LEARNING_PART))
    climbs = min(max(effort // _POSITIONS_PER_CLIMB, 1), _MOST_CLIMBS)
    plans = []
    for index in range(climbs):
        trials = rng.permutation(guesses)[: max(len(guesses) // climbs, _FEWEST_GUESSES)]
        plans.append(
            engine.climb(power, starts[index % len(starts)], trials, new_seed(rng), effort // climbs)[0]
        )
    (shares,) = Table(engine, []).shares(guesses, [(power, np.array(plans))])
    return plans[int(shares.mean(axis=1).argmax())]
