"""Where text becomes typed orders."""

from collections.abc import Iterable, Mapping

import attrs

from tabletop_rules._errors import OrderError, RulesError, quote
from tabletop_rules.diplomacy._map import Map
from tabletop_rules.diplomacy._orders import (
    Build,
    Convoy,
    Move,
    Order,
    Retreat,
    SupportHold,
    SupportMove,
    other_unit,
)
from tabletop_rules.diplomacy._phase import MOVEMENT, RETREAT
from tabletop_rules.diplomacy._state import State
from tabletop_rules.diplomacy._units import Unit
from tabletop_rules.diplomacy.notation.canonical import read_canonical
from tabletop_rules.diplomacy.notation.parser import read_freely

MAX_LENGTH = 1_000
_MAX_REMEMBERED = 100_000

PowerOrders = Iterable[Order | str] | Order | str | None
# Canonical text that was read before: its order, and the text of the units that it names.
_Remembered = dict[str, tuple[Order, frozenset[str]]]


def _no_texts_yet(_: Map) -> _Remembered:
    return {}


def parse_order(text: str, state: State, power: str | None = None) -> Order:
    """Read one order. The unit on the board overrides a wrong unit type or coast.

    Reading is not judging: an illegal order reads fine. Unreadable text raises `OrderError`.
    """
    return read_order(text, state, None if power is None else state.map._power(power))


def read_order(given: Order | str, state: State, power: str | None) -> Order:
    text = given._text if isinstance(given, Order) else given
    if not isinstance(text, str):
        raise OrderError(f"an order is text or an Order, not {quote(text)}")
    remembered = state.map._derive(_no_texts_yet)
    if text in remembered:
        return _fit(remembered[text][0], state, power)
    if len(text) > MAX_LENGTH:
        raise OrderError(
            f"{quote(text)} is over the limit of {MAX_LENGTH:,} characters for an order", text=text
        )
    order = read_canonical(text, state.map._tables)
    if order is None:
        return _fit(read_freely(text, state, power), state, power)
    if len(remembered) >= _MAX_REMEMBERED:
        remembered.clear()
    remembered[text] = order, frozenset([unit._text for unit in (order.unit, other_unit(order)) if unit])
    return _fit(order, state, power)


def read_all(orders: Mapping[str, PowerOrders], state: State) -> dict[str, tuple[Order, ...]]:
    """Everybody's orders, by power in alphabetical order."""
    if not isinstance(orders, Mapping):
        raise RulesError(f"orders must be a mapping by power, not {type(orders).__name__}")
    # In a movement phase, remembered text whose units are all on the board needs no more work.
    remembered = state.map._derive(_no_texts_yet) if state.phase.kind is MOVEMENT else {}
    present = {unit._text for unit in state._units.values()} if remembered else set()
    read: dict[str, tuple[Order, ...]] = {}
    for name, given in orders.items():
        power = name if name in state.map._tables.homes else state.map._power(name)
        own = []
        for item in given if type(given) is list else as_items(given):
            known = remembered.get(item if type(item) is str else getattr(item, "_text", ""))
            if known is not None and known[1] <= present:
                own.append(known[0])
                continue
            try:
                own.append(read_order(item, state, power))
            except OrderError as error:
                error.args = (f"{power}: {error}",)
                raise
        read[power] = (*read[power], *own) if power in read else tuple(own)
    return dict(sorted(read.items()))


def as_items(given: PowerOrders) -> Iterable[Order | str]:
    """One power's orders may be several, a single one, or `None`."""
    if given is None:
        return ()
    if isinstance(given, str | Order):
        return (given,)
    if isinstance(given, set | frozenset):
        return sorted(given, key=str)
    if isinstance(given, Mapping | bytes) or not isinstance(given, Iterable):
        raise OrderError(f"a power's orders are a list of text or Order values, not {type(given).__name__}")
    return given


def _fit(order: Order, state: State, power: str | None) -> Order:
    """Put the board's own units into an order. In a retreat phase, a plain move is a retreat."""
    if order.unit is None or isinstance(order, Build):
        return order
    if type(order) is Move and state.phase.kind is RETREAT and not order.via_convoy:
        order = Retreat(order.unit, order.destination)
    assert order.unit is not None
    dislodged = state._dislodged.get(order.unit.province)
    # A province can hold both a dislodged unit and its attacker. The power tells which is meant.
    if dislodged and (
        power is None or power != state._powers.get(order.unit.province) or power == dislodged.power
    ):
        unit = dislodged.unit
    else:
        unit = _on_board(order.unit, state)
    if unit is not order.unit:
        order = attrs.evolve(order, unit=unit)
    if isinstance(order, SupportHold | SupportMove):
        if (other := _on_board(order.supported, state)) is not order.supported:
            return attrs.evolve(order, supported=other)
    elif isinstance(order, Convoy) and (other := _on_board(order.convoyed, state)) is not order.convoyed:
        return attrs.evolve(order, convoyed=other)
    return order


def _on_board(unit: Unit, state: State) -> Unit:
    return state._units.get(unit.province, unit)
