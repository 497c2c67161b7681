"""Reading a whole turn's orders, with a heading for each power."""

from collections.abc import Mapping

import attrs

from tabletop_rules._documents import MEGABYTE, decode
from tabletop_rules._errors import OrderError, Problem, RulesError
from tabletop_rules._frozen import FrozenMap
from tabletop_rules.diplomacy._orders import Order
from tabletop_rules.diplomacy._state import State
from tabletop_rules.diplomacy.notation.reading import read_order

MAX_BYTES = MEGABYTE


@attrs.frozen
class Sheet:
    """The `orders` that could be read, by power, and a problem for each line that could not."""

    orders: Mapping[str, tuple[Order, ...]]
    problems: tuple[Problem, ...]


def read_sheet(text_or_bytes: str | bytes, state: State) -> Sheet:
    """Read a sheet of orders. Only a sheet that is too long or not text at all raises `RulesError`."""
    if len(text_or_bytes) > MAX_BYTES:
        raise RulesError("the sheet is over the limit of 1 MB")
    text = decode(text_or_bytes, "the sheet") if isinstance(text_or_bytes, bytes) else text_or_bytes
    orders: dict[str, tuple[Order, ...]] = {}
    problems = []
    power = None
    for number, whole in enumerate(text.splitlines(), 1):
        line = whole.partition("#")[0].strip()
        if line.rstrip(":").upper() in state.map.powers:
            power = line.rstrip(":").upper()
        elif line and power is None:
            problems.append(Problem("syntax", "no power is named above this line", text=line, line=number))
        elif line and power:
            try:
                orders[power] = (*orders.get(power, ()), read_order(line, state, power))
            except OrderError as error:
                problems.append(Problem(error.kind, str(error), text=line, line=number))
    return Sheet(FrozenMap(orders), tuple(problems))
