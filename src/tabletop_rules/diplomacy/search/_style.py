"""Learning, during one game, how the other powers choose their aims.

A unit picks an aim with odds of exp(features @ weights). The first two features say how often people and the
greedy policy pick it, and at first only they count. So nothing is assumed about any particular opponent.
"""

from typing import NamedTuple

import attrs
import numpy as np
from numpy.typing import NDArray

from tabletop_rules.diplomacy.batch._kernels import codes
from tabletop_rules.diplomacy.search._aims import Aims
from tabletop_rules.diplomacy.search._engine import Floats, Orders

#: Added to how often a policy picks an aim, before the logarithm is taken.
_SMALLEST_FREQUENCY = 0.02
#: How firmly the weights are held to their first values: those of all seasons, and the seasons' differences.
_FIRMNESS = 2.0, 8.0
#: How many movement phases are remembered, and the steps of Newton's method after each.
_MEMORY, _STEPS = 24, 3


class Choices(NamedTuple):
    """By unit and slot: an aim's features, and whether the slot has an aim at all."""

    features: Floats
    exists: NDArray[np.bool_]

    @staticmethod
    def of(aims: Aims, people: Orders, greedy: Orders) -> "Choices":
        usual = np.stack([aims.frequencies(people), aims.frequencies(greedy)], axis=2)
        features = np.concatenate([np.log(usual + _SMALLEST_FREQUENCY), aims.features()], axis=2)
        season = 1 if aims.positions.phase[0] == codes.FALL_MOVEMENT else -1
        return Choices(np.concatenate([features, season * features], axis=2), aims.exists)

    def take(self, units: NDArray[np.bool_]) -> "Choices":
        """In a narrow type, since a bot remembers many."""
        return Choices(self.features[units].astype(np.float16), self.exists[units])

    def first_weights(self) -> Floats:
        return np.pad([0.5, 0.5], (0, self.features.shape[2] - 2))

    def chances(self, weights: Floats | None) -> Floats:
        """Every aim that exists has a chance above 0."""
        scores = np.where(
            self.exists, self.features @ (self.first_weights() if weights is None else weights), -np.inf
        )
        odds = self.exists * np.exp(np.maximum(scores - scores.max(axis=1, keepdims=True), -20))
        return np.asarray(odds / odds.sum(axis=1, keepdims=True))


@attrs.frozen(eq=False)
class Style:
    """What was seen, as choices and the likelihood of each aim, and the weights that fit it best."""

    seen: tuple[tuple[Floats, NDArray[np.bool_], Floats], ...] = ()
    weights: Floats | None = None

    def after(self, choices: Choices, likelihoods: Floats) -> "Style":
        seen = (*self.seen, (*choices, likelihoods))[-_MEMORY:]
        features, exists, likelihoods = map(np.concatenate, zip(*seen, strict=True))
        features = features.astype(float)
        choices, first = Choices(features, exists), choices.first_weights()
        weights, firmness = (
            first if self.weights is None else self.weights,
            np.repeat(_FIRMNESS, len(first) // 2),
        )
        for _ in range(_STEPS):
            chances = choices.chances(weights)
            believed = chances * likelihoods
            believed /= believed.sum(axis=1, keepdims=True)
            slope = np.einsum("us,usf->f", believed - chances, features) - firmness * (weights - first)
            centred = features - np.einsum("us,usf->uf", chances, features)[:, None]
            spread = centred[exists] * np.sqrt(chances[exists])[:, None]
            weights = weights + np.linalg.solve(spread.T @ spread + np.diag(firmness), slope)
        return Style(seen, weights)
