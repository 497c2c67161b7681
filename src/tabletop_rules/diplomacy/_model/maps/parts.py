"""What a map file says about a province and about a power."""

from typing import Literal

import attrs

Terrain = Literal["land", "coast", "port", "sea", "impassable"]


@attrs.frozen
class Names:
    """What something is called, besides its code."""

    name: str
    ja: str
    aliases: tuple[str, ...]
    daide: str

    @property
    def spellings(self) -> list[str]:
        return [name for name in (self.name, self.ja, *self.aliases) if name]


@attrs.frozen
class Province:
    """`fleet` pairs each location of the province that can hold a fleet with its neighbours."""

    code: str
    names: Names
    terrain: Terrain
    supply_center: bool
    army: tuple[str, ...]
    fleet: tuple[tuple[str, tuple[str, ...]], ...]
    #: Other names for its coasts, each with the coast that it means.
    coast_aliases: tuple[tuple[str, str], ...]

    @property
    def coasts(self) -> tuple[str, ...]:
        """`("NC", "SC")` if it has several coasts, else nothing."""
        return tuple(location.partition("/")[2] for location, _ in self.fleet if "/" in location)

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
            return "an army cannot be at sea" if self.terrain == "sea" else "an army has no coast"
        if self.terrain == "land":
            return "a fleet cannot be inland"
        if self.coasts:
            return f"a fleet there must be on the coast {' or '.join(self.coasts)}"
        return f"{self.code} has no named coasts"


@attrs.frozen
class Power:
    """`home` holds its home centres; it starts with `centers` and `units`."""

    code: str
    names: Names
    home: tuple[str, ...]
    centers: tuple[str, ...]
    units: tuple[str, ...]


@attrs.frozen(cache_hash=True)
class MapParts:
    """The whole content of a map file, checked and sorted."""

    name: str
    first_year: int
    first_season: str
    victory_centers: int
    build_anywhere: bool
    powers: tuple[Power, ...]
    provinces: tuple[Province, ...]
