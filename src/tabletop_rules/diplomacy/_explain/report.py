"""A whole phase as a game master would announce it."""

from collections.abc import Iterator, Sequence

from tabletop_rules.diplomacy._explain.explanations import Narrator
from tabletop_rules.diplomacy._explain.wording import Wording
from tabletop_rules.diplomacy._judge.adjustments import build_sites
from tabletop_rules.diplomacy._judge.outcomes import Outcome, Status
from tabletop_rules.diplomacy._model.orders import Hold
from tabletop_rules.diplomacy._model.phase import ADJUSTMENT
from tabletop_rules.diplomacy._model.state import State
from tabletop_rules.diplomacy._model.units import Unit


def report(narrator: Narrator, outcomes: Sequence[Outcome], after: State) -> str:
    """Every ruling under its power, then what changed and what comes next."""
    words, before = narrator.words, narrator.state
    blocks = [[words.phase(before.phase)]]
    for power in before.map.powers:
        if lines := [line for line, _ in rulings_of(power, narrator, outcomes)]:
            blocks.append([words.power(power), *(f"  {line}" for line in lines)])
    blocks.append([*changes(before, after, words), *_what_comes_next(after, words)])
    return "\n\n".join("\n".join(block) for block in blocks)


def rulings_of(
    power: str, narrator: Narrator, outcomes: Sequence[Outcome]
) -> Iterator[tuple[str, Status | None]]:
    """A power's rulings in words, with their status. Units left unordered and in peace share the last."""
    words, idle = narrator.words, []
    for outcome in (outcome for outcome in outcomes if outcome.power == power):
        if outcome.automatic and isinstance(outcome.order, Hold) and outcome.opposition is None:
            idle.append(words.unit(outcome.order.unit))
        else:
            yield narrator.tell(outcome), outcome.status
    if idle:
        yield (
            words.say(
                "neutral idle" if power in narrator.lookups.neutrals else "idle", units=words.join(idle)
            ),
            None,
        )


def changes(before: State, after: State, words: Wording) -> Iterator[str]:
    for power, centers in after.centers.items():
        if captured := [center for center in centers if before._center_owners.get(center) != power]:
            yield words.say("captures", power=words.power(power), places=words.places(captured))
    for power in sorted(set(after.eliminated) - set(before.eliminated)):
        yield words.say("eliminated", power=words.power(power))


def _what_comes_next(state: State, words: Wording) -> Iterator[str]:
    if state.winner:
        yield victory(state, words, state.winner)
        return
    for power in state.map.players if state.map.victory_lead > 1 else ():
        if (count := len(state.centers[power])) >= state.map.victory_centers:
            centers = words.count("centers", count)
            yield words.say("no lead", power=words.power(power), centers=centers, lead=state.map.victory_lead)
    yield words.say("next", phase=words.phase(state.phase))
    yield from (f"  {duty}" for power in state.map.powers for duty in duties(state, words, power))


def victory(state: State, words: Wording, winner: str) -> str:
    centers = words.count("centers", len(state.centers[winner]))
    return words.say("wins", power=words.power(winner), centers=centers)


def game_over(state: State, words: Wording, kind: str, powers: Sequence[str]) -> str:
    """Any ending of a game whose last position is `state`. A victory that it does not show was conceded."""
    phrase = "concession" if kind == "victory" and not state.winner else kind
    return words.say(phrase, powers=words.join(map(words.power, powers)))


def retreat_duty(state: State, words: Wording, power: str, unit: Unit) -> str:
    options = words.places(state.retreats[unit], "or")
    phrase = "must retreat" if options else "must disband"
    return words.say(phrase, power=words.power(power), unit=words.unit(unit), options=options)


def duties(state: State, words: Wording, power: str) -> Iterator[str]:
    """What a power must or may do in a retreat phase or a winter."""
    name = words.power(power)
    for unit in state.dislodged[power]:
        yield retreat_duty(state, words, power, unit)
    due = state._surplus()[power] if state.phase.kind is ADJUSTMENT else 0
    if due < 0:
        yield words.say("must remove", power=name, units=words.count("units", -due))
    elif due > 0 and (sites := build_sites(state, power)):
        places = words.places(sites, "or" if due < len(sites) else "and")
        yield words.say(
            "may build", power=name, units=words.count("units", min(due, len(sites))), places=places
        )
