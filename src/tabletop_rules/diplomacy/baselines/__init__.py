"""Simple players to measure a bot against. Each is a function of `(state, player, rng)`, with no memory."""

from tabletop_rules.diplomacy.baselines._compiled import equilibrium, greedy, habits
from tabletop_rules.diplomacy.baselines._influence import influence

__all__ = ["equilibrium", "greedy", "habits", "influence"]
