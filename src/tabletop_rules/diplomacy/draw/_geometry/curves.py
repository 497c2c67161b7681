"""The lines that arrows follow."""

import bisect
import cmath
import itertools
from collections.abc import Iterable, Sequence
from typing import Self

from tabletop_rules.diplomacy.draw._geometry.layout import Box, Point
from tabletop_rules.diplomacy.draw._svg import number

_SAMPLES = 8
# The bends to try: how far the middle moves to the right, as a share of the line's length.
_BENDS = (0, 0.1, -0.1, 0.2, -0.2, 0.32, -0.32, 0.45, -0.45)


class Curve:
    """A line made of straight segments. A place on it is given by its distance from the start."""

    def __init__(self, points: Iterable[complex]) -> None:
        self.points = [point for point, _ in itertools.groupby(points)]
        if len(self.points) == 1:
            self.points.append(self.points[0] + 1)
        steps = (abs(b - a) for a, b in itertools.pairwise(self.points))
        self._distances = [0.0, *itertools.accumulate(steps)]
        self.length = self._distances[-1]

    @classmethod
    def through(cls, stops: Sequence[Point]) -> Self:
        """A smooth curve through all of the stops (a Catmull-Rom spline)."""
        points = [complex(*stop) for stop in stops]
        if len(points) == 2:
            return cls(points)
        padded = [points[0], *points, points[-1]]
        samples = (
            b + t * ((c - a) + t * ((2 * a - 5 * b + 4 * c - d) + t * (3 * (b - c) + d - a))) / 2
            for a, b, c, d in (padded[i : i + 4] for i in range(len(points) - 1))
            for t in (step / _SAMPLES for step in range(_SAMPLES))
        )
        return cls([*samples, points[-1]])

    @classmethod
    def between(
        cls,
        start: Point,
        end: Point,
        obstacles: Iterable[Point] = (),
        *,
        keep_right: bool = False,
        clearance: float = 30,
    ) -> Self:
        """The straightest curve that stays about `clearance` away from the obstacles.

        With `keep_right` it always bends to its right, so two opposite arrows pass each other.
        """
        a, b = complex(*start), complex(*end)
        reach = abs(b - a) * 0.7 + clearance
        near = [
            obstacle
            for point in obstacles
            if abs((obstacle := complex(*point)) - (a + b) / 2) < reach and obstacle not in (a, b)
        ]

        def arc(bend: float) -> list[complex]:
            shares = (step / 12 for step in range(13))
            return [a + (b - a) * complex(t, 4 * bend * t * (1 - t)) for t in shares]

        def cost(bend: float) -> float:
            points = arc(bend)
            return 40 * abs(bend) + sum(
                max(0, clearance - min(abs(obstacle - at) for at in points)) for obstacle in near
            )

        if not keep_right and not cost(0):
            return cls([a, b])
        bend = min((option for option in _BENDS if option > 0 or not keep_right), key=cost)
        return cls(arc(bend) if bend else [a, b])

    @property
    def bounds(self) -> Box:
        return Box.holding(((point.real, point.imag) for point in self.points), 10)

    def at(self, distance: float) -> Point:
        point = self._at(distance)
        return point.real, point.imag

    def heading(self, distance: float) -> float:
        """The direction at that distance along the curve, in degrees clockwise from east."""
        i = self._step(distance)
        return round(cmath.phase(self.points[i + 1] - self.points[i]) * 180 / cmath.pi)

    def trimmed(self, start: float, end: float) -> "Curve":
        """The curve with these lengths cut off its ends. Less is cut if too little would remain."""
        scale = min(1, max(self.length - 18, self.length / 3) / (start + end or 1))
        first, last = start * scale, self.length - end * scale
        inner = (point for point, at in zip(self.points, self._distances, strict=True) if first < at < last)
        return Curve([self._at(first), *inner, self._at(last)])

    def path(self) -> str:
        return "M" + " ".join(map(_xy, self.points))

    def wavy_path(self, height: float) -> str:
        count = max(2, round(self.length / 11))
        stops = [self._at(self.length * i / count) for i in range(count + 1)]
        waves = (
            f"Q{_xy((a + b) / 2 + (b - a) / (abs(b - a) or 1) * 2j * height * (-1) ** i)} {_xy(b)}"
            for i, (a, b) in enumerate(itertools.pairwise(stops))
        )
        return f"M{_xy(stops[0])}{''.join(waves)}"

    def _step(self, distance: float) -> int:
        return min(max(bisect.bisect(self._distances, distance) - 1, 0), len(self.points) - 2)

    def _at(self, distance: float) -> complex:
        i = self._step(distance)
        step = self.points[i + 1] - self.points[i]
        return self.points[i] + step * (distance - self._distances[i]) / abs(step)


def _xy(point: complex) -> str:
    return f"{number(round(point.real, 1))} {number(round(point.imag, 1))}"
