"""The answer of `stalemate`: what a line keeps from whom, as a value, as text and as a picture."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Mapping
from typing import TYPE_CHECKING, Any

import attrs

from tabletop_rules._common.errors import listing
from tabletop_rules.diplomacy._model.orders import Order
from tabletop_rules.diplomacy._model.phase import phase_of
from tabletop_rules.diplomacy._model.state import State
from tabletop_rules.diplomacy.tactics._line import next_owners

if TYPE_CHECKING:
    from tabletop_rules.diplomacy.draw import Picture


@attrs.frozen(repr=False)
class Stalemate:
    """What `stalemate` gives: a line that holds for ever. In a notebook it shows as a picture.

    `orders`, by power, are for the units that the line needs. The side's other units hold, and disband if
    they are dislodged. In winter the side must order their removal first, as civil disorder may not.
    """

    _state: State
    orders: Mapping[str, tuple[Order, ...]]
    #: The provinces that no enemy can ever enter.
    provinces: tuple[str, ...]

    @property
    def centers(self) -> tuple[str, ...]:
        """The supply centres among `provinces`. An empty one stays with its owner, which may be an enemy."""
        return tuple(province for province in self.provinces if province in self._state.map._lookups.centers)

    @property
    def contenders(self) -> tuple[str, ...]:
        """The powers that this line does not keep from a solo. No other can win while it is held."""
        state, board, owners = self._state, self._state.map, next_owners(self._state)
        sure = Counter(owners.get(center) for center in self.centers)
        outside = board._lookups.centers.difference(self.centers)

        def within_reach(power: str) -> Collection[str]:
            if power not in self.orders:
                return outside
            return [at for at in outside if power in (owners.get(at), state._center_owners.get(at))]

        def could_win(power: str) -> bool:
            most = sure[power] + len(within_reach(power))
            second = max((sure[other] for other in board.players if other != power), default=0)
            return most >= max(board.victory_centers, second + board.victory_lead)

        return tuple(power for power in board.players if power not in state.eliminated and could_win(power))

    @property
    def denies_solo(self) -> bool:
        """Whether no enemy can win while the line is held."""
        return all(power in self.orders for power in self.contenders)

    def _summary(self) -> str:
        count = len(self.centers)
        held = f"The line holds {count} {'centre' if count == 1 else 'centres'}"
        if self.denies_solo:
            return f"{held}, and denies the enemy a solo."
        return f"{held}, which does not deny a solo."

    def __str__(self) -> str:
        rows = (f"{power}: {', '.join(map(str, own))}" for power, own in self.orders.items() if own)
        return "\n".join([self._summary(), *rows])

    def __repr__(self) -> str:
        return f"<Stalemate of {listing(list(self.orders))}. {self._summary()}>"

    def _picture(self, title: str, **options: Any) -> Picture:
        """The orders are for a movement phase, so they are drawn in one."""
        from tabletop_rules.diplomacy.draw import board

        shading = dict.fromkeys(self.provinces, 1)
        turn = attrs.evolve(self._state, phase=phase_of("S", self._state.phase.year, "M"), dislodged={})
        return board(turn, orders=self.orders, title=title, shading=shading, legend=False, **options)

    def _repr_svg_(self) -> str:
        return self._picture(f"{self._summary()} No enemy can enter the shaded area.").svg
