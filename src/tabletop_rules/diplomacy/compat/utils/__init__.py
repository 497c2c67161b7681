"""Saved games, result words and exceptions, under the paths that the `diplomacy` package gives them."""
