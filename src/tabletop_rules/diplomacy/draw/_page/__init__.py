"""A game as one HTML page. Start reading at document.py, which assembles it."""
