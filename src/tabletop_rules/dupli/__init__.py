"""Dupli (デュプリ). This module is a `tabletop_rules.Ruleset`, and the names here are its whole interface."""

from tabletop_rules.dupli._advice import Advice, advise
from tabletop_rules.dupli._bots import equilibrium_bot, random_bot, sampling_bot, search_bot
from tabletop_rules.dupli._cards import Card
from tabletop_rules.dupli._effects import Choice, Target
from tabletop_rules.dupli._play import Resolution, check, random_orders, resolve, standings, start
from tabletop_rules.dupli._rounds import best_target, play_round
from tabletop_rules.dupli._rules import Rules
from tabletop_rules.dupli._solver import Solution, solve
from tabletop_rules.dupli._state import State
from tabletop_rules.dupli._view import View, actors, legal_orders, view
from tabletop_rules.dupli._war import War

__all__ = [
    "Advice",
    "Card",
    "Choice",
    "Resolution",
    "Rules",
    "Solution",
    "State",
    "Target",
    "View",
    "War",
    "actors",
    "advise",
    "best_target",
    "check",
    "equilibrium_bot",
    "legal_orders",
    "play_round",
    "random_bot",
    "random_orders",
    "resolve",
    "sampling_bot",
    "search_bot",
    "solve",
    "standings",
    "start",
    "view",
]
