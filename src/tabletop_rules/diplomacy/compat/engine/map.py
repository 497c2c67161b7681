"""The map."""

from tabletop_rules.diplomacy.compat._core.map import Map

__all__ = ["Map"]
