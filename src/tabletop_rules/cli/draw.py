"""The `tabletop-rules draw` command."""

from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from tabletop_rules._files.records import write_atomically
from tabletop_rules.cli import pictures
from tabletop_rules.cli.options import PATH, lang_option
from tabletop_rules.cli.position import archive_options, chosen_game, phase_index
from tabletop_rules.cli.sheets import accept_option, orders_to_play, reading_options, sheets_argument


@click.command()
@click.argument("output", type=PATH)
@sheets_argument
@archive_options
@click.option(
    "--phase", metavar="PHASE|last", help="The turn to draw, such as F1903M, or the last one played."
)
@click.option("--no-orders", is_flag=True, help="Draw that turn's position without its orders.")
@click.option("--unresolved", is_flag=True, help="Draw the sheets' orders as given, without their results.")
@click.option("--dependencies", is_flag=True, help="Draw which decision waited on which, not the board.")
@click.option("--focus", multiple=True, metavar="PROVINCE", help="Crop to this province. May be repeated.")
@pictures.labels_option
@click.option("--title", help="The heading, in place of the default.")
@click.option("--width", type=click.IntRange(1), metavar="PIXELS", help="The width of a PNG.")
@accept_option
@lang_option
@reading_options
def draw(
    output: Path,
    phase: str | None,
    no_orders: bool,
    unresolved: bool,
    dependencies: bool,
    focus: tuple[str, ...],
    labels: str | None,
    title: str | None,
    width: int | None,
    lang: str,
    **options: Any,
) -> None:
    """Draw a board to OUTPUT.svg or OUTPUT.png, or a whole game to OUTPUT.html.

    By default this draws the opening position, or the current position of --game. With --phase it draws
    that turn and its orders. If you give order sheets (- for standard input), their orders are resolved
    in the chosen position and drawn. With --unresolved they are only drawn, so that a player can check them.
    """
    from tabletop_rules.diplomacy import draw as drawing  # Imported late, for a faster start-up.

    sheets = options["sheets"]
    pictures.check_output(output, [options["game"], options["board"], *sheets])
    _refuse_unused_options(output, click.get_current_context())
    game = chosen_game(options)
    phases_back = 0 if phase is None else len(game.resolutions) - phase_index(game, phase, lang)
    turn, orders = None, None
    if sheets:
        game = game.back(phases_back)
        orders = orders_to_play(game.state, "not drawn", lang, **options)
        if not unresolved:
            game, orders = game.play(orders), None
            turn = game.resolutions[-1]
    elif phases_back and not no_orders:
        game = game.back(phases_back - 1)
        turn = game.resolutions[-1]
    else:
        game = game.back(phases_back)

    if pictures.is_page(output):
        write_atomically(output, drawing.page(game, labels=labels, lang=lang, title=title))
        return
    if not dependencies:
        picture = drawing.board(
            turn or game.state, labels=labels, lang=lang, title=title, focus=focus or None, orders=orders
        )
    elif turn:
        picture = drawing.dependencies(turn, lang=lang, title=title, focus=focus or None)
    else:
        raise click.UsageError("--dependencies needs orders: give sheets, or a --phase that has been played.")
    write_atomically(output, pictures.content(picture, output, width))


def _refuse_unused_options(output: Path, context: click.Context) -> None:
    """Refuse options that would have no effect, rather than ignore them silently."""
    sheets, graph, page = context.params["sheets"], context.params["dependencies"], pictures.is_page(output)
    for option, clash, message in (
        ("no_orders", sheets, "--no-orders cannot be used with order sheets."),
        ("accept", not sheets, "--accept is for order sheets."),
        ("unresolved", not sheets, "--unresolved needs order sheets, or - for standard input."),
        ("unresolved", graph or page, "--unresolved is for a board as .svg or .png."),
        ("labels", graph, "--labels is for a board, not for --dependencies."),
        ("width", not pictures.is_png(output), "--width is for a .png."),
        ("dependencies", page, "--dependencies is for a .svg or .png."),
        ("focus", page, "--focus is for a .svg or .png."),
    ):
        if clash and context.get_parameter_source(option) is ParameterSource.COMMANDLINE:
            raise click.UsageError(message)
