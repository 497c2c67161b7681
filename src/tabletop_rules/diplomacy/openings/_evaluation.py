"""Openings played on through 1901, and valued by the search's evaluation."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

import attrs
import numpy as np
import pandas as pd
from tqdm import tqdm

from tabletop_rules._common.arguments import as_choice, as_flag, whole_number
from tabletop_rules._common.errors import RulesError
from tabletop_rules._common.matrix_games import solve
from tabletop_rules.diplomacy import batch
from tabletop_rules.diplomacy.batch._checks import hashed_seed
from tabletop_rules.diplomacy.openings._intervals import margin_of_mean, upper_quantile
from tabletop_rules.diplomacy.openings._lists import frame_of
from tabletop_rules.diplomacy.openings._mixes import (
    Against,
    Openings,
    most_played,
    read_against,
    read_openings,
)
from tabletop_rules.diplomacy.openings._names import Opening, as_power, first_state, text_of
from tabletop_rules.diplomacy.search._engine import Engine, Floats
from tabletop_rules.diplomacy.search._weights import competent_model_of

T = TypeVar("T")
_FIGURES = ("centers", "expected_share")


class _Trials:
    """Sample games. Every opening is tried against the same opposing openings and the same random seed."""

    def __init__(self, fixed: list[str], against: Against, samples: int, seed: int) -> None:
        self.seed, self.hashed_seed = seed, hashed_seed(seed)
        self.start = batch.Positions.from_states([first_state()])
        self.positions = self.start.repeat(whole_number(samples, "samples", 2))
        self.others = np.zeros((samples, len(self.start.layout.provinces)), np.int32)
        rng = np.random.default_rng(seed)
        for power, mix in read_against(against).items():
            if power not in fixed:
                rows = self.start.repeat(len(mix)).encode({power: opening} for opening in mix)
                self.others += rng.choice(rows, samples, p=list(mix.values()))

    def figures(self, openings: Mapping[str, Opening]) -> Floats:
        """Each of `_FIGURES` at the end of 1901, by figure, game, and power of `openings`."""
        spring = batch.resolve(self.positions, self.others + self.start.encode([openings]), progress=False)
        autumn = Engine(batch.settle(spring, self.seed, progress=False), model=competent_model_of(spring.map))
        end = autumn.evaluate(autumn.draw_as_people(len(spring), self.hashed_seed, negotiate=True))
        powers = [self.start.layout.powers.index(power) for power in openings]
        return np.stack([end.centers[:, powers], end.shares[:, powers]])


def _estimate(sample: Floats, confidence: float) -> tuple[float, float]:
    """The mean, and half the width of its interval."""
    return sample.mean(), float(margin_of_mean(sample.std(ddof=1), len(sample), confidence))


def _with_progress(items: list[T], shown: bool) -> Iterable[T]:
    shown = as_flag(shown, "progress")
    return tqdm(items, unit=" openings", delay=5, mininterval=1, leave=False) if shown else items


def evaluate(
    power: str,
    openings: Openings = None,
    against: Against = None,
    *,
    samples: int = 4_000,
    seed: int = 1,
    confidence: float = 0.95,
    progress: bool = True,
) -> pd.DataFrame:
    """Each opening's mean `centers` at the end of 1901, and its `expected_share` of the game, from 0 to 1.

    The other powers open as `against` says (see `matchup`), and then everybody follows a model of how people
    play. Every opening is tried in the same `samples` random games. `openings` defaults to those of the
    survey. The intervals, such as `centers_low` to `centers_high`, cover only sampling error, and not the
    model's own.
    """
    upper_quantile(confidence)
    tried = read_openings(power := as_power(power), openings)
    trials = _Trials([power], against, samples, seed)
    results = (trials.figures({power: opening})[:, :, 0] for opening in _with_progress(tried, progress))
    estimates = np.array([[_estimate(sample, confidence) for sample in result] for result in results])
    centers, shares = (
        {name: means, f"{name}_low": means - margins, f"{name}_high": means + margins}
        for name, (means, margins) in zip(_FIGURES, estimates.transpose(1, 2, 0), strict=True)
    )
    frame = frame_of((power, text_of(opening)) for opening in tried)
    return frame.assign(**centers, samples=samples, **shares)


@attrs.frozen(eq=False, repr=False)
class Equilibrium:
    """Two powers' openings as a zero-sum game, in which the payoff is the first one's lead.

    `payoffs` has the first power's openings as rows, and `margins` half the width of each one's interval.
    `mix` gives each opening a `weight`, and can be passed as `against`. `value` is the expected lead
    when both powers play that mix.
    """

    payoffs: pd.DataFrame
    margins: pd.DataFrame
    mix: pd.DataFrame
    value: float

    def __repr__(self) -> str:
        sides = f"{self.payoffs.index.name} against {self.payoffs.columns.name}"
        return "<Equilibrium of {}: {} by {} openings, value {:+.2f}>".format(
            sides, *self.payoffs.shape, self.value
        )


def equilibrium(
    first: str,
    second: str,
    first_openings: Openings = None,
    second_openings: Openings = None,
    against: Against = None,
    *,
    samples: int = 4_000,
    seed: int = 1,
    confidence: float = 0.95,
    progress: bool = True,
    figure: str = "centers",
) -> Equilibrium:
    """The payoff matrix of two powers, each cell found as by `evaluate`, and its equilibrium mix.

    By default each power has its six most played openings: in `against` if that is the frame of an archive,
    and otherwise in the survey. The other five powers open as `against` says. The payoff is the lead in
    `figure`: `"centers"` or `"expected_share"`.
    """
    upper_quantile(confidence)
    index = _FIGURES.index(as_choice(figure, _FIGURES, "the figure"))
    if (first := as_power(first)) == (second := as_power(second)):
        raise RulesError(f"an equilibrium is between two powers, not {first} and itself")
    rows, columns = (
        most_played(power, against, 6) if given is None else read_openings(power, given)
        for power, given in ((first, first_openings), (second, second_openings))
    )
    trials = _Trials([first, second], against, samples, seed)
    cells = _with_progress([{first: row, second: column} for row in rows for column in columns], progress)
    leads = (np.subtract(*trials.figures(cell)[index].T) for cell in cells)
    means, margins = np.array([_estimate(lead, confidence) for lead in leads]).T.reshape(2, len(rows), -1)
    value, row_mix, column_mix = solve(means.tolist())
    axes = pd.Index(map(text_of, rows), name=first), pd.Index(map(text_of, columns), name=second)
    mix = frame_of((str(axis.name), text) for axis in axes for text in axis)
    return Equilibrium(
        pd.DataFrame(means, *axes),
        pd.DataFrame(margins, *axes),
        mix.assign(weight=np.clip([*row_mix, *column_mix], 0, 1)),
        value,
    )
