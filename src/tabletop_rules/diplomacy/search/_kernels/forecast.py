"""Who will own each centre.

Every unit, owned centre and pending build adds to its power's claim on every centre. A softmax over the
powers turns the claims into chances of owning each centre at three horizons. A neutral power
never moves, so it has no terms: it only helps to keep the centre that it owns or stands in from every player.
"""

from typing import Any

import numpy as np

from tabletop_rules.diplomacy.batch._kernels.adjustments import is_build_site
from tabletop_rules.diplomacy.batch._kernels.codes import (
    EMPTY,
    FALL_MOVEMENT,
    NO_POWER,
    NONE,
    RETREAT,
    WINTER,
)
from tabletop_rules.diplomacy.batch._kernels.compiling import inline, kernel
from tabletop_rules.diplomacy.batch._kernels.retreats import is_allowed
from tabletop_rules.diplomacy.batch._kernels.workspace import (
    Board,
    Turn,
    is_neutral,
    is_player,
    pack,
    placement_in,
)
from tabletop_rules.diplomacy.search._kernels.workspace import (
    AUTUMN,
    CAN_BUILD,
    CENTER_ROWS,
    HORIZONS,
    OWNS_HOME,
    OWNS_OTHER,
    SPRING,
    Desk,
    Model,
)

#: The columns of `Desk.holdings`.
UNITS, CENTERS, SITES, TERMS = range(4)

# Arithmetic stays in 32 bits, so that the processor does twice as much of it at once.
_single: Any = np.float32
_ONE, _HALF, _SIXTH, _SIXTY_FOURTH, _NO_CLAIM, _LEAST_EXPONENT = map(
    _single, (1, 1 / 2, 1 / 6, 1 / 64, -1e9, -25)
)


@inline
def season_of(turn: Turn) -> int:
    """A winter counts as the spring that follows it, since a winter with nothing to adjust is skipped."""
    return AUTUMN if turn.phase == FALL_MOVEMENT else SPRING


@inline
def years_played(board: Board, model: Model, turn: Turn) -> int:
    """How many springs came before that of this year."""
    return (turn.year - model.sizes.first_year) // board.setup.year_step


@kernel
def order_retreats(board: Board, turn: Turn, desk: Desk) -> None:
    """A unit retreats to a centre that its power lacks, or else to its own, or where it has most room."""
    for province in range(board.setup.provinces):
        turn.orders[province], turn.tally[province] = NONE, NO_POWER
    for province in range(board.setup.provinces):
        if turn.dislodged[province] == EMPTY:
            continue
        power, best, chosen = turn.dislodged_powers[province], -1, 0
        placement = board.placements[board.placement_of[province, turn.dislodged[province]]]
        for link in range(placement.moves, placement.end):
            there = board.placements[board.links[link]]
            if is_allowed(desk.retreats, link) and turn.tally[there.province] != power:
                worth = board.provinces[there.province].is_center * (
                    1 + (turn.owners[there.province] != power)
                )
                worth = worth * len(board.placements) + there.end - there.moves
                if worth > best:
                    best, chosen = worth, board.links[link]
        if chosen:
            turn.orders[province] = pack(RETREAT, 0, board.placements[chosen].location)
            turn.tally[board.placements[chosen].province] = power


@kernel
def list_terms(board: Board, model: Model, turn: Turn, desk: Desk) -> int:
    """Fill the terms and holdings of `desk`, and return the number of terms.

    In winter a power's builds are spread over its free sites, and its removals over all of its units.
    """
    holdings, first_center_row, count = desk.holdings, model.sizes.first_center_row, 0
    for power in range(board.setup.powers):
        for column in (UNITS, CENTERS, SITES, TERMS):
            holdings[power, column] = 0
    for province in range(board.setup.provinces):
        desk.term_powers[count] = turn.powers[province]
        desk.term_rows[count] = placement_in(board, turn, province)
        count += is_player(board, turn.powers[province])
    units = count
    for term in range(units):
        holdings[desk.term_powers[term], UNITS] += 1
    for center in range(model.sizes.centers):
        province = board.links[board.setup.centers + center]
        owner, row = turn.owners[province], first_center_row + CENTER_ROWS * center
        if not is_player(board, owner):
            continue
        is_home = board.provinces[province].home_of == owner
        holdings[owner, CENTERS] += 1
        desk.term_powers[count], desk.term_rows[count] = owner, row + (OWNS_HOME if is_home else OWNS_OTHER)
        count += 1
        if turn.phase == WINTER and turn.units[province] == EMPTY and is_build_site(board, province, owner):
            holdings[owner, SITES] += 1
            desk.term_powers[count], desk.term_rows[count] = owner, row + CAN_BUILD
            count += 1
    for term in range(count):
        power, amount = desk.term_powers[term], 1.0
        if turn.phase == WINTER and term < units:
            amount = min(1.0, holdings[power, CENTERS] / holdings[power, UNITS])
        elif turn.phase == WINTER and (desk.term_rows[term] - first_center_row) % CENTER_ROWS == CAN_BUILD:
            amount = min(
                1.0, max(0, holdings[power, CENTERS] - holdings[power, UNITS]) / holdings[power, SITES]
            )
        desk.term_amounts[term] = amount
        holdings[power, TERMS] += amount > 0
    return count


@kernel
def forecast(board: Board, model: Model, turn: Turn, desk: Desk) -> None:
    """Fill `desk.chances`. The phase must not be a retreat."""
    count, season, columns = list_terms(board, model, turn, desk), season_of(turn), len(desk.total)
    chances, claims, highest, total = desk.chances, model.claims, desk.highest, desk.total
    for power in range(board.setup.powers):
        for column in range(columns):
            chances[power, column] = 0
    for term in range(count):
        power, row, amount = desk.term_powers[term], desk.term_rows[term], desk.term_amounts[term]
        for column in range(columns):
            chances[power, column] += amount * claims[season, row, column]

    for center in range(model.sizes.centers):
        province = board.links[board.setup.centers + center]
        is_owned = is_player(board, turn.owners[province])
        for horizon in range(len(HORIZONS)):
            column = horizon * model.sizes.centers + center
            total[column] = highest[column] = _NO_CLAIM if is_owned else model.neutrality[season, column]
        if is_neutral(board, turn.powers[province]):
            _add_garrison(board, model, turn, desk, center)
    for power in range(board.setup.powers):
        for column in range(columns if desk.holdings[power, TERMS] else 0):
            highest[column] = max(highest[column], chances[power, column])
    for column in range(columns):
        total[column] = _exp(total[column] - highest[column])
    for power in range(board.setup.powers):
        for column in range(columns if desk.holdings[power, TERMS] else 0):
            chances[power, column] = _exp(chances[power, column] - highest[column])
            total[column] += chances[power, column]
    for column in range(columns):
        total[column] = _ONE / total[column]
    for power in range(board.setup.powers):
        for column in range(columns):
            chances[power, column] *= total[column]


@inline
def _add_garrison(board: Board, model: Model, turn: Turn, desk: Desk, center: int) -> None:
    """A neutral unit in a centre has the claim of a power with just that unit and that centre."""
    season, unit = season_of(turn), placement_in(board, turn, board.links[board.setup.centers + center])
    owning = model.sizes.first_center_row + CENTER_ROWS * center + OWNS_OTHER
    for column in range(center, len(desk.total), model.sizes.centers):
        claim = model.claims[season, unit, column] + model.claims[season, owning, column]
        desk.total[column] = desk.highest[column] = max(desk.total[column], claim)


@inline
def _exp(exponent: float) -> float:
    """Nearly `exp` of a number below 0. Unlike `exp`, it compiles to instructions that do many at once."""
    small = max(exponent, _LEAST_EXPONENT) * _SIXTY_FOURTH
    power: float = _ONE + small * (_ONE + small * (_HALF + small * _SIXTH))
    for _ in range(6):
        power *= power
    return power
