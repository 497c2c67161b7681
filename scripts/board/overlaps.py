"""Measure how often a name lies across a unit, an arrow, a sign or a centre in pictures of real turns.

The marks of each picture are rendered without the map, and their pixels are counted in the box of each line
of a name. It needs the extra `analysis`.

    python scripts/board/overlaps.py games.jsonl --turns 100 --worst folder
"""

import argparse
import io
import random
import time
from functools import lru_cache
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import resvg_py
from matplotlib.image import imread

from tabletop_rules import diplomacy as dip
from tabletop_rules.diplomacy import draw

MARKS = {"centers", "rings", "orders", "supports", "units", "signs"}
#: A name counts as crossed if marks fill more than this share of its box.
CROSSED = 0.01


def overlaps(svg: str) -> dict[str, float]:
    """For each name of a province or a coast, the share of its box that marks fill."""
    board = ElementTree.fromstring(svg).findall(".//{*}svg")[0]
    left, top, width, height = map(float, board.attrib["viewBox"].split())
    marks = "".join(ElementTree.tostring(layer, "unicode") for layer in board if layer.get("class") in MARKS)
    ink = _ink(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{board.get("viewBox")}" width="{width}" '
        f'height="{height}" stroke-linecap="round" stroke-linejoin="round">{marks}</svg>'
    )
    shares: dict[str, float] = {}
    for label in board.iter():
        if place := label.get("data-label") or label.get("data-coast"):
            pixels = []
            for text in label:
                x, y, size, length = (
                    float(text.attrib[key]) for key in ("x", "y", "font-size", "textLength")
                )
                rows = slice(round(y - top - 0.85 * size), round(y - top + 0.15 * size))
                pixels.append(ink[rows, round(x - left) : round(x - left + length)].ravel())
            shares[place] = max(shares.get(place, 0), float(np.concatenate(pixels).mean()))
    return shares


@lru_cache(maxsize=1)
def _ink(svg: str) -> np.ndarray:
    png = bytes(resvg_py.svg_to_bytes(svg_string=svg, skip_system_fonts=True))
    return imread(io.BytesIO(png))[..., 3] > 0.25


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("games", type=Path, nargs="+", help="files of games")
    parser.add_argument("--games-each", type=int, default=4, help="how many games to read from each file")
    parser.add_argument("--turns", type=int, default=100, help="how many of their movement phases to draw")
    parser.add_argument(
        "--worst", type=Path, help="a folder for a PNG of the worst turn in each kind of label"
    )
    options = parser.parse_args()
    turns = [
        turn
        for path in options.games
        for _, game in zip(range(options.games_each), dip.read_games(path), strict=False)
        for turn in game.resolutions
        if turn.before.phase.kind is dip.PhaseKind.MOVEMENT
    ]
    turns = random.Random(0).sample(turns, min(options.turns, len(turns)))
    seconds = dict.fromkeys(("code", "en", "ja"), 0.0)
    measured: dict[str, list[tuple[dict[str, float], draw.Picture]]] = {kind: [] for kind in seconds}
    for turn in turns:
        for kind, results in measured.items():
            start = time.process_time()
            picture = draw.board(turn, labels=kind)
            seconds[kind] += time.process_time() - start
            results.append((overlaps(picture.svg), picture))
    for kind, results in measured.items():
        crossed = [[place for place, share in shares.items() if share > CROSSED] for shares, _ in results]
        share, place = max((share, place) for shares, _ in results for place, share in shares.items())
        print(
            f"{kind}: {sum(map(len, crossed)) / len(turns):.2f} names crossed in a picture, "
            f"in {sum(map(bool, crossed))} of {len(turns)} pictures; at worst {share:.0%} of {place}; "
            f"{1000 * seconds[kind] / len(turns):.0f} ms to draw"
        )
        if options.worst:
            options.worst.mkdir(parents=True, exist_ok=True)
            max(results, key=lambda result: sum(result[0].values()))[1].save(options.worst / f"{kind}.png")


if __name__ == "__main__":
    main()
