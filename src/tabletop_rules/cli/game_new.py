"""`tabletop-rules game new`."""

from pathlib import Path
from typing import Any

import attrs
import click

from tabletop_rules import RulesError, diplomacy
from tabletop_rules._common.errors import quote
from tabletop_rules.cli.game_clock import as_seconds
from tabletop_rules.cli.game_settings import MAP_FOR, Settings, draw_lots
from tabletop_rules.cli.game_status import announce_status
from tabletop_rules.cli.options import PATH, game_argument, lang_option, map_and_rules
from tabletop_rules.cli.position import history, refuse_other_rules
from tabletop_rules.cli.store import store_of
from tabletop_rules.cli.stored_game import begin_game, open_game
from tabletop_rules.cli.terminal import echo
from tabletop_rules.cli.wording import PHRASES
from tabletop_rules.diplomacy._games.loading import load


@click.command()
@game_argument
@click.option(
    "--player", "names", metavar="NAME", multiple=True, help="Repeat for each. Powers are drawn by lot."
)
@click.option("--seed", type=int, metavar="N", help="Draw the same lots each time.")
@click.option(
    "--talk-minutes",
    "talk_seconds",
    type=float,
    metavar="M",
    callback=as_seconds,
    help="Time for talk before each movement.  [default: with --order-minutes, 20 and then 15]",
)
@click.option(
    "--order-minutes",
    "order_seconds",
    type=float,
    metavar="M",
    callback=as_seconds,
    help="Time for orders after the talk, and for retreats and winters.",
)
@click.option("--last-year", type=int, metavar="Y", help="End the game once this autumn's retreats are done.")
@map_and_rules
@click.option(
    "--from",
    "source",
    type=PATH,
    metavar="FILE",
    help="Go on from a case or another program's saved game, which may be a folder of seasons.",
)
@lang_option
def new(
    file: Path,
    names: tuple[str, ...],
    seed: int | None,
    board: str | None,
    rules: str | None,
    source: Path | None,
    **given: Any,
) -> None:
    """Start a game. It remembers its players, its language, its clock and its last year."""
    lang, settings = given["lang"], Settings()
    if seed is not None and not names:
        raise click.UsageError("--seed is for drawing lots, so it needs --player.")
    if source:
        played = load(source, board, rules)
        if store_of(source).exists():
            with open_game(source, lang, "read") as earlier:
                played, settings = earlier.with_secrets(), earlier.settings
    else:
        if names and not board and len(names) not in MAP_FOR:
            raise RulesError(PHRASES.say("how many", lang, players=len(names)))
        played = diplomacy.Game(history(None, board or MAP_FOR.get(len(names)), rules).state, id=file.stem)
    refuse_other_rules(played, rules, "--from")
    given["players"] = draw_lots(names, played.state, seed, lang) if names else None
    settings = attrs.evolve(settings, **{key: value for key, value in given.items() if value is not None})
    if settings.is_past_the_end(played.state):
        if given["last_year"] is not None or not played.ending:
            raise RulesError(
                PHRASES.say("year past", lang, year=settings.last_year, phase=played.state.phase)
            )
    elif given["last_year"] is not None and played.ending == diplomacy.Ending("stopped"):
        played = played.resume()
    stored = begin_game(file, played, settings)
    if any(message.recipients is not None for message in played.messages):
        echo(PHRASES.say("messages stored", lang, store=store_of(file)), err=True)
    for discrepancy in played.discrepancies:
        echo(PHRASES.say("as recorded", lang, discrepancy=discrepancy), err=True)
    for order in played.unread_orders:
        text = quote(order.text)
        echo(PHRASES.say("unread order", lang, phase=order.phase, power=order.power, text=text), err=True)
    announce_status(stored)
