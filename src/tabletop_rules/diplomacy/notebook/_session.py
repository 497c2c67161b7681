"""What is on the board, and what each click does to it. It knows nothing of widgets or HTML."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

import attrs

from tabletop_rules._common.arguments import wrong_type
from tabletop_rules._common.catalogue import Catalogue
from tabletop_rules._common.errors import OrderError, RulesError, quote
from tabletop_rules.diplomacy._games.game import Game
from tabletop_rules.diplomacy._judge.seasons import actors
from tabletop_rules.diplomacy._model.orders import Hold, Order, destination_of
from tabletop_rules.diplomacy._model.state import State
from tabletop_rules.diplomacy._model.units import province_of
from tabletop_rules.diplomacy._notation.reading import PowerOrders, as_items, read_order
from tabletop_rules.diplomacy._notation.sheets.reader import read_sheet
from tabletop_rules.diplomacy._play.mixes import read_orders
from tabletop_rules.diplomacy._play.ruleset import legal_orders
from tabletop_rules.diplomacy.notebook import _english, _japanese
from tabletop_rules.diplomacy.notebook._book import Book
from tabletop_rules.diplomacy.notebook._picking import Pick
from tabletop_rules.diplomacy.notebook._tree import Node, Orders, tree_of

if TYPE_CHECKING:
    from tabletop_rules.diplomacy.search import Analysis

PHRASES = Catalogue(_english.PHRASES, _japanese.PHRASES)
ROWS_AT_A_TIME = 30


@attrs.define(eq=False)
class Suggestion:
    """A search that was asked for. It is at work until it has an `analysis` or an `error`."""

    state: State
    analysis: Analysis | None = None
    error: str | None = None


class Session:
    def __init__(self, game: Game, book: Book, lang: str) -> None:
        self.book, self.lang = book, lang
        self.node = tree_of(game)
        #: The power whose book and suggestions are listed.
        self.power = game.state.map.players[0]
        self.tab = "book"
        #: Whether the book asks for the whole position, where any game has it.
        self.whole = True
        self._arrive()

    def _arrive(self) -> None:
        self.options = legal_orders(self.state)
        self.pick: Pick | None = None
        self.suggestion: Suggestion | None = None
        #: The row of the book that shows its details, and the province whose order was given last.
        self.opened = self.ordered = ""
        self.notice = ""
        self.most_rows = ROWS_AT_A_TIME
        if (acting := actors(self.state)) and self.power not in acting:
            self.power = acting[0]

    @property
    def state(self) -> State:
        return self.node.game.state

    def go(self, node: Node | None) -> None:
        if node and node is not self.node:
            self.node = node
            node.follow()
            self._arrive()

    def forward(self) -> None:
        self.go(self.node.outcome() or self.node.next)

    def resolve(self) -> None:
        self.go(self.node.play())
        self.tab = "results"

    def set_orders(self, given: Mapping[str, PowerOrders] | str) -> None:
        if not isinstance(given, str | Mapping):
            raise wrong_type("the orders", "a mapping by power, or the text of a sheet", given)
        orders = self._read(given) if isinstance(given, str) else {}
        for name, own in () if isinstance(given, str) else given.items():
            power = self.state.map._power(name)
            for item in as_items(own):
                # Text without any order, such as a greeting, is refused by the second reader.
                read = read_orders(power, [item], self.state) or [read_order(item, self.state, power)]
                orders[power] = (*orders.get(power, ()), *read)
        self._edit(orders)

    def act(self, action: object) -> None:
        """Do what a click asks. One that no longer fits, as the board has changed since, does nothing."""
        node, pick, self.notice, self.ordered = self.node, self.pick, "", ""
        match action:
            case ["place", str(place)]:
                self._click(place)
            case ["unit", str(province)]:
                self._choose(province)
            case ["token", str(unit)]:
                self._click(province_of(unit.partition(" ")[2]))
            case ["kind", str(kind)] if pick and kind in pick.kinds:
                self.pick = attrs.evolve(pick, kind=kind, places=())
            case ["order", str(text)] if pick:
                self._give(pick, [order for order in pick.options if str(order) == text])
            case ["cancel"] if pick:
                self.pick, self.ordered = None, pick.province
            case ["type", str(text)]:
                self._add(self._read(text))
            case ["enter", node.number, dict(sets)]:
                self.set_orders(node.orders | sets)
            case ["remove", node.number, str(power), str(text)]:
                own = list(node.orders.get(power, ()))
                if order := next((order for order in own if str(order) == text), None):
                    own.remove(order)
                    self._edit(node.orders | {power: own})
            case ["clear"]:
                self._edit({})
            case ["undo"] if node.edits:
                node.edits.pop()
            case ["restore"] if node.next:
                self._edit(node.next.arrival.orders)
            case ["resolve", node.number]:
                self.resolve()
            case ["first"]:
                self.go(node.nodes[0])
            case ["previous"]:
                self.go(node.parent)
            case ["next"]:
                self.forward()
            case ["last"]:
                self.go([*(node.outcome() or node).onward()][-1])
            case ["go", int(number)] if 0 <= number < len(node.nodes):
                self.go(node.nodes[number])
            case ["branch", int(number)] if 0 < number < len(node.nodes):
                self._show_arrival(node.nodes[number])
            case ["power", str(power)] if power in self.state.map.players:
                self.power = power
            case ["tab", "book" | "results" | "search" as tab]:
                self.tab = tab
            case ["whole", bool(whole)]:
                self.whole = whole
            case ["more"]:
                self.most_rows += ROWS_AT_A_TIME
            case ["details", str(orders)]:
                self.opened = "" if orders == self.opened else orders
            case ["suggest"] if self.options:
                self.tab = "search"
                if not self.suggestion or self.suggestion.error:
                    self.suggestion = Suggestion(self.state)

    def _show_arrival(self, node: Node) -> None:
        """Go to where a variation begins, with its orders."""
        node.follow()
        self.go(node.parent)
        self._edit(node.arrival.orders)

    def _choose(self, province: str) -> None:
        self.pick = Pick.begin(province, self.options[province]) if province in self.options else None
        if self.pick:
            self.power = self.state._orderer(self.pick.province)

    def _click(self, place: str) -> None:
        pick, province = self.pick, province_of(place)
        if pick and (landings := [order for order in pick.finished if destination_of(order) == place]):
            self._give(pick, landings)
        elif pick and province in pick.targets:
            self.pick = pick = attrs.evolve(pick, places=(*pick.places, province))
            self._give(pick, pick.finished)
        elif pick and province == pick.province:
            self.pick = None
            if pick.kind in ("move", None) and not pick.places:
                self._give(pick, [order for order in pick.simple if isinstance(order, Hold)])
        elif not (pick and pick.finished and province == pick.places[-1]):
            self._choose(province)

    def _give(self, pick: Pick, orders: list[Order]) -> None:
        """Give the order, if only one is left."""
        if len(orders) == 1:
            self._add({self.state._orderer(pick.province): orders}, pick.province)
            self.ordered = pick.province

    def _add(self, new: Mapping[str, Iterable[Order]], province: str | None = None) -> None:
        """New orders take the place of those for the same provinces. A waive takes that of a build."""
        orders = dict(self.node.orders)
        for power, own in new.items():
            taken = {province, *(order.unit.province for order in own if order.unit)}
            kept = (old for old in orders.get(power, ()) if not old.unit or old.unit.province not in taken)
            orders[power] = (*kept, *own)
        self._edit(orders)

    def _edit(self, orders: Mapping[str, Iterable[Order]]) -> None:
        if self.state.winner and any(orders.values()):
            raise RulesError(PHRASES.say("over", self.lang))
        self.node.edit(orders)
        self.pick, self.notice = None, ""

    def _read(self, text: str) -> Orders:
        """An order that could be anyone's, such as a waive, is that of the chosen power."""
        sheet = read_sheet(text, self.state, lang=self.lang)
        if sheet.problems:
            own = read_sheet(text, self.state, self.power, lang=self.lang)
            if own.problems or any(order.unit for order in own.orders[self.power]):
                raise OrderError(sheet.problems[0].message, sheet.problems[0].kind, text=text)
            sheet = own
        if text.strip() and not any(sheet.orders.values()):
            raise OrderError(PHRASES.say("no order", self.lang, text=quote(text)), text=text)
        return dict(sheet.orders)
