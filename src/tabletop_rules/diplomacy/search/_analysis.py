"""Analysing one phase for all powers at once."""

from collections.abc import Mapping
from functools import cached_property, partial
from math import inf
from numbers import Real
from typing import Any, NamedTuple

import attrs
import numpy as np
from tqdm import tqdm

from tabletop_rules._common.arguments import as_flag, whole_number, wrong_type
from tabletop_rules._common.errors import RulesError
from tabletop_rules.diplomacy._judge.seasons import actors
from tabletop_rules.diplomacy._model.orders import Hold, Order
from tabletop_rules.diplomacy._model.phase import MOVEMENT
from tabletop_rules.diplomacy._model.state import State, check_state
from tabletop_rules.diplomacy._notation.reading import PowerOrders
from tabletop_rules.diplomacy._play.mixes import first_problem, mixes_by_power, read_mix, read_orders
from tabletop_rules.diplomacy.batch._chunks import thread_count
from tabletop_rules.diplomacy.search import _reports
from tabletop_rules.diplomacy.search._endgames.engine import EndgameEngine
from tabletop_rules.diplomacy.search._engine import MOST_EFFORT, Engine, Orders, new_seed
from tabletop_rules.diplomacy.search._evaluation import by_player
from tabletop_rules.diplomacy.search._solver import FIRST_CANDIDATES, Solution, Solver, first_strategy
from tabletop_rules.diplomacy.search._table import Strategy, Table

Mix = tuple[tuple[tuple[Order, ...], float], ...]
#: How many draws of the others' orders `Analysis.value_of` takes.
_TRIALS = 4_000
#: People's orders are drawn once for so many positions of the effort.
_POSITIONS_PER_DRAW = 500
#: Seconds before a progress bar appears.
_PROGRESS_DELAY = 6


class Estimate(NamedTuple):
    """An expected share of the game, and its standard error. The error covers only the luck of the draws."""

    value: float
    error: float


@attrs.frozen(repr=False)
class Analysis:
    """What `analyse` found in `state`. In a notebook it shows as a table and a board.

    `values` has each player's expected share of the game when all play their mixes. `gains` has what each
    would add to its share by the best deviation found: the nearer to 0, the nearer to an equilibrium.
    """

    state: State
    values: dict[str, float] = attrs.field(hash=False)
    gains: dict[str, float] = attrs.field(hash=False)
    _mixes: dict[str, Mix] = attrs.field(hash=False)
    _seed: int

    def mix(self, power: str) -> Mix:
        """Pairs of orders and their probability, likeliest first. A power with no decision has no orders."""
        return self._mixes[self.state.map._power(power)]

    def value_of(self, power: str, orders: PowerOrders) -> Estimate:
        """The power's expected share if it gives these orders, and the others keep to their mixes.

        The orders count as in `resolve`, so an illegal one is a hold. Every call uses the same draws.
        """
        power, (engine, trials) = self.state.map._power(power), self._trials
        if power not in self.values:
            raise RulesError(f"{power} is neutral, so it has no share of the game")
        number = engine.layout.powers.index(power)
        own = engine.positions.encode([{power: read_orders(power, orders, self.state)}])
        shares = engine.evaluate(own | engine.without(number, trials)).shares[:, number]
        return Estimate(float(shares.mean()), float((shares - shares[0]).std(ddof=1) / len(shares) ** 0.5))

    @cached_property
    def _trials(self) -> tuple[Engine, Orders]:
        engine = EndgameEngine(self.state)
        strategies = [_strategy_of(engine, power, dict(mix)) for power, mix in self._mixes.items()]
        return engine, Table(engine, strategies).draw(_TRIALS, np.random.default_rng(self._seed))

    def __reduce__(self) -> tuple[Any, ...]:
        return Analysis, (self.state, self.values, self.gains, self._mixes, self._seed)

    def __str__(self) -> str:
        return _reports.text(self)

    def __repr__(self) -> str:
        shares = ", ".join(f"{power} {value:.2f}" for power, value in self.values.items())
        return f"<Analysis of {self.state.phase}: {shares}>"

    def _repr_html_(self) -> str:
        return _reports.html(self)


def analyse(
    state: State,
    effort: int = 1_000_000,
    seed: int = 1,
    against: Mapping[str, Any] | Any = None,
    anchor: Mapping[str, Any] | Any = None,
    anchor_weight: float = 0.03,
    *,
    threads: int | None = 1,
    progress: bool = True,
) -> Analysis:
    """An equilibrium of this phase, in which each power plays for its expected share of the game.

    `effort` is about how many positions are tried. `against` fixes the mixes of some powers. `anchor` gives
    some a prior, such as what people play: the higher `anchor_weight`, the nearer they stay to it. Both map a
    power to one set of orders, to pairs of orders and a weight, or to weights by orders; or they are frames
    of `openings`. An illegal order in them raises `RulesError`, and for a power in both, `against` counts.

    Other powers take a forced solo and keep to a stalemate line, and a solo that a line denies has no chance.

    The result depends on the arguments alone, and not on `threads`.
    """
    check_state(state)
    effort = whole_number(effort, "the effort", 1, MOST_EFFORT)
    rng = np.random.default_rng(whole_number(seed, "the seed", 0))
    if isinstance(anchor_weight, bool) or not isinstance(anchor_weight, Real) or not 0 <= anchor_weight < inf:
        raise wrong_type("anchor_weight", "a number, 0 or more", anchor_weight)
    engine = EndgameEngine(state, thread_count(threads))
    given = _given_strategies(engine, state, anchor, "anchor")
    given |= _given_strategies(engine, state, against, "against")
    drawn = engine.draw_as_people(
        min(FIRST_CANDIDATES + effort // _POSITIONS_PER_DRAW, _TRIALS), new_seed(rng)
    )
    strategies = [
        given.get(power) or first_strategy(engine, engine.layout.powers.index(power), drawn)
        for power in actors(state)
    ]
    if strategies:
        engine.evaluate(drawn[:1])  # The bar's clock starts after the kernels are compiled.
        hidden = not as_flag(progress, "progress")
        with tqdm(
            total=effort,
            unit=" positions",
            unit_scale=True,
            delay=_PROGRESS_DELAY,
            leave=False,
            disable=hidden,
        ) as bar:
            table = Table(engine, strategies, bar.update, drawn)
            solution = Solver(table, float(anchor_weight), rng).solve(effort)
    else:
        solution = Solution(engine.evaluate().shares[0], np.zeros(len(engine.layout.powers)))
    powers = engine.layout.powers
    mixes: dict[str, Mix] = dict.fromkeys(powers, (((), 1.0),))
    mixes.update((powers[strategy.power], _mix_of(engine, strategy)) for strategy in strategies)
    values, gains = (by_player(engine.layout, figures) for figures in solution)
    return Analysis(state, values, gains, mixes, new_seed(rng))


def _given_strategies(engine: Engine, state: State, given: Any, name: str) -> dict[str, Strategy]:
    strategies = {}
    for power, mix in mixes_by_power(given, state.map, name).items():
        if mix is None:
            continue
        if isinstance(mix, list | tuple) and not mix and power in actors(state):
            raise RulesError(f"{name} has nothing for {power}: if it is to give no orders, write [([], 1)]")
        read = read_mix(state.map, power, mix, partial(_read_legal_orders, state, power, name))
        strategy = _strategy_of(engine, power, read)
        strategies[power] = attrs.evolve(strategy, prior=strategy.mix, is_fixed=name == "against")
    return strategies


def _read_legal_orders(state: State, power: str, name: str, given: PowerOrders) -> tuple[Order, ...]:
    """Sorted, and with a hold for each unit that has no order, so that equal sets are found equal."""
    orders = read_orders(power, given, state)
    if problem := first_problem(power, orders, state):
        raise RulesError(f"{name} has orders that {power} cannot give: {problem}")
    if state.phase.kind is MOVEMENT:
        ordered = {order.unit for order in orders}
        orders += (Hold(unit) for unit in state.units[power] if unit not in ordered)
    return tuple(sorted(orders, key=str))


def _strategy_of(engine: Engine, power: str, mix: Mapping[tuple[Order, ...], float]) -> Strategy:
    rows = engine.positions.repeat(len(mix)).encode({power: orders} for orders in mix)
    candidates, places = np.unique(rows, axis=0, return_inverse=True)
    probabilities = np.bincount(places.ravel(), list(mix.values())).astype(float)
    return Strategy(engine.layout.powers.index(power), candidates, probabilities)


def _mix_of(engine: Engine, strategy: Strategy) -> Mix:
    mix: dict[tuple[Order, ...], float] = {}
    for orders, probability in zip(
        engine.decode(strategy.power, strategy.candidates), strategy.mix, strict=True
    ):
        if probability:
            mix[orders] = mix.get(orders, 0) + float(probability)
    return tuple(sorted(mix.items(), key=lambda pair: -pair[1]))
