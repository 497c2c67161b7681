"""From a variant's folder to the data of our map format."""

from collections import Counter
from pathlib import Path
from typing import Any

from tabletop_rules._common.errors import quote
from tabletop_rules._files.fields import Fields
from tabletop_rules._files.located import in_place_of
from tabletop_rules.diplomacy._model.maps.parts import MapParts
from tabletop_rules.diplomacy._model.maps.site.board import Board, names_from
from tabletop_rules.diplomacy._model.maps.site.classes import Play
from tabletop_rules.diplomacy._model.maps.site.codes import listed_codes, power_codes, shown
from tabletop_rules.diplomacy._model.maps.site.folder import Folder
from tabletop_rules.diplomacy._model.maps.site.install import Installation, Territory
from tabletop_rules.diplomacy._model.maps.site.known import Effect, rule_fault
from tabletop_rules.diplomacy._model.maps.site.variant import Variant


def read_site_variant(path: Path, fields: Fields, standard: MapParts) -> dict[str, Any]:
    """`standard` lends its codes to the provinces that have its names."""
    return _Reader(Folder(path, fields), standard).map()


class _Reader:
    """Countries are known by their numbers, from 1. The one after the players' is neutral."""

    def __init__(self, folder: Folder, standard: MapParts) -> None:
        self.fields, self.standard = folder.fields, standard
        self.variant = variant = Variant(folder)
        self.play = Play(variant)
        self.effects = self.play.effects
        self.year, self.step = variant.calendar()
        self.fields.raise_faults()
        statements = folder.statements(f"{variant.name}/install.php", None)
        installed = Installation(statements, variant.country_ids, self.fields)
        self.fields.raise_faults()
        rules = f"{variant.name}/rules.html"
        self.board = Board(installed, listed_codes(folder.text(rules)) if folder.has(rules) else {}, standard)
        self.centers = [each for each in self.board.provinces if each.is_center]
        self.owners = {each.id: each.country for each in self.board.provinces} | self.play.owners
        self.neutral = len(variant.countries) + 1
        #: Each opening unit as its country, its type and its territory.
        self.units = [] if Effect.PLACES_NO_UNITS in self.effects else self.listed_units("adjudicatorPreGame")

    def listed_units(self, base: str) -> list[tuple[int, str, Territory]]:
        by_name, found = {each.name: each for each in self.board.territories.values()}, []
        for country, units in self.play.units(base).items():
            if country not in self.variant.country_ids:
                hint = self.fields.hint(country, self.variant.country_ids)
                self.fields.fault("unit", f"the variant has no country {quote(country)}{hint}", country)
                continue
            for name, written in units.items():
                if (kind := written.text()).lower() not in ("army", "fleet"):
                    self.fields.fault("unit", f"a unit must be an Army or a Fleet, not {quote(kind)}", kind)
                elif name not in by_name:
                    hint = self.fields.hint(name, by_name)
                    self.fields.fault("unit", f"a unit is in the unknown territory {quote(name)}{hint}", name)
                else:
                    found.append(
                        (self.variant.country_ids[country], in_place_of(kind[0].upper(), kind), by_name[name])
                    )
        return found

    def map(self) -> dict[str, Any]:
        sites = "home"
        if Effect.BUILDS_ANYWHERE in self.effects:
            sites = "owned"
        elif Effect.BUILDS_IN_ANY_HOME in self.effects:
            sites = "any_home"
        last_home = self.neutral - (sites == "home")
        buildable = {each.id for each in self.centers if sites == "owned" or 0 < each.country <= last_home}
        fleets = {at.id for _, kind, at in self.units if kind == "F"}
        terrains = self.board.terrains(self.ports(), buildable, fleets)
        powers = self.powers()
        self.check_first_builds()
        self.check_rebuilding()
        self.fields.raise_faults()
        opens_in_winter = Effect.OPENS_WITH_BUILDS in self.effects
        return {
            "name": shown(self.variant.name),
            "first_year": max(self.year - self.step * opens_in_winter, 1),
            "first_season": "winter" if opens_in_winter else "spring",
            "year_step": self.step,
            "victory_centers": self.variant.victory_centers(len(self.centers)),
            "build_sites": sites,
            "powers": powers,
            "provinces": self.board.entries(terrains, [at.id for _, _, at in self.units]),
            "site_ids": {
                "variant": self.variant.id,
                "powers": list(powers),
                "places": [self.board.places[each] for each in self.board.territories],
            },
        }

    def ports(self) -> set[int]:
        if Effect.CONVOYS_FROM_COASTS not in self.effects:
            return set()
        listed, most = self.variant.required("$convoyCoasts").items(), len(self.board.territories)
        return {self.fields.number(each.text(), "a territory in $convoyCoasts", most) for each in listed}

    def powers(self) -> dict[str, dict[str, Any]]:
        """A centre is the home of the country whose colour it has, which also owns it."""
        places, players = self.board.places, self.variant.countries
        known = {power.names.name: power.names for power in self.standard.powers if self.board.is_classic}
        names = [shown(name) for name in players]
        entries: list[dict[str, Any]] = [
            names_from(known[name], name) if name in known else {"name": name} for name in names
        ]
        holders = {
            *(self.owners[each.id] for each in self.centers),
            *(country for country, _, _ in self.units),
        }
        if self.variant.neutral and self.neutral in holders:
            names.append("Neutral")
            rebuilds = Effect.REBUILDS_NEUTRALS in self.effects
            entries.append(
                {"name": shown(self.variant.neutral or "Neutral"), "neutral": True, "rebuilds": rebuilds}
            )
        for entry in entries:
            entry |= {"home": [], "centers": [], "units": []}
        for each in self.centers:
            if self.owners[each.id] > len(entries):
                cause = f"{quote(each.name)} belongs to country {each.country}, but there are {len(players)}"
                self.fields.fault("home", cause, each.name)
            for key, country in (("home", each.country), ("centers", self.owners[each.id])):
                if 0 < country <= len(entries):
                    entries[country - 1][key].append(places[each.id])
        for country, kind, at in self.units:
            entries[country - 1]["units"].append(in_place_of(f"{kind} {places[at.id]}", kind))
        return dict(zip(power_codes(names), entries, strict=True))

    def check_first_builds(self) -> None:
        """The listed builds are suggestions, but their number binds. It must be what the centres allow."""
        if (
            method := self.effects.get(Effect.LISTS_FIRST_BUILDS)
        ) and Effect.OPENS_WITH_BUILDS in self.effects:
            units = Counter(
                country for country, _, _ in (*self.units, *self.listed_units("processOrderBuilds"))
            )
            if units != Counter(self.owners[each.id] for each in self.centers if self.owners[each.id]):
                rule_fault(
                    self.fields, method.owner, method.name, method.code, "a set number of first builds"
                )

    def check_rebuilding(self) -> None:
        """The site fills any vacant territory of the neutral country, and in spring too."""
        if Effect.REBUILDS_NEUTRALS in self.effects:
            held = {at.province for country, _, at in self.units if country == self.neutral}
            for each in self.board.provinces:
                if self.owners[each.id] == self.neutral and not (each.is_center and each.id in held):
                    self.board.lacks("neutral builds outside a winter or a centre", each)
