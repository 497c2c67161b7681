"""Where mypy checks that each game's module is a `Ruleset`. Nothing imports this."""

from tabletop_rules import Ruleset, diplomacy
from tabletop_rules.diplomacy.notation.reading import PowerOrders

DIPLOMACY: Ruleset[diplomacy.State, str, PowerOrders] = diplomacy
