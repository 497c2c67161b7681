"""A game as one HTML page. `document` puts it together."""
