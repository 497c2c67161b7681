"""Train one masked policy for all seven powers by self-play, with sb3-contrib's MaskablePPO.

    make train

It makes only a few updates, on games of two years, where there is little to learn but to take empty centres.
"""

import numpy as np
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import VecEnv
from supersuit.vector import MarkovVectorEnv

from tabletop_rules.rl import DiplomacyEnv


class SelfPlay(VecEnv):
    """One game as a vector of seven environments, in the form that MaskablePPO takes.

    SuperSuit's own adapter cannot be asked for masks. This one also keeps them out of the network's input.
    """

    def __init__(self, env):
        self.powers, self.render_mode = MarkovVectorEnv(env, black_death=True), None
        super().__init__(
            self.powers.num_envs, self.powers.observation_space["observation"], self.powers.action_space
        )

    def reset(self):
        self.seen, _ = self.powers.reset(seed=self._seeds[0])
        return self.seen["observation"]

    def step_async(self, actions):
        self.actions = actions

    def step_wait(self):
        self.seen, rewards, terminated, truncated, infos = self.powers.step(self.actions)
        return self.seen["observation"], rewards, (terminated | truncated).astype(bool), infos

    def action_masks(self):
        return self.seen["action_mask"]

    def env_method(self, name, *args, **kwargs):
        return getattr(self, name)()

    def get_attr(self, name, indices=None):
        return [getattr(self, name)] * self.num_envs

    def set_attr(self, name, value, indices=None):
        setattr(self, name, value)

    def env_is_wrapped(self, wrapper_class, indices=None):
        return [False] * self.num_envs

    def close(self):
        self.powers.close()


def centres_taken(model, env, games=30):
    """How many more centres the powers own at the end of a game than at its start, on average."""
    total = 0
    for _ in range(games):
        seen, _ = env.reset()
        while env.agents:
            boards, masks = (
                np.stack([seen[agent][key] for agent in env.agents]) for key in ("observation", "action_mask")
            )
            actions, _ = model.predict(boards, action_masks=masks)
            seen, rewards, *_ = env.step(dict(zip(env.agents, actions, strict=True)))
            total += sum(rewards.values())
    return total / games


if __name__ == "__main__":
    options = {"years": 2, "keep_eliminated": True}
    model = MaskablePPO(
        "MlpPolicy", SelfPlay(DiplomacyEnv(**options)), 3e-3, n_steps=128, batch_size=224, n_epochs=4, seed=1
    )
    print(f"Centres taken in a game, before: {centres_taken(model, DiplomacyEnv(**options)):.1f}")
    model.learn(total_timesteps=8 * 128 * 7)
    print(f"After 8 updates: {centres_taken(model, DiplomacyEnv(**options)):.1f}")
