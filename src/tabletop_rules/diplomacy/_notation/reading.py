"""Where text becomes typed orders."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from operator import attrgetter
from typing import Any

from tabletop_rules._common.arguments import is_iterable
from tabletop_rules._common.errors import OrderError, RulesError, language, quote
from tabletop_rules.diplomacy._model.maps.map import Map
from tabletop_rules.diplomacy._model.orders import Order, other_unit
from tabletop_rules.diplomacy._model.phase import MOVEMENT
from tabletop_rules.diplomacy._model.state import State, check_state
from tabletop_rules.diplomacy._notation.board import fit, owner_of
from tabletop_rules.diplomacy._notation.canonical import read_canonical
from tabletop_rules.diplomacy._notation.parser.meaning import Meaning
from tabletop_rules.diplomacy._notation.parser.parser import MAX_LENGTH, MAX_REMEMBERED, Parser
from tabletop_rules.diplomacy._notation.parser.phrases import PHRASES, power_name, quoted

_MAX_REMEMBERED = 100_000
_TEXT, _NAMED = attrgetter("_text"), attrgetter("_named")

PowerOrders = Iterable[Order | str] | Order | str | None


class _Remembered(dict[str, Order]):
    """Canonical text that was read on a map, with the order as written. Other text is a `KeyError`."""

    def __init__(self, board: Map) -> None:
        self.lookups = board._lookups

    def __missing__(self, text: str) -> Order:
        order = (
            read_canonical(text, self.lookups) if isinstance(text, str) and len(text) <= MAX_LENGTH else None
        )
        if order is None:
            raise KeyError(text)
        if len(self) >= _MAX_REMEMBERED:
            self.clear()
        self[text] = order
        return order


def parse_order(text: str, state: State, power: str | None = None, *, lang: str = "en") -> Order:
    """Read one order in any style of docs/notation.md. The board fills in what is left out.

    Reading is not judging: an illegal order reads fine. Unreadable text, and free text beside
    the order, raise `OrderError`, whose message is in Japanese with `lang="ja"`.
    """
    check_state(state)
    return read_order(text, state, None if power is None else state.map._power(power), language(lang))


def read_order(given: Order | str, state: State, power: str | None, lang: str = "en") -> Order:
    text = given._text if isinstance(given, Order) else given
    if not isinstance(text, str):
        raise OrderError(PHRASES.say("not-text", lang, value=quote(text)))
    worded = state.map._derive(_worded_orders) if state.phase.kind is MOVEMENT else {}
    if (order := worded.get(text)) and _stands_as_named(order, state):
        return order
    if order := read_if_canonical(text, state, power):
        return order
    parser = Parser(state, lang)
    found = parser.read(text, power)
    if not isinstance(found, Meaning):
        raise parser.refusal(text, power)
    if conflict := sender_conflict(found, state, power, text, lang):
        raise conflict
    if found.sender is None and parser.has_one_reading(text) and _stands_as_named(found.order, state):
        if len(worded) >= MAX_REMEMBERED:
            worded.clear()
        worded[text] = found.order
    return found.order


def _worded_orders(_: Map) -> dict[str, Order]:
    """Orders in words that mean the same in every movement phase in which their units stand as named."""
    return {}


def _stands_as_named(order: Order, state: State) -> bool:
    unit, other = order.unit, other_unit(order)
    if unit is None or state._units.get(unit.province) is not unit:
        return False
    return other is None or state._units.get(other.province) is other


def read_if_canonical(text: str, state: State, power: str | None) -> Order | None:
    try:
        return fit(state.map._derive(_Remembered)[text], state, power)
    except KeyError:
        return None


def sender_conflict(
    meaning: Meaning, state: State, power: str | None, text: str, lang: str = "en"
) -> OrderError | None:
    """Text that names one power is not carried out by another. For a foreign unit it is just illegal."""
    order, sender = meaning
    if sender is None or power is None or power == sender or (order.unit and owner_of(order, state) != power):
        return None
    names = {"sender": power_name(state.map, sender, lang), "power": power_name(state.map, power, lang)}
    message = PHRASES.say("other-sender", lang, text=quoted(text.strip(), lang), **names)
    return OrderError(message, text=text, position=0)


def read_all(orders: Mapping[str, PowerOrders], state: State) -> dict[str, tuple[Order, ...]]:
    """Everybody's orders, by power in alphabetical order."""
    if type(orders) is not dict and not isinstance(orders, Mapping):
        raise RulesError(f"orders must be a mapping by power, not {type(orders).__name__}")
    read = _read_canonical_movement(orders, state) if state.phase.kind is MOVEMENT else None
    if read is None:
        read = {}
        for name, given in orders.items():
            power = name if name in state.map._lookups.homes else state.map._power(name)
            own = _read_each(as_items(given), state, power)
            read[power] = read[power] + own if power in read else own
        read = dict(sorted(read.items()))
    return read


def _read_canonical_movement(orders: Mapping[str, Any], state: State) -> dict[str, tuple[Order, ...]] | None:
    """The usual case, without a loop over the orders: lists of canonical text."""
    recall = state.map._derive(_Remembered).__getitem__
    try:
        read = {
            power: tuple(map(recall, own if not own or type(own[0]) is str else map(str, own)))
            for power in state.map.powers
            if type(own := orders.get(power)) is list or type(own) is tuple
        }
    except (KeyError, TypeError):
        return None
    if len(read) != len(orders):
        return None
    present = set(map(_TEXT, state._units.values()))
    if present.issuperset(chain.from_iterable(map(_NAMED, chain.from_iterable(read.values())))):
        return read
    return {
        power: tuple(
            [order if present.issuperset(order._named) else fit(order, state, power) for order in own]
        )
        for power, own in read.items()
    }


def _read_each(items: Sequence[Order | str], state: State, power: str) -> tuple[Order, ...]:
    try:
        return tuple([read_order(item, state, power) for item in items])
    except OrderError as error:
        error.args = (f"{power}: {error}",)
        raise


def as_items(given: PowerOrders) -> Sequence[Order | str]:
    """One power's orders may be several, a single one, or `None`."""
    if type(given) is list or type(given) is tuple:
        return given
    if given is None:
        return ()
    if isinstance(given, str | Order):
        return (given,)
    if isinstance(given, set | frozenset):
        return sorted(given, key=str)
    if isinstance(given, Mapping | bytes) or not is_iterable(given):
        raise OrderError(f"a power's orders are a list of text or Order values, not {type(given).__name__}")
    return tuple(given)
