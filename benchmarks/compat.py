"""Time the stand-in for the PyPI `diplomacy` package against that package, in one run.

    python benchmarks/compat.py [GAMES]

Both run the same program: the usual loop of a bot, with the recorded orders. They take turns, game by game.
In the first pass we have yet to list any orders, so our caches of them are empty.
"""

import copy
import pickle
from statistics import median
from time import process_time
from typing import Any

import diplomacy as peer
from games import Case, load_cases, parser_with_games
from judge import comparable
from markdown_table import print_headings, print_row

from tabletop_rules.diplomacy import compat


def usual_loop(game: Any, steps: list[dict[str, Any]], with_results: bool = False) -> float:
    start = process_time()
    for step in steps:
        while game.get_current_phase() != step["phase"] and not game.is_game_done:
            game.process()
        game.get_all_possible_orders()
        for power in game.powers:
            game.get_orderable_locations(power)
            game.set_orders(power, step["orders"].get(power, []))
        played = game.process()
        game.get_state()
        if with_results:
            len(played.results)
    return process_time() - start


def mid_game(engine: Any, case: Case) -> Any:
    game = engine.Game()
    usual_loop(game, case["steps"][:20])
    return game


def copy_time(game: Any) -> float:
    start = process_time()
    copy.deepcopy(game)
    return process_time() - start


def main() -> None:
    cases = comparable(load_cases(parser_with_games(__doc__).parse_args().games))
    phases = sum(len(case["steps"]) for case in cases)
    print(f"{len(cases)} games, {phases} phases")
    print_headings("Job", "diplomacy", "Ours", "Ratio")
    for label, with_results in (("first pass", False), ("second pass", False), ("with results read", True)):
        times = [
            [usual_loop(engine.Game(), case["steps"], with_results) for engine in (peer, compat)]
            for case in cases
        ]
        theirs, ours = (sum(column) / phases * 1e6 for column in zip(*times, strict=True))
        print_row(f"{label}, µs a phase", round(theirs), round(ours), f"{theirs / ours:.1f}")
    theirs, ours = (
        median(copy_time(mid_game(engine, case)) for case in cases[:5]) * 1e3 for engine in (peer, compat)
    )
    print_row("deepcopy after 20 phases, ms", round(theirs), f"{ours:.2f}", round(theirs / ours))
    size = median(len(pickle.dumps(mid_game(compat, case))) for case in cases[:5])
    print(f"\nOur pickle after 20 phases: {size / 1000:.0f} KB")


if __name__ == "__main__":
    main()
