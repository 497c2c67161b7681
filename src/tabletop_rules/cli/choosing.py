"""Picking one game of an archive, and one phase of a game."""

from pathlib import Path
from typing import Any

from tabletop_rules import RulesError, diplomacy
from tabletop_rules._common.errors import did_you_mean, quote
from tabletop_rules._files.records import Place, read_records
from tabletop_rules.diplomacy._games.loading import read_game


def chosen_game(path: Path, board: str | None, name: str | None, number: int | None) -> diplomacy.Game:
    """The game with this id or number, or else the only one. The others are not played through."""
    custom = None if board is None else diplomacy.load_map(board)
    names: list[str] = []
    for data, place in read_records(path, lambda data, place: (data, place), None):
        names.append(_id_of(data))
        if name == names[-1] or number == len(names):
            return read_game(data, place, custom)
        if name is None and number is None and len(names) > 1:
            raise RulesError(f"{path} holds several games: choose one with --number or --id")
        only: tuple[Any, Place] = (data, place)
    if name is not None:
        raise RulesError(f"{path} has no game with the id {quote(name)}{did_you_mean(name, names[:1000])}")
    if number is not None:
        raise RulesError(f"{path} has no game number {number}: it holds {len(names)}")
    return read_game(*only, custom)


def _id_of(data: object) -> str:
    return str(data.get("id") or "") if isinstance(data, dict) else ""


def phase_index(game: diplomacy.Game, text: str) -> int:
    """Where in `game.states` a phase stands. `last` is the last one played."""
    phases = [state.phase for state in game.states]
    if text.lower() == "last":
        if len(phases) == 1:
            raise RulesError(f"no phase has been played yet: the game stands at {phases[0]}")
        return len(phases) - 2
    phase = diplomacy.Phase.parse(text)
    if phase in phases:
        return phases.index(phase)
    why = "it was skipped" if phases[0] < phase < phases[-1] else f"it runs from {phases[0]} to {phases[-1]}"
    raise RulesError(f"the game has no phase {phase}: {why}")
