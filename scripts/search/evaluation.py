"""Fitting the weights of `forecast.py` and `shares.py` in `search/_kernels`."""

import numpy as np
from descent import Weights, descend, softmax
from scipy.optimize import minimize

from examples import STANDARD, Examples
from tabletop_rules.diplomacy.batch._kernels import codes
from tabletop_rules.diplomacy.batch._kernels.compiling import entry
from tabletop_rules.diplomacy.batch._kernels.entries import _load
from tabletop_rules.diplomacy.search._engine import Engine
from tabletop_rules.diplomacy.search._kernels.forecast import TERMS, list_terms
from tabletop_rules.diplomacy.search._kernels.shares import SIGNS, read_signs
from tabletop_rules.diplomacy.search._kernels.workspace import AUTUMN, HORIZONS, SPRING, Model
from tabletop_rules.diplomacy.search._weights import CLASSES, classes_of, lay_out

BATCH, PASSES, RATE = 256, 10, 0.04
#: How hard the standard map's table is pulled towards 0, against the mean loss of a position.
SHRINKAGE = 0.004


def model_with(fitted: Weights, by_distance: bool = False) -> Model:
    """A model of the standard map, with zeros for what is not fitted yet. It cannot draw orders."""
    shapes = {
        "claims_by_distance": (2, CLASSES, len(HORIZONS)),
        "neutrality": (2, len(HORIZONS)),
        "standard_claims": (),
        "shares": (2, SIGNS),
        "features": (0, 0),
        "outputs": (0,),
        "standard_preferences": (),
    }
    zeros = {name: np.zeros(shape, np.float32) for name, shape in shapes.items()}
    return lay_out(STANDARD, zeros | fitted, by_distance=by_distance)


@entry("lists what the evaluation sees")
def _fill_terms(board, model, turns, desk, rows, amounts):
    for row in range(len(amounts)):
        _load(board, turns[0], rows, row)
        for term in range(list_terms(board, model, turns[0], desk)):
            amounts[row, desk.term_powers[term], desk.term_rows[term]] = desk.term_amounts[term]


class Season:
    """The examples of one season, shuffled."""

    def __init__(self, examples: Examples, season: int) -> None:
        rows = np.flatnonzero((examples.positions.phase == codes.FALL_MOVEMENT) == (season == AUTUMN))
        examples = examples.take(np.random.default_rng(1).permutation(rows))
        positions, layout = examples.positions, examples.positions.layout
        self.classes = classes_of(layout.map)
        #: By position, power and row of claims.
        self.amounts = np.zeros((len(rows), len(layout.powers), len(self.classes)), np.float32)
        _fill_terms(*Engine(positions, model=model_with({}))._arguments(slice(None)), self.amounts)
        self.is_alive = self.amounts.any(axis=2)
        centers = [layout.provinces.index(center) for center in layout.map.supply_centers]
        self.is_neutral = np.tile(positions.owners[:, centers] < 0, len(HORIZONS))
        self.owners = examples.owners.reshape(len(rows), -1)
        self.batches = [slice(start, start + BATCH) for start in range(0, len(rows), BATCH)]

    def chances(self, weights: Weights, rows: slice) -> np.ndarray:
        """By position, owner and column. The last owner is nobody."""
        claims = weights["claims_by_distance"][self.classes].transpose(0, 2, 1).reshape(len(self.classes), -1)
        amounts = self.amounts[rows]
        scores = np.empty((len(amounts), amounts.shape[1] + 1, claims.shape[1]), np.float32)
        product = amounts.reshape(-1, len(claims)) @ (claims + weights["standard_claims"])
        scores[:, :-1] = product.reshape(*amounts.shape[:2], -1)
        scores[:, :-1][~self.is_alive[rows]] = -60
        neutrality = np.repeat(weights["neutrality"], self.classes.shape[1])
        scores[:, -1] = np.where(self.is_neutral[rows], neutrality, -60)
        return softmax(scores, axis=1)

    def gradient(self, weights: Weights, number: int) -> Weights:
        """Of the cross-entropy of the centres' owners."""
        rows = self.batches[number]
        errors = self.chances(weights, rows)
        count, _, columns = errors.shape
        errors[np.arange(count)[:, None], self.owners[rows], np.arange(columns)] -= 1
        table = (
            self.amounts[rows].reshape(-1, len(self.classes)).T @ errors[:, :-1].reshape(-1, columns) / BATCH
        )
        by_horizon = table.reshape(len(table), len(HORIZONS), -1).transpose(1, 0, 2)
        by_class = [np.bincount(self.classes.ravel(), part.ravel(), CLASSES) for part in by_horizon]
        return {
            "claims_by_distance": np.array(by_class, np.float32).T + 1e-3 * weights["claims_by_distance"],
            "neutrality": errors[:, -1].reshape(count, len(HORIZONS), -1).sum(axis=(0, 2)) / BATCH,
            "standard_claims": table + SHRINKAGE * weights["standard_claims"],
        }

    def fit_claims(self) -> Weights:
        """The weights by distance are fitted alone first, since other maps have nothing else."""
        weights = {
            "claims_by_distance": np.zeros((CLASSES, len(HORIZONS)), np.float32),
            "neutrality": np.zeros(len(HORIZONS), np.float32),
            "standard_claims": np.zeros((len(self.classes), self.owners.shape[1]), np.float32),
        }
        for names, rate in ((("claims_by_distance", "neutrality"), 3 * RATE), (("standard_claims",), RATE)):

            def gradient(weights, number, names=names):
                return {
                    name: slope for name, slope in self.gradient(weights, number).items() if name in names
                }

            descend(weights, gradient, len(self.batches), PASSES, rate)
        return weights


def fit_claims(examples: Examples) -> Weights:
    fitted = [Season(examples, number).fit_claims() for number in (SPRING, AUTUMN)]
    return {name: np.stack([weights[name] for weights in fitted]) for name in fitted[0]}


@entry("lists the signs of a good position")
def _fill_signs(board, model, turns, desk, rows, signs, is_alive):
    for row in range(len(signs)):
        _load(board, turns[0], rows, row)
        read_signs(board, model, turns[0], desk)
        for power in range(board.setup.powers):
            is_alive[row, power] = desk.holdings[power, TERMS] > 0
            for sign in range(SIGNS):
                signs[row, power, sign] = desk.signs[power, sign]


def fit_shares(examples: Examples, model) -> np.ndarray:
    """The weights of the signs, by season. `model` has the claims that they are to go with."""
    signs, is_alive = np.zeros((*examples.shares.shape, SIGNS)), np.zeros(examples.shares.shape, bool)
    _fill_signs(*Engine(examples.positions, model=model)._arguments(slice(None)), signs, is_alive)

    def loss(weights: np.ndarray, signs: np.ndarray, is_alive: np.ndarray, real: np.ndarray) -> tuple:
        shares = softmax(np.where(is_alive, signs @ weights, -60), axis=1)
        entropy = -(real * np.log(shares + 1e-12)).sum()
        return entropy / len(signs), np.tensordot(shares - real, signs, 2) / len(signs)

    # No weight may be negative, or a search would find a way to gain by losing centres.
    bounds = [(0, None)] * SIGNS
    is_autumn = examples.positions.phase == codes.FALL_MOVEMENT
    seasons = [(signs[rows], is_alive[rows], examples.shares[rows]) for rows in (~is_autumn, is_autumn)]
    return np.stack([minimize(loss, np.zeros(SIGNS), part, jac=True, bounds=bounds).x for part in seasons])
