"""Pictures of positions and resolutions, as SVG and PNG (docs/drawing.md)."""

from tabletop_rules.diplomacy.draw._board import board
from tabletop_rules.diplomacy.draw._picture import Picture

__all__ = ["Picture", "board"]
