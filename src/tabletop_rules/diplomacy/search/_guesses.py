"""Guessing what the other powers will order.

A power that plays by rule of thumb is guessed by its *style*. One that searches is guessed by searching in
its place, against the style of the rest. The positions that follow show which kind each power is.
"""

from typing import NamedTuple

import attrs
import numpy as np

from tabletop_rules.diplomacy.batch._positions import Positions
from tabletop_rules.diplomacy.search._aims import Aims, Integers
from tabletop_rules.diplomacy.search._engine import Engine, Floats, Orders, new_seed
from tabletop_rules.diplomacy.search._style import Choices, Style

#: One guess is made for so many positions of the effort, within these limits.
_POSITIONS_PER_GUESS, _FEWEST_GUESSES, _MOST_GUESSES = 100, 24, 256
#: This many of every eight guesses by style come from people's habits, and as many from the greedy policy.
_PLAIN_EIGHTHS = 1
#: A search in another power's place tries so many positions for each unit, against so many guesses.
_POSITIONS_PER_UNIT, _TRIALS = 500, 16
#: With effort for fewer such searches, none is made.
_FEWEST_SEARCHES, _MOST_SEARCHES = 2, 64
#: The part of the effort that goes to working out the last phase's orders, and the most positions.
_LEARNING_PART, _MOST_LEARNING = 0.25, 10_000
#: How often a power may be thought to play as a search would.
_DEPTHS = np.linspace(0, 0.9, 10)
#: How much the evidence on one power counts for each other, and what is left of it a phase later.
_LIKENESS, _FADING = 0.3, 0.9


class Expectation(NamedTuple):
    """By unit and slot, as in `Aims`: what a power that watches expected of the others."""

    choices: Choices
    #: How often the searches chose each aim. It is 0 for a unit for which none was made.
    searched: Floats


@attrs.frozen(eq=False)
class Knowledge:
    """What one power has learnt of the others in one game."""

    style: Style = attrs.field(factory=Style)
    #: By power and depth: the logarithm of how likely its orders were.
    evidence: Floats | float = 0.0

    def depths(self, powers: int) -> Floats:
        """By power: how often it is expected to play as a search would."""
        own = np.broadcast_to(self.evidence, (powers, len(_DEPTHS)))
        scores = (1 - _LIKENESS) * own + _LIKENESS * own.sum(axis=0)
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        return np.asarray(odds @ _DEPTHS / odds.sum(axis=1))

    def after(
        self, aims: Aims, expected: Expectation, own: Orders, later: Positions, effort: int
    ) -> "Knowledge":
        """Learn from the position that followed a movement, in which the watcher gave its `own` orders."""
        chances, rng = expected.choices.chances(self.style.weights), self.new_rng()
        is_searched = expected.searched.any(axis=1, keepdims=True)
        searched = np.where(is_searched, expected.searched, chances)
        effort = min(int(effort * _LEARNING_PART), _MOST_LEARNING)
        likelihoods = aims.likelihoods(own, later, (chances + searched) / 2, effort, rng)
        by_style, by_search = (
            (odds * likelihoods).sum(axis=1, keepdims=True) for odds in (chances, searched)
        )
        evidence = np.zeros((len(later.layout.powers), len(_DEPTHS))) + _FADING * self.evidence
        np.add.at(evidence, aims.powers, np.log(1 + _DEPTHS * (by_search / by_style - 1)))
        return Knowledge(self.style.after(expected.choices, likelihoods), evidence)

    def new_rng(self) -> np.random.Generator:
        """What is learnt depends on the game alone, and not on the generator of the bot's caller."""
        return np.random.default_rng(len(self.style.seen))


class Guesses(NamedTuple):
    """Rows of all powers' likely orders, and rows of people's orders, to climb from."""

    rows: Orders
    starts: Orders
    expectation: Expectation | None = None

    @staticmethod
    def greedy(engine: Engine, rng: np.random.Generator) -> "Guesses":
        drawn = engine.draw_greedily(_FEWEST_GUESSES, new_seed(rng))
        return Guesses(drawn, drawn)


def guess_moves(judge: Engine, power: int, known: Knowledge, effort: int) -> Guesses:
    """`judge` has the weights by which a search values positions."""
    engine, rng = Engine(judge.positions), known.new_rng()
    count = min(max(effort // _POSITIONS_PER_GUESS, _FEWEST_GUESSES), _MOST_GUESSES)
    usual, plain = max(count // 4, 32), count * _PLAIN_EIGHTHS // 8
    people, greedy = engine.draw_as_people(usual, new_seed(rng)), engine.draw_greedily(usual, new_seed(rng))
    aims = Aims(engine.positions)
    choices = Choices.of(aims, people, greedy)
    learnt = aims.draw(choices.chances(known.style.weights), count - 2 * plain, rng)
    by_style = rng.permutation(np.concatenate([people[:plain], greedy[:plain], learnt]))

    rows, searched = by_style.copy(), np.zeros(aims.exists.shape)
    is_near, depths = aims.near(power), known.depths(len(engine.layout.powers))
    searches = min(effort // (_POSITIONS_PER_UNIT * max(int(is_near.sum()), 1)), _MOST_SEARCHES)
    for rival in np.unique(aims.powers[is_near]).tolist() if searches >= _FEWEST_SEARCHES else ():
        units = is_near & (aims.powers == rival)
        plans = _search(judge, rival, aims.origins[units], people[:searches], by_style, rng)
        searched[units] = aims.frequencies(plans)[units]
        chosen = rng.permutation(count)[: round(depths[rival] * count)]
        rows[chosen] = engine.without(rival, rows[chosen]) | plans[np.arange(len(chosen)) % len(plans)]
    is_other = aims.powers != power
    return Guesses(rows, people, Expectation(choices.take(is_other), searched[is_other]))


def _search(
    judge: Engine, power: int, origins: Integers, starts: Orders, others: Orders, rng: np.random.Generator
) -> Orders:
    """A plan from each start, with new orders for the units in `origins`."""
    is_open = np.isin(np.arange(starts.shape[1]), origins)
    effort = _POSITIONS_PER_UNIT * len(origins)
    trials = (rng.choice(others, _TRIALS, replace=False) for _ in starts)
    climbs = zip(starts, trials, strict=True)
    return np.array([judge.climb(power, *climb, new_seed(rng), effort, is_open)[0] for climb in climbs])
