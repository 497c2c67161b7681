"""A smooth warp that enlarges the small provinces at the cost of the large, and keeps the frame.

It is a cartogram made in small steps. Each step blurs a map of how much every place should grow, and moves
all points along the flow that has this divergence.
"""

import numpy as np
import shapely
from outlines import Piece, Recipe

WIDTH = 1600
CELL = 8
STEPS, STEP_SIZE = 24, 0.1
BLUR = 22
# The share of its true area that scenery keeps.
SCENERY = 0.95


class Warp:
    """Call it to turn km on the projection into the units of the picture."""

    def __init__(self, pieces: list[Piece], recipe: Recipe) -> None:
        left, bottom, right, top = recipe["frame"]
        self.size = np.array([WIDTH, round(WIDTH * (top - bottom) / (right - left) / CELL) * CELL])
        self._corner, self._scale = (left, top), self.size / (right - left, bottom - top)
        self._flows: list[np.ndarray] = []
        shapes = shapely.transform([piece.shape for piece in pieces], self)
        wanted = _wanted_areas(pieces, shapely.area(shapes), recipe)
        for _ in range(STEPS):
            self._flows.append(STEP_SIZE * _flow(self._growth(shapes, wanted)))
            shapes = shapely.transform(shapes, lambda points: _moved_by(points, self._flows[-1]))

    def __call__(self, points: np.ndarray) -> np.ndarray:
        points = (points - self._corner) * self._scale
        for flow in self._flows:
            points = _moved_by(points, flow)
        return points

    def _growth(self, shapes: np.ndarray, wanted: np.ndarray) -> np.ndarray:
        xs, ys = np.meshgrid(*(np.arange(0, side + 1, CELL).clip(1, side - 1) for side in self.size))
        growth = np.zeros(xs.shape)
        for shape, area in zip(shapes, wanted, strict=True):
            growth[shapely.contains_xy(shape, xs, ys)] = np.log(area / shape.area)
        return growth


def _wanted_areas(pieces: list[Piece], areas: np.ndarray, recipe: Recipe) -> np.ndarray:
    is_province = np.array([piece.is_province for piece in pieces])
    shares = areas ** recipe["evenness"] * [recipe["room"].get(piece.name, 1) for piece in pieces]
    spare = areas.sum() - SCENERY * areas[~is_province].sum()
    return np.where(is_province, shares * spare / shares[is_province].sum(), SCENERY * areas)


def _flow(growth: np.ndarray) -> np.ndarray:
    """Solve Poisson's equation. Mirroring the grid keeps the flow from crossing the frame."""
    rows, columns = growth.shape
    mirrored = np.pad(growth, ((0, rows - 2), (0, columns - 2)), mode="reflect")
    ky, kx = np.meshgrid(*(2 * np.pi * np.fft.fftfreq(n, CELL) for n in mirrored.shape), indexing="ij")
    squared = kx**2 + ky**2
    squared[0, 0] = np.inf
    potential = -np.fft.fft2(mirrored) * np.exp(-squared * BLUR**2 / 2) / squared
    return np.dstack([np.fft.ifft2(1j * k * potential).real[:rows, :columns] for k in (kx, ky)])


def _moved_by(points: np.ndarray, flow: np.ndarray) -> np.ndarray:
    cells = (points // CELL).astype(int).clip(0, np.array(flow.shape[1::-1]) - 2)
    (column, row), (across, down) = cells.T, (points / CELL - cells).T[..., None]
    upper = flow[row, column] * (1 - across) + flow[row, column + 1] * across
    lower = flow[row + 1, column] * (1 - across) + flow[row + 1, column + 1] * across
    return points + upper * (1 - down) + lower * down
