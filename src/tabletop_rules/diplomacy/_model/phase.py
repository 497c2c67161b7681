"""The calendar of a game."""

import re
from enum import StrEnum
from functools import lru_cache, total_ordering

import attrs

from tabletop_rules._common.errors import RulesError, int_if_integral, quote


class Season(StrEnum):
    """The first letter of a phase."""

    SPRING = "S"
    FALL = "F"
    WINTER = "W"


class PhaseKind(StrEnum):
    """The last letter of a phase."""

    MOVEMENT = "M"
    RETREAT = "R"
    ADJUSTMENT = "A"


MOVEMENT, RETREAT, ADJUSTMENT = PhaseKind
PHASES = ("SM", "SR", "FM", "FR", "WA")
_WRITTEN = re.compile(r"([SFW])([0-9]{1,9})([MRA])")
_HOW_TO_WRITE = "a phase is written as S1901M, S1901R, F1901M, F1901R or W1901A"


@total_ordering
@attrs.frozen(repr=False)
class Phase:
    """One step of a game year. Prints as `S1901M`, and sorts by time."""

    season: Season
    year: int
    kind: PhaseKind

    def __attrs_post_init__(self) -> None:
        object.__setattr__(self, "year", int_if_integral(self.year))
        if f"{self.season}{self.kind}" not in PHASES or not isinstance(self.year, int) or self.year < 0:
            raise RulesError(f"there is no phase {self.season}{self.year}{self.kind}: {_HOW_TO_WRITE}")
        object.__setattr__(self, "season", Season(self.season))
        object.__setattr__(self, "kind", PhaseKind(self.kind))

    @classmethod
    def parse(cls, text: str) -> "Phase":
        """Read `S1901M`, in any letter case."""
        match = _WRITTEN.fullmatch(str(text).strip().upper())
        if not match:
            raise RulesError(f"{quote(text)} is not a phase: {_HOW_TO_WRITE}")
        return phase_of(match[1], int(match[2]), match[3])

    @property
    def long_name(self) -> str:
        """`SPRING 1901 MOVEMENT`, `FALL 1901 RETREATS` or `WINTER 1901 ADJUSTMENTS`."""
        return f"{self.season.name} {self.year} {self.kind.name}{'' if self.kind is MOVEMENT else 'S'}"

    def __lt__(self, other: "Phase") -> bool:
        if not isinstance(other, Phase):
            return NotImplemented
        return self._time() < other._time()

    def _time(self) -> tuple[int, int]:
        return self.year, PHASES.index(self.season + self.kind)

    def __str__(self) -> str:
        return f"{self.season}{self.year:04}{self.kind}"

    def __repr__(self) -> str:
        return f"Phase.parse('{self}')"


@lru_cache(maxsize=4096)
def phase_of(season: str, year: int, kind: str) -> Phase:
    """A phase from its letters. It is cached, so that states share one object for each phase."""
    return Phase(Season(season), year, PhaseKind(kind))
