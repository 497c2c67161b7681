"""Choosing a target for the sake of the whole game."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from random import Random
from statistics import fmean

from tabletop_rules.dupli._cards import ROUNDS
from tabletop_rules.dupli._effects import Effects
from tabletop_rules.dupli._lookahead import branches
from tabletop_rules.dupli._odds import Scores, final_shares
from tabletop_rules.dupli._playouts import Dealer, Search
from tabletop_rules.dupli._view import View
from tabletop_rules.dupli._war import settle

#: The scores and the remainder after a round.
End = tuple[Scores, int]


class TargetTree:
    """The ways in which the round of a view can still end."""

    def __init__(self, view: View) -> None:
        assert view._effects is not None
        self.view, self.options = view, branches(view._effects)
        self.end = cache(self._end)

    def _end(self, effects: Effects) -> End:
        war = settle(effects, self.view.round, self.view.remainder)
        return war._added_to(self.view.scores), self.view.remainder + war.set_aside

    def ends(self, tables: Sequence[Effects]) -> Iterator[End]:
        for effects in tables:
            yield from self.ends(branches(effects)) if effects.queue else [self.end(effects)]

    def chances(self, dealer: Dealer, playouts: int, rng: Random) -> list[float]:
        """The viewer's share of the win after each option, if every later choice is best for its chooser.

        The ends of the round are played out with the same luck, and share the `playouts` if they are many.
        """
        if self.view.round == ROUNDS:
            return self._chances(lambda end: final_shares(end[0]))
        ends = list(dict.fromkeys(self.ends(self.options)))
        search, seed = Search(self.view, dealer, *ends[0], rng, even=True), rng.random()
        each = 2 * playouts // max(len(ends), 2)
        return self._chances(cache(lambda end: search.shares(end[0], end[1], each, seed)))

    def _chances(self, shares: Callable[[End], Sequence[float]]) -> list[float]:
        def worth(effects: Effects) -> Sequence[float]:
            if not effects.queue:
                return shares(self.end(effects))
            seat, worths = effects.queue[0][0], list(map(worth, branches(effects)))
            best = max(worth[seat] for worth in worths)
            return list(map(fmean, zip(*(worth for worth in worths if worth[seat] == best), strict=True)))

        return [worth(effects)[self.view.seat] for effects in self.options]

    def bounds(self, effects: Effects) -> tuple[float, float]:
        """In the last round: the viewer's share if the others choose the worst for it, and if the best."""
        if not effects.queue:
            return (final_shares(self.end(effects)[0])[self.view.seat],) * 2
        lows, highs = zip(*map(self.bounds, branches(effects)), strict=True)
        return (max if effects.queue[0][0] == self.view.seat else min)(lows), max(highs)
