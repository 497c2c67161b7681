"""`tabletop-rules game`: starting, undoing and ending a game. Sheets and turns have modules of their own."""

import json
from collections.abc import Callable, Iterable
from pathlib import Path

import click

from tabletop_rules import RulesError, diplomacy
from tabletop_rules._common.errors import quote
from tabletop_rules._files.records import write_atomically
from tabletop_rules.cli import bulletins
from tabletop_rules.cli.game_sheets import show, submit
from tabletop_rules.cli.game_turns import adjudicate, report
from tabletop_rules.cli.options import FILE, PATH, game_argument, lang_option, map_and_rules
from tabletop_rules.cli.position import history, power_named, refuse_if_over, refuse_other_rules
from tabletop_rules.cli.stored_game import StoredGame, open_game, store_of, without_secrets
from tabletop_rules.cli.terminal import echo
from tabletop_rules.cli.wording import PHRASES, command_wording
from tabletop_rules.diplomacy._games.loading import load
from tabletop_rules.diplomacy._games.scoring import SYSTEMS
from tabletop_rules.diplomacy._model.units import province_of


def _status(stored: StoredGame, played: diplomacy.Game, lang: str) -> list[Iterable[str]]:
    words = command_wording(played.state.map, lang)
    if played.ending:
        return [bulletins.position(played, words), bulletins.result(played, words)]
    sheets = bulletins.sheets_in(played.state, stored.missing(played.state), words)
    return [bulletins.position(played, words), bulletins.tasks(played.state, words), sheets]


@click.group(commands=[submit, show, adjudicate, report])
def game() -> None:
    """Run a game of Diplomacy as its game master.

    GAME is a JSON file that is safe to share. Sealed sheets and private messages are kept beside it, in
    GAME.sheets.
    """


@game.command()
@game_argument
@map_and_rules
@click.option(
    "--from",
    "source",
    type=PATH,
    metavar="FILE",
    help="Go on from a case or another program's saved game, which may be a folder of seasons.",
)
@lang_option
def new(file: Path, board: str | None, rules: str | None, source: Path | None, lang: str) -> None:
    """Start a game."""
    if source:
        played = load(source, board, rules)
        if store_of(source).exists():
            with open_game(source, lang, "read") as earlier:
                played = earlier.load_with_secrets()
    else:
        played = diplomacy.Game(history(None, board, rules).state, id=file.stem)
    refuse_other_rules(played, rules, "--from")
    with open_game(file, lang, "begin") as stored:
        stored.begin(played)
        status = _status(stored, played, lang)
    if any(message.recipients is not None for message in played.messages):
        echo(PHRASES.say("messages stored", lang, store=store_of(file)), err=True)
    for discrepancy in played.discrepancies:
        echo(PHRASES.say("as recorded", lang, discrepancy=discrepancy), err=True)
    for order in played.unread_orders:
        text = quote(order.text)
        echo(PHRASES.say("unread order", lang, phase=order.phase, power=order.power, text=text), err=True)
    bulletins.announce(*status)


@game.command()
@game_argument
@lang_option
def status(file: Path, lang: str) -> None:
    """Show the position, what each power must do, and who is missing."""
    with open_game(file, lang, "read") as stored:
        blocks = _status(stored, stored.load(), lang)
    bulletins.announce(*blocks)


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
        blocks = _status(stored, played, lang)
    bulletins.announce(undone, *blocks)


@game.command()
@game_argument
@click.argument("powers", nargs=-1)
@lang_option
def declare_draw(file: Path, powers: tuple[str, ...], lang: str) -> None:
    """End the game in a draw between POWERS, by default all survivors."""
    _end(file, lang, lambda played: played.declare_draw([_survivor(p, played, lang) for p in powers] or None))


@game.command()
@game_argument
@click.argument("power")
@lang_option
def concede(file: Path, power: str, lang: str) -> None:
    """End the game in favour of POWER, to which the others concede. It scores as a solo."""
    _end(file, lang, lambda played: played.concede(_survivor(power, played, lang)))


@game.command()
@game_argument
@lang_option
def stop(file: Path, lang: str) -> None:
    """End the game, ranked by centres."""
    _end(file, lang, diplomacy.Game.stop)


def _end(file: Path, lang: str, declare: Callable[[diplomacy.Game], diplomacy.Game]) -> None:
    with open_game(file, lang, "change") as stored:
        refuse_if_over(played := stored.load(), lang)
        _refuse_if_uncounted(played.state, lang)
        stored.save(ended := declare(played))
    bulletins.announce(bulletins.result(ended, command_wording(ended.state.map, lang)))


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
@click.option("--system", type=click.Choice(list(SYSTEMS)), default="sum-of-squares", show_default=True)
@lang_option
def score(file: Path, system: str, lang: str) -> None:
    """Score the game as it stands."""
    played = diplomacy.Game.load(file)
    if not played.ending:
        _refuse_if_uncounted(played.state, lang)
    points, words = diplomacy.score(played, system), command_wording(played.state.map, lang)
    ranked = sorted(played.ranks, key=lambda power: -points[power])
    bulletins.announce([system, *(f"{words.power(power)}: {points[power]:.2f}" for power in ranked)])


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
