"""`tabletop-rules game extend`, `pause` and `resume`, and what the commands say of the time."""

import time
from collections.abc import Callable, Iterator
from math import ceil, isnan
from pathlib import Path

import click

from tabletop_rules import diplomacy
from tabletop_rules.cli import bulletins
from tabletop_rules.cli.options import game_argument, lang_option
from tabletop_rules.cli.position import refuse_if_over
from tabletop_rules.cli.stored_game import StoredGame, open_game

_MOST_MINUTES = 366 * 24 * 60


def as_seconds(_: click.Context, __: click.Parameter, minutes: float | None) -> float | None:
    if minutes is not None and (isnan(minutes) or not 0 <= minutes <= _MOST_MINUTES):
        raise click.BadParameter(f"give a number of minutes from 0 to {_MOST_MINUTES:,}, which is a year.")
    return None if minutes is None else minutes * 60


def time_left(stored: StoredGame) -> Iterator[str]:
    table, words, now = stored.table, stored.words, time.time()
    if stored.game.ending:
        return
    talk_ends = table.negotiation_ends if diplomacy.negotiation(table.state) else None
    for limit, moment in (("talk", talk_ends), ("orders", table.deadline)):
        if moment is not None:
            minutes, seconds = divmod(ceil(round(moment - now, 1)), 60)
            left = words.say("minutes and seconds", minutes=minutes, seconds=seconds)
            if minutes >= 120:
                left = words.say("hours and minutes", hours=minutes // 60, minutes=minutes % 60)
            yield words.say(f"{limit} left", time=left) if moment > now else words.say(f"{limit} ended")
    if table.paused:
        yield words.say("paused")


@click.command()
@game_argument
@click.argument("seconds", metavar="MINUTES", type=float, callback=as_seconds)
@lang_option
def extend(file: Path, seconds: float, lang: str) -> None:
    """Add MINUTES for talk or, once that is over, for orders. After the deadline they count from now."""

    def from_now(stored: StoredGame) -> None:
        table = stored.table
        last = table.negotiation_ends if table.deadline is None else table.deadline
        table.extend(seconds + (0 if last is None else max(time.time() - last, 0)))

    _change(file, lang, from_now)


@click.command()
@game_argument
@lang_option
def pause(file: Path, lang: str) -> None:
    """Stop the clock until `game resume`."""
    _change(file, lang, lambda stored: stored.table.pause())


@click.command()
@game_argument
@lang_option
def resume(file: Path, lang: str) -> None:
    """Start the clock again, with the time that was left."""
    _change(file, lang, lambda stored: stored.table.resume())


def _change(file: Path, lang: str, change: Callable[[StoredGame], None]) -> None:
    with open_game(file, lang, "change") as stored:
        refuse_if_over(stored.game, lang)
        change(stored)
    bulletins.announce(list(time_left(stored)) or [stored.words.say("no limit now")])
