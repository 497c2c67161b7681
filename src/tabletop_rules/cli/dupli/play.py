"""`tabletop-rules dupli play`"""

import io
import secrets
import sys
from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any

import click

from tabletop_rules import RulesError, Table
from tabletop_rules import dupli as game
from tabletop_rules.cli.dupli.display import legend, say
from tabletop_rules.cli.dupli.keyboard import Keyboard, private_terminal
from tabletop_rules.cli.dupli.options import TranslatedCommand, rule_options
from tabletop_rules.cli.dupli.review import Decision, review
from tabletop_rules.cli.options import lang_option
from tabletop_rules.dupli._report import joined

_BOTS = {
    "search": game.search_bot,
    "equilibrium": game.equilibrium_bot,
    "sampling": game.sampling_bot,
    "random": game.random_bot,
}


@click.command(cls=TranslatedCommand)
@click.option(
    "--players",
    type=click.IntRange(2, 4),
    help="The number of players, people and bots together.  [default: the people, and at least 2]",
)
@click.option(
    "--humans",
    type=click.IntRange(1, 4),
    help="How many of the players are people at this keyboard.  [default: 1, or one for each --name]",
)
@click.option("--name", "people", multiple=True, metavar="NAME", help="A person's name. Repeat it for each.")
@click.option(
    "--deal",
    type=click.Choice(["balanced", "chaos"]),
    default="balanced",
    show_default=True,
    help="Equal hands (balanced) or shuffled, hidden hands (chaos).",
)
@click.option(
    "--bot", type=click.Choice(list(_BOTS)), default="search", show_default=True, help="Your opponents."
)
@click.option("--memory", is_flag=True, help="The memory rule: the cards of earlier rounds lie face down.")
@click.option("--seed", type=int, help="The same seed repeats a game.  [default: random]")
@lang_option
@rule_options
def play(
    *,
    players: int | None,
    humans: int | None,
    people: tuple[str, ...],
    deal: Any,
    bot: str,
    memory: bool,
    seed: int | None,
    lang: str,
    **options: bool,
) -> None:
    """Play in the terminal, against bots or with several people at one keyboard."""
    humans = humans or max(len(people), 1)
    players = players or min(max(humans, 2), 4)
    names = _names(people, humans, players, lang)
    if bot == "equilibrium" and players > 2:
        raise RulesError(say(lang, "two players only"))
    if humans > 1 and (memory or deal == "chaos") and sys.stdin.isatty() and not private_terminal():
        raise RulesError(say(lang, "no private screen"))
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    seed = secrets.randbelow(10**9) if seed is None else seed
    flags = f"--bot {bot} --seed {seed}" if humans < players else f"--seed {seed}"
    if humans == 1:
        click.echo(say(lang, "seed", flags=flags), err=True)
    rng = Random(f"bots {seed}")
    table = Table(game, game.start(players, deal, seed, game.Rules(**options)))
    keyboard = Keyboard(names, lang, shared=humans > 1, memory=memory)
    try:
        decisions = _play_game(table, keyboard, humans, lambda view: _BOTS[bot](view, view.seat, rng))
        for seat in range(humans):
            click.echo("\n" + review([made for made in decisions if made[0].seat == seat], names, lang))
    except (EOFError, KeyboardInterrupt) as error:
        if table.waiting_for:
            click.echo(
                "\n" + say(lang, "input ended" if isinstance(error, EOFError) else "aborted"), err=True
            )
        sys.exit(1)
    finally:
        if humans > 1:  # Any earlier, it would let one of them look up the others' hands.
            click.echo(say(lang, "seed", flags=flags), err=True)


def _names(people: Sequence[str], humans: int, players: int, lang: str) -> list[str]:
    """The people take the first seats."""
    if humans > players:
        raise RulesError(say(lang, "too many people", humans=humans, players=players))
    if len(people) > humans:
        raise RulesError(say(lang, "too many names", names=len(people), humans=humans))
    names = [
        *(" ".join(name.split()) for name in people),
        *(say(lang, "person" if humans > 1 else "you", n=seat + 1) for seat in range(len(people), humans)),
        *(say(lang, "bot", n=number + 1) for number in range(players - humans)),
    ]
    if len(set(names)) < players or not all(name and name.isprintable() for name in names):
        raise RulesError(say(lang, "bad names"))
    return names


def _play_game(
    table: Table[game.State, int, Any], keyboard: Keyboard, humans: int, bot: Callable[[game.View], Any]
) -> list[Decision]:
    """Play to the end, and return what the people chose."""
    names, lang = keyboard.names, keyboard.lang
    decisions: list[Decision] = []
    click.echo("\n".join([*legend(lang), say(lang, "how to play"), *[say(lang, "memory")] * keyboard.memory]))
    while table.waiting_for:
        with keyboard.round():
            decisions += _play_round(table, keyboard, humans, bot)
        keyboard.show_standing(table.view(0))
    winners = [names[seat] for seat in table.state.winners]
    click.echo(say(lang, "wins" if len(winners) == 1 else "draw", who=joined(winners, lang)))
    return decisions


def _play_round(
    table: Table[game.State, int, Any], keyboard: Keyboard, humans: int, bot: Callable[[game.View], Any]
) -> Iterator[Decision]:
    keyboard.show_hands(table.view(0))
    shown = 1  # How many lines of the round's report have been shown. The first is its number.
    while True:
        for seat in reversed(table.waiting_for):
            if seat >= humans:
                table.submit(seat, bot(table.view(seat)))
        for seat in table.waiting_for:
            view = table.view(seat)
            table.submit(seat, order := keyboard.ask(view))
            yield view, order
        result = table.reveal()
        report = result.explain(lang=keyboard.lang, names=keyboard.names).splitlines()
        keyboard.tell([f"  {line}" for line in report[shown:]])
        shown = len(report)
        if result.war:
            return
