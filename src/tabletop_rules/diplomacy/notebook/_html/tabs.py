"""The three tabs beside the map: the book, the results and the search's suggestion."""

from collections.abc import Iterable, Iterator
from functools import cache
from importlib.util import find_spec
from math import isnan

from tabletop_rules.diplomacy._explain.explanations import Narrator
from tabletop_rules.diplomacy._explain.report import changes, rulings_of
from tabletop_rules.diplomacy._judge.seasons import actors
from tabletop_rules.diplomacy._model.orders import Order
from tabletop_rules.diplomacy._notation.reading import read_order
from tabletop_rules.diplomacy.draw._captions import caption
from tabletop_rules.diplomacy.draw._page.reports import tag
from tabletop_rules.diplomacy.draw._svg import Markup
from tabletop_rules.diplomacy.notebook._book import Row
from tabletop_rules.diplomacy.notebook._html.writer import Writer, button, flag, joined

MOST_SUGGESTIONS = 8


@cache
def can_search() -> bool:
    return find_spec("numba") is not None


class Tabs(Writer):
    def _names(self) -> list[str]:
        book = self.session.book
        has_book = book.explorer is not None or book.covers(self.state)
        return ["book"] * has_book + ["results"] + ["search"] * can_search()

    def _shown(self) -> str:
        return self.session.tab if self.session.tab in self._names() else "results"

    def bar(self) -> Markup:
        shown, powers = self._shown(), actors(self.state)
        tabs = (
            button(["tab", name], self.say(name), aria_pressed=str(name == shown).lower())
            for name in self._names()
        )
        options = (
            tag("option", self.words.power(power), value=power, selected=flag(power == self.session.power))
            for power in powers
        )
        select = tag("select", *options, data_do='["power"]', aria_label=self.say("power"))
        return joined(*tabs, select if powers and shown != "results" else None)

    def content(self) -> Markup:
        return joined(
            *{"book": self._book, "results": self._results, "search": self._search}[self._shown()]()
        )

    def _note(self, key: str, /, **slots: object) -> Markup:
        return tag("p", self.say(key, **slots), class_="quiet")

    def _book(self) -> Iterator[Markup]:
        book, power, state = self.session.book, self.session.power, self.state
        if not book.covers(state):
            yield self._note("out of book")
            return
        counts = {whole: sum(row.games for row in book.rows(state, power, whole)) for whole in (True, False)}
        whole = self.session.whole and counts[True] > 0
        if counts[True] != counts[False]:
            scopes = (
                button(
                    ["whole", scope],
                    self.say("whole" if scope else "own", n=f"{n:,}"),
                    aria_pressed=str(scope == whole).lower(),
                    disabled=flag(not n),
                )
                for scope, n in counts.items()
            )
            yield tag("div", *scopes, class_="row")
        if not (rows := book.rows(state, power, whole)):
            yield self._note("no games")
            return
        head = [self.say("orders"), self.say("games"), self.say("score"), *[""] * (book.explorer is not None)]
        yield _table(head, (self._row(row, whole, counts[whole]) for row in rows[: self.session.most_rows]))
        if len(rows) > self.session.most_rows:
            yield tag("p", button(["more"], self.say("more rows")))
        if book.explorer is None:
            yield self._note("survey")

    def _row(self, row: Row, whole: bool, total: int) -> Markup:
        figures = [f"{row.games:,}", "–" if isnan(row.score) else f"{row.score:.1f}"]
        is_open = row.orders == self.session.opened
        if self.session.book.explorer is not None:
            label, sign = self.say("details"), "▾" if is_open else "▸"
            state = str(is_open).lower()
            figures.append(
                button(["details", row.orders], sign, title=label, aria_label=label, aria_expanded=state)
            )
        line = self._choice(map(self._read, row.orders.split(", ")), row.name, row.games / total, figures)
        if not is_open or self.session.book.explorer is None:
            return line
        return joined(
            line, tag("tr", tag("td", tag("div", *self._details(row, whole), class_="details"), colspan=4))
        )

    def _details(self, row: Row, whole: bool) -> Iterator[Markup]:
        details = self.session.book.details(self.state, self.session.power, whole, row.orders)
        comma = self.words.phrases["comma"]
        yield tag("b", self.say("succeeded"))
        lines = (
            tag("div", f"{self.order(self._read(text))}: {share:.0%}") for text, share in details.successes
        )
        yield tag("div", *lines)
        yield tag("b", self.say("ended"))
        yield tag("div", comma.join(self.say(result, n=n) for result, n in details.endings))
        yield tag("b", self.say("games"))
        yield tag("div", comma.join([*details.ids, *["…"] * (row.games > len(details.ids))]))

    def _read(self, text: str) -> Order:
        return read_order(text, self.state, self.session.power)

    def _choice(self, given: Iterable[Order], name: str | None, share: float, figures: list[str]) -> Markup:
        """A row whose click enters its orders. Its bar shows how often they are played."""
        orders, power = list(given), self.session.power
        text = self.words.phrases["comma"].join(map(self.order, orders)) or self.say("no orders")
        action = ["enter", self.node.number, {power: list(map(str, orders))}]
        is_entered = set(orders) == set(self.node.orders.get(power, ()))
        choice = button(action, name and tag("b", name), tag("span", text), aria_current=flag(is_entered))
        cells = (tag("td", cell) for cell in (choice, *figures))
        return tag("tr", *cells, class_="choice", style=f"--share:{share:.1%}")

    def _results(self) -> Iterator[Markup]:
        """Of the orders on the board if they have been resolved, or else of the phase before."""
        node = self.node.outcome() or self.node
        if node.parent is None:
            yield self._note("no results")
            return
        turn, words = node.arrival, self.words
        yield tag("p", tag("b", words.phase(turn.before.phase)))
        yield from (tag("p", line) for line in changes(turn.before, turn.state, words))
        if differences := [discrepancy.message for discrepancy in node.game._discrepancies]:
            yield from (
                tag("p", line, class_="warning") for line in (caption("differs", self.lang), *differences)
            )
        narrator = Narrator(turn.before, words, turn._dislodged)
        for power in sorted(turn.before.map.powers, key=lambda power: not turn.orders.get(power)):
            if rulings := list(rulings_of(power, narrator, turn._rulings)):
                yield tag("p", tag("b", self.swatch(power), words.power(power)))
                yield tag("ul", *(tag("li", text, class_=status) for text, status in rulings))

    def _search(self) -> Iterator[Markup]:
        suggestion, power = self.session.suggestion, self.session.power
        if suggestion is None:
            yield self._note("not searched" if self.session.options else "nothing to order")
        elif suggestion.error:
            yield tag("p", self.say("search failed", error=suggestion.error), class_="warning")
        elif (found := suggestion.analysis) is None:
            yield tag("p", self.say("searching"), class_="working", role="status")
        else:
            yield self._note("expected", share=f"{found.values[power]:.0%}")
            mix = [(orders, chance) for orders, chance in found.mix(power) if chance >= 0.005]
            rows = (self._choice(orders, None, chance, [f"{chance:.0%}"]) for orders, chance in mix)
            yield _table([self.say("orders"), self.say("chance")], list(rows)[:MOST_SUGGESTIONS])
            likeliest = {actor: list(map(str, found.mix(actor)[0][0])) for actor in actors(self.state)}
            yield tag("p", button(["enter", self.node.number, likeliest], self.say("enter all")))


def _table(head: list[str], rows: Iterable[Markup]) -> Markup:
    return tag("table", tag("thead", tag("tr", *(tag("th", text) for text in head))), tag("tbody", *rows))
