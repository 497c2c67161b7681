"""Orders as values. Each kind has only its own fields, and prints in canonical notation.

An order does not record who gave it, or whether it is legal.
"""

from typing import Any

import attrs

from tabletop_rules._files.fields import check_flag
from tabletop_rules.diplomacy._model.units import Unit, as_location, as_unit, province_of


@attrs.frozen
class Order:
    """The base of all orders. `unit` is the unit ordered, and `None` only in a `Waive`."""

    unit: Unit | None
    _text: str = attrs.field(init=False, eq=False, repr=False)
    #: The text of each unit that the order names, such as ("A MAR", "A PAR") for a support.
    _named: tuple[str, ...] = attrs.field(init=False, eq=False, repr=False)

    def __attrs_post_init__(self) -> None:
        object.__setattr__(self, "_text", self._canonical())
        unit, other = self.unit, other_unit(self)
        named = () if unit is None else (unit._text,) if other is None else (unit._text, other._text)
        object.__setattr__(self, "_named", named)

    def _canonical(self) -> str:
        raise TypeError("Order is a base class: make a Hold, a Move or another kind, or use parse_order")

    def __str__(self) -> str:
        return self._text

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), tuple(getattr(self, name) for name in self.__match_args__)


@attrs.frozen
class Hold(Order):
    """`A PAR H`"""

    unit: Unit = attrs.field(converter=as_unit)

    def _canonical(self) -> str:
        return f"{self.unit._text} H"


@attrs.frozen
class Move(Order):
    """`A PAR - BUR`, or `A LON - BEL VIA` with `via_convoy`."""

    unit: Unit = attrs.field(converter=as_unit)
    destination: str = attrs.field(converter=as_location)
    via_convoy: bool = attrs.field(default=False, validator=check_flag)

    def _canonical(self) -> str:
        return f"{self.unit._text} - {self.destination}{' VIA' if self.via_convoy else ''}"


@attrs.frozen
class SupportHold(Order):
    """`A MAR S A PAR`"""

    unit: Unit = attrs.field(converter=as_unit)
    supported: Unit = attrs.field(converter=as_unit)

    def _canonical(self) -> str:
        return f"{self.unit._text} S {self.supported._text}"


@attrs.frozen
class SupportMove(Order):
    """`A MAR S A PAR - BUR`"""

    unit: Unit = attrs.field(converter=as_unit)
    supported: Unit = attrs.field(converter=as_unit)
    destination: str = attrs.field(converter=as_location)

    def _canonical(self) -> str:
        return f"{self.unit._text} S {self.supported._text} - {self.destination}"


@attrs.frozen
class Convoy(Order):
    """`F NTH C A LON - BEL`"""

    unit: Unit = attrs.field(converter=as_unit)
    convoyed: Unit = attrs.field(converter=as_unit)
    destination: str = attrs.field(converter=as_location)

    def _canonical(self) -> str:
        return f"{self.unit._text} C {self.convoyed._text} - {self.destination}"


@attrs.frozen
class Retreat(Order):
    """`A BUR R GAS`"""

    unit: Unit = attrs.field(converter=as_unit)
    destination: str = attrs.field(converter=as_location)

    def _canonical(self) -> str:
        return f"{self.unit._text} R {self.destination}"


@attrs.frozen
class Disband(Order):
    """`A BUR D`: in place of a retreat, or as a removal in winter."""

    unit: Unit = attrs.field(converter=as_unit)

    def _canonical(self) -> str:
        return f"{self.unit._text} D"


@attrs.frozen
class Build(Order):
    """`F STP/NC B`"""

    unit: Unit = attrs.field(converter=as_unit)

    def _canonical(self) -> str:
        return f"{self.unit._text} B"


@attrs.frozen
class Waive(Order):
    """`WAIVE`: declines one build."""

    unit: None = attrs.field(default=None, init=False, repr=False)

    def _canonical(self) -> str:
        return "WAIVE"


def other_unit(order: Order) -> Unit | None:
    """The unit that an order supports or convoys."""
    if isinstance(order, (SupportHold, SupportMove)):
        return order.supported
    return order.convoyed if isinstance(order, Convoy) else None


def destination_of(order: Order) -> str | None:
    """The location that an order sends, supports or convoys a unit to."""
    return order.destination if isinstance(order, Move | SupportMove | Convoy | Retreat) else None


def provinces_in(order: Order) -> set[str]:
    """Every province that an order names."""
    units = {unit.province for unit in (order.unit, other_unit(order)) if unit}
    return units | {province_of(destination)} if (destination := destination_of(order)) else units
