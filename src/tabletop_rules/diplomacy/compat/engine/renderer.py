"""Pictures of a game."""

from tabletop_rules.diplomacy.compat._core.renderer import Renderer

__all__ = ["Renderer"]
