"""The options that the Dupli commands share, and mistakes in options told in Japanese."""

from itertools import pairwise

import click

from tabletop_rules import RulesError
from tabletop_rules.cli.dupli.display import say
from tabletop_rules.cli.options import stacked

rule_options = stacked(
    click.option("--self-revolution", is_flag=True, help="A Revolution may eliminate its own player."),
    click.option(
        "--pay-final-eliminated",
        is_flag=True,
        help="The cards of a player eliminated in round 4 go to that round's winners.",
    ),
)


class TranslatedCommand(click.Command):
    """Click words its own errors in English only."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        in_japanese = "--lang=ja" in args or ("--lang", "ja") in pairwise(args)
        try:
            return super().parse_args(ctx, args)
        except click.UsageError as error:
            if not in_japanese:
                raise
            ctx.meta["lang"] = "ja"
            raise RulesError(_in_japanese(error)) from error


def _in_japanese(error: click.UsageError) -> str:
    if isinstance(error, click.NoSuchOption):
        return say("ja", "no such option", option=error.option_name)
    if isinstance(error, click.BadOptionUsage):
        return say("ja", "option misused", option=error.option_name)
    if isinstance(error, click.BadParameter) and error.param:
        return say("ja", "bad value", option=error.param.opts[0], allowed=_allowed(error.param.type))
    return say("ja", "extra argument")


def _allowed(kind: object) -> str:
    if isinstance(kind, click.IntRange):
        return say("ja", "range", least=kind.min, most=kind.max)
    return say("ja", "comma").join(kind.choices) if isinstance(kind, click.Choice) else say("ja", "integer")
