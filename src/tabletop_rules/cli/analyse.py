"""`tabletop-rules analyse`: what each power should play in one phase."""

import json
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from tabletop_rules import diplomacy
from tabletop_rules._files.records import write_atomically
from tabletop_rules.cli import pictures
from tabletop_rules.cli.options import F
from tabletop_rules.cli.position import chosen_turn, turn_options
from tabletop_rules.cli.terminal import echo

if TYPE_CHECKING:
    from tabletop_rules.diplomacy.search import Analysis


def count_option(flag: str, default: int, least: int, help: str) -> Callable[[F], F]:
    return click.option(
        flag, type=click.IntRange(least), default=default, show_default=True, metavar="N", help=help
    )


@click.command()
@turn_options
@count_option("--effort", 1_000_000, 1, "About how many positions to try.")
@count_option("--seed", 1, 0, "The seed of the random draws.")
@count_option("--threads", 1, 1, "They change the time, and not the answer.")
@count_option("--top", 3, 1, "How many of each power's sets of orders to print.")
@click.option("--json", "as_json", is_flag=True, help="Print the whole answer as JSON.")
@pictures.answer_option
@pictures.labels_option
def analyse(
    effort: int,
    seed: int,
    threads: int,
    top: int,
    as_json: bool,
    picture: Path | None,
    labels: str | None,
    **options: Any,
) -> None:
    """Find an equilibrium of one phase, and each power's expected share of the game. Needs the extra fast.

    For a past turn, it also values the orders that were played. A picture shows the likeliest orders.
    """
    from tabletop_rules.diplomacy import search  # Imported late, as it needs an extra.
    from tabletop_rules.diplomacy.search import _reports

    pictures.check_picture(picture, labels, [options["game"], options["board"]])
    state, played = chosen_turn(options, "en")
    found = search.analyse(state, effort, seed, threads=threads, progress=sys.stderr.isatty())
    orders = {power: played.orders.get(power, ()) for power in diplomacy.actors(state)} if played else {}
    if picture:
        write_atomically(picture, pictures.content(_reports.board(found, labels), picture))
    if as_json:
        powers = {power: _as_data(found, power, orders.get(power)) for power in state.map.players}
        echo(json.dumps({"phase": str(state.phase), "powers": powers}))
        return
    echo(_reports.text(found, top))
    if orders:
        echo("\n" + _reports.played(found, orders))


def _as_data(found: "Analysis", power: str, played: tuple[diplomacy.Order, ...] | None) -> dict[str, Any]:
    mix = [{"orders": list(map(str, orders)), "probability": chance} for orders, chance in found.mix(power)]
    data = {"value": found.values[power], "gain": found.gains[power], "mix": mix}
    if played is not None:
        data["played"] = {"orders": list(map(str, played)), **found.value_of(power, played)._asdict()}
    return data
