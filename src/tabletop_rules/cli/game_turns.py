"""`tabletop-rules game adjudicate` and `game report`: resolving a phase, and its report."""

import shlex
from collections.abc import Iterable
from pathlib import Path

import click

from tabletop_rules import RulesError, diplomacy
from tabletop_rules._files.records import write_atomically
from tabletop_rules.cli import bulletins, pictures
from tabletop_rules.cli.game_clock import time_left
from tabletop_rules.cli.game_settings import Settings
from tabletop_rules.cli.options import PATH, game_argument, lang_option
from tabletop_rules.cli.position import phase_index, refuse_if_over
from tabletop_rules.cli.store import settings_of, store_of
from tabletop_rules.cli.stored_game import open_game, public_game
from tabletop_rules.cli.wording import PHRASES, command_wording


@click.command()
@game_argument
@click.option("--force", is_flag=True, help="Do not wait: units without orders hold, disband or are removed.")
@pictures.picture_option
@lang_option
@click.option(
    "--position-picture", type=PATH, metavar="FILE", help="Also draw the position after it, as .svg or .png."
)
@pictures.labels_option
def adjudicate(
    file: Path,
    force: bool,
    picture: Path | None,
    lang: str,
    position_picture: Path | None,
    labels: str | None,
) -> None:
    """Reveal the sheets, resolve the phase and print the report. After the deadline it waits for nobody."""
    for path in filter(None, (picture, position_picture)):
        pictures.check_output(path, [file, store_of(file)])
    if picture and position_picture and picture.resolve() == position_picture.resolve():
        raise click.UsageError("--picture and --position-picture need different files.")
    with open_game(file, lang, "change") as stored:
        refuse_if_over(stored.game, lang)
        stored.reveal(force)
        played, words = stored.game, stored.words
        # Pictures are made before the game is saved, as that may fail. They are written after, as they
        # reveal the sheets.
        drawings = [
            (path, is_turn, pictures.of_game(played, path, last_turn=is_turn, lang=lang, labels=labels))
            for path, is_turn in ((picture, True), (position_picture, False))
            if path
        ]

    # The phase now stands, so each thing that cannot be written must say how to get it later.
    failures, game = [], shlex.quote(str(file))
    try:
        _announce_last_phase(played, lang, stored.settings, time_left(stored))
    except OSError as error:
        command = f"tabletop-rules game report {game} --lang {lang}"
        failures.append(words.say("report unwritten", cause=error.strerror, command=command))
    for path, is_turn, drawing in drawings:
        try:
            write_atomically(path, drawing)
        except OSError as error:
            phase = " --phase last" if is_turn else ""
            command = f"tabletop-rules draw {shlex.quote(str(path))} --game {game}{phase} --lang {lang}"
            failures.append(words.say("picture unwritten", file=path, cause=error.strerror, command=command))
    if failures:
        raise RulesError("\n".join(failures))


@click.command()
@game_argument
@click.option("--phase", default="last", show_default=True, help="A phase that was played, such as F1901M.")
@lang_option
def report(file: Path, phase: str, lang: str) -> None:
    """Print the report of a past phase again, as `adjudicate` printed it."""
    played = public_game(file, lang)
    later_phases = len(played.resolutions) - phase_index(played, phase, lang) - 1
    if later_phases < 0:
        raise RulesError(PHRASES.say("not played", lang, phase=played.state.phase))
    then, settings = played.back(later_phases), settings_of(file)
    _announce_last_phase(then if settings.is_past_the_end(then.state) else then.resume(), lang, settings)


def _announce_last_phase(played: diplomacy.Game, lang: str, settings: Settings, *more: Iterable[str]) -> None:
    resolution, words = played.resolutions[-1], command_wording(played.state.map, lang)
    missing = [power for power in diplomacy.actors(resolution.before) if power not in resolution.orders]
    absent = [words.say("forced", powers=words.join(map(words.power, missing)))] if missing else []
    rulings, ending = resolution.explain(lang=lang), []
    if played.ending:
        rulings = rulings.partition(words.say("next", phase=words.phase(played.state.phase)))[0].rstrip()
        ending = list(bulletins.result(played, words, settings))
    bulletins.announce(absent, [rulings], bulletins.position(played, words), ending, *more)
