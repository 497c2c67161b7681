"""Storing many similar SVG texts, such as the boards of one game, without repeating what they share."""

import re
from collections.abc import Iterable

# A piece ends after a tag or a text, and a path's geometry is a piece apart from its colour.
_PIECE = re.compile(r'( d="[^"]*"| points="[^"]*")|(?=<)')


def splice(texts: Iterable[str]) -> tuple[list[str], list[list[int]]]:
    """A pool of pieces, and each text as runs in that pool: start, length, start, length and so on."""
    pool: list[str] = []
    places: dict[str, int] = {}
    recipes = []
    for text in texts:
        runs: list[int] = []
        end = None
        for piece in filter(None, _PIECE.split(text)):
            # A short piece costs less to repeat than to point at.
            if piece not in places or (end == len(pool) and len(piece) < 12):
                places.setdefault(piece, len(pool))
                pool.append(piece)
            if end is not None and pool[end : end + 1] == [piece]:
                runs[-1] += 1
            else:
                runs += [places[piece], 1]
            end = runs[-2] + runs[-1]
        recipes.append(runs)
    return pool, recipes
