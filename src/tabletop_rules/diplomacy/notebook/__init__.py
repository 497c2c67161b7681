"""An analysis board for Jupyter, to click on. It needs the extra `notebook`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tabletop_rules._common.extras import needs_extra

if TYPE_CHECKING:
    from tabletop_rules.diplomacy._games.game import Game
    from tabletop_rules.diplomacy._model.state import State
    from tabletop_rules.diplomacy.notebook._widget import Board
    from tabletop_rules.diplomacy.openings import Explorer

__all__ = ["Board", "board"]


def board(subject: State | Game | None = None, *, book: Explorer | None = None, lang: str = "en") -> Board:
    """A board that shows a state, a game at its last position, or by default the standard start.

    `book` lists what people played in each position. Without one, the first spring of the standard map has
    the Droidippy survey. `lang` is `"en"` or `"ja"`.
    """
    return _board_class()(subject, book=book, lang=lang)


def _board_class() -> type[Board]:
    with needs_extra("notebook", "the analysis board"):
        import anywidget  # noqa: F401
    from tabletop_rules.diplomacy.notebook._widget import Board

    return Board


def __getattr__(name: str) -> object:
    if name == "Board":
        return _board_class()
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
