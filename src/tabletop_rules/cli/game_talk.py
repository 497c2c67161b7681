"""`tabletop-rules game send` and `game inbox`: negotiation."""

import re
import sys
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

import click

from tabletop_rules import Message, RulesError
from tabletop_rules._common.errors import quote
from tabletop_rules._files.documents import MEGABYTE
from tabletop_rules._files.encodings import guess_encoding
from tabletop_rules.cli import bulletins
from tabletop_rules.cli.options import game_argument, lang_option
from tabletop_rules.cli.position import refuse_if_over
from tabletop_rules.cli.stored_game import StoredGame, open_game
from tabletop_rules.cli.terminal import echo
from tabletop_rules.cli.wording import PHRASES


@click.command()
@game_argument
@click.argument("text", required=False)
@click.option("--power", required=True, help="The sender.")
@click.option(
    "--to", "recipients", metavar="POWER", multiple=True, help="Repeat for each.  [default: in public]"
)
@lang_option
def send(file: Path, text: str | None, power: str, recipients: tuple[str, ...], lang: str) -> None:
    """Send TEXT, or standard input, while talk is allowed. Only a public message goes into GAME."""
    text = _piped(lang) if text is None else text
    if re.search("[\ud800-\udfff]", text):  # How Python marks the bytes of an argument that it cannot decode.
        raise RulesError(PHRASES.say("not a text", lang))
    if not text.strip():
        raise RulesError(PHRASES.say("empty message", lang))
    with open_game(file, lang, "change") as stored:
        refuse_if_over(stored.game, lang)
        [sender] = _talkers(stored.power(power), stored)
        to = [recipient for name in recipients for recipient in _talkers(name, stored)]
        stored.table.send(sender, text, to or None)
    echo(PHRASES.say("sent privately" if to else "sent in public", lang))


def _piped(lang: str) -> str:
    if sys.stdin.isatty():
        raise click.UsageError("Give the message's TEXT, or pipe it in.")
    data = sys.stdin.buffer.read(MEGABYTE + 1)
    if len(data) > MEGABYTE:
        raise RulesError(PHRASES.say("long message", lang))
    try:
        text = data.decode(encoding := guess_encoding(data).lower()).replace("\r\n", "\n").rstrip()
    except UnicodeDecodeError:
        raise RulesError(PHRASES.say("not a text", lang)) from None
    if not (text.isascii() or encoding.startswith("utf")):  # A few bytes can be guessed wrongly.
        echo(PHRASES.say("read as", lang, encoding=encoding, text=quote(text)), err=True)
    return text


@click.command()
@game_argument
@click.option("--power", required=True, help="Whose messages to show.")
@lang_option
def inbox(file: Path, power: str, lang: str) -> None:
    """Show the public messages, and those that a power sent or received. It is for that power alone."""
    with open_game(file, lang, "read") as stored:
        readers = _talkers(power, stored)
    messages = [message for message in stored.table._messages if any(map(message._is_for, readers))]
    phases = [stored.words.phase(state.phase) for state in stored.game.states]
    blocks = [
        [
            phases[step] if step < len(phases) else stored.words.say("phase taken back"),
            *(line for message in sent for line in _lines(message, stored)),
        ]
        for step, sent in groupby(messages, lambda message: message.step)
    ]
    bulletins.announce(*blocks or [[stored.words.say("no messages")]])


def _lines(message: Message, stored: StoredGame) -> Iterator[str]:
    """Each line of the text is marked, so that none can pass for another power's message."""
    words, powers = stored.words, stored.game.state.map.powers
    # A record of another program may name others too, such as a moderator.
    sender, *to = (
        words.power(name) if name in powers else name
        for name in (message.sender, *(message.recipients or ()))
    )
    yield words.say("message", sender=sender, to=words.join(to) or words.say("everybody"))
    yield from (f"  > {line}" for line in message.text.splitlines())


def _talkers(name: str, stored: StoredGame) -> list[str]:
    state, powers = stored.game.state, stored.powers(name)
    for power in powers:
        if power not in state.map.players or (power in state.eliminated and not stored.game.ending):
            cause = "out of talks" if power in state.map.players else "neutral in talks"
            raise RulesError(stored.words.say(cause, power=stored.words.power(power)))
    return powers
