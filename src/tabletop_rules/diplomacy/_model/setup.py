"""Reading and checking a position that a user or a file supplies."""

import re
from collections.abc import Callable, Iterator, Mapping
from sys import intern
from typing import Any, NamedTuple, TypeVar

import attrs

from tabletop_rules._common.errors import RulesError, quote
from tabletop_rules._files.documents import check_plain
from tabletop_rules._files.fields import Fields, is_blank
from tabletop_rules.diplomacy._model.maps.map import Map, load_map
from tabletop_rules.diplomacy._model.phase import RETREAT, Phase
from tabletop_rules.diplomacy._model.rules import Rules, as_rules
from tabletop_rules.diplomacy._model.units import Unit, as_unit, province_of

T = TypeVar("T")
#: Lists of text by power.
Table = dict[str, list[str]]
STATE_KEYS = ("phase", "units", "centers", "dislodged", "retreats", "map", "rules")
# A case or a saved game can be read as its first position, so their other keys are allowed too.
CASE_KEYS = ("id", "datc", "note", "steps")
HEADER_KEYS = ("format", "version", "checksum", "reached", "ending", "messages", "pending", "unread_orders")
_OPTIONAL_KEYS = (*STATE_KEYS[2:], "attacked_from", *CASE_KEYS, *HEADER_KEYS)
_NAMED_UNIT = re.compile(r"\s*(?:(?P<army>army|a|陸軍)|fleet|f|海軍)(?![a-z])(?P<place>.+)", re.IGNORECASE)


@attrs.frozen
class Dislodged:
    """A dislodged unit and its retreats.

    `attacked_from` is used only to explain why a retreat is illegal, and is ignored when positions are
    compared. It is `None` in a position that was set up without it, and "" if the attacker came by convoy.
    """

    power: str
    unit: Unit
    retreats: tuple[str, ...]
    attacked_from: str | None = attrs.field(default=None, eq=False)


class Position(NamedTuple):
    map: Map
    rules: Rules
    phase: Phase
    units: dict[str, Unit]
    powers: dict[str, str]
    owners: dict[str, str]
    dislodged: dict[str, Dislodged]


def read_position(data: object) -> Position:
    """The parts of a state. Raises `FaultsError` with every fault."""
    fields = Fields("the position")
    check_plain(data, fields.subject)
    top = fields.record(data, "the position", STATE_KEYS[:2], _OPTIONAL_KEYS)
    phase = _read_or_note_fault(fields, Phase.parse, top["phase"]) if "phase" in top else None
    rules = _read_or_note_fault(fields, as_rules, top.get("rules", "datc3"))
    board = _read_or_note_fault(fields, load_map, top.get("map", "standard"))
    if board is not None:
        reader = _PositionReader(board, fields)
        units, powers = reader.units(top.get("units"), "units")
        owners = reader.owners(
            board._lookups.first_centers if is_blank(top.get("centers")) else top["centers"]
        )
        dislodged = reader.dislodged(top.get("dislodged"), top.get("retreats"), units)
        for at, origin in fields.mapping(top.get("attacked_from"), "attacked_from").items():
            if at in dislodged and origin in ("", *board.neighbors(at)):
                dislodged[at] = attrs.evolve(dislodged[at], attacked_from=origin)
            else:
                fields.fault("position", f"no unit in {quote(at)} was dislodged from {quote(origin)}", at)
        if dislodged and phase and phase.kind is not RETREAT:
            fields.fault(
                "position",
                f"{phase} is not a retreat phase, so it cannot have dislodged units",
                top["dislodged"],
            )
    fields.raise_faults()
    assert board and rules and phase  # noqa: PT018
    return Position(board, rules, phase, units, powers, owners, dislodged)


def read_plain_units(board: Map, table: Table) -> tuple[dict[str, Unit], dict[str, str]] | None:
    """The units and their powers by province, if all are sound and are written as we write them.

    This is a short cut for the many positions of an archive. On `None`, `read_position` has to decide.
    """
    known_units, (known_powers, _) = board._lookups.units, board._derive(_own_names)
    units, powers = {}, {}
    try:
        for name, texts in table.items():
            power = known_powers[name]
            for text in texts:
                unit = known_units[text]
                units[unit.province], powers[unit.province] = unit, power
    except KeyError:
        return None
    return (units, powers) if len(units) == sum(map(len, table.values())) else None


def read_plain_owners(board: Map, table: Table) -> dict[str, str] | None:
    """Likewise, the owners of the centres."""
    powers, centers = board._derive(_own_names)
    try:
        owners = {centers[text]: powers[name] for name, texts in table.items() for text in texts}
    except KeyError:
        return None
    return owners if len(owners) == sum(map(len, table.values())) else None


def _own_names(board: Map) -> tuple[dict[str, str], dict[str, str]]:
    """The map's own strings for powers and centres, which states share in place of a file's copies."""
    return {power: power for power in board.powers}, {center: center for center in board._lookups.centers}


def _read_or_note_fault(fields: Fields, read: Callable[[Any], T], value: object) -> T | None:
    try:
        return read(value)
    except RulesError as error:
        fields.fault("position", str(error), value)
        return None


class _PositionReader:
    def __init__(self, board: Map, fields: Fields) -> None:
        self.map = board
        self.lookups = board._lookups
        self.fields = fields

    def fault(self, message: str, at: object) -> None:
        self.fields.fault("position", message, at)

    def by_power(self, data: object, what: str) -> Iterator[tuple[str, str]]:
        for name, items in self.fields.mapping(data, what).items():
            power = intern(_read_or_note_fault(self.fields, self.map._power, name) or quote(name))
            if isinstance(items, list | tuple):
                items = [str(item) if isinstance(item, Unit) else item for item in items]
            for text in self.fields.texts(items, f"the {what} of {power}"):
                yield power, text

    def named_unit(self, text: str) -> Unit:
        """A unit's type and place may be spelt out, as in an order: "Fleet Spain (north coast)"."""
        named = _NAMED_UNIT.fullmatch(text)
        if named and (place := self.map._code_of(named["place"].strip())) in self.lookups.province_of:
            return Unit("A" if named["army"] else "F", place)
        return as_unit(text)

    def place(self, text: str) -> str | None:
        return _read_or_note_fault(self.fields, self.map._code_of, text)

    def unit(self, text: str) -> Unit | None:
        if text in self.lookups.units:
            return self.lookups.units[text]
        unit = _read_or_note_fault(self.fields, self.named_unit, text)
        if unit is None:
            return None
        if unit.province not in self.lookups.provinces:
            hint = self.fields.hint(unit.province, self.lookups.provinces)
            self.fault(f"{quote(text)} is in an unknown province{hint}", text)
        elif reason := self.lookups.provinces[unit.province].why_not(str(unit)):
            self.fault(f"{unit} is impossible: {reason}", text)
        return self.lookups.units.get(str(unit))

    def units(self, data: object, what: str) -> tuple[dict[str, Unit], dict[str, str]]:
        units: dict[str, Unit] = {}
        powers: dict[str, str] = {}
        for power, text in self.by_power(data, what):
            if (unit := self.unit(text)) is None:
                continue
            if (at := unit.province) in units:
                self.fault(f"two units in {at}: {units[at]} of {powers[at]} and {unit} of {power}", text)
            units[at], powers[at] = unit, power
        return units, powers

    def owners(self, data: object) -> dict[str, str]:
        owners: dict[str, str] = {}
        for power, text in self.by_power(data, "centers"):
            if (center := self.place(text)) is None:
                continue
            if center not in self.lookups.centers:
                self.fault(f"{power} cannot own {quote(text)}: it is not a supply centre", text)
            elif center in owners:
                self.fault(f"{center} is owned twice: by {owners[center]} and by {power}", text)
            else:
                owners[self.lookups.provinces[center].code] = power
        return owners

    def dislodged(self, data: object, retreats: object, standing: Mapping[str, Unit]) -> dict[str, Dislodged]:
        units, powers = self.units(data, "dislodged")
        options = {
            at: [to for to in self.lookups.moves[str(unit)] if province_of(to) not in standing]
            for at, unit in units.items()
        }
        seen: set[Unit] = set()
        for text, places in self.fields.mapping(retreats, "retreats").items():
            if (unit := self.unit(text)) is None:
                continue
            if units.get(unit.province) != unit:
                self.fault(f"{unit} has retreats but is not dislodged", text)
                continue
            if unit in seen:
                self.fault(f"the retreats of {unit} are listed twice", text)
                continue
            seen.add(unit)
            listed = {
                place: self.place(place) for place in self.fields.texts(places, f"the retreats of {unit}")
            }
            for place, code in listed.items():
                if code and code not in options[unit.province]:
                    self.fault(
                        f"{unit} cannot retreat to {quote(place)}: it is not an empty neighbour", place
                    )
            options[unit.province] = sorted(set(filter(None, listed.values())))
        # A neutral unit is destroyed at once. Some programs list it until the retreats are over.
        return {
            at: Dislodged(powers[at], unit, tuple(options[at]))
            for at, unit in units.items()
            if powers[at] not in self.lookups.neutrals
        }
