"""Learn by self-play in `DiplomacyVectorEnv`, with numpy alone, then play against six random players.

    python examples/train_self_play.py

The policy is a table: an order's score is the sum of three weights, and a unit draws from the softmax of
its legal orders' scores. It is trained by REINFORCE, on the centres that its power goes on to gain.
"""

import numpy as np

from tabletop_rules.diplomacy.batch import OrderKind
from tabletop_rules.rl import DiplomacyVectorEnv

POWERS, PROVINCES, KINDS, SITUATIONS = 7, 75, len(OrderKind), 9
TABLES = (KINDS, SITUATIONS, SITUATIONS, 5), (KINDS, SITUATIONS), (KINDS, POWERS, PROVINCES)
STARTS = np.cumsum([0, *map(np.prod, TABLES)])
DISCOUNT, RATE = 0.85, 0.1


def features(positions, game, power, here, orders):
    """Which three weights each order has."""
    layout, kind = positions.layout, orders & 15
    helped = np.where((kind >= OrderKind.SUPPORT_HOLD) & (kind <= OrderKind.CONVOY), orders >> 4 & 8191, here)
    stays = (kind <= OrderKind.HOLD) | (kind == OrderKind.SUPPORT_HOLD) | (kind >= OrderKind.DISBAND)
    target = np.where(stays, helped, layout.location_provinces[orders >> 17])

    def situation(province):
        """No centre, its own or another's; and no unit, its own or another's."""
        owner, holder = positions.owners[game, province], positions.unit_powers[game, province]
        return 3 * layout.centers[province] * (1 + (owner != power)) + (holder >= 0) * (1 + (holder != power))

    cells = (
        (kind, situation(here), situation(target), positions.phase[game]),
        (kind, situation(helped)),
        (kind, power, target),
    )
    return (
        np.array([np.ravel_multi_index(*pair) for pair in zip(cells, TABLES, strict=True)]) + STARTS[:3, None]
    )


def act(env, infos, weights, rng):
    """The actions of all powers, and what `train` needs to know of each legal order."""
    legal = infos["legal_orders"]
    game, unit, place = np.nonzero(legal)
    orders, power, here = (
        legal[game, unit, place],
        infos["agents"][game, unit],
        infos["provinces"][game, unit],
    )
    cells = features(env.positions, game, power, here, orders)
    scores, firsts, number = weights[cells].sum(axis=0), np.flatnonzero(place == 0), np.cumsum(place == 0) - 1
    noisy = scores + rng.gumbel(size=len(scores))  # The highest of these is a draw from the softmax.
    chosen = noisy == np.maximum.reduceat(noisy, firsts)[number]
    chances = np.exp(scores) / np.add.reduceat(np.exp(scores), firsts)[number]
    actions = np.zeros(env.action_space.shape, np.int32)
    actions[game[chosen], here[chosen]] = orders[chosen]
    return actions, (game, power, cells, chosen - chances)


def train(updates, rng, games=128):
    env, weights, squares = DiplomacyVectorEnv(games, years=6), np.zeros(STARTS[-1]), 0
    for _ in range(updates):
        _, infos = env.reset(seed=int(rng.integers(2**32)))
        steps, playing = [], np.ones(games, bool)
        while playing.any():
            actions, choices = act(env, infos, weights, rng)
            _, rewards, terminations, _, infos = env.step(actions)
            steps.append((choices, rewards * playing[:, None], playing))
            playing = playing & ~terminations
        gradient = gains = 0
        for (game, power, cells, surprises), rewards, playing in reversed(steps):
            gains = rewards + DISCOUNT * gains
            advantages = (gains - gains[playing].mean(axis=0)) * playing[:, None]
            gradient += np.bincount(
                cells.ravel(), np.tile(surprises * advantages[game, power], 3), len(weights)
            )
        squares = 0.9 * squares + 0.1 * gradient**2
        weights += RATE * gradient / (np.sqrt(squares) + 1)
    return weights


def against_random(weights, rng, games=700):
    """The mean share of ten-year games, with each power in turn, and its standard error."""
    env, seats = DiplomacyVectorEnv(games, years=10, reward="share"), np.arange(games) % POWERS
    _, infos = env.reset(seed=1)
    shares, playing = np.zeros(games), np.ones(games, bool)
    while playing.any():
        own, _ = act(env, infos, weights, rng)
        actions = np.where(env.positions.orderers == seats[:, None], own, env.random_actions())
        _, rewards, terminations, _, infos = env.step(actions)
        shares += rewards[np.arange(games), seats] * playing
        playing &= ~terminations
    return shares.mean(), shares.std(ddof=1) / games**0.5


if __name__ == "__main__":
    rng = np.random.default_rng(1)
    for updates in (0, 200):
        mean, error = against_random(train(updates, rng), rng)
        print(f"Share against six random players after {updates} updates: {mean:.3f} ± {error:.3f}")
