"""A player for every kind of phase."""

from collections.abc import Callable
from functools import partial
from random import Random

import numpy as np

from tabletop_rules._common.errors import check_rng
from tabletop_rules.diplomacy._judge.seasons import actors
from tabletop_rules.diplomacy._model.orders import Order
from tabletop_rules.diplomacy._model.state import State, check_state
from tabletop_rules.diplomacy.batch._checks import whole_number
from tabletop_rules.diplomacy.batch._positions import Positions
from tabletop_rules.diplomacy.search._engine import MOST_EFFORT, Engine, Orders, new_seed
from tabletop_rules.diplomacy.search._table import Table

#: A bot draws one guess at the others' orders for so many positions of its effort, within these limits.
_POSITIONS_PER_GUESS, _FEWEST_GUESSES, _MOST_GUESSES = 150, 4, 2_000
_CLIMBS = 3


def bot(effort: int = 40_000) -> Callable[[State, str, Random], tuple[Order, ...]]:
    """A function of `(state, player, rng)` that gives a full set of legal orders, like `random_orders`.

    It plays the best reply that it finds to a range of likely orders of the other powers. `effort` is about
    how many positions it tries. Its orders depend only on that, the state and `rng`. It can be pickled.
    """
    return partial(_orders, whole_number(effort, "the effort", 1, MOST_EFFORT))


def _orders(effort: int, state: State, player: str, rng: Random) -> tuple[Order, ...]:
    check_state(state)
    check_rng(rng)
    if (player := state.map._power(player)) not in actors(state):
        return ()
    engine = Engine(Positions.from_states([state]))
    power = engine.layout.powers.index(player)
    chosen = best_reply(engine, power, effort, np.random.default_rng(rng.getrandbits(64)))
    return engine.decode(power, chosen[None])[0]


def best_reply(engine: Engine, power: int, effort: int, rng: np.random.Generator) -> Orders:
    count = min(max(effort // _POSITIONS_PER_GUESS, _FEWEST_GUESSES), _MOST_GUESSES)
    people, greedy = engine.draw_as_people(count, new_seed(rng)), engine.draw_greedily(count, new_seed(rng))
    guesses = rng.permutation(np.concatenate([people, greedy]))
    plans = []
    for index in range(_CLIMBS):
        trials = guesses[index::_CLIMBS]
        plans.append(engine.climb(power, people[index], trials, new_seed(rng), effort // _CLIMBS)[0])
    (shares,) = Table(engine, []).shares(guesses, [(power, np.array(plans))])
    return plans[shares.mean(axis=1).argmax()]
