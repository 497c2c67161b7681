"""Gradient descent with Adam (Kingma and Ba, 2015)."""

from collections.abc import Callable

import numpy as np

Weights = dict[str, np.ndarray]


def descend(
    weights: Weights, gradient: Callable[[Weights, int], Weights], batches: int, passes: int, rate: float
) -> None:
    """Change the weights in place. `gradient` is given the number of a batch. The rate falls evenly to 0."""
    rng = np.random.default_rng(1)
    means = {name: np.zeros_like(array) for name, array in weights.items()}
    squares = {name: np.zeros_like(array) for name, array in weights.items()}
    sequence = np.concatenate([rng.permutation(batches) for _ in range(passes)])
    for step, number in enumerate(sequence, 1):
        size = rate * (1 - step / len(sequence)) * (1 - 0.999**step) ** 0.5 / (1 - 0.9**step)
        for name, slope in gradient(weights, number).items():
            means[name] += 0.1 * (slope - means[name])
            squares[name] += 0.001 * (slope * slope - squares[name])
            weights[name] -= size * means[name] / (np.sqrt(squares[name]) + 1e-9)


def softmax(scores: np.ndarray, axis: int) -> np.ndarray:
    odds = np.exp(scores - scores.max(axis, keepdims=True))
    odds /= odds.sum(axis, keepdims=True)
    return odds
