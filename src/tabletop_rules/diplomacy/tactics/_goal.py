"""What a side wants from a turn, and whether a resolved turn gave it."""

from collections.abc import Iterable, Sequence

import attrs
import networkx as nx

from tabletop_rules._common.arguments import as_list, check_type, whole_number
from tabletop_rules._common.errors import RulesError, listing
from tabletop_rules.diplomacy._model.phase import MOVEMENT
from tabletop_rules.diplomacy._model.state import State
from tabletop_rules.diplomacy._model.units import province_of
from tabletop_rules.diplomacy._play.resolution import Resolution

Names = str | Iterable[str]


@attrs.frozen(init=False, repr=False)
class Goal:
    """What a side wants from a turn. All the parts must be true.

    - `take`: after the moves, a unit of the side stands in each. For a coast, such as `SPA/NC`, it must be
      a fleet there.
    - `keep`: the side's units that are now in these provinces are not dislodged.
    - `hold`: after the retreats, no enemy stands in these provinces. They may be empty.
    - `centers`: after the retreats, the side would own at least so many centres if they changed hands.

    The last two must be true however the enemy retreats. The side's dislodged units count as disbanded.
    """

    hold: tuple[str, ...]
    take: tuple[str, ...]
    keep: tuple[str, ...]
    centers: int | None

    def __init__(self, *, hold: Names = (), take: Names = (), keep: Names = (), centers: int | None = None):
        for part, places in (("hold", hold), ("take", take), ("keep", keep)):
            codes = {code.strip().upper() for code in _names(places, part, "province codes")}
            object.__setattr__(self, part, tuple(sorted(codes)))
        object.__setattr__(self, "centers", None if centers is None else whole_number(centers, "centers", 0))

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
        powers = read_side(state, side)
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
        after, side = resolution.state, self.side
        standing = after._unit_powers
        if any(province in standing and standing[province] not in side for province in self.hold):
            return False
        for place in self.take:
            province = province_of(place)
            if standing.get(province) not in side or place not in (province, after._units[province].location):
                return False
        if any(victim.unit.province in self.keep for victim in resolution._dislodged):
            return False
        retreats = [
            set(map(province_of, victim.retreats))
            for victim in resolution._dislodged
            if self.enemy_may_retreat and victim.power not in side
        ]
        if any(provinces.intersection(self.hold) for provinces in retreats):
            return False
        if not self.centers:
            return True
        owners = resolution.before._center_owners | standing
        owned = {center for center in after.map._lookups.centers if owners.get(center) in side}
        return len(owned) - _most_entered([provinces & owned for provinces in retreats]) >= self.centers


def read_side(state: State, side: Names) -> tuple[str, ...]:
    powers = tuple(sorted({state.map._power(name) for name in _names(side, "side", "powers")}))
    if not powers:
        raise RulesError("the side must have at least one power")
    if neutrals := sorted(state.map._lookups.neutrals.intersection(powers)):
        raise RulesError(f"a neutral power takes no orders, so the side cannot have {listing(neutrals)}")
    return powers


def _most_entered(retreats: Sequence[set[str]]) -> int:
    """How many provinces can be entered at once, given each unit's choices.

    Two units that retreat to one province bounce, so this is the size of a largest matching.
    """
    edges = [(unit, province) for unit, choices in enumerate(retreats) for province in choices]
    if len(edges) < 2:
        return len(edges)
    return len(nx.bipartite.maximum_matching(nx.Graph(edges), {unit for unit, _ in edges})) // 2


def _names(given: Names, argument: str, what: str) -> list[str]:
    """One name may stand for a list of one."""
    names = [given] if isinstance(given, str) else as_list(given, argument, f"a list of {what}")
    for name in names:
        check_type(name, str, f"each item of {argument}", "text")
    return names
