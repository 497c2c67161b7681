"""Writing a game in the format of the PyPI `diplomacy` package."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import attrs

from tabletop_rules.diplomacy._games.formats.package_hash import zobrist_hash
from tabletop_rules.diplomacy._games.formats.package_maps import (
    naming,
    package_name,
    refuse_rules_that_it_lacks,
)
from tabletop_rules.diplomacy._games.formats.package_reader import COMPLETED, PUBLIC
from tabletop_rules.diplomacy._games.formats.package_results import result_words
from tabletop_rules.diplomacy._games.game import Game
from tabletop_rules.diplomacy._judge.adjustments import build_sites
from tabletop_rules.diplomacy._judge.outcomes import Outcome, Reason, Status
from tabletop_rules.diplomacy._model.orders import Disband, Order, SupportMove
from tabletop_rules.diplomacy._model.phase import ADJUSTMENT, RETREAT, phase_of
from tabletop_rules.diplomacy._model.rules import Rules
from tabletop_rules.diplomacy._model.setup import Dislodged
from tabletop_rules.diplomacy._model.state import State
from tabletop_rules.diplomacy._model.units import province_of
from tabletop_rules.diplomacy._play.legal_form import legal_form
from tabletop_rules.diplomacy._play.resolution import Resolution
from tabletop_rules.diplomacy._play.ruleset import resolve


def to_saved_game(game: Game, for_package: bool = True) -> dict[str, Any]:
    """The format has no place for illegal orders, so those are left out.

    `for_package` adds the retreat phases that only the package holds, and words the orders as it does.
    """
    board = game.state.map
    if for_package:
        refuse_rules_that_it_lacks(board)
    named = naming(board)
    name = named["map"]
    rules = ["POWER_CHOICE", *["NO_PRESS"] * (not game.messages), *["BUILD_ANY"] * board.build_anywhere]
    # Without this rule, the package's check of a saved game refuses a draw, or any ruling unlike its own.
    rules.append("DIFFERENT_ADJUDICATION")
    # The package colours a centre by its owner, and any other province by the last power to stand in it.
    influence: dict[str, str] = {}
    phases = []
    for now, resolution in _turns(game, for_package):
        influence |= now.state._unit_powers | now.state._center_owners
        orders = _orders(resolution, for_package) if resolution else game.pending
        phases.append(
            {
                "name": str(now.state.phase),
                "state": _state(now.state, influence) | {"game_id": game.id, "map": name, "rules": rules},
                "orders": {power: list(orders.get(power, ())) for power in board.powers},
                "results": result_words(resolution) if resolution else {},
                "messages": list(_messages(now)),
            }
        )
    if game.ending:
        _add_closing_phase(phases, game)
    for phase in phases:
        _rename_powers(phase, board.powers)
    return {
        "id": game.id or "game",
        **named,
        "rules": rules,
        **stating(game.state.rules),
        "phases": phases,
    }


def stating(rules: Rules) -> dict[str, Any]:
    """The key from which `stated_rules` reads them back."""
    return {"preset": rules.name} if rules.name else {"switches": attrs.asdict(rules)}


def _turns(game: Game, for_package: bool) -> Iterator[tuple[Game, Resolution | None]]:
    """The game before each phase, and what was then resolved.

    The package overlooks that a unit dislodged by a convoyed army may have nowhere to go. It keeps that unit
    for a retreat phase, and its check refuses a record that does not. So we write it there, to disband.
    """
    for now, resolution in zip(game._history(), [*game.resolutions, None], strict=True):
        last = now._resolution
        victims = last._dislodged if last and for_package else ()
        stranded = [victim for victim in victims if not victim.attacked_from and not victim.retreats]
        if last and stranded:
            state = attrs.evolve(
                now.state,
                phase=phase_of(last.before.phase.season, last.before.phase.year, RETREAT),
                center_owners=last.before._center_owners,
                dislodged={victim.unit.province: victim for victim in stranded} | now.state._dislodged,
                winner=None,
            )
            if now.state.phase.kind is RETREAT:
                yield now._with(state=state), resolution and _disbanding(stranded, state, resolution.orders)
                continue
            yield Game(state), _disbanding(stranded, state, {})
        yield now, resolution


def _disbanding(victims: list[Dislodged], state: State, others: Mapping[str, Sequence[Order]]) -> Resolution:
    orders = {power: list(own) for power, own in others.items()}
    for victim in victims:
        orders.setdefault(victim.power, []).append(Disband(victim.unit))
    return resolve(state, orders)


def _rename_powers(phase: dict[str, Any], powers: tuple[str, ...]) -> None:
    state = phase["state"]
    tables = ("units", "retreats", "centers", "homes", "influence", "civil_disorder", "builds")
    for holder, key in ((phase, "orders"), *((state, key) for key in tables)):
        holder[key] = {package_name(power): own for power, own in holder[key].items()}
    for message in phase["messages"]:
        message.update(
            {key: package_name(message[key]) for key in ("sender", "recipient") if message[key] in powers}
        )


def _add_closing_phase(phases: list[dict[str, Any]], game: Game) -> None:
    """After a win on the board, COMPLETED replaces the last winter. Otherwise it follows the last phase."""
    assert game.ending is not None
    last = phases[-1]
    # The package shortens each name to three letters. A name that would then fit two powers is kept whole.
    short = [package_name(power)[:3] for power in game.state.map.powers]
    names = [
        power[:3] if short.count(power[:3]) == 1 else power for power in map(package_name, game.ending.powers)
    ]
    label = "Victory by one of" if game.ending.kind == "stopped" else "Victory by"
    note = f"{label}: {', '.join(names)}" if names else ""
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
        "builds": builds_of(state),
    }


def builds_of(state: State) -> dict[str, dict[str, Any]]:
    """For each power: the `count` of units that it gains or loses now, and the `homes` where it may build."""
    builds: dict[str, dict[str, Any]] = {power: {"count": 0, "homes": []} for power in state.map.powers}
    for power, due in state._surplus().items() if state.phase.kind is ADJUSTMENT else ():
        sites = build_sites(state, power) if due > 0 else []
        builds[power] = {"count": min(due, len(sites)), "homes": sites}
    return builds


def _orders(resolution: Resolution, for_package: bool) -> dict[str, list[str]]:
    orders: dict[str, list[str]] = {}
    for outcome in resolution._rulings:
        if outcome.status is not Status.ILLEGAL and not outcome.automatic:
            order = _as_package_words_it(outcome, resolution.before) if for_package else outcome.order
            orders.setdefault(outcome.power, []).append(str(order))
    return orders


def _as_package_words_it(outcome: Outcome, state: State) -> Order:
    """Its check wants VIA and a moving fleet's coast. It refuses the coast in some supports."""
    order = outcome.order
    if not isinstance(order, SupportMove):
        return legal_form(order, state, outcome.power) or order
    if outcome.reason is Reason.UNMATCHED_SUPPORT:  # Without its coast, it might match.
        return order
    return attrs.evolve(order, destination=province_of(order.destination))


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
