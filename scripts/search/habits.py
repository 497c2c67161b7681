"""Fitting the weights of `search/_kernels/habits.py` to the orders that were played."""

from typing import NamedTuple

import numpy as np
from descent import Weights, descend
from scipy.sparse import csr_array

from examples import Examples
from tabletop_rules.diplomacy.batch._kernels.codes import CONVOY, HOLD, MOVE, NONE, SUPPORT_MOVE, VIA
from tabletop_rules.diplomacy.batch._kernels.compiling import entry, kernel
from tabletop_rules.diplomacy.batch._kernels.entries import _load
from tabletop_rules.diplomacy.batch._kernels.random_numbers import seed_random
from tabletop_rules.diplomacy.batch._kernels.workspace import destination_in, kind_in, other_in
from tabletop_rules.diplomacy.search._engine import Engine
from tabletop_rules.diplomacy.search._kernels import habits
from tabletop_rules.diplomacy.search._kernels.habits import (
    ERAS,
    FEATURE_VALUES,
    FEATURES,
    MOVES,
    SITUATIONS,
    SUPPORTS,
)
from tabletop_rules.diplomacy.search._weights import key_count

HIDDEN, BATCH, PASSES, RATE = 16, 64, 4, 0.02
#: How hard the network and the table are pulled towards 0, against the mean loss of a position.
SHRINKAGE, TABLE_SHRINKAGE = 2e-4, 6e-5
#: More than the options of all units in any position of the standard map.
MOST_OPTIONS = 1_500


@kernel
def _is_played(board, option, order, round):
    """Whether an option stands for the order given. Players leave out `VIA`, and coasts in supports."""
    kind = kind_in(order)
    if MOVE <= kind <= VIA:
        return MOVE <= kind_in(option) <= VIA and destination_in(option) == destination_in(order)
    if round == MOVES or kind <= HOLD or kind == CONVOY:
        return option == HOLD
    if kind == SUPPORT_MOVE and kind_in(option) == kind and other_in(option) == other_in(order):
        return board.province_of[destination_in(option)] == board.province_of[destination_in(order)]
    return option == order


@entry("lists the choices that players made")
def _fill_choices(board, model, turns, desk, rows, orders, features, keys, marks):
    """Returns the number of options. A mark has 1 for a choice's first option, and 2 for the one played."""
    turn, count = turns[0], 0
    for row in range(len(orders)):
        _load(board, turn, rows, row)
        seed_random(turn, turn.year, row)
        habits.line_up(board, model, turn, desk)
        era = habits.era_of(model, turn)
        for round in (MOVES, SUPPORTS):
            for index in range(turn.shuffled_count):
                province = turn.shuffled[index]
                options, played = habits.list_options(board, turn, desk, province, round, True), -1
                for option in range(options):
                    if _is_played(board, desk.options[option], orders[row, province], round):
                        played = option
                is_choice = options > 1 and played >= 0 and orders[row, province] != NONE
                for option in range(options if is_choice else 0):
                    key = habits.describe(board, model, turn, desk, province, round, desk.options[option])
                    keys[count] = era * model.preferences.shape[1] + key
                    marks[count] = (option == 0) + 2 * (option == played)
                    for feature in range(FEATURES):
                        features[count, feature] = desk.features[feature]
                    count += 1
                if options:
                    habits.decide(board, turn, desk, province, desk.options[max(played, 0)])
    return count


class Choices(NamedTuple):
    """The options of some units, end to end. `starts` says where each unit's begin."""

    features: np.ndarray
    keys: np.ndarray
    starts: np.ndarray
    is_played: np.ndarray

    def matrix(self) -> csr_array:
        size = self.features.size
        parts = np.ones(size, np.float32), self.features.ravel(), np.arange(0, size + 1, FEATURES)
        return csr_array(parts, (len(self.features), FEATURES * FEATURE_VALUES))

    def chances(self, scores: np.ndarray) -> np.ndarray:
        odds = np.exp(scores.clip(-30, 30))
        return odds / np.repeat(np.add.reduceat(odds, self.starts), np.diff(self.starts, append=len(odds)))


def choices_in(examples: Examples, model) -> list[Choices]:
    """In batches, shuffled."""
    examples, batches = examples.movements(), []
    sequence = np.random.default_rng(1).permutation(len(examples.orders))
    for start in range(0, len(sequence), BATCH):
        part, room = examples.take(sequence[start : start + BATCH]), BATCH * MOST_OPTIONS
        features, keys, marks = np.empty((room, FEATURES), np.uint16), *np.empty((2, room), np.int32)
        arguments = Engine(part.positions, model=model)._arguments(slice(None))
        count = _fill_choices(*arguments, part.orders, features, keys, marks)
        starts = np.flatnonzero(marks[:count] & 1)
        batches.append(Choices(features[:count].copy(), keys[:count].copy(), starts, marks[:count] > 1))
    return batches


def fit_habits(examples: Examples, model) -> Weights:
    """The network is fitted alone first, since other maps have nothing else."""
    batches, rng = choices_in(examples, model), np.random.default_rng(1)
    weights = {
        "features": rng.normal(0, 0.1, (FEATURES * FEATURE_VALUES, HIDDEN)).astype(np.float32),
        "outputs": rng.normal(0, 0.5, HIDDEN).astype(np.float32),
    }

    def hidden_of(matrix: csr_array) -> np.ndarray:
        return np.maximum(matrix @ weights["features"], 0)

    def network_gradient(weights: Weights, number: int) -> Weights:
        choices = batches[number]
        hidden = hidden_of(matrix := choices.matrix())
        errors = (choices.chances(hidden @ weights["outputs"]) - choices.is_played) / BATCH
        by_feature = matrix.T @ ((hidden > 0) * np.outer(errors, weights["outputs"]))
        return {"features": by_feature + SHRINKAGE * weights["features"], "outputs": errors @ hidden}

    descend(weights, network_gradient, len(batches), PASSES, RATE)
    scores = [hidden_of(choices.matrix()) @ weights["outputs"] for choices in batches]
    keys = ERAS * key_count(examples.positions.map)
    # A rare situation falls back on the preference for the same order in all situations.
    table = {"order": np.zeros((keys, 1)), "situation": np.zeros((keys, SITUATIONS))}

    def table_gradient(table: Weights, number: int) -> Weights:
        choices, preferences = batches[number], (table["order"] + table["situation"]).ravel()
        errors = (choices.chances(scores[number] + preferences[choices.keys]) - choices.is_played) / BATCH
        slope = np.bincount(choices.keys, errors, len(preferences)).reshape(keys, SITUATIONS)
        slopes = {"order": slope.sum(axis=1, keepdims=True), "situation": slope}
        return {name: slope + TABLE_SHRINKAGE * table[name] for name, slope in slopes.items()}

    descend(table, table_gradient, len(batches), 2 * PASSES, 2 * RATE)
    preferences = (table["order"] + table["situation"]).reshape(ERAS, -1)
    return weights | {"standard_preferences": preferences.round(2)}
