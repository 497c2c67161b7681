"""What the commands announce, as plain text for a chat."""

from collections.abc import Iterable, Iterator, Sequence

from tabletop_rules import diplomacy
from tabletop_rules.cli.game_settings import Settings
from tabletop_rules.cli.terminal import echo
from tabletop_rules.diplomacy._explain.report import duties, game_over
from tabletop_rules.diplomacy._explain.wording import Wording


def announce(*blocks: Iterable[str]) -> None:
    """Print blocks of lines, with an empty line between them."""
    echo("\n\n".join(filter(None, map("\n".join, blocks))))


def orders_as_read(
    state: diplomacy.State, power: str, orders: Sequence[diplomacy.Order], words: Wording
) -> Iterator[str]:
    """One power's orders, and what it has left without one. This alone is not for the other players."""
    yield from map(words.order, orders)
    kind, ordered = state.phase.kind, {order.unit for order in orders}
    if kind is diplomacy.PhaseKind.ADJUSTMENT:
        yield from duties(state, words, power)
        due = min(abs(state.adjustments[power]), len(diplomacy.legal_orders(state, power)))
        if due > len(orders):
            key = "builds unused" if state.adjustments[power] > 0 else "removals missing"
            yield words.say(key, units=words.count("units", due - len(orders)))
        return
    is_movement = kind is diplomacy.PhaseKind.MOVEMENT
    if idle := [
        unit for unit in (state.units if is_movement else state.dislodged)[power] if unit not in ordered
    ]:
        yield words.say("no order" if is_movement else "no retreat", units=words.join(map(words.unit, idle)))
        yield from duties(state, words, power)


def position(game: diplomacy.Game, words: Wording) -> Iterator[str]:
    state, out, none = game.state, game.eliminations, words.say("none")
    yield words.phase(state.phase)
    for power, units in state.units.items():
        if power in out and not units:
            yield words.say("out", power=words.power(power), year=out[power])
            continue
        centers, comma = state.centers[power], words.say("comma")
        count, placed = words.count("centers", len(centers)), comma.join(map(words.unit, units))
        if power not in state.map.players:
            if not (centers or units):
                continue
            count = words.say("neutral holdings", centers=count)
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


def with_players(game: diplomacy.Game, words: Wording, settings: Settings) -> dict[str, str]:
    """Each power's name, with its player's if lots were drawn."""
    names = {power: words.power(power) for power in game.state.map.powers}
    for player, powers in settings.players.items():
        names |= {power: words.say("played by", power=words.power(power), name=player) for power in powers}
    return names


def result(game: diplomacy.Game, words: Wording, settings: Settings) -> Iterator[str]:
    """How the game ended, and the ranking."""
    assert game.ending is not None
    if game.ending.kind == "stopped" and settings.is_past_the_end(game.state):
        yield words.say("last year over", year=settings.last_year)
    else:
        yield game_over(game.state, words, game.ending.kind, game.ending.powers)
    names = with_players(game, words, settings)
    for power, rank in game.ranks.items():
        yield f"{rank}. {names[power]}: {words.count('centers', len(game.state.centers[power]))}"
