"""Compare `tactics` with brute force on many more seeded positions than the tests do.

python scripts/compare_tactics.py [--seeds N] [--first SEED]
"""

import argparse
import sys
from collections import Counter
from pathlib import Path

from tqdm import trange

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests"))

from brute_force import (
    QUESTIONS,
    check_question,
    compare_circuit,
    compare_replies,
    compare_retreats,
    compare_whole_game,
)
from brute_force_lines import compare_best, compare_futures

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=1000, help="positions for each comparison")
    parser.add_argument("--first", type=int, default=1000, help="the first seed")
    arguments = parser.parse_args()
    for question in QUESTIONS:
        check_question(question, with_odds=True)
    print(f"All {len(QUESTIONS)} questions have their known answers")
    turns = compare_circuit, compare_retreats, compare_replies, compare_whole_game
    for compare in (*turns, compare_futures, compare_best):
        seen: Counter[str] = Counter()
        for seed in trange(arguments.first, arguments.first + arguments.seeds, leave=False, disable=None):
            try:
                compare(seed, seen)
            except Exception as error:
                error.add_note(f"in {compare.__name__}, with the seed {seed}")
                raise
        print(f"{compare.__name__}: no difference in", ", ".join(f"{n:,} {kind}" for kind, n in seen.items()))
