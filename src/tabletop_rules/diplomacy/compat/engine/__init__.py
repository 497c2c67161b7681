"""The classes, under the paths that the `diplomacy` package gives them."""
