"""Forcing a solo in one phase, and stopping one, whatever all the other powers do."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache, reduce

import attrs
import networkx as nx

from tabletop_rules.diplomacy._model.orders import Move
from tabletop_rules.diplomacy._model.phase import Season
from tabletop_rules.diplomacy._model.state import State
from tabletop_rules.diplomacy._model.units import ARMY
from tabletop_rules.diplomacy._play.legal_form import legal_form
from tabletop_rules.diplomacy.search._endgames.plans import Orders, by_province, completed, target_of
from tabletop_rules.diplomacy.search._endgames.retreats import Retreats
from tabletop_rules.diplomacy.tactics._clock import running_clock
from tabletop_rules.diplomacy.tactics._contest import Contest, Team
from tabletop_rules.diplomacy.tactics._goal import Aim
from tabletop_rules.diplomacy.tactics._line import next_owners
from tabletop_rules.diplomacy.tactics._options import Options, Plan

#: No centre changes hands in spring. So a spring is played as if one did only with this part of a solo owned.
_NEAR = 0.85


def near_solo(state: State, part: float = _NEAR) -> list[str]:
    """The players who own that part of the centres that win, the largest first."""
    near = (one for one in state.map.players if len(state.centers[one]) >= part * state.map.victory_centers)
    return sorted(near, key=lambda power: -len(state.centers[power]))


def may_win(state: State, power: str) -> bool:
    """Whether its units could stand in enough centres after this movement, if nobody hindered them."""
    lookups, owned, units = state.map._lookups, state.centers[power], state.units[power]
    lacking = state.map.victory_centers - len(owned)
    if len(units) < lacking or (state.phase.season is Season.SPRING and power not in near_solo(state)):
        return False
    wanted = lookups.centers.difference(owned)
    landings = {at for at in wanted if any(sea in state._units for sea in lookups.seas_into[at])}
    ways: nx.Graph[object] = nx.Graph()
    ways.add_nodes_from(units)
    for unit in units:
        ends = wanted & {unit.province, *lookups.reach[unit._text]}
        if unit.type is ARMY and any(sea in state._units for sea in lookups.seas[unit.province]):
            ends |= {at for at in landings - ends if legal_form(f"{unit} - {at}", state, power)}
        ways.add_edges_from((unit, end) for end in ends)
    return len(nx.bipartite.maximum_matching(ways, units)) // 2 >= lacking


def centers_to_win(state: State, power: str) -> int:
    """So many that after this turn no rival can be within the map's lead."""
    board, needed = state.map, state.map.victory_centers
    rivals = (len(state.centers[one]) + len(state.units[one]) for one in board.players if one != power)
    rival = max(rivals, default=0)
    while needed - min(rival, len(board.supply_centers) - needed) < board.victory_lead:
        needed += 1
    return needed


@lru_cache(maxsize=16)
def forcing_solo(state: State, power: str, wished: Orders = ()) -> Orders | None:
    """Orders that are sure to win, as near to the wished ones as they can be. `None` if there are none."""
    if not may_win(state, power):
        return None
    return _sure_orders(state, power, Aim((power,), (), (), (), centers_to_win(state, power)), wished)


def stopping_solo(state: State, power: str, leader: str, wished: Orders) -> Orders | None:
    """The same for keeping the leader from a solo, even if the other powers help it."""
    if not may_win(state, leader):
        return None
    # Any centre that the leader does not get counts against it, and so does one without an owner.
    centers = state.map.supply_centers
    divided = attrs.evolve(state, center_owners=dict.fromkeys(centers, power) | state._center_owners)
    rest = tuple(other for other in state.map.powers if other != leader)
    aim = Aim(rest, (), (), (), len(centers) - state.map.victory_centers + 1)
    return _sure_orders(divided, power, aim, wished)


def deciding_retreats(state: State, power: str, wished: Orders) -> Orders:
    """Retreats that are sure to win, or else to let no rival win, or else the wished ones."""
    owners, retreats = list(next_owners(state).values()), Retreats(state, {power: wished})
    most = max(owners.count(player) + len(state.dislodged[player]) for player in state.map.players)
    if state.phase.season is Season.FALL and most >= state.map.victory_centers and retreats.can_be_tried:
        for winners in ({power}, {power, None}):
            if sure := retreats.sure([power], winners.__contains__):
                return tuple(sorted(sure[power], key=str))
    return wished


def _sure_orders(state: State, power: str, aim: Aim, wished: Orders) -> Orders | None:
    with _duel(state, power, aim) as contest, contest.side.planner() as planner:
        plan = wish = contest.options.plan({power: completed(state, power, wished)})
        sure = None
        while (reply := contest.enemy.answer(plan)) is not None:
            planner.face(reply)
            if sure is None and (sure := planner.sure_plan()) is None:
                return None
            plan = _nearest(contest.side, sure, wish, planner.opposing)
        plain = completed(state, power, plan.values())
        if sure is None or contest.enemy.answer(contest.options.plan({power: plain})) is None:
            return plain
        return contest.options.orders([power], plan)[power]


@contextmanager
def _duel(state: State, power: str, aim: Aim) -> Iterator[Contest]:
    with running_clock(None, progress=False) as clock:
        contest = Contest(Options(state), aim, clock)
        contest.side = Team(contest, [power], wants_goal=True)
        contest.enemy = Team(contest, [one for one in state.map.players if one != power], wants_goal=False)
        yield contest


def _nearest(team: Team, plan: Plan, wish: Plan, replies: list[Plan]) -> Plan:
    """Take over wished orders, and then plainer ones, for as long as the plan still beats these replies."""

    def changed(plan: Plan, change: Plan) -> Plan:
        nearer = plan | change
        is_better = nearer != plan and all(team.beats(nearer, reply) for reply in reversed(replies))
        return nearer if is_better else plan

    while (nearer := reduce(changed, ({at: order} for at, order in wish.items()), plan)) != plan:
        plan = nearer
    return reduce(changed, _plain_defences(team, plan), plan)


def _plain_defences(team: Team, plan: Plan) -> Iterator[Plan]:
    """The solver may defend a unit by attacking it. These changes support it instead."""
    for at in sorted(team.units):
        if not isinstance(plan.get(at), Move):
            supports = by_province(team.contest.options.hold_supports[at])
            yield {unit: order for unit, order in supports.items() if target_of(plan.get(unit)) == at}
