"""What a match must know of a game beyond its `Ruleset`."""

from collections.abc import Mapping, Sequence
from functools import singledispatch
from random import Random
from typing import Any

from tabletop_rules._common.errors import Problem, RulesError
from tabletop_rules._referee.ruleset import Ruleset


class MatchRules:
    """The answers that suit any game. Diplomacy registers its own with `match_rules`."""

    def shares(self, ruleset: Ruleset, state: Any) -> Mapping[Any, float]:
        """Each seat's share of a game that ends here: a win, divided among those who tie."""
        points = ruleset.standings(state)
        winners = [seat for seat in points if points[seat] == max(points.values())]
        return {seat: (seat in winners) / len(winners) for seat in points}

    def is_over(self, ruleset: Ruleset, state: Any) -> bool:
        return not ruleset.actors(state)

    def is_overdue(self, start: Any, state: Any) -> bool:
        """What `until` is if none is given."""
        return False

    def can_stop(self, state: Any) -> bool:
        return True

    def illegal(self, ruleset: Ruleset, state: Any, seat: Any, orders: Any) -> Sequence[Problem]:
        return ruleset.check(state, seat, orders)

    def stand_in(self, ruleset: Ruleset, state: Any, seat: Any, rng: Random) -> Any:
        """What is played for a player that gave nothing playable."""
        return ruleset.random_orders(state, seat, rng)

    def moment(self, state: Any, step: int) -> str:
        return f"step {step}"

    def as_game(self, start: Any, steps: Sequence[Mapping[Any, Any]], name: str) -> Any:
        raise RulesError("only Diplomacy has a Game: replay this one by resolving its `orders` from `start`")


@singledispatch
def match_rules(state: object) -> MatchRules:
    return MatchRules()
