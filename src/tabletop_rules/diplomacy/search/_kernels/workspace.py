"""What the search's kernels work on, beside the batch engine's `Board` and `Turn`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, NamedTuple

import numpy as np

from tabletop_rules.diplomacy.batch._kernels.compiling import digest_of
from tabletop_rules.diplomacy.batch._kernels.workspace import Array, Count, dtype_of

#: The evaluation forecasts who owns each centre at the end of this year, and so many years later.
HORIZONS = (0, 2, 5)
#: The evaluation has weights for a position before a spring's moves, and for one before an autumn's.
SPRING, AUTUMN = range(2)
#: What gives a power a claim on centres, apart from its units. A centre has a row of claims for each.
OWNS_HOME, OWNS_OTHER, CAN_BUILD, CENTER_ROWS = range(4)


class Sizes:
    """`first_center_row` is where the rows of `Model.claims` for placements end."""

    centers: Count
    first_center_row: Count
    first_year: Count
    centers_to_win: Annotated[float, np.float64]


SIZES = dtype_of(Sizes, f"source_{digest_of(Path(__file__).parent)}")


class Model(NamedTuple):
    """The weights, laid out for one map. A column is `horizon * centers + center`."""

    sizes: Sizes
    #: By province: its number among the centres.
    center_of: Array[int]
    #: By season, row and column. There is a row for each placement, then three for each centre.
    claims: Array[float]
    #: By season and column: the claim of nobody on a centre that has no owner.
    neutrality: Array[float]
    #: By season and sign: see `shares`.
    share_weights: Array[float]
    #: The network of `habits`: by feature and hidden unit, then by hidden unit.
    feature_weights: Array[float]
    output_weights: Array[float]
    #: By era, and by `habits.key_of` and situation: what players of this map like, apart from the features.
    preferences: Array[float]


class Evaluating(NamedTuple):
    """A job: each row's shares and centres, after its `orders` if there are any."""

    orders: Sequence[Array[int]]
    shares: Sequence[Array[float]]
    centers: Sequence[Array[int]]


class Climbing(NamedTuple):
    """A job: improve the power's orders in `plans[0]` against every row of `others`."""

    power: int
    seed: int
    effort: int
    #: By province: whether its order may be changed.
    is_open: Array[bool]
    others: Sequence[Array[int]]
    #: `plans[1]` is room for a changed plan, and `results` for each plan's share against each row.
    plans: Sequence[Array[int]]
    results: Sequence[Array[float]]


class Weighing(NamedTuple):
    """A job: add to `likelihoods` how well each aim explains that one position led to another."""

    seed: int
    sweeps: int
    #: The orders of the power that watches.
    known: Array[int]
    #: By unit: its province and its aim so far. The last two are by unit and slot.
    origins: Sequence[int]
    slots: Array[int]
    chances: Sequence[Array[float]]
    likelihoods: Array[float]


class Desk(NamedTuple):
    """One thread's scratch space."""

    #: The position's allowed retreats, and the batch engine's room for its possible moves.
    retreats: Array[int]
    possible: Array[int]

    #: The position as a list of terms. Each adds an amount of one row of claims to one power.
    term_powers: Array[int]
    term_rows: Array[int]
    term_amounts: Array[float]
    #: By power: its units, centres, free building sites, and terms.
    holdings: Array[int]
    #: By power and column: its claim, and then its chance of owning that centre.
    chances: Array[float]
    #: By column: the highest claim, and the sum of the odds.
    highest: Array[float]
    total: Array[float]
    #: By power and sign: what its share is worked out from.
    signs: Array[float]
    #: By power: its expected share of the game.
    shares: Array[float]

    #: The orders that a unit is choosing from, and the odds of each.
    options: Array[int]
    odds: Array[float]
    features: Array[int]
    hidden: Array[float]
    #: By province: whether its fleet may be asked to convoy, and the sea from which an army would land there.
    is_free: Array[bool]
    landing: Array[int]
    #: By province: where the last unit that was ordered into it stands.
    entrant: Array[int]
