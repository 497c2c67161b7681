"""Rulings in sentences, made from outcomes on demand."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from tabletop_rules.diplomacy._explain.facts import Facts, supporters
from tabletop_rules.diplomacy._explain.wording import Wording
from tabletop_rules.diplomacy._judge.legality import fleets_at_sea, is_one_way_from
from tabletop_rules.diplomacy._judge.outcomes import Outcome, Reason, Status
from tabletop_rules.diplomacy._judge.routes import has_chain
from tabletop_rules.diplomacy._model.orders import Convoy, Hold, Move, Retreat, destination_of, other_unit
from tabletop_rules.diplomacy._model.phase import RETREAT
from tabletop_rules.diplomacy._model.setup import Dislodged
from tabletop_rules.diplomacy._model.state import State
from tabletop_rules.diplomacy._model.units import ARMY, province_of

# Reasons that need no words unless there was a battle.
_SELF_EVIDENT = (Reason.HELD, Reason.MOVED, Reason.CONVOYED)
_FOR_MOVES = {Reason.DISRUPTED: "army disrupted", Reason.PARADOX: "army paradox"}
_AUTOMATIC = {Reason.CIVIL_DISORDER: "automatic removal", Reason.REBUILT: "automatic build"}
_NO_CHAIN = (Reason.NO_POSSIBLE_CONVOY, Reason.CONVOYED_MOVE_ILLEGAL)
_OUT_OF_REACH = (Reason.FLEET_INLAND, Reason.ARMY_AT_SEA, Reason.NOT_ADJACENT, Reason.NO_POSSIBLE_CONVOY)


class Narrator:
    """Explains the outcomes of one phase, played from `state`."""

    def __init__(self, state: State, words: Wording, dislodged: Iterable[Dislodged] = ()) -> None:
        self.state = state
        self.words = words
        self.lookups = state.map._lookups
        self.dislodged = {victim.unit.province: victim for victim in dislodged}

    def tell_of(self, province: str, outcomes: Sequence[Outcome]) -> str:
        """The orders of the unit in a province or, if it had none, the moves into it."""
        told = [
            outcome for outcome in outcomes if outcome.order.unit and outcome.order.unit.province == province
        ]
        told = told or [
            outcome
            for outcome in outcomes
            if isinstance(outcome.order, Move | Retreat)
            and province_of(outcome.order.destination) == province
        ]
        nothing = self.words.say("nothing", here=self.words.place(province))
        return self.words.say("space").join(map(self.tell, told)) or nothing

    def tell(self, outcome: Outcome, phrase: str | None = None) -> str:
        """The verdict with its reason, then whatever else a player would ask about.

        With a `phrase` for the reason, it is a warning before the deadline.
        """
        words, facts = self.words, Facts(self.state, outcome, self.words)
        verdict = words.phrases["warning" if phrase else self._verdict(outcome)].format_map(facts)
        why = (words.phrases[phrase] if phrase else self._why(outcome)).format_map(facts)
        first = words.say("because" if why else "sentence", verdict=verdict, why=why)
        return words.say("space").join([first, *self._details(outcome)])

    def _verdict(self, outcome: Outcome) -> str:
        if not outcome.automatic:
            return outcome.status.value
        if isinstance(outcome.order, Hold):
            cause = "neutral" if outcome.power in self.lookups.neutrals else "automatic"
            return f"{cause} hold" if outcome.status is Status.SUCCEEDS else f"{cause} hold fails"
        return _AUTOMATIC.get(outcome.reason, "automatic disband")

    def _why(self, outcome: Outcome) -> str:
        if outcome.reason in _SELF_EVIDENT:
            if outcome.strength is None or outcome.opposition is None:
                return ""
            if outcome.opposition.value > outcome.strength.value:
                return self.words.phrases["standoff"]
        if isinstance(outcome.order, Move) and outcome.reason in _FOR_MOVES:
            return self.words.phrases[_FOR_MOVES[outcome.reason]]
        if outcome.reason is Reason.AVAILABLE and any(isinstance(cause, Convoy) for cause in outcome.causes):
            return self.words.phrases["other route"]
        if isinstance(outcome.order, Retreat) and outcome.reason is Reason.BOUNCED:
            return self.words.phrases["retreat bounced"]
        if outcome.reason in (Reason.FOREIGN_UNIT, Reason.NO_UNIT) and self.state.phase.kind is RETREAT:
            return self.words.phrases["not theirs"]
        if outcome.reason is Reason.NOT_HOME_CENTER and self.state.map.build_sites == "any_home":
            return self.words.phrases["not a home"]
        return self.words.reasons[outcome.reason]

    def _details(self, outcome: Outcome) -> Iterator[str]:
        words, order = self.words, outcome.order
        if isinstance(order, Move) and outcome.status is Status.SUCCEEDS:
            fleets = [
                cause.unit
                for cause in outcome.causes
                if isinstance(cause, Convoy) and cause.convoyed == order.unit
            ]
            if fleets:
                yield words.say("carried", fleets=words.join(map(words.unit, fleets)))
            elif outcome.reason is Reason.MOVED and order.via_convoy and order.unit.type is ARMY:
                yield words.say("walked")
            if victim := self.dislodged.get(province_of(order.destination)):
                yield words.say("dislodges", victim=words.unit(victim.unit))
        for side in filter(None, (outcome.strength, outcome.opposition)):
            if side.lost:
                yield words.say(
                    "lost", supporters=supporters(side.lost, words), helped=words.order(side.order)
                )
            if side.refused and side.value:
                yield words.say("refused", supporters=supporters(side.refused, words))
        if order.unit and outcome.dislodged_by and (dislodged := self.dislodged.get(order.unit.province)):
            destroyed = "neutral destroyed" if dislodged.power in self.lookups.neutrals else "destroyed"
            yield words.say(
                "retreats" if dislodged.retreats else destroyed,
                unit=words.unit(order.unit),
                attacker=words.order(outcome.dislodged_by),
                options=words.places(dislodged.retreats, "or"),
            )
        if outcome.reason in (Reason.SUPPORT_OUT_OF_REACH, *_NO_CHAIN):
            yield from self._one_way_borders(outcome)
        walkable = self.lookups.steps.get(str(order.unit), ())
        if outcome.reason is Reason.NO_POSSIBLE_CONVOY and destination_of(order) in walkable:
            yield words.say("drop via")
        elif outcome.reason in _OUT_OF_REACH and (places := self._look_alikes(outcome)):
            yield words.say("suggestion", places=words.places(places, "or"))

    def _one_way_borders(self, outcome: Outcome) -> Iterator[str]:
        """Say so if the order would be possible in the other direction."""
        order, words = outcome.order, self.words
        mover = other_unit(order) or order.unit
        assert order.unit and mover  # noqa: PT018
        target = province_of(destination_of(order) or mover.province)
        if not isinstance(order, Convoy) and is_one_way_from(self.lookups, target, order.unit):
            yield words.say("one way", start=words.place(target), end=words.place(order.unit.province))
        elif outcome.reason in _NO_CHAIN:
            sails = partial(has_chain, self.lookups, fleets=fleets_at_sea(self.state))
            if sails(target, mover.province) and not sails(mover.province, target):
                yield words.say("one-way convoy")

    def _look_alikes(self, outcome: Outcome) -> list[str]:
        """Neighbours whose names start like the code that was written: the Tyrrhenian Sea for TYR."""
        lookups = self.lookups
        written = province_of(destination_of(outcome.order) or "?")
        reach = lookups.reach.get(str(outcome.order.unit), ())
        return sorted(
            code for code in reach if lookups.provinces[code].names.name.upper().startswith(written)
        )
