"""Rules of simultaneous-move games: sealed orders go in, a resolution comes out."""

from tabletop_rules._errors import FaultsError, OrderError, Problem, RulesError
from tabletop_rules._ruleset import Resolved, Ruleset
from tabletop_rules._sealed import SealedOrders

__all__ = ["FaultsError", "OrderError", "Problem", "Resolved", "RulesError", "Ruleset", "SealedOrders"]
