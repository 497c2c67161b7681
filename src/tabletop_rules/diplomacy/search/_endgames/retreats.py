"""Who wins after a fall's retreats, found by trying them all."""

from collections.abc import Callable, Collection, Mapping
from itertools import product
from math import prod

from tabletop_rules.diplomacy._model.orders import Disband, Order, Retreat, destination_of
from tabletop_rules.diplomacy._model.state import State
from tabletop_rules.diplomacy._model.units import Unit, province_of
from tabletop_rules.diplomacy._play.ruleset import resolve
from tabletop_rules.diplomacy.search._endgames.plans import Orders

Plans = Mapping[str, Orders]
#: Nothing is proved of a phase that can go more ways than this.
_MOST_WAYS = 2_000


class Retreats:
    """Only centres decide a win, so one order stands for all that enter none. Played orders come first."""

    def __init__(self, state: State, played: Plans) -> None:
        self.state, self._played = state, {order.unit: order for plan in played.values() for order in plan}
        self._choices = {
            power: list(map(self._orders_of, state.dislodged[power])) for power in state.map.players
        }
        self.can_be_tried = prod(len(one) for own in self._choices.values() for one in own) <= _MOST_WAYS

    def _orders_of(self, unit: Unit) -> list[Order]:
        def center_of(order: Order) -> str | None:
            province = province_of(destination_of(order) or "")
            return province if province in self.state.map._lookups.centers else None

        retreats = (Retreat(unit, to) for to in self.state.retreats[unit])
        orders: dict[str | None, Order] = {}
        for order in (self._played.get(unit, Disband(unit)), *retreats, Disband(unit)):
            orders.setdefault(center_of(order), order)
        return list(orders.values())

    def ways(self, powers: Collection[str]) -> list[Plans]:
        by_power = (product(*self._choices[power]) for power in powers)
        return [dict(zip(powers, plans, strict=True)) for plans in product(*by_power)]

    def winner(self, plans: Plans) -> str | None:
        return resolve(self.state, plans).state.winner

    def sure(self, side: Collection[str], is_good: Callable[[str | None], bool]) -> Plans | None:
        """Retreats after which the winner, or the lack of one, is good however the others retreat."""
        replies = self.ways([power for power in self._choices if power not in side])
        for own in self.ways(side):
            if all(is_good(self.winner({**reply, **own})) for reply in replies):
                return own
        return None
