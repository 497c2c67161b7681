"""Many positions at once, in arrays, judged by compiled code. Needs the extra `fast`."""

from tabletop_rules._common.extras import needs_extra

with needs_extra("fast", "the batch engine"):
    import numba as _numba  # noqa: F401

from tabletop_rules.diplomacy.batch._engine import legal_mask, random_orders, resolve
from tabletop_rules.diplomacy.batch._layout import Layout
from tabletop_rules.diplomacy.batch._orders import OrderKind
from tabletop_rules.diplomacy.batch._positions import Positions
from tabletop_rules.diplomacy.batch._rollout import rollout, settle
from tabletop_rules.diplomacy.batch._training import TrainingSet, training_set
from tabletop_rules.diplomacy.batch._vocabulary import Vocabulary

__all__ = [
    "Layout",
    "OrderKind",
    "Positions",
    "TrainingSet",
    "Vocabulary",
    "legal_mask",
    "random_orders",
    "resolve",
    "rollout",
    "settle",
    "training_set",
]
