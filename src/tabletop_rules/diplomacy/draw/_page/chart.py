"""The chart of supply centres by year, with the same figures as a table for those who cannot see it."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count, pairwise

from tabletop_rules.diplomacy._model.phase import Season
from tabletop_rules.diplomacy._model.state import State
from tabletop_rules.diplomacy.draw._captions import caption
from tabletop_rules.diplomacy.draw._geometry.labels import shortened
from tabletop_rules.diplomacy.draw._page.reports import Reporter, tag
from tabletop_rules.diplomacy.draw._palette import INK
from tabletop_rules.diplomacy.draw._svg import Markup, element, number

#: The units are about a pixel on a phone. The lines run from LEFT to RIGHT, and the powers' names follow.
WIDTH, LEFT, RIGHT, NAMES = 330, 30, 212, 232
TOP, BOTTOM, LEAST_HEIGHT = 14, 26, 190
SIZE, ROW = 12, 15
#: Powers with equal counts are drawn this far apart, but all within a third of a centre.
APART = 2
AXIS, GRID = "#646a73", "#e4e1d8"


def chart(reporter: Reporter) -> Markup:
    states, lang = reporter.game.states, reporter.lang
    columns = {caption("start", lang): states[0]} | {str(year): end for year, end in _year_ends(states)}
    counts = {
        power: [len(state.centers[power]) for state in columns.values()] for power in states[0].map.players
    }
    heading = caption("chart", lang)
    picture = Plot(reporter, list(columns), counts).svg(heading)
    return tag(
        "figure", tag("figcaption", heading), picture, table_of(reporter, list(columns), counts), id="chart"
    )


def _year_ends(states: Sequence[State]) -> Iterator[tuple[int, State]]:
    """Each year with the position after its fall retreats, when the centres have changed hands."""
    for before, after in pairwise(states):
        fall = (Season.FALL, before.phase.year)
        if before.phase.season is Season.FALL and (after.phase.season, after.phase.year) != fall:
            yield before.phase.year, after


def table_of(reporter: Reporter, years: Sequence[str], counts: Mapping[str, Sequence[int]]) -> Markup:
    head = tag("tr", *(tag("th", text, scope="col") for text in (caption("power", reporter.lang), *years)))
    rows = (
        tag("tr", tag("th", reporter.words.power(power), scope="row"), *(tag("td", str(n)) for n in own))
        for power, own in counts.items()
    )
    table = tag("div", tag("table", tag("thead", head), tag("tbody", *rows)), tabindex=0)
    return tag("details", tag("summary", caption("figures", reporter.lang)), table)


def _round_step(span: int, most_steps: int) -> int:
    """The least of 1, 2, 5, 10, 20, ... that covers `span` in at most so many steps."""
    steps: Iterator[int] = (first * 10**digits for digits in count() for first in (1, 2, 5))
    return next(step for step in steps if step * most_steps >= span)


class Plot:
    """One line for each power, with its name at the end, so that nothing depends on colour alone."""

    def __init__(self, reporter: Reporter, years: list[str], counts: Mapping[str, Sequence[int]]) -> None:
        self.reporter, self.years, self.counts = reporter, years, counts
        self.most = max(map(max, counts.values())) + 1
        self.height = max(LEAST_HEIGHT, ROW * len(counts))

    def svg(self, heading: str, *marks: Markup) -> Markup:
        return element(
            "svg",
            *self._axes(),
            *(self._line(power, y) for power, y in self._name_rows().items()),
            *marks,
            viewBox=f"0 0 {WIDTH} {TOP + self.height + BOTTOM}",
            role="img",
            aria_label=heading,
            font_size=SIZE,
        )

    def x(self, column: int) -> float:
        """The last column is always beside the names, even if it is the only one."""
        last = len(self.years) - 1
        return RIGHT - (RIGHT - LEFT) * (last - column) / max(last, 1)

    def y(self, centers: float) -> float:
        return TOP + self.height * (1 - centers / self.most)

    def _axes(self) -> Iterator[Markup]:
        for centers in range(0, self.most + 1, _round_step(self.most, 6)):
            y = self.y(centers)
            yield element("path", d=f"M{LEFT} {number(y)}H{RIGHT}", stroke=GRID)
            yield element("text", str(centers), x=LEFT - 6, y=y + 4, text_anchor="end", fill=AXIS)
        last, floor = len(self.years) - 1, self.y(0)
        for column in range(last, -1, -_round_step(last, 4)):
            x = self.x(column)
            yield element("path", d=f"M{number(x)} {TOP}V{number(floor + 4)}", stroke=GRID)
            yield element("text", self.years[column], x=x, y=floor + 18, text_anchor="middle", fill=AXIS)

    def _name_rows(self) -> dict[str, float]:
        """The height of each name: as near the end of its line as the other names allow."""
        ranked = sorted(self.counts, key=lambda power: -self.counts[power][-1])
        rows: dict[str, float] = {}
        y: float = TOP - ROW
        for place, power in enumerate(ranked):
            lowest = self.y(0) - ROW * (len(ranked) - 1 - place)
            rows[power] = y = min(max(self.y(self.counts[power][-1]), y + ROW), lowest)
        return rows

    def _point(self, power: str, column: int) -> str:
        centers = self.counts[power][column]
        level = [rival for rival, own in self.counts.items() if own[column] == centers]
        apart = min(APART, self.height / self.most / 3 / len(level))
        shift = apart * (level.index(power) - (len(level) - 1) / 2)
        return f"{number(self.x(column))},{number(self.y(centers) + shift)}"

    def _line(self, power: str, y: float) -> Markup:
        name, colour = self.reporter.words.power(power), self.reporter.colours[power]
        points = [self._point(power, column) for column in range(len(self.years))]
        label = f"{self.counts[power][-1]} {name}"
        return element(
            "g",
            element("title", name),
            element("polyline", points=" ".join(points), fill="none", stroke=colour, stroke_width=2),
            element("path", d=f"M{points[-1]}L{NAMES - 7},{number(y)}", stroke=colour, stroke_width=0.6),
            element("circle", cx=NAMES - 7, cy=y, r=4, fill=colour),
            element("text", shortened(label, SIZE, WIDTH - NAMES - 4), x=NAMES, y=y + 4, fill=INK),
            class_="power",
        )
