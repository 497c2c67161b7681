"""The best retreats of both teams, after a movement phase that has been resolved.

Only provinces matter here, since a fleet takes or blocks one from either coast. A team gains nothing by
sending two units to one province, where they would bounce. So its retreats are a matching.
"""

from collections.abc import Iterable, Mapping
from collections.abc import Set as AbstractSet

import attrs

#: By the province of a dislodged unit: where it retreats. A unit that is left out disbands.
Retreats = dict[str, str]
#: By the province of a dislodged unit: the provinces that it could retreat to, and that bear on the goal.
Ways = Mapping[str, AbstractSet[str]]


@attrs.frozen
class RetreatPhase:
    """`centers` are those that count for the goal, and `owned` those of them that the side has so far."""

    side: Ways
    enemy: Ways
    hold: AbstractSet[str]
    centers: AbstractSet[str]
    owned: AbstractSet[str]

    def best(self) -> tuple[int, Retreats] | None:
        """The most centres that the side can be sure of while it bars the enemy from `hold`, and how.

        `None` if it cannot be sure to bar the enemy.
        """
        count, retreats = len(self.owned), Retreats()
        threatened = {province for ways in self.enemy.values() for province in ways}
        useful = threatened | (self.centers - self.owned)
        own = {unit: ways & useful for unit, ways in self.side.items()}
        for area in _areas([*own.values(), *self.enemy.values()]):
            side, enemy = (
                {unit: ways for unit, ways in team.items() if ways & area} for team in (own, self.enemy)
            )
            to_bar = area & threatened & self.hold
            choices = [choice for choice in _choices(side) if to_bar <= set(choice.values())]
            if not choices:
                return None
            gains = [self._gain(set(choice.values()), enemy) for choice in choices]
            count += max(gains)
            retreats |= choices[gains.index(max(gains))]
        return count, retreats

    def _gain(self, entered: set[str], enemy: Ways) -> int:
        """An enemy costs the side a centre by entering one that is left open, or by bouncing a capture."""
        captures = (entered & self.centers) - self.owned
        return len(captures) - _most_entered(enemy, captures | (self.owned - entered))


def _areas(units: Iterable[AbstractSet[str]]) -> list[set[str]]:
    """Groups of provinces such that no unit's ways lead into two of them. Each can be settled alone."""
    areas: list[set[str]] = []
    for ways in units:
        joined = set(ways).union(*(area for area in areas if area & ways))
        areas = [joined, *(area for area in areas if not area & ways)]
    return areas


def _choices(team: Ways) -> Iterable[Retreats]:
    """A way to enter each set of provinces that is worth trying. One more province never does harm."""
    found: dict[frozenset[str], Retreats] = {frozenset(): {}}
    for unit, ways in team.items():
        earlier, found = found, {}
        for entered, retreats in earlier.items():
            for province in sorted(ways - entered):
                found[entered | {province}] = retreats | {unit: province}
            if ways <= entered:
                found[entered] = retreats
    return found.values()


def _most_entered(team: Ways, targets: AbstractSet[str]) -> int:
    """The size of a largest matching of units to targets."""
    entrants: dict[str, str] = {}

    def place(unit: str, tried: set[str]) -> bool:
        for province in team[unit] & targets:
            if province not in tried:
                tried.add(province)
                if province not in entrants or place(entrants[province], tried):
                    entrants[province] = unit
                    return True
        return False

    return sum(place(unit, set()) for unit in team)
