"""A player for every kind of phase: it guesses the others' orders, and plays its best reply."""

from collections.abc import Callable
from functools import cache
from random import Random

import attrs
import numpy as np

from tabletop_rules._common.arguments import as_flag, whole_number
from tabletop_rules._common.errors import check_rng
from tabletop_rules.diplomacy._judge.seasons import actors
from tabletop_rules.diplomacy._model.orders import Order
from tabletop_rules.diplomacy._model.phase import MOVEMENT, RETREAT, Season
from tabletop_rules.diplomacy._model.state import State, check_state
from tabletop_rules.diplomacy._play.ruleset import start
from tabletop_rules.diplomacy.batch._positions import Positions
from tabletop_rules.diplomacy.search._aims import Aims
from tabletop_rules.diplomacy.search._endgames.duels import (
    deciding_retreats,
    forcing_solo,
    near_solo,
    stopping_solo,
)
from tabletop_rules.diplomacy.search._endgames.lines import line_for, on_line
from tabletop_rules.diplomacy.search._engine import MOST_EFFORT, Engine, Orders, new_seed
from tabletop_rules.diplomacy.search._guesses import Guesses, Knowledge, guess_moves
from tabletop_rules.diplomacy.search._memory import MOST_GAMES, Memory, recall
from tabletop_rules.diplomacy.search._table import Table
from tabletop_rules.diplomacy.search._weights import bot_model_of
from tabletop_rules.diplomacy.tactics import Stalemate

#: The parts of the effort that go to climbs against some of the guesses, and to a last one against all.
_CLIMBS_PART, _LAST_PART = 0.4, 0.2
#: One climb is made for so many positions of the effort, within a limit, against so many guesses.
_POSITIONS_PER_CLIMB, _MOST_CLIMBS, _TRIALS = 30_000, 200, 64


@attrs.frozen(eq=False, repr=False)
class _Bot:
    effort: int
    learns: bool
    _memories: dict[str, list[Memory]] = attrs.field(factory=dict)

    def __call__(self, state: State, player: str, rng: Random) -> tuple[Order, ...]:
        check_state(state)
        check_rng(rng)
        player = state.map._power(player)
        _compile()  # This process may have got the bot from another.
        judge = Engine(Positions.from_states([state]), model=bot_model_of(state.map))
        power, memories = judge.layout.powers.index(player), self._memories.setdefault(player, [])
        known = self._learn(recall(memories, state), player, judge.positions)
        memory = Memory(state, known, None, ())
        if player in actors(state):
            generator = np.random.default_rng(rng.getrandbits(64))
            has_rivals = any(state.units[other] for other in state.map.players if other != player)
            if state.phase.kind is MOVEMENT and has_rivals:
                guesses = guess_moves(judge, power, known, self.effort)
            else:
                guesses = Guesses.greedy(judge, generator)
            line = line_for(state, player)
            plan = _best_reply(judge, power, guesses, line, self.effort, generator)
            orders = _proven(state, player, line, judge.decode(power, plan[None])[0])
            memory = Memory(state, known, guesses.expectation, orders)
        if self.learns:
            memories[:] = [*memories, memory][-MOST_GAMES:]
        return memory.orders

    def _learn(self, memory: Memory | None, player: str, positions: Positions) -> Knowledge:
        if memory is None:
            return Knowledge()
        earlier = Positions.from_states([memory.state])
        if memory.expectation is None or earlier == positions:
            return memory.known
        aims = Aims(earlier, earlier.layout.powers.index(player))
        [own] = earlier.encode([{player: memory.orders}])
        return memory.known.after(aims, memory.expectation, own, positions, self.effort)

    def __repr__(self) -> str:
        return f"search.bot(effort={self.effort}, learn={self.learns})"


def bot(effort: int = 200_000, *, learn: bool = True) -> Callable[[State, str, Random], tuple[Order, ...]]:
    """A function of `(state, player, rng)` that gives a full set of legal orders, like `random_orders`.

    It takes every solo that one turn can force, stops one when its own units can be sure to, and keeps to
    a stalemate line that denies one. Otherwise `effort` sets how many positions it tries in a phase.

    From the positions that it is shown it learns how the other powers play, in each of up to 16 games side
    by side. With `learn=False` its orders depend on the state and `rng` alone.
    """
    made = _Bot(whole_number(effort, "the effort", 1, MOST_EFFORT), as_flag(learn, "learn"))
    _compile()
    return made


@cache
def _compile() -> None:
    """Call every kernel that a game needs, so that no move has to wait for the compiler."""
    engine, rng = Engine(Positions.from_states([start()])), np.random.default_rng(0)
    guesses = guess_moves(engine, 0, Knowledge(), 1)
    engine.decode(0, _best_reply(engine, 0, guesses, None, 1, rng)[None])


def _best_reply(
    judge: Engine, power: int, guesses: Guesses, line: Stalemate | None, effort: int, rng: np.random.Generator
) -> Orders:
    """Each climb fits some of the guesses. The plan that does best against all of them climbs on."""
    rows, starts = guesses.rows, rng.permutation(guesses.starts)
    is_open = np.ones(rows.shape[1], bool)
    if line and judge.positions[0].phase.kind is MOVEMENT:
        name = judge.layout.powers[power]
        [needed] = judge.positions.encode([{name: line.orders[name]}])
        is_open = needed == 0
        starts = np.where(is_open, starts, needed)
    climbs = min(max(effort // _POSITIONS_PER_CLIMB, 1), _MOST_CLIMBS)
    each, plans = int(effort * _CLIMBS_PART / climbs), []
    for index in range(climbs):
        trials = rng.permutation(rows)[:_TRIALS]
        plans.append(judge.climb(power, starts[index % len(starts)], trials, new_seed(rng), each, is_open)[0])
    (shares,) = Table(judge, []).shares(rows, [(power, np.array(plans))])
    best = plans[int(shares.mean(axis=1).argmax())]
    return judge.climb(power, best, rows, new_seed(rng), int(effort * _LAST_PART), is_open)[0]


def _proven(state: State, power: str, line: Stalemate | None, orders: tuple[Order, ...]) -> tuple[Order, ...]:
    """The orders, changed as far as a proof asks. A win comes first, then stopping one, then the line."""
    is_spring = state.phase.season is Season.SPRING
    if line:
        orders = on_line(state, power, line, orders)
    if state.phase.kind is not MOVEMENT:
        return deciding_retreats(state, power, orders) if state.phase.kind is RETREAT else orders
    if line and is_spring:
        return orders
    if winning := forcing_solo(state, power, orders):
        return winning
    for rival in reversed(near_solo(state, 0)):
        if rival != power:
            orders = stopping_solo(state, power, rival, orders) or orders
    return orders
