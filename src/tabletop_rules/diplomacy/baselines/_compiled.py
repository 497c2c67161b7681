"""Players made from the batch engine and the search, which they import only when they are called."""

from functools import lru_cache
from random import Random
from typing import TYPE_CHECKING

from tabletop_rules._common.errors import check_rng
from tabletop_rules.diplomacy._judge.seasons import actors
from tabletop_rules.diplomacy._model.orders import Order
from tabletop_rules.diplomacy._model.state import State

if TYPE_CHECKING:
    from tabletop_rules.diplomacy.search import Analysis


def acting(state: State, player: str, rng: Random) -> str | None:
    """Checks a player's arguments. Gives the power's code, or `None` if it has nothing to decide."""
    check_rng(rng)
    powers = actors(state)
    return power if (power := state.map._power(player)) in powers else None


def greedy(state: State, player: str, rng: Random) -> tuple[Order, ...]:
    """The batch engine's greedy policy. Needs the extra `fast`."""
    from tabletop_rules.diplomacy.batch import Positions, random_orders

    if not (power := acting(state, player, rng)):
        return ()
    positions = Positions.from_states([state])
    return positions.decode(random_orders(positions, rng.getrandbits(32), policy="greedy"))[0].get(power, ())


def habits(state: State, player: str, rng: Random) -> tuple[Order, ...]:
    """One draw from the search's model of what people order. Needs the extra `fast`."""
    from tabletop_rules.diplomacy.batch import Positions
    from tabletop_rules.diplomacy.search._engine import Engine

    if not (power := acting(state, player, rng)):
        return ()
    positions = Positions.from_states([state])
    return positions.decode(Engine(positions).draw_as_people(1, rng.getrandbits(32)))[0].get(power, ())


def equilibrium(state: State, player: str, rng: Random) -> tuple[Order, ...]:
    """A draw from the mix that `search.analyse` finds with an effort of 20,000. Needs the extra `fast`."""
    if not (power := acting(state, player, rng)):
        return ()
    mix = _analysis(state).mix(power)
    return rng.choices([orders for orders, _ in mix], [chance for _, chance in mix])[0]


@lru_cache(maxsize=16)
def _analysis(state: State) -> "Analysis":
    """All the powers of a game share one."""
    from tabletop_rules.diplomacy.search import analyse

    return analyse(state, 20_000, progress=False)
