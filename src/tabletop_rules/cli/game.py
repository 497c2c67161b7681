"""`tabletop-rules game`: starting, undoing and ending a game. Sheets and turns have modules of their own."""

import json
from collections.abc import Iterable
from pathlib import Path

import click

from tabletop_rules import RulesError, diplomacy
from tabletop_rules._common.errors import quote
from tabletop_rules._files.records import write_atomically
from tabletop_rules.cli import bulletins
from tabletop_rules.cli.game_sheets import show, submit
from tabletop_rules.cli.game_turns import adjudicate, report
from tabletop_rules.cli.options import FILE, game_argument, lang_option
from tabletop_rules.cli.position import position, power_named, refuse_if_over, refuse_other_rules
from tabletop_rules.cli.stored_game import StoredGame, open_game, store_of, without_secrets
from tabletop_rules.cli.terminal import echo
from tabletop_rules.cli.wording import PHRASES, command_wording
from tabletop_rules.diplomacy._explain.wording import Wording
from tabletop_rules.diplomacy._games.loading import load
from tabletop_rules.diplomacy._games.scoring import SYSTEMS
from tabletop_rules.diplomacy._model.units import province_of


def _status(stored: StoredGame, played: diplomacy.Game, words: Wording) -> list[Iterable[str]]:
    if played.ending:
        return [bulletins.position(played, words), bulletins.result(played, words)]
    sheets = bulletins.sheets_in(played.state, stored.missing(played.state), words)
    return [bulletins.position(played, words), bulletins.tasks(played.state, words), sheets]


@click.group()
def game() -> None:
    """Run a game of Diplomacy as its game master.

    GAME is a JSON file that is safe to share. Sealed sheets and private messages are kept beside it, in
    GAME.sheets.
    """


@game.command()
@game_argument
@click.option("--map", "board", metavar="NAME|FILE", help="The map.  [default: standard]")
@click.option("--rules", metavar="PRESET", help="The rules, such as 2023.  [default: datc3]")
@click.option(
    "--from",
    "source",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Go on from a case or another program's saved game, which may be a folder of seasons.",
)
@lang_option
def new(file: Path, board: str | None, rules: str | None, source: Path | None, lang: str) -> None:
    """Start a game."""
    played = (
        load(source, board, rules) if source else diplomacy.Game(position(None, board, rules), id=file.stem)
    )
    refuse_other_rules(played, rules, "--from")
    with open_game(file, lang, "begin") as stored:
        stored.begin(played)
        status = _status(stored, played, command_wording(played.state.map, lang))
    if any(message.recipients is not None for message in played.messages):
        echo(PHRASES.say("messages stored", lang, store=store_of(file)), err=True)
    for discrepancy in played.discrepancies:
        echo(PHRASES.say("as recorded", lang, discrepancy=discrepancy), err=True)
    for order in played.unread_orders:
        echo(
            PHRASES.say("unread order", lang, phase=order.phase, power=order.power, text=quote(order.text)),
            err=True,
        )
    bulletins.announce(*status)


game.add_command(submit)
game.add_command(show)


@game.command()
@game_argument
@lang_option
def status(file: Path, lang: str) -> None:
    """Show the position, what each power must do, and who is missing."""
    with open_game(file, lang, "read") as stored:
        played = stored.load()
        blocks = _status(stored, played, command_wording(played.state.map, lang))
    bulletins.announce(*blocks)


game.add_command(adjudicate)
game.add_command(report)


@game.command()
@game_argument
@lang_option
def undo(file: Path, lang: str) -> None:
    """Take back a declared ending, or else the last adjudication. That phase's sheets are handed in again."""
    with open_game(file, lang, "change") as stored:
        played = stored.load()
        words = command_wording(played.state.map, lang)
        if played._declared:
            played, undone = played.resume(), [words.say("ending undone")]
        elif not played.resolutions:
            raise RulesError(words.say("nothing to undo"))
        else:
            set_aside = bool(stored.handed_in(played.state))
            last, played = played.resolutions[-1], played.back()._with_only_messages(played.messages)
            undone = [
                words.say("undone", phase=words.phase(played.state.phase)),
                *[words.say("set aside")] * set_aside,
            ]
            stored.put_sheets(played.state, last.orders)
        stored.save(played)
        blocks = _status(stored, played, words)
    bulletins.announce(undone, *blocks)


@game.command()
@game_argument
@click.argument("powers", nargs=-1)
@lang_option
def declare_draw(file: Path, powers: tuple[str, ...], lang: str) -> None:
    """End the game in a draw between POWERS, by default all survivors."""
    with open_game(file, lang, "change") as stored:
        _refuse_to_end(played := stored.load(), lang)
        stored.save(played := played.declare_draw([_survivor(name, played, lang) for name in powers] or None))
    bulletins.announce(bulletins.result(played, command_wording(played.state.map, lang)))


@game.command()
@game_argument
@click.argument("power")
@lang_option
def concede(file: Path, power: str, lang: str) -> None:
    """End the game in favour of POWER, to which the others concede. It scores as a solo."""
    with open_game(file, lang, "change") as stored:
        _refuse_to_end(played := stored.load(), lang)
        stored.save(played := played.concede(_survivor(power, played, lang)))
    bulletins.announce(bulletins.result(played, command_wording(played.state.map, lang)))


def _refuse_to_end(played: diplomacy.Game, lang: str) -> None:
    refuse_if_over(played, lang)
    _refuse_if_uncounted(played.state, lang)


def _refuse_if_uncounted(state: diplomacy.State, lang: str) -> None:
    """Centres change hands only after the autumn's retreats, so until then the count is last year's."""
    if state.phase.season is not diplomacy.Season.FALL or state.phase.kind is not diplomacy.PhaseKind.RETREAT:
        return
    claims = [*state._unit_powers.items()]
    claims += [(province_of(to), own.power) for own in state._dislodged.values() for to in own.retreats]
    centers = state.map.supply_centers
    if at_stake := {
        place for place, power in claims if place in centers and place not in state.centers[power]
    }:
        words = command_wording(state.map, lang)
        raise RulesError(words.say("uncounted", places=words.places(sorted(at_stake))))


def _survivor(name: str, played: diplomacy.Game, lang: str) -> str:
    power = power_named(name, played.state, lang)
    if not played.state.centers[power]:
        raise RulesError(PHRASES.say("no centres", lang, power=played.state.map.name_of(power, lang)))
    return power


@game.command()
@game_argument
@lang_option
def stop(file: Path, lang: str) -> None:
    """End the game, ranked by centres."""
    with open_game(file, lang, "change") as stored:
        _refuse_to_end(played := stored.load(), lang)
        stored.save(played := played.stop())
    bulletins.announce(bulletins.result(played, command_wording(played.state.map, lang)))


@game.command()
@game_argument
@click.option("--system", type=click.Choice(list(SYSTEMS)), default="sum-of-squares", show_default=True)
@lang_option
def score(file: Path, system: str, lang: str) -> None:
    """Score the game as it stands."""
    played = diplomacy.Game.load(file)
    if not played.ending:
        _refuse_if_uncounted(played.state, lang)
    points, words = diplomacy.score(played, system), command_wording(played.state.map, lang)
    bulletins.announce(
        [
            system,
            *(
                f"{words.power(power)}: {points[power]:.2f}"
                for power in sorted(played.ranks, key=lambda power: -points[power])
            ),
        ]
    )


@game.command()
@game_argument
@click.argument("output", type=FILE)
@click.option("--secrets", is_flag=True, help="Include the private messages and the sealed sheets.")
@lang_option
def export(file: Path, output: Path, secrets: bool, lang: str) -> None:
    """Write the game to OUTPUT, a new file, in the format of the `diplomacy` package."""
    played = diplomacy.Game.load(file)
    if output.exists():
        raise RulesError(PHRASES.say("exists", lang, file=output))
    if secrets and store_of(file).exists():
        with open_game(file, lang, "read") as stored:
            played = stored.load_with_secrets()
    elif secrets:
        echo(PHRASES.say("no store", lang, store=store_of(file), game=file), err=True)
    written = played if secrets else without_secrets(played)
    write_atomically(output, json.dumps(written.to_diplomacy_package()) + "\n", private=secrets)
    if written is not played:
        echo(PHRASES.say("secrets left out", lang), err=True)
