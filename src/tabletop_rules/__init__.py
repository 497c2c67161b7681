"""Rules of simultaneous-move games: sealed orders go in, a resolution comes out."""

from tabletop_rules._common.errors import FaultsError, OrderError, Problem, RulesError
from tabletop_rules._common.extras import MissingExtraError
from tabletop_rules._referee.commitment import Commitment
from tabletop_rules._referee.match_results import Failure, Match, MatchGame, Share
from tabletop_rules._referee.matches import match
from tabletop_rules._referee.negotiation import Message, Negotiation
from tabletop_rules._referee.ruleset import Resolved, Ruleset
from tabletop_rules._referee.sealed import SealedOrders
from tabletop_rules._referee.table import Table

__version__ = "2.0.0"

__all__ = [
    "Commitment",
    "Failure",
    "FaultsError",
    "Match",
    "MatchGame",
    "Message",
    "MissingExtraError",
    "Negotiation",
    "OrderError",
    "Problem",
    "Resolved",
    "RulesError",
    "Ruleset",
    "SealedOrders",
    "Share",
    "Table",
    "match",
]
