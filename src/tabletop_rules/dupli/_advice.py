"""Each legal order with its chance of winning."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from random import Random
from statistics import fmean
from typing import Literal

import attrs

from tabletop_rules._common.errors import RulesError
from tabletop_rules._common.frozen import FrozenMap
from tabletop_rules._common.tables import html_table, text_table
from tabletop_rules.dupli._cards import ROUNDS, Pair, in_order
from tabletop_rules.dupli._deals import sample_balanced_hands, sample_hands, sample_state
from tabletop_rules.dupli._effects import Target
from tabletop_rules.dupli._odds import outlook
from tabletop_rules.dupli._playouts import Dealer, Search
from tabletop_rules.dupli._rounds import lead
from tabletop_rules.dupli._solver import order_values
from tabletop_rules.dupli._targets import TargetTree
from tabletop_rules.dupli._view import View, check_view

Against = Literal["any play", "the equilibrium", "search_bot"]

#: An estimate is the mean of several searches, as each of them settles on somewhat different play.
_SEARCHES, _PLAYOUTS = 3, 200
#: By round, the weight of the playouts in an estimate. They are too sure of themselves, as real rivals think
#: again in each round, so the rest goes to a guess from the scores. The weights were set from played games.
_TRUST = {1: 0.45, 2: 0.55, 3: 0.7, 4: 1.0}


@attrs.frozen(repr=False)
class Advice:
    """`chances` maps each legal order to its chance of winning the game, best first. It prints as a table.

    A drawn game counts as a win divided among those who tie. `against` names the play that the chances hold
    against: `"any play"`, `"the equilibrium"` that `solve` gives, or `"search_bot"`.
    """

    chances: Mapping[Pair | Target, float]
    against: Against

    @property
    def exact(self) -> bool:
        """False if the chances are estimates."""
        return self.against != "search_bot"

    @property
    def best(self) -> Pair | Target:
        """The first order of `chances`. A player who always picks it can be foreseen."""
        return next(iter(self.chances))

    def _percent(self, order: Pair | Target) -> str:
        """An estimate has no decimals, and never claims to be certain."""
        chance = self.chances[order]
        if self.exact:
            return f"{chance:.1%}"
        return "<1%" if chance < 0.01 else ">99%" if chance > 0.99 else f"{chance:.0%}"

    def _caption(self) -> str:
        return f"{'Exact' if self.exact else 'Estimated'} chances of winning, against {self.against}"

    def _rows(self) -> list[tuple[str, str]]:
        return [(_label(order), self._percent(order)) for order in self.chances]

    def __repr__(self) -> str:
        return f"{self._caption()}\n{text_table(self._rows(), '<>')}"

    def _repr_html_(self) -> str:
        return html_table(("Order", "Chance"), self._rows(), "<>", self._caption())


def _label(order: Pair | Target) -> str:
    if not isinstance(order, Target):
        return " + ".join(card.title() for card in order)
    if order.seat is None:
        return "Decline"
    return (
        f"Reverse the {order.card.title()} of seat {order.seat}"
        if order.card
        else f"Eliminate seat {order.seat}"
    )


def advise(view: View) -> Advice:
    """Each legal order with its chance of winning, from the view alone. The same view gets the same advice.

    It is exact with two players, and where the others can no longer change this seat's result. Otherwise it
    is estimated by playing the game out as `search_bot` expects it to go.
    """
    check_view(view)
    if not view.options:
        raise RulesError(f"seat {view.seat} has no choice to make now")
    if len(view.hands) == 2 and not _certain_chances(view):
        values = order_values(sample_state(view, Random(0)), view.seat)
        return _ranked(view, [round((value + 1) / 2, 10) + 0.0 for value in values], "the equilibrium")
    return _searched(view, sample_hands)


def advise_face_down(view: View) -> Advice:
    """Advice for the memory rule. It depends on no card that another seat played in an earlier round."""
    if view.round == 1:
        return advise(view)
    forgetful = attrs.evolve(
        view,
        hands=tuple(hand if seat == view.seat else None for seat, hand in enumerate(view.hands)),
        played=in_order(card for pair in view.plays or () for card in pair),
    )
    return _searched(forgetful, sample_hands if None in view.hands else sample_balanced_hands)


@lru_cache(maxsize=256)
def _searched(view: View, dealer: Dealer) -> Advice:
    if certain := _certain_chances(view):
        return _ranked(view, certain, "any play")
    rng = Random(0)
    estimates = [_estimate(view, dealer, rng) for _ in range(_SEARCHES)]
    trust, guess = _TRUST[view.round], _guess(view)
    chances = [trust * fmean(column) + (1 - trust) * guess for column in zip(*estimates, strict=True)]
    return _ranked(view, chances, "search_bot")


def _guess(view: View) -> float:
    ends = [(view.scores, view.remainder)]
    if view.effect:
        tree = TargetTree(view)
        ends = list(tree.ends(tree.options))
    return fmean(outlook(scores, remainder, len(view.hand) // 2)[view.seat] for scores, remainder in ends)


def _estimate(view: View, dealer: Dealer, rng: Random) -> list[float]:
    if view.effect:
        return TargetTree(view).chances(dealer, _PLAYOUTS, rng)
    is_hidden, seed = None in view.hands, rng.random()
    search = Search(view, dealer, view.scores, view.remainder, rng, even=is_hidden)
    for seat in range(len(view.hands)):
        if seat != view.seat and not is_hidden:  # With open hands, each rival's own search can be repeated.
            rival = Search(attrs.evolve(view, seat=seat), dealer, view.scores, view.remainder, rng)
            search.plans[seat] = rival.plans[seat]
    return [
        search.shares(view.scores, view.remainder, _PLAYOUTS, seed, option)[view.seat]
        for option in range(len(view.options))
    ]


def _certain_chances(view: View) -> Sequence[float] | None:
    """The result of each option, if it is plain that no choice of another seat can change it."""
    if view.effect and view.round == ROUNDS:
        tree = TargetTree(view)
        lows, highs = zip(*map(tree.bounds, tree.options), strict=True)
        return lows if lows == highs else None
    margin = lead(view.scores, view.seat)
    at_stake = 2 * len(view.scores) * (ROUNDS + 1 - view.round) + view.remainder
    return [float(margin > 0)] * len(view.options) if abs(margin) > at_stake else None


def _ranked(view: View, chances: Sequence[float], against: Against) -> Advice:
    options: Sequence[Pair | Target] = view.options
    return Advice(
        FrozenMap(dict(sorted(zip(options, chances, strict=True), key=lambda item: -item[1]))), against
    )
