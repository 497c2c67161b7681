"""Seeking a plan that does better against a mix of opposing plans, or a proof that there is none."""

from collections.abc import Sequence

from tabletop_rules.diplomacy.tactics._clock import Clock
from tabletop_rules.diplomacy.tactics._contest import Planner
from tabletop_rules.diplomacy.tactics._options import Plan

#: Probabilities by the number of a plan.
Weights = dict[int, float]
TOLERANCE = 1e-9


class Oracle:
    """Finds a team's better plans. A *core* is a set of opposing plans that no one plan beats."""

    def __init__(self, planner: Planner) -> None:
        self.planner, self.clock = planner, planner.team.contest.clock
        self.cores: list[frozenset[int]] = []

    def better_plan(self, mix: Weights, chance: float) -> Plan | None:
        """A plan that wins more often than `chance` against the mix. `None` is a proof.

        A plan must give up on some member of each core. So choose members to give up on, of little
        enough weight, and ask for a plan that beats the rest. If there is none, that gives a new core.
        """
        while True:
            cores = [core for core in self.cores if core <= mix.keys()]
            given_up = _hitting_set(cores, mix, 1 - chance - TOLERANCE, self.clock)
            if given_up is None:
                return None
            wanted = sorted(mix.keys() - given_up)
            if (plan := self._beat(wanted)) is not None:
                return self._improved(plan, wanted, mix)

    def _improved(self, plan: Plan, beaten: list[int], mix: Weights) -> Plan:
        """A plan that beats more of the opposing plans is likelier to be useful in later rounds too."""
        planner = self.planner
        for number in sorted(mix.keys() - beaten, key=lambda number: (-mix[number], -number)):
            more = [*beaten, number]
            if planner.team.beats(plan, planner.opposing[number]):
                beaten = more
            elif (
                not any(core.issubset(more) for core in self.cores)
                and (better := self._beat(more)) is not None
            ):
                plan, beaten = better, more
        return plan

    def _beat(self, numbers: Sequence[int]) -> Plan | None:
        """Like `Planner.beat`, but a failure is remembered as a core, made as small as is worth while."""
        plan = self.planner.beat(numbers)
        if plan is None:
            core = self.planner.core
            for number in list(core):
                fewer = [other for other in core if other != number]
                if 1 < len(fewer) < len(core) and self.planner.beat(fewer) is None:
                    core = self.planner.core
            self.cores.append(frozenset(core))
        return plan


def _hitting_set(
    cores: list[frozenset[int]], weights: Weights, limit: float, clock: Clock
) -> set[int] | None:
    """A set with a member of every core, which weighs less than `limit`. `None` if there is none."""
    clock.check()
    if limit <= 0:
        return None
    if not cores:
        return set()
    smallest = min(cores, key=len)
    for member in sorted(smallest, key=lambda member: (weights[member], member)):
        found = _hitting_set(
            [core for core in cores if member not in core], weights, limit - weights[member], clock
        )
        if found is not None:
            return found | {member}
        cores = [core - {member} for core in cores]
    return None
