"""The map format (docs/maps.md): from plain data to checked parts."""

import re
from collections.abc import Iterable, Mapping
from sys import intern
from typing import Any, cast, get_args

from tabletop_rules._common.arguments import is_array
from tabletop_rules._common.errors import RulesError, listing, quote
from tabletop_rules._files.documents import MEGABYTE
from tabletop_rules._files.fields import Fields, is_blank
from tabletop_rules.diplomacy._model.maps.parts import (
    BuildSites,
    MapParts,
    Power,
    SiteIds,
)
from tabletop_rules.diplomacy._model.maps.provinces import NAME_KEYS, ProvinceReader
from tabletop_rules.diplomacy._model.units import as_unit

FORMAT = 1
MAX_BYTES = 5 * MEGABYTE
MAX_PROVINCES = 5_000
_MAX_YEAR = 9999
_RULE_KEYS = ("year_step", "victory_centers", "victory_lead", "build_sites", "build_anywhere")
_POWER_CODE = re.compile(r"[A-Z][A-Z0-9_-]{0,39}")


def read_map(data: object, fields: Fields) -> MapParts:
    """Check a map's data. Raises `FaultsError` with its faults and any already in `fields`."""
    return _MapReader(fields).read(data)


class _MapReader(ProvinceReader):
    def __init__(self, fields: Fields) -> None:
        super().__init__(fields)
        self.claims: dict[tuple[str, str], str] = {}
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
        self.read_provinces(entries)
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

    def read_power(self, code: str, data: object) -> Power:
        entry = self.fields.record(
            data, code, (), (*NAME_KEYS, "home", "centers", "units", "neutral", "rebuilds")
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
