"""`tabletop-rules game submit` and `game show`: a power's sealed sheet."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from tabletop_rules import RulesError, diplomacy
from tabletop_rules.cli import bulletins
from tabletop_rules.cli.game_clock import time_left
from tabletop_rules.cli.options import game_argument, lang_option
from tabletop_rules.cli.position import refuse_if_over
from tabletop_rules.cli.sheets import (
    Sheets,
    accept_option,
    listed,
    read_sheets,
    reading_options,
    require_consent,
    sheets_argument,
)
from tabletop_rules.cli.stored_game import Orders, StoredGame, open_game
from tabletop_rules.cli.terminal import echo
from tabletop_rules.diplomacy._explain.wording import Wording


@click.command()
@game_argument
@sheets_argument
@click.option("--power", help="Whose sheet this is.  [default: as the sheet or the board says]")
@click.option("--all", "several", is_flag=True, help="The sheet holds the orders of several powers.")
@accept_option
@lang_option
@reading_options
def submit(
    file: Path,
    sheets: tuple[Path, ...],
    power: str | None,
    several: bool,
    accept: bool,
    lang: str,
    **reading: Any,
) -> None:
    """Take a power's sheet, or standard input. With --power or --all, it replaces the whole earlier one.

    A sheet with an unreadable order or a conflict is refused. One with free text needs a yes at the terminal,
    or --accept. Standard error gets what is for the sender alone: the orders as read, the text that was not
    used, the units that have no order, and any warnings.
    """
    # Reading standard input and asking may take long, so the game is not locked meanwhile.
    with open_game(file, lang, "read") as stored:
        refuse_if_over(stored.game, lang)
    state, words = stored.game.state, stored.words
    own = [] if power is None else stored.powers(power)
    read = read_sheets(sheets, state, lang, own[0] if len(own) == 1 else None, **reading)
    if read.faults:
        raise RulesError(listed("not taken", read.problems, lang))
    if own and (others := [sender for sender in read.orders if sender not in own]):
        raise RulesError(
            words.say("not their power", name=power, powers=words.join(map(words.power, others)))
        )
    may_replace = bool(own) or several
    with stored.refusals():  # Nobody is asked about a sheet that is refused.
        for sender, orders in _to_store(read, stored, may_replace).items():
            stored.table.submit(sender, orders)
    require_consent(read, state, accept, lang)

    with open_game(file, lang, "change") as stored:
        refuse_if_over(stored.game, lang)
        if stored.game.state != state:
            raise RulesError(words.say("gone on", phase=words.phase(stored.game.state.phase)))
        handed_in, taken = stored.handed_in, _to_store(read, stored, may_replace)
        # Only --power says who the sender is, so only then may the earlier orders be shown.
        earlier: dict[str, Orders] = {}
        for sender in set(own).intersection(handed_in):
            with suppress(RulesError):  # A sheet that cannot be read is mended by replacing it.
                earlier[sender] = stored.sheet(sender)
        stored.submit(taken)

    for sender, orders in taken.items():
        receipt = "replaced" if sender in handed_in else "received"
        echo(words.say(receipt, power=words.power(sender), phase=words.phase(state.phase)))
        feedback = _feedback(state, sender, orders, earlier.get(sender, ()), words, lang)
        echo("\n  ".join([words.say("feedback", power=words.power(sender)), *feedback]), err=True)
    if read.skipped:
        echo(listed("skipped", read.skipped, lang), err=True)
    bulletins.announce([*bulletins.sheets_in(state, stored.table.waiting_for, words), *time_left(stored)])


def _to_store(read: Sheets, stored: StoredGame, may_replace: bool) -> dict[str, Orders]:
    """The sheets to store, by power. Raises if one has no place, or may replace another by mistake."""
    state, words, handed_in = stored.game.state, stored.words, stored.handed_in
    is_one_players = any(read.orders.keys() <= set(powers) for powers in stored.settings.players.values())
    if len(read.orders) > 1 and not (may_replace or is_one_players):
        raise RulesError(words.say("several powers", powers=words.join(map(words.power, read.orders))))
    taken: dict[str, Orders] = {}
    for sender, orders in read.orders.items():
        names = {"power": words.power(sender), "phase": words.phase(state.phase)}
        if sender not in diplomacy.actors(state):
            refusal = "not needed"
        elif sender in handed_in and not orders:
            refusal = "would wipe"
        elif sender in handed_in and not may_replace:
            refusal = "would replace"
        else:
            taken[sender] = orders
            continue
        if orders or len(read.orders) == 1:  # Among several powers, a bare heading is passed over.
            raise RulesError(words.say(refusal, **names))
    return taken


@click.command()
@game_argument
@click.option("--power", required=True, help="Whose sheet to show.")
@lang_option
def show(file: Path, power: str, lang: str) -> None:
    """Show the sealed sheet that a power has handed in. It is for that power alone."""
    with open_game(file, lang, "read") as stored:
        state, words = stored.game.state, stored.words
    for sender in stored.powers(power):
        names = {"power": words.power(sender), "phase": words.phase(state.phase)}
        if sender in stored.handed_in:
            lines = _feedback(state, sender, stored.sheet(sender), (), words, lang)
            echo("\n  ".join([words.say("sheet of", **names), *lines]))
        else:
            echo(words.say("no sheet" if sender in diplomacy.actors(state) else "not needed", **names))


def _feedback(
    state: diplomacy.State, power: str, orders: Orders, earlier: Orders, words: Wording, lang: str
) -> Iterator[str]:
    yield from bulletins.orders_as_read(state, power, orders, words)
    ordered = {order.unit.province for order in orders if order.unit}
    if lost := [order for order in earlier if order.unit and order.unit.province not in ordered]:
        yield words.say("lost orders", orders=words.join(map(words.order, lost)))
    yield from map(str, diplomacy.check(state, power, orders, lang=lang))
