"""The `tabletop-rules` command. Its flags are public; this package's Python names are not."""

import click

from tabletop_rules.cli.adjudicate import adjudicate
from tabletop_rules.cli.analyse import analyse
from tabletop_rules.cli.check import check
from tabletop_rules.cli.draw import draw
from tabletop_rules.cli.dupli import dupli
from tabletop_rules.cli.errors import Commands
from tabletop_rules.cli.game import game
from tabletop_rules.cli.replay import replay
from tabletop_rules.cli.review import review
from tabletop_rules.cli.tactics import tactics


@click.group(
    cls=Commands,
    commands=[adjudicate, check, draw, game, replay, dupli, tactics, analyse, review],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="tabletop-rules")
def main() -> None:
    """Adjudicate Diplomacy, with reasons, and play or solve Dupli.

    Exit codes: 0 done, 1 a check failed, 2 bad input, 3 out of time.
    """
