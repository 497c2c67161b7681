"""`tabletop-rules game submit` and `game show`: a power's sealed sheet."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import click

from tabletop_rules import RulesError, diplomacy
from tabletop_rules.cli import bulletins
from tabletop_rules.cli.options import game_argument, lang_option
from tabletop_rules.cli.position import power_named, refuse_if_over
from tabletop_rules.cli.sheets import listed, read_sheets, reading_options, sheets_argument
from tabletop_rules.cli.stored_game import open_game
from tabletop_rules.cli.terminal import echo
from tabletop_rules.cli.wording import command_wording
from tabletop_rules.diplomacy._explain.wording import Wording

Orders = Sequence[diplomacy.Order]


@click.command()
@game_argument
@sheets_argument
@click.option("--power", help="Whose sheet this is.  [default: as the sheet or the board says]")
@click.option("--all", "several", is_flag=True, help="The sheet holds the orders of several powers.")
@lang_option
@reading_options
def submit(
    file: Path,
    sheets: tuple[Path, ...],
    power: str | None,
    several: bool,
    lang: str,
    encoding: str | None,
    strict: bool,
) -> None:
    """Take a power's sheet, or standard input, in place of all its earlier orders.

    A sheet with an unreadable line is refused whole. Standard error gets what is for the sender alone: the
    orders as read, the units that have none or have just lost one, and any warnings.
    """
    # Reading standard input may take long, so the game is not locked meanwhile.
    with open_game(file, lang, "read") as stored:
        refuse_if_over(played := stored.load(), lang)
    state, words = played.state, command_wording(played.state.map, lang)
    only = None if power is None else power_named(power, state, lang)
    read = read_sheets(sheets, state, only, lang=lang, encoding=encoding, strict=strict)
    if read.problems:
        raise RulesError(listed("not taken", read.problems, lang))
    if len(read.orders) > 1 and not several:
        raise RulesError(words.say("several powers", powers=words.join(map(words.power, read.orders))))
    for sender, orders in read.orders.items():
        if sender not in diplomacy.actors(state) and (orders or not several):
            raise RulesError(
                words.say("not needed", power=words.power(sender), phase=words.phase(state.phase))
            )

    with open_game(file, lang, "change") as stored:
        refuse_if_over(played := stored.load(), lang)
        if played.state != state:
            raise RulesError(words.say("gone on", phase=words.phase(played.state.phase)))
        earlier, missing = stored.sheets(state), stored.missing(state)
        # In a sheet of several powers, a bare heading does not wipe what has come in.
        taken = {
            sender: own for sender, own in read.orders.items() if own or not several or sender in missing
        }
        stored.put_sheets(state, taken)
        missing = stored.missing(state)

    for sender, orders in taken.items():
        receipt = "replaced" if sender in earlier else "received"
        echo(words.say(receipt, power=words.power(sender), phase=words.phase(state.phase)))
        feedback = _feedback(state, sender, orders, earlier.get(sender, ()), words, lang)
        echo("\n  ".join([words.say("feedback", power=words.power(sender)), *feedback]), err=True)
    if read.skipped:
        echo(listed("skipped", read.skipped, lang), err=True)
    bulletins.announce(bulletins.sheets_in(state, missing, words))


@click.command()
@game_argument
@click.option("--power", required=True, help="Whose sheet to show.")
@lang_option
def show(file: Path, power: str, lang: str) -> None:
    """Show the sealed sheet that a power has handed in. It is for that power alone."""
    with open_game(file, lang, "read") as stored:
        state = stored.load().state
        sheets = stored.sheets(state)
    sender, words = power_named(power, state, lang), command_wording(state.map, lang)
    names = {"power": words.power(sender), "phase": words.phase(state.phase)}
    if sender in sheets:
        lines = _feedback(state, sender, sheets[sender], (), words, lang)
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
