"""Playing one game of a match, here or in another process."""

import pickle
import sys
from collections.abc import Callable, Mapping
from functools import partial
from hashlib import sha256
from importlib import import_module
from importlib.util import find_spec
from random import Random
from traceback import format_exception, format_exception_only
from types import ModuleType
from typing import Any, Literal

import attrs

from tabletop_rules._common.errors import RulesError, quote
from tabletop_rules._common.frozen import FrozenMap
from tabletop_rules._referee.match_results import Failure, MatchGame
from tabletop_rules._referee.match_rules import match_rules
from tabletop_rules._referee.ruleset import Ruleset
from tabletop_rules._referee.sealed import freeze

Player = Callable[[Any, Any, Random], Any]


def derived_seed(*parts: int | str) -> int:
    """A seed that does not give its parts away. `Random(text)` would: its state can be run backwards."""
    return int.from_bytes(sha256(repr(parts).encode()).digest())


@attrs.frozen(eq=False)
class Contest:
    """What all the games of a match have in common."""

    ruleset: Ruleset
    makers: Mapping[str, Callable[[], Player]]
    seed: int
    until: Callable[[Any], object] | None

    def __reduce__(self) -> tuple[Any, ...]:
        """A module travels by its name, and a lambda by cloudpickle, which comes with Dask."""
        ruleset: object = self.ruleset
        if isinstance(ruleset, ModuleType) and sys.modules.get(ruleset.__name__) is ruleset:
            ruleset = ruleset.__name__
        pickler = import_module("cloudpickle") if find_spec("cloudpickle") else pickle
        try:
            return _unpickle, (pickler.dumps((ruleset, self.makers, self.seed, self.until)),)
        except (pickle.PicklingError, AttributeError, TypeError) as error:
            advice = (
                "" if pickler is not pickle else ". Lambdas and local functions need cloudpickle installed"
            )
            raise RulesError(f"the match cannot be sent to another process: {error}{advice}") from error


def _unpickle(data: bytes) -> Contest:
    ruleset, *rest = pickle.loads(data)
    game: Any = import_module(ruleset) if isinstance(ruleset, str) else ruleset
    return Contest(game, *rest)


def play_game(contest: Contest, number: int, start: Any, names: Mapping[Any, str]) -> MatchGame:
    ruleset, rules = contest.ruleset, match_rules(start)
    until = partial(rules.is_overdue, start) if contest.until is None else contest.until
    failures: list[Failure] = []
    seats = {
        who: _Seat(contest, number, index, who, name, start, failures)
        for index, (who, name) in enumerate(names.items())
    }
    state, is_due = start, False
    steps: list[Mapping[Any, Any]] = []
    while not rules.is_over(ruleset, state):
        if (is_due := is_due or bool(until(state))) and rules.can_stop(state):
            break
        steps.append(FrozenMap({who: seats[who].orders(state, len(steps)) for who in ruleset.actors(state)}))
        state = ruleset.resolve(state, steps[-1]).state
    shares = getattr(ruleset, "shares", partial(rules.shares, ruleset))(state)
    if not isinstance(shares, Mapping) or not all(0 <= shares.get(who, -1) <= 1 for who in names):
        raise RulesError(f"the ruleset's `shares` must give each seat from 0 to 1, not {quote(shares, 200)}")
    by_seat = FrozenMap({who: float(shares[who]) for who in names})
    return MatchGame(number, FrozenMap(names), by_seat, start, tuple(steps), state, tuple(failures))


class _Seat:
    """One player in one game. Whatever it does, it hands in orders that can be resolved."""

    def __init__(
        self,
        contest: Contest,
        game: int,
        index: int,
        who: Any,
        name: str,
        start: Any,
        failures: list[Failure],
    ) -> None:
        self.ruleset, self.rules = contest.ruleset, match_rules(start)
        self.game, self.who, self.name, self.failures = game, who, name, failures
        self.rng, self.stand_in_rng = (
            Random(derived_seed(contest.seed, game, index, use)) for use in ("player", "stand-in")
        )
        self.has_raised = False
        self.player: Player | None = None
        try:
            if not callable(player := contest.makers[name]()):
                raise RulesError(f"it made {quote(player)}, and not a function of (view, who, rng)")
            self.player = player
        except (Exception, SystemExit) as error:
            self._raised(start, 0, "could not be made", error)

    def orders(self, state: Any, step: int) -> Any:
        if self.player is not None:
            view = self.ruleset.view(state, self.who)
            try:
                orders = freeze(self.player(view, self.who, self.rng))
            except (Exception, SystemExit) as error:
                self._raised(state, step, "raised", error)
            else:
                if self._can_play(state, step, orders):
                    return orders
        return self.rules.stand_in(self.ruleset, state, self.who, self.stand_in_rng)

    def _can_play(self, state: Any, step: int, orders: Any) -> bool:
        try:
            problems = self.rules.illegal(self.ruleset, state, self.who, orders)
        except Exception as error:  # These are not orders at all, such as None.
            self._failed("illegal", state, step, f"gave {quote(orders)} as its orders: {error}")
            return False
        fatal = [problem for problem in problems if problem.fatal]
        if problems:
            self._failed("illegal", state, step, f"gave illegal orders: {(fatal or problems)[0]}")
        return not fatal

    def _raised(self, state: Any, step: int, what: str, error: BaseException) -> None:
        below = error.__traceback__ and error.__traceback__.tb_next
        trace = "" if self.has_raised or not below else "".join(format_exception(None, error, below))
        self._failed("raised", state, step, f"{what}: {''.join(format_exception_only(error)).strip()}", trace)
        self.has_raised = True

    def _failed(
        self, kind: Literal["raised", "illegal"], state: Any, step: int, what: str, trace: str = ""
    ) -> None:
        seat = f"seat {self.who}" if isinstance(self.who, int) else self.who
        message = f"Game {self.game}, {self.rules.moment(state, step)}: {self.name}, as {seat}, {what}"
        self.failures.append(Failure(self.name, kind, self.game, step, self.who, message, trace))
