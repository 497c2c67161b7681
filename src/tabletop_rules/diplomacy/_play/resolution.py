"""The result of one phase."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property
from typing import Any

import attrs
import networkx as nx

from tabletop_rules._common.arguments import as_flag
from tabletop_rules._common.errors import language
from tabletop_rules.diplomacy._explain.dependencies import dependency_graph
from tabletop_rules.diplomacy._explain.explanations import Narrator
from tabletop_rules.diplomacy._explain.report import report
from tabletop_rules.diplomacy._explain.wording import wording
from tabletop_rules.diplomacy._judge.adjustments import rebuilding_outcomes
from tabletop_rules.diplomacy._judge.outcomes import Outcome, Strength
from tabletop_rules.diplomacy._judge.seasons import all_outcomes
from tabletop_rules.diplomacy._judge.statuses import order_statuses
from tabletop_rules.diplomacy._model.orders import Hold, Order
from tabletop_rules.diplomacy._model.phase import MOVEMENT
from tabletop_rules.diplomacy._model.setup import Dislodged
from tabletop_rules.diplomacy._model.state import State, dislodged_texts
from tabletop_rules.diplomacy._model.units import Unit, province_of


@attrs.frozen(repr=False)
class Resolution:
    """What `resolve` gives: the state `before`, the `orders` by power, and the next `state`.

    The reasons are worked out when they are first asked for.
    """

    before: State
    orders: Mapping[str, tuple[Order, ...]]
    state: State
    _dislodged: tuple[Dislodged, ...] = attrs.field(eq=False)

    @cached_property
    def _rulings(self) -> tuple[Outcome, ...]:
        return (*all_outcomes(self.before, self.orders), *rebuilding_outcomes(self.before, self.state))

    @cached_property
    def outcomes(self) -> tuple[Outcome, ...]:
        """One for each order, by power and then as given; then automatic disbands, removals and rebuilds."""
        return tuple([one for one in self._rulings if not (one.automatic and type(one.order) is Hold)])

    @property
    def dislodged(self) -> Mapping[str, tuple[Unit, ...]]:
        """Each power's dislodged units, also those destroyed for lack of a retreat."""
        return self.before._by_power((victim.power, victim.unit) for victim in self._dislodged)

    def outcome(self, province: str) -> Outcome | None:
        """The ruling on what the unit in a province did: its legal order, or else the automatic one."""
        province = province_of(self.before.map._location(province))
        return next(
            (ruling for ruling in self._rulings if ruling.status != "illegal" and _is_in(ruling, province)),
            None,
        )

    def explain(self, subject: str | Outcome | None = None, *, lang: str = "en") -> str:
        """Say why, in sentences: about a province or one outcome, or else about the whole phase.

        `lang` is `"en"` or `"ja"`.
        """
        narrator = Narrator(self.before, wording(self.before.map, lang), self._dislodged)
        if subject is None:
            return report(narrator, self._rulings, self.state)
        if isinstance(subject, Outcome):
            return narrator.tell(subject)
        return narrator.tell_of(province_of(self.before.map._location(subject)), self._rulings)

    def graph(self) -> nx.DiGraph[str]:
        """Which order's result depended on which. Nodes are the legal orders, as text.

        An edge leads from an order to one that it depends on. Nodes have `order`, `power`,
        `province`, `status`, `reason` and `knot`: `"paradox"`, `"circular-movement"` or `None`.
        `.graph["knots"]` lists the members of each knot.
        """
        return dependency_graph(self.before, self.orders, self._rulings)

    def to_dict(self, *, reasons: bool = False, lang: str = "en") -> dict[str, Any]:
        """A step of the case format: the `phase`, `orders`, `results`, and the board after it.

        With `reasons`, that key has a list for each power: an entry for each of its `orders`, and then for
        each automatic one, holds included. An entry has the fields of an `Outcome`, and its `sentence`.
        """
        lang = language(lang)
        step: dict[str, Any] = {
            "phase": str(self.before.phase),
            "orders": {power: [str(order) for order in own] for power, own in self.orders.items()},
            "results": order_statuses(self.before, self.orders),
            **self._board_dict(),
        }
        if as_flag(reasons, "reasons"):
            step["reasons"] = {power: [] for power in self.orders}
            narrator = Narrator(self.before, wording(self.before.map, lang), self._dislodged)
            for outcome in self._rulings:
                entry = _plain(outcome) | {"sentence": narrator.tell(outcome)}
                step["reasons"].setdefault(outcome.power, []).append(entry)
        return step

    def _board_dict(self) -> dict[str, Any]:
        """The part of a step that needs no reasons."""
        board: dict[str, Any] = {"units": self.state._unit_texts(), "centers": self.state._center_texts()}
        return board | dislodged_texts(self._dislodged) if self.before.phase.kind is MOVEMENT else board

    def __reduce__(self) -> tuple[Any, ...]:
        return Resolution, (self.before, self.orders, self.state, self._dislodged)

    def _repr_svg_(self) -> str:
        from tabletop_rules.diplomacy.draw import board

        return board(self).svg

    def __repr__(self) -> str:
        count = sum(map(len, self.orders.values()))
        orders = "1 order" if count == 1 else f"{count} orders"
        return f"<Resolution of {self.before.phase}: {orders}, {len(self._dislodged)} dislodged>"


def _plain(value: object) -> Any:
    """An outcome as JSON data, in which orders, statuses and reasons are text."""
    if isinstance(value, Outcome | Strength):
        return {name: _plain(field) for name, field in attrs.asdict(value, recurse=False).items()}
    if isinstance(value, tuple):
        return list(map(_plain, value))
    return str(value) if isinstance(value, Order | str) else value


def _is_in(outcome: Outcome, province: str) -> bool:
    return outcome.order.unit is not None and outcome.order.unit.province == province
