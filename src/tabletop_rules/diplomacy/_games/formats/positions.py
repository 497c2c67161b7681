"""What the readers share: setting up a recorded position piece by piece, and naming the unit in a place."""

from collections.abc import Container

from tabletop_rules._common.errors import RulesError, quote
from tabletop_rules.diplomacy._model.maps.map import Map, load_map
from tabletop_rules.diplomacy._model.phase import RETREAT, Phase
from tabletop_rules.diplomacy._model.rules import PRESETS
from tabletop_rules.diplomacy._model.setup import Dislodged
from tabletop_rules.diplomacy._model.state import State, winner_among
from tabletop_rules.diplomacy._model.units import Unit, province_of

# On the standard board, in the Ancient Mediterranean, and in Hundred.
_GODIP_CODES = (
    {"GOL": "LYO", "MID": "MAO", "NAT": "NAO", "NRG": "NWG"}
    | {"SII": "SIN", "THE": "THB", "TYS": "TYN"}
    | {"BRS": "BCH", "ENG": "ECH", "NOM": "NMD", "NOS": "NTH", "NOT": "NUM"}
    | {"STR": "DOV", "THP": "PAL", "THW": "WAS"}
)
_GODIP_PHASES = {
    "spring movement": "S{}M",
    "spring retreat": "S{}R",
    "fall movement": "F{}M",
    "fall retreat": "F{}R",
    "fall adjustment": "W{}A",
}


class Setup:
    """Takes the map's own codes of powers and places, and refuses what is impossible."""

    def __init__(self, board: Map, phase: Phase) -> None:
        self.map, self.phase = board, phase
        self.units: dict[str, Unit] = {}
        self.powers: dict[str, str] = {}
        self.owners: dict[str, str] = {}
        self.dislodged: dict[str, tuple[str, Unit]] = {}

    def put(self, power: str, kind: str, location: str, *, dislodged: bool = False) -> None:
        lookups, text, province = self.map._lookups, f"{kind} {location}", province_of(location)
        if (unit := lookups.units.get(text)) is None:
            raise RulesError(f"{text} is impossible: {lookups.provinces[province].why_not(text)}")
        if province in (self.dislodged if dislodged else self.units):
            raise RulesError(f"there are two {'dislodged ' * dislodged}units in {province}")
        if not dislodged:
            self.units[province], self.powers[province] = unit, power
        elif self.phase.kind is RETREAT:
            self.dislodged[province] = power, unit
        else:
            raise RulesError(f"{text} is dislodged, but this is not a retreat phase")

    def own(self, power: str, center: str) -> None:
        if center not in self.map._lookups.centers:
            raise RulesError(f"{power} cannot own {center}: it is not a supply centre")
        if self.owners.setdefault(center, power) != power:
            raise RulesError(f"{center} is owned twice: by {self.owners[center]} and by {power}")

    def state(self) -> State:
        """These records do not list retreats, so a player's dislodged unit is given every empty neighbour."""
        dislodged = {
            province: Dislodged(power, unit, tuple(sorted(empty_neighbours(unit, self.map, self.units))))
            for province, (power, unit) in self.dislodged.items()
            if power in self.map.players
        }
        board, winner = self.map, winner_among(self.owners, self.map)
        return State(
            board, PRESETS["datc3"], self.phase, self.units, self.powers, self.owners, dislodged, winner
        )


def empty_neighbours(unit: Unit, board: Map, occupied: Container[str]) -> list[str]:
    return [to for to in board._lookups.moves[unit._text] if province_of(to) not in occupied]


def is_copy_of(given: Map, bundled: Map) -> bool:
    """Whether the caller's map is meant for a record that names a bundled one, and not for its neighbours."""
    if bundled.supply_centers == load_map().supply_centers:
        return False
    return given.name == bundled.name or given.powers == bundled.powers


def godip_phase(year: int, name: str, board: Map) -> Phase:
    """`name` is a season and a type, such as "Spring Movement". In Hundred, every season is "Year"."""
    season, _, kind = name.lower().partition(" ")
    if season == "year":
        since_spring = (year - board.first_year) % board.year_step
        if board.year_step % 2 or since_spring not in (0, board.year_step // 2):
            raise RulesError(
                f"the year {year} is no turn of the map {quote(board.name)}, whose `first_year` is "
                f"{board.first_year} and whose `year_step` is {board.year_step}"
            )
        season, year = "fall" if since_spring else "spring", year - since_spring
    if (form := _GODIP_PHASES.get(f"{season} {kind}")) is None:
        expected = "Spring or Fall, with Movement, Retreat or (in Fall) Adjustment"
        raise RulesError(f"cannot read the season and type {quote(name)}: expected {expected}")
    return Phase.parse(form.format(year))


def godip_location(place: str, board: Map) -> str:
    """A place in godip's codes. A variant's map may have that very code, perhaps for another province."""
    known, (code, slash, coast) = board._lookups.province_of, place.upper().partition("/")
    if code not in known and _GODIP_CODES.get(code) in known:
        code = _GODIP_CODES[code]
    return board._location(code + slash + coast)


def unit_in(state: State, location: str) -> str:
    """The unit in a place, such as `F STP/SC`. An order may name an empty place, and is then illegal."""
    province = province_of(location)
    if unit := state._units.get(province):
        return str(unit)
    return f"A {province}" if f"A {province}" in state.map._lookups.units else f"F {province}"


def ordering_power(state: State, location: str) -> str | None:
    """The power whose unit takes an order for a place. In a retreat phase only a dislodged unit does."""
    province = province_of(location)
    if state.phase.kind is RETREAT:
        return state._dislodged[province].power if province in state._dislodged else None
    return state._unit_powers.get(province)


def ordered_unit(state: State, location: str) -> str:
    """The unit that takes an order for a place. In a retreat phase it is the dislodged one."""
    dislodged = state._dislodged.get(province_of(location))
    return str(dislodged.unit) if dislodged else unit_in(state, location)
