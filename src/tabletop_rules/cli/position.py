"""Which position, phase and power a command works on."""

from pathlib import Path
from typing import Any

import click

from tabletop_rules import RulesError, diplomacy
from tabletop_rules._common.errors import did_you_mean, quote
from tabletop_rules._files.fields import Fields
from tabletop_rules._files.records import Place
from tabletop_rules.cli.options import PATH, map_and_rules, stacked
from tabletop_rules.cli.wording import PHRASES, command_wording
from tabletop_rules.diplomacy._games.loading import id_of, read_game, rules_if_given
from tabletop_rules.diplomacy._games.sources import records_in

#: The options that `history` reads.
position_options = stacked(
    click.option(
        "--game", type=PATH, metavar="FILE", help="Start from this game's last position. It is not changed."
    ),
    map_and_rules,
)
#: The options that `chosen_game` reads.
archive_options = stacked(
    click.option("--game", type=PATH, metavar="FILE", help="A game, a case, an archive or a folder."),
    click.option("--id", "name", metavar="ID", help="Choose the game with this id from an archive."),
    click.option("--number", type=click.IntRange(1), metavar="N", help="Choose the Nth game of an archive."),
    map_and_rules,
)
#: The options that `chosen_turn` reads.
turn_options = stacked(
    archive_options,
    click.option("--phase", metavar="PHASE|last", help="A past turn of the game.  [default: the present]"),
)


def history(game: Path | None, board: str | None, rules: str | None) -> diplomacy.Game:
    if game is None:
        state = diplomacy.start("standard" if board is None else board, "datc3" if rules is None else rules)
        return diplomacy.Game(state)
    if board or rules:
        raise click.UsageError("--game has its own map and rules, so leave out --map and --rules.")
    return diplomacy.Game.load(game)


def chosen_game(options: dict[str, Any]) -> diplomacy.Game:
    """Takes its options out of `options`. Without `--game`, it is a new game."""
    path, board, rules, name, number = map(options.pop, ("game", "board", "rules", "name", "number"))
    if name is not None and number is not None:
        raise click.UsageError("Give --id or --number, not both.")
    if path is None:
        if name is not None or number is not None:
            raise click.UsageError("--id and --number choose a game from an archive, so they need --game.")
        return history(None, board, rules)
    game = _game_in(path, board, rules, name, number)
    refuse_other_rules(game, rules, "--game")
    return game


def _game_in(
    path: Path, board: str | None, rules: str | None, name: str | None, number: int | None
) -> diplomacy.Game:
    """The game with this id or number, or else the file's only game. Other games are not replayed."""
    custom = None if board is None else diplomacy.load_map(board)
    names: list[str] = []
    for data, place in records_in(path, lambda data, place: (data, place), None):
        names.append(id_of(data, place, Fields()))  # A record's faults matter only if it is chosen.
        if name == names[-1] or number == len(names):
            return read_game(data, place, custom, rules_if_given(rules))
        if name is None and number is None and len(names) > 1:
            raise RulesError(f"{path} holds several games: choose one with --number or --id")
        only: tuple[Any, Place] = (data, place)
    if name is not None:
        raise RulesError(f"{path} has no game with the id {quote(name)}{did_you_mean(name, names[:1000])}")
    if number is not None:
        raise RulesError(f"{path} has no game number {number}: it holds {len(names)}")
    return read_game(*only, custom, rules_if_given(rules))


def chosen_turn(options: dict[str, Any], lang: str) -> tuple[diplomacy.State, diplomacy.Resolution | None]:
    """Takes its options out of `options`. Gives a position, and what was played there if it is a past one."""
    game, phase = chosen_game(options), options.pop("phase")
    index = len(game.resolutions) if phase is None else phase_index(game, phase, lang)
    return game.states[index], game.resolutions[index] if index < len(game.resolutions) else None


def refuse_other_rules(game: diplomacy.Game, rules: str | None, option: str) -> None:
    """`--rules` is for another program's game. One in our own format states its rules."""
    if rules is not None and game.state.rules != diplomacy.Rules.preset(rules):
        raise click.UsageError(f"{option} has its own rules, so leave out --rules.")


def phase_index(game: diplomacy.Game, text: str, lang: str) -> int:
    """The index of a phase in `game.states`. `last` means the last phase that was played."""
    phases = [state.phase for state in game.states]
    if text.lower() == "last":
        if len(phases) == 1:
            raise RulesError(PHRASES.say("nothing played", lang, phase=phases[0]))
        return len(phases) - 2
    try:
        phase = diplomacy.Phase.parse(text)
    except RulesError:
        raise RulesError(PHRASES.say("not a phase", lang, text=quote(text))) from None
    if phase not in phases:
        if phases[0] < phase < phases[-1]:
            raise RulesError(PHRASES.say("skipped phase", lang, phase=phase))
        raise RulesError(PHRASES.say("no such phase", lang, phase=phase, first=phases[0], last=phases[-1]))
    return phases.index(phase)


def power_named(name: str, state: diplomacy.State, lang: str) -> str:
    try:
        return state.map._power(name)
    except RulesError as error:
        if lang == "en":
            raise  # The library's message also suggests the nearest name.
        words = command_wording(state.map, lang)
        powers = words.join(map(words.power, state.map.powers))
        raise RulesError(words.say("unknown power", name=quote(name), powers=powers)) from error


def refuse_if_over(game: diplomacy.Game, lang: str) -> None:
    if game.ending:
        raise RulesError(PHRASES.say("game over", lang))
