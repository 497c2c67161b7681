"""Armies and fleets."""

from enum import StrEnum
from sys import intern
from typing import Any

import attrs

from tabletop_rules._common.errors import RulesError, quote


class UnitType(StrEnum):
    """`UnitType("A")`, `UnitType("army")` and `UnitType.ARMY` are all the same."""

    ARMY = "A"
    FLEET = "F"

    @classmethod
    def _missing_(cls, value: object) -> "UnitType":
        for member in cls:
            if str(value).upper() in (member.value, member.name):
                return member
        raise RulesError(f"a unit is an army (A) or a fleet (F), not {quote(value)}")


ARMY, FLEET = UnitType.ARMY, UnitType.FLEET


def province_of(location: str) -> str:
    """The province of a location: `STP/NC` and `STP` both give `STP`."""
    return intern(location.partition("/")[0])


def as_location(location: str) -> str:
    """A location in upper case. Codes are interned, which makes dictionary lookups faster."""
    if not isinstance(location, str):
        raise RulesError(f"a location is text such as 'PAR' or 'STP/NC', not {quote(location)}")
    return intern(location.upper())


def _as_unit_type(value: str) -> UnitType:
    return UnitType(value if isinstance(value, str) else str(value))


@attrs.frozen(repr=False, order=True)
class Unit:
    """An army or a fleet at a location: a province, or one coast of it. Prints as `F STP/NC`."""

    type: UnitType = attrs.field(converter=_as_unit_type)
    location: str = attrs.field(converter=as_location)
    province: str = attrs.field(init=False, eq=False)
    _text: str = attrs.field(init=False, eq=False)

    def __attrs_post_init__(self) -> None:
        object.__setattr__(self, "province", province_of(self.location))
        object.__setattr__(self, "_text", f"{self.type} {self.location}")

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"Unit({self.type.value!r}, {self.location!r})"

    def __reduce__(self) -> tuple[Any, ...]:
        return Unit, (self.type.value, self.location)


def as_unit(unit: Unit | str) -> Unit:
    """Let `"A PAR"` stand for `Unit("A", "PAR")`."""
    if isinstance(unit, Unit):
        return unit
    words = unit.split() if isinstance(unit, str) else []
    if len(words) != 2:
        raise RulesError(f"a unit is written as 'A PAR' or 'F STP/NC', not {quote(unit)}")
    return Unit(*words)
