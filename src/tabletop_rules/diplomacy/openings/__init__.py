"""Openings on the standard map, in pandas frames.

All but `name_of` need the extra `analysis`. `evaluate` and `equilibrium` need `fast` too.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from tabletop_rules._common.extras import needs_extra
from tabletop_rules.diplomacy.openings._names import name_of

if TYPE_CHECKING:
    from tabletop_rules.diplomacy.openings._archives import played, statistics
    from tabletop_rules.diplomacy.openings._charts import draw_chart, draw_shares
    from tabletop_rules.diplomacy.openings._evaluation import Equilibrium, equilibrium, evaluate
    from tabletop_rules.diplomacy.openings._explorer import Explorer
    from tabletop_rules.diplomacy.openings._lists import named, order_sets, survey
    from tabletop_rules.diplomacy.openings._matchups import matchup

__all__ = [
    "Equilibrium",
    "Explorer",
    "draw_chart",
    "draw_shares",
    "equilibrium",
    "evaluate",
    "matchup",
    "name_of",
    "named",
    "order_sets",
    "played",
    "statistics",
    "survey",
]

_MODULES = {
    "_archives": ("played", "statistics"),
    "_charts": ("draw_chart", "draw_shares"),
    "_evaluation": ("Equilibrium", "equilibrium", "evaluate"),
    "_explorer": ("Explorer",),
    "_lists": ("named", "order_sets", "survey"),
    "_matchups": ("matchup",),
}


def __getattr__(name: str) -> object:
    for module, names in _MODULES.items():
        if name in names:
            with needs_extra("analysis", f"openings.{name}"):
                import_module("pandas"), import_module("scipy")
            return getattr(import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return list(__all__)
