"""`tabletop-rules dupli play` and `tabletop-rules dupli solve`"""

import importlib.util
import json
import re
import secrets
from collections.abc import Callable, Iterable
from pathlib import Path
from random import Random
from typing import Any

import click

from tabletop_rules import RulesError, Table
from tabletop_rules import dupli as game
from tabletop_rules._files.documents import MEGABYTE, parse_json, read_bytes
from tabletop_rules.cli.options import lang_option
from tabletop_rules.cli.wording import PHRASES
from tabletop_rules.dupli._report import card_name

_BOTS = {"equilibrium": game.equilibrium_bot, "sampling": game.sampling_bot, "random": game.random_bot}


def _say(lang: str, phrase: str, **slots: object) -> str:
    return PHRASES.say(f"dupli {phrase}", lang, **slots)


def _cards(cards: Iterable[game.Card], lang: str, separator: str = ", ") -> str:
    return separator.join(card_name(card, lang) for card in cards)


def _label(order: Any, names: list[str], lang: str) -> str:
    if not isinstance(order, game.Target):
        return _cards(order, lang, " + ")
    if order.seat is None:
        return _say(lang, "decline")
    return names[order.seat] + (f": {card_name(order.card, lang)}" if order.card else "")


def _rule_options(command: Callable[..., None]) -> Callable[..., None]:
    own = click.option("--self-revolution", is_flag=True, help="A Revolution may eliminate its own player.")
    final = click.option(
        "--pay-final-eliminated",
        is_flag=True,
        help="The cards of a player eliminated in round 4 go to that round's winners.",
    )
    return own(final(command))


@click.group()
def dupli() -> None:
    """Play or solve the card game Dupli."""


@dupli.command()
@click.option(
    "--players",
    type=click.IntRange(2, 4),
    default=2,
    show_default=True,
    help="The number of players: you and the bots.",
)
@click.option(
    "--deal",
    type=click.Choice(["balanced", "chaos"]),
    default="balanced",
    show_default=True,
    help="Equal hands (balanced) or shuffled, hidden hands (chaos).",
)
@click.option(
    "--bot", type=click.Choice(list(_BOTS)), help="Your opponents.  [default: the strongest available]"
)
@click.option("--seed", type=int, help="The same seed repeats a game.  [default: random]")
@lang_option
@_rule_options
def play(players: int, deal: Any, bot: str | None, seed: int | None, lang: str, **options: bool) -> None:
    """Play against bots in the terminal."""
    if bot == "equilibrium" and players > 2:
        raise click.UsageError("The equilibrium bot plays two-player games only.")
    bot = bot or ("equilibrium" if players == 2 and importlib.util.find_spec("scipy") else "sampling")
    seed = secrets.randbelow(10**9) if seed is None else seed
    click.echo(f"--bot {bot} --seed {seed}", err=True)
    rng = Random(f"bots {seed}")
    table = Table(game, game.start(players, deal, seed, game.Rules(**options)))
    names = [_say(lang, "you"), *(_say(lang, "bot", n=seat) for seat in range(1, players))]
    shown = 0  # How many lines of this round's report have been shown.
    while table.waiting_for:
        for seat in reversed(table.waiting_for):
            if seat == 0:
                _ask(table, names, lang)
            else:
                table.submit(seat, _BOTS[bot](table.view(seat), rng))
        result = table.reveal()
        report = result.explain(lang=lang, names=names).splitlines()
        for line in report[max(shown, 1) :]:
            click.echo(f"  {line}")
        shown = 0 if result.war else len(report)
        if result.war:
            scores = ", ".join(
                f"{name} {score}" for name, score in zip(names, table.state.scores, strict=True)
            )
            click.echo(_say(lang, "scores", scores=scores, n=table.state.remainder))
    winners = [names[seat] for seat in table.state.winners]
    click.echo(_say(lang, "wins" if len(winners) == 1 else "draw", who=", ".join(winners)))


def _ask(table: Table[game.State, int, Any], names: list[str], lang: str) -> None:
    """Show the person their options, and ask until they give a legal one."""
    view = table.view(0)
    if view.effect is None:
        click.echo("\n" + _say(lang, "hand", n=view.round, cards=_cards(view.hand, lang)))
        for name, hand in zip(names[1:], view.hands[1:], strict=True):
            if hand is not None:
                click.echo(_say(lang, "other hand", who=name, cards=_cards(hand, lang)))
    for number, order in enumerate(view.options, 1):
        click.echo(f"{number:4}. {_label(order, names, lang)}")
    question = _say(lang, "target", card=card_name(view.effect, lang)) if view.effect else _say(lang, "pair")
    while True:
        answer = click.prompt(question).strip()
        try:
            if answer.isdecimal() and len(answer) < 3 and 1 <= int(answer) <= len(view.options):
                table.submit(0, view.options[int(answer) - 1])
            elif answer.isdecimal() or view.effect:
                raise RulesError(_say(lang, "number", n=len(view.options)))
            else:
                table.submit(0, re.findall(r"[^\s,+、＋・と]+", answer))
        except RulesError as error:
            click.echo(str(error).removeprefix("seat 0: "))
        else:
            return


@dupli.command()
@click.argument("state", required=False, type=click.Path(path_type=Path))
@click.option("--json", "as_json", is_flag=True, help="Print the solution as JSON.")
@lang_option
@_rule_options
def solve(state: Path | None, as_json: bool, lang: str, **options: bool) -> None:
    """Print the exact value and an equilibrium of a two-player game.

    STATE is a JSON file with round, hands, scores and remainder. The default is the balanced deal.
    """
    data = game.start().to_dict()
    if state is not None:
        content = read_bytes(state, MEGABYTE, "a Dupli state")
        data = game.State.from_dict(parse_json(content, str(state))).to_dict()
    data["rules"] |= {option: True for option, given in options.items() if given}
    solution = game.solve(game.State.from_dict(data))
    if as_json:
        mixes = [[_entry(order, p) for order, p in mix.items()] for mix in solution.strategies]
        click.echo(json.dumps({"value": solution.value, "strategies": mixes}))
        return
    click.echo(_say(lang, "value", value=solution.value))
    names = [_say(lang, "seat", n=seat) for seat in (0, 1)]
    for name, mix in zip(names, solution.strategies, strict=True):
        if mix:
            click.echo(
                "\n".join([name, *(f"  {p:.6f}  {_label(order, names, lang)}" for order, p in mix.items())])
            )


def _entry(order: Any, probability: float) -> dict[str, Any]:
    if isinstance(order, game.Target):
        return {"target": order.seat, "target_card": order.card, "probability": probability}
    return {"play": order, "probability": probability}
