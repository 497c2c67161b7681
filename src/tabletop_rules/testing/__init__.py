"""Running Diplomacy cases (docs/cases.md). The pytest plugin is `tabletop_rules.testing.plugin`."""

from tabletop_rules.diplomacy.records.cases import Case, read_cases
from tabletop_rules.diplomacy.records.replay import Adjudicator, CaseFailure, run_case

__all__ = ["Adjudicator", "Case", "CaseFailure", "read_cases", "run_case"]
