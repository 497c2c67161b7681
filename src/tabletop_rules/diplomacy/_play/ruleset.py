"""Diplomacy as a `Ruleset`. These functions read the orders and pass them to the judge."""

import os
from collections.abc import Mapping
from random import Random
from typing import Any

from tabletop_rules._common.errors import OrderError, Problem, RulesError, check_rng, language
from tabletop_rules._common.frozen import FrozenMap
from tabletop_rules._referee.negotiation import Negotiation
from tabletop_rules._referee.values import to_data
from tabletop_rules.diplomacy._explain.explanations import Narrator
from tabletop_rules.diplomacy._explain.wording import wording
from tabletop_rules.diplomacy._judge.checks import hopeless_orders
from tabletop_rules.diplomacy._judge.legal_orders import list_options
from tabletop_rules.diplomacy._judge.seasons import adjudicate
from tabletop_rules.diplomacy._model.maps.map import Map, load_map
from tabletop_rules.diplomacy._model.orders import Order
from tabletop_rules.diplomacy._model.phase import MOVEMENT, Phase, Season
from tabletop_rules.diplomacy._model.rules import Rules, as_rules
from tabletop_rules.diplomacy._model.state import State, check_state
from tabletop_rules.diplomacy._notation.parser.phrases import PHRASES, power_name
from tabletop_rules.diplomacy._notation.reading import PowerOrders, as_items, read_all, read_order
from tabletop_rules.diplomacy._play.by_province import OrdersByProvince
from tabletop_rules.diplomacy._play.random_play import draw_orders
from tabletop_rules.diplomacy._play.resolution import Resolution


def start(
    map: Map | str | os.PathLike[str] = "standard", rules: Rules | str | Mapping[str, Any] = "datc3"
) -> State:
    """The opening position of a map, under a preset or your own `Rules`."""
    board = load_map(map)
    units = {power.code: power.units for power in board._parts.powers}
    return State.from_dict(
        {"phase": _first_phase(board), "units": units, "map": board, "rules": as_rules(rules)}
    )


def _first_phase(board: Map) -> str:
    season = board._parts.first_season[0].upper()
    return f"{season}{board.first_year}{'A' if season == 'W' else 'M'}"


def resolve(state: State, orders: Mapping[str, PowerOrders]) -> Resolution:
    """Adjudicate one phase. `orders` holds each power's `Order` values or text.

    Illegal orders are results, with reasons. Unreadable text raises `OrderError` before anything
    is resolved; an unknown power, or a game that is already won, raises `RulesError`.
    """
    check_state(state)
    if state._winner:
        raise RulesError(_game_over(state))
    read = read_all(orders, state)
    after, dislodged = adjudicate(state, read)
    return Resolution(state, FrozenMap(read), after, tuple(dislodged))


def legal_orders(state: State, player: str | None = None) -> dict[str, tuple[Order, ...]]:
    """Province code to its legal orders, for one power or for all, in a stable order.

    Each distinct order is there once, in its fullest form: coasts named, `VIA` on every move by
    sea. In winter each site where a power can build also offers `WAIVE`. A fleet's orders can also
    be looked up by its coast, such as `STP/SC`.
    """
    check_state(state)
    return OrdersByProvince(list_options(state, None if player is None else state.map._power(player)))


def check(state: State, player: str, orders: PowerOrders, *, lang: str = "en") -> tuple[Problem, ...]:
    """The problems with one power's orders, without resolving; empty if there are none.

    It finds unreadable text, illegal orders, and orders that do not match the power's other orders,
    such as a support for a move that was not ordered. A unit without an order is not a problem.
    With `lang="ja"`, the messages are in Japanese.
    """
    check_state(state)
    power, lang = state.map._power(player), language(lang)
    if state.winner:
        return (Problem("game-over", _game_over(state, lang), fatal=True),)
    problems, read = [], []
    for item in as_items(orders):
        try:
            read.append(read_order(item, state, power, lang))
        except OrderError as error:
            problems.append(error._problem())
    for outcome, phrase in hopeless_orders(state, power, read):
        narrator = Narrator(state, wording(state.map, lang))
        problems.append(
            Problem(outcome.reason.value, narrator.tell(outcome, phrase), text=str(outcome.order))
        )
    return tuple(problems)


def random_orders(state: State, player: str, rng: Random) -> tuple[Order, ...]:
    """A full set of legal orders that passes `check`. The result depends only on the state and `rng`.

    Each unit picks one of its legal orders with equal chances, and picks again if that order does not
    match the power's other orders.
    """
    check_state(state)
    check_rng(rng)
    return draw_orders(state, state.map._power(player), rng)


def view(state: State, player: str) -> State:
    """What a power may know: the whole position, as nothing on the board is hidden."""
    check_state(state)
    state.map._power(player)
    return state


def standings(state: State) -> dict[str, int]:
    """Supply centres by power, for each that is not neutral."""
    check_state(state)
    centers = state.centers
    return {power: len(centers[power]) for power in state.map.players}


def negotiation(state: State) -> Negotiation | None:
    """The surviving powers may negotiate before a movement: 20 minutes in the first spring, then 15."""
    check_state(state)
    if state.winner or state.phase.kind is not MOVEMENT:
        return None
    opening = Phase.parse(_first_phase(state.map))
    first = state.phase == (
        Phase.parse(f"S{opening.year + state.map.year_step}M") if opening.season is Season.WINTER else opening
    )
    players = tuple(power for power in state.map.players if power not in state.eliminated)
    return Negotiation(players, seconds=(20 if first else 15) * 60)


@to_data.register
def _order_as_data(order: Order, _: object) -> str:
    return str(order)


@to_data.register
def _state_as_data(state: State, _: object) -> dict[str, Any]:
    """A table also keeps where each attack came from, so that its reasons stay the same."""
    origins = {
        at: unit.attacked_from for at, unit in state._dislodged.items() if unit.attacked_from is not None
    }
    return {"State": state.to_dict() | ({"attacked_from": origins} if origins else {})}


def _game_over(state: State, lang: str = "en") -> str:
    return PHRASES.say("game-over", lang, winner=power_name(state.map, str(state.winner), lang))
