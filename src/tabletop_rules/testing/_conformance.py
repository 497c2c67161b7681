"""The `Ruleset` contract as a test, for any game."""

import pickle
from collections.abc import Mapping
from random import Random
from typing import TYPE_CHECKING, Any

from tabletop_rules import RulesError, Ruleset, SealedOrders, Table
from tabletop_rules._common.arguments import whole_number

if TYPE_CHECKING:
    from tabletop_rules import diplomacy, dupli
    from tabletop_rules.diplomacy._notation.reading import PowerOrders
    from tabletop_rules.dupli._play import Orders

    # Here mypy checks that our own games have the protocol's signatures.
    _DIPLOMACY: Ruleset[diplomacy.State, str, PowerOrders] = diplomacy
    _DUPLI: Ruleset[dupli.State, int, Orders] = dupli


def check_ruleset(game: Ruleset, state: Any = None, *, seed: int = 0, steps: int = 50) -> Any:
    """Play up to `steps` random steps from `state`, by default `game.start()`, and return the last state.

    Raises `AssertionError` at the first broken promise: states are hashable, picklable values; exactly the
    actors have legal orders, in a stable order; random orders depend on the `rng` alone and pass `check`;
    `resolve` is pure, agrees with a `Table`, and raises at the end of the game.
    """
    _require(isinstance(game, Ruleset), "a game has all eight functions of Ruleset")
    state = game.start() if state is None else state
    rng = Random(whole_number(seed, "seed"))
    for _ in range(whole_number(steps, "steps")):
        _require(_is_value(state), "a state is equal by content, hashable and picklable")
        actors = list(game.actors(state))
        _check_players(game, state, actors)
        if not actors:
            _check_the_end(game, state)
            break
        state = _check_step(game, state, {player: _draw(game, state, player, rng) for player in actors})
    return state


def _require(kept: object, promise: str) -> None:
    if not kept:
        raise AssertionError(f"broken promise: {promise}")


def _is_value(value: object) -> bool:
    try:
        return len({value, pickle.loads(pickle.dumps(value))}) == 1
    except (TypeError, AttributeError, pickle.PicklingError):
        return False


def _check_players(game: Ruleset, state: Any, actors: list[Any]) -> None:
    standings = game.standings(state)
    _require(isinstance(standings, Mapping), "standings maps players to points")
    _require(
        len(set(actors)) == len(actors) and set(actors) <= set(standings), "actors are players, each once"
    )
    copy = pickle.loads(pickle.dumps(state))
    for player in standings:
        options = game.legal_orders(state, player)
        _require(bool(options) == (player in actors), "exactly the actors have legal orders")
        _require(list(options) == list(game.legal_orders(copy, player)), "legal orders have a stable order")
        _require(game.view(state, player) == game.view(copy, player), "equal states give equal views")


def _draw(game: Ruleset, state: Any, player: Any, rng: Random) -> Any:
    seed = rng.random()
    orders = game.random_orders(state, player, Random(seed))
    _require(
        orders == game.random_orders(state, player, Random(seed)), "random_orders depends on its rng alone"
    )
    _require(not game.check(state, player, orders), "check finds no problem in random_orders")
    return orders


def _check_step(game: Ruleset, state: Any, orders: dict[Any, Any]) -> Any:
    copy = pickle.loads(pickle.dumps(state))
    resolution = game.resolve(state, SealedOrders(orders))
    _require(state == copy, "resolve leaves its state unchanged")
    backwards = dict(reversed(orders.items()))
    _require(
        game.resolve(copy, backwards).state == resolution.state,
        "resolve is pure, and takes any mapping in any order",
    )
    table = Table(game, state)
    for player, own in backwards.items():
        table.submit(player, own)
    _require(table.reveal().state == resolution.state, "a Table gives the same next state")
    return resolution.state


def _check_the_end(game: Ruleset, state: Any) -> None:
    try:
        game.resolve(state, {})
    except RulesError:
        return
    _require(False, "resolve raises RulesError once nobody acts, as the game is then over")
