"""The classes, under the paths that the `diplomacy` package gives them."""

from tabletop_rules.diplomacy.compat.engine import game, map, message, power, renderer

__all__ = ["game", "map", "message", "power", "renderer"]
