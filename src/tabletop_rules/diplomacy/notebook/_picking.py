"""Giving an order by clicks. Each click narrows a unit's legal orders down, until one is left."""

from typing import Self

import attrs

from tabletop_rules.diplomacy._model.orders import (
    Convoy,
    Move,
    Order,
    Retreat,
    SupportHold,
    SupportMove,
    destination_of,
    other_unit,
)
from tabletop_rules.diplomacy._model.units import province_of

#: The kinds of order that need places to be clicked. Any other order is a button of its own.
KINDS = {Move: "move", Retreat: "retreat", SupportHold: "support", SupportMove: "support", Convoy: "convoy"}


@attrs.frozen
class Pick:
    """A chosen `province` with its legal `options`, the `kind` of order, and the `places` clicked since."""

    province: str
    options: tuple[Order, ...]
    kind: str | None
    places: tuple[str, ...] = ()

    @classmethod
    def begin(cls, province: str, options: tuple[Order, ...]) -> Self:
        """A move needs no button: its destination is the next click."""
        moves = (KINDS[type(order)] for order in options if isinstance(order, Move | Retreat))
        return cls(province, options, next(moves, None))

    @property
    def kinds(self) -> list[str]:
        offered = {KINDS.get(type(order)) for order in self.options}
        return [kind for kind in dict.fromkeys(KINDS.values()) if kind in offered]

    @property
    def simple(self) -> list[Order]:
        """The hold, the disband, or the builds and the waive."""
        return [order for order in self.options if type(order) not in KINDS]

    @property
    def targets(self) -> list[str]:
        """The provinces that can be clicked next."""
        done = len(self.places)
        return sorted({place for order in self._left() for place in _places(order)[done : done + 1]})

    @property
    def finished(self) -> list[Order]:
        """The orders whose places are all clicked. Several differ in the coast, or in going by convoy."""
        return [order for order in self._left() if _places(order) == self.places]

    def _left(self) -> list[Order]:
        of_the_kind = (order for order in self.options if KINDS.get(type(order), "") == self.kind)
        return [order for order in of_the_kind if _places(order)[: len(self.places)] == self.places]


def _places(order: Order) -> tuple[str, ...]:
    """The unit that is helped, if any, and then where it or the ordered unit is to be."""
    other, destination = other_unit(order), province_of(destination_of(order) or "")
    return (other.province, destination or other.province) if other else (destination,)
