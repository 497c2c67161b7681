"""A picture of a game, drawn by `draw.board`."""

import os

from tabletop_rules._common.errors import RulesError, quote
from tabletop_rules.diplomacy.compat._core.files import write_text
from tabletop_rules.diplomacy.compat._core.ordering import GameOrders
from tabletop_rules.diplomacy.draw import board


class Renderer:
    """Draws a game as it is when `render` is called."""

    def __init__(self, game: GameOrders) -> None:
        self.game = game

    def render(
        self,
        incl_orders: bool = True,
        incl_abbrev: bool = False,
        output_format: str = "svg",
        output_path: str | os.PathLike[str] | None = None,
    ) -> str:
        """SVG text, with the orders so far and, if asked, the provinces' codes. A path gets it too."""
        if output_format != "svg":
            raise RulesError(f"the output format must be 'svg', not {quote(output_format)}")
        game = self.game
        svg = board(
            game._position().state,
            labels="code" if incl_abbrev else None,
            title=(game.note or game.phase) if game.is_game_done else None,
            orders=game._legal_orders() if incl_orders and any(game.get_orders().values()) else None,
        ).svg
        if output_path:
            write_text(output_path, svg)
        return svg
