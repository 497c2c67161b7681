"""`tabletop-rules game status`, whose text other commands print too."""

from collections.abc import Iterable, Iterator
from pathlib import Path

import click

from tabletop_rules.cli import bulletins
from tabletop_rules.cli.game_clock import time_left
from tabletop_rules.cli.options import game_argument, lang_option
from tabletop_rules.cli.stalemates import stalemate_notice
from tabletop_rules.cli.stored_game import StoredGame, open_game


@click.command()
@game_argument
@lang_option
def status(file: Path, lang: str) -> None:
    """Show the position, what each power must do, who is missing, the time left, and any stalemate."""
    with open_game(file, lang, "read") as stored:
        pass
    announce_status(stored)


def announce_status(stored: StoredGame, *first: Iterable[str]) -> None:
    game, words = stored.game, stored.words
    blocks = [*first, _players(stored), bulletins.position(game, words)]
    if game.ending:
        bulletins.announce(*blocks, bulletins.result(game, words, stored.settings))
        return
    sheets = [*bulletins.sheets_in(game.state, stored.table.waiting_for, words), *time_left(stored)]
    bulletins.announce(
        *blocks, stalemate_notice(game.state, words), bulletins.tasks(game.state, words), sheets
    )


def _players(stored: StoredGame) -> Iterator[str]:
    words, settings = stored.words, stored.settings
    for name, powers in settings.players.items():
        yield words.say("plays", name=name, powers=words.join(map(words.power, powers)))
    if settings.last_year is not None and not stored.game.ending:
        yield words.say("last year", year=settings.last_year)
