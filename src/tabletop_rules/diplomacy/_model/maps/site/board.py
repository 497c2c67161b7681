"""From a variant's territories and borders to the provinces of our map format."""

from collections import Counter
from collections.abc import Collection
from typing import Any

import networkx as nx

from tabletop_rules._common.errors import quote
from tabletop_rules._files.located import in_place_of
from tabletop_rules.diplomacy._model.maps.names import name_key
from tabletop_rules.diplomacy._model.maps.parts import MapParts, Names
from tabletop_rules.diplomacy._model.maps.site.codes import coast_codes, province_codes, shown, without_code
from tabletop_rules.diplomacy._model.maps.site.install import Installation, Territory

#: A board with so many of the standard map's names borrows its other names too.
_MOST_OF_THE_STANDARD = 70


class Board:
    """Territories are known by their ids. `listed` has the codes that the variant's rules give."""

    def __init__(self, installed: Installation, listed: dict[str, str], standard: MapParts) -> None:
        self.fields = installed.fields
        self.territories = {each.id: each for each in installed.territories}
        self.provinces = [each for each in installed.territories if not each.coast]
        self.coasts: dict[int, list[Territory]] = {}
        for each in installed.territories:
            if each.coast:
                self.coasts.setdefault(each.province, []).append(each)
        self.standard = {
            name_key(name): province
            for province in standard.provinces
            for name in (province.names.name, *province.names.aliases)
            if len(name) > 4 or name == province.names.name
        }
        self.names = {each.id: shown(each.name) for each in self.provinces}
        self.is_classic = (
            sum(name_key(name) in self.standard for name in self.names.values()) >= _MOST_OF_THE_STANDARD
        )
        codes = province_codes([*self.names.values()], listed, self.standard)
        #: The location of each territory, such as `SPA/NC`.
        self.places = dict(zip(self.names, codes, strict=True))
        self.coast_aliases: dict[int, dict[str, str]] = {}
        for province, coasts in self.coasts.items():
            self.name_coasts(province, coasts)
        self.moves = self.usable(installed.moves)

    def name_coasts(self, province: int, coasts: list[Territory]) -> None:
        """The sites call Bulgaria's east coast north. A province with one coast needs no name for it."""
        codes = coast_codes([shown(coast.coast) for coast in coasts])
        known = self.standard.get(name_key(self.names[province])) if self.is_classic else None
        aliases = dict(known.coast_aliases if known else ())
        if known and sorted(aliases.get(code, code) for code in codes) == sorted(known.coasts):
            self.coast_aliases[province], codes = aliases, [aliases.get(code, code) for code in codes]
        for coast, code in zip(coasts, codes, strict=True):
            self.places[coast.id] = self.places[province] + (f"/{code}" if coasts[1:] else "")

    def usable(self, moves: dict[tuple[str, int, int], str]) -> dict[tuple[str, int, int], str]:
        """As on the site, an army never uses a named coast, and a fleet never a province that has some."""
        usable = {}
        by_province = {("fleet", each, each) for each in self.coasts}
        for (kind, here, there), at in moves.items():
            ends = self.territories[here], self.territories[there]
            if here != there and not any(
                end.coast if kind == "army" else end.id in self.coasts for end in ends
            ):
                usable[kind, here, there] = at
                by_province.add((kind, ends[0].province, ends[1].province))
        for (kind, here, there), at in moves.items():
            ends = self.territories[here], self.territories[there]
            if (kind, here, there) in usable and ends[0].province == ends[1].province:
                self.lacks("a move between the coasts of one province", ends[0], at)
            elif (kind, here, there) in usable and kind == "army" and ends[0].type == "Sea":
                self.lacks("armies at sea", ends[0], at)
            elif (
                kind == "fleet"
                and there in self.coasts
                and (kind, ends[0].province, there) not in by_province
            ):
                self.fields.fault("border", f"a fleet border must name a coast of {quote(ends[1].name)}", at)
        return usable

    def lacks(self, rule: str, territory: Territory, at: str | None = None) -> None:
        cause = f"the board has a rule that we lack: {rule}"
        if not any(cause in fault.message for fault in self.fields.faults):
            self.fields.fault("rule", f"{cause} (see {quote(territory.name)})", at or territory.name)

    def terrains(self, ports: Collection[int], sites: Collection[int], fleets: set[int]) -> dict[int, str]:
        """`sites` are the centres where someone may build, and `fleets` the territories where one starts.

        The site lets a fleet cross any fleet border, even inland, but builds and convoys only on a coast.
        """
        waters: nx.Graph[int] = nx.Graph(
            [(here, there) for kind, here, there in self.moves if kind == "fleet"]
        )
        terrains = {each.id: "port" if each.id in ports else each.type.lower() for each in self.provinces}
        unreached: set[int] = set()
        for water in nx.connected_components(waters):
            inland = (terrains[self.territories[each].province] == "land" for each in water)
            if water.isdisjoint(fleets) and all(inland):
                unreached |= water
        self.moves = {
            move: at for move, at in self.moves.items() if move[0] == "army" or move[1] not in unreached
        }
        convoying = {each for each, terrain in terrains.items() if terrain in ("sea", "port")}
        for kind, here, there in self.moves:
            province = self.territories[self.territories[here].province]
            if kind == "fleet" and province.type == "Land":
                terrains[province.id] = "coast"
                if province.id in sites or there in convoying:
                    self.lacks("fleets inland", province)
        for each in self.territories.values():
            if (
                each.id in ports
                and each.type != "Sea"
                and (each.province in self.coasts or each.type == "Land")
            ):
                self.lacks("convoys from inland or from a named coast", each)
            elif each.id in ports and each.type == "Sea":
                terrains[each.province] = "sea"
            if each.is_center and (each.coast or (each.type == "Sea" and each.id in sites)):
                self.lacks("a centre where nobody can build", each)
        return terrains

    def entries(self, terrains: dict[int, str], occupied: Collection[int]) -> dict[str, Any]:
        borders: dict[tuple[str, int], list[str]] = {}
        for (kind, here, there), at in self.moves.items():
            key = kind if (kind, there, here) in self.moves else f"{kind}_one_way"
            borders.setdefault((key, here), []).append(in_place_of(self.places[there], at))
        in_play = {
            self.territories[each].province
            for each in (*occupied, *(end for move in self.moves for end in move[1:]))
        }
        plain = Counter(name_key(without_code(name)[0]) for name in self.names.values())
        # Some variants have no large map, and put every province at its corner.
        large, small = (len({each.points[size] for each in self.provinces}) for size in (0, 1))
        entries, size = {}, int(2 * large <= small)
        for each in self.provinces:
            entry: dict[str, Any] = self.names_of(each, plain)
            is_scenery = each.id not in in_play and not each.is_center
            entry |= {
                "terrain": "impassable" if is_scenery else terrains[each.id],
                "supply_center": each.is_center,
            }
            entry |= {key: borders.get((key, each.id)) for key in ("army", "army_one_way")}
            coasts = self.coasts.get(each.id, [each])
            for key in ("fleet", "fleet_one_way"):
                by_coast = {self.places[at.id].partition("/")[2]: borders.get((key, at.id)) for at in coasts}
                entry["coasts" if key == "fleet" and coasts[1:] else key] = by_coast.get("", by_coast)
            point = None if is_scenery and each.points[size] == ("0", "0") else list(each.points[size])
            entry |= {"coast_aliases": self.coast_aliases.get(each.id), "at": point}
            entries[in_place_of(self.places[each.id], each.name)] = entry
        return entries

    def names_of(self, province: Territory, plain: Counter[str]) -> dict[str, Any]:
        """A name loses the code at its end, unless only that tells it from another."""
        full = self.names[province.id]
        name = without_code(full)[0]
        if self.is_classic and (known := self.standard.get(name_key(full))):
            return names_from(known.names, full)
        return (
            {"name": name, "aliases": [full]}
            if name != full and plain[name_key(name)] == 1
            else {"name": full}
        )


def names_from(known: Names, name: str) -> dict[str, Any]:
    """The site's name, with the other names that the standard map has."""
    aliases = [each for each in (known.name, *known.aliases) if each != name]
    return {"name": name, "ja": known.ja, "aliases": aliases, "daide": known.daide}
