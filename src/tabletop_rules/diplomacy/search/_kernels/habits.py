"""Drawing the orders of a movement phase as people give them.

The units of all powers decide one after another, in a random sequence, and each sees the earlier decisions.
In a first round each moves or stays. In a second, each unit that stayed holds or gives a support. A small
network scores every option from features that exist on any map, and a table adds the map's own preferences.
"""

from math import copysign, exp, sqrt
from typing import Any

import numpy as np

from tabletop_rules.diplomacy.batch._kernels.codes import (
    ARMY,
    EMPTY,
    FLEET,
    HOLD,
    MOVE,
    NO_POWER,
    NONE,
    NOWHERE,
    SUPPORT_HOLD,
    SUPPORT_MOVE,
    VIA,
)
from tabletop_rules.diplomacy.batch._kernels.compiling import inline, kernel
from tabletop_rules.diplomacy.batch._kernels.random_numbers import random_below
from tabletop_rules.diplomacy.batch._kernels.workspace import (
    Board,
    Turn,
    destination_in,
    kind_in,
    other_in,
    placement_in,
    reaches,
    target_of,
)
from tabletop_rules.diplomacy.search._kernels.forecast import forecast, season_of
from tabletop_rules.diplomacy.search._kernels.options import (
    give_order,
    list_moves,
    list_supports,
)
from tabletop_rules.diplomacy.search._kernels.workspace import SPRING, Desk, Model

#: The two rounds.
MOVES, SUPPORTS = range(2)
#: An option has this many features, and each feature has fewer than `FEATURE_VALUES` values.
FEATURES, FEATURE_VALUES = 17, 36
#: The first spring, the first autumn, and the rest of the game.
ERAS = 3
#: A preference depends on whether foreign units reach the aim, or the unit, and whether the aim is occupied.
SITUATIONS = 8
#: The sorts of option.
_STAY, _STEP, _VOYAGE, _HOLD, _HELP_OWN_HOLD, _HELP_OWN_MOVE, _HELP_FOREIGN_HOLD, _HELP_FOREIGN_MOVE = range(
    8
)
DICE = 1 << 30
_single: Any = np.float32


@kernel
def draw_as_people(board: Board, model: Model, turn: Turn, desk: Desk, negotiate: bool) -> None:
    """Fill `turn.orders`. Only powers that `negotiate` support foreign units."""
    line_up(board, model, turn, desk)
    for round in (MOVES, SUPPORTS):
        for index in range(turn.shuffled_count):
            province = turn.shuffled[index]
            count, total = list_options(board, turn, desk, province, round, negotiate), 0.0
            if count < 2:
                turn.orders[province] = max(turn.orders[province], HOLD)
                continue
            for option in range(count):
                total += exp(_score(board, model, turn, desk, province, round, desk.options[option]))
                desk.odds[option] = total
            chosen, drawn = 0, total * random_below(turn, DICE) / DICE
            while chosen < count - 1 and desk.odds[chosen] <= drawn:
                chosen += 1
            decide(board, turn, desk, province, desk.options[chosen])


@kernel
def line_up(board: Board, model: Model, turn: Turn, desk: Desk) -> None:
    """Clear the orders, and shuffle the units. An army that might sail decides before the fleets do."""
    forecast(board, model, turn, desk)
    count = first = 0
    for province in range(board.setup.provinces):
        turn.orders[province], desk.is_free[province], desk.entrant[province] = NONE, True, NOWHERE
        if turn.units[province] != EMPTY:
            other = random_below(turn, count + 1)
            turn.shuffled[count], turn.shuffled[other] = turn.shuffled[other], province
            count += 1
    turn.shuffled_count = count
    for index in range(count):
        if _is_army_by_own_fleet(board, turn, turn.shuffled[index]):
            turn.shuffled[index], turn.shuffled[first] = turn.shuffled[first], turn.shuffled[index]
            first += 1


@inline
def _is_army_by_own_fleet(board: Board, turn: Turn, province: int) -> bool:
    found = False
    for link in range(board.provinces[province].seas, board.provinces[province].shores):
        found |= turn.powers[board.links[link]] == turn.powers[province]
    return found and turn.units[province] == ARMY


@kernel
def list_options(board: Board, turn: Turn, desk: Desk, province: int, round: int, negotiate: bool) -> int:
    """Fill `desk.options`, a hold first. Returns their number: 0 if the unit has no decision now."""
    desk.options[0] = HOLD
    if round == MOVES:
        return list_moves(board, turn, desk, province, 1) if turn.orders[province] == NONE else 0
    return list_supports(board, turn, desk, province, 1, negotiate) if turn.orders[province] == HOLD else 0


@inline
def decide(board: Board, turn: Turn, desk: Desk, province: int, order: int) -> None:
    give_order(turn, desk, province, order)
    if target_of(board, order) != NOWHERE:
        desk.is_free[province], desk.entrant[target_of(board, order)] = False, province


@inline
def _score(
    board: Board, model: Model, turn: Turn, desk: Desk, province: int, round: int, order: int
) -> float:
    key = describe(board, model, turn, desk, province, round, order)
    hidden, width = desk.hidden, len(desk.hidden)
    for unit in range(width):
        hidden[unit] = 0
    for feature in range(FEATURES):
        row = desk.features[feature]
        for unit in range(width):
            hidden[unit] += model.feature_weights[row, unit]
    score = model.preferences[era_of(model, turn), key]
    for unit in range(width):
        score += max(hidden[unit], _single(0)) * model.output_weights[unit]
    return score


@inline
def era_of(model: Model, turn: Turn) -> int:
    return season_of(turn) if turn.year == model.sizes.first_year else ERAS - 1


@kernel
def describe(
    board: Board, model: Model, turn: Turn, desk: Desk, province: int, round: int, order: int
) -> int:
    """Fill `desk.features` with rows of the network's weights, and return the column of preferences."""
    power, season, sort = turn.powers[province], season_of(turn), _sort_of(turn, province, round, order)
    target = _aim_of(board, province, order)
    # Staying, moving, and giving a support.
    manner = 0 if sort == _STAY or sort == _HOLD else 1 if sort <= _VOYAGE else 2
    friends, foes, supports = _neighbors(board, turn, province, target)
    backers, threats, _ = _neighbors(board, turn, province, province)
    values = (
        4 * sort + 2 * season + int(turn.units[province] >= FLEET),
        3 * sort + min(max(turn.year - model.sizes.first_year, 0), 2),
        3 * (2 * _ownership(board, turn, power, target) + season) + manner,
        3 * (2 * _ownership(board, turn, power, province) + season) + manner,
        3 * _occupant(board, turn, province, target) + manner,
        3 * min(foes, 3) + manner,
        3 * min(friends, 3) + manner,
        3 * min(threats, 3) + manner,
        3 * min(backers, 2) + manner,
        3 * min(supports, 2) + manner,
        3 * _entrant(turn, desk, power, target) + manner,
        3 * _entrant(turn, desk, power, province) + manner,
        3 * _grip(board, model, desk, power, target) + manner,
        3 * _grip(board, model, desk, power, province) + manner,
        _progress(board, model, turn, desk, province, order),
        3 * _chance_to_help(board, turn, desk, province) + manner,
        3 * (int(board.provinces[target].is_sea) + 2 * int(board.provinces[province].is_sea)) + manner,
    )
    for feature, value in enumerate(values):
        desk.features[feature] = feature * FEATURE_VALUES + value
    is_held = target != province and turn.units[target] != EMPTY
    situation = int(foes > 0) + 2 * int(threats > 0) + 4 * int(is_held)
    return SITUATIONS * key_of(board, turn, province, round, order) + situation


@inline
def key_of(board: Board, turn: Turn, province: int, round: int, order: int) -> int:
    """A number for each move on the map in each round, each placement in each round, and each landing."""
    placement, target = placement_in(board, turn, province), _aim_of(board, province, order)
    if kind_in(order) == VIA:
        return 2 * (len(board.links) + len(board.placements)) + target
    for link in range(board.placements[placement].moves, board.placements[placement].end):
        there = board.placements[board.links[link]]
        if there.location == destination_in(order) if kind_in(order) == MOVE else there.province == target:
            return 2 * link + round
    return 2 * (len(board.links) + placement) + round


@inline
def _aim_of(board: Board, province: int, order: int) -> int:
    """The province in which an order uses the unit's strength."""
    if kind_in(order) == HOLD:
        return province
    return other_in(order) if kind_in(order) == SUPPORT_HOLD else board.province_of[destination_in(order)]


@inline
def _sort_of(turn: Turn, province: int, round: int, order: int) -> int:
    kind = kind_in(order)
    if kind == HOLD:
        return _STAY if round == MOVES else _HOLD
    if kind == MOVE or kind == VIA:
        return _STEP if kind == MOVE else _VOYAGE
    if turn.powers[other_in(order)] == turn.powers[province]:
        return _HELP_OWN_HOLD if kind == SUPPORT_HOLD else _HELP_OWN_MOVE
    return _HELP_FOREIGN_HOLD if kind == SUPPORT_HOLD else _HELP_FOREIGN_MOVE


@kernel
def _neighbors(board: Board, turn: Turn, province: int, target: int) -> tuple[int, int, int]:
    """Of the other units that reach `target`: own ones free to help, foreign ones, and own supporters."""
    friends = foes = supports = 0
    around = board.placements[board.provinces[target].any_unit]
    for link in range(around.moves, around.end):
        other = board.placements[board.links[link]].province
        if other != province and reaches(board, turn, other, target):
            order, is_own = turn.orders[other], turn.powers[other] == turn.powers[province]
            foes += not is_own
            friends += is_own and order <= HOLD
            if is_own and SUPPORT_HOLD <= kind_in(order) <= SUPPORT_MOVE:
                supports += _aim_of(board, other, order) == target
    return friends, foes, supports


@inline
def _ownership(board: Board, turn: Turn, power: int, province: int) -> int:
    """No centre, a neutral one, an own home centre, another own one, a lost home centre, or a foreign one."""
    owner, is_home = turn.owners[province], board.provinces[province].home_of == power
    if owner == NO_POWER:
        return int(board.provinces[province].is_center)
    return (2 if owner == power else 4) + int(not is_home)


@inline
def _occupant(board: Board, turn: Turn, province: int, target: int) -> int:
    """Nobody else; or an own or a foreign unit that is undecided, stays, comes to `province`, or leaves."""
    if turn.units[target] == EMPTY or target == province:
        return 0
    order = turn.orders[target]
    heads_for = target_of(board, order)
    intent = 1 if order == NONE else 2 if heads_for == NOWHERE else 3 if heads_for == province else 4
    return intent + 4 * int(turn.powers[target] != turn.powers[province])


@inline
def _entrant(turn: Turn, desk: Desk, power: int, province: int) -> int:
    """Who has been ordered into a province: nobody, an own unit, or a foreign one."""
    return 0 if desk.entrant[province] == NOWHERE else 1 + int(turn.powers[desk.entrant[province]] != power)


@inline
def _grip(board: Board, model: Model, desk: Desk, power: int, province: int) -> int:
    """The power's chance of owning a centre at the end of the year, in ten steps."""
    if not board.provinces[province].is_center:
        return 0
    return 1 + min(int(10 * desk.chances[power, model.center_of[province]]), 9)


@inline
def _progress(board: Board, model: Model, turn: Turn, desk: Desk, province: int, order: int) -> int:
    """How many centres a move would add to the forecast for the middle horizon, in 17 steps."""
    if target_of(board, order) == NOWHERE:
        return 0
    power, here, centers = turn.powers[province], placement_in(board, turn, province), model.sizes.centers
    destination = destination_in(order)
    there = board.placement_of[destination, ARMY] if kind_in(order) == VIA else board.steps[here, destination]
    gain = _single(0)
    for column in range(centers, 2 * centers):
        chance = desk.chances[power, column]
        gain += (chance - chance * chance) * (
            model.claims[SPRING, there, column] - model.claims[SPRING, here, column]
        )
    return 1 + int(min(max(8.5 + 12 * copysign(sqrt(abs(gain)), gain), 0), 16))


@inline
def _chance_to_help(board: Board, turn: Turn, desk: Desk, province: int) -> int:
    """The best own move that the unit could support: none, one into an empty province, or an attack."""
    best, power = 0, turn.powers[province]
    placement = board.placements[placement_in(board, turn, province)]
    for link in range(placement.moves, placement.end):
        there = board.placements[board.links[link]].province
        if _entrant(turn, desk, power, there) == 1:
            is_attack = turn.units[there] != EMPTY and turn.powers[there] != power
            best = max(best, 1 + int(board.provinces[there].is_center) + 2 * int(is_attack))
    return best
