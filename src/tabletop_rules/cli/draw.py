"""The `tabletop-rules draw` command."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import click

from tabletop_rules import RulesError, diplomacy
from tabletop_rules._files.records import write_atomically
from tabletop_rules.cli import pictures
from tabletop_rules.cli.options import lang_option
from tabletop_rules.cli.position import chosen_game, history, phase_index, refuse_other_rules
from tabletop_rules.cli.sheets import (
    accept_option,
    listed,
    read_sheets,
    reading_options,
    require_consent,
    sheets_argument,
)

_PATH = click.Path(path_type=Path)


@click.command()
@click.argument("output", type=_PATH)
@sheets_argument
@click.option("--game", "source", type=_PATH, metavar="FILE", help="A game, a case, an archive or a folder.")
@click.option("--id", "name", metavar="ID", help="Choose the game with this id from an archive.")
@click.option("--number", type=click.IntRange(1), metavar="N", help="Choose the Nth game of an archive.")
@click.option("--map", "board", metavar="NAME|FILE", help="The map.  [default: standard]")
@click.option("--rules", metavar="PRESET", help="The rules, such as 2023.  [default: datc3]")
@click.option(
    "--phase", metavar="PHASE|last", help="The turn to draw, such as F1903M, or the last one played."
)
@click.option("--no-orders", "no_orders", is_flag=True, help="Draw that turn's position without its orders.")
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
    sheets: tuple[Path, ...],
    source: Path | None,
    name: str | None,
    number: int | None,
    board: str | None,
    rules: str | None,
    phase: str | None,
    no_orders: bool,
    unresolved: bool,
    dependencies: bool,
    focus: tuple[str, ...],
    labels: str | None,
    title: str | None,
    width: int | None,
    accept: bool,
    lang: str,
    encoding: str | None,
    strict: bool,
) -> None:
    """Draw a board to OUTPUT.svg or OUTPUT.png, or a whole game to OUTPUT.html.

    By default this draws the opening position, or the current position of --game. With --phase it draws
    that turn and its orders. If you give order sheets (- for standard input), their orders are resolved
    in the chosen position and drawn. With --unresolved they are only drawn, so that a player can check them.
    """
    from tabletop_rules.diplomacy import draw as drawing  # Imported late, for a faster start-up.

    def orders_for(state: diplomacy.State) -> dict[str, tuple[diplomacy.Order, ...]]:
        read = read_sheets(sheets, state, lang=lang, encoding=encoding, strict=strict)
        if read.faults:
            raise RulesError(listed("not drawn", read.problems, lang))
        require_consent(read, state, accept, lang)
        return read.orders

    pictures.check_output(output, [source, board, *sheets])
    _refuse_unused_options(output, click.get_current_context())
    game = chosen_game(source, board, rules, name, number) if source else history(None, board, rules)
    refuse_other_rules(game, rules, "--game")
    phases_back = 0 if phase is None else len(game.resolutions) - phase_index(game, phase, lang)
    game, turn = _game_up_to(
        game, phases_back, orders_for if sheets and not unresolved else None, no_orders or unresolved
    )
    style = pictures.label_style(labels, lang)
    if pictures.is_page(output):
        write_atomically(output, drawing.page(game, labels=style, lang=lang, title=title))
        return
    if not dependencies:
        orders = orders_for(game.state) if unresolved else None
        picture = drawing.board(
            turn or game.state, labels=style, lang=lang, title=title, focus=focus or None, orders=orders
        )
    elif turn:
        picture = drawing.dependencies(turn, lang=lang, title=title, focus=focus or None)
    else:
        raise click.UsageError("--dependencies needs orders: give sheets, or a --phase that has been played.")
    write_atomically(output, pictures.content(picture, output, width))


def _refuse_unused_options(output: Path, context: click.Context) -> None:
    """Refuse options that would have no effect, rather than ignore them silently."""
    given = {key for key, value in context.params.items() if value not in (None, False, ())}
    clashes = {
        "--id and --number choose a game from an archive, so they need --game.": given & {"name", "number"}
        and "source" not in given,
        "Give --id or --number, not both.": {"name", "number"} <= given,
        "--no-orders cannot be used with order sheets.": {"no_orders", "sheets"} <= given,
        "--accept is for order sheets.": "accept" in given and "sheets" not in given,
        "--unresolved needs order sheets, or - for standard input.": "unresolved" in given
        and "sheets" not in given,
        "--unresolved is for a board as .svg or .png.": "unresolved" in given
        and ("dependencies" in given or pictures.is_page(output)),
        "--labels is for a board, not for --dependencies.": {"labels", "dependencies"} <= given,
        "--width is for a .png.": "width" in given and not pictures.is_png(output),
        "--dependencies and --focus are for a .svg or .png.": given & {"dependencies", "focus"}
        and pictures.is_page(output),
    }
    for message, clash in clashes.items():
        if clash:
            raise click.UsageError(message)


def _game_up_to(
    game: diplomacy.Game,
    phases_back: int,
    orders_for: Callable[[diplomacy.State], Mapping[str, Sequence[diplomacy.Order]]] | None,
    no_orders: bool,
) -> tuple[diplomacy.Game, diplomacy.Resolution | None]:
    """The game up to the point that is drawn, and the turn to draw (`None` for a position alone)."""
    if orders_for:
        game = game.back(phases_back)
        game = game.play(orders_for(game.state))
    elif no_orders or not phases_back:
        return game.back(phases_back), None
    else:
        game = game.back(phases_back - 1)
    return game, game.resolutions[-1]
