"""Printing, and asking the person at the terminal. Names in maps, games and files may hold any character."""

import sys
from contextlib import nullcontext
from pathlib import Path
from unicodedata import normalize

import click

from tabletop_rules._common.errors import printable

_KEYBOARD = Path("CONIN$" if sys.platform == "win32" else "/dev/tty")


def echo(text: object, *, err: bool = False) -> None:
    """Print with control characters spelt out, so that a terminal does not obey them."""
    click.echo(printable(str(text)), err=err)


def confirm(question: str) -> bool | None:
    """The answer to a question about what standard error has shown, or `None` if nobody is there to see it.

    It comes from the keyboard even if standard input is a pipe.
    """
    if not sys.stderr.isatty():
        return None
    try:
        with nullcontext(sys.stdin.buffer) if sys.stdin.isatty() else _KEYBOARD.open("rb") as keyboard:
            click.echo(question, nl=False, err=True)
            answer = keyboard.readline().decode(sys.stderr.encoding, "replace")
    except OSError:
        return None
    if not answer.endswith("\n"):
        click.echo(err=True)
    return normalize("NFKC", answer).strip().lower() in ("y", "yes", "はい")
