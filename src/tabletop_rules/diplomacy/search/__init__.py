"""What a position is worth, and what each power should play. Needs the extra `fast`."""

from tabletop_rules._common.extras import needs_extra

with needs_extra("fast", "the search"):
    import numba as _numba  # noqa: F401
    import pysat as _pysat  # noqa: F401
    import scipy as _scipy  # noqa: F401

from tabletop_rules.diplomacy._games.review import Review
from tabletop_rules.diplomacy.search._analysis import Analysis, Estimate, analyse
from tabletop_rules.diplomacy.search._bot import bot
from tabletop_rules.diplomacy.search._evaluation import evaluate
from tabletop_rules.diplomacy.search._review.rows import review

__all__ = ["Analysis", "Estimate", "Review", "analyse", "bot", "evaluate", "review"]
