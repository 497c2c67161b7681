"""Time the Python side of clicks on the analysis board, beside drawing the position once.

    python benchmarks/clicks.py [GAMES]

Each map is played at random by clicks. GAMES is the book on the standard map. Time is processor time.
"""

from collections import defaultdict
from random import Random
from statistics import median
from time import process_time

from games import parser_with_games

from tabletop_rules import diplomacy as dip
from tabletop_rules.diplomacy import draw, openings

MAPS, PHASES = ("standard", "modern", "youngstown"), 8


def measure(name: str, book: openings.Explorer | None) -> None:
    board, rng, times = dip.notebook.board(dip.start(name), book=book), Random(1), defaultdict(list)

    def click(kind: str, *action: object) -> None:
        start = process_time()
        board._receive(board, list(action))
        times[kind].append(1000 * (process_time() - start))

    for number in range(PHASES):
        state = board.game.state
        start = process_time()
        draw.board(state)
        times["draw.board alone"].append(1000 * (process_time() - start))
        click("choose a unit", "tab", "book")
        for power in dip.actors(state):
            for order in dip.random_orders(state, power, rng):
                if order.unit:
                    click("choose a unit", "unit", order.unit.province)
                    click("give an order", "order", str(order))
        click("resolve or step", "resolve", number)
        click("resolve or step", "previous")
        click("resolve or step", "next")
    print(name)
    for kind, taken in times.items():
        print(f"  {kind}: median {median(taken):.0f} ms, worst {max(taken):.0f} ms")


if __name__ == "__main__":
    path = parser_with_games(__doc__).parse_args().games
    for name in MAPS:
        measure(name, openings.Explorer(path, progress=False) if path and name == "standard" else None)
