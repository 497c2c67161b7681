"""Playing a whole round in one call."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache

from tabletop_rules._common.arguments import wrong_type
from tabletop_rules._common.errors import RulesError
from tabletop_rules.dupli._effects import Effects, Target
from tabletop_rules.dupli._play import Resolution, resolve
from tabletop_rules.dupli._state import State
from tabletop_rules.dupli._view import View, actors, check_view, view
from tabletop_rules.dupli._war import settle


def play_round(
    state: State, plays: Mapping[int, Sequence[str]], choose: Callable[[View], Target] | None = None
) -> Resolution:
    """Reveal `plays` and settle the round, so that `war` is never `None`.

    `choose` picks each target from the view of the seat whose turn it is. The default is `best_target`.
    """
    if choose is not None and not callable(choose):
        raise wrong_type("choose", "a function, such as best_target", choose)
    first = result = resolve(state, plays)
    while result.war is None:
        [seat] = actors(result.state)
        result = resolve(result.state, {seat: (choose or best_target)(view(result.state, seat))})
    return Resolution(state, first.orders, result.state, result.war)


def best_target(view: View) -> Target:
    """The choice that leaves this seat furthest ahead of its best rival at the end of the round.

    It expects the later choices to be made in the same way, and it declines when that is best.
    """
    check_view(view)
    if view._effects is None or not view.options:
        raise RulesError(f"seat {view.seat} has no target to choose now")
    return _best(view._effects, view.round, view.scores, view.remainder)[0]


def scores_after(effects: Effects, round: int, scores: tuple[int, ...], remainder: int) -> tuple[int, ...]:
    """The scores at the end of the round, if every target left is chosen as `best_target` would."""
    if effects.queue:
        return _best(effects, round, scores, remainder)[1]
    return settle(effects, round, remainder)._added_to(scores)


def lead(scores: Sequence[int], seat: int) -> int:
    return scores[seat] - max(score for other, score in enumerate(scores) if other != seat)


@lru_cache(maxsize=20_000)
def _best(
    effects: Effects, round: int, scores: tuple[int, ...], remainder: int
) -> tuple[Target, tuple[int, ...]]:
    seat = effects.queue[0][0]
    ends = [
        (target, scores_after(effects.choose(target), round, scores, remainder))
        for target in effects.options()
    ]
    return max(ends, key=lambda end: (lead(end[1], seat), end[1][seat]))
