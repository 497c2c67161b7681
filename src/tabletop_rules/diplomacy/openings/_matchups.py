"""The exact fate of an opening's orders.

The other powers have hundreds of millions of combinations, but a unit's fate hangs on few of their
orders. So for each unit we watch some provinces, tell openings apart only by the orders that touch
those, and watch more as those orders demand. One adjudication then stands for each case.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from math import fsum, prod

import pandas as pd

from tabletop_rules.diplomacy._judge.outcomes import Status
from tabletop_rules.diplomacy._model.orders import Move, Order, destination_of, other_unit
from tabletop_rules.diplomacy._notation.reading import PowerOrders
from tabletop_rules.diplomacy._play.ruleset import resolve
from tabletop_rules.diplomacy.openings._field import Against, Mix, read_field
from tabletop_rules.diplomacy.openings._names import Opening, as_power, first_state, read_opening


def matchup(power: str, opening: PowerOrders, against: Against = None) -> pd.DataFrame:
    """For each order, the chance that it `succeeds`, and that its unit `moves`, `stays` or is `dislodged`.

    `opening` is orders or a name. The other powers choose independently, by default as in the survey.
    """
    own = read_opening(power := as_power(power), opening)
    field = {it: _Group(mix) for it, mix in (read_field(against) | {power: {own: 1.0}}).items()}
    return pd.DataFrame([_fate(order, field) for order in own]).set_index("order")


def _fate(order: Order, field: dict[str, "_Group"]) -> dict[str, object]:
    origin = _province_of(order)
    chances: dict[str, list[float]] = {"succeeds": [], "moves": [], "stays": [], "dislodged": []}
    for orders, chance in _cases(field, origin):
        result = resolve(first_state(), orders)
        outcome = result.outcome(origin)
        if succeeds := outcome is not None and outcome.status is Status.SUCCEEDS:
            chances["succeeds"].append(chance)
        dislodged = any(order.unit in units for units in result.dislodged.values())
        moves = succeeds and isinstance(order, Move)
        chances["moves" if moves else "dislodged" if dislodged else "stays"].append(chance)
    places = {"origin": origin, "destination": order.destination if isinstance(order, Move) else origin}
    return {"order": str(order), **places, **{name: min(fsum(it), 1.0) for name, it in chances.items()}}


class _Group:
    """Some of a power's openings, which have not yet had to be told apart."""

    def __init__(self, mix: Mix) -> None:
        self.mix, self.chance, self.example = mix, fsum(mix.values()), next(iter(mix))
        self.touched = {province for opening in mix for order in opening for province in _touched(order)}
        self._split = cache(self._split_anew)

    def split(self, watched: frozenset[str]) -> list["_Group"]:
        return self._split(watched & self.touched)

    def _split_anew(self, watched: frozenset[str]) -> list["_Group"]:
        groups: defaultdict[tuple[str, ...], Mix] = defaultdict(dict)
        for opening, chance in self.mix.items():
            groups[tuple(str(it) for it in opening if not watched.isdisjoint(_touched(it)))][opening] = chance
        return [self] if len(groups) == 1 else list(map(_Group, groups.values()))


def _cases(field: dict[str, _Group], origin: str) -> Iterator[tuple[dict[str, Opening], float]]:
    """Everybody's orders in each case that differs for one unit, and its chance."""
    unsettled = [(field, frozenset([origin]))]
    while unsettled:
        groups, watched = unsettled.pop()
        if power := next((it for it in groups if len(groups[it].split(watched)) > 1), None):
            unsettled += [(groups | {power: part}, watched) for part in groups[power].split(watched)]
            continue
        orders = {it: group.example for it, group in groups.items()}
        needed = watched.union(_needs([order for own in orders.values() for order in own], origin, watched))
        if needed == watched:
            yield orders, prod(group.chance for group in groups.values())
        else:
            unsettled.append((groups, needed))


def _province_of(order: Order) -> str:
    assert order.unit is not None
    return order.unit.province


@cache
def _touched(order: Order) -> tuple[str, str]:
    """Where an order is given, and where it attacks or supports."""
    helped = other_unit(order)
    return _province_of(order), destination_of(order) or (helped.province if helped else _province_of(order))


def _needs(orders: list[Order], origin: str, watched: frozenset[str]) -> Iterator[str]:
    """The provinces on which those watched depend."""
    moves = {_touched(order) for order in orders if isinstance(order, Move)}
    attacked = {target for _, target in moves}
    for order in orders:
        (province, aim), helped = _touched(order), other_unit(order)
        if helped and province == origin:
            yield helped.province  # Whether the support matches.
        elif helped and aim in watched:
            if (helped.province, aim) in moves or (helped.province == aim and aim in attacked):
                yield province  # Whether it is cut.
        elif province == origin or (province in watched and province in attacked and not helped):
            yield aim  # Whether the unit leaves.
