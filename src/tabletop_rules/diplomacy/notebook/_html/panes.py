"""The fixed frame of the board, and the HTML of each pane in it."""

from collections.abc import Iterator

from tabletop_rules.diplomacy._explain.report import duties
from tabletop_rules.diplomacy._model.orders import Build, Order
from tabletop_rules.diplomacy._model.phase import ADJUSTMENT
from tabletop_rules.diplomacy._play.ruleset import check
from tabletop_rules.diplomacy.draw._captions import caption
from tabletop_rules.diplomacy.draw._page.document import _ICONS
from tabletop_rules.diplomacy.draw._page.reports import tag
from tabletop_rules.diplomacy.draw._svg import Markup, element
from tabletop_rules.diplomacy.notebook._html.picture import marks
from tabletop_rules.diplomacy.notebook._html.prompt import Prompt
from tabletop_rules.diplomacy.notebook._html.tabs import Tabs, can_search
from tabletop_rules.diplomacy.notebook._html.writer import Writer, button, flag, joined
from tabletop_rules.diplomacy.notebook._session import Session
from tabletop_rules.diplomacy.notebook._tree import Node, branches

_KEYS = {"first": "Home", "previous": "ArrowLeft", "next": "ArrowRight", "last": "End"}
#: So many of the orders in which a variation differs are its title.
MOST_DIFFERENCES = 3


def frame(session: Session) -> str:
    say = Writer(session).say

    def pane(name: str, **attributes: str) -> Markup:
        return tag("div", data_pane=name, **attributes)

    zoom = tag("label", element("input", type="checkbox", class_="zoom"), say("enlarge"))
    entry = tag("textarea", rows=1, placeholder=say("type"), aria_label=say("type"), spellcheck="false")
    main = (
        tag("div", pane("steps", class_="row"), zoom, class_="row top"),
        pane("prompt", aria_live="polite"),
        tag("div", tag("div", pane("picture"), pane("marks"), class_="map"), class_="window"),
        pane("lines", role="group", aria_label=say("lines")),
    )
    side = (
        tag("div", entry, pane("edits", class_="row"), class_="row"),
        pane("notice", role="alert"),
        pane("orders", role="group", aria_label=say("orders")),
        pane("tabs", class_="row"),
        pane("content"),
    )
    columns = tag("div", tag("div", *main, class_="main"), tag("div", *side, class_="side"), class_="columns")
    # Without the last attribute, JupyterLab would take the keys for its own commands.
    attributes = {"role": "group", "aria_label": say("board"), "data_lm_suppress_shortcuts": "true"}
    return str(tag("div", columns, class_="tabletop-board", lang=session.lang, tabindex=0, **attributes))


def panes(session: Session) -> dict[str, str]:
    writer, tabs = _Panes(session), Tabs(session)
    parts = {
        "steps": joined(*writer.steps()),
        "prompt": Prompt(session).html(),
        "marks": marks(session),
        "lines": joined(*writer.lines()),
        "edits": joined(*writer.edits()),
        "notice": tag("p", session.notice, class_="warning") if session.notice else "",
        "orders": joined(*writer.orders()),
        "tabs": tabs.bar(),
        "content": tabs.content(),
    }
    return {name: str(html) for name, html in parts.items()}


class _Panes(Writer):
    def steps(self) -> Iterator[Markup]:
        node = self.node
        for name, key in _KEYS.items():
            icon = element("svg", element("path", d=_ICONS[name]), viewBox="0 0 20 20", aria_hidden="true")
            label = caption(name, self.lang)
            is_end = not (node.parent if name in ("first", "previous") else node.next)
            yield button([name], icon, title=label, aria_label=label, data_key=key, disabled=flag(is_end))
        yield tag("b", self.words.phase(self.state.phase), class_="phase")
        is_won = flag(self.state.winner)
        yield button(["resolve", node.number], self.say("resolve"), class_="primary", disabled=is_won)
        if can_search():
            yield button(["suggest"], self.say("suggest"), disabled=flag(not self.session.options))

    def edits(self) -> Iterator[Markup]:
        node = self.node
        if node.next and not node.outcome():
            yield button(["restore"], self.say("restore"))
        yield button(["undo"], self.say("undo"), data_key="u", disabled=flag(not node.edits))
        yield button(["clear"], self.say("clear"), disabled=flag(not node.orders))

    def lines(self) -> Iterator[Markup]:
        """A row for each variation: how it differs, and then a button for each of its positions."""
        if len(self.node.nodes) == 1:
            return
        followed = set(self.node.nodes[0].onward())
        for depth, line in branches(self.node.nodes[0]):
            positions = (
                button(
                    ["go", node.number],
                    str(node.game.state.phase),
                    title=self.words.phase(node.game.state.phase),
                    aria_current=flag(node is self.node),
                    class_=None if node in followed else "quiet",
                )
                for node in line
            )
            title = self._difference(line[0]) if depth else None
            yield tag("div", title, *positions, style=f"--depth:{min(depth, 6)}")

    def _difference(self, node: Node) -> Markup:
        assert node.parent is not None
        new, usual = (
            [order for own in child.arrival.orders.values() for order in own]
            for child in (node, node.parent.children[0])
        )
        texts = [self.order(order) for order in new if order not in usual]
        texts = texts or [self.say("without", order=self.order(order)) for order in usual if order not in new]
        texts[MOST_DIFFERENCES:] = ["…"] * (len(texts) > MOST_DIFFERENCES)
        text = self.words.phrases["comma"].join(texts) or self.say("same orders")
        return button(["branch", node.number], f"↳ {node.arrival.before.phase}: {text}", class_="branch")

    def orders(self) -> Iterator[Markup]:
        """For each power: its orders, what it has yet to order, and the warnings of `check`."""
        state, places = self.state, dict[str, list[str]]()
        for province in self.session.options:
            places.setdefault(state._orderer(province), []).append(province)
        centers = state.centers
        for power in state.map.powers:
            orders = self.node.orders.get(power, ())
            if not orders and power not in places:
                continue
            ordered = {order.unit.province for order in orders if order.unit}
            chips = [
                (order.unit.province if order.unit else "~", self._given(power, order)) for order in orders
            ]
            chips += [(at, self._waiting(at)) for at in places.get(power, ()) if at not in ordered]
            count = tag("span", str(len(centers[power])), class_="quiet", title=self.say("centers"))
            notes = duties(state, self.words, power) if state.phase.kind is ADJUSTMENT else ()
            problems = check(state, power, orders, lang=self.lang) if orders else ()
            yield tag(
                "div",
                tag("b", self.swatch(power), self.words.power(power), " ", count),
                tag(
                    "div",
                    *(chip for _, chip in sorted(chips, key=lambda pair: pair[0])),
                    *(tag("p", note, class_="quiet") for note in notes),
                    *(tag("p", problem.message, class_="warning") for problem in problems),
                ),
                aria_current=flag(power == self.session.power),
            )

    def _given(self, power: str, order: Order) -> Markup:
        text, province = self.order(order), order.unit.province if order.unit else ""
        label, pick = self.say("remove", order=text), self.session.pick
        remove = button(
            ["remove", self.node.number, power, str(order)],
            "×",
            title=label,
            aria_label=label,
            data_key="Delete" if pick and pick.province == province else None,
        )
        return tag("span", self._chooser(province, text), remove, class_="chip given")

    def _waiting(self, province: str) -> Markup:
        first = self.session.options[province][0]
        text = self.words.place(province) if isinstance(first, Build) else self.words.unit(first.unit)
        return tag("span", self._chooser(province, text), class_="chip")

    def _chooser(self, province: str, text: str) -> Markup:
        return button(["unit", province], text, data_next=flag(province and province == self.session.ordered))
