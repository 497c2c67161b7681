"""The facts of one ruling, as the slots that a sentence can ask for."""

from math import inf

from tabletop_rules.diplomacy._explain.wording import Wording
from tabletop_rules.diplomacy._judge.adjustments import removal_distances
from tabletop_rules.diplomacy._judge.legality import why_no_crossing, why_no_move
from tabletop_rules.diplomacy._judge.outcomes import Outcome, Strength
from tabletop_rules.diplomacy._model.orders import Convoy, Move, Order, destination_of, other_unit
from tabletop_rules.diplomacy._model.state import State
from tabletop_rules.diplomacy._model.units import province_of

_MOST_NAMED = 6


class Facts:
    """A mapping for `str.format_map`: the slot `{name}` calls the method `name`.

    The *mover* is the unit that would go somewhere: the supported or convoyed one, else the ordered one.
    """

    def __init__(self, state: State, outcome: Outcome, words: Wording) -> None:
        self._state, self._outcome, self._words = state, outcome, words
        self._unit = outcome.order.unit
        self._mover = other_unit(outcome.order) or self._unit
        self._here = self._unit.province if self._unit else ""
        self._there = self._mover.province if self._mover else ""
        self._destination = destination_of(outcome.order) or self._there
        self._target = province_of(self._destination)

    def __getitem__(self, slot: str) -> str:
        return str(getattr(self, slot)())

    def order(self) -> str:
        return self._words.order(self._outcome.order)

    def unit(self) -> str:
        return self._words.unit(self._unit)

    def mover(self) -> str:
        return self._words.unit(self._mover)

    def power(self) -> str:
        return self._words.power(self._outcome.power)

    def owner(self) -> str:
        return self._words.power(self._state._unit_powers[self._here])

    def here(self) -> str:
        return self._words.place(self._here)

    def there(self) -> str:
        return self._words.place(self._there)

    def origin(self) -> str:
        return self._words.place(self._mover.location if self._mover else "")

    def destination(self) -> str:
        return self._words.place(self._destination)

    def target(self) -> str:
        return self._words.place(self._target)

    def occupant(self) -> str:
        return self._words.unit(self._state._units[self._target])

    def coasts(self) -> str:
        lookups = self._state.map._lookups
        coasts = [location for location, _ in lookups.provinces[self._target].fleet]
        reachable = [coast for coast in coasts if coast in lookups.moves.get(str(self._mover), coasts)]
        return self._words.places(reachable, "or")

    def causes(self) -> str:
        named = list(map(self._words.order, self._outcome.causes[:_MOST_NAMED]))
        more = len(self._outcome.causes) - len(named)
        return self._words.join([*named, self._words.count("more", more)] if more else named)

    def cause_units(self) -> str:
        return self._words.join(self._words.unit(order.unit) for order in self._outcome.causes)

    def attackers(self) -> str:
        return self._words.join(
            self._words.order(cause) for cause in self._outcome.causes if isinstance(cause, Move)
        )

    def allowed(self) -> str:
        return self._words.say(f"allowed {self._state.phase.kind}")

    def why_no_move(self) -> str:
        assert self._mover is not None
        why_not = why_no_crossing if isinstance(self._outcome.order, Convoy) else why_no_move
        reason = why_not(self._state, self._mover, self._destination)
        assert reason is not None
        return self._words.reasons[reason].format_map(self)

    def attack(self) -> str:
        return self._strength(self._outcome.strength, "supported attack")

    def strength(self) -> str:
        return self._strength(self._outcome.strength, "supported")

    def opposition(self) -> str:
        return self._strength(self._outcome.opposition, "supported")

    def opponent(self) -> str:
        assert self._outcome.opposition is not None
        return self._words.order(self._outcome.opposition.order)

    def opposed(self) -> str:
        against = self._outcome.opposition
        assert against is not None
        phrase = "defended" if against.kind == "defend" else "had"
        if against.kind == "hold" and isinstance(against.order, Move):
            phrase = "stayed"
        return self._words.phrases[phrase].format_map(self)

    def _strength(self, strength: Strength | None, phrase: str) -> str:
        assert strength is not None
        if not strength.supports:
            return str(strength.value)
        return self._words.say(
            phrase, value=strength.value, supporters=supporters(strength.supports, self._words)
        )

    def count(self) -> str:
        power, count = self._outcome.power, self._words.count
        centers, units = len(self._state.centers[power]), len(self._state.units[power])
        return self._words.say("count", centers=count("centers", centers), units=count("units", units))

    def builds_due(self) -> str:
        return self._words.count("builds", self._state._surplus()[self._outcome.power])

    def removals_due(self) -> str:
        return self._words.count("removals", -self._state._surplus()[self._outcome.power])

    def disorder(self) -> str:
        power, words = self._outcome.power, self._words
        if power not in self._state._center_owners.values():
            return words.say("disorder eliminated")
        assert self._unit is not None
        distances = removal_distances(self._state, power, list(self._state.units[power]))
        steps = distances.pop(self._unit)
        distance = words.say("no way") if steps == inf else words.count("steps", int(steps))
        if steps in distances.values():
            distance = words.say("tie", distance=distance)
        return words.say(f"disorder {self._state.rules.removal_distance}", distance=distance)


def supporters(supports: tuple[Order, ...], words: Wording) -> str:
    return words.places(order.unit.province for order in supports if order.unit)
