"""The exact chance that each order of an opening succeeds.

The other powers have hundreds of millions of combinations of openings, but only a few of their orders
matter to any one unit. So for each unit we keep a set of watched provinces, at first just its own, and group
together the openings whose orders agree in and into those provinces. If such an order depends on another
province, that one is watched too and the groups are split again. Each final case is adjudicated once.

For `A PAR - BUR` we watch PAR and then BUR. That splits Germany's openings by whether they order
`A MUN - BUR`, while all of Turkey's stay in one group.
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
from tabletop_rules.diplomacy.openings._mixes import Against, Mix, read_against
from tabletop_rules.diplomacy.openings._names import Opening, as_power, first_state, read_opening


def matchup(power: str, opening: PowerOrders, against: Against = None) -> pd.DataFrame:
    """For each order, the chance that it `succeeds`, and that its unit `moves`, `stays` or is `dislodged`.

    `opening` is orders or a name. The chances are exact if the other powers choose independently.
    `against` is a frame with `power` and `orders`, weighted by any column `weight`, `games` or `share`. Or it
    maps each power to one opening, to weights by opening, or to a frame. A power that it leaves out plays as
    in the survey.
    """
    own = read_opening(power := as_power(power), opening)
    by_power = {player: _Group(mix) for player, mix in (read_against(against) | {power: {own: 1.0}}).items()}
    return pd.DataFrame([_chances_of(order, by_power) for order in own]).set_index("order")


def _chances_of(order: Order, by_power: dict[str, "_Group"]) -> dict[str, object]:
    origin = _province_of(order)
    chances: dict[str, list[float]] = {"succeeds": [], "moves": [], "stays": [], "dislodged": []}
    for orders, chance in _cases(by_power, origin):
        result = resolve(first_state(), orders)
        outcome = result.outcome(origin)
        if succeeds := outcome is not None and outcome.status is Status.SUCCEEDS:
            chances["succeeds"].append(chance)
        dislodged = any(order.unit in units for units in result.dislodged.values())
        moves = succeeds and isinstance(order, Move)
        chances["moves" if moves else "dislodged" if dislodged else "stays"].append(chance)
    places = {"origin": origin, "destination": order.destination if isinstance(order, Move) else origin}
    return {"order": str(order), **places, **{name: min(fsum(cases), 1.0) for name, cases in chances.items()}}


class _Group:
    """Openings of one power that agree on the provinces watched so far."""

    def __init__(self, mix: Mix) -> None:
        self.mix, self.chance, self.example = mix, fsum(mix.values()), next(iter(mix))
        self.touched = {province for opening in mix for order in opening for province in _touched(order)}
        self._split = cache(self._split_anew)

    def split(self, watched: frozenset[str]) -> list["_Group"]:
        return self._split(watched & self.touched)

    def _split_anew(self, watched: frozenset[str]) -> list["_Group"]:
        groups: defaultdict[tuple[str, ...], Mix] = defaultdict(dict)
        for opening, chance in self.mix.items():
            seen = tuple(str(order) for order in opening if not watched.isdisjoint(_touched(order)))
            groups[seen][opening] = chance
        return [self] if len(groups) == 1 else list(map(_Group, groups.values()))


def _cases(by_power: dict[str, _Group], origin: str) -> Iterator[tuple[dict[str, Opening], float]]:
    """Each case that matters to the unit in `origin`: an example of everybody's orders, and its chance."""
    unsettled = [(by_power, frozenset([origin]))]
    while unsettled:
        groups, watched = unsettled.pop()
        if power := next((player for player in groups if len(groups[player].split(watched)) > 1), None):
            unsettled += [(groups | {power: part}, watched) for part in groups[power].split(watched)]
            continue
        orders = {player: group.example for player, group in groups.items()}
        needed = watched.union(
            _dependencies([order for own in orders.values() for order in own], origin, watched)
        )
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


def _dependencies(orders: list[Order], origin: str, watched: frozenset[str]) -> Iterator[str]:
    """The provinces whose orders can change what happens in the watched ones."""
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
