"""The answer of `odds`, as a value, as text and as a table."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from textwrap import indent

import attrs

from tabletop_rules._common.tables import html_table, text_table
from tabletop_rules.diplomacy._model.orders import Hold, Order

OrderMix = tuple[tuple[Mapping[str, tuple[Order, ...]], float], ...]
_MAX_DENOMINATOR, _TOLERANCE = 1000, 1e-9


@attrs.frozen(repr=False)
class Odds:
    """What `odds` gives. `value` is the side's chance when both sides guess as well as they can.

    It is exact to about 1e-9. In a notebook the mixes show as a table.

    `mix` and `enemy_mix` are pairs of orders by power and their probability, likeliest first. The side's
    mix earns at least `value` against any orders, and no orders earn more against the enemy's.
    """

    value: float
    mix: OrderMix
    enemy_mix: OrderMix

    def _mixes_worth_showing(self) -> dict[str, OrderMix]:
        """For a team that is sure to lose, any orders are as good as any others."""
        mixes = {"side": self.mix} if self.value > 0 else {}
        return mixes | {"enemy": self.enemy_mix} if self.value < 1 else mixes

    def _tables(self) -> Iterator[tuple[str, list[tuple[str, str]]]]:
        for team, mix in self._mixes_worth_showing().items():
            yield f"The {team}", [(chance_text(chance), _orders_text(orders)) for orders, chance in mix]

    def _summary(self) -> str:
        return f"The side's chance is {chance_text(self.value)}. Units that are not named hold."

    def __str__(self) -> str:
        tables = (f"{team}:\n{indent(text_table(rows, '><'), '  ')}" for team, rows in self._tables())
        return "\n".join([self._summary(), *tables])

    def __repr__(self) -> str:
        return f"<Odds {chance_text(self.value)}, with mixes of {len(self.mix)} and {len(self.enemy_mix)}>"

    def _repr_html_(self) -> str:
        cells = (("" if n else team, *row) for team, rows in self._tables() for n, row in enumerate(rows))
        return html_table(("", "Plays", "Orders"), cells, "<><", self._summary())


def as_fraction(chance: float) -> Fraction | None:
    """The simple fraction that a result of floating-point arithmetic stands for, if there is one."""
    fraction = Fraction(chance).limit_denominator(_MAX_DENOMINATOR)
    return fraction if abs(fraction - chance) < _TOLERANCE else None


def chance_text(chance: float) -> str:
    fraction = as_fraction(chance)
    return f"{chance:.6f}" if fraction is None else str(fraction)


def _orders_text(orders: Mapping[str, tuple[Order, ...]]) -> str:
    active = [str(order) for own in orders.values() for order in own if type(order) is not Hold]
    return ", ".join(active) or "all hold"
