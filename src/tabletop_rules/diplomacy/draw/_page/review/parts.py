"""A review as HTML: the chart of shares, the moments, and each phase's other remarks."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from tabletop_rules._common.arguments import check_type
from tabletop_rules._common.errors import RulesError
from tabletop_rules.diplomacy._games.review import Review
from tabletop_rules.diplomacy._model.phase import MOVEMENT
from tabletop_rules.diplomacy.draw._page.chart import Plot, table_of
from tabletop_rules.diplomacy.draw._page.reports import Reporter, tag
from tabletop_rules.diplomacy.draw._page.review.remarks import Remark, moments, remarks, say
from tabletop_rules.diplomacy.draw._palette import INK
from tabletop_rules.diplomacy.draw._svg import Markup, element, number

#: The radius of a moment's mark on the chart.
_MARK = 7


class ReviewParts:
    """`fragments` are the addresses of the game's positions."""

    def __init__(self, review: Review, reporter: Reporter, fragments: Sequence[str]) -> None:
        check_type(review, Review, "review", "a Review, from search.review")
        game = reporter.game
        if (review.game.resolutions, review.game.state) != (game.resolutions, game.state):
            raise RulesError(f"the review is of {review.game!r}, whose phases are not those of {game!r}")
        self._review, self._reporter, self._fragments, self._lang = review, reporter, fragments, reporter.lang
        self._moments = moments(review, self._lang)
        others = (row for row in review.rows if (row.mistake or row.proof) and row not in review.moments)
        self._others: dict[int, list[Remark]] = defaultdict(list)
        for remark in remarks(game, others, self._lang):
            self._others[remark.step].append(remark)
        #: The page stores their boards after those of the positions.
        self.better_turns = [moment.better for moment in self._moments]

    def overview(self) -> Markup:
        """The moments of each phase, which the script shows in their turn, and then the whole game."""
        cards = (
            tag("div", *self._card(index, moment), class_="moments", data_step=moment.step, hidden="")
            for index, moment in enumerate(self._moments)
        )
        links = [
            tag("li", tag("a", moment.title(), href=f"#{self._fragments[moment.step]}"), self._badge(moment))
            for moment in self._moments
        ]
        whole = tag(
            "details",
            tag("summary", say("review", self._lang)),
            tag("p", say("no deals", self._lang), class_="note"),
            self._chart(),
            tag("ol", *links) if links else tag("p", say("no moments", self._lang)),
            id="review",
            open="",
        )
        return Markup("".join([*cards, whole]))

    def remarks(self, step: int) -> Markup | None:
        """The mistakes and proofs of a phase that are not among the moments."""
        folded = [
            tag("details", tag("summary", remark.headline(), self._badge(remark)), *self._told(remark))
            for remark in self._others[step]
        ]
        return tag("div", *folded, class_="remarks") if folded else None

    def _card(self, index: int, moment: Remark) -> Iterator[Markup]:
        colour = self._reporter.colours[moment.rows[0].power]
        title = f"{index + 1}. {moment.title()}"
        yield tag("h3", tag("i"), title, self._badge(moment), style=f"--power:{colour}")
        if any(moment.differences()):
            captions = (
                tag("span", say(f"show {key}", self._lang), class_=key) for key in ("better", "played")
            )
            yield tag("button", *captions, type="button", data_board=len(self._fragments) + index)
        yield from self._told(moment)

    def _badge(self, remark: Remark) -> Markup:
        return tag("small", say(remark.kind, self._lang), class_=remark.kind)

    def _told(self, remark: Remark) -> Iterator[Markup]:
        yield tag("p", remark.text())
        if changes := list(remark.differences()):
            head = tag("tr", *(tag("th", say(key, self._lang)) for key in ("unit", "played", "better")))
            rows = (tag("tr", tag("th", unit), tag("td", old), tag("td", new)) for unit, old, new in changes)
            yield tag("table", tag("thead", head), tag("tbody", *rows), class_="orders")

    def _chart(self) -> Markup:
        """A column for each movement phase, and one for the last position."""
        review, game, lang = self._review, self._reporter.game, self._lang
        phases = {step: turn.before.phase for step, turn in enumerate(game.resolutions)}
        steps = [step for step, phase in phases.items() if phase.kind is MOVEMENT]
        columns = [say(f"column {phases[step].season}", lang, year=phases[step].year) for step in steps]
        columns.append(say("end" if review.game.ending else "now", lang))
        shares = {(row.step, row.power): row.share for row in review.rows}
        percents = {
            power: [
                round(100 * share) for share in (*(shares.get((step, power), 0) for step in steps), final)
            ]
            for power, final in review.final_shares.items()
        }
        plot, heading = Plot(self._reporter, columns, percents), say("shares", lang)
        marks, x = [], -float("inf")
        for index, moment in enumerate(self._moments):
            at = plot.x(max(sum(step <= moment.step for step in steps) - 1, 0))
            x = max(at, x + 2 * _MARK + 1)
            marks.append(
                self._mark(
                    index, moment, x, f"M{number(x)} {2 * _MARK}L{number(at)} {3 * _MARK}V{number(plot.y(0))}"
                )
            )
        return tag(
            "figure",
            tag("figcaption", heading),
            plot.svg(heading, *marks),
            tag("p", say("share means", lang), class_="note"),
            table_of(self._reporter, columns, percents),
            id="shares",
        )

    def _mark(self, index: int, moment: Remark, x: float, line: str) -> Markup:
        return element(
            "a",
            element("title", moment.title()),
            element("path", d=line, fill="none", stroke=INK, stroke_width=0.6, stroke_dasharray="2 2"),
            element("circle", cx=x, cy=_MARK + 1, r=_MARK, fill=INK),
            element(
                "text", str(index + 1), x=x, y=_MARK + 4.5, text_anchor="middle", fill="#fff", font_size=10
            ),
            href=f"#{self._fragments[moment.step]}",
            tabindex=-1,
        )
