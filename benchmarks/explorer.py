"""Time `openings.Explorer` on an archive, and weigh it against the games that it read.

    python benchmarks/explorer.py [GAMES]

Time is processor time. Reading is compared with `read_games` alone, and memory with a list of the games.
"""

import pickle
import tempfile
import tracemalloc
from collections.abc import Callable
from itertools import islice
from pathlib import Path
from time import process_time

from games import RANDOM_PHASES, parser_with_games, random_game

from tabletop_rules import diplomacy as dip
from tabletop_rules.diplomacy.openings import Explorer

RANDOM_GAMES, WEIGHED = 100, 100
QUESTIONS: dict[str, Callable[[Explorer], object]] = {
    "moves, one power": lambda book: book.moves("FRANCE"),
    "moves, all powers in F1902M": lambda book: book.moves(phase="F1902M"),
    "given, in spring": lambda book: book.given("GERMANY", "Munich to Burgundy"),
    "given, in autumn": lambda book: book.given("FRANCE", "Burgundy to Belgium", "F1901M"),
    "games": lambda book: book.games("FRANCE"),
    "successes": lambda book: book.successes(phase="F1901M"),
    "endings": lambda book: book.endings(),
    "owners": lambda book: book.owners(1901),
    "occupancy": lambda book: book.occupancy("F1901M"),
}


def kilobytes_kept(make: Callable[[], object]) -> float:
    tracemalloc.start()
    kept = make()
    size = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    del kept
    return size / 1000


def measure(path: Path) -> None:
    start = process_time()
    count = sum(1 for _ in dip.read_games(path))
    reading = process_time() - start
    book = Explorer(path, progress=False)
    exploring = process_time() - start - reading
    print(f"read_games: {count:,} games in {reading:.1f} s")
    print(f"Explorer: {len(book):,} games in {exploring:.1f} s, {exploring / reading:.2f} times as long")
    for name, ask in QUESTIONS.items():
        start = process_time()
        ask(book)
        print(f"  {name}: {1000 * (process_time() - start):.0f} ms")
    weighed = min(count, WEIGHED)
    whole = kilobytes_kept(lambda: list(islice(dip.read_games(path), weighed))) / weighed
    stored = pickle.dumps(book)
    kept = kilobytes_kept(lambda: pickle.loads(stored)) / len(book)
    print(f"Memory: {kept:.1f} kB a game, {kept / whole:.1%} of the {whole:.0f} kB of a whole game")
    print(f"Pickle: {len(stored) / 1e6:.1f} MB")


def main() -> None:
    if path := parser_with_games(__doc__).parse_args().games:
        measure(path)
        return
    print(f"No games were named, so these are {RANDOM_GAMES} seeded games of random play.")
    with tempfile.TemporaryDirectory() as folder:
        for seed in range(RANDOM_GAMES):
            random_game("standard", RANDOM_PHASES, seed).save(Path(folder) / f"{seed}.json")
        measure(Path(folder))


if __name__ == "__main__":
    main()
