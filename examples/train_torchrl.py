"""Train one masked policy for all seven powers by self-play, with TorchRL's PPO loss.

    make train

It makes only a few updates, on games of two years, where there is little to learn but to take empty centres.
"""

import torch
from tensordict.nn import TensorDictModule
from torch import nn
from torch.distributions import Categorical, Independent
from torchrl.collectors import Collector
from torchrl.envs import PettingZooWrapper
from torchrl.modules import ProbabilisticActor
from torchrl.objectives import ClipPPOLoss

from tabletop_rules.rl import DiplomacyEnv

BOARD, MASK, ACTION = (
    ("powers", "observation", "observation"),
    ("powers", "action_mask"),
    ("powers", "action"),
)


def wrap(game):
    """The powers as one group, so that their tensors are stacked."""
    return PettingZooWrapper(game, group_map={"powers": game.possible_agents}, categorical_actions=True)


def network(game, outputs):
    inputs = game.observation_space(game.possible_agents[0])["observation"].low.size
    return nn.Sequential(nn.Flatten(-2), nn.Linear(inputs, 64), nn.Tanh(), nn.Linear(64, outputs))


def masked_policy(game):
    sizes = game.action_space(game.possible_agents[0]).nvec.tolist()

    class Orders(Independent):
        """A masked choice for each province. TorchRL has no distribution for choices of unequal sizes."""

        def __init__(self, logits, mask):
            parts = logits.masked_fill(~mask, -1e9).split(sizes, -1)
            padded = [nn.functional.pad(part, (0, max(sizes) - part.shape[-1]), value=-1e9) for part in parts]
            super().__init__(Categorical(logits=torch.stack(padded, -2)), 1)

    return ProbabilisticActor(
        TensorDictModule(network(game, sum(sizes)), [BOARD], [("powers", "logits")]),
        in_keys={"logits": ("powers", "logits"), "mask": MASK},
        out_keys=[ACTION],
        distribution_class=Orders,
        return_log_prob=True,
    )


def train(game, updates, steps=64):
    policy = masked_policy(game)
    loss = ClipPPOLoss(policy, TensorDictModule(network(game, 1), [BOARD], [("powers", "value")]))
    loss.set_keys(
        action=ACTION, **{key: ("powers", key) for key in ("value", "reward", "done", "terminated")}
    )
    optimizer = torch.optim.Adam(loss.parameters(), 3e-3)
    batches = Collector(
        wrap(game),
        policy,
        frames_per_batch=steps,
        total_frames=updates * steps,
        auto_register_policy_transforms=False,
    )
    for batch in batches:
        with torch.no_grad():
            loss.value_estimator(batch)
        for _ in range(4):
            losses = loss(batch)
            optimizer.zero_grad()
            (losses["loss_objective"] + losses["loss_critic"] + losses["loss_entropy"]).backward()
            optimizer.step()
        taken = batch["next", "powers", "reward"].sum() / batch["next", "done"].sum()
        print(f"Centres taken in a game: {taken:.1f}")


if __name__ == "__main__":
    torch.manual_seed(1)
    train(DiplomacyEnv(years=2, keep_eliminated=True), updates=5)
