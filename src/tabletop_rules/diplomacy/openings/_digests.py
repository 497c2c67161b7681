"""The little that is counted of a game: its first phases, who owned each centre, and how it ended."""

import sys
from collections.abc import Iterable
from math import nan
from typing import NamedTuple

import attrs

from tabletop_rules.diplomacy._games.game import Ending, Game
from tabletop_rules.diplomacy._games.scoring import can_be_scored, score
from tabletop_rules.diplomacy._judge.adjustments import build_sites
from tabletop_rules.diplomacy._judge.legality import why_illegal
from tabletop_rules.diplomacy._judge.outcomes import Status
from tabletop_rules.diplomacy._judge.statuses import FAILS, INVALID, order_statuses
from tabletop_rules.diplomacy._model.orders import Build, Waive
from tabletop_rules.diplomacy._model.phase import MOVEMENT, PHASES, Phase
from tabletop_rules.diplomacy._model.setup import Dislodged
from tabletop_rules.diplomacy._model.state import State
from tabletop_rules.diplomacy._model.units import province_of
from tabletop_rules.diplomacy._play.resolution import Resolution
from tabletop_rules.diplomacy.openings._names import first_state, in_one_spelling

FIRST_YEAR, WAIVE = 1901, str(Waive())
_BOARD = first_state().map
POWERS, CENTERS = _BOARD.powers, tuple(sorted(_BOARD.supply_centers))
UNITS = tuple(unit for _, unit in sorted(_BOARD._lookups.units.items()))
#: A power is stored in one byte, as its index in `POWERS`. This byte stands for no power.
NOBODY = len(POWERS)
_POWER_INDEX = {power: index for index, power in enumerate(POWERS)}
_UNIT_INDEX = {str(unit): index for index, unit in enumerate(UNITS)}
PROVINCES = sorted({unit.province for unit in UNITS})
_BITS = {province: 1 << index for index, province in enumerate(PROVINCES)}
#: How a game can end for a power.
RESULTS = ("won", "drew", "lost", "eliminated", "undecided")


class Turn(NamedTuple):
    """One phase of one game."""

    #: The power of each of `UNITS` as the phase begins.
    units: bytes
    dislodged: tuple[Dislodged, ...] = ()
    #: For each of `POWERS`, its orders as one text, which is empty if it sent none.
    orders: tuple[str, ...] = ("",) * len(POWERS)
    #: A bit for each of `PROVINCES` whose order did not succeed.
    failures: int = 0

    def succeeded(self, order: str) -> bool:
        """Whether one of `orders` did."""
        return order == WAIVE or not self.failures & _BITS[province_of(order.split()[1])]


class Digest(NamedTuple):
    #: One for each phase of the calendar that the game reached, also for those that it skipped.
    turns: tuple[Turn, ...]
    #: The owner of each of `CENTERS`: at the start, and then after each year.
    owners: tuple[bytes, ...]
    scores: tuple[float, ...]
    #: Its place among all the games that were read.
    number: int
    id: str
    ending: Ending | None
    #: That of the last phase that was played.
    last_year: int

    def fate(self, seat: int) -> str:
        """One of `RESULTS`. A game that was stopped may name those that could have won it."""
        ending = self.ending or Ending("stopped")
        if POWERS[seat] in ending.powers:
            return {"victory": "won", "draw": "drew", "stopped": "undecided"}[ending.kind]
        return "eliminated" if seat not in self.owners[-1] else "lost" if ending.powers else "undecided"

    def row(self, seat: int, index: int) -> str:
        """A power's orders as `Explorer.moves` lists them: `WAIVE` only if it built nothing."""
        return self.orders(seat, index).removesuffix(f", {WAIVE}")

    def result(self, seat: int, year: int) -> tuple[float, float]:
        """A power's centres after a year and its final score. Both are NaN if the game stopped earlier."""
        years = year - FIRST_YEAR + 1
        return (self.owners[years].count(seat), self.scores[seat]) if years < len(self.owners) else (nan, nan)

    def orders(self, seat: int, index: int) -> str:
        """A power's orders in the phase with this index. Empty if it sent none, or the game was over."""
        return self.turns[index].orders[seat] if index < len(self.turns) else ""

    def position(self, phase: Phase) -> State:
        """The position as a phase begins."""
        turn = self.turns[index_of(phase)]
        owners = self.owners[phase.year - FIRST_YEAR + (phase.season == "W")]
        placed = [(unit, power) for unit, power in zip(UNITS, turn.units, strict=True) if power != NOBODY]
        return attrs.evolve(
            first_state(),
            phase=phase,
            units={unit.province: unit for unit, _ in placed},
            unit_powers={unit.province: POWERS[power] for unit, power in placed},
            center_owners={
                center: POWERS[power]
                for center, power in zip(CENTERS, owners, strict=True)
                if power != NOBODY
            },
            dislodged={victim.unit.province: victim for victim in turn.dislodged},
        )


def index_of(phase: Phase) -> int:
    """How many phases of the calendar come before this one."""
    return (phase.year - FIRST_YEAR) * len(PHASES) + PHASES.index(phase.season + phase.kind)


def digest_of(number: int, game: Game, system: str, last: Phase) -> Digest:
    """Orders and units are kept as far as the phase `last`."""
    kept = index_of(last) + 1
    turns: list[Turn] = []
    owners: list[bytes] = []
    for state, resolution in zip(game.states, (*game.resolutions, None), strict=True):
        index = index_of(state.phase)
        if missing := (index + 1) // len(PHASES) + 1 - len(owners):
            owners += [owners_of(state)] * missing
        if len(turns) < kept:
            # Nothing moves in a skipped phase, so its units are those of the next one that is played.
            units = units_of(state)
            turns += [Turn(units)] * (min(index, kept) - len(turns))
            if index < kept:
                played = (_orders(resolution), _failures(resolution)) if resolution else ()
                turns.append(Turn(units, tuple(state._dislodged.values()), *played))
    points = score(game, system) if can_be_scored(game) else dict.fromkeys(POWERS, nan)
    scores, last_year = tuple(points[power] for power in POWERS), game.back().state.phase.year
    return Digest(tuple(turns), tuple(owners), scores, number, game.id, game.ending, last_year)


def owners_of(state: State) -> bytes:
    owner = state._center_owners.get
    return bytes([_POWER_INDEX.get(owner(center, ""), NOBODY) for center in CENTERS])


def units_of(state: State) -> bytes:
    units = bytearray([NOBODY]) * len(UNITS)
    for province, unit in state._units.items():
        units[_UNIT_INDEX[unit._text]] = _POWER_INDEX[state._unit_powers[province]]
    return bytes(units)


def _orders(resolution: Resolution) -> tuple[str, ...]:
    followed = _in_movement if resolution.before.phase.kind is MOVEMENT else _in_retreat_or_winter
    return tuple(
        sys.intern(", ".join(sorted(followed(resolution, power)))) if resolution.orders.get(power) else ""
        for power in POWERS
    )


def _failures(resolution: Resolution) -> int:
    """A unit that had no legal order fails if it is dislodged."""
    failed = {victim.unit.province for victim in resolution._dislodged}
    for power, statuses in order_statuses(resolution.before, resolution.orders).items():
        pairs = zip(resolution.orders[power], statuses, strict=True)
        failed.update(
            order.unit.province for order, status in pairs if order.unit and status in (FAILS, INVALID)
        )
    return sum(map(_BITS.__getitem__, failed))


def _in_movement(resolution: Resolution, power: str) -> Iterable[str]:
    """Each unit's first legal order, or a hold. This is much faster than asking for the outcomes."""
    state, legal = resolution.before, dict[str, str]()
    for order in resolution.orders[power]:
        if order.unit and why_illegal(state, power, order) is None:
            legal.setdefault(order.unit.province, in_one_spelling(order)._text)
    return [
        legal.get(province) or f"{state._units[province]} H"
        for province, owner in state._unit_powers.items()
        if owner == power
    ]


def _in_retreat_or_winter(resolution: Resolution, power: str) -> Iterable[str]:
    """The legal orders and the automatic disbands. One `WAIVE` stands for any builds that were not used."""
    state = resolution.before
    orders = [
        outcome.order
        for outcome in resolution.outcomes
        if outcome.power == power and outcome.status is not Status.ILLEGAL and outcome.order.unit
    ]
    due = min(state._surplus()[power], len(build_sites(state, power))) if state.phase.season == "W" else 0
    has_waived = sum(isinstance(order, Build) for order in orders) < due
    return [in_one_spelling(order)._text for order in orders] + [WAIVE] * has_waived
