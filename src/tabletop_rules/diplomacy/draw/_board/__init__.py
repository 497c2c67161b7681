"""The picture of a position or a resolution. Start reading at frame.py, which assembles it."""
