"""Both teams' best mixes, by the double oracle method.

Solve the small game of the plans known so far. Then let each team seek a plan that does better against
the other's mix. If it has none, that mix proves a bound on the value. The search ends when the bounds meet.
"""

from collections.abc import Sequence
from contextlib import suppress

from tabletop_rules._common.matrix_games import solve
from tabletop_rules.diplomacy.tactics._contest import Contest, Planner, Team
from tabletop_rules.diplomacy.tactics._options import Plan
from tabletop_rules.diplomacy.tactics._oracle import TOLERANCE, Oracle, Weights

Mix = list[tuple[Plan, float]]


def best_mixes(contest: Contest) -> tuple[float, Mix, Mix]:
    """The side's chance, its mix, and the enemy's."""
    with contest.side.planner() as side, contest.enemy.planner() as enemy:
        value: float
        mix: Mix
        enemy_mix: Mix
        if (plan := side.sure_plan()) is not None:
            value, mix, enemy_mix = 1, [(plan, 1)], [({}, 1)]
        elif (plan := enemy.sure_plan()) is not None:
            value, mix, enemy_mix = 0, [({}, 1)], [(plan, 1)]
        else:
            value, mix, enemy_mix = _double_oracle(contest, side, enemy)
    return (
        value,
        simplest_mix(contest.side, mix, value, side.opposing),
        simplest_mix(contest.enemy, enemy_mix, 1 - value, enemy.opposing),
    )


def _double_oracle(contest: Contest, side: Planner, enemy: Planner) -> tuple[float, Mix, Mix]:
    plans, replies = enemy.opposing, side.opposing
    side_oracle, enemy_oracle = Oracle(side), Oracle(enemy)
    table: list[list[float]] = []
    lower, upper, mix, enemy_mix = -1.0, 2.0, Weights(), Weights()
    while upper - lower > 2 * TOLERANCE:
        table += [[] for _ in plans[len(table) :]]
        for plan, row in zip(plans, table, strict=True):
            row += [float(contest.is_met(plan | reply)) for reply in replies[len(row) :]]
        value, *chances = solve(table)
        rows, columns = map(_used, chances)
        # The mix that proved a bound is kept. A later one may have the same value, and yet be beatable.
        if value < upper - TOLERANCE:
            if (better := side_oracle.better_plan(columns, value)) is None:
                upper, enemy_mix = value, columns
            else:
                enemy.face(better)
        if value > lower + TOLERANCE:
            if (better := enemy_oracle.better_plan(rows, 1 - value)) is None:
                lower, mix = value, rows
            else:
                side.face(better)
        contest.clock.show_bounds(max(lower, 0), min(upper, 1))
    return lower, _as_mix(mix, plans), _as_mix(enemy_mix, replies)


def simplest_mix(team: Team, mix: Mix, chance: float, replies: Sequence[Plan]) -> Mix:
    """A mix that earns `chance` against every reply, without the orders that it does not need for that.

    Leave out what the known replies do not punish, and seek a reply that does. If time runs out meanwhile,
    the mix is still right as it is.
    """
    with suppress(TimeoutError):
        while (simpler := _simplified(team, mix, chance, replies)) != mix:
            with team.opponent.planner() as planner:
                weights = {planner.face(plan): weight for plan, weight in simpler}
                reply = Oracle(planner).better_plan(weights, 1 - chance)
            if reply is None:
                return simpler
            replies = [reply, *replies]
    return mix


def _simplified(team: Team, mix: Mix, chance: float, replies: Sequence[Plan]) -> Mix:
    """Each plan in turn need only beat the replies against which the others earn too little."""
    done: Mix = []
    for index, (plan, weight) in enumerate(mix):
        others = done + mix[index + 1 :]
        needed = [reply for reply in replies if _earnings(team, others, reply) < chance - TOLERANCE]
        done.append((team.simplest(plan, needed), weight))
    return done


def _earnings(team: Team, mix: Mix, reply: Plan) -> float:
    return sum(weight for plan, weight in mix if team.beats(plan, reply))


def _used(chances: Sequence[float]) -> Weights:
    return {number: chance for number, chance in enumerate(chances) if chance > TOLERANCE}


def _as_mix(weights: Weights, plans: Sequence[Plan]) -> Mix:
    return [(plans[number], chance) for number, chance in weights.items()]
