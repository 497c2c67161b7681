"""A bot that searches one turn: it tries its own candidate orders against samples of everybody else's.

    python examples/one_turn_search.py

It needs the extra `fast`.
"""

import numpy as np

from tabletop_rules import diplomacy as dip
from tabletop_rules.diplomacy import batch


def search(
    state: dip.State, power: str, seed: int, candidates: int = 200, replies: int = 50
) -> tuple[dip.Order, ...]:
    """The candidate that leaves the power with the most centres, owned or occupied, on average."""
    one = batch.Positions.from_states([state])
    me = one.layout.powers.index(power)
    policies = ("greedy", "coordinated")
    own = np.vstack(
        [batch.random_orders(one.repeat(candidates // 2), seed, policy=policy) for policy in policies]
    )
    others = batch.random_orders(one.repeat(replies), seed + 1, policy="greedy")

    # Every candidate against every reply, in one call.
    pairs = np.where(one.orderers[0] == me, own[:, None], others[None, :]).reshape(-1, own.shape[1])
    after = batch.resolve(one.repeat(len(pairs)), pairs)

    holders = np.where(after.units > 0, after.unit_powers, after.owners)
    centers = (holders == me) & np.isin(one.layout.provinces, state.map.supply_centers)
    value = centers.sum(axis=1) + 0.1 * (after.unit_powers == me).sum(axis=1)
    best = value.reshape(len(own), replies).mean(axis=1).argmax()
    return one.decode(own[[best]])[0].get(power, ())


if __name__ == "__main__":
    from random import Random

    rng, state = Random(1), dip.start()
    while state.phase.year < 1905 and dip.actors(state):
        orders = {power: dip.random_orders(state, power, rng) for power in dip.actors(state)}
        orders["FRANCE"] = search(state, "FRANCE", rng.getrandbits(32))
        print(state.phase, ", ".join(map(str, orders["FRANCE"])))
        state = dip.resolve(state, orders).state
    print("Centres against six random players:", dip.standings(state)["FRANCE"])
