"""The kernels that Python calls."""

from collections.abc import Sequence
from math import sqrt

from tabletop_rules.diplomacy.batch._kernels.codes import NO_POWER, POWERS, UNITS
from tabletop_rules.diplomacy.batch._kernels.compiling import entry, inline, kernel
from tabletop_rules.diplomacy.batch._kernels.entries import Rows, _copy, _load
from tabletop_rules.diplomacy.batch._kernels.random_numbers import random_below, seed_random
from tabletop_rules.diplomacy.batch._kernels.seasons import is_movement, is_retreat, play_phase
from tabletop_rules.diplomacy.batch._kernels.workspace import Array, Board, Turn
from tabletop_rules.diplomacy.search._kernels.aims import order_by_aims
from tabletop_rules.diplomacy.search._kernels.forecast import order_retreats
from tabletop_rules.diplomacy.search._kernels.habits import DICE, draw_as_people
from tabletop_rules.diplomacy.search._kernels.plans import change_plan, list_orderers, mend
from tabletop_rules.diplomacy.search._kernels.shares import share_out
from tabletop_rules.diplomacy.search._kernels.workspace import Climbing, Desk, Evaluating, Model, Weighing

#: A change is first judged after this many trials, and again whenever their number has doubled.
_FIRST_LOOK = 4
#: A climb ends after this many failed changes in a row for each unit.
_PATIENCE = 40
#: Smaller gains are rounding errors.
_LEAST_GAIN = 1e-6
#: How likely a province is to come out wrong although the aims are right: by a retreat, a build or a convoy.
_LEAST_DOUBT = 0.03


@kernel
def _set_up(board: Board, turn: Turn, desk: Desk, rows: Rows, row: int) -> bool:
    _copy(rows.retreats[row], desk.retreats, len(desk.retreats))
    return _load(board, turn, rows, row)


@kernel
def _play_and_evaluate(board: Board, model: Model, turn: Turn, desk: Desk, plays: bool) -> None:
    """Play `turn.orders` if asked to, then any retreats, and fill `desk.shares`."""
    while turn.winner == NO_POWER and (plays or is_retreat(turn.phase)):
        if not plays:
            order_retreats(board, turn, desk)
        play_phase(board, turn, desk.retreats)
        plays = False
    share_out(board, model, turn, desk)


@entry("tries out orders")
def do_job(
    board: Board,
    model: Model,
    turns: Array[Turn],
    desk: Desk,
    rows: Rows,
    jobs: tuple[Evaluating, Climbing, Weighing],
) -> int:
    """Do the one job that is not empty. They share an entry, since each entry compiles the judge anew."""
    evaluating, climbing, weighing = jobs
    if len(climbing.others):
        return _climb(board, model, turns[0], desk, rows, climbing)
    if len(weighing.origins):
        _weigh_aims(board, turns[0], desk, rows, weighing)
    _evaluate(board, model, turns[0], desk, rows, evaluating)
    return 0


@kernel
def _evaluate(board: Board, model: Model, turn: Turn, desk: Desk, rows: Rows, job: Evaluating) -> None:
    """One position may serve all rows."""
    orders, shares, centers = job
    for row in range(len(shares)):
        _set_up(board, turn, desk, rows, row if len(rows.clock) > 1 else 0)
        if len(orders):
            _copy(orders[row], turn.orders, board.setup.provinces)
        _play_and_evaluate(board, model, turn, desk, len(orders) > 0)
        for power in range(board.setup.powers):
            shares[row][power], centers[row][power] = desk.shares[power], 0
        for link in range(board.setup.centers, len(board.links)):
            if turn.owners[board.links[link]] != NO_POWER:
                centers[row][turn.owners[board.links[link]]] += 1


@entry("draws orders as people give them")
def draw_rows(
    board: Board,
    model: Model,
    turns: Array[Turn],
    desk: Desk,
    rows: Rows,
    draw: tuple[int, int, bool],
    orders: Sequence[Array[int]],
) -> None:
    """Orders for the rows that are in a movement phase. One position may serve all rows."""
    turn, (seed, first_row, negotiate) = turns[0], draw
    for row in range(len(orders)):
        if _set_up(board, turn, desk, rows, row if len(rows.clock) > 1 else 0) and is_movement(turn):
            seed_random(turn, seed, first_row + row)
            draw_as_people(board, model, turn, desk, negotiate)
            _copy(turn.orders, orders[row], board.setup.provinces)


@entry("turns aims into orders")
def order_rows(
    board: Board,
    turns: Array[Turn],
    root: Rows,
    origins: Sequence[Sequence[int]],
    slots: Sequence[Array[int]],
    orders: Sequence[Array[int]],
) -> None:
    turn = turns[0]
    _load(board, turn, root, 0)
    for row in range(len(orders)):
        _copy(orders[row], turn.orders, board.setup.provinces)
        order_by_aims(board, turn, origins[row], slots[row])
        _copy(turn.orders, orders[row], board.setup.provinces)


@kernel
def _weigh_aims(board: Board, turn: Turn, desk: Desk, ends: Rows, job: Weighing) -> None:
    """One run of Gibbs sampling: each unit in turn tries all of its aims, and draws one.

    A province that comes out wrong makes an aim less likely: at first a little, and then much.
    """
    seed, sweeps, known, origins, slots, chances, likelihoods = job
    seed_random(turn, seed, 0)
    for sweep in range(sweeps):
        doubt = max(0.3 ** (sweep + 1), _LEAST_DOUBT)
        for unit in range(len(origins)):
            count, fewest, total = 0, board.setup.provinces, 0.0
            while count < len(chances[unit]) and chances[unit][count] > 0:
                _load(board, turn, ends, 0)
                _copy(known, turn.orders, board.setup.provinces)
                slots[unit] = count
                order_by_aims(board, turn, origins, slots)
                play_phase(board, turn, desk.retreats)
                desk.options[count] = _differences(board, turn, ends.planes[1])
                count, fewest = count + 1, min(fewest, desk.options[count])
            for slot in range(count):
                desk.odds[slot] = doubt ** (desk.options[slot] - fewest)
                total += desk.odds[slot] * chances[unit][slot]
            drawn = total * random_below(turn, DICE) / DICE
            for slot in range(count):
                slots[unit] = slot if drawn >= 0 else slots[unit]
                drawn -= desk.odds[slot] * chances[unit][slot]
                likelihoods[unit, slot] += desk.odds[slot] / total * (doubt == _LEAST_DOUBT)


@inline
def _differences(board: Board, turn: Turn, planes: Sequence[Array[int]]) -> int:
    count = 0
    for province in range(board.setup.provinces):
        count += (turn.units[province] != planes[UNITS][province]) | (
            turn.powers[province] != planes[POWERS][province]
        )
    return count


@kernel
def _climb(board: Board, model: Model, turn: Turn, desk: Desk, root: Rows, job: Climbing) -> int:
    """Returns the number of positions tried."""
    power, seed, effort, is_open, others, plans, results = job
    size, trials = board.setup.provinces, len(others)
    seed_random(turn, seed, power)
    _set_up(board, turn, desk, root, 0)
    list_orderers(board, turn, desk, power, is_open)
    _copy(plans[0], turn.orders, size)
    if is_movement(turn):
        mend(board, turn, desk)
    _copy(turn.orders, plans[0], size)
    for trial in range(trials):
        results[0][trial] = _try(board, model, turn, desk, root, power, plans[0], others[trial])

    spent, failures = trials, 0
    while spent < effort and failures < _PATIENCE * turn.shuffled_count:
        failures += 1
        _set_up(board, turn, desk, root, 0)
        _copy(plans[0], turn.orders, size)
        change_plan(board, turn, desk)
        if _are_equal(turn.orders, plans[0], size):
            continue
        _copy(turn.orders, plans[1], size)
        first, tried, look, gain, squares = random_below(turn, trials), 0, _FIRST_LOOK, 0.0, 0.0
        while tried < trials:
            trial = (first + tried) % trials
            results[1][trial] = _try(board, model, turn, desk, root, power, plans[1], others[trial])
            difference = results[1][trial] - results[0][trial]
            tried, gain, squares = tried + 1, gain + difference, squares + difference * difference
            if tried == look:
                look *= 2
                if _is_hopeless(gain, squares, tried):
                    break
        spent += tried
        if tried == trials and gain > _LEAST_GAIN * trials:
            failures = 0
            _copy(plans[1], plans[0], size)
            for trial in range(trials):
                results[0][trial] = results[1][trial]
    return spent


@inline
def _is_hopeless(gain: float, squares: float, tried: int) -> bool:
    """Whether the gain so far is over a standard error below 0, or many trials have shown no difference."""
    if squares == 0:
        return tried >= 4 * _FIRST_LOOK
    return gain + sqrt(max(squares - gain * gain / tried, 0)) < 0


@inline
def _are_equal(first: Array[int], second: Array[int], count: int) -> bool:
    differs = 0
    for index in range(count):
        differs |= first[index] ^ second[index]
    return differs == 0


@kernel
def _try(
    board: Board,
    model: Model,
    turn: Turn,
    desk: Desk,
    root: Rows,
    power: int,
    own: Array[int],
    others: Array[int],
) -> float:
    _set_up(board, turn, desk, root, 0)
    for province in range(board.setup.provinces):
        turn.orders[province] = own[province] | others[province]
    _play_and_evaluate(board, model, turn, desk, True)
    return desk.shares[power]
