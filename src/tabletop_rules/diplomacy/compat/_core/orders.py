"""Reading one order, asking the judge whether it is legal, and wording it as the package reads it back."""

import re

import attrs

from tabletop_rules._common.errors import OrderError, quote
from tabletop_rules.diplomacy._judge.legal_orders import list_options
from tabletop_rules.diplomacy._judge.legality import why_illegal, why_no_crossing
from tabletop_rules.diplomacy._judge.seasons import all_outcomes
from tabletop_rules.diplomacy._model.orders import Convoy, Move, Order, Retreat, SupportMove, other_unit
from tabletop_rules.diplomacy._model.phase import MOVEMENT
from tabletop_rules.diplomacy._model.state import State
from tabletop_rules.diplomacy._model.units import ARMY, FLEET, province_of
from tabletop_rules.diplomacy._notation.reading import _Remembered, read_order

_WRITTEN_UNIT = re.compile(r"\b(A(?:RMY)?|F(?:LEET)?)\s+(\w{3})(/[NSEW]C)?")
_TWO_PLACES = re.compile(r"\b((\w{3})(?: ?/[NSEW]C)?) (?=(\w{3})\b)")


class OrderReader:
    """The orders that one position accepts."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.lookups = state.map._lookups
        self.is_movement = state.phase.kind is MOVEMENT
        self.remembered = state.map._derive(_Remembered)
        self.present = {unit._text for unit in state._units.values()} if self.is_movement else set()
        #: By power, the texts that `accept` has given. They need no second reading.
        self.accepted: dict[str, set[str]] = {power: set() for power in state.map.powers}
        self._options: dict[str, set[str]] = {}

    def accept(self, power: str, given: Order | str) -> Order:
        """The order in its canonical form. Raises `OrderError` if it is unreadable or illegal."""
        if power in self.lookups.neutrals:
            raise OrderError(f"{quote(str(given))} is illegal: {power} is neutral, and takes no orders")
        try:
            order = self.remembered[given]  # type: ignore[index]
        except (KeyError, TypeError):
            order = self._read(power, given)
        else:
            if not (self.is_movement and self.present.issuperset(order._named)):
                order = self._read(power, given)
        order = self._in_movement(power, order) if self.is_movement else self._in_other_phase(power, order)
        self.accepted[power].add(order._text)
        return order

    def _read(self, power: str, given: Order | str) -> Order:
        """Our reader corrects a wrong unit type, but programs count on the package's refusing it."""
        try:
            order = read_order(given, self.state, power)
        except OrderError:
            with_dash = _TWO_PLACES.sub(self._with_dash, given.upper()) if isinstance(given, str) else ""
            if with_dash.count("-") <= str(given).count("-"):
                raise
            order = read_order(with_dash, self.state, power)
        other = other_unit(order)
        for kind, province, coast in _WRITTEN_UNIT.findall(str(given).upper()):
            for unit in filter(None, (order.unit, other)):
                is_wrong_coast = unit is other and coast and unit.location != province + coast
                if unit.province == province and (unit.type != kind[0] or is_wrong_coast):
                    raise OrderError(f"{quote(str(given))} is illegal: the unit in {province} is {unit}")
        return order

    def _with_dash(self, places: re.Match[str]) -> str:
        """The package takes `A MAR BUR` for a move."""
        return f"{places[1]} - " if self.lookups.provinces.keys() >= {places[2], places[3]} else places[0]

    def _in_movement(self, power: str, order: Order) -> Order:
        reason = None
        if type(order) is Move:
            if order.via_convoy:
                reason = why_no_crossing(self.state, order.unit, order.destination)
            order = self._with_arrival(order)
        elif (type(order) is SupportMove or type(order) is Convoy) and "/" in order.destination:
            order = attrs.evolve(order, destination=self._coast_helped(order))
        if reason := why_illegal(self.state, power, order) or reason:
            raise OrderError(f"{order} is illegal: {reason.replace('-', ' ')}")
        return order

    def _with_arrival(self, order: Move | Retreat) -> Order:
        """A fleet's destination gains its only coast, and an army's loses its coast."""
        step = self.lookups.steps.get(order.unit._text, {}).get(order.destination)
        if step is not None:
            arrival = step.location
        else:
            arrival = province_of(order.destination) if order.unit.type is ARMY else order.destination
        return order if arrival == order.destination else attrs.evolve(order, destination=arrival)

    def _coast_helped(self, order: SupportMove | Convoy) -> str:
        province = province_of(order.destination)
        if isinstance(order, Convoy) or order.supported.type is ARMY:
            return province
        if order.unit.type is not FLEET:
            return order.destination
        only_coast = self.lookups.steps.get(order.supported._text, {}).get(province)
        return only_coast.location if only_coast else province

    def _in_other_phase(self, power: str, order: Order) -> Order:
        if type(order) is Retreat:
            order = self._with_arrival(order)
        if order.unit is None and not self.state._dislodged:
            return order
        if power not in self._options:
            options = list_options(self.state, power).values()
            self._options[power] = {option._text for own in options for option in own}
        if order._text not in self._options[power]:
            reason = all_outcomes(self.state, {power: [order]})[0].reason
            raise OrderError(f"{order} is illegal: {reason.replace('-', ' ')}")
        return order
