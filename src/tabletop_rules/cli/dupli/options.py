"""The options that the Dupli commands share, and mistakes in options told in Japanese."""

from collections.abc import Callable
from itertools import pairwise

import click

from tabletop_rules.cli.dupli.display import say
from tabletop_rules.cli.errors import BAD_INPUT
from tabletop_rules.cli.terminal import echo


def rule_options(command: Callable[..., None]) -> Callable[..., None]:
    own = click.option("--self-revolution", is_flag=True, help="A Revolution may eliminate its own player.")
    final = click.option(
        "--pay-final-eliminated",
        is_flag=True,
        help="The cards of a player eliminated in round 4 go to that round's winners.",
    )
    return own(final(command))


def refusal(lang: str, phrase: str, **slots: object) -> click.exceptions.Exit:
    """Print an error, and return the exception that ends the command."""
    echo(say(lang, "error", message=say(lang, phrase, **slots)), err=True)
    return click.exceptions.Exit(BAD_INPUT)


class TranslatedCommand(click.Command):
    """Click words its own errors in English only."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        in_japanese = "--lang=ja" in args or ("--lang", "ja") in pairwise(args)
        try:
            return super().parse_args(ctx, args)
        except click.UsageError as error:
            if not in_japanese:
                raise
            if isinstance(error, click.NoSuchOption):
                raise refusal("ja", "no such option", option=error.option_name) from error
            if isinstance(error, click.BadOptionUsage):
                raise refusal("ja", "option misused", option=error.option_name) from error
            if isinstance(error, click.BadParameter) and error.param:
                allowed = _allowed(error.param.type)
                raise refusal("ja", "bad value", option=error.param.opts[0], allowed=allowed) from error
            raise refusal("ja", "extra argument") from error


def _allowed(kind: object) -> str:
    if isinstance(kind, click.IntRange):
        return say("ja", "range", least=kind.min, most=kind.max)
    return say("ja", "comma").join(kind.choices) if isinstance(kind, click.Choice) else say("ja", "integer")
