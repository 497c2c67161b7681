"""The part of `Game` that holds the board: the phase and the powers, and how to read and set them."""

from __future__ import annotations

import os
import time
from collections.abc import Iterable, Mapping
from functools import lru_cache
from operator import attrgetter
from typing import Any

from tabletop_rules._common.errors import RulesError, listing, quote
from tabletop_rules.diplomacy._games.formats.package_maps import package_name
from tabletop_rules.diplomacy._games.formats.package_reader import COMPLETED
from tabletop_rules.diplomacy._games.formats.package_writer import stating
from tabletop_rules.diplomacy._model.maps.map import Map as Board
from tabletop_rules.diplomacy._model.phase import RETREAT, Phase
from tabletop_rules.diplomacy._model.rules import PRESETS
from tabletop_rules.diplomacy._model.units import province_of
from tabletop_rules.diplomacy._play.ruleset import _first_phase
from tabletop_rules.diplomacy.compat._core.exceptions import GamePhaseException, MapPowerException
from tabletop_rules.diplomacy.compat._core.map import Map
from tabletop_rules.diplomacy.compat._core.position import Position, holdings_of, starred
from tabletop_rules.diplomacy.compat._core.power import Power, refilled, spread_influence

DEFAULT_RULES = (
    "NO_DEADLINE",
    "CD_DUMMIES",
    "ALWAYS_WAIT",
    "SOLITAIRE",
    "NO_PRESS",
    "IGNORE_ERRORS",
    "POWER_CHOICE",
)
_HOLDING = attrgetter("name", "units", "centers", "homes", "retreats")
MapName = str | os.PathLike[str] | Board


class GameBoard:
    """The powers' lists are the truth, as programs change them. `_position` notices when they have."""

    map: Map
    map_name: str
    rules: list[str]
    powers: dict[str, Power]
    phase: str
    note: str

    def __init__(self, map_name: MapName, rules: Iterable[str] | None) -> None:
        self.map = Map(map_name)
        self.map_name = self.map.name
        self.rules = []
        for rule in DEFAULT_RULES if rules is None else _texts(rules):
            self.add_rule(rule)
        if self.map.board.build_anywhere:
            self.add_rule("BUILD_ANY")
        self.note = ""
        self.powers = {}
        for start in sorted(self.map.board._parts.powers, key=lambda power: power.code):
            power = self.powers[start.code] = Power(self, start.code)
            power.units, power.centers, power.homes = [*start.units], [*start.centers], [*start.home]
            power.influence = [province_of(unit[2:]) for unit in start.units]
        self._edition = PRESETS["datc2"]
        self._known: Position | None = None
        #: The dislodged units that a program has set without saying where they may retreat.
        self._set_as_dislodged: set[str] = set()
        #: The phase that counts once the game is over, and `phase` no longer names one.
        self._last_phase = Phase.parse(_first_phase(self.map.board))
        self.phase = self._last_phase.long_name

    def _position(self) -> Position:
        known, phase, build_any = self._known, self._phase(), "BUILD_ANY" in self.rules
        holdings = [*map(_HOLDING, self.powers.values())]
        if known is None or (known.holdings, known.phase, known.build_any) != (holdings, phase, build_any):
            holdings_now = holdings_of(self.powers.values())
            known = self._known = Position(self.map.board, self._edition, phase, build_any, holdings_now)
        return known

    def _phase(self) -> Phase:
        return self._last_phase if self.phase == COMPLETED else phase_named(self.phase)

    def _stated_rules(self) -> dict[str, Any]:
        """The key by which a save keeps the rules of a game that came from the native interface."""
        return {} if self._edition.name == "datc2" else stating(self._edition)

    def add_rule(self, rule: str) -> None:
        if rule.upper() not in self.rules:
            self.rules.append(rule.upper())

    def remove_rule(self, rule: str) -> None:
        if rule.upper() in self.rules:
            self.rules.remove(rule.upper())

    @property
    def no_press(self) -> bool:
        return "NO_PRESS" in self.rules

    @property
    def win(self) -> int:
        """The number of centres that wins. It is the map's, and cannot be changed."""
        return self.map.board.victory_centers

    @win.setter
    def win(self, centers: int) -> None:
        if centers != self.win:
            raise RulesError(
                f"{self.win} centres win on the map {quote(self.map_name)}, not {quote(centers)}:"
                " for another number, give the path of a map that has it"
            )

    @property
    def victory(self) -> list[int]:
        return [self.win]

    @victory.setter
    def victory(self, by_year: Iterable[int]) -> None:
        for centers in by_year:
            self.win = centers

    @property
    def is_game_done(self) -> bool:
        return self.phase == COMPLETED

    @property
    def current_short_phase(self) -> str:
        return self.get_current_phase()

    @property
    def phase_type(self) -> str:
        """`M`, `R` or `A`. It follows `phase`, so setting it changes nothing."""
        return self._phase().kind.value

    @phase_type.setter
    def phase_type(self, _: str) -> None:
        pass

    def get_current_phase(self) -> str:
        """Such as `S1901M`, or `COMPLETED`."""
        return COMPLETED if self.phase == COMPLETED else str(phase_named(self.phase))

    def set_current_phase(self, new_phase: str) -> None:
        if new_phase == COMPLETED:
            self._last_phase, self.phase = self._phase(), COMPLETED
        else:
            self.phase = phase_named(new_phase).long_name

    def get_map_power_names(self) -> list[str]:
        return list(self.powers)

    def has_power(self, power_name: str) -> bool:
        return self.get_power(power_name) is not None

    def get_power(self, power_name: str | None) -> Power | None:
        name = package_name(str(power_name).upper())
        return next((power for code, power in self.powers.items() if package_name(code) == name), None)

    def _power(self, name: str) -> Power:
        if power := self.powers.get(name) or self.get_power(name):
            return power
        raise MapPowerException(f"unknown power {quote(name)}: the powers are {listing(self.powers)}")

    def _powers(self, name: str | None) -> Iterable[Power]:
        return self.powers.values() if name is None else [self._power(name)]

    def get_units(self, power_name: str | None = None) -> Any:
        """One power's units, or all by power. Those that are dislodged come last, as `*A PAR`."""
        if power_name is None:
            return {name: starred(power.units, power.retreats) for name, power in self.powers.items()}
        power = self._power(power_name)
        return starred(power.units, power.retreats)

    def get_centers(self, power_name: str | None = None) -> Any:
        """One power's supply centres, or all by power."""
        if power_name is None:
            return {name: [*power.centers] for name, power in self.powers.items()}
        return [*self._power(power_name).centers]

    def set_units(self, power_name: str, units: Iterable[str] | str, reset: bool = False) -> None:
        """Add units, in place of any that stand there. `*A PAR` is dislodged. Impossible ones are skipped."""
        power, known, texts = self._power(power_name), self.map.board._lookups.units, _texts(units)
        if reset:
            power.clear_units()
        for text in texts:
            if (unit := known.get(text.removeprefix("*"))) is None:
                continue
            for other in self.powers.values():
                if text.startswith("*"):
                    other.retreats = {
                        held: to for held, to in other.retreats.items() if _province(held) != unit.province
                    }
                else:
                    other.units = refilled(
                        other.units, [held for held in other.units if _province(held) != unit.province]
                    )
            if text.startswith("*"):
                power.retreats[unit._text] = []
                self._set_as_dislodged.add(unit._text)
            else:
                power.units.append(unit._text)
                spread_influence(self.powers.values(), {unit.province: power})
        self._update_retreats()

    def _update_retreats(self) -> None:
        """Nobody retreats to an occupied province. A unit set as dislodged may go to any other neighbour."""
        if not any(power.retreats for power in self.powers.values()) or self._phase().kind is not RETREAT:
            return
        moves = self.map.board._lookups.moves
        occupied = {_province(unit) for power in self.powers.values() for unit in power.units}
        for power in self.powers.values():
            for unit, places in power.retreats.items():
                candidates = moves[unit] if unit in self._set_as_dislodged else places
                power.retreats[unit] = [to for to in candidates if province_of(to) not in occupied]

    def set_centers(self, power_name: str, centers: Iterable[str] | str, reset: bool = False) -> None:
        """Add supply centres, taking them from their owners. Other places are skipped."""
        power, known = self._power(power_name), self.map.board._lookups.centers
        added = [*dict.fromkeys(center for center in _texts(centers) if center in known)]
        if reset:
            power.clear_centers()
        for other in self.powers.values():
            other.centers = refilled(other.centers, [held for held in other.centers if held not in added])
        power.centers += added

    def clear_units(self, power_name: str | None = None) -> None:
        for power in self._powers(power_name):
            power.clear_units()

    def clear_centers(self, power_name: str | None = None) -> None:
        for power in self._powers(power_name):
            power.clear_centers()

    def clear_cache(self) -> None:
        """There is nothing to do: a change to the board is always noticed."""

    def get_hash(self) -> str:
        """The package's number for this board, as decimal text."""
        return self._position().hash

    @property
    def zobrist_hash(self) -> int:
        return int(self.get_hash())

    def rebuild_hash(self) -> str:
        return self.get_hash()

    def get_state(self) -> dict[str, Any]:
        """The board as plain data, which `set_state` takes back."""
        influence = [power.influence for power in self.powers.values()]
        return self._position().as_dict(self.get_current_phase(), self.note, microseconds(), influence)

    def _set_board(self, state: Mapping[str, Any]) -> None:
        if "name" in state:
            self.set_current_phase(state["name"])
        self.note = state.get("note", self.note)
        for name, units in state.get("units", {}).items():
            self.set_units(name, units, reset=True)
        for name, centers in state.get("centers", {}).items():
            self.set_centers(name, centers, reset=True)
        for name, retreats in state.get("retreats", {}).items():
            self._power(name).retreats = {unit: list(places) for unit, places in retreats.items()}
            self._set_as_dislodged.difference_update(retreats)
        for part in ("homes", "influence"):
            for name, provinces in state.get(part, {}).items():
                setattr(self._power(name), part, list(provinces))

    def _occupant(self, site: str, any_coast: int = 0) -> str | None:
        """The unit in a province, or on one coast of it."""
        unit = self._position().state._units.get(province_of(site))
        return unit._text if unit and (any_coast or site in (unit.province, unit.location)) else None

    def _unit_owner(self, unit: str, coast_required: int = 1) -> Power | None:
        for power in self.powers.values():
            if unit in power.units or (not coast_required and unit in map(province_of, power.units)):
                return power
        return None


def microseconds() -> int:
    return time.time_ns() // 1000


@lru_cache(maxsize=4096)
def phase_named(name: str) -> Phase:
    try:
        return Phase.parse(Map.phase_abbr(name, default=name))
    except RulesError:
        raise GamePhaseException(
            f"{quote(name)} is not a phase such as S1901M or SPRING 1901 MOVEMENT"
        ) from None


def _texts(given: Iterable[str] | str) -> list[str]:
    return [str(text).strip().upper() for text in ([given] if isinstance(given, str) else given)]


def _province(unit: str) -> str:
    return province_of(unit[2:])
