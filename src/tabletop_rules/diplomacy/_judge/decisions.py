"""The equations of a movement phase (DATC section 5), with one decision for each unit.

A decision says whether a move, support or convoy succeeds. It is `None` until it is made, and never
changes after that.

An equation can be evaluated while other decisions are still unknown. With `hopeful=True` it assumes
the best case for the order in question, and with `hopeful=False` the worst. The best case for an
attacker is the worst case for its defender, so an equation passes `not hopeful` when it asks about
an opponent. If the best case fails, or the worst case succeeds, the decision is made.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import attrs

from tabletop_rules.diplomacy._judge import routes
from tabletop_rules.diplomacy._model.maps.lookups import Lookups
from tabletop_rules.diplomacy._model.orders import Convoy, Move, Order, SupportHold, SupportMove
from tabletop_rules.diplomacy._model.units import Unit


class Decision:
    """A unit and the order that it carries out. This base class is a hold, which needs no decision.

    `supports` are the support orders that match this one, and `attackers` the moves into its
    province. An order that is not `valid` is unmatched, and has no effect.
    """

    __slots__ = ("attackers", "order", "power", "province", "succeeds", "supports", "valid")

    def __init__(self, power: str, order: Order, province: str) -> None:
        self.power = power
        self.order = order
        self.province = province
        self.valid = True
        self.succeeds: bool | None = None
        self.supports: tuple[SupportDecision, ...] = ()
        self.attackers: Sequence[MoveDecision] = ()

    def equation(self, hopeful: bool) -> bool:
        """Whether the unit escapes being dislodged."""
        return not any(attacker.assume(not hopeful) for attacker in self.attackers)

    def reads(self) -> Iterator[Decision]:
        """The decisions that the equation can still depend on."""
        return iter(self.attackers)

    def assume(self, hopeful: bool) -> bool:
        return hopeful if self.succeeds is None else self.succeeds

    def supported_strength(self, hopeful: bool, leaving_out: str | None = None) -> int:
        strength = 1
        for support in self.supports:
            if (hopeful if support.succeeds is None else support.succeeds) and support.power != leaving_out:
                strength += 1
        return strength

    def leaves(self, hopeful: bool) -> bool:
        return False

    def hold_strength(self, hopeful: bool) -> int:
        return self.supported_strength(hopeful)

    def dislodger(self) -> MoveDecision | None:
        """The move that dislodges this unit. Call it only when every decision is made."""
        if self.leaves(True):
            return None
        return next((attacker for attacker in self.attackers if attacker.succeeds), None)


class ConvoyDecision(Decision):
    """A convoy order succeeds if its fleet is not dislodged."""

    __slots__ = ()
    order: Convoy


class SupportDecision(Decision):
    """`target` is the province that the support is aimed at.

    `threats` are the attackers that could cut it: those of other powers, except an army from
    which the rulebook's paradox rule protects it.
    """

    __slots__ = ("target", "threats")
    order: SupportHold | SupportMove

    def __init__(self, power: str, order: SupportHold | SupportMove, province: str, target: str) -> None:
        # The base class's slots are set here too, as calling `super` would double the time.
        self.power, self.order, self.province = power, order, province
        self.valid, self.succeeds = True, None
        self.supports = self.attackers = ()
        self.target = target
        self.threats: tuple[MoveDecision, ...] = ()

    def equation(self, hopeful: bool) -> bool:
        for attacker in self.threats:  # noqa: SIM110  (`any` costs three times as much)
            if self.is_cut_by(attacker, not hopeful):
                return False
        return True

    def is_cut_by(self, attacker: MoveDecision, hopeful: bool) -> bool:
        """An attack from the target cuts only if it dislodges. Any other cuts if it has a path."""
        return attacker.assume(hopeful) if attacker.province == self.target else attacker.has_path(hopeful)

    def reads(self) -> Iterator[Decision]:
        for attacker in self.threats:
            if attacker.province == self.target:
                yield attacker
            else:
                yield from attacker.path_reads()


@attrs.define(eq=False)
class Crossing:
    """An army's way by sea. `fleets` are those that are ordered to carry it, keyed by their sea.

    With `any_route`, losing a fleet on any route stops the army. With `or_by_land`, an army whose
    convoy is broken goes by land.
    """

    lookups: Lookups
    origin: str
    destination: str
    fleets: dict[str, ConvoyDecision]
    any_route: bool
    or_by_land: bool = False
    _on_routes: frozenset[str] | None = None
    _certain: bool | None = None

    def is_complete(self) -> bool:
        return routes.has_chain(self.lookups, self.origin, self.destination, self.fleets.keys())

    def on_routes(self) -> frozenset[str]:
        if self._on_routes is None:
            self._on_routes = routes.on_proper_routes(
                self.lookups, self.origin, self.destination, self.fleets.keys()
            )
        return self._on_routes

    def needs(self, sea: str) -> bool:
        """Whether the army is stopped by losing this fleet alone."""
        return sea in self.fleets and not self.survives(self.fleets.keys() - {sea})

    def survives(self, afloat: set[str]) -> bool:
        if self.any_route and not self.on_routes() <= afloat:
            return False
        return routes.has_chain(self.lookups, self.origin, self.destination, afloat)

    def is_open(self, hopeful: bool) -> bool:
        if self._certain is not None:
            return self._certain
        is_open = self.survives({sea for sea, fleet in self.fleets.items() if fleet.assume(hopeful)})
        if is_open != hopeful:  # Open in the worst case, or closed in the best: it is final.
            self._certain = is_open
        return is_open

    def reads(self) -> Iterator[Decision]:
        if self.is_open(True) != self.is_open(False):
            yield from (fleet for sea, fleet in self.fleets.items() if sea in self.on_routes())


class MoveDecision(Decision):
    """`arrival` is the unit as it would stand in `destination`, and `defender` the unit there now.

    `rivals` are all the moves to `destination`, this one included. `crossing` is `None` by land.
    `facing` says that the defender is ordered the opposite way.
    """

    __slots__ = ("arrival", "crossing", "defender", "destination", "facing", "rivals")
    order: Move

    def __init__(
        self, power: str, order: Move, province: str, arrival: Unit, rivals: Sequence[MoveDecision]
    ) -> None:
        self.power, self.order, self.province = power, order, province
        self.valid, self.succeeds = True, None
        self.supports = self.attackers = ()
        self.arrival, self.destination, self.rivals = arrival, arrival.province, rivals
        self.facing = False
        self.defender: Decision | None = None
        self.crossing: Crossing | None = None

    def equation(self, hopeful: bool) -> bool:
        attack = self.attack_strength(hopeful)
        if attack <= self.resistance(not hopeful):
            return False
        for rival in self.rivals:
            if rival is not self and attack <= rival.prevent_strength(not hopeful):
                return False
        return True

    def attack_strength(self, hopeful: bool) -> int:
        if self.crossing is not None and not self.has_path(hopeful):
            return 0
        defender = self.defender
        if defender is None or (
            defender.leaves(hopeful) and not (self.facing and self.is_head_to_head(not hopeful))
        ):
            return self.supported_strength(hopeful)
        if defender.power == self.power:
            return 0
        return self.supported_strength(hopeful, leaving_out=defender.power)

    def resistance(self, hopeful: bool) -> int:
        """The defend strength of the opposing move in a head-to-head battle, else the hold strength."""
        if self.defender is None:
            return 0
        if self.facing and self.is_head_to_head(hopeful):
            return self.defender.supported_strength(hopeful)
        return self.defender.hold_strength(hopeful)

    def prevent_strength(self, hopeful: bool) -> int:
        if self.crossing is not None and not self.has_path(hopeful):
            return 0
        if (
            self.facing
            and self.defender
            and self.is_head_to_head(not hopeful)
            and self.defender.assume(not hopeful)
        ):
            return 0
        return self.supported_strength(hopeful)

    def leaves(self, hopeful: bool) -> bool:
        return hopeful if self.succeeds is None else self.succeeds

    def hold_strength(self, hopeful: bool) -> int:
        return 0 if self.leaves(not hopeful) else 1

    def has_path(self, hopeful: bool) -> bool:
        return self.crossing is None or self.crossing.or_by_land or self.crossing.is_open(hopeful)

    def goes_by_sea(self, hopeful: bool) -> bool:
        return self.crossing is not None and (not self.crossing.or_by_land or self.crossing.is_open(hopeful))

    def is_head_to_head(self, hopeful: bool) -> bool:
        other = self.defender
        return (
            self.facing
            and type(other) is MoveDecision
            and not self.goes_by_sea(not hopeful)
            and not other.goes_by_sea(not hopeful)
        )

    def path_reads(self) -> Iterator[Decision]:
        return iter(()) if self.crossing is None else self.crossing.reads()

    def reads(self) -> Iterator[Decision]:
        defender = self.defender
        if isinstance(defender, MoveDecision):
            if self.is_head_to_head(True):
                yield from defender.path_reads()
                yield from defender.supports
            if not self.is_head_to_head(False):
                yield defender
        elif defender is not None:
            yield from defender.supports
        for move in self.rivals:
            yield from move.path_reads()
            yield from move.supports
            if move is not self and isinstance(defender, MoveDecision) and move.is_head_to_head(True):
                yield from defender.path_reads()
