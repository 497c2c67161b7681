"""An opening as a value, the published ones, and reading one from its orders or its name."""

import csv
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from typing import NamedTuple

import attrs

from tabletop_rules._common.errors import OrderError, RulesError, did_you_mean, listing, quote
from tabletop_rules.diplomacy._model.maps.map import Map
from tabletop_rules.diplomacy._model.orders import Convoy, Hold, Move, Order, Retreat, SupportMove
from tabletop_rules.diplomacy._model.state import State
from tabletop_rules.diplomacy._model.units import ARMY, province_of
from tabletop_rules.diplomacy._notation.reading import PowerOrders
from tabletop_rules.diplomacy._play.mixes import first_problem, read_orders
from tabletop_rules.diplomacy._play.ruleset import legal_orders, start

#: One legal order for each unit of a power, in the form that `legal_orders` gives, sorted by text.
Opening = tuple[Order, ...]
#: The results of `in_one_spelling`, by the text of the order. The map has only so many legal orders.
_SPELLINGS: dict[str, Order] = {}


class Published(NamedTuple):
    games: int
    names: tuple[str, ...]


@cache
def first_state() -> State:
    return start()


def is_standard_map(board: Map) -> bool:
    """Its name does not matter."""
    ours, theirs = (
        (at._lookups.moves, at.powers, at.players, at.year_step) for at in (first_state().map, board)
    )
    return ours == theirs


def is_first_state(state: State) -> bool:
    """Whether this is the standard starting position, under any rules."""
    first = first_state()
    alike = state.phase == first.phase and (state.units, state.centers) == (first.units, first.centers)
    return alike and is_standard_map(state.map)


def as_power(power: str) -> str:
    return first_state().map._power(power)


def text_of(opening: Opening) -> str:
    return ", ".join(map(str, opening))


@cache
def published(power: str) -> dict[str, Published]:
    """A power's published openings, by the text of their orders, the most played first."""
    lines = files(__package__).joinpath("published.tsv").read_text(encoding="utf-8").splitlines()
    rows = (line.split("\t") for line in lines if line.startswith(power))
    return {orders: Published(int(games), tuple(names)) for _, orders, games, *names in rows}


@cache
def survey_rows() -> list[dict[str, str]]:
    """The Droidippy survey as text, for a reader that may lack pandas."""
    lines = files(__package__).joinpath("droidippy.tsv").read_text(encoding="utf-8").splitlines()
    return list(csv.DictReader((line for line in lines if not line.startswith("#")), delimiter="\t"))


def published_name(power: str, text: str) -> str | None:
    entry = published(power).get(text)
    return entry.names[0] if entry and entry.names else None


def label_of(power: str, text: str) -> str:
    """An opening's name or, if it has none, its orders."""
    return published_name(power, text) or text


def name_of(power: str, orders: PowerOrders) -> str | None:
    """The conventional name of a power's Spring 1901 orders, in any notation. Unordered units hold.

    `None` if they have no name, or are not all legal. Unreadable text raises `OrderError`.
    """
    read = read_orders(power := as_power(power), orders, first_state())
    if first_problem(power, read, first_state()):
        return None
    return published_name(power, text_of(with_holds(power, read)))


def read_opening(power: str, given: PowerOrders) -> Opening:
    """An opening from its legal orders or its name. Anything else raises `RulesError`."""
    if isinstance(given, str) and given not in published(power) and (found := texts_of_name(power, given)):
        if len(found) > 1:
            choices = listing(map(repr, found), "or")
            raise RulesError(f"{quote(given)} names several openings, so give the orders: {choices}")
        given = found[0]
    return with_holds(power, read_spring_orders(power, given))


def read_spring_orders(power: str, given: PowerOrders) -> list[Order]:
    """Legal orders for some of a power's units. Anything else raises `RulesError`."""
    try:
        orders = read_orders(power, given, first_state())
    except OrderError as error:
        names = [name for entry in published(power).values() for name in entry.names]
        if isinstance(given, str) and (hint := did_you_mean(given, names)):
            raise RulesError(f"{power} has no opening called {quote(given)}{hint}") from error
        raise
    if fault := first_problem(power, orders, first_state()):
        raise RulesError(f"not an opening of {power}: {fault}")
    return orders


def texts_of_name(power: str, name: str) -> list[str]:
    """The orders of each opening with this name. Main names are searched before alternative names."""
    wanted = name.strip().casefold()
    for part in (slice(1), slice(None)):
        if found := [
            text for text, entry in published(power).items() if wanted in map(str.casefold, entry.names[part])
        ]:
            return found
    return []


def with_holds(power: str, orders: Iterable[Order]) -> Opening:
    """The opening that legal orders make, with a hold for each unit that has none."""
    by_unit = {unit: Hold(unit) for unit in first_state().units[power]} | {
        order.unit: in_one_spelling(order) for order in orders
    }
    return tuple(sorted(by_unit.values(), key=str))


def in_one_spelling(order: Order) -> Order:
    """One form for all the ways to write a legal order.

    A move has VIA only if it cannot go by land, and only a fleet's own destination has a coast.
    """
    if (text := order._text) not in _SPELLINGS:
        _SPELLINGS[text] = _respelt(order)
    return _SPELLINGS[text]


def _respelt(order: Order) -> Order:
    if isinstance(order, Move | Retreat):
        written = province_of(order.destination) if order.unit.type is ARMY else order.destination
        step = first_state().map._lookups.steps[str(order.unit)].get(written)
        order = attrs.evolve(order, destination=step.location if step else written)
        return attrs.evolve(order, via_convoy=step is None) if isinstance(order, Move) else order
    if isinstance(order, SupportMove | Convoy):
        return attrs.evolve(order, destination=province_of(order.destination))
    return order


def options_of(power: str) -> list[tuple[Order, ...]]:
    """Each unit's legal orders, with the units in the sequence of an opening."""
    return sorted(legal_orders(first_state(), power).values(), key=lambda orders: str(orders[0]))
