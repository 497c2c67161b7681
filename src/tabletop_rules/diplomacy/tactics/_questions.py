"""The questions. They check their arguments, and turn plans into orders by power."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

import attrs

from tabletop_rules._common.errors import RulesError, listing
from tabletop_rules._common.frozen import FrozenMap
from tabletop_rules.diplomacy._model.orders import Order
from tabletop_rules.diplomacy._model.state import State, check_state
from tabletop_rules.diplomacy._notation.reading import PowerOrders, read_all
from tabletop_rules.diplomacy._play.resolution import Resolution
from tabletop_rules.diplomacy._play.ruleset import resolve
from tabletop_rules.diplomacy.tactics._circuit import Circuit
from tabletop_rules.diplomacy.tactics._clock import running_clock
from tabletop_rules.diplomacy.tactics._contest import Contest, Team
from tabletop_rules.diplomacy.tactics._goal import Aim, Goal, Names, read_side
from tabletop_rules.diplomacy.tactics._line import Line
from tabletop_rules.diplomacy.tactics._mixes import Mix, best_mixes, simplest_mix
from tabletop_rules.diplomacy.tactics._odds import Odds, OrderMix, as_fraction
from tabletop_rules.diplomacy.tactics._options import Options, Plan
from tabletop_rules.diplomacy.tactics._stalemate import Stalemate


def refute(
    state: State,
    side: Names,
    goal: Goal,
    orders: Mapping[str, PowerOrders] | PowerOrders,
    *,
    seconds: float | None = None,
    progress: bool = True,
) -> Resolution | None:
    """A turn in which the enemy's orders beat these, or `None`, which proves that no orders do.

    `side` is a power or several, and all the rest are the enemy. `orders` are by power, as for `resolve`.
    A side of one power may give just its list. Enemy units that the refutation does not need hold.
    It rests on an enemy's retreat only if the moves alone cannot beat the orders.

    It raises `TimeoutError` after `seconds`. With `progress`, a long search shows a line on standard error.
    """
    aim = _aim(state, side, goal)
    given = _read_orders(orders, state, aim)
    with _contest(state, aim, seconds, progress) as contest:
        plan = contest.options.plan(given)
        reply = _simplest_reply(contest, plan)
        if reply is None:
            return None
        by_moves = Contest(contest.options, attrs.evolve(aim, enemy_may_retreat=False), contest.clock)
        if by_moves.is_met(plan | reply) and (plainer := _simplest_reply(by_moves, plan)) is not None:
            reply = plainer
    result = resolve(state, given | contest.options.orders(contest.enemy.powers, reply))
    if aim.is_met(result):
        raise contest.options.disagreement(plan | reply)
    return result


def guarantee(
    state: State, side: Names, goal: Goal, *, seconds: float | None = None, progress: bool = True
) -> dict[str, tuple[Order, ...]] | None:
    """Orders by power that reach the goal whatever the enemy does, or `None`, which proves that none do.

    If the goal can be reached without a move, no unit moves. The arguments are those of `refute`.
    """
    aim = _aim(state, side, goal)
    with _contest(state, aim, seconds, progress) as contest, contest.side.planner() as planner:
        plan = planner.sure_plan()
        if plan is None:
            return None
        [(plan, _)] = simplest_mix(contest.side, [(plan, 1)], 1, planner.opposing)
    return contest.options.orders(aim.side, plan)


def odds(
    state: State, side: Names, goal: Goal, *, seconds: float | None = None, progress: bool = True
) -> Odds:
    """The side's chance of reaching the goal against the best counter-play, with both sides' best mixes.

    The arguments are those of `refute`.
    """
    with _contest(state, _aim(state, side, goal), seconds, progress) as contest:
        value, mix, enemy_mix = best_mixes(contest)
    return Odds(_rounded(value), _as_orders(mix, contest.side), _as_orders(enemy_mix, contest.enemy))


def stalemate(state: State, side: Names, *, seconds: float | None = None) -> Stalemate | None:
    """The line with the most centres that the side can hold for ever, with its units where they stand.

    The enemy is every army and fleet that could ever stand outside the line. The answer is a proof. `None`
    says that no holds, supports and plain standoffs of these units keep a centre of the side for ever.

    In a retreat phase or a winter, the orders are for the movement phases that follow. It raises
    `TimeoutError` after `seconds`.
    """
    _check_running(state)
    powers = read_side(state, side)
    with running_clock(seconds, progress=False) as clock, Circuit(clock) as circuit:
        found = Line(circuit, state, powers).best()
    if found is None:
        return None
    provinces, plan = found
    orders = {power: tuple(plan[at] for at in plan if state._unit_powers[at] == power) for power in powers}
    return Stalemate(state, FrozenMap(orders), tuple(provinces))


def _check_running(state: State) -> None:
    check_state(state)
    if state.winner:
        raise RulesError(f"the game is over: {state.winner} has won")


def _aim(state: State, side: Names, goal: Goal) -> Aim:
    _check_running(state)
    return Aim.of(goal, state, side)


@contextmanager
def _contest(state: State, aim: Aim, seconds: float | None, progress: bool) -> Iterator[Contest]:
    with running_clock(seconds, progress) as clock:
        yield Contest(Options(state), aim, clock)


def _simplest_reply(contest: Contest, plan: Plan) -> Plan | None:
    reply = contest.enemy.answer(plan)
    return None if reply is None else contest.enemy.simplest(reply, [plan])


def _read_orders(
    orders: Mapping[str, PowerOrders] | PowerOrders, state: State, aim: Aim
) -> dict[str, tuple[Order, ...]]:
    if not isinstance(orders, Mapping):
        if len(aim.side) > 1:
            raise RulesError(
                f"the orders of several powers must be a mapping by power, not {type(orders).__name__}"
            )
        orders = {aim.side[0]: orders}
    read = read_all(orders, state)
    if others := [power for power, own in read.items() if own and power not in aim.side]:
        raise RulesError(f"there are orders for {listing(others)}, but the side is {listing(aim.side)}")
    return read


def _as_orders(mix: Mix, team: Team) -> OrderMix:
    chances: dict[Mapping[str, tuple[Order, ...]], float] = defaultdict(float)
    for plan, chance in mix:
        chances[FrozenMap(team.contest.options.orders(team.powers, plan))] += chance
    pairs = [(orders, _rounded(chance)) for orders, chance in chances.items()]
    return tuple(sorted(pairs, key=lambda pair: -pair[1]))


def _rounded(chance: float) -> float:
    """So that a half is exactly 0.5."""
    return float(as_fraction(chance) or chance)
