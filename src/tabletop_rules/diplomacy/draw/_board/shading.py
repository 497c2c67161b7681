"""Colouring provinces by a number."""

import math
from collections.abc import Hashable, Iterable
from typing import Any, Protocol, Self

import attrs

from tabletop_rules._common.errors import RulesError, quote
from tabletop_rules.diplomacy._model.maps.map import Map
from tabletop_rules.diplomacy.draw._geometry.view import province_named
from tabletop_rules.diplomacy.draw._palette import mix

# The colours for positive and for negative numbers. A label stays readable on the darkest of them.
_WARM = ("#fff7d1", "#fed976", "#fd9a44", "#e8512f")
_COOL = ("#5b7fd0", "#93b1e6", "#c9daf5", "#fff7d1")


class Numbers(Protocol):
    """A mapping or a pandas Series."""

    def items(self) -> Iterable[tuple[Hashable, Any]]: ...


@attrs.frozen
class Shading:
    """Warm colours above zero and cool ones below. With both signs, the scale is symmetric about zero."""

    values: dict[str, float]
    low: float
    high: float

    @classmethod
    def read(cls, numbers: Numbers, board: Map) -> Self:
        if not callable(getattr(numbers, "items", None)):
            raise RulesError(f"the shading must be a mapping from provinces to numbers, not {quote(numbers)}")
        given: dict[str, float] = {}
        for place, value in numbers.items():
            if (province := province_named(place, board, "shading")) in given:
                raise RulesError(f"the shading has more than one number for {province}")
            given[province] = _number(value, province)
        values = {province: value for province, value in given.items() if not math.isnan(value)}
        low, high = min(values.values(), default=0), max(values.values(), default=0)
        if low < 0 < high:
            low, high = min(low, -high), max(high, -low)
        return cls(values, low, high)

    def colour(self, value: float) -> str:
        if self.low == self.high:
            return _COOL[1] if value < 0 else _WARM[2 if value else 0]
        scale = max(-self.low, self.high)  # Dividing first keeps huge values from overflowing.
        return self.colour_at((value / scale - self.low / scale) / (self.high / scale - self.low / scale))

    def colour_at(self, share: float) -> str:
        """The colour at a point of the scale, from 0 at its low end to 1 at its high end."""
        ramp = _WARM if self.low >= 0 else _COOL if self.high <= 0 else _COOL + _WARM[1:]
        step = min(int(place := share * (len(ramp) - 1)), len(ramp) - 2)
        return mix(ramp[step], ramp[step + 1], place - step)

    def written(self, value: float) -> str:
        """A value as text, with enough digits to tell the two ends of the scale apart."""
        if 1000 <= abs(value) < 1e12 and self.high - self.low >= 1:
            return f"{value:,.0f}"
        digits = next((n for n in range(3, 17) if f"{self.low:.{n}g}" != f"{self.high:.{n}g}"), 4)
        return f"{value + 0:.{digits}g}"


def _number(value: Any, province: str) -> float:
    """The value as a float. A missing value (`None`, NaN or `pandas.NA`) becomes NaN."""
    if value is None or type(value).__name__ == "NAType":
        return math.nan
    try:
        if not isinstance(value, str | bytes) and not math.isinf(number := float(value)):
            return number
    except (TypeError, ValueError, OverflowError):
        pass
    raise RulesError(f"the shading of {province} must be a finite number, not {quote(value)}")
