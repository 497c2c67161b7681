"""The board as a Jupyter widget. It sends the browser pictures and HTML, and is sent clicks."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from importlib.resources import files
from threading import Lock, RLock, Thread
from typing import TYPE_CHECKING, Any

import anywidget
import traitlets

from tabletop_rules._common.arguments import check_type
from tabletop_rules._common.errors import RulesError, language
from tabletop_rules._common.frozen import FrozenMap
from tabletop_rules.diplomacy._games.game import Game
from tabletop_rules.diplomacy._model.orders import Order
from tabletop_rules.diplomacy._model.state import State
from tabletop_rules.diplomacy._notation.reading import PowerOrders
from tabletop_rules.diplomacy._play.ruleset import start
from tabletop_rules.diplomacy.notebook._book import Book
from tabletop_rules.diplomacy.notebook._html.panes import frame, panes
from tabletop_rules.diplomacy.notebook._html.picture import picture
from tabletop_rules.diplomacy.notebook._session import Session, Suggestion
from tabletop_rules.diplomacy.notebook._tree import branches

if TYPE_CHECKING:
    from tabletop_rules.diplomacy.openings import Explorer

#: Searches take turns, so that one that is no longer wanted need not begin.
_SEARCHING = Lock()


class Board(anywidget.AnyWidget):
    """What `board` gives. It shows itself in a notebook, as a plain picture where widgets do not run."""

    _esm = files(__package__).joinpath("_html/board.js").read_text("utf-8")
    _css = files(__package__).joinpath("_html/board.css").read_text("utf-8")
    _frame = traitlets.Unicode().tag(sync=True)
    _picture = traitlets.Unicode().tag(sync=True)
    _panes = traitlets.Dict().tag(sync=True)

    def __init__(
        self, subject: State | Game | None = None, *, book: Explorer | None = None, lang: str = "en"
    ) -> None:
        check_type(subject, State | Game | None, "the subject", "a State or a Game of Diplomacy")
        game = subject if isinstance(subject, Game) else Game(subject or start())
        self._session = session = Session(game, Book(book, game.state), language(lang))
        self._lock, self._drawn = RLock(), self._subject()
        super().__init__(_frame=frame(session), _picture=picture(session), _panes=panes(session))
        self.on_msg(self._receive)

    @property
    def game(self) -> Game:
        """The line that leads to the position on the board, which is its `state`."""
        return self._session.node.game

    @property
    def variations(self) -> tuple[Game, ...]:
        """Every line that has been played, each to its end. The first is the main line."""
        with self._lock:
            return tuple(line[-1].game for _, line in branches(self._session.node.nodes[0]))

    @property
    def orders(self) -> Mapping[str, tuple[Order, ...]]:
        """The orders on the board, by power. Set it to orders as `resolve` takes them, or to a sheet's text.

        An illegal order is shown with a warning. Unreadable text raises `OrderError`, and changes nothing.
        """
        return FrozenMap(self._session.node.orders)

    @orders.setter
    def orders(self, orders: Mapping[str, PowerOrders] | str) -> None:
        with self._changing() as session:
            session.set_orders(orders)

    def resolve(self) -> None:
        """Resolve the orders, and go to the next position. Orders that are new here start a variation."""
        with self._changing() as session:
            session.resolve()

    def back(self) -> None:
        """Go back one phase, unless this is the first."""
        with self._changing() as session:
            session.go(session.node.parent)

    def forward(self) -> None:
        """Go forward one phase on the line last visited, unless this is its end."""
        with self._changing() as session:
            session.forward()

    @contextmanager
    def _changing(self) -> Iterator[Session]:
        """Clicks, cells and the search may each have their own thread."""
        with self._lock:
            yield self._session
            with self.hold_sync():
                if self._drawn != self._subject():
                    self._picture, self._drawn = picture(self._session), self._subject()
                self._panes = panes(self._session)

    def _subject(self) -> tuple[object, ...]:
        node = self._session.node
        return node, node.orders, node.outcome()

    def _receive(self, _: object, action: object, buffers: object = None) -> None:
        with self._changing() as session:
            earlier = session.suggestion
            try:
                session.act(action)
            except RulesError as error:
                session.notice = str(error)
            else:
                if isinstance(action, list) and action[:1] == ["type"]:
                    self.send({"accepted": action[-1]})
            if session.suggestion not in (None, earlier):
                Thread(target=self._search, args=[session.suggestion], daemon=True).start()

    def _search(self, suggestion: Suggestion) -> None:
        """The session forgets a suggestion when it leaves the position, so a late one is never shown."""
        with _SEARCHING:
            if suggestion is not self._session.suggestion:
                return
            try:
                from tabletop_rules.diplomacy import search

                suggestion.analysis = search.analyse(suggestion.state, progress=False)
            except Exception as error:  # No caller is there to catch it, so the board shows it.
                suggestion.error = str(error) or type(error).__name__
        with self._changing():
            pass

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        with self._lock:
            return data | {"image/svg+xml": picture(self._session, plain=True)}, metadata

    def __repr__(self) -> str:
        return f"<Board at {self.game.state.phase}>"
