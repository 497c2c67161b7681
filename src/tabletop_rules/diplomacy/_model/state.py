"""A position: everything that decides what the next orders do."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

import attrs

from tabletop_rules._common.errors import RulesError
from tabletop_rules._common.frozen import FrozenMap
from tabletop_rules.diplomacy._model.maps.map import Map
from tabletop_rules.diplomacy._model.phase import RETREAT, Phase
from tabletop_rules.diplomacy._model.rules import Rules
from tabletop_rules.diplomacy._model.setup import Dislodged, read_position
from tabletop_rules.diplomacy._model.units import Unit, province_of

T = TypeVar("T")


@attrs.frozen(repr=False, unsafe_hash=False, eq=False)
class State:
    """An immutable position. Make one with `start`, `State.from_dict` or `resolve`.

    The mappings by power have every power of the map, with sorted tuples that may be empty.
    """

    map: Map
    rules: Rules
    phase: Phase
    # These four dicts are keyed by province. States share them, so they must never be changed.
    _units: dict[str, Unit]
    _unit_powers: dict[str, str]
    _center_owners: dict[str, str]
    _dislodged: dict[str, Dislodged]
    _winner: str | None
    _is_public = True  # So an error about a stored table may quote its state.

    @staticmethod
    def from_dict(data: Mapping[str, Any]) -> State:
        """Set up a position from plain data (docs/diplomacy.md).

        An impossible position raises `FaultsError`, which lists all of its faults.
        """
        board, rules, phase, units, powers, owners, dislodged = read_position(data)
        return State(board, rules, phase, units, powers, owners, dislodged, winner_among(owners, board))

    def to_dict(self) -> dict[str, Any]:
        """The position as sorted plain data for `from_dict`. Powers that have nothing are left out."""
        data: dict[str, Any] = {
            "phase": str(self.phase),
            "units": self._unit_texts(),
            "centers": self._center_texts(),
        }
        if self.phase.kind is RETREAT:
            data.update(dislodged_texts(self._dislodged.values()))
        data["map"] = self.map._reference()
        data["rules"] = self.rules.name or attrs.asdict(self.rules)
        return data

    @property
    def units(self) -> Mapping[str, tuple[Unit, ...]]:
        """Each power's units, except those that are dislodged."""
        return self._by_power((self._unit_powers[province], unit) for province, unit in self._units.items())

    @property
    def centers(self) -> Mapping[str, tuple[str, ...]]:
        """The supply centres that each power owns."""
        return self._by_power((power, center) for center, power in self._center_owners.items())

    @property
    def dislodged(self) -> Mapping[str, tuple[Unit, ...]]:
        """Each power's units that must now retreat or disband."""
        return self._by_power((dislodged.power, dislodged.unit) for dislodged in self._dislodged.values())

    @property
    def retreats(self) -> Mapping[Unit, tuple[str, ...]]:
        """Where each dislodged unit may go."""
        return FrozenMap(
            {dislodged.unit: dislodged.retreats for _, dislodged in sorted(self._dislodged.items())}
        )

    @property
    def adjustments(self) -> Mapping[str, int]:
        """Centres minus units, by power. In winter: the builds allowed or, below 0, the removals owed.

        A neutral power has neither.
        """
        return FrozenMap(self._surplus())

    @property
    def eliminated(self) -> tuple[str, ...]:
        """The players that have neither a centre nor a unit."""
        present = {*self._unit_powers.values(), *self._center_owners.values()}
        present.update(dislodged.power for dislodged in self._dislodged.values())
        return tuple(power for power in self.map.players if power not in present)

    @property
    def winner(self) -> str | None:
        """The power that owns enough centres to have won."""
        return self._winner

    def unit_at(self, province: str) -> Unit | None:
        """The unit that stands in a province."""
        return self._units.get(province_of(self.map._location(province)))

    def power_at(self, province: str) -> str | None:
        """The power whose unit stands in a province."""
        return self._unit_powers.get(province_of(self.map._location(province)))

    def _orderer(self, province: str) -> str:
        """The power that gives the order in a province for which there are legal orders."""
        if retreating := self._dislodged.get(province):
            return retreating.power
        return self._unit_powers.get(province) or self._center_owners[province]

    def _surplus(self) -> dict[str, int]:
        surplus = dict.fromkeys(self.map.powers, 0)
        for power in self._center_owners.values():
            surplus[power] += 1
        for power in self._unit_powers.values():
            surplus[power] -= 1
        for power in self.map._lookups.neutrals:
            surplus[power] = 0
        return surplus

    def _by_power(self, pairs: Iterable[tuple[str, T]]) -> Mapping[str, tuple[T, ...]]:
        groups: dict[str, list[T]] = {power: [] for power in self.map.powers}
        for power, item in pairs:
            groups[power].append(item)
        return FrozenMap({power: tuple(sorted(items, key=str)) for power, items in groups.items()})

    def _unit_texts(self) -> dict[str, list[str]]:
        return _grouped([(self._unit_powers[province], unit._text) for province, unit in self._units.items()])

    def _center_texts(self) -> dict[str, list[str]]:
        return _grouped([(power, center) for center, power in self._center_owners.items()])

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, State):
            return NotImplemented
        return self._content() == other._content()

    def _content(self) -> tuple[object, ...]:
        return (
            self.phase,
            self._units,
            self._unit_powers,
            self._center_owners,
            self._dislodged,
            self.rules,
            self.map,
        )

    def __hash__(self) -> int:
        board = frozenset(
            [(unit._text, self._unit_powers[province]) for province, unit in self._units.items()]
        )
        return hash((self.phase, board, frozenset(self._center_owners.items()), frozenset(self._dislodged)))

    def __reduce__(self) -> tuple[Any, ...]:
        units = [(unit._text, self._unit_powers[province]) for province, unit in self._units.items()]
        rules = self.rules.name or self.rules
        return _unpickle, (self.map, rules, str(self.phase), units, self._center_owners, self._dislodged)

    def __copy__(self) -> State:
        return self

    def __deepcopy__(self, memo: object) -> State:
        return self

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(repr(self))  # Hypothesis would otherwise print every field, the map included.

    def _repr_svg_(self) -> str:
        from tabletop_rules.diplomacy.draw import board

        return board(self).svg

    def __repr__(self) -> str:
        groups = [f"{power}: {', '.join(units)}" for power, units in self._unit_texts().items()]
        if self._dislodged:
            units = sorted(str(dislodged.unit) for dislodged in self._dislodged.values())
            groups.append(f"dislodged: {', '.join(units)}")
        if self.winner:
            groups.append(f"won by {self.winner}")
        return f"<State {self.phase} {'; '.join(groups) or 'with no units'}>"


def check_state(state: object) -> None:
    """Give a clear error for swapped arguments, or for a `Game` passed instead of its state."""
    if not isinstance(state, State):
        advice = "pass its .state" if hasattr(state, "state") else "are the arguments in the right places?"
        raise RulesError(f"the state must be a Diplomacy State, not {type(state).__name__}: {advice}")


def winner_among(owners: dict[str, str], board: Map) -> str | None:
    """The player with the most centres, if it has enough to win, and enough more than any other."""
    counts = dict.fromkeys(board.powers, 0)
    for power in owners.values():
        counts[power] += 1
    leader = max(board.players, key=counts.__getitem__)
    if counts[leader] < board.victory_centers:
        return None
    second = max((counts[power] for power in board.players if power != leader), default=0)
    return leader if counts[leader] - second >= board.victory_lead else None


def dislodged_texts(dislodged_units: Iterable[Dislodged]) -> dict[str, dict[str, list[str]]]:
    """The keys `dislodged` and `retreats` of a state or a step."""
    units = sorted(dislodged_units, key=lambda dislodged: dislodged.unit._text)
    return {
        "dislodged": _grouped([(dislodged.power, dislodged.unit._text) for dislodged in units]),
        "retreats": {dislodged.unit._text: list(dislodged.retreats) for dislodged in units},
    }


def _grouped(pairs: list[tuple[str, str]]) -> dict[str, list[str]]:
    groups: dict[str, list[str]] = {}
    for power, text in pairs:
        groups.setdefault(power, []).append(text)
    return {power: sorted(groups[power]) for power in sorted(groups)}


def _unpickle(
    board: Map,
    rules: Rules | str,
    phase: str,
    placed: list[tuple[str, str]],
    owners: dict[str, str],
    dislodged: dict[str, Dislodged],
) -> State:
    """Rebuild a state from the map's own units and names, so that it is as small as the original."""
    lookups, codes = board._lookups, {power: power for power in board.powers}
    units = {(unit := lookups.units[text]).province: unit for text, _ in placed}
    powers = {province: codes[power] for province, (_, power) in zip(units, placed, strict=True)}
    owners = {lookups.provinces[center].code: codes[power] for center, power in owners.items()}
    rules = Rules.preset(rules) if isinstance(rules, str) else rules
    return State(
        board, rules, Phase.parse(phase), units, powers, owners, dislodged, winner_among(owners, board)
    )
