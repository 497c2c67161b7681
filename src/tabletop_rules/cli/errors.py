"""How bad input ends a command."""

import io
import sys
from typing import Any

import click

from tabletop_rules import RulesError
from tabletop_rules._common.extras import MissingExtraError

CHECK_FAILED, BAD_INPUT = 1, 2


class Commands(click.Group):
    """Bad input is a message on standard error and exit code 2, never a traceback."""

    def invoke(self, ctx: click.Context) -> Any:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):  # A console may lack Japanese.
                stream.reconfigure(errors="backslashreplace")
        try:
            return super().invoke(ctx)
        except (RulesError, MissingExtraError) as error:
            click.echo(f"Error: {error}", err=True)
            ctx.exit(BAD_INPUT)
        except OSError as error:
            if error.filename is None:
                raise
            click.echo(f"Error: cannot write {error.filename}: {error.strerror}", err=True)
            ctx.exit(BAD_INPUT)
