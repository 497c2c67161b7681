"""Store the two tables that Dupli's `search_bot` reads. It takes about two minutes.

python scripts/dupli_tables.py
"""

import json
import zlib
from itertools import combinations, product
from pathlib import Path

import attrs

from tabletop_rules import dupli
from tabletop_rules.dupli import _openings
from tabletop_rules.dupli._cards import BALANCED_HAND, in_order
from tabletop_rules.dupli._effects import Effects
from tabletop_rules.dupli._lookahead import PAIRS
from tabletop_rules.dupli._rounds import _best
from tabletop_rules.dupli._war import settle


def war(pairs: tuple) -> int:
    """Seat 0 is last in precedence. In a playout it has the most points, and of equal targets it is hit."""
    effects = Effects.reveal(dupli.Rules(), pairs, range(len(pairs))[::-1])
    while effects.queue:
        effects = effects.choose(_best(effects, 1, (0,) * len(pairs), 0)[0])
    result = settle(effects, 1, 0)
    return 16 * (len(pairs) - len(result.eliminated)) + sum(
        1 << len(pairs) - 1 - seat for seat in result.winners
    )


def store_wars() -> None:
    wars = bytes(war(pairs) for players in (2, 3, 4) for pairs in product(PAIRS, repeat=players))
    Path(_openings.__file__).with_name("_wars.zlib").write_bytes(zlib.compress(wars, 9))


def store_openings() -> None:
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
    store_wars()
    store_openings()
