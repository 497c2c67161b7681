"""`tabletop-rules review`: a page with a game's mistakes and the moments that decided it."""

import json
import sys
from pathlib import Path
from typing import Any

import click

from tabletop_rules import RulesError
from tabletop_rules._files.records import write_atomically
from tabletop_rules.cli import pictures
from tabletop_rules.cli.analyse import count_option
from tabletop_rules.cli.options import PATH, lang_option
from tabletop_rules.cli.position import archive_options, chosen_game
from tabletop_rules.cli.terminal import echo


@click.command()
@click.argument("output", type=PATH)
@archive_options
@count_option("--effort", 200_000, 1, "About how many positions to try in each movement phase.")
@count_option("--seed", 1, 0, "The seed of the random draws.")
@click.option("--json", "as_json", is_flag=True, help="Print every row as JSON, in place of the moments.")
@pictures.labels_option
@click.option("--title", help="The page's heading.  [default: the game's id]")
@lang_option
def review(
    output: Path,
    effort: int,
    seed: int,
    as_json: bool,
    labels: str | None,
    title: str | None,
    lang: str,
    **options: Any,
) -> None:
    """Review the game of --game, write its page to OUTPUT.html, and print the moments that decided it.

    It takes about a minute, and needs the extra fast. The search knows nothing of deals.
    """
    from tabletop_rules.diplomacy import draw, search  # Imported late, as the search needs an extra.
    from tabletop_rules.diplomacy.draw._page.review.remarks import moments, say

    if options["game"] is None:
        raise click.UsageError("Name the game to review with --game: review OUTPUT.html --game FILE.")
    if not pictures.is_page(output):
        raise RulesError(f"cannot write the review to {output}: the file name must end in .html")
    pictures.check_output(output, [options["game"], options["board"]])
    game = chosen_game(options)
    found = search.review(game, effort=effort, seed=seed, progress=sys.stderr.isatty())
    write_atomically(output, draw.page(game, labels=labels, lang=lang, title=title, review=found))
    if as_json:
        echo(json.dumps([row._asdict() | {"moment": row in found.moments} for row in found.rows]))
        return
    for moment in moments(found, lang):
        echo(f"[{say(moment.kind, lang)}] {moment.title()}\n  {moment.text()}")
        for unit, played, better in moment.differences():
            echo("    " + say("change", lang, unit=unit, played=played, better=better))
        echo("")
    echo(say("no deals" if found.moments else "no moments", lang))
