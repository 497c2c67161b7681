"""Rulings as data."""

from enum import StrEnum
from typing import Literal

import attrs

from tabletop_rules.diplomacy._model.orders import Order


class Status(StrEnum):
    """How an order fared.

    An invalid order is legal, but the other orders do not match it. An illegal order is treated as if
    it had never been written.
    """

    SUCCEEDS = "succeeds"
    FAILS = "fails"
    INVALID = "invalid"
    ILLEGAL = "illegal"


class Reason(StrEnum):
    """Why an order has its status. Each reason belongs to one status."""

    status: Status

    def __new__(cls, value: str, status: Status = Status.ILLEGAL) -> "Reason":
        reason = str.__new__(cls, value)
        reason._value_ = value
        reason.status = status
        return reason

    HELD = "held", Status.SUCCEEDS
    MOVED = "moved", Status.SUCCEEDS
    CIRCULAR_MOVEMENT = "circular-movement", Status.SUCCEEDS
    SUPPORTED = "supported", Status.SUCCEEDS
    PROTECTED = "protected", Status.SUCCEEDS
    CONVOYED = "convoyed", Status.SUCCEEDS
    AVAILABLE = "available", Status.SUCCEEDS
    RETREATED = "retreated", Status.SUCCEEDS
    DISBANDED = "disbanded", Status.SUCCEEDS
    BUILT = "built", Status.SUCCEEDS
    WAIVED = "waived", Status.SUCCEEDS
    REMOVED = "removed", Status.SUCCEEDS
    CIVIL_DISORDER = "civil-disorder", Status.SUCCEEDS
    REBUILT = "rebuilt", Status.SUCCEEDS

    BOUNCED = "bounced", Status.FAILS
    OWN_UNIT = "own-unit", Status.FAILS
    CUT = "cut", Status.FAILS
    DISLODGED = "dislodged", Status.FAILS
    DISRUPTED = "disrupted", Status.FAILS
    PARADOX = "paradox", Status.FAILS

    NO_CONVOY = "no-convoy", Status.INVALID
    UNMATCHED_SUPPORT = "unmatched-support", Status.INVALID
    UNMATCHED_CONVOY = "unmatched-convoy", Status.INVALID

    # The rest are illegal. Any order:
    NO_UNIT = "no-unit"
    FOREIGN_UNIT = "foreign-unit"
    NEUTRAL = "neutral"
    WRONG_PHASE = "wrong-phase"
    ALREADY_ORDERED = "already-ordered"
    # Moves and retreats:
    SAME_PROVINCE = "same-province"
    IMPASSABLE = "impassable"
    ARMY_AT_SEA = "army-at-sea"
    FLEET_INLAND = "fleet-inland"
    NOT_ADJACENT = "not-adjacent"
    ONE_WAY = "one-way"
    NO_SHARED_COAST = "no-shared-coast"
    COAST_NEEDED = "coast-needed"
    COAST_OUT_OF_REACH = "coast-out-of-reach"
    NO_POSSIBLE_CONVOY = "no-possible-convoy"
    FLEET_CONVOYED = "fleet-convoyed"
    # Supports:
    NO_UNIT_TO_SUPPORT = "no-unit-to-support"
    SUPPORTS_ITSELF = "supports-itself"
    SUPPORT_AGAINST_ITSELF = "support-against-itself"
    SUPPORT_OUT_OF_REACH = "support-out-of-reach"
    SUPPORTED_MOVE_ILLEGAL = "supported-move-illegal"
    NEEDED_AS_CONVOY = "needed-as-convoy"
    # Convoys:
    ARMY_CONVOYS = "army-convoys"
    NOT_AT_SEA = "not-at-sea"
    NO_ARMY_TO_CONVOY = "no-army-to-convoy"
    CONVOYED_MOVE_ILLEGAL = "convoyed-move-illegal"
    OFF_ROUTE = "off-route"
    # Retreats:
    NOT_DISLODGED = "not-dislodged"
    OCCUPIED = "occupied"
    ATTACKERS_ORIGIN = "attackers-origin"
    CONTESTED = "contested"
    RETREAT_BARRED = "retreat-barred"
    # Builds and removals:
    NO_BUILDS = "no-builds"
    TOO_MANY_BUILDS = "too-many-builds"
    NOT_HOME_CENTER = "not-home-center"
    CENTER_NOT_OWNED = "center-not-owned"
    ALREADY_BUILT = "already-built"
    NOWHERE_TO_BUILD = "nowhere-to-build"
    NO_REMOVALS = "no-removals"
    TOO_MANY_REMOVALS = "too-many-removals"


@attrs.frozen
class Strength:
    """The strength of one side in a battle.

    `supports` are those counted in `value`. `lost` are those that were cut, and `refused` those
    that would have helped to dislodge a unit of the power that gave them.
    """

    order: Order
    kind: Literal["attack", "hold", "defend", "prevent"]
    value: int
    supports: tuple[Order, ...] = ()
    lost: tuple[Order, ...] = ()
    refused: tuple[Order, ...] = ()


@attrs.frozen
class Outcome:
    """The ruling on one order.

    `causes` are the orders behind it. Where there was a battle, `strength` is this order's and
    `opposition` the strongest against it. `dislodged_by` is the move that drove its unit out.
    `automatic` marks an order that the rules gave because the power did not.
    """

    power: str
    order: Order
    status: Status = attrs.field(init=False)
    reason: Reason
    causes: tuple[Order, ...] = ()
    strength: Strength | None = attrs.field(default=None, kw_only=True, repr=False)
    opposition: Strength | None = attrs.field(default=None, kw_only=True, repr=False)
    dislodged_by: Order | None = attrs.field(default=None, kw_only=True, repr=False)
    automatic: bool = attrs.field(default=False, kw_only=True, repr=False)

    def __attrs_post_init__(self) -> None:
        object.__setattr__(self, "status", self.reason.status)

    def __str__(self) -> str:
        return f"{self.power}: {self.order} {self.status} ({self.reason})"
