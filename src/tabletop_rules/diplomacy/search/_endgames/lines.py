"""Finding the stalemate lines that deny a solo, and keeping to them."""

from functools import lru_cache

from tabletop_rules.diplomacy._model.orders import Disband, Move, Order, other_unit
from tabletop_rules.diplomacy._model.phase import ADJUSTMENT, RETREAT
from tabletop_rules.diplomacy._model.state import State
from tabletop_rules.diplomacy.search._endgames.duels import near_solo
from tabletop_rules.diplomacy.search._endgames.plans import (
    Orders,
    by_province,
    completed,
    target_of,
)
from tabletop_rules.diplomacy.tactics import Stalemate, stalemate
from tabletop_rules.diplomacy.tactics._line import next_owners

#: With such a part of the centres that win, a rival keeps a power on its own line, or all on a shared one.
_THREAT_TO_ONE, _THREAT_TO_ALL = 0.5, 0.8


def line_for(state: State, power: str) -> Stalemate | None:
    """The line that the power should keep to: its own, or else that of all against the leader."""
    if set(near_solo(state, _THREAT_TO_ONE)) - {power} and (line := denying_line(state, (power,))):
        return line
    leaders = near_solo(state, _THREAT_TO_ALL)
    if not leaders or len(state.centers[leaders[0]]) <= len(state.centers[power]):
        return None
    return denying_line(state, all_but(state, leaders[0]))


def denied_solos(state: State) -> dict[str, Stalemate]:
    """By each power that is near a solo: the line of the other players that keeps it from one."""
    lines = {one: denying_line(state, all_but(state, one)) for one in near_solo(state, _THREAT_TO_ALL)}
    return {leader: line for leader, line in lines.items() if line}


def all_but(state: State, leader: str) -> tuple[str, ...]:
    return tuple(power for power in state.map.players if power not in (leader, *state.eliminated))


@lru_cache(maxsize=16)
def denying_line(state: State, side: tuple[str, ...]) -> Stalemate | None:
    if state.winner or not side:
        return None
    lost = sum(owner not in side for owner in next_owners(state).values())
    if lost >= state.map.victory_centers and state.map.victory_lead <= 1:
        return None
    line = stalemate(state, side)
    return line if line and line.denies_solo else None


def on_line(state: State, power: str, line: Stalemate, wished: Orders) -> Orders:
    """The line's orders, and for the spare units the wished ones that do it no harm."""
    needed = by_province(line.orders[power])
    if state.phase.kind is ADJUSTMENT:
        return _sparing(state, power, needed, wished)
    harmless = [order for order in wished if not _harms(state, power, line, order)]
    if state.phase.kind is RETREAT:
        kept = by_province(harmless)
        return tuple(kept.get(unit.province) or Disband(unit) for unit in state.dislodged[power])
    return completed(state, power, (*harmless, *needed.values()))


def _sparing(state: State, power: str, needed: dict[str, Order], wished: Orders) -> Orders:
    """A spare unit is removed in place of each that is needed."""
    removals = by_province(order for order in wished if isinstance(order, Disband))
    spare = [unit for unit in state.units[power] if unit.province not in needed]
    spare.sort(key=lambda unit: unit.province not in removals)
    return tuple(sorted(map(Disband, spare[: len(removals)]), key=str)) if removals else wished


def _harms(state: State, power: str, line: Stalemate, order: Order) -> bool:
    """It could upset a standoff, hinder a partner, leave a centre that the line needs, or aid an enemy."""
    target, helped = target_of(order), other_unit(order)
    if helped and state.power_at(helped.province) != power:
        return True
    if isinstance(order, Move) and order.unit.province in set(line.centers) - set(state.centers[power]):
        return True
    holder = state.power_at(target) if target in state._units else state._center_owners.get(target)
    standoffs = {target_of(one) for own in line.orders.values() for one in own if isinstance(one, Move)}
    return target in standoffs or (holder != power and holder in line.orders)
