"""Diplomacy. This module is a `tabletop_rules.Ruleset`, and the names here are its whole interface."""

from tabletop_rules.diplomacy import baselines as baselines
from tabletop_rules.diplomacy import notebook as notebook
from tabletop_rules.diplomacy._explain.description.text import describe
from tabletop_rules.diplomacy._games import matches as _matches  # noqa: F401 (it registers its rules)
from tabletop_rules.diplomacy._games.game import Discrepancy, Ending, Game, UnreadOrder
from tabletop_rules.diplomacy._games.loading import read_games
from tabletop_rules.diplomacy._games.scoring import score
from tabletop_rules.diplomacy._judge.outcomes import Outcome, Reason, Status, Strength
from tabletop_rules.diplomacy._judge.seasons import actors
from tabletop_rules.diplomacy._model.maps.map import Map, load_map
from tabletop_rules.diplomacy._model.orders import (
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
from tabletop_rules.diplomacy._model.phase import Phase, PhaseKind, Season
from tabletop_rules.diplomacy._model.rules import Rules
from tabletop_rules.diplomacy._model.state import State
from tabletop_rules.diplomacy._model.units import Unit, UnitType
from tabletop_rules.diplomacy._notation.reading import parse_order
from tabletop_rules.diplomacy._notation.sheets.reader import Sheet, read_sheet
from tabletop_rules.diplomacy._notation.writing import format_order
from tabletop_rules.diplomacy._play.legal_form import legal_form
from tabletop_rules.diplomacy._play.resolution import Resolution
from tabletop_rules.diplomacy._play.ruleset import (
    check,
    legal_orders,
    negotiation,
    random_orders,
    resolve,
    standings,
    start,
    view,
)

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
    "UnreadOrder",
    "Waive",
    "actors",
    "check",
    "describe",
    "format_order",
    "legal_form",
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
