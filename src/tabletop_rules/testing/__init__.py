"""Running Diplomacy cases, and checking that a game keeps the `Ruleset` contract.

The pytest plugin is `tabletop_rules.testing.plugin`.
"""

from tabletop_rules.diplomacy._games.cases import Case, read_cases
from tabletop_rules.diplomacy._games.replay import Adjudicator, CaseFailure, run_case
from tabletop_rules.testing._conformance import check_ruleset

__all__ = ["Adjudicator", "Case", "CaseFailure", "check_ruleset", "read_cases", "run_case"]
