"""Options that several commands share."""

import click

from tabletop_rules._common.errors import LANGUAGES

lang_option = click.option(
    "--lang", type=click.Choice(LANGUAGES), default="en", show_default=True, help="English or Japanese."
)
