"""Diplomacy. This module is a `tabletop_rules.Ruleset`, and the names here are its whole interface."""

from tabletop_rules.diplomacy._map import Map, load_map
from tabletop_rules.diplomacy._orders import (
    Build,
    Convoy,
    Disband,
    Hold,
    Move,
    Order,
    Retreat,
    SupportHold,
    SupportMove,
    Waive,
)
from tabletop_rules.diplomacy._phase import Phase, PhaseKind, Season
from tabletop_rules.diplomacy._play import (
    check,
    legal_orders,
    negotiation,
    random_orders,
    resolve,
    standings,
    start,
    view,
)
from tabletop_rules.diplomacy._rules import Rules
from tabletop_rules.diplomacy._state import State
from tabletop_rules.diplomacy._units import Unit, UnitType
from tabletop_rules.diplomacy.judge.outcomes import Outcome, Reason, Status, Strength
from tabletop_rules.diplomacy.judge.resolution import Resolution
from tabletop_rules.diplomacy.judge.seasons import actors
from tabletop_rules.diplomacy.notation.reading import parse_order
from tabletop_rules.diplomacy.notation.sheets import Sheet, read_sheet
from tabletop_rules.diplomacy.notation.writing import format_order
from tabletop_rules.diplomacy.records.game import Discrepancy, Ending, Game
from tabletop_rules.diplomacy.records.loading import read_games
from tabletop_rules.diplomacy.records.scoring import score

__all__ = [
    "Build",
    "Convoy",
    "Disband",
    "Discrepancy",
    "Ending",
    "Game",
    "Hold",
    "Map",
    "Move",
    "Order",
    "Outcome",
    "Phase",
    "PhaseKind",
    "Reason",
    "Resolution",
    "Retreat",
    "Rules",
    "Season",
    "Sheet",
    "State",
    "Status",
    "Strength",
    "SupportHold",
    "SupportMove",
    "Unit",
    "UnitType",
    "Waive",
    "actors",
    "check",
    "format_order",
    "legal_orders",
    "load_map",
    "negotiation",
    "parse_order",
    "random_orders",
    "read_games",
    "read_sheet",
    "resolve",
    "score",
    "standings",
    "start",
    "view",
]
