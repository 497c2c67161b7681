"""What share of the game each power can expect: a softmax over weighted sums of the powers' signs.

The signs are a power's forecast centres, and the pressure between it and the other players. The forecast
alone cannot tell who is at war with whom. Pressure counts from the third year: before that, units meet over
the neutral centres, and a search that minded it would find odd openings.
"""

from math import exp, log
from typing import Any

import numpy as np

from tabletop_rules.diplomacy.batch._kernels.codes import NO_POWER, WINTER
from tabletop_rules.diplomacy.batch._kernels.compiling import inline, kernel
from tabletop_rules.diplomacy.batch._kernels.workspace import Board, Turn, is_player, placement_in
from tabletop_rules.diplomacy.search._kernels.forecast import (
    CENTERS,
    TERMS,
    forecast,
    season_of,
    years_played,
)
from tabletop_rules.diplomacy.search._kernels.workspace import HORIZONS, Desk, Model

#: Each horizon has four signs, from the forecast part of the centres needed to win: that part, its square,
#: and its logarithm, which is divided between an early and a late sign by the year.
_OF_HORIZON = ("part", "square", "early_log", "late_log")
#: Three more count units: foreign ones in the power's centres, foreign ones beside them, and its own beside
#: foreign centres. Each sign is written so that more is better. The weights are stamped with these names.
SIGN_NAMES = (
    *(f"{sign}_after_{years}_years" for years in HORIZONS for sign in _OF_HORIZON),
    *("invaded", "pressed", "pressing"),
)
PART, SQUARE, EARLY_LOG, LATE_LOG, _PER_HORIZON = range(len(_OF_HORIZON) + 1)
INVADED, PRESSED, PRESSING = map(SIGN_NAMES.index, ("invaded", "pressed", "pressing"))
SIGNS = len(SIGN_NAMES)
#: Added to a part before its logarithm is taken.
_SMALLEST_PART = 0.01
#: After so many years, only the late signs count.
_LONG_GAME = 14
_single: Any = np.float32


@kernel
def share_out(board: Board, model: Model, turn: Turn, desk: Desk) -> None:
    """Fill `desk.shares`. The phase must not be a retreat."""
    shares, powers = desk.shares, board.setup.powers
    if turn.winner != NO_POWER:
        for power in range(powers):
            shares[power] = power == turn.winner
        return
    read_signs(board, model, turn, desk)
    season, best = season_of(turn), -np.inf
    for power in range(powers):
        shares[power] = -np.inf
        if desk.holdings[power, TERMS]:
            score = 0.0
            for sign in range(SIGNS):
                score += model.share_weights[season, sign] * desk.signs[power, sign]
            shares[power], best = score, max(best, score)
    total = 0.0
    for power in range(powers):
        shares[power] = exp(shares[power] - best) if best > -np.inf else is_player(board, power)
        total += shares[power]
    for power in range(powers):
        shares[power] /= total


@kernel
def read_signs(board: Board, model: Model, turn: Turn, desk: Desk) -> None:
    """Fill `desk.signs` for the powers that are in the game."""
    forecast(board, model, turn, desk)
    _count_pressure(board, turn, desk)
    signs, centers = desk.signs, model.sizes.centers
    years = years_played(board, model, turn) + (turn.phase == WINTER)
    age, wariness = _between_0_and_1(years / _LONG_GAME), _between_0_and_1((years - 1) / 2)
    for power in range(board.setup.powers):
        if not desk.holdings[power, TERMS]:
            continue
        near = middle = far = _single(0)
        for center in range(centers):
            near += desk.chances[power, center]
            middle += desk.chances[power, np.uint32(centers + center)]  # type: ignore[index]
            far += desk.chances[power, np.uint32(2 * centers + center)]  # type: ignore[index]
        for horizon, expected in enumerate((near, middle, far)):
            part = expected / model.sizes.centers_to_win
            logarithm, first = log(part + _SMALLEST_PART), _PER_HORIZON * horizon
            signs[power, first + PART] = part
            signs[power, first + SQUARE] = part * part
            signs[power, first + EARLY_LOG] = (1 - age) * logarithm
            signs[power, first + LATE_LOG] = age * logarithm
        for sign in range(INVADED, SIGNS):
            signs[power, sign] *= wariness / (desk.holdings[power, CENTERS] + 2)


@inline
def _between_0_and_1(number: float) -> float:
    return min(max(number, 0.0), 1.0)


@inline
def _count_pressure(board: Board, turn: Turn, desk: Desk) -> None:
    signs = desk.signs
    for power in range(board.setup.powers):
        signs[power, INVADED] = signs[power, PRESSED] = signs[power, PRESSING] = 0
    for province in range(board.setup.provinces):
        if not is_player(board, turn.powers[province]):
            continue
        power, placement = turn.powers[province], board.placements[placement_in(board, turn, province)]
        if is_player(board, turn.owners[province]) and turn.owners[province] != power:
            signs[turn.owners[province], INVADED] -= 1
        for link in range(placement.moves, placement.end):
            owner = turn.owners[board.placements[board.links[link]].province]
            if is_player(board, owner) and owner != power:
                signs[owner, PRESSED] -= 1
                signs[power, PRESSING] += 1
