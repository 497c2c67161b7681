"""`tabletop-rules game`: undoing, ending and scoring a game. Other commands have their own modules."""

import json
from collections.abc import Callable
from pathlib import Path

import click

from tabletop_rules import RulesError, diplomacy
from tabletop_rules._files.records import write_atomically
from tabletop_rules.cli import bulletins
from tabletop_rules.cli.game_clock import extend, pause, resume
from tabletop_rules.cli.game_new import new
from tabletop_rules.cli.game_sheets import show, submit
from tabletop_rules.cli.game_status import announce_status, status
from tabletop_rules.cli.game_talk import inbox, send
from tabletop_rules.cli.game_turns import adjudicate, report
from tabletop_rules.cli.options import FILE, game_argument, lang_option
from tabletop_rules.cli.position import refuse_if_over
from tabletop_rules.cli.store import settings_of, store_of
from tabletop_rules.cli.stored_game import StoredGame, open_game, public_game, without_secrets
from tabletop_rules.cli.terminal import echo
from tabletop_rules.cli.wording import PHRASES, command_wording
from tabletop_rules.diplomacy._games.formats.package_maps import refuse_rules_that_it_lacks
from tabletop_rules.diplomacy._games.scoring import SYSTEMS
from tabletop_rules.diplomacy._model.units import province_of


@click.group(commands=[new, status, send, inbox, submit, show, adjudicate, report, extend, pause, resume])
def game() -> None:
    """Run a game of Diplomacy as its game master.

    GAME is a JSON file that is safe to share. Sealed sheets, private messages and the game's settings are
    kept beside it, in GAME.sheets.
    """


@game.command()
@game_argument
@lang_option
def undo(file: Path, lang: str) -> None:
    """Take back a declared ending, or else the last adjudication. That phase's sheets are handed in again."""
    with open_game(file, lang, "change") as stored:
        played, words = stored.game, stored.words
        if played._declared and not stored.settings.is_past_the_end(played.state):
            played, undone = played.resume(), [words.say("ending undone")]
        elif not played.resolutions:
            raise RulesError(words.say("nothing to undo"))
        else:
            last, played = played.resolutions[-1], played.back().resume()
            undone = [words.say("undone", phase=words.phase(played.state.phase))]
            if stored.handed_in:
                undone.append(words.say("set aside"))
            stored.store.put_sheets(played.state, last.orders)
        stored.go_to(played)
    announce_status(stored, undone)


@game.command()
@game_argument
@click.argument("powers", nargs=-1)
@lang_option
def declare_draw(file: Path, powers: tuple[str, ...], lang: str) -> None:
    """End the game in a draw between POWERS, by default all survivors."""

    def declare(stored: StoredGame) -> diplomacy.Game:
        members = {_survivor(power, stored) for name in powers for power in stored.powers(name)}
        if len(members) == 1:
            raise RulesError(stored.words.say("draw of one"))
        return stored.game.declare_draw(members or None)

    _end(file, lang, declare)


@game.command()
@game_argument
@click.argument("power")
@lang_option
def concede(file: Path, power: str, lang: str) -> None:
    """End the game in favour of POWER, to which the others concede. It scores as a solo."""
    _end(file, lang, lambda stored: stored.game.concede(_survivor(power, stored)))


@game.command()
@game_argument
@lang_option
def stop(file: Path, lang: str) -> None:
    """End the game, ranked by centres."""
    _end(file, lang, lambda stored: stored.game.stop())


def _end(file: Path, lang: str, declare: Callable[[StoredGame], diplomacy.Game]) -> None:
    with open_game(file, lang, "change") as stored:
        refuse_if_over(stored.game, lang)
        _refuse_if_uncounted(stored.game.state, lang)
        stored.game = declare(stored)
    bulletins.announce(bulletins.result(stored.game, stored.words, stored.settings))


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


def _survivor(name: str, stored: StoredGame) -> str:
    state, power = stored.game.state, stored.power(name)
    if not diplomacy.standings(state).get(power):
        cause = "no centres" if power in state.map.players else "neutral in draw"
        raise RulesError(stored.words.say(cause, power=stored.words.power(power)))
    return power


@game.command()
@game_argument
@click.option("--system", type=click.Choice(list(SYSTEMS)), default="sum-of-squares", show_default=True)
@lang_option
def score(file: Path, system: str, lang: str) -> None:
    """Score the game as it stands."""
    played = public_game(file, lang)
    if not played.ending:
        _refuse_if_uncounted(played.state, lang)
    points, words = diplomacy.score(played, system), command_wording(played.state.map, lang)
    ranked = sorted(played.ranks, key=lambda power: -points[power])
    names = bulletins.with_players(played, words, settings_of(file))
    bulletins.announce([system, *(f"{names[power]}: {points[power]:.2f}" for power in ranked)])


@game.command()
@game_argument
@click.argument("output", type=FILE)
@click.option("--secrets", is_flag=True, help="Include the private messages and the sealed sheets.")
@lang_option
def export(file: Path, output: Path, secrets: bool, lang: str) -> None:
    """Write the game to OUTPUT, a new file, in the format of the `diplomacy` package."""
    played = public_game(file, lang)
    if output.exists():
        raise RulesError(PHRASES.say("exists", lang, file=output))
    try:
        refuse_rules_that_it_lacks(played.state.map)
    except RulesError:
        if lang == "en":
            raise  # The library's message also names the rules.
        raise RulesError(PHRASES.say("no export", lang, map=played.state.map.name, game=file)) from None
    if secrets and store_of(file).exists():
        with open_game(file, lang, "read") as stored:
            played = stored.with_secrets()
    elif secrets:
        echo(PHRASES.say("no store", lang, store=store_of(file), game=file), err=True)
    written = played if secrets else without_secrets(played)
    write_atomically(output, json.dumps(written.to_diplomacy_package()) + "\n", private=secrets)
    if written is not played:
        echo(PHRASES.say("secrets left out", lang), err=True)
