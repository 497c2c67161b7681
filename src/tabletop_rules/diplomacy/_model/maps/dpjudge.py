"""Reading a DPjudge `.map` file, the format of the PyPI `diplomacy` package, into our map data."""

import os
import re
from collections.abc import Container
from pathlib import Path
from typing import Any

import attrs

from tabletop_rules._common.errors import RulesError, quote
from tabletop_rules._files.documents import MAX_DEPTH, MEGABYTE, numbered_lines, read_bytes
from tabletop_rules._files.fields import Fields
from tabletop_rules._files.located import at_line, in_place_of
from tabletop_rules.diplomacy._model.maps.format import MAX_BYTES, MAX_PROVINCES
from tabletop_rules.diplomacy._model.units import province_of

_TERRAINS = {"LAND": "land", "COAST": "coast", "WATER": "sea", "PORT": "port", "SHUT": "impassable"}
# These rules are about press and seating, and change no ruling.
_HARMLESS_RULES = {"NO_PRESS", "PUBLIC_PRESS", "POWER_CHOICE", "ALWAYS_WAIT", "REAL_TIME", "NO_DEADLINE"}
_UNSUPPORTED = {
    "DUMMY",
    "DUMMIES",
    "FLOW",
    "NEWYEAR",
    "FACTORIES",
    "FACTORY",
    "PARTISANS",
    "RESERVES",
    "MILITIA",
}
_POWER = re.compile(r"(\S+)(?:\s+\(([^:)]*)[^)]*\))?(.*)")


@attrs.define
class _Area:
    """A province or one coast. A neighbour in lower case is closed to fleets, and in title case to armies."""

    terrain: str
    #: Its code as written, for the line number.
    written: str
    #: Its neighbours as written, by their codes.
    abuts: dict[str, str] = attrs.Factory(dict)


def read_dpjudge(path: Path, fields: Fields) -> dict[str, Any]:
    """The map as data for `read_map`. Each feature that we do not support adds a fault to `fields`."""
    reader = _Reader(fields)
    reader.read(path, depth=0)
    return reader.data(path.stem)


class _Reader:
    def __init__(self, fields: Fields) -> None:
        self.fields = fields
        self.top: dict[str, Any] = {}
        self.areas: dict[str, _Area] = {}
        self.names: dict[str, dict[str, Any]] = {}
        self.centers: dict[str, str] = {}
        self.powers: dict[str, dict[str, Any]] = {}
        self.power: dict[str, Any] | None = None
        self.declared: dict[str, str] = {}
        self.files: set[Path] = set()
        self.size = 0
        #: For DROP: each province's areas, and the borders that lead into it, as (area, neighbour).
        self.defined: dict[str, set[str]] = {}
        self.borders_with: dict[str, set[tuple[str, str]]] = {}
        #: The codes that were given names, each with a word from that line, for the line number.
        self.named: dict[str, str] = {}

    def read(self, path: Path, depth: int) -> None:
        if path.resolve() in self.files:
            return
        if depth > MAX_DEPTH:
            raise RulesError(f"{path} is over the limit of {MAX_DEPTH} maps that include one another")
        self.files.add(path.resolve())
        data = read_bytes(path, MAX_BYTES, "a map")
        self.size += len(data)
        if self.size > MAX_BYTES:
            raise RulesError(
                f"{self.fields.subject}, with the maps that it uses, is over the limit of "
                f"{MAX_BYTES // MEGABYTE} MB for a map"
            )
        included = path.name if depth else ""
        for number, line in numbered_lines(data, str(path)):
            words: list[str] = [at_line(word, number, included) for word in line.split()]
            if not words or words[0].startswith("#"):
                continue
            if words[0].upper() in ("MAP", "USE", "USES"):
                for name in words[1:]:
                    self.include(path.parent / (name if "." in name else f"{name}.map"), name, depth)
            elif "=" in line:
                self.read_names(line, words[0])
            else:
                self.read_line(words[0].upper(), words)

    def include(self, path: Path, written: str, depth: int) -> None:
        if os.path.isfile(path):  # noqa: PTH113  (Path.is_file raises on a name that is too long)
            self.read(path, depth + 1)
        else:
            self.fields.fault("syntax", f"there is no map {quote(written)} in this map's folder", written)

    def unsupported(self, what: str, at: str) -> None:
        self.fields.fault("unsupported", f"this map needs {what}, which is not supported", at)

    def read_names(self, line: str, at: str) -> None:
        name, _, spellings = line.partition("=")
        code, *aliases = spellings.split() or [""]
        if name.strip().upper() in ("VICTORY", "RULE", "RULES", "BEGIN"):
            self.fields.fault("syntax", f"write {name.strip()} without =", at)
        if "->" in name:
            self.unsupported("renaming with ->", at)
        aliases = [alias.rstrip("?").replace("+", " ") for alias in aliases]
        self.named[code.upper()] = at
        self.names[code.upper()] = {"name": name.strip(), "aliases": aliases}

    def read_line(self, keyword: str, words: list[str]) -> None:
        rest = words[1:]
        if keyword in _TERRAINS or keyword == "AMEND":
            self.read_area(keyword, words)
        elif keyword == "BEGIN" and len(rest) == 3:
            self.top.update(first_season=rest[0], first_year=rest[1])
            if rest[2].upper() != ("ADJUSTMENTS" if rest[0].upper() == "WINTER" else "MOVEMENT"):
                self.unsupported(f"a start in {rest[0]} {rest[2]}", words[0])
        elif keyword == "VICTORY" and len(rest) == 1:
            self.top["victory_centers"] = rest[0]
        elif keyword in ("RULE", "RULES"):
            for rule in rest:
                if rule.upper() == "BUILD_ANY":
                    self.top["build_anywhere"] = True
                elif rule.upper() not in _HARMLESS_RULES:
                    self.unsupported(f"the rule {quote(rule)}", rule)
        elif keyword in (*_UNSUPPORTED, "BEGIN", "VICTORY") or "->" in rest:
            self.unsupported(quote(" ".join(words)), words[0])
        elif keyword == "DROP":
            self.require_known(rest, self.areas)
            for word in rest:
                if "/" in word:
                    self.unsupported("dropping one coast", word)
                self.drop(word.upper().strip(","))
        elif keyword == "UNPLAYED":
            names = [word for word in rest if word.upper().strip(",") not in ("ALL", "EXCEPT")]
            self.require_known(names, self.powers)
            named = {word.upper().strip(",") for word in rest}
            for code in self.powers.keys() - named if "ALL" in named else named:
                self.powers.pop(code, None)
        elif keyword in ("UNOWNED", "NEUTRAL"):
            self.power = None
            self.add_centers(rest, [])
        elif keyword in ("A", "F", "UNITS", "OWNS", "CENTERS", "HOME", "HOMES", "INHABITS"):
            self.read_holdings(keyword, words)
        else:
            self.read_power(words)

    def require_known(self, words: list[str], known: Container[str]) -> None:
        for word in words:
            if word.upper().strip(",") not in known:
                self.fields.fault("syntax", f"{quote(word)} is not defined before this line", word)

    def read_area(self, keyword: str, words: list[str]) -> None:
        code = words[1].upper() if len(words) > 1 else ""
        if (
            not code
            or [word.upper() for word in words[2:3]] not in ([], ["ABUTS"])
            or (keyword == "AMEND" and code not in self.areas)
        ):
            self.fields.fault("syntax", f"write {keyword}, a province, ABUTS and its neighbours", words[0])
            return
        if keyword != "AMEND":
            self.areas[code] = _Area(_TERRAINS[keyword], words[1])
            self.defined.setdefault(province_of(code), set()).add(code)
            if len(self.defined) > MAX_PROVINCES:
                raise RulesError(f"{self.fields.subject} is over the limit of {MAX_PROVINCES:,} provinces")
        abuts = self.areas[code].abuts
        for word in words[3:]:
            abuts.pop(word.upper().lstrip("-"), None)
            if not word.startswith("-"):
                abuts[word.upper()] = word
                self.borders_with.setdefault(province_of(word.upper()), set()).add((code, word.upper()))

    def drop(self, code: str) -> None:
        self.centers.pop(code, None)
        for area in self.defined.get(code, ()):
            self.areas.pop(area, None)
        for area, neighbor in self.borders_with.pop(code, ()):
            if area in self.areas:
                self.areas[area].abuts.pop(neighbor, None)

    def read_power(self, words: list[str]) -> None:
        match = _POWER.fullmatch(" ".join(words))
        assert match is not None
        self.power = self.powers.setdefault(match[1].upper(), {"home": [], "units": []})
        self.declared[match[1].upper()] = words[0]
        if match[2]:
            self.power["aliases"] = [match[2].replace("+", " ").title()]
        homes = words[len(words) - len(match[3].split()) :]
        self.add_centers(homes, self.power["home"])

    def read_holdings(self, keyword: str, words: list[str]) -> None:
        if self.power is None:
            self.fields.fault("syntax", f"{keyword} must follow the line of a power", words[0])
        elif keyword in ("A", "F"):
            self.power["units"].append(in_place_of(" ".join(words), words[0]))
        elif keyword == "UNITS":
            self.power["units"] = []
        else:
            key = "centers" if keyword in ("OWNS", "CENTERS") else "home"
            if keyword not in ("OWNS", "INHABITS"):
                self.power[key] = []
            self.add_centers(words[1:], self.power.setdefault(key, []))

    def add_centers(self, words: list[str], held: list[str]) -> None:
        for word in words:
            if word[0].isalnum():
                self.centers[word.upper()] = word
                held.append(word)
            else:
                self.unsupported(f"the special centre {quote(word)}", word)

    def data(self, name: str) -> dict[str, Any]:
        for code, written in self.centers.items():
            if code not in self.areas:
                self.fields.fault("home", f"the centre {quote(written)} is not a province", written)
        for code, power in self.powers.items():
            if not (power["home"] or power["units"] or power.get("centers")):
                message = f"{quote(code)} is not a keyword, nor a power with a centre or a unit"
                self.fields.fault("syntax", message, self.declared[code])
            for key in power.keys() & {"home", "centers"}:
                power[key] = list({word.upper(): word for word in power[key]}.values())
        for code, at in self.named.items():
            if province_of(code) not in self.defined:
                self.fields.fault("syntax", f"this line names {quote(code)}, which is not a province", at)
        coasts: dict[str, list[str]] = {}
        for code, area in self.areas.items():
            if province_of(code) not in self.areas:
                self.fields.fault(
                    "syntax", f"{quote(code)} is a coast, but its province is not defined", area.written
                )
            coasts.setdefault(province_of(code), []).extend([code] if "/" in code else [])
        provinces = {
            in_place_of(code, area.written): self.province(code, coasts)
            for code, area in self.areas.items()
            if "/" not in code
        }
        powers = {in_place_of(code, self.declared[code]): power for code, power in self.powers.items()}
        return {"name": name, **self.top, "powers": powers, "provinces": provinces}

    def province(self, code: str, coasts: dict[str, list[str]]) -> dict[str, Any]:
        terrain = self.areas[code].terrain
        entry = {**self.names.get(code, {}), "terrain": terrain, "supply_center": code in self.centers}
        if terrain in ("land", "coast", "port"):
            entry["army"] = list(dict.fromkeys(self.army_borders(code)))
        if coasts[code]:
            entry["coasts"] = {
                coast.partition("/")[2]: self.fleet_borders(coast, coasts) for coast in coasts[code]
            }
        elif terrain in ("sea", "coast", "port"):
            entry["fleet"] = self.fleet_borders(code, coasts)
        return entry

    def terrain_of(self, place: str) -> str:
        """An unknown place counts as a coast. Its borders are then kept, and `read_map` reports it."""
        area = self.areas.get(province_of(place.upper()))
        return area.terrain if area else "coast"

    def army_borders(self, code: str) -> list[str]:
        return [
            in_place_of(province_of(place.upper()), place)
            for place in self.areas[code].abuts.values()
            if self.terrain_of(place) not in ("sea", "impassable")
            and (place != place.title() or place == place.upper())  # P1 is in upper case, not title case.
        ]

    def fleet_borders(self, location: str, coasts: dict[str, list[str]]) -> list[str]:
        return [
            place
            for place in self.areas[location].abuts.values()
            if self.terrain_of(place) not in ("land", "impassable")
            and not place[0].islower()
            and not coasts.get(place.upper())
        ]
