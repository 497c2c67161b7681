"""The bar above the map: what the chosen unit can do, with a button for every click that the map takes."""

from collections.abc import Iterator

from tabletop_rules.diplomacy._explain.report import game_over
from tabletop_rules.diplomacy._model.orders import Build, Move, Order, destination_of
from tabletop_rules.diplomacy.draw._page.reports import tag
from tabletop_rules.diplomacy.draw._svg import Markup
from tabletop_rules.diplomacy.notebook._html.writer import Writer, button, flag, joined
from tabletop_rules.diplomacy.notebook._picking import Pick


class Prompt(Writer):
    def html(self) -> Markup:
        if not (pick := self.session.pick):
            return tag("p", self._hint(), class_="quiet")
        unit = pick.options[0].unit
        is_site = isinstance(pick.options[0], Build)
        subject = self.words.place(pick.province) if is_site else self.words.unit(unit)
        kinds = (
            button(
                ["kind", kind], self.say(kind), aria_pressed=str(kind == pick.kind).lower(), data_key=kind[0]
            )
            for kind in pick.kinds
        )
        cancel = button(["cancel"], self.say("cancel"), class_="plain", data_key="Escape")
        title = tag("b", self.swatch(self.session.power), subject)
        simple = (self._simple(order, not pick.kind and not at) for at, order in enumerate(pick.simple))
        return joined(
            tag("div", title, *kinds, *simple, cancel, class_="row"),
            tag("div", *self._question(pick), class_="row choices") if pick.kind else None,
        )

    def _hint(self) -> str:
        if (ending := self.node.game.ending) and not self.node.orders:
            return game_over(self.state, self.words, ending.kind, ending.powers)
        if self.node.outcome():
            return self.say("played")
        return self.say(f"begin {self.state.phase.kind}" if self.session.options else "nothing to order")

    def _simple(self, order: Order, is_next: bool) -> Markup:
        name, key = type(order).__name__.lower(), None
        if not isinstance(order, Build):
            text, key = self.say(name), name[0]
        elif "/" in order.unit.location:
            text = self.say("build on coast", place=self.words.place(order.unit.location))
        else:
            text, key = self.say(f"build {order.unit.type}"), order.unit.type.lower()
        return button(["order", str(order)], text, data_key=key, data_next=flag(is_next))

    def _question(self, pick: Pick) -> Iterator[Markup]:
        helped = pick.places[0] if pick.places else None
        if pick.finished:
            question = self.say("ask which")
            choices = [(["order", str(order)], self._variant(order)) for order in pick.finished]
        else:
            unit = helped and self.words.unit(self.state._units[helped])
            question = self.say("ask destination", unit=unit) if unit else self.say(f"ask {pick.kind}")
            choices = [
                (["place", place], self.say("to hold") if place == helped else self.words.place(place))
                for place in sorted(pick.targets, key=lambda place: place != helped)
            ]
        yield tag("span", question, class_="quiet")
        for at, (action, text) in enumerate(choices):
            yield button([*action], text, data_next=flag(not at))

    def _variant(self, order: Order) -> str:
        destination = destination_of(order) or ""
        if isinstance(order, Move) and "/" not in destination:
            return self.say("by convoy" if order.via_convoy else "by land")
        return self.words.place(destination)
