"""`tabletop-rules game`: running a game from the command line."""

import json
from collections.abc import Iterable
from pathlib import Path

import click

from tabletop_rules import RulesError, diplomacy
from tabletop_rules._common.errors import listing
from tabletop_rules._files.records import write_atomically
from tabletop_rules.cli import bulletins, pictures
from tabletop_rules.cli.options import lang_option
from tabletop_rules.cli.position import position
from tabletop_rules.cli.sheets import listed, read_sheets, reading_options, sheets_argument
from tabletop_rules.cli.stored_game import StoredGame, open_game, store_of
from tabletop_rules.cli.wording import command_wording
from tabletop_rules.diplomacy._explain.wording import Wording
from tabletop_rules.diplomacy._games.loading import load
from tabletop_rules.diplomacy._games.scoring import SYSTEMS

_FILE = click.Path(path_type=Path, dir_okay=False)
_game_argument = click.argument("file", type=_FILE, metavar="GAME")


def _announce(*blocks: Iterable[str]) -> None:
    click.echo("\n\n".join(filter(None, map("\n".join, blocks))))


def _status(stored: StoredGame, played: diplomacy.Game, words: Wording) -> list[Iterable[str]]:
    if played.ending:
        return [bulletins.position(played, words), bulletins.result(played, words)]
    sheets = bulletins.sheets_in(played.state, stored.table(played).waiting_for, words)
    return [bulletins.position(played, words), bulletins.tasks(played.state, words), sheets]


@click.group()
def game() -> None:
    """Run a game of Diplomacy as its game master.

    GAME is a JSON file that is safe to share. The sealed sheets are kept beside it, in GAME.sheets.
    """


@game.command()
@_game_argument
@click.option("--map", "board", metavar="NAME|FILE", help="The map.  [default: standard]")
@click.option("--rules", metavar="PRESET", help="The rules, such as 2023.  [default: datc3]")
@click.option("--from", "source", type=_FILE, help="Go on from a case or another program's saved game.")
@lang_option
def new(file: Path, board: str | None, rules: str | None, source: Path | None, lang: str) -> None:
    """Start a game."""
    if source and rules:
        raise click.UsageError("--from has its own rules, so leave out --rules.")
    played = load(source, board) if source else diplomacy.Game(position(None, board, rules), id=file.stem)
    with open_game(file, new=True) as stored:
        stored.begin(played)
        status = _status(stored, played, command_wording(played.state.map, lang))
    for discrepancy in played.discrepancies:
        click.echo(f"Kept as recorded: {discrepancy}", err=True)
    _announce(*status)


@game.command()
@_game_argument
@sheets_argument
@click.option("--power", help="Whose sheet this is.  [default: as the sheet or the board says]")
@click.option("--all", "several", is_flag=True, help="The sheet holds the orders of several powers.")
@lang_option
@reading_options
def submit(
    file: Path,
    sheets: tuple[Path, ...],
    power: str | None,
    several: bool,
    lang: str,
    encoding: str | None,
    strict: bool,
) -> None:
    """Take a power's sheet, or standard input, in place of any earlier one.

    A sheet with an unreadable line is refused whole. Warnings, which are for the sender alone, go to
    standard error.
    """
    # Reading standard input may take long, so the game is not locked meanwhile.
    with open_game(file) as stored:
        state = stored.load().state
    read, words = (
        read_sheets(sheets, state, power, lang=lang, encoding=encoding, strict=strict),
        command_wording(state.map, lang),
    )
    if read.problems:
        raise RulesError(listed("not taken", read.problems, lang))
    if len(read.orders) > 1 and not several:
        raise RulesError(
            f"the sheet has orders of {listing(read.orders)}: say whose it is with --power, or pass --all"
        )
    with open_game(file) as stored:
        played = stored.load()
        played._refuse_if_over()
        if played.state != state:
            raise RulesError(f"the sheet was not taken, as the game has gone on to {played.state.phase}")
        table = stored.table(played)
        missing = table.waiting_for
        # In a sheet of several powers, a bare heading does not wipe what has come in.
        taken = {
            sender: own for sender, own in read.orders.items() if own or not several or sender in missing
        }
        for sender, orders in taken.items():
            table.submit(sender, orders)
        stored.put_sheets(state, taken)
    for sender, orders in taken.items():
        click.echo(
            words.say(
                "received" if sender in missing else "replaced",
                power=words.power(sender),
                phase=words.phase(state.phase),
            )
        )
        if warnings := diplomacy.check(state, sender, orders, lang=lang):
            click.echo(
                "\n  ".join([words.say("feedback", power=words.power(sender)), *map(str, warnings)]), err=True
            )
    if read.skipped:
        click.echo(listed("skipped", read.skipped, lang), err=True)
    _announce(bulletins.sheets_in(state, table.waiting_for, words))


@game.command()
@_game_argument
@lang_option
def status(file: Path, lang: str) -> None:
    """Show the position, what each power must do, and who is missing."""
    with open_game(file) as stored:
        played = stored.load()
        blocks = _status(stored, played, command_wording(played.state.map, lang))
    _announce(*blocks)


@game.command()
@_game_argument
@click.option("--force", is_flag=True, help="Do not wait: units without orders hold, disband or are removed.")
@pictures.picture_option
@lang_option
def adjudicate(file: Path, force: bool, picture: Path | None, lang: str) -> None:
    """Reveal the sheets, resolve the phase and print the report."""
    if picture:
        pictures.check_output(picture, [file, store_of(file)])
    with open_game(file) as stored:
        played = stored.load()
        played._refuse_if_over()
        table, words = stored.table(played), command_wording(played.state.map, lang)
        missing = table.waiting_for
        if missing and not force:
            raise RulesError(f"still waiting for {listing(missing)}; to go on without them, pass --force")
        resolution = table.reveal(force=True)
        played = played._after(resolution)
        # Drawn before the game is saved, as drawing may fail; written after, as it reveals the sheets.
        drawing = pictures.last_turn(played, picture, lang) if picture else ""
        stored.save(played)
    absent = [words.say("forced", powers=words.join(map(words.power, missing)))] if missing else []
    ending = bulletins.result(played, words) if played.ending else []
    _announce(absent, [resolution.explain(lang=lang)], bulletins.position(played, words), ending)
    if picture:
        _write_picture(picture, drawing, file)


def _write_picture(picture: Path, drawing: str | bytes, file: Path) -> None:
    try:
        write_atomically(picture, drawing)
    except OSError as error:
        raise RulesError(
            f"the phase is adjudicated and saved, but {picture} was not written: {error.strerror}. "
            f"Draw it with `tabletop-rules draw {picture} --game {file} --phase last`"
        ) from error


@game.command()
@_game_argument
@lang_option
def undo(file: Path, lang: str) -> None:
    """Take back a declared ending, or else the last adjudication. That phase's sheets are handed in again."""
    with open_game(file) as stored:
        played = stored.load()
        words = command_wording(played.state.map, lang)
        if played._declared:
            played, undone = played.resume(), [words.say("ending undone")]
        elif not played.resolutions:
            raise RulesError("there is nothing to undo")
        else:
            set_aside = len(stored.table(played).waiting_for) < len(diplomacy.actors(played.state))
            last, played = played.resolutions[-1], played.back()
            undone = [
                words.say("undone", phase=words.phase(played.state.phase)),
                *[words.say("set aside")] * set_aside,
            ]
            stored.put_sheets(played.state, last.orders)
        stored.save(played)
        blocks = _status(stored, played, words)
    _announce(undone, *blocks)


@game.command()
@_game_argument
@click.argument("powers", nargs=-1)
@lang_option
def declare_draw(file: Path, powers: tuple[str, ...], lang: str) -> None:
    """End the game in a draw between POWERS, by default all survivors."""
    with open_game(file) as stored:
        stored.save(played := stored.load().declare_draw(powers or None))
    _announce(bulletins.result(played, command_wording(played.state.map, lang)))


@game.command()
@_game_argument
@lang_option
def stop(file: Path, lang: str) -> None:
    """End the game, ranked by centres."""
    with open_game(file) as stored:
        stored.save(played := stored.load().stop())
    _announce(bulletins.result(played, command_wording(played.state.map, lang)))


@game.command()
@_game_argument
@click.option("--system", type=click.Choice(list(SYSTEMS)), default="sum-of-squares", show_default=True)
@lang_option
def score(file: Path, system: str, lang: str) -> None:
    """Score the game as it stands."""
    played = diplomacy.Game.load(file)
    points, words = diplomacy.score(played, system), command_wording(played.state.map, lang)
    _announce(
        [
            system,
            *(
                f"{words.power(power)}: {points[power]:.2f}"
                for power in sorted(played.ranks, key=lambda power: -points[power])
            ),
        ]
    )


@game.command()
@_game_argument
@click.argument("output", type=_FILE)
def export(file: Path, output: Path) -> None:
    """Write the game to OUTPUT, a new file, in the format of the `diplomacy` package."""
    saved = diplomacy.Game.load(file).to_diplomacy_package()
    if output.exists():
        raise RulesError(f"{output} already exists")
    write_atomically(output, json.dumps(saved) + "\n")
