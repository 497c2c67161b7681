"""Writing a game in the format of the PyPI `diplomacy` package."""

from collections.abc import Iterator
from typing import Any

from tabletop_rules.diplomacy._games.formats.package_hash import zobrist_hash
from tabletop_rules.diplomacy._games.formats.package_reader import COMPLETED, PUBLIC, package_name
from tabletop_rules.diplomacy._games.formats.package_results import result_words
from tabletop_rules.diplomacy._games.game import Game
from tabletop_rules.diplomacy._judge.adjustments import build_sites
from tabletop_rules.diplomacy._judge.outcomes import Status
from tabletop_rules.diplomacy._model.maps.map import Map, load_map
from tabletop_rules.diplomacy._model.maps.sources import bundled_name
from tabletop_rules.diplomacy._model.phase import ADJUSTMENT
from tabletop_rules.diplomacy._model.state import State
from tabletop_rules.diplomacy._play.resolution import Resolution


def to_saved_game(game: Game) -> dict[str, Any]:
    """The format has no place for our rule switches or for illegal orders, so those are left out."""
    board, history = game.state.map, game._history()
    name = board.name
    if isinstance(board._reference(), str):
        name = name if name == "standard" else f"standard_{name}"
    elif bundled_name(name) and not _is_same_board(board, load_map(name)):
        name = f"custom_{name}"  # A changed map must not be mistaken for the bundled one.
    rules = ["POWER_CHOICE", *["NO_PRESS"] * (not game.messages), *["BUILD_ANY"] * board.build_anywhere]
    # Without this rule, the package's check of a saved game refuses a draw, or any ruling unlike its own.
    rules.append("DIFFERENT_ADJUDICATION")
    # The package colours a centre by its owner, and any other province by the last power to stand in it.
    influence: dict[str, str] = {}
    phases = []
    for now, resolution in zip(history, [*game.resolutions, None], strict=True):
        influence |= now.state._unit_powers | now.state._center_owners
        orders, results = _orders_and_results(resolution) if resolution else (dict(game.pending), {})
        phases.append(
            {
                "name": str(now.state.phase),
                "state": _state(now.state, influence) | {"game_id": game.id, "map": name, "rules": rules},
                "orders": {power: list(orders.get(power, ())) for power in board.powers},
                "results": results,
                "messages": list(_messages(now)),
            }
        )
    if game.ending:
        _add_closing_phase(phases, game)
    for phase in phases:
        _rename_powers(phase, board.powers)
    preset = game.state.rules.name  # The package ignores this key. It lets us read the game back as it was.
    return {"id": game.id or "game", "map": name, "rules": rules, "preset": preset, "phases": phases}


def _rename_powers(phase: dict[str, Any], powers: tuple[str, ...]) -> None:
    state = phase["state"]
    tables = ("units", "retreats", "centers", "homes", "influence", "civil_disorder", "builds")
    for holder, key in ((phase, "orders"), *((state, key) for key in tables)):
        holder[key] = {package_name(power): own for power, own in holder[key].items()}
    for message in phase["messages"]:
        message.update(
            {key: package_name(message[key]) for key in ("sender", "recipient") if message[key] in powers}
        )


def _is_same_board(one: Map, other: Map) -> bool:
    def facts(board: Map) -> tuple[object, ...]:
        return board._lookups.moves, board.supply_centers, board.homes, board.victory_centers

    return facts(one) == facts(other)


def _add_closing_phase(phases: list[dict[str, Any]], game: Game) -> None:
    """After a win on the board, COMPLETED replaces the last winter. Otherwise it follows the last phase."""
    assert game.ending is not None
    last = phases[-1]
    # The package shortens each name to three letters. A name that would then fit two powers is kept whole.
    short = [package_name(power)[:3] for power in game.state.map.powers]
    names = [
        power[:3] if short.count(power[:3]) == 1 else power for power in map(package_name, game.ending.powers)
    ]
    note = f"Victory by: {', '.join(names)}" if names else ""
    state = last["state"] | {"name": COMPLETED, "note": note, "units": _units(game.state, starred=False)}
    state["retreats"] = {power: {} for power in game.state.map.powers}
    closing = {
        "name": COMPLETED,
        "state": state,
        "orders": {power: [] for power in last["orders"]},
        "results": {},
    }
    messages = phases.pop()["messages"] if game.state.winner and len(phases) > 1 else []
    phases.append(closing | {"messages": messages})


def _units(state: State, starred: bool) -> dict[str, list[str]]:
    return {
        power: [*map(str, units), *(f"*{unit}" for unit in state.dislodged[power] if starred)]
        for power, units in state.units.items()
    }


def _state(state: State, influence: dict[str, str]) -> dict[str, Any]:
    powers, dislodged, retreats = state.map.powers, state.dislodged, state.retreats
    builds = {}
    for power, due in state.adjustments.items():
        sites = build_sites(state, power) if due > 0 and state.phase.kind is ADJUSTMENT else []
        builds[power] = {
            "count": min(due, len(sites)) if state.phase.kind is ADJUSTMENT else 0,
            "homes": sites,
        }
    return {
        "name": str(state.phase),
        "zobrist_hash": zobrist_hash(state),
        "note": "",
        "units": _units(state, starred=True),
        "retreats": {
            power: {str(unit): list(retreats[unit]) for unit in dislodged[power]} for power in powers
        },
        "centers": {power: list(centers) for power, centers in state.centers.items()},
        "homes": {power: list(homes) for power, homes in state.map.homes.items()},
        "influence": {
            power: sorted(province for province, owner in influence.items() if owner == power)
            for power in powers
        },
        "civil_disorder": dict.fromkeys(powers, 0),
        "builds": builds,
    }


def _orders_and_results(resolution: Resolution) -> tuple[dict[str, Any], dict[str, list[str]]]:
    orders: dict[str, list[str]] = {}
    for outcome in resolution._rulings:
        if outcome.status is not Status.ILLEGAL and not outcome.automatic:
            orders.setdefault(outcome.power, []).append(str(outcome.order))
    return orders, result_words(resolution)


def _messages(game: Game) -> Iterator[dict[str, Any]]:
    """In the package, each message has one recipient and is keyed by its time, so times must differ."""
    used: set[int] = set()
    sent = 0
    for message in game._messages:
        for recipient in PUBLIC[:1] if message.recipients is None else message.recipients:
            sent = sent + 1 if message.time is None else round(message.time * 1e6)
            while sent in used:
                sent += 1
            used.add(sent)
            phase = str(game.state.phase)
            yield {
                "sender": message.sender,
                "recipient": recipient,
                "time_sent": sent,
                "phase": phase,
                "message": message.text,
            }
