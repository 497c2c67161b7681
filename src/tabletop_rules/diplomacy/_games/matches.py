"""How a game of Diplomacy is played and scored in a match."""

from collections.abc import Mapping, Sequence
from functools import reduce
from random import Random
from typing import Any

from tabletop_rules._common.errors import OrderError, Problem
from tabletop_rules._referee.match_rules import MatchRules, match_rules
from tabletop_rules._referee.ruleset import Ruleset
from tabletop_rules.diplomacy._games.game import Game
from tabletop_rules.diplomacy._games.scoring import score
from tabletop_rules.diplomacy._judge.outcomes import Status
from tabletop_rules.diplomacy._judge.seasons import all_outcomes
from tabletop_rules.diplomacy._model.phase import RETREAT, Season
from tabletop_rules.diplomacy._model.state import State
from tabletop_rules.diplomacy._notation.reading import read_all

_MOST_YEARS = 100


class _DiplomacyRules(MatchRules):
    def shares(self, ruleset: Ruleset, state: State) -> Mapping[str, float]:
        if not any(ruleset.standings(state).values()):
            return super().shares(ruleset, state)
        return {power: points / 100 for power, points in score(state, "sum-of-squares").items()}

    def is_over(self, ruleset: Ruleset, state: State) -> bool:
        """A position that was set up may be a winter in which nobody acts, and the game goes on from it."""
        return super().is_over(ruleset, state) and bool(
            state.winner or state.phase.season is not Season.WINTER
        )

    def is_overdue(self, start: State, state: State) -> bool:
        return state.phase.year >= start.phase.year + _MOST_YEARS * state.map.year_step

    def can_stop(self, state: State) -> bool:
        """The centres taken in an autumn only change hands after its retreats."""
        return not (state.phase.kind is RETREAT and state.phase.season is Season.FALL)

    def illegal(self, ruleset: Ruleset, state: State, seat: str, orders: Any) -> Sequence[Problem]:
        """`check` also finds legal orders that cannot succeed. They are only bad play."""
        if orders is None:  # Most likely a missing `return`.
            raise OrderError("to give no orders, return an empty list")
        problems = ruleset.check(state, seat, orders)
        if not problems or any(problem.fatal for problem in problems):
            return problems
        outcomes = all_outcomes(state, read_all({seat: orders}, state))
        reasons = {outcome.reason.value for outcome in outcomes if outcome.status is Status.ILLEGAL}
        return [problem for problem in problems if problem.kind in reasons]

    def stand_in(self, ruleset: Ruleset, state: State, seat: str, rng: Random) -> tuple[()]:
        return ()

    def moment(self, state: State, step: int) -> str:
        return str(state.phase)

    def as_game(self, start: State, steps: Sequence[Mapping[str, Any]], name: str) -> Game:
        return reduce(Game.play, steps, Game(start, id=name))


@match_rules.register
def _for_diplomacy(state: State) -> MatchRules:
    return _DiplomacyRules()
