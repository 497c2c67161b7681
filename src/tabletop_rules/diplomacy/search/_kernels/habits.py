"""Drawing the orders of a movement phase as people give them.

The units of all players decide one after another, in a random sequence, and each sees the earlier decisions.
In a first round each moves or stays. In a second, each unit that stayed holds or gives a support. A small
network scores every option from features that exist on any map, and a table adds the map's own preferences.
"""

from math import copysign, exp, sqrt
from typing import Any, NamedTuple

import numpy as np

from tabletop_rules.diplomacy.batch._kernels.codes import (
    ARMY,
    EMPTY,
    FLEET,
    HOLD,
    MOVE,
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
    is_neutral,
    is_player,
    kind_in,
    other_in,
    placement_in,
    reaches,
    target_of,
)
from tabletop_rules.diplomacy.search._kernels.forecast import forecast, season_of, years_played
from tabletop_rules.diplomacy.search._kernels.options import give_order, list_moves, list_supports
from tabletop_rules.diplomacy.search._kernels.workspace import SPRING, Desk, Model


class Features(NamedTuple):
    """What the network knows of an option. The *aim* is where the option uses the unit's strength.

    The weights are stamped with these names. So if a feature's values change their meaning, rename it.
    """

    sort_season_and_unit: int
    sort_and_year: int
    owner_of_aim: int
    owner_of_origin: int
    occupant_of_aim: int
    foes_at_aim: int
    friends_at_aim: int
    foes_at_origin: int
    friends_at_origin: int
    supports_at_aim: int
    entrant_to_aim: int
    entrant_to_origin: int
    grip_on_aim: int
    grip_on_origin: int
    progress: int
    chance_to_help: int
    terrain: int


#: Each feature has fewer than `FEATURE_VALUES` values.
FEATURES, FEATURE_VALUES = len(Features._fields), 36
#: The two rounds.
MOVES, SUPPORTS = range(2)
#: The first spring, the first autumn, and the rest of the game.
ERAS = 3
#: A preference depends on whether foreign units reach the aim, or the unit, and whether the aim is occupied.
SITUATIONS = 8
#: The sorts of option. The last four are supports.
_STAY, _STEP, _VOYAGE, _HOLD, _OWN_HOLD, _OWN_MOVE, _FOREIGN_HOLD, _FOREIGN_MOVE = range(8)
#: Most features have a value for each of these manners of acting.
_STAYING, _MOVING, _SUPPORTING, _MANNERS = range(4)
#: The values of `_ownership`, `_occupant` and `_entrant`.
_NO_CENTER, _NEUTRAL, _OWN_CENTER, _FOREIGN_CENTER = 0, 1, 3, 5
_VACANT, _UNDECIDED, _STAYS, _COMES, _LEAVES = range(5)
_NOBODY, _FRIEND = range(2)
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
        if is_player(board, turn.powers[province]):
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
    manner = _STAYING if sort == _STAY or sort == _HOLD else _MOVING if sort <= _VOYAGE else _SUPPORTING
    friends, foes, supports = _neighbors(board, turn, province, target)
    backers, threats, _ = _neighbors(board, turn, province, province)
    terrain = int(board.provinces[target].is_sea) + 2 * int(board.provinces[province].is_sea)
    values = Features(
        sort_season_and_unit=4 * sort + 2 * season + int(turn.units[province] >= FLEET),
        sort_and_year=3 * sort + min(max(years_played(board, model, turn), 0), 2),
        owner_of_aim=_by(manner, 2 * _ownership(board, turn, power, target) + season),
        owner_of_origin=_by(manner, 2 * _ownership(board, turn, power, province) + season),
        occupant_of_aim=_by(manner, _occupant(board, turn, province, target)),
        foes_at_aim=_by(manner, min(foes, 3)),
        friends_at_aim=_by(manner, min(friends, 3)),
        foes_at_origin=_by(manner, min(threats, 3)),
        friends_at_origin=_by(manner, min(backers, 2)),
        supports_at_aim=_by(manner, min(supports, 2)),
        entrant_to_aim=_by(manner, _entrant(turn, desk, power, target)),
        entrant_to_origin=_by(manner, _entrant(turn, desk, power, province)),
        grip_on_aim=_by(manner, _grip(board, model, desk, power, target)),
        grip_on_origin=_by(manner, _grip(board, model, desk, power, province)),
        progress=_progress(board, model, turn, desk, province, order),
        chance_to_help=_by(manner, _chance_to_help(board, turn, desk, province)),
        terrain=_by(manner, terrain),
    )
    for feature, value in enumerate(values):
        desk.features[feature] = feature * FEATURE_VALUES + value
    is_held = target != province and turn.units[target] != EMPTY
    situation = int(foes > 0) + 2 * int(threats > 0) + 4 * int(is_held)
    return SITUATIONS * key_of(board, turn, province, round, order) + situation


@inline
def _by(manner: int, value: int) -> int:
    return _MANNERS * value + manner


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
        return _OWN_HOLD if kind == SUPPORT_HOLD else _OWN_MOVE
    return _FOREIGN_HOLD if kind == SUPPORT_HOLD else _FOREIGN_MOVE


@kernel
def _neighbors(board: Board, turn: Turn, province: int, target: int) -> tuple[int, int, int]:
    """Of the other units that reach `target`: own ones free to help, other players', and own supporters."""
    friends = foes = supports = 0
    around = board.placements[board.provinces[target].any_unit]
    for link in range(around.sources, around.sources_end):
        other = board.placements[board.links[link]].province
        if other != province and reaches(board, turn, other, target):
            order, is_own = turn.orders[other], turn.powers[other] == turn.powers[province]
            foes += not is_own and not is_neutral(board, turn.powers[other])
            friends += is_own and order <= HOLD
            if is_own and SUPPORT_HOLD <= kind_in(order) <= SUPPORT_MOVE:
                supports += _aim_of(board, other, order) == target
    return friends, foes, supports


@inline
def _ownership(board: Board, turn: Turn, power: int, province: int) -> int:
    """Whose centre a province is. The value is 1 less for one of the power's homes that has an owner."""
    owner, is_home = turn.owners[province], board.provinces[province].home_of == power
    if not is_player(board, owner):
        return _NEUTRAL if board.provinces[province].is_center else _NO_CENTER
    return (_OWN_CENTER if owner == power else _FOREIGN_CENTER) - int(is_home)


@inline
def _occupant(board: Board, turn: Turn, province: int, target: int) -> int:
    """What another unit in `target` does. The values for a foreign unit follow those for an own one."""
    if turn.units[target] == EMPTY or target == province:
        return _VACANT
    order = turn.orders[target]
    goal = target_of(board, order)
    moving = _COMES if goal == province else _LEAVES
    is_undecided = order == NONE and is_player(board, turn.powers[target])
    intent = _UNDECIDED if is_undecided else _STAYS if goal == NOWHERE else moving
    return intent + _LEAVES * int(turn.powers[target] != turn.powers[province])


@inline
def _entrant(turn: Turn, desk: Desk, power: int, province: int) -> int:
    """Who has been ordered into a province. The value for a foe follows `_FRIEND`."""
    if desk.entrant[province] == NOWHERE:
        return _NOBODY
    return _FRIEND + int(turn.powers[desk.entrant[province]] != power)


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
        if _entrant(turn, desk, power, there) == _FRIEND:
            is_attack = turn.units[there] != EMPTY and turn.powers[there] != power
            best = max(best, 1 + int(board.provinces[there].is_center) + 2 * int(is_attack))
    return best
