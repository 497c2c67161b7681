"""What a side wants from a turn, and whether a resolved turn gave it."""

from collections.abc import Iterable
from numbers import Integral

import attrs

from tabletop_rules._common.arguments import as_list, check_type, wrong_type
from tabletop_rules._common.errors import RulesError, listing
from tabletop_rules.diplomacy._model.phase import MOVEMENT
from tabletop_rules.diplomacy._model.state import State
from tabletop_rules.diplomacy._model.units import province_of
from tabletop_rules.diplomacy._play.resolution import Resolution
from tabletop_rules.diplomacy.tactics._retreats import RetreatPhase, Retreats

Names = str | Iterable[str]


@attrs.frozen(init=False, repr=False)
class Goal:
    """What a side wants from a turn. All the parts must be true.

    - `take`: after the moves, a unit of the side stands in each. For a coast, such as `SPA/NC`, it must be
      a fleet there.
    - `keep`: the side's units that are now in these provinces are not dislodged.
    - `hold`: after the retreats, no enemy stands in these provinces. They may be empty.
    - `centers`: after the retreats, the side would own at least so many centres if they changed hands.

    The side must have retreats that make the last two true however the enemy retreats.
    """

    hold: tuple[str, ...]
    take: tuple[str, ...]
    keep: tuple[str, ...]
    centers: int | None

    def __init__(self, *, hold: Names = (), take: Names = (), keep: Names = (), centers: int | None = None):
        if centers is not None and (
            isinstance(centers, bool) or not isinstance(centers, Integral) or centers < 0
        ):
            raise wrong_type("centers", "a whole number that is not negative", centers)
        for part, places in (("hold", hold), ("take", take), ("keep", keep)):
            codes = {code.strip().upper() for code in _names(places, part, "province codes")}
            object.__setattr__(self, part, tuple(sorted(codes)))
        object.__setattr__(self, "centers", None if centers is None else int(centers))

    def met(self, resolution: Resolution, side: Names) -> bool:
        """Whether a resolved movement phase made this goal sure for a power, or for several as one side."""
        check_type(resolution, Resolution, "resolution", "a Resolution, from resolve")
        return Aim.of(self, resolution.before, side).is_met(resolution)

    def __repr__(self) -> str:
        parts = [
            f"{part}={list(places)}" for part in ("hold", "take", "keep") if (places := getattr(self, part))
        ]
        if self.centers is not None:
            parts.append(f"centers={self.centers}")
        return f"Goal({', '.join(parts)})"


@attrs.frozen
class Aim:
    """A goal and its side, checked against a position. Only `take` can still name a coast."""

    side: tuple[str, ...]
    hold: tuple[str, ...]
    take: tuple[str, ...]
    keep: tuple[str, ...]
    centers: int
    #: Without it, the enemy's dislodged units are taken to disband.
    enemy_may_retreat: bool = True

    @staticmethod
    def of(goal: Goal, state: State, side: Names) -> "Aim":
        if state.phase.kind is not MOVEMENT:
            raise RulesError(f"a goal is for a movement phase, and {state.phase} is not one")
        powers = tuple(sorted({state.map._power(name) for name in _names(side, "side", "powers")}))
        if not powers:
            raise RulesError("the side must have at least one power")
        check_type(goal, Goal, "goal", "a Goal")
        hold, take, keep = (
            tuple(map(state.map._location, part)) for part in (goal.hold, goal.take, goal.keep)
        )
        hold, keep = tuple(map(province_of, hold)), tuple(map(province_of, keep))
        for province in keep:
            if state._unit_powers.get(province) not in powers:
                raise RulesError(f"cannot keep {province}: no unit of {listing(powers, 'or')} stands there")
        return Aim(powers, hold, take, keep, goal.centers or 0)

    def is_met(self, resolution: Resolution) -> bool:
        return self.sure_retreats(resolution) is not None

    def sure_retreats(self, resolution: Resolution) -> Retreats | None:
        """Retreats of the side that meet the goal however the enemy retreats, or `None` if there are none."""
        after, side = resolution.state, self.side
        standing = after._unit_powers
        if any(province in standing and standing[province] not in side for province in self.hold):
            return None
        for place in self.take:
            province = province_of(place)
            if standing.get(province) not in side or place not in (province, after._units[province].location):
                return None
        if any(victim.unit.province in self.keep for victim in resolution._dislodged):
            return None
        best = self._retreat_phase(resolution).best()
        return best[1] if best and best[0] >= self.centers else None

    def _retreat_phase(self, resolution: Resolution) -> RetreatPhase:
        centers = resolution.state.map._lookups.centers if self.centers else frozenset()
        owners = resolution.before._center_owners | resolution.state._unit_powers
        side: dict[str, set[str]] = {}
        enemy: dict[str, set[str]] = {}
        for victim in resolution._dislodged:
            provinces = map(province_of, victim.retreats)
            if ways := {province for province in provinces if province in centers or province in self.hold}:
                (side if victim.power in self.side else enemy)[victim.unit.province] = ways
        owned = {center for center in centers if owners.get(center) in self.side}
        return RetreatPhase(side, enemy if self.enemy_may_retreat else {}, set(self.hold), centers, owned)


def _names(given: Names, argument: str, what: str) -> list[str]:
    """One name may stand for a list of one."""
    names = [given] if isinstance(given, str) else as_list(given, argument, f"a list of {what}")
    for name in names:
        check_type(name, str, f"each item of {argument}", "text")
    return names
