"""Giving the games of an archive one preset, so that they can be compared and can share a batch.

Each game arrives under the first preset that fits it alone. An archive may be too large to read twice
or to hold, so its first games choose for the rest.
"""

from collections import Counter
from collections.abc import Callable, Iterator

import attrs

from tabletop_rules._common.errors import RulesError
from tabletop_rules._files.records import OnError
from tabletop_rules.diplomacy._games.game import Game
from tabletop_rules.diplomacy._games.reconcile import agrees, resolve_again, with_rules
from tabletop_rules.diplomacy._model.rules import PRESETS, Rules
from tabletop_rules.diplomacy._play.ruleset import resolve

LOOK_AHEAD = 64


def sharing_a_preset(read: Callable[[OnError], Iterator[Game]], on_error: OnError) -> Iterator[Game]:
    """The games of `read(on_error)`. Games and errors keep their order, although some are read ahead."""
    held: list[Game | RulesError] = []

    def report(error: RulesError) -> None:
        if held:
            held.append(error)
        elif on_error:
            on_error(error)

    games = read(report if callable(on_error) else on_error)
    last_error = None
    try:
        for game in games:
            if not held and not game._rules_guessed:
                yield game
                continue
            held.append(game)
            if sum(isinstance(entry, Game) for entry in held) == LOOK_AHEAD:
                break
    except RulesError as error:
        last_error = error
    shared, fitted = _best_preset([entry for entry in held if isinstance(entry, Game)])
    while held:  # Emptying the lists lets each game be freed once the caller is done with it.
        if isinstance(entry := held.pop(0), Game):
            yield fitted.pop(0)
        elif on_error:
            on_error(entry)
    if last_error:
        raise last_error
    for game in games:
        yield _under(shared, game) or game


def _best_preset(games: list[Game]) -> tuple[Rules, list[Game]]:
    """The preset that fits the most games, and the games under it where it fits.

    On a tie, it is the preset that most of them already have.
    """
    own = Counter(game.state.rules for game in games if game._rules_guessed)
    candidates = sorted(PRESETS.values(), key=lambda rules: -own[rules])
    # A game with a rare preset is the likeliest to rule out a candidate, so those are tried first.
    rarest_first = sorted(enumerate(games), key=lambda numbered: own[numbered[1].state.rules])
    best, fewest = (candidates[0], games), len(games)
    for rules in candidates:
        changed, misfits = games.copy(), 0
        for index, game in rarest_first:
            if misfits >= fewest:
                break
            fitted = _under(rules, game)
            changed[index] = fitted or game
            misfits += fitted is None
        if misfits < fewest:
            best, fewest = (rules, changed), misfits
    return best


def _under(rules: Rules, game: Game) -> Game | None:
    """The game under other rules, or `None` if they give another position. Stated rules are not changed."""
    if not game._rules_guessed or game.state.rules == rules:
        return game
    first, *later = game._history()
    changed = first._with(state=with_rules(first.state, rules))
    for step in later:
        assert step._resolution is not None
        ruled = step._resolution
        if step._discrepancies:  # Its state is the recorded one, and not our ruling.
            ruled = resolve(ruled.before, ruled.orders)
        resolution = resolve_again(ruled, changed.state)
        if not agrees(resolution.state, ruled.state):
            return None
        if step._discrepancies:
            resolution = attrs.evolve(resolution, state=with_rules(step.state, rules))
        changed = step._with(state=resolution.state, _previous=changed, _resolution=resolution)
    return changed
