"""A board for any map, made from a point for each province. `board.py` lists the steps."""
