"""The picture of a position or a resolution. `frame` puts it together."""
