"""Pictures of positions and resolutions, as SVG and PNG, and of whole games, as HTML."""

from tabletop_rules.diplomacy.draw._board.frame import board
from tabletop_rules.diplomacy.draw._dependencies.graph import dependencies
from tabletop_rules.diplomacy.draw._page.document import page
from tabletop_rules.diplomacy.draw._picture import Picture

__all__ = ["Picture", "board", "dependencies", "page"]
