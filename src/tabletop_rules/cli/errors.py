"""How a command writes, and how bad input or a full disk ends it."""

import contextlib
import io
import os
import sys
import warnings
from collections.abc import Iterator
from typing import Any

import click

from tabletop_rules import RulesError
from tabletop_rules._common.errors import printable
from tabletop_rules._common.extras import MissingExtraError
from tabletop_rules.cli.terminal import echo
from tabletop_rules.cli.wording import PHRASES

CHECK_FAILED, BAD_INPUT, OUT_OF_TIME = 1, 2, 3


class Commands(click.Group):
    """Bad input is a message on standard error and exit code 2, never a traceback."""

    def main(self, *arguments: Any, **options: Any) -> Any:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                # A file or a pipe gets UTF-8. A terminal keeps its own encoding, which may lack Japanese.
                stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="backslashreplace")
        return super().main(*arguments, **options)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with _printable_usage_errors():
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            with _printable_usage_errors(), warnings.catch_warnings():
                warnings.showwarning = lambda message, *_, **__: echo(str(message), err=True)
                return super().invoke(ctx)
        except (RulesError, MissingExtraError) as error:
            message = str(error)
        except BrokenPipeError:
            raise  # As in `| head`. click ends the command quietly.
        except OSError as error:
            lang = ctx.meta.get("lang", "en")
            file = error.filename or PHRASES.say("output", lang)
            message = PHRASES.say("cannot write", lang, file=file, cause=error.strerror)
        with contextlib.suppress(OSError):
            echo(PHRASES.say("error", ctx.meta.get("lang", "en"), message=message), err=True)
        _drop_unwritable_output()
        raise click.exceptions.Exit(BAD_INPUT)


@contextlib.contextmanager
def _printable_usage_errors() -> Iterator[None]:
    """click repeats an unexpected argument as it is, and a wildcard can bring in any file's name."""
    try:
        yield
    except click.UsageError as error:
        vars(error)["message"] = printable(error.message)
        raise


def _drop_unwritable_output() -> None:
    """Python would otherwise try to write it again at exit, and change our exit code when that fails."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
