"""Pictures of positions and resolutions, as SVG and PNG (docs/drawing.md)."""

from tabletop_rules.diplomacy.draw._board import board
from tabletop_rules.diplomacy.draw._dependencies import dependencies
from tabletop_rules.diplomacy.draw._page import page
from tabletop_rules.diplomacy.draw._picture import Picture

__all__ = ["Picture", "board", "dependencies", "page"]
