"""The provinces of a DPjudge map: their names, terrain and borders."""

from collections.abc import Container
from typing import Any

import attrs

from tabletop_rules._common.errors import RulesError, quote
from tabletop_rules._files.fields import Fields
from tabletop_rules._files.located import in_place_of
from tabletop_rules.diplomacy._model.maps.dpjudge.lacks import BORDER_MARKS, Lacks
from tabletop_rules.diplomacy._model.maps.format import MAX_PROVINCES
from tabletop_rules.diplomacy._model.units import province_of

TERRAINS = {"LAND": "land", "COAST": "coast", "WATER": "sea", "PORT": "port", "SHUT": "impassable"}


@attrs.define
class _Area:
    """A province or one coast.

    A neighbour in lower case is closed to fleets, in title case to armies, and after a colon to both.
    """

    terrain: str
    #: Its code as written, for the line number and the letter case.
    written: str
    #: Its neighbours as written, by their codes.
    abuts: dict[str, str] = attrs.Factory(dict)


class Geography:
    def __init__(self, fields: Fields, lacks: Lacks) -> None:
        self.fields = fields
        self.lacks = lacks
        self.areas: dict[str, _Area] = {}
        self.names: dict[str, dict[str, Any]] = {}
        #: The codes that were given names, each with a word from that line, for the line number.
        self.named: dict[str, str] = {}
        #: The codes of each province and its coasts, and the areas that list each code as a neighbour.
        self.family: dict[str, set[str]] = {}
        self.listed_by: dict[str, set[str]] = {}

    def name(self, code: str, name: str, aliases: list[str], at: str) -> None:
        self.named[code] = at
        self.names[code] = {"name": name, "aliases": [word.rstrip("?").replace("+", " ") for word in aliases]}

    def read_area(self, keyword: str, words: list[str]) -> None:
        code = words[1].upper() if len(words) > 1 else ""
        earlier = self.areas.get(code)
        if (
            not code
            or [word.upper() for word in words[2:3]] not in ([], ["ABUTS"])
            or (keyword == "AMEND" and not earlier)
        ):
            self.fields.fault("syntax", f"write {keyword}, a province, ABUTS and its neighbours", words[0])
            return
        if keyword != "AMEND":
            # A line without ABUTS changes only the terrain.
            kept = earlier.abuts if earlier and len(words) == 2 else {}
            self.define(code, _Area(TERRAINS[keyword], words[1], kept))
        else:
            self.areas[code].written = words[1]  # The latest letter case says whether a fleet may be there.
        for word in words[3:]:
            if word.startswith("-"):
                for neighbor in self.with_coasts(word[1:].upper()):
                    self.areas[code].abuts.pop(neighbor, None)
            elif mark := next((mark for mark in BORDER_MARKS if mark in word.removeprefix(":")), None):
                self.lacks.add(BORDER_MARKS[mark], word)
            elif word.upper().removeprefix(":") != code:  # An island may list itself.
                self.add_border(code, word)

    def define(self, code: str, area: _Area) -> None:
        self.areas[code] = area
        self.family.setdefault(province_of(code), set()).add(code)
        if len(self.family) > MAX_PROVINCES:
            raise RulesError(f"{self.fields.subject} is over the limit of {MAX_PROVINCES:,} provinces")

    def add_border(self, code: str, neighbor: str) -> None:
        place = neighbor.upper().removeprefix(":")
        self.areas[code].abuts[place] = neighbor
        self.listed_by.setdefault(place, set()).add(code)

    def with_coasts(self, code: str) -> set[str]:
        return {code, *self.family.get(code, ())}

    def take_borders_with(self, code: str) -> list[tuple[str, str]]:
        """Remove the borders that lead into `code`. Each is returned as (area, `code` as written there)."""
        return [
            (area, self.areas[area].abuts.pop(code))
            for area in self.listed_by.pop(code, ())
            if area in self.areas and code in self.areas[area].abuts
        ]

    def drop(self, code: str) -> None:
        for place in self.with_coasts(code):
            self.areas.pop(place, None)
            self.names.pop(place, None)
            self.take_borders_with(place)

    def rename(self, old: str, new: str) -> None:
        area = self.areas.pop(old)
        self.names.pop(old, None)
        self.define(new, _Area(area.terrain, _in_case_of(new, area.written)))
        for neighbor in area.abuts.values():
            self.add_border(new, neighbor)
        for code, written in self.take_borders_with(old):
            self.add_border(code, _in_case_of(new, written))

    def provinces(self, centers: Container[str]) -> dict[str, Any]:
        for code, at in self.named.items():
            if province_of(code) not in self.family:
                self.fields.fault("syntax", f"this line names {quote(code)}, which is not a province", at)
        coasts = self.coasts()
        return {
            in_place_of(code, area.written): self.province(code, coasts) | {"supply_center": code in centers}
            for code, area in self.areas.items()
            if "/" not in code
        }

    def coasts(self) -> dict[str, list[str]]:
        coasts: dict[str, list[str]] = {}
        for code, area in self.areas.items():
            if province_of(code) not in self.areas:
                message = f"{quote(code)} is a coast, but its province is not defined"
                self.fields.fault("syntax", message, area.written)
            elif "/" in code:
                coasts.setdefault(province_of(code), []).append(code)
        # A province that is defined again in upper case, and whose coasts lead nowhere, has lost them.
        listed = {neighbor for area in self.areas.values() for neighbor in area.abuts}
        return {
            code: places
            for code, places in coasts.items()
            if not (self.areas[code].written.isupper() and code in listed and listed.isdisjoint(places))
        }

    def province(self, code: str, coasts: dict[str, list[str]]) -> dict[str, Any]:
        area = self.areas[code]
        entry = {**self.names.get(code, {}), "terrain": area.terrain}
        if area.terrain in ("land", "coast", "port"):
            borders = dict.fromkeys(self.army_borders(code))
            entry["army"] = [place for place in borders if not self.bars_armies(place, code)]
            entry["army_one_way"] = [place for place in borders if self.bars_armies(place, code)]
        if code in coasts:
            if len(coasts[code]) == 1:
                lack = "a province with only one named coast, as after dropping one coast of two"
                self.lacks.add(lack, self.areas[coasts[code][0]].written)
            entry["coasts"], entry["fleet_one_way"] = {}, {}
            for coast in coasts[code]:
                name = in_place_of(coast.partition("/")[2], area.written)
                entry["coasts"][name], entry["fleet_one_way"][name] = self.fleet_borders(coast, coasts)
        elif self.is_closed_to_fleets(code, coasts):
            entry["terrain"] = "land"
            seas = (self.areas[at] for at in self.listed_by.get(code, ()) if at in self.areas)
            if any(sea.terrain in ("sea", "port") and sea.abuts.get(code, "x")[0].isupper() for sea in seas):
                self.lacks.add("convoys to a coast that no fleet may enter, as lower case says", area.written)
        elif area.terrain in ("sea", "coast", "port"):
            entry["fleet"], entry["fleet_one_way"] = self.fleet_borders(code, coasts)
        return entry

    def is_closed_to_fleets(self, code: str, coasts: Container[str]) -> bool:
        """A coast in lower case, unless it has named coasts for them."""
        area = self.areas.get(code)
        is_whole = "/" not in code and code not in coasts
        return bool(area and is_whole and area.terrain == "coast" and area.written.islower())

    def bars_armies(self, code: str, neighbor: str) -> bool:
        return code in self.areas and _bars_armies(self.areas[code].abuts.get(neighbor, ""))

    def bars_fleets(self, code: str, neighbor: str) -> bool:
        """Only a colon closes the way from a sea: lower case there would leave it open to convoys."""
        listed = self.areas[code].abuts.get(neighbor, "") if code in self.areas else ""
        return _bars_fleets(listed) if self.terrain_of(code) == "coast" else listed.startswith(":")

    def terrain_of(self, place: str) -> str:
        """An unknown place counts as a coast. Its borders are then kept, and `read_map` reports it."""
        area = self.areas.get(province_of(place.upper()))
        return area.terrain if area else "coast"

    def army_borders(self, code: str) -> list[str]:
        return [
            in_place_of(province_of(place.upper()), place)
            for place in self.areas[code].abuts.values()
            if self.terrain_of(place) not in ("sea", "impassable") and not _bars_armies(place)
        ]

    def fleet_borders(self, location: str, coasts: dict[str, list[str]]) -> tuple[list[str], list[str]]:
        """Those with a way back, and those without."""
        borders = [
            place
            for place in self.areas[location].abuts.values()
            if self.terrain_of(place) not in ("land", "impassable")
            and not _bars_fleets(place)
            and place.upper() not in coasts
            and not self.is_closed_to_fleets(place.upper(), coasts)
        ]
        return (
            [place for place in borders if not self.bars_fleets(place.upper(), location)],
            [place for place in borders if self.bars_fleets(place.upper(), location)],
        )


def _bars_armies(neighbor: str) -> bool:
    return neighbor.startswith(":") or _is_title(neighbor)


def _bars_fleets(neighbor: str) -> bool:
    return neighbor.startswith(":") or neighbor[:1].islower()


def _is_title(word: str) -> bool:
    """`P1` is in upper case, not in title case."""
    return word != word.upper() and word in (word.title(), word.capitalize())


def _in_case_of(code: str, written: str) -> str:
    cased = code.lower() if written[0].islower() else code.title() if _is_title(written) else code
    return in_place_of(":" * written.startswith(":") + cased, written)
