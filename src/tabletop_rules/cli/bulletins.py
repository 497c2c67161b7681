"""What the game master's commands announce: plain text for a chat, and never a sealed order."""

from collections.abc import Iterator, Sequence

from tabletop_rules import diplomacy
from tabletop_rules.diplomacy._explain.report import duties, game_over
from tabletop_rules.diplomacy._explain.wording import Wording


def position(game: diplomacy.Game, words: Wording) -> Iterator[str]:
    state, out, none = game.state, game.eliminations, words.say("none")
    yield words.phase(state.phase)
    for power, units in state.units.items():
        if power in out and not units:
            yield words.say("out", power=words.power(power), year=out[power])
            continue
        centers, comma = state.centers[power], words.say("comma")
        count, placed = words.count("centers", len(centers)), comma.join(map(words.unit, units))
        yield words.say("holdings", power=words.power(power), centers=count, units=placed or none)
        yield "  " + words.say("owned", places=comma.join(map(words.place, centers)) or none)


def tasks(state: diplomacy.State, words: Wording) -> Iterator[str]:
    for power in diplomacy.actors(state):
        if state.phase.kind is diplomacy.PhaseKind.MOVEMENT:
            yield words.say(
                "must order", power=words.power(power), units=words.count("units", len(state.units[power]))
            )
        yield from duties(state, words, power)


def sheets_in(state: diplomacy.State, missing: Sequence[str], words: Wording) -> Iterator[str]:
    if handed_in := [power for power in diplomacy.actors(state) if power not in missing]:
        yield words.say("handed in", powers=words.join(map(words.power, handed_in)))
    yield (
        words.say("waiting", powers=words.join(map(words.power, missing))) if missing else words.say("all in")
    )


def result(game: diplomacy.Game, words: Wording) -> Iterator[str]:
    """How the game ended, and the ranking."""
    assert game.ending is not None
    yield game_over(game.state, words, game.ending.kind, game.ending.powers)
    for power, rank in game.ranks.items():
        yield f"{rank}. {words.power(power)}: {words.count('centers', len(game.state.centers[power]))}"
