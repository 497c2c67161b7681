"""Our rulings in the result words of the PyPI `diplomacy` package."""

from collections.abc import Iterator, Mapping

from tabletop_rules.diplomacy._judge.outcomes import Outcome, Reason, Status
from tabletop_rules.diplomacy._model.orders import Convoy, Disband, Move, Order, Retreat, SupportMove
from tabletop_rules.diplomacy._model.phase import ADJUSTMENT
from tabletop_rules.diplomacy._model.units import Unit, province_of
from tabletop_rules.diplomacy._play.resolution import Resolution

OK = ""
NO_CONVOY = "no convoy"
BOUNCE = "bounce"
VOID = "void"
CUT = "cut"
DISLODGED = "dislodged"
DISRUPTED = "disrupted"
DISBAND = "disband"


def result_words(resolution: Resolution) -> dict[str, list[str]]:
    """The words for each legal or automatic order, by its unit."""
    legal = {ruling.order: ruling for ruling in resolution._rulings if ruling.status is not Status.ILLEGAL}
    in_winter = resolution.before.phase.kind is ADJUSTMENT
    return {
        str(order.unit or order): [OK] if in_winter else list(_words(outcome, legal))
        for order, outcome in legal.items()
    }


def _words(outcome: Outcome, legal: Mapping[Order, Outcome]) -> Iterator[str]:
    order = outcome.order
    if isinstance(order, Convoy):
        yield from _convoy_words(order, outcome, legal)
    elif word := _first_word(outcome, legal):
        yield word
    if outcome.dislodged_by:
        yield DISLODGED
    if isinstance(order, Disband) or (isinstance(order, Retreat) and outcome.status is Status.FAILS):
        yield DISBAND


def _convoy_words(convoy: Convoy, outcome: Outcome, legal: Mapping[Order, Outcome]) -> list[str]:
    if outcome.reason is Reason.UNMATCHED_CONVOY:
        return [VOID]
    if not _puts_to_sea(convoy.convoyed, legal):
        return [NO_CONVOY, VOID]
    if outcome.dislodged_by:
        return []
    if outcome.reason is not Reason.AVAILABLE:
        return [DISRUPTED] if outcome.reason is Reason.PARADOX else []
    has_lost_a_partner = any(
        isinstance(order, Convoy) and order.convoyed == convoy.convoyed and other.status is Status.FAILS
        for order, other in legal.items()
    )
    return [NO_CONVOY] if has_lost_a_partner else [NO_CONVOY, VOID]  # Otherwise it never was on a route.


def _puts_to_sea(army: Unit, legal: Mapping[Order, Outcome]) -> bool:
    """Whether a fleet carries it, or its convoy is broken. If not, it goes by land or has no route."""
    return any(
        outcome.reason in (Reason.CONVOYED, Reason.PARADOX)
        if isinstance(order, Convoy) and order.convoyed == army
        else order.unit == army and outcome.reason in (Reason.DISRUPTED, Reason.PARADOX)
        for order, outcome in legal.items()
    )


def _first_word(outcome: Outcome, legal: Mapping[Order, Outcome]) -> str | None:
    order, reason = outcome.order, outcome.reason
    if reason is Reason.UNMATCHED_SUPPORT:
        return VOID
    if isinstance(order, SupportMove):
        move = next(other for other in legal.values() if other.order.unit == order.supported)
        if move.reason is Reason.NO_CONVOY:
            return VOID
        if reason is Reason.CUT:
            return CUT
        if move.reason in (Reason.DISRUPTED, Reason.PARADOX):
            return NO_CONVOY
        return VOID if _would_dislodge_own_unit(order, move, legal) else None
    if reason in (Reason.NO_CONVOY, Reason.DISRUPTED, Reason.PARADOX):
        return NO_CONVOY
    return {Reason.BOUNCED: BOUNCE, Reason.OWN_UNIT: BOUNCE, Reason.CUT: CUT}.get(reason)


def _would_dislodge_own_unit(support: SupportMove, move: Outcome, legal: Mapping[Order, Outcome]) -> bool:
    """The package calls such a support void only head to head, or if the move would win with it."""
    if move.strength is None or support not in move.strength.refused:
        return False
    if any(
        isinstance(order, Move)
        and order.unit.province == province_of(support.destination)
        and province_of(order.destination) == support.supported.province
        and not _puts_to_sea(order.unit, legal)
        for order in legal
    ):
        return True
    given = [
        order
        for order, outcome in legal.items()
        if isinstance(order, SupportMove)
        and order.supported == move.order.unit
        and outcome.status is Status.SUCCEEDS
    ]
    return 1 + len(given) > (move.opposition.value if move.opposition else 0)
