"""A whole game as the dict of the package's `Game.to_dict`, and back."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from tabletop_rules._common.errors import RulesError
from tabletop_rules.diplomacy._games.formats.package_reader import stated_rules
from tabletop_rules.diplomacy.compat._core import fields
from tabletop_rules.diplomacy.compat._core.copying import copied
from tabletop_rules.diplomacy.compat._core.message import Messages, by_time

if TYPE_CHECKING:
    from tabletop_rules.diplomacy.compat._core.game import Game

G = TypeVar("G", bound="Game")

_ARGUMENTS = ("game_id", "map_name", "rules")
_ATTRIBUTES = ("error", "note", "outcome", "status", "timestamp_created", "victory", "win")
_HISTORIES = ("state_history", "order_history", "result_history")
#: We make no use of these, but hand them on. The values are those of a new game of the package.
_CARRIED: dict[str, Any] = {
    **dict.fromkeys(("controlled_powers", "daide_port", "observer_level", "registration_password")),
    "deadline": 0,
    "meta_rules": [],
    "n_controls": 0,
    "no_rules": [],
    "phase_abbr": "",
    "role": "server_type",
}


def game_to_dict(game: Game) -> dict[str, Any]:
    data = fields.written(game, (*_ARGUMENTS, *_ATTRIBUTES, "phase"), _CARRIED)
    for name in _HISTORIES:
        data[name] = {str(phase): copied(part) for phase, part in getattr(game, name).items()}
    data["message_history"] = {str(phase): _listed(sent) for phase, sent in game.message_history.items()}
    data["messages"] = _listed(game.messages)
    data["powers"] = {name: power.to_dict() for name, power in game.powers.items()}
    for name, places in game.get_orderable_locations().items():
        if not (places or game.powers[name].order_is_set or game.is_game_done):
            data["powers"][name].update(order_is_set=1, wait=False)  # The package's mark for an idle power
    data["zobrist_hash"] = game.zobrist_hash
    return data | game._stated_rules()


def game_from_dict(kind: type[G], data: Mapping[str, Any]) -> G:
    names = (*_ARGUMENTS, *_ATTRIBUTES, *_CARRIED, *_HISTORIES, "message_history", "messages")
    found = fields.read(data, (*names, "phase", "powers"), "game")
    if "phases" in data:
        raise RulesError("this dict has `phases`, so it is a saved game: use from_saved_game_format")
    game = kind(**{name: found[name] for name in _ARGUMENTS if name in found})
    game._edition = stated_rules(data) or game._edition
    for name in found.keys() & {*_ATTRIBUTES, *_CARRIED}:
        setattr(game, name, found[name])
    for name in _HISTORIES:
        getattr(game, name).update(found.get(name, {}))
    for phase, sent in found.get("message_history", {}).items():
        game.message_history[phase] = _messages(sent, f"game['message_history'][{phase!r}]")
    game.messages = _messages(found.get("messages", []), "game['messages']")
    # An outcome starts with the last phase.
    for phase in (*game.outcome[:1], found.get("phase", game.phase)):
        game.set_current_phase(phase)
    if found.get("powers"):
        _set_powers(game, found["powers"])
    return game


def _set_powers(game: Game, powers: Mapping[str, Mapping[str, Any]]) -> None:
    game.clear_units()
    game.clear_centers()
    for name, data in powers.items():
        game._power(name)._load(data, f"game['powers'][{name!r}]")
    for name, power in game.powers.items():
        # Under the rule NO_CHECK the package keeps whole orders, as {"ORDER 1": "A PAR - BUR"}.
        if unchecked := [power.orders.pop(key) for key in list(power.orders) if key.startswith("ORDER")]:
            game.set_orders(name, unchecked)


def _listed(messages: Messages) -> list[dict[str, Any]]:
    return [message.to_dict() for message in messages.values()]


def _messages(listed: list[dict[str, Any]], place: str) -> Messages:
    try:
        return by_time(listed)
    except TypeError as error:
        raise RulesError(f"{place} has a faulty message: {error}") from error
