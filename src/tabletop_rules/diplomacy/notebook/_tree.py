"""A game with its variations: a tree of positions, each with the orders that are being tried in it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping

from tabletop_rules.diplomacy._games.game import Game
from tabletop_rules.diplomacy._model.orders import Order
from tabletop_rules.diplomacy._play.resolution import Resolution
from tabletop_rules.diplomacy._play.ruleset import resolve

#: By power, without the powers that have no orders.
Orders = dict[str, tuple[Order, ...]]


class Node:
    """One position, and the `game` that led to it. It adds itself to `nodes`, which has the whole tree."""

    def __init__(self, game: Game, parent: Node | None, nodes: list[Node]) -> None:
        self.game, self.parent, self.nodes, self.number = game, parent, nodes, len(nodes)
        self.children: list[Node] = []
        #: The child that was visited last, to which a step forward leads.
        self.next: Node | None = None
        #: Each set of orders that was entered here since the last were resolved.
        self.edits: list[Orders] = []
        nodes.append(self)
        if parent:
            parent.children.append(self)
            parent.next = self

    @property
    def arrival(self) -> Resolution:
        """The phase that led here."""
        assert self.game._resolution is not None
        return self.game._resolution

    @property
    def orders(self) -> Orders:
        """Those last entered, or else those of the line that goes on from here."""
        return self.edits[-1] if self.edits else tidy(self.next.arrival.orders) if self.next else {}

    def edit(self, orders: Mapping[str, Iterable[Order]]) -> None:
        if (tidied := tidy(orders)) != self.orders:
            self.edits.append(tidied)

    def outcome(self) -> Node | None:
        """The child that these orders lead to, if they have been resolved."""
        if not self.edits:
            return self.next
        orders, state = self.orders, self.game.state
        for child in self.children:
            played = tidy(child.arrival.orders)
            # The sequence matters if a power gives more orders than it may.
            if played == orders or (
                _sorted(played) == _sorted(orders) and resolve(state, orders).state == child.game.state
            ):
                return child
        return None

    def play(self) -> Node:
        """Orders that are new here start a variation. A game that was drawn or stopped is played on."""
        child = self.outcome() or Node(self.game.resume().play(self.orders), self, self.nodes)
        self.next, self.edits = child, []
        return child

    def follow(self) -> None:
        """Make the line that leads here the one to step along."""
        node = self
        while node.parent:
            node.parent.next, node = node, node.parent

    def onward(self) -> Iterator[Node]:
        node: Node | None = self
        while node:
            yield node
            node = node.next


def tree_of(game: Game) -> Node:
    """The last node of a tree whose only line is this game."""
    first, *later = game._history()
    node = Node(first, None, [])
    for past in later:
        node = Node(past, node, node.nodes)
    return node


def branches(root: Node) -> Iterator[tuple[int, list[Node]]]:
    """The main line, and after each line those that leave it, with how deeply they are nested."""
    waiting = [(0, root)]
    while waiting:
        depth, first = waiting.pop()
        line = [first]
        while line[-1].children:
            line.append(line[-1].children[0])
        yield depth, line
        waiting += reversed([(depth + 1, other) for node in line for other in node.children[1:]])


def tidy(orders: Mapping[str, Iterable[Order]]) -> Orders:
    return {power: own for power in sorted(orders) if (own := tuple(orders[power]))}


def _sorted(orders: Orders) -> dict[str, list[str]]:
    return {power: sorted(map(str, own)) for power, own in orders.items()}
