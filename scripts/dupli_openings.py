"""Solve Dupli's two-player deals, and store their first moves for `search_bot`. It takes about a minute.

python scripts/dupli_openings.py
"""

import json
from itertools import combinations, product
from pathlib import Path

import attrs

from tabletop_rules import dupli
from tabletop_rules.dupli import _openings
from tabletop_rules.dupli._cards import BALANCED_HAND, in_order


def main() -> None:
    stored = {}
    every_hand = sorted(set(combinations(in_order(BALANCED_HAND * 2), len(BALANCED_HAND))))
    for first, second in product((False, True), repeat=2):
        rules = dupli.Rules(self_revolution=first, pay_final_eliminated=second)
        for hand in every_hand:
            state = attrs.evolve(dupli.start(rules=rules), hands=(hand, _openings.other_hand(hand)))
            mix = dupli.solve(state).strategies[0]
            stored[_openings.key(rules, hand)] = {
                _openings.initials(pair): round(chance, 4) for pair, chance in mix.items()
            }
    lines = (f"{json.dumps(key)}: {json.dumps(mix)}" for key, mix in stored.items())
    Path(_openings.__file__).with_suffix(".json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    main()
