"""Finding a place for each name, in its own province and clear of everything else in the picture."""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from tabletop_rules.diplomacy.draw._geometry import grid
from tabletop_rules.diplomacy.draw._geometry.grid import CELL, Area, Window
from tabletop_rules.diplomacy.draw._geometry.labels import Label, breaks, extent
from tabletop_rules.diplomacy.draw._geometry.layout import Box

#: The sizes to try, as shares of the usual one, and the size below which a name is not shrunk.
SHRINKING, SMALL = (1, 0.88, 0.76, 0.66), 11
#: How much of a name's width and height, about its middle, must be in its province: all of it if possible.
CORES = ((1, 1), (0.75, 0.7), (0.45, 0.5), (0.2, 0.2))
#: Costs, in units of distance from the usual place: of lying wholly outside the province or wholly on lines,
#: of a point of size, and of a line break.
OUTSIDE, ON_LINES, SMALLER, BREAK = 260, 2500, 9, 8
#: The gap that keeps two names from reading as one.
NAME_GAP = 4


class Name(NamedTuple):
    """A name to be placed: its text, how it is usually set, and the areas in which it belongs."""

    text: str
    usual: Label
    ground: Sequence[Area]
    #: How far it may move, up or down and to each side.
    reach: float = math.inf
    #: Whether the usual place is known to be in those areas. If not, it is only where the search starts.
    fits: bool = True


class Lettering:
    """Places names round `figures`, such as units, and round `lines`, which they cross if they must."""

    def __init__(self, view: Box, figures: Iterable[Box], lines: Iterable[Box]) -> None:
        self.view, self.figures, self.lines = view, Area(view.left), Area(view.left)
        for box in figures:
            self.figures.add(box)
        for box in lines:
            self.lines.add(box)

    def place(self, names: Sequence[Name]) -> list[Label | None]:
        """Names whose usual place is clear keep it. The others then look for room, in the order given."""
        kept = [
            self._take(name.usual) if name.fits and self._is_clear(name.usual.box) else None for name in names
        ]
        return [label or self._moved(name) for label, name in zip(kept, names, strict=True)]

    def _is_clear(self, box: Box) -> bool:
        return self.view.holds(box) and not self.figures.meets(box) and not self.lines.meets(box)

    def _take(self, label: Label) -> Label:
        self.figures.add(label.box.grown(NAME_GAP, 1))
        return label

    def _moved(self, name: Name) -> Label | None:
        """The best other place. A name from beyond a close-up's edge is left out unless it fits well."""
        search, in_view = _Search(self, name), self.view.holds(name.usual.box)
        if not in_view:
            best = min(search.clear(CORES[:2]), default=None)
            return self._take(best[1]) if best else None
        best = min(search.clear(CORES), default=None) or min(search.across_lines(), default=None)
        return self._take(best[1] if best else name.usual)


class _Search:
    """The places for one name, each with its cost."""

    def __init__(self, lettering: Lettering, name: Name) -> None:
        self.name, self.window = name, Window(lettering.view.nearest(name.usual.middle))
        frame = self.window.within(lettering.view.grown(-4))
        self.open, self.lines = frame & ~self.window.of(lettering.figures), self.window.of(lettering.lines)
        self.near = self.window.within(Box.around(name.usual.middle, min(name.reach, 1e6)))
        self.ground = 0
        for area in name.ground:
            self.ground |= frame & self.window.of(area)

    def clear(self, cores: Sequence[tuple[float, float]]) -> Iterator[tuple[float, Label]]:
        least = math.inf
        for form, across, down in self._forms():
            if self._form_cost(form) >= least:
                continue
            free = grid.middles(self.open & ~self.lines, across, down) & self.near
            for wide, high in cores if free else ():
                if corners := free & grid.middles(
                    self.ground, math.ceil(across * wide), math.ceil(down * high)
                ):
                    cost, label = self._priced(form, grid.nearest(corners), across, down)
                    least = min(least, cost)
                    yield cost, label

    def across_lines(self) -> Iterator[tuple[float, Label]]:
        for form, across, down in self._forms():
            corners = grid.middles(self.open, across, down) & grid.middles(self.ground, 2, 1) & self.near
            for corner in grid.spaced(corners):
                cost, label = self._priced(form, corner, across, down)
                yield cost + ON_LINES * grid.share(self.lines, corner, across, down), label

    def _forms(self) -> Iterator[tuple[Label, int, int]]:
        """Each way to set the name, with half its width and height in cells."""
        usual = self.name.usual
        sizes = {max(round(usual.size * factor), min(usual.size, SMALL)) for factor in SHRINKING[1:]}
        for size in sorted({usual.size, *sizes}, reverse=True):
            for lines in dict.fromkeys([usual.lines, *breaks(self.name.text)]):
                across, down = (max(math.ceil(side / 2 / CELL), 1) for side in extent(lines, size))
                if across < grid.SIDE // 2:
                    yield Label(lines, size, usual.middle), across, down

    def _form_cost(self, form: Label) -> float:
        return SMALLER * (self.name.usual.size - form.size) + BREAK * (len(form.lines) - 1)

    def _priced(self, form: Label, corner: int, across: int, down: int) -> tuple[float, Label]:
        middle, outside = self.window.point(corner), 1 - grid.share(self.ground, corner, across, down)
        cost = self._form_cost(form) + 0.5 * math.dist(middle, form.middle) + OUTSIDE * outside
        return cost, Label(form.lines, form.size, middle)
