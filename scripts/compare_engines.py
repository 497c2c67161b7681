"""Compare the batch engine with the readable judge on random phases. Exits with 1 at a difference.

    python scripts/compare_engines.py --phases 1000000

Each round tries three things: crowded positions on the standard map, crowded positions on a small random
map, and games played out by the engine's own policies. Its rules are a random preset or a random setting
of the switches. Legal orders are compared too, in every tenth position.
"""

import argparse
import json
import sys
from collections import Counter
from collections.abc import Iterator, Mapping
from random import Random
from typing import Any

from tqdm import tqdm

from tabletop_rules import diplomacy as dip
from tabletop_rules.diplomacy import batch
from tabletop_rules.diplomacy._model.rules import PRESETS
from tabletop_rules.testing._generators import PHASES, draw_map, draw_orders, draw_rules, draw_state

ROWS = 50
RARE = {dip.Reason(reason) for reason in ("paradox", "circular-movement", "disrupted", "civil-disorder")}
Step = tuple[batch.Positions, list[Any], batch.Positions]


def crowded(rng: Random, board: dip.Map, rules: dip.Rules) -> Iterator[Step]:
    """Random crowded positions, and any retreat and winter phases that directly follow them."""
    phases = [*PHASES, *["F1901M"] * 10]
    states = [
        draw_state(rng, board, rules, rng.choice(phases), rng.choice([10, 25, 75])) for _ in range(ROWS * 4)
    ]
    for _ in range(3):
        positions = batch.Positions.from_states(states)
        orders = [draw_orders(rng, state, illegal=rng.random() < 0.5) for state in states]
        after = batch.resolve(positions, positions.encode(orders))
        yield positions, orders, after
        if not (states := [state for state in after if not state.winner and state.phase.kind != "M"]):
            return


def played_out(rng: Random, rules: dip.Rules) -> Iterator[Step]:
    """Seven phases of some random games, starting in a random year."""
    policy = rng.choice(["uniform", "coordinated", "greedy"])
    start = dip.start(rng.choice(["standard", "standard", "chaos", "france_austria"]), rules)
    positions = batch.Positions.from_states([start] * ROWS)
    positions = batch.rollout(positions, rng.randrange(20), rng.getrandbits(32), 1, policy=policy)
    for _ in range(7):
        positions = positions[positions.winner < 0]
        numbers = batch.random_orders(positions, rng.getrandbits(32), policy=policy)
        after = batch.resolve(positions, numbers)
        yield positions, positions.decode(numbers), after
        positions = after


def fail(what: str, state: dip.State, orders: Mapping[str, Any]) -> None:
    texts = {power: [str(order) for order in own] for power, own in orders.items()}
    sys.exit(f"The engines differ on {what}:\n{json.dumps(state.to_dict() | {'orders': texts})}")


def compare(step: Step, seen: Counter[str]) -> None:
    positions, orders, after = step
    for state, given, ours in zip(positions, orders, after, strict=True):
        result = dip.resolve(state, given)
        if result.state != ours or result.state.winner != ours.winner:
            fail("the next state", state, given)
        seen.update(["phases", state.phase.kind.name.lower(), *(["won"] if ours.winner else [])])
        seen.update(f"with {reason}" for reason in RARE & {outcome.reason for outcome in result.outcomes})
    sample, vocabulary = positions[::10], batch.Vocabulary.of(positions.map)
    for state, mask in zip(sample, batch.legal_mask(sample), strict=True):
        listed = [str(order) for own in dip.legal_orders(state).values() for order in own]
        if sorted(listed) != sorted(str(vocabulary[index]) for index in mask.nonzero()[0]):
            fail("the legal orders", state, {})
        seen["masks"] += 1


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--phases", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    rng, seen = Random(arguments.seed), Counter[str]()
    with tqdm(total=arguments.phases, unit=" phases", disable=None) as bar:
        while seen["phases"] < arguments.phases:
            rules = rng.choice([*PRESETS.values(), draw_rules(rng), draw_rules(rng)])
            boards = dip.load_map(), draw_map(rng)
            for steps in (*(crowded(rng, board, rules) for board in boards), played_out(rng, rules)):
                for step in steps:
                    compare(step, seen)
                    bar.update(len(step[0]))
    print("No difference in", ", ".join(f"{count:,} {what}" for what, count in seen.most_common()))


if __name__ == "__main__":
    main()
