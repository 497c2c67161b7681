"""Reading the orders that `Explorer.given` asks for, and finding the sets of orders that contain them."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

import attrs

from tabletop_rules._common.errors import OrderError, RulesError, quote
from tabletop_rules.diplomacy._judge.checks import is_legal
from tabletop_rules.diplomacy._model.orders import Build, Order, destination_of, other_unit
from tabletop_rules.diplomacy._model.phase import RETREAT, Phase
from tabletop_rules.diplomacy._model.state import State
from tabletop_rules.diplomacy._model.units import FLEET, Unit, province_of
from tabletop_rules.diplomacy._notation.board import fit
from tabletop_rules.diplomacy._notation.reading import PowerOrders, as_items, read_order
from tabletop_rules.diplomacy._play.mixes import read_orders
from tabletop_rules.diplomacy._play.ruleset import check
from tabletop_rules.diplomacy.openings._digests import POWERS, UNITS, WAIVE, Digest, index_of
from tabletop_rules.diplomacy.openings._names import (
    first_state,
    read_spring_orders,
    text_of,
    texts_of_name,
    with_holds,
)

_ARMY_WORD = re.compile(r"(?<![a-zａ-ｚ])(a|ａ|army)(?![a-zａ-ｚ])|陸軍", re.IGNORECASE)


class _Wanted(NamedTuple):
    """An order in which the unit's type and the coasts may be left open, as they differ between games."""

    order: Order
    has_type: bool

    def means(self, unit: Unit) -> bool:
        own = self.order.unit
        assert own is not None
        return own.location in (unit.location, unit.province) and (own.type is unit.type or not self.has_type)

    def matches(self, played: Order) -> bool:
        if type(played) is not type(self.order) or (played.unit and not self.means(played.unit)):
            return False
        helped, other = other_unit(self.order), other_unit(played)
        if helped and other and helped.province != other.province:
            return False
        wanted, found = destination_of(self.order) or "", destination_of(played) or ""
        return (
            wanted == found if "/" in wanted and "/" in found else province_of(wanted) == province_of(found)
        )


def sets_with(
    power: str, given: PowerOrders, phase: Phase, games: Sequence[Digest], exactly: bool
) -> set[str]:
    """The sets of orders that contain the given ones, or are `exactly` those.

    Raises if the orders are impossible in all the games.
    """
    index, seat = index_of(phase), POWERS.index(power)
    items = as_items(given)
    if len(items) == 1 and isinstance(name := items[0], str) and (named := texts_of_name(power, name)):
        if index:
            raise RulesError(f"{quote(name)} is an opening of S1901M, not of {phase}: leave out the phase")
        return set(named)
    board = attrs.evolve(first_state(), phase=phase, units={}, unit_powers={})
    if index:
        wanted = [each for item in items for each in _read(power, item, board)]
    else:
        wanted = [_Wanted(order, True) for order in read_spring_orders(power, given)]
    if not wanted:
        raise RulesError(f"no orders of {power} were given: give one or more, or the name of an opening")
    provinces = [each.order.unit.province for each in wanted if each.order.unit]
    if twice := next((province for province in provinces if provinces.count(province) > 1), None):
        raise RulesError(f"{power} was given two orders for {twice}")
    if exactly and not index:
        return {text_of(with_holds(power, (each.order for each in wanted)))}
    games = [game for game in games if index < len(game.turns)]
    sets = {text: text.split(", ") for game in games if (text := game.orders(seat, index))}
    played = {text: read_order(text, board, power) for text in set().union(*sets.values())}
    for each in wanted:
        matching = {text for text, order in played.items() if each.matches(order)}
        if index and not matching:
            _refuse_if_impossible(power, each, phase, games)
        sets = {text: orders for text, orders in sets.items() if not matching.isdisjoint(orders)}
    return {
        text
        for text, orders in sets.items()
        if not exactly or len(orders) - (WAIVE in orders) == len(provinces)
    }


def _read(power: str, item: Order | str, board: State) -> list[_Wanted]:
    """On the empty `board`, a unit on land whose type is not written is read as an army."""
    armies = []
    for part in filter(_ARMY_WORD.search, re.split("[,;\n、]", str(item))):
        with suppress(OrderError):
            armies += read_orders(power, part, board)
    return [
        _Wanted(order, order in armies or (order.unit is not None and order.unit.type is FLEET))
        for order in read_orders(power, [item], board)
    ]


def _refuse_if_impossible(power: str, wanted: _Wanted, phase: Phase, games: Sequence[Digest]) -> None:
    """An order is possible if the power could have given it in one of the games."""
    index, seat, unit = index_of(phase), POWERS.index(power), wanted.order.unit
    places = [place for place, other in enumerate(UNITS) if unit and wanted.means(other)]

    def has_unit(game: Digest) -> bool:
        turn = game.turns[index]
        if unit is None or isinstance(wanted.order, Build):
            return True
        if phase.kind is RETREAT:
            return any(victim.power == power and wanted.means(victim.unit) for victim in turn.dislodged)
        return any(turn.units[place] == seat for place in places)

    first = None
    for game in filter(has_unit, games):
        state = game.position(phase)
        if is_legal(state, power, fit(wanted.order, state, power)):
            return
        first = first or state
    if first:
        reason = check(first, power, wanted.order)[0].message
        raise RulesError(f"{power} could not order {wanted.order} in {phase} in any game. In one: {reason}")
    if not games:
        raise RulesError(f"no game reached {phase}")
    assert unit is not None
    kind = "unit" if not wanted.has_type else "fleet" if unit.type is FLEET else "army"
    kind = f"dislodged {kind}" if phase.kind is RETREAT else kind
    raise RulesError(f"{power} has no {kind} in {unit.location} in {phase} in any game")
