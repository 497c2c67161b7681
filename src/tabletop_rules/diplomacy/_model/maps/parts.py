"""What a map file says about a province and about a power."""

from typing import Literal

import attrs

Terrain = Literal["land", "coast", "port", "sea", "impassable"]
BuildSites = Literal["home", "any_home", "owned"]
#: Each location of a province, with the places that a fleet there can move to.
FleetBorders = tuple[tuple[str, tuple[str, ...]], ...]


@attrs.frozen
class Names:
    """The names of a province or a power, other than its code."""

    name: str
    ja: str
    aliases: tuple[str, ...]
    daide: str

    @property
    def spellings(self) -> list[str]:
        return [name for name in (self.name, self.ja, *self.aliases, self.daide) if name]

    def in_language(self, lang: str) -> str:
        return (lang == "ja" and self.ja) or self.name


@attrs.frozen
class Province:
    """A province. `army` lists an army's neighbours, and `fleet` a fleet's from each of its locations."""

    code: str
    names: Names
    terrain: Terrain
    supply_center: bool
    army: tuple[str, ...]
    fleet: FleetBorders
    #: Other names for its coasts, each with the coast that it means.
    coast_aliases: tuple[tuple[str, str], ...]
    #: The moves from here that have no way back.
    army_one_way: tuple[str, ...]
    fleet_one_way: FleetBorders
    #: Where it is drawn, with y downwards.
    at: tuple[float, float] | None

    @property
    def coasts(self) -> tuple[str, ...]:
        """`("NC", "SC")` for a province with those two coasts, and `()` if it has no named coasts."""
        return tuple(location.partition("/")[2] for location, _ in self.fleet if "/" in location)

    @property
    def coast_spellings(self) -> list[tuple[str, str]]:
        """Each way to write a coast, with the location that it means: `("NC", "SPA/NC")`."""
        pairs = (*((coast, coast) for coast in self.coasts), *self.coast_aliases)
        return [(written, f"{self.code}/{coast}") for written, coast in pairs]

    @property
    def units(self) -> list[str]:
        """The units that can stand here, as text."""
        armies = [f"A {self.code}"] if self.terrain in ("land", "coast", "port") else []
        return armies + [f"F {location}" for location, _ in self.fleet]

    def why_not(self, unit: str) -> str | None:
        """Why a unit, written as in `units`, cannot stand here. `None` if it can."""
        if unit in self.units:
            return None
        if self.terrain == "impassable":
            return f"{self.code} is impassable"
        if unit.startswith("A"):
            return (
                "an army cannot be at sea" if self.terrain == "sea" else "an army cannot be on a named coast"
            )
        if self.terrain == "land":
            return "a fleet cannot be inland"
        if self.coasts:
            return f"a fleet there must be on the coast {' or '.join(self.coasts)}"
        return f"{self.code} has no named coasts"


@attrs.frozen
class Power:
    """A power. `home` lists its home centres; `centers` and `units` are what it starts with."""

    code: str
    names: Names
    home: tuple[str, ...]
    centers: tuple[str, ...]
    units: tuple[str, ...]
    neutral: bool
    rebuilds: bool


@attrs.frozen
class SiteIds:
    """How webDiplomacy or vDiplomacy numbers a variant, and its powers and locations in order from 1."""

    variant: int
    powers: tuple[str, ...]
    places: tuple[str, ...]


@attrs.frozen(cache_hash=True)
class MapParts:
    """The whole content of a map file, checked and sorted."""

    name: str
    first_year: int
    first_season: str
    year_step: int
    victory_centers: int
    victory_lead: int
    build_sites: BuildSites
    powers: tuple[Power, ...]
    provinces: tuple[Province, ...]
    site_ids: SiteIds | None
