"""What a bot remembers of the games that it plays, and telling those games apart."""

from typing import NamedTuple

from tabletop_rules.diplomacy._model.orders import Move, Order, Retreat
from tabletop_rules.diplomacy._model.phase import ADJUSTMENT, MOVEMENT
from tabletop_rules.diplomacy._model.state import State
from tabletop_rules.diplomacy._model.units import ARMY, Unit
from tabletop_rules.diplomacy.search._endgames.plans import target_of
from tabletop_rules.diplomacy.search._guesses import Expectation, Knowledge

#: How many games of one power are remembered.
MOST_GAMES = 16
_PHASES = ("SM", "SR", "FM", "FR", "WA")


class Memory(NamedTuple):
    """The last position that a power was shown in one game, what it knew then, and what it did."""

    state: State
    known: Knowledge
    expectation: Expectation | None
    orders: tuple[Order, ...]


def recall(memories: list[Memory], state: State) -> Memory | None:
    """The memory of this same position, or else of one that led to it, which is then taken from the list."""
    for memory in reversed(memories):
        if memory.state == state:
            return memory
    fitting = [index for index, memory in enumerate(memories) if _can_follow(memory.state, state)]
    if not fitting:
        return None
    return memories.pop(min(reversed(fitting), key=lambda index: _surprises(memories[index], state)))


def _number(state: State) -> float:
    """Phases are counted as if none were skipped."""
    name = str(state.phase)
    years = (state.phase.year - state.map.first_year) / state.map.year_step
    return len(_PHASES) * years + _PHASES.index(name[0] + name[-1])


def _can_follow(earlier: State, later: State) -> bool:
    """Whether no movement lies between the two, and every unit and centre can have come to be as it is."""
    if (earlier.map, earlier.rules) != (later.map, later.rules):
        return False
    start, end = round(_number(earlier)), round(_number(later))
    passed = [_PHASES[number % len(_PHASES)] for number in range(start, min(end, start + len(_PHASES)))]
    if not passed or {"SM", "FM"}.intersection(passed[1:]):
        return False
    if "FR" not in passed and earlier._center_owners != later._center_owners:
        return False

    def can_come(power: str, unit: Unit) -> bool:
        if "WA" in passed and unit.province in later.centers[power]:
            return True
        movers = (earlier.units if earlier.phase.kind is MOVEMENT else earlier.dislodged)[power]
        return unit in earlier.units[power] or any(_can_reach(earlier, mover, unit) for mover in movers)

    return all(can_come(power, unit) for power in later.map.players for unit in later.units[power])


def _can_reach(state: State, mover: Unit, arrived: Unit) -> bool:
    lookups = state.map._lookups
    seas = lookups.seas[mover.province], lookups.seas_into[arrived.province]
    may_sail = mover.type is ARMY and all(not end.isdisjoint(state._units) for end in seas)
    return mover.type is arrived.type and (may_sail or arrived.province in lookups.reach[mover._text])


def _surprises(memory: Memory, later: State) -> tuple[int, int, int]:
    """The own units that are where no order sent them, the own moves that failed, and all that changed."""
    earlier, astray, failed = memory.state, 0, 0
    for order in memory.orders:
        if order.unit and earlier.phase.kind is not ADJUSTMENT:
            power = earlier._orderer(order.unit.province)
            has_stayed = order.unit in (*later.units[power], *later.dislodged[power])
            is_move = isinstance(order, Move | Retreat)
            if not (is_move and later.power_at(target_of(order)) == power):
                astray, failed = astray + (not has_stayed), failed + is_move
    return astray, failed, len(later._unit_powers.items() ^ earlier._unit_powers.items())
