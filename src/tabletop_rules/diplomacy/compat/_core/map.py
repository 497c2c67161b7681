"""The map as the `diplomacy` package shows it: lists and dicts of text."""

from __future__ import annotations

import os
import re
from functools import cached_property, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import attrs

from tabletop_rules._common.errors import RulesError, listing, quote
from tabletop_rules.diplomacy._games.formats.package_maps import as_the_package_has_it, package_name
from tabletop_rules.diplomacy._model.maps.map import Map as Board
from tabletop_rules.diplomacy._model.maps.map import load_map
from tabletop_rules.diplomacy._model.maps.parts import Province
from tabletop_rules.diplomacy._model.maps.sources import bundled_files, bundled_name
from tabletop_rules.diplomacy._model.phase import Phase
from tabletop_rules.diplomacy._model.units import province_of

_AREA_TYPES = {"land": "LAND", "coast": "COAST", "port": "PORT", "sea": "WATER", "impassable": "SHUT"}
_COASTS = {"NC": "NORTH", "SC": "SOUTH", "EC": "EAST", "WC": "WEST"}
# Our maps give no borders to a province that nobody can enter, but the package lists them.
_IMPASSABLE_BORDERS = {"SWI": ("BUR", "MAR", "MUN", "PIE", "TYR")}
_SHORT_WORDS = {
    word: short
    for short, words in {
        "A": "ARMY",
        "F": "FLEET",
        "H": "HOLD HOLDS HOLDING",
        "S": "SUPPORT SUPPORTS SUPPORTING",
        "C": "CONVOY CONVOYS CONVOYING",
        "R": "RETREAT RETREATS RETREATING",
        "B": "BUILD BUILDS BUILDING",
        "D": "DISBAND DISBANDS DISBANDING REMOVE REMOVES REMOVING DESTROY DESTROYS DESTROYING",
        "V": "WAIVE WAIVES WAIVING",
        "": "> TO THE IN AT MOVE MOVES MOVING ATTACK ATTACKS ATTACKING",
        "\\": "OF FROM",
        **{f"/{coast}": coast for coast in _COASTS},
    }.items()
    for word in words.split()
}


class Map:
    """A map by name, or a `.map` or YAML file by path. `board` is the same map as a `dip.Map`.

    A name means that map as the `diplomacy` package has it. One that is not bundled needs the package.
    Each list and dict is built when it is first read. Changing one does not change the rules.
    """

    def __init__(self, name: str | os.PathLike[str] | Board = "standard") -> None:
        self.board = name if isinstance(name, Board) else _board_named(name)
        self.name = name.name if isinstance(name, Board) else os.fspath(name)

    @property
    def first_year(self) -> int:
        return self.board.first_year

    @cached_property
    def powers(self) -> list[str]:
        return sorted(self.board.powers)

    @cached_property
    def homes(self) -> dict[str, list[str]]:
        return {power.code: list(power.home) for power in self.board._parts.powers}

    @cached_property
    def centers(self) -> dict[str, list[str]]:
        """The centres that each power starts with."""
        return {power.code: list(power.centers) for power in self.board._parts.powers}

    @cached_property
    def units(self) -> dict[str, list[str]]:
        """The units that each power starts with."""
        return {power.code: list(power.units) for power in self.board._parts.powers}

    @cached_property
    def scs(self) -> list[str]:
        """The supply centres: homes by power, then the others alphabetically."""
        homes = [center for power in self.board._parts.powers for center in power.home]
        standard = load_map()
        if self.board.supply_centers == standard.supply_centers:  # A variant may leave out some powers.
            homes += [center for centers in standard.homes.values() for center in centers]
        return list(dict.fromkeys([*homes, *self.board.supply_centers]))

    @cached_property
    def locs(self) -> list[str]:
        """Every location. A province with named coasts follows them, in lower case."""
        return list(self.board._derive(_borders))

    @cached_property
    def loc_type(self) -> dict[str, str]:
        return {place: self.area_type(place) or "" for place in self.board._derive(_borders)}

    @cached_property
    def loc_abut(self) -> dict[str, list[str]]:
        """Each location's neighbours. A shore that only armies reach is in lower case."""
        return {place: list(neighbors) for place, neighbors in self.board._derive(_borders).items()}

    @cached_property
    def loc_name(self) -> dict[str, str]:
        """Locations by their full names, such as `SPAIN (NORTH COAST)`."""
        names, provinces = {}, list(self.board._parts.provinces)
        if self.board.supply_centers == load_map().supply_centers:
            provinces.sort(key=_place_among_names)
        for province in provinces:
            name = province.names.name.upper().replace(".", "")
            for coast in province.coasts:
                names[f"{name} ({_COASTS.get(coast, coast)} COAST)"] = f"{province.code}/{coast}"
            names[name] = province.code
        return names

    @cached_property
    def loc_coasts(self) -> dict[str, list[str]]:
        return {place.upper(): self.find_coasts(place) for place in self.board._derive(_borders)}

    @cached_property
    def dest_with_coasts(self) -> dict[str, list[str]]:
        """The provinces next to each location, with all their coasts."""
        return {
            place.upper(): sorted({coast for neighbor in neighbors for coast in self.find_coasts(neighbor)})
            for place, neighbors in self.board._derive(_borders).items()
        }

    def find_coasts(self, loc: str) -> list[str]:
        """The named coasts of a location's province, then the province."""
        province = self._province(loc)
        return [*_named_coasts(province), province.code] if province else []

    def area_type(self, loc: str) -> str | None:
        """`WATER`, `COAST`, `PORT`, `LAND` or `SHUT`, and `None` for an unknown place."""
        province = self._province(loc)
        return _AREA_TYPES[province.terrain] if province else None

    def abut_list(self, site: str, incl_no_coast: bool = False) -> list[str]:
        """The neighbours as in `loc_abut`. `incl_no_coast` adds the province of each named coast."""
        borders = self.board._derive(_borders)
        neighbors = list(borders.get(site) or borders.get(site.lower(), ()))
        if incl_no_coast:
            neighbors += [province_of(place) for place in neighbors if "/" in place]
        return list(dict.fromkeys(neighbors))

    def abuts(self, unit_type: str, unit_loc: str, order_type: str, other_loc: str) -> int:
        """1 if a unit can move (`-`), give support (`S`) or be convoyed (`C`) to an adjacent place, else 0.

        The type `?` stands for either type.
        """
        here, there, lookups = unit_loc.upper(), other_loc.upper(), self.board._lookups
        if unit_type == "?":
            return self.abuts("A", here, order_type, there) or self.abuts("F", here, order_type, there)
        unit = f"{unit_type} {here}"
        if unit not in lookups.units or there not in lookups.province_of:
            return 0
        if order_type == "S":
            return int(province_of(there) in lookups.reach[unit])
        if order_type == "C" and unit_type == "A" and there in lookups.seas[here] | lookups.shores[here]:
            return 1
        return int(order_type in ("-", "C") and there in lookups.moves[unit])

    def is_valid_unit(self, unit: str, no_coast_ok: int = 0, shut_ok: int = 0) -> bool:
        """Whether a unit such as `F SPA/NC` can stand there. The options allow `F SPA` and `A SWI`."""
        unit_type, _, place = unit.upper().partition(" ")
        if self.area_type(place) == "SHUT":
            return bool(shut_ok)
        if unit_type == "?":
            return self.area_type(place) is not None
        lookups = self.board._lookups
        return f"{unit_type} {place}" in (lookups.written_units if no_coast_ok else lookups.units)

    def norm(self, phrase: str) -> str:
        """Upper-case words with the verbs shortened: `f stp/sc - bot` gives `F STP /SC BOT`."""
        words = re.findall(r"/?[^\s.:+,/|*?!~()\[\]=_^-]+|[|*?!~()\[\]=_^]", phrase.upper())
        return " ".join(_SHORT_WORDS.get(word, word) for word in words)

    def phase_long(self, phase_abbr: str, default: str = "?????") -> str:
        """`S1901M` as `SPRING 1901 MOVEMENT`, or `default` if it is not a phase."""
        try:
            return Phase.parse(phase_abbr).long_name
        except RulesError:
            return default

    @staticmethod
    def phase_abbr(phase: str, default: str = "?????") -> str:
        """`SPRING 1901 MOVEMENT` as `S1901M`, or `default` if it is not a phase."""
        if phase in ("FORMING", "COMPLETED"):
            return phase
        match = re.fullmatch(r"([SFW])\w* +([0-9]{1,9}) +([MRA])\w*", phase.strip().upper())
        return f"{match[1]}{int(match[2]):04}{match[3]}" if match else default

    def _province(self, place: str) -> Province | None:
        lookups = self.board._lookups
        return lookups.provinces.get(lookups.province_of.get(place.upper(), ""))

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"Map({self.name!r})"

    def __getstate__(self) -> dict[str, Any]:
        return {"name": self.name, "board": self.board}

    def __deepcopy__(self, memo: object) -> Map:
        return self  # As in the package, copies of a game share its map.


def _board_named(name: str | os.PathLike[str]) -> Board:
    if isinstance(name, str) and re.fullmatch(r"\w{1,99}", name):
        if bundled_name(name) and load_map(name).supply_centers == load_map().supply_centers:
            return load_map(name)
        if not Path(name).is_file():
            return _package_board(name)
    return _with_package_names(load_map(name))


@lru_cache(maxsize=16)
def _package_board(name: str) -> Board:
    """Only the map's file is read. The package is not imported."""
    package = find_spec("diplomacy")
    for folder in (package and package.submodule_search_locations) or ():
        if (path := Path(folder, "maps", f"{name}.map")).is_file():
            return _with_package_names(load_map(path))
    if bundled_name(name):
        return _with_package_names(as_the_package_has_it(load_map(name)))
    raise RulesError(
        f"no map {quote(name)}: give a file path, or {listing(bundled_files(), 'or')}. "
        "The other maps of the `diplomacy` package are found by name only while it is installed"
    )


def _with_package_names(board: Board) -> Board:
    """The map with its powers named as programs know them: NEWYORK for NEW-YORK."""
    powers = {package_name(power.code): power for power in board._parts.powers}
    if list(powers) == list(board.powers) or len(powers) < len(board.powers):
        return board
    renamed = tuple(attrs.evolve(powers[code], code=code) for code in sorted(powers))
    return Board(attrs.evolve(board._parts, powers=renamed))


def _named_coasts(province: Province) -> list[str]:
    return [f"{province.code}/{coast}" for coast in province.coasts]


def _place_in_list(province: Province) -> tuple[bool, str]:
    """Programs number places by `locs`, so keep the package's order, which has Norway before `NTH`."""
    return province.terrain == "impassable", "NOR" if province.code == "NWY" else province.code


def _place_among_names(province: Province) -> tuple[bool, str]:
    """Programs number places by `loc_name` too. There, two provinces are a place late in the alphabet."""
    late = {"BOT": "Gulf of M", "NAF": "North B"}
    return province.terrain == "impassable", late.get(province.code, province.names.name)


def _borders(board: Board) -> dict[str, tuple[str, ...]]:
    """Each location's neighbours, in the letter case of a DPjudge map file."""
    provinces, moves = board._lookups.provinces, board._lookups.moves
    borders: dict[str, list[str]] = {}
    for province in sorted(board._parts.provinces, key=_place_in_list):
        sailed = {at: moves[f"F {at}"] for at, _ in province.fleet}
        by_sea = [place for neighbors in sailed.values() for place in neighbors]
        by_land = moves.get(f"A {province.code}", ())
        if province.coasts:
            borders.update((coast, list(neighbors)) for coast, neighbors in sailed.items())
            by_sea = list(dict.fromkeys(map(province_of, by_sea)))
        neighbors = [
            place.title() if _only_fleets_cross(province, provinces[province_of(place)]) else place
            for place in by_sea
        ]
        for place in set(by_land) - set(map(province_of, by_sea)):
            shares_no_coast = province.fleet and provinces[place].fleet and not province.coasts
            neighbors.append(place.lower() if shares_no_coast else place)
        borders[province.code.lower() if province.coasts else province.code] = neighbors
    for code, neighbors_of_shut in _IMPASSABLE_BORDERS.items():
        if code in provinces and provinces[code].terrain == "impassable":
            for place in filter(borders.__contains__, neighbors_of_shut):
                borders[code].append(place)
                borders[place].append(code)
    return {place: tuple(sorted(neighbors, key=str.upper)) for place, neighbors in borders.items()}


def _only_fleets_cross(here: Province, there: Province) -> bool:
    return "sea" not in (here.terrain, there.terrain) and there.code not in (*here.army, *here.army_one_way)
