"""`tabletop-rules dupli`"""

import click

from tabletop_rules.cli.dupli.play import play
from tabletop_rules.cli.dupli.solve import solve


@click.group(commands=[play, solve])
def dupli() -> None:
    """Play or solve the card game Dupli."""
