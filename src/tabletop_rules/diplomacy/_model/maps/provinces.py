"""The map format (docs/maps.md): reading and checking the provinces and their borders."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from sys import intern
from typing import Any, get_args

from tabletop_rules._common.errors import listing, quote
from tabletop_rules._files.fields import Fields, is_blank
from tabletop_rules._files.located import line_of
from tabletop_rules.diplomacy._model.maps.parts import (
    FleetBorders,
    Names,
    Province,
    Terrain,
)
from tabletop_rules.diplomacy._model.units import province_of

MAX_COORDINATE = 1_000_000
NAME_KEYS = ("name", "ja", "aliases", "daide")
_BORDER_KEYS = ("army", "army_one_way", "fleet", "fleet_one_way", "coasts", "coast_aliases")
_PROVINCE_CODE = re.compile(r"(?!([AFHSCRDB]|VIA|WAIVE)\Z)[A-Z0-9][A-Z0-9_]{0,39}")


class ProvinceReader:
    def __init__(self, fields: Fields) -> None:
        self.fields = fields
        self.fault = fields.fault
        self.keys: dict[str, str] = {}
        self.provinces: dict[str, Province] = {}
        # Provinces of unknown terrain. That fault is reported once, and their borders are not checked.
        self.unreadable: set[str] = set()
        # Each border as (kind, from, to), with the text that lists it, for the line number.
        self.borders: dict[tuple[str, str, str], str] = {}
        self.one_way: set[tuple[str, str, str]] = set()

    def read_provinces(self, entries: Mapping[str, Any]) -> None:
        self.keys = {key.upper(): key for key in entries}
        for code, entry in self.by_code(entries, _PROVINCE_CODE, "province").items():
            self.read_province(code, entry)
        for border, written in self.borders.items():
            if message := self.border_fault(*border):
                # A border inherited through `extends` has no line in this file, so point at its other end.
                self.fault(
                    "border", message, written if line_of(written) else self.keys.get(province_of(border[2]))
                )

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
        optional = (*NAME_KEYS, "supply_center", *_BORDER_KEYS, "at")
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

    def with_hint(self, place: str) -> str:
        return quote(place) + self.fields.hint(place, self.provinces)
