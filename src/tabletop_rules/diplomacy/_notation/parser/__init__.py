"""Reading one order, as people write it."""
