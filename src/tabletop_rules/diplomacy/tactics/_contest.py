"""A question as a game of two teams, in which the judge says who has won."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from tabletop_rules.diplomacy._play.ruleset import resolve
from tabletop_rules.diplomacy.tactics._circuit import Circuit
from tabletop_rules.diplomacy.tactics._clock import Clock
from tabletop_rules.diplomacy.tactics._goal import Aim
from tabletop_rules.diplomacy.tactics._options import Options, Plan
from tabletop_rules.diplomacy.tactics._orders import Choices
from tabletop_rules.diplomacy.tactics._turn import Turn
from tabletop_rules.diplomacy.tactics._verdict import Verdict


class Contest:
    """The side wins if the goal is met, and the enemy if it is not."""

    def __init__(self, options: Options, aim: Aim, clock: Clock) -> None:
        self.state, self.aim, self.clock, self.options = options.state, aim, clock, options
        self.side = Team(self, aim.side, wants_goal=True)
        enemy = set(self.state._unit_powers.values()) - {*aim.side, *self.state.map._lookups.neutrals}
        self.enemy = Team(self, sorted(enemy), wants_goal=False)

    def is_met(self, plan: Plan) -> bool:
        self.clock.check()
        return self.aim.is_met(resolve(self.state, self.options.by_power(plan)))


class Team:
    def __init__(self, contest: Contest, powers: Sequence[str], wants_goal: bool) -> None:
        self.contest, self.powers, self.wants_goal = contest, powers, wants_goal
        self.units = {unit for unit, power in contest.state._unit_powers.items() if power in powers}

    @property
    def opponent(self) -> "Team":
        return self.contest.enemy if self.wants_goal else self.contest.side

    def beats(self, plan: Plan, opposing: Plan) -> bool:
        return self.contest.is_met(plan | opposing) == self.wants_goal

    def answer(self, opposing: Plan) -> Plan | None:
        """A plan that beats this one. `None` is a proof."""
        with self.planner() as planner:
            return planner.beat([planner.face(opposing)])

    @contextmanager
    def planner(self) -> Iterator["Planner"]:
        with Circuit(self.contest.clock) as circuit:
            yield Planner(self, circuit)

    def simplest(self, plan: Plan, opposing: Sequence[Plan]) -> Plan:
        """Leave out orders for as long as the plan still beats all of these."""
        while True:
            size = len(plan)
            for unit in sorted(plan):
                fewer = {other: order for other, order in plan.items() if other != unit}
                if all(self.beats(fewer, other) for other in opposing):
                    plan = fewer
            if len(plan) == size:
                return plan


class Planner:
    """A solver that seeks one plan of a team, to beat several opposing plans at once.

    It has a copy of the turn for each opposing plan, and they are known by their numbers.
    """

    def __init__(self, team: Team, circuit: Circuit) -> None:
        self.team, self._circuit = team, circuit
        self._choices = Choices(self._circuit, team.units)
        self.opposing: list[Plan] = []
        self._copies: dict[int, Verdict] = {}
        #: After `beat` has failed: some of those plans, which are already too many to beat at once.
        self.core: list[int] = []

    def face(self, opposing: Plan) -> int:
        self.opposing.append(opposing)
        return len(self.opposing) - 1

    def beat(self, numbers: Sequence[int], may_move: bool = True) -> Plan | None:
        """A plan that the judge has seen beat all of these. `None` is a proof that there is none.

        Without `may_move`, only plans in which no unit moves are sought.
        """
        self.team.contest.clock.count_search()
        wins = {self._copy(number).wins: number for number in numbers}
        while self._circuit.solve([self._choices.may_move if may_move else -self._choices.may_move, *wins]):
            plan = self._choices.plan()
            lost = [number for number in numbers if not self.team.beats(plan, self.opposing[number])]
            if not lost:
                return plan
            for number in lost:
                self._copy(number).turn.correct(plan)
        self.core = [wins[bit] for bit in self._circuit.core() if bit in wins]
        return None

    def sure_plan(self) -> Plan | None:
        """A plan that beats every reply: propose one, refute it, and propose again.

        `None` is a proof, as no plan beats even the replies that have been faced by then.
        """
        for may_move in (False, True):  # A line that stands still can be held again next turn.
            while (plan := self.beat(range(len(self.opposing)), may_move)) is not None:
                reply = self.team.opponent.answer(plan)
                if reply is None:
                    return plan
                self.face(reply)
        return None

    def _copy(self, number: int) -> Verdict:
        """The turn against that plan, and whether the team wins it."""
        if number not in self._copies:
            contest = self.team.contest
            turn = Turn(contest.options, self._choices, self.opposing[number])
            self._copies[number] = Verdict(turn, contest.aim, self.team.wants_goal)
        return self._copies[number]
