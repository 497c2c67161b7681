"""Learning how every seat should play, by playing the rest of the game many times over sampled deals.

In each round of a playout, a seat notes what each of its pairs would have added to its chance of winning.
After each batch of playouts, it plans its whole hand anew as a soft best reply to all that it has met. This
is smooth fictitious play. The others play by habit part of the time, so the viewer learns to punish habits,
and otherwise they play what they have learned, so it pays for being easy to foresee.
"""

from bisect import bisect
from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import cycle, permutations
from random import Random

from tabletop_rules.dupli._cards import Hand
from tabletop_rules.dupli._lookahead import PAIRS
from tabletop_rules.dupli._odds import Round, Scores, Standing, final_shares
from tabletop_rules.dupli._plans import Habits, Plan, moves_of, packed, plays_of
from tabletop_rules.dupli._view import View

#: By the rounds left: the batches, the playouts in each, and the deals of the hidden cards.
_EFFORT = {1: (40, 18, 300), 2: (20, 24, 100), 3: (14, 30, 40), 4: (10, 36, 24)}
#: How much of its weight a playout keeps with each later batch.
_MEMORY = 0.95
#: How often another seat plays by habit. More of it wins more from players of habit, and loses more to one
#: who foresees the bot, as open hands allow.
_HABIT_IF_OPEN, _HABIT_IF_HIDDEN = 0.65, 0.95

Dealer = Callable[[View, Random], tuple[Hand, ...]]


class _Learner:
    """What the seats that look alike have met: the mean gains of their pairs, as `Plan` takes them.

    An open hand with two rounds left also has them by the hand that it keeps for the last round, as what a
    pair is worth there depends much on how the round before it went.
    """

    def __init__(self, hand: Hand | None) -> None:
        self.hand = hand and packed(hand)
        self.plays = plays_of(self.hand) if self.hand else range(len(PAIRS))
        self.notes: dict[int, list[list[float]]] = defaultdict(list)
        self.sums: dict[int, tuple[float, list[float]]] = {}
        self.plans: list[Plan] = []

    def learn(self) -> None:
        for key, rows in self.notes.items():
            count, totals = self.sums.get(key) or (0, [0.0] * len(rows[0]))
            kept = [total * _MEMORY for total in totals]
            self.sums[key] = count * _MEMORY + len(rows), list(map(sum, zip(kept, *rows, strict=True)))
        self.notes.clear()
        gains = {
            key: {
                play: total / count
                for play, total in zip(plays_of(key) if key > 0 else self.plays, totals, strict=True)
            }
            for key, (count, totals) in self.sums.items()
        }
        self.plans.append(Plan(gains))


class Search:
    """The strategies that the seats learn from `scores` and `remainder` on, with the hands of a view.

    If it is `even`, the others expect habits of the viewer too, and so learn to play much as it does.
    """

    def __init__(
        self, view: View, dealer: Dealer, scores: Scores, remainder: int, rng: Random, *, even: bool = False
    ) -> None:
        rounds, seats, is_hidden = len(view.hand) // 2, range(len(scores)), None in view.hands
        batches, size, deals = _EFFORT[rounds]
        self.seat, self.hand = view.seat, packed(view.hand)
        self.start = Standing(scores, remainder, rounds, view.rules.pay_final_eliminated)
        self.deals = [list(map(packed, dealer(view, rng))) for _ in range(deals if is_hidden else 1)]
        self.tiebreaks = list(permutations(seats))

        kinds = [(seat == view.seat and not even, view.hands[seat], scores[seat]) for seat in seats]
        alike = {kind: _Learner(kind[1]) for kind in kinds}
        self.learners = [alike[kind] for kind in kinds]
        habits, by_habit = Habits(view, rng), _HABIT_IF_HIDDEN if is_hidden else _HABIT_IF_OPEN
        others = cycle(seat for seat in seats if seat != view.seat)
        for batch in range(batches // 2 if view.effect else batches):
            for _ in range(size):
                deal = rng.choice(self.deals)
                plans = [
                    habits.draw(deal, seat)
                    if not batch or ((even or seat != view.seat) and rng.random() < by_habit)
                    else self.learners[seat].plans[-1]
                    for seat in seats
                ]
                self._study(self._plays(plans, deal, rng), (view.seat, next(others)), rng)
            for learner in alike.values():
                learner.learn()
        # Open hands need the mean of many plans to be hard to foresee. Hidden ones keep the best informed.
        self.plans = [
            learner.plans[len(learner.plans) * (2 if is_hidden else 1) // 3 :] for learner in self.learners
        ]

    def mix(self) -> list[float]:
        """The probability of each of the viewer's legal pairs: the mean of its later plans."""
        plans = self.plans[self.seat]
        sums = list(map(sum, zip(*(plan[self.hand] for plan in plans), strict=True)))
        return [(high - low) / len(plans) for low, high in zip([0, *sums], sums, strict=False)]

    def shares(
        self, scores: Scores, remainder: int, playouts: int, seed: float, option: int | None = None
    ) -> list[float]:
        """Each seat's mean share of the win, if the viewer starts with `option`. A seed repeats the luck."""
        rng, ends = Random(seed), []
        start = self.start._replace(scores=scores, remainder=remainder)
        for _ in range(playouts):
            standing = start
            for plays in self._plays(list(map(rng.choice, self.plans)), rng.choice(self.deals), rng, option):
                standing = Round(standing, plays, rng.choice(self.tiebreaks)).after()
            ends.append(final_shares(standing.scores))
        return [sum(column) / playouts for column in zip(*ends, strict=True)]

    def _plays(
        self, plans: Sequence[Plan], deal: Sequence[int], rng: Random, option: int | None = None
    ) -> list[list[int]]:
        """Draw each seat's pair for every round."""
        rounds: list[list[int]] = [[] for _ in range(self.start.rounds)]
        for seat, (plan, hand) in enumerate(zip(plans, deal, strict=True)):
            forced = option if seat == self.seat else None
            for plays in rounds:
                drawn = bisect(plan[hand], rng.random())
                (play, hand), forced = moves_of(hand)[drawn if forced is None else forced], None
                plays.append(play)
        return rounds

    def _study(self, rounds: list[list[int]], students: Sequence[int], rng: Random) -> None:
        standing = self.start
        for plays in rounds:
            round = Round(standing, plays, rng.choice(self.tiebreaks))
            for seat in students:
                learner = self.learners[seat]
                learner.notes[-standing.rounds].append(round.gains(seat, learner.plays))
            standing = round.after()
        if len(rounds) == 2:
            early, late = rng.choices(self.tiebreaks, k=2)
            for seat in students:
                learner, plays = self.learners[seat], rounds[0][:]
                for plays[seat], rest in moves_of(learner.hand) if learner.hand else ():
                    last = Round(Round(self.start, plays, early).after(), rounds[1], late)
                    learner.notes[rest].append(last.gains(seat, plays_of(rest)))
