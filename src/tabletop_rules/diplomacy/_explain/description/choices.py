"""Many orders as a few lines with choices in them, such as `A PAR - {BUR, GAS}`."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from enum import IntEnum

from tabletop_rules.diplomacy._model.maps.lookups import Lookups
from tabletop_rules.diplomacy._model.orders import (
    Convoy,
    Move,
    Order,
    Retreat,
    SupportHold,
    SupportMove,
    other_unit,
)


class Detail(IntEnum):
    """How many kinds of order are listed. A rule stands for the others."""

    #: Holds, moves without a convoy, supports to hold, and all orders of retreats and winters.
    LEAST = 0
    #: Also moves by convoy, and supports of the moves that need none.
    MOST = 1
    #: Also convoys, and supports of the moves that need one.
    ALL = 2


def detail_needed(order: Order, lookups: Lookups) -> Detail:
    if isinstance(order, SupportMove):
        return Detail.MOST if order.destination in lookups.steps[order.supported._text] else Detail.ALL
    if isinstance(order, Convoy):
        return Detail.ALL
    return Detail.MOST if isinstance(order, Move) and order.via_convoy else Detail.LEAST


def as_lines(orders: Iterable[Order]) -> Iterator[str]:
    """Taking one item from each pair of braces gives exactly these orders."""
    forms: defaultdict[str, list[tuple[str, str]]] = defaultdict(list)
    for order in orders:
        forms[_form(order)].append((str(other_unit(order)), getattr(order, "destination", "")))
    for form, pairs in forms.items():
        by_unit = _blocks(pairs)
        by_place = [(units, places) for places, units in _blocks((place, unit) for unit, place in pairs)]
        for units, places in min(by_place, by_unit, key=lambda blocks: len(str(blocks))):
            yield form.replace("<units>", units).replace("<places>", places)


def _form(order: Order) -> str:
    if isinstance(order, Move):
        return f"{order.unit} - <places>{' VIA' * order.via_convoy}"
    if isinstance(order, SupportMove | Convoy):
        return f"{order.unit} {'C' if isinstance(order, Convoy) else 'S'} <units> - <places>"
    if isinstance(order, SupportHold):
        return f"{order.unit} S <units>"
    return f"{order.unit} R <places>" if isinstance(order, Retreat) else str(order)


def _blocks(pairs: Iterable[tuple[str, str]]) -> list[tuple[str, str]]:
    """The first items that go with the same second ones are put together."""
    seconds, firsts = defaultdict(list), defaultdict(list)
    for first, second in sorted(pairs):
        seconds[first].append(second)
    for first, own in seconds.items():
        firsts[_braces(own)].append(first)
    return [(_braces(own), shared) for shared, own in firsts.items()]


def _braces(items: list[str]) -> str:
    return f"{{{', '.join(items)}}}" if len(items) > 1 else items[0]
