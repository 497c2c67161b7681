"""The map format (docs/maps.md): from plain data to checked parts."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from sys import intern
from typing import Any, cast, get_args

from tabletop_rules._common.arguments import is_array
from tabletop_rules._common.errors import RulesError, listing, quote
from tabletop_rules._files.documents import MEGABYTE
from tabletop_rules._files.fields import Fields, is_blank
from tabletop_rules._files.located import line_of
from tabletop_rules.diplomacy._model.maps.parts import (
    BuildSites,
    FleetBorders,
    MapParts,
    Names,
    Power,
    Province,
    SiteIds,
    Terrain,
)
from tabletop_rules.diplomacy._model.units import as_unit, province_of

FORMAT = 1
MAX_BYTES = 5 * MEGABYTE
MAX_PROVINCES = 5_000
MAX_COORDINATE = 1_000_000
_MAX_YEAR = 9999
_NAME_KEYS = ("name", "ja", "aliases", "daide")
_RULE_KEYS = ("year_step", "victory_centers", "victory_lead", "build_sites", "build_anywhere")
_BORDER_KEYS = ("army", "army_one_way", "fleet", "fleet_one_way", "coasts", "coast_aliases")
_PROVINCE_CODE = re.compile(r"(?!([AFHSCRDB]|VIA|WAIVE)\Z)[A-Z0-9][A-Z0-9_]{0,39}")
_POWER_CODE = re.compile(r"[A-Z][A-Z0-9_-]{0,39}")


def read_map(data: object, fields: Fields) -> MapParts:
    """Check a map's data. Raises `FaultsError` with its faults and any already in `fields`."""
    return _MapReader(fields).read(data)


class _MapReader:
    def __init__(self, fields: Fields) -> None:
        self.fields = fields
        self.fault = fields.fault
        self.provinces: dict[str, Province] = {}
        # Provinces of unknown terrain. That fault is reported once, and their borders are not checked.
        self.unreadable: set[str] = set()
        # Each border as (kind, from, to), with the text that lists it, for the line number.
        self.borders: dict[tuple[str, str, str], str] = {}
        self.one_way: set[tuple[str, str, str]] = set()
        self.claims: dict[tuple[str, str], str] = {}
        self.keys: dict[str, str] = {}
        self.occupied: set[str] = set()

    def read(self, data: object) -> MapParts:
        subject = self.fields.subject
        optional = ("format", "first_year", "first_season", *_RULE_KEYS, "site_ids")
        top = self.fields.record(data, "the map", ("name", "powers", "provinces"), optional)
        if str(top.get("format", FORMAT)) != str(FORMAT):
            raise RulesError(
                f"{subject} is in map format {quote(top['format'])}; this version reads {FORMAT}"
            )
        entries = self.fields.mapping(top.get("provinces"), "provinces")
        if len(entries) > MAX_PROVINCES:
            raise RulesError(f"{subject} is over the limit of {MAX_PROVINCES:,} provinces")
        self.keys = {key.upper(): key for key in entries}
        for code, entry in self.by_code(entries, _PROVINCE_CODE, "province").items():
            self.read_province(code, entry)
        for border, written in self.borders.items():
            if message := self.border_fault(*border):
                # A border inherited through `extends` has no line in this file, so point at its other end.
                self.fault(
                    "border", message, written if line_of(written) else self.keys.get(province_of(border[2]))
                )
        listed = self.fields.mapping(top.get("powers"), "powers")
        powers = [self.read_power(*item) for item in self.by_code(listed, _POWER_CODE, "power").items()]
        for key in ("name", "powers", "provinces"):
            if key in top and not is_array(top[key]) and not top[key]:
                self.fault("shape", f"the map's {quote(key)} is empty", top[key])
        if powers and all(power.neutral for power in powers):
            self.fault("shape", "every power is neutral, so nobody could play", listed)
        centers = sum(province.supply_center for province in self.provinces.values())
        victory = top.get("victory_centers", centers // 2 + 1)
        season = self.fields.text(top.get("first_season", "spring"), "first_season").lower()
        if season not in ("spring", "fall", "winter"):
            self.fault("shape", "first_season must be spring, fall or winter", top["first_season"])
        most = MAX_PROVINCES if self.fields.faults else max(centers, 1)
        parts = MapParts(
            first_season=season,
            build_sites=self.read_build_sites(top),
            name=str(self.fields.text(top.get("name"), "the map's name")),
            first_year=self.fields.number(top.get("first_year", 1901), "first_year", _MAX_YEAR),
            year_step=self.fields.number(top.get("year_step", 1), "year_step", 1000),
            victory_centers=self.fields.number(victory, "victory_centers", most),
            victory_lead=self.fields.number(top.get("victory_lead", 1), "victory_lead", most),
            powers=tuple(sorted(powers, key=lambda power: power.code)),
            provinces=tuple(self.provinces[code] for code in sorted(self.provinces)),
            site_ids=self.read_site_ids(top.get("site_ids"), powers),
        )
        self.fields.raise_faults()
        return parts

    def read_build_sites(self, top: Mapping[str, Any]) -> BuildSites:
        anywhere = self.fields.flag(top.get("build_anywhere", False), "build_anywhere")
        written = top.get("build_sites", "owned" if anywhere else "home")
        sites: Any = str(written).lower()
        if sites not in get_args(BuildSites):
            choices = listing(get_args(BuildSites), "or")
            self.fault("shape", f"build_sites must be {choices}, not {quote(written)}", written)
        elif anywhere and sites != "owned":
            self.fault("shape", f"build_sites is {sites}, but build_anywhere means owned: drop one", written)
        return cast(BuildSites, sites)

    def read_site_ids(self, data: object, powers: list[Power]) -> SiteIds | None:
        if is_blank(data):
            return None
        entry = self.fields.record(data, "site_ids", ("variant", "powers", "places"))
        coasts = (location for province in self.provinces.values() for location, _ in province.fleet)
        known = {"powers": {power.code for power in powers}, "places": {*self.keys, *coasts}}
        listed = {key: self.fields.texts(entry.get(key), f"the {key} of site_ids") for key in known}
        for key, codes in listed.items():
            for code in codes if not self.fields.faults else ():
                if code.upper() not in known[key]:
                    self.fault(
                        "unknown-key", f"site_ids has {quote(code)}, which is not among the {key}", code
                    )
        variant = self.fields.number(entry.get("variant", 0), "the variant's id", 999_999_999, 0)
        return SiteIds(variant, *(tuple(code.upper() for code in codes) for codes in listed.values()))

    def by_code(self, entries: Mapping[str, Any], form: re.Pattern[str], what: str) -> dict[str, Any]:
        found: dict[str, Any] = {}
        for key, entry in entries.items():
            if not form.fullmatch(key.upper()):
                rule = "use letters and digits, and avoid words of orders such as A, H and VIA"
                self.fault("code", f"{quote(key)} cannot be the code of a {what}: {rule}", key)
            elif key.upper() in found:
                self.fault("duplicate-key", f"duplicate key {quote(key)}", key)
            else:
                found[intern(key.upper())] = entry
        return found

    def read_names(self, entry: Mapping[str, Any], code: str, default: str) -> Names:
        name = self.fields.text(entry.get("name"), f"the name of {code}") or default
        ja = self.fields.text(entry.get("ja"), f"the Japanese name of {code}")
        aliases = self.fields.texts(entry.get("aliases"), f"the aliases of {code}")
        daide = self.fields.text(entry.get("daide"), f"the DAIDE token of {code}")
        return Names(str(name), str(ja), tuple(map(str, aliases)), daide.upper())

    def read_province(self, code: str, data: object) -> None:
        optional = (*_NAME_KEYS, "supply_center", *_BORDER_KEYS, "at")
        entry = self.fields.record(data, code, ("terrain",), optional)
        terrain: Any = self.fields.text(entry.get("terrain"), f"the terrain of {code}").lower()
        if terrain not in get_args(Terrain):
            if "terrain" in entry:
                choices = listing(get_args(Terrain), "or")
                message = f"the terrain of {code} must be {choices}, not {quote(entry['terrain'])}"
                self.fault("terrain", message, entry["terrain"])
            self.unreadable.add(code)
            return
        center = self.fields.flag(entry.get("supply_center", False), f"supply_center of {code}")
        if center and terrain == "impassable":
            self.fault(
                "terrain", f"{code} is impassable, so it cannot be a supply centre", entry["supply_center"]
            )
        army = self.read_borders("army", code, entry.get("army"))
        fleet = self.read_fleet_borders(code, terrain, entry)
        names = self.read_names(entry, code, code)
        locations = {location for location, _ in fleet}
        self.provinces[code] = Province(
            code,
            names,
            terrain,
            center,
            army,
            fleet,
            coast_aliases=tuple(sorted(self.read_coast_aliases(code, entry, locations))),
            army_one_way=self.read_one_way("army", code, entry.get("army_one_way")),
            fleet_one_way=self.read_fleet_one_way(code, entry.get("fleet_one_way"), locations),
            at=self.read_point(code, entry.get("at")),
        )

    def read_point(self, code: str, data: object) -> tuple[float, float] | None:
        if is_blank(data):
            return None
        with suppress(TypeError, ValueError, OverflowError):
            x, y = (float(str(number)) for number in (data if isinstance(data, list | tuple) else ()))
            if abs(x) <= MAX_COORDINATE and abs(y) <= MAX_COORDINATE:
                return x, y
        rule = f"[x, y], two numbers within {MAX_COORDINATE:,} of 0"
        self.fault("shape", f"`at` of {code} must be {rule}, not {quote(data)}", data)
        return None

    def read_coast_aliases(
        self, code: str, entry: Mapping[str, Any], locations: set[str]
    ) -> Iterable[tuple[str, str]]:
        for alias, coast in self.fields.mapping(
            entry.get("coast_aliases"), f"the coast aliases of {code}"
        ).items():
            if f"{code}/{coast}".upper() not in locations or f"{code}/{alias}".upper() in locations:
                self.fault(
                    "terrain", f"{code}: a coast alias must map a new name to one of its coasts", alias
                )
            yield alias.upper(), str(coast).upper()

    def read_fleet_borders(self, code: str, terrain: str, entry: Mapping[str, Any]) -> FleetBorders:
        listed = self.fields.mapping(entry.get("coasts"), f"the coasts of {code}")
        coasts = self.by_code(listed, _PROVINCE_CODE, "coast")
        if coasts and (terrain != "coast" or len(coasts) < 2 or "fleet" in entry):
            rule = "`coasts` is only for a coastal province with two or more coasts, and replaces `fleet`"
            self.fault("terrain", f"{code}: {rule}", listed)
        written = {intern(f"{code}/{coast}"): borders for coast, borders in coasts.items()} or {
            code: entry.get("fleet")
        }
        fleet = tuple((place, self.read_borders("fleet", place, written[place])) for place in sorted(written))
        return fleet if terrain in ("coast", "port", "sea") else ()

    def read_fleet_one_way(self, code: str, data: object, locations: set[str]) -> FleetBorders:
        """A list, or for a province with named coasts a list for each coast."""
        written = {code: data}
        if locations - {code}:
            by_coast = self.fields.mapping(data, f"fleet_one_way of {code}, which has named coasts,")
            written = {}
            for coast, borders in self.by_code(by_coast, _PROVINCE_CODE, "coast").items():
                if f"{code}/{coast}" in locations:
                    written[f"{code}/{coast}"] = borders
                else:
                    self.fault("terrain", f"{code} has no coast {quote(coast)}", borders)
        found = ((place, self.read_one_way("fleet", place, written[place])) for place in sorted(written))
        return tuple((place, borders) for place, borders in found if borders)

    def read_one_way(self, kind: str, origin: str, data: object) -> tuple[str, ...]:
        targets = self.read_borders(kind, origin, data)
        self.one_way.update((kind, origin, target) for target in targets)
        return targets

    def read_borders(self, kind: str, origin: str, data: object) -> tuple[str, ...]:
        places = self.fields.texts(data, f"the {kind} borders of {origin}")
        for place in places:
            if (kind, origin, place.upper()) in self.borders:
                self.fault("border", f"{origin} lists its {kind} border with {quote(place)} twice", place)
            self.borders[kind, origin, place.upper()] = place
        return tuple(sorted(intern(place.upper()) for place in places))

    def border_fault(self, kind: str, origin: str, target: str) -> str | None:
        says = f"{origin} lists {'an army' if kind == 'army' else 'a fleet'} border with"
        if province_of(target) in self.unreadable:
            return None
        if province_of(target) not in self.provinces:
            return f"{says} the unknown province {self.with_hint(target)}"
        if province_of(target) == province_of(origin):
            return f"{says} itself"
        for end in (origin, target):
            if reason := self.provinces[province_of(end)].why_not(f"{kind[0].upper()} {end}"):
                return f"{says} {target}, but at {end} {reason}"
        has_a_way_back = (kind, target, origin) in self.borders
        if (kind, origin, target) in self.one_way:
            return f"{says} {target} as one-way, but {target} lists {origin}" if has_a_way_back else None
        if not has_a_way_back:
            return f"one-way border: {says} {target}, but {target} does not list {origin}"
        return None

    def read_power(self, code: str, data: object) -> Power:
        entry = self.fields.record(
            data, code, (), (*_NAME_KEYS, "home", "centers", "units", "neutral", "rebuilds")
        )
        home = tuple(sorted(self.read_centers(code, "home", entry.get("home"))))
        before = len(self.fields.faults)
        centers = tuple(sorted(self.read_centers(code, "centre", entry.get("centers", entry.get("home")))))
        if "centers" not in entry and any(fault.kind == "home" for fault in self.fields.faults[:before]):
            # The centres default to the homes, whose faults are already noted.
            del self.fields.faults[before:]
        units = self.read_units(code, self.fields.texts(entry.get("units"), f"the units of {code}"))
        neutral, rebuilds = (
            self.fields.flag(entry.get(key, False), f"`{key}` of {code}") for key in ("neutral", "rebuilds")
        )
        if rebuilds and not neutral:
            self.fault("shape", f"{code} is not neutral, so it cannot have `rebuilds`", entry["rebuilds"])
        names = self.read_names(entry, code, code.title())
        return Power(code, names, home, centers, tuple(sorted(units)), neutral, rebuilds)

    def read_centers(self, power: str, what: str, data: object) -> Iterable[str]:
        for place in self.fields.texts(data, f"each {what} of {power}"):
            center = intern(place.upper())
            if center in self.unreadable:
                continue
            if center not in self.provinces:
                self.fault(
                    "home", f"{power} has a {what} in the unknown province {self.with_hint(place)}", place
                )
            elif not self.provinces[center].supply_center:
                self.fault("home", f"{power} has a {what} in {center}, which is not a supply centre", place)
            elif (what, center) in self.claims:
                self.fault("home", f"{center} is already a {what} of {self.claims[what, center]}", place)
            self.claims[what, center] = power
            yield center

    def read_units(self, power: str, texts: list[str]) -> Iterable[str]:
        for text in texts:
            try:
                unit = as_unit(text)
            except RulesError as error:
                self.fault("unit", f"{power}: {error}", text)
                continue
            if unit.province in self.unreadable:
                continue
            if unit.province not in self.provinces:
                self.fault(
                    "unit",
                    f"{power} has a unit in the unknown province {self.with_hint(unit.province)}",
                    text,
                )
            elif reason := self.provinces[unit.province].why_not(str(unit)):
                self.fault("unit", f"{power} cannot have {unit}: {reason}", text)
            elif unit.province in self.occupied:
                self.fault("unit", f"{unit.province} has two units", text)
            self.occupied.add(unit.province)
            yield str(unit)

    def with_hint(self, place: str) -> str:
        return quote(place) + self.fields.hint(place, self.provinces)
