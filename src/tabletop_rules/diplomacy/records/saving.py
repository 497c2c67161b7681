"""Our saved-game format (docs/records.md): a case with a header."""

import hashlib
import json
from collections.abc import Mapping
from typing import Any

import attrs

from tabletop_rules._errors import RulesError, quote
from tabletop_rules._fields import Fields
from tabletop_rules._negotiation import Message
from tabletop_rules._sealed import SealedOrders
from tabletop_rules.diplomacy._phase import RETREAT, Phase
from tabletop_rules.diplomacy._play import resolve
from tabletop_rules.diplomacy._position import STATE_KEYS
from tabletop_rules.diplomacy._state import State
from tabletop_rules.diplomacy.records.cases import FORMAT, VERSION, Case, position_on
from tabletop_rules.diplomacy.records.files import FilePath, write_atomically
from tabletop_rules.diplomacy.records.game import Ending, Game
from tabletop_rules.diplomacy.records.recorded import keep_recorded
from tabletop_rules.diplomacy.records.replay import check_step


def save(game: Game, path: FilePath) -> None:
    """One line to a step or a message, so that the file is easy to read and to compare."""
    lines = []
    for key, value in game_to_dict(game).items():
        if key in ("steps", "messages") and value:
            lines.append(f' "{key}": [\n' + ",\n".join(f"  {_json(item)}" for item in value) + "\n ]")
        else:
            lines.append(f' "{key}": {_json(value)}')
    write_atomically(path, "{\n" + ",\n".join(lines) + "\n}\n")


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def game_to_dict(game: Game) -> dict[str, Any]:
    first, *later = game._history()
    steps = list(map(_step, later))
    data = {"format": FORMAT, "version": VERSION, "id": game.id, **first.state.to_dict(), "steps": steps}
    data["reached"] = str(game.state.phase)
    data["ending"] = game.ending and {"kind": game.ending.kind, "powers": list(game.ending.powers)}
    data["pending"] = {power: list(orders) for power, orders in game.pending.items()}
    data["messages"] = [
        attrs.asdict(it) | {"recipients": None if it.recipients is None else list(it.recipients)}
        for it in game.messages
    ]
    return data | {"checksum": _checksum(data)}


def _step(game: Game) -> dict[str, Any]:
    """A step expects our ruling, so that it replays. `recorded` has what a record said instead."""
    assert game._resolution is not None
    if not game._discrepancies:
        return game._resolution.to_dict()
    recorded = {key: value for key, value in game.state.to_dict().items() if key not in ("map", "rules")}
    return resolve(game._resolution.before, game._resolution.orders).to_dict() | {"recorded": recorded}


def _checksum(data: Mapping[str, Any]) -> str:
    """Of the history alone: the name, the ending and the messages may be edited."""
    history = {key: data[key] for key in (*STATE_KEYS, "steps", "reached") if key in data}
    text = json.dumps(history, sort_keys=True, separators=(",", ":"), default=str)
    return hashlib.sha256(text.encode()).hexdigest()


def game_from_case(case: Case, data: Mapping[str, Any]) -> Game:
    """Play a case again. `data` is what it was read from, with the header if it is a saved game.

    Where a step differs from today's ruling, the checksum tells a damaged file, which is refused,
    from one that was ruled by another release, whose positions are kept.
    """
    fields = Fields()
    if "format" in data:
        fields.record(data, "a saved game", ("reached", "ending", "pending", "messages"), data.keys())
    is_intact = data.get("checksum") == _checksum(data) if "checksum" in data else None
    messages = _read_messages(data, len(case.steps), fields)
    game = Game(case.state, id=str(data.get("id", "")))
    phases = [*(step.get("phase") for step in case.steps[1:]), data.get("reached")]
    for number, (step, following) in enumerate(zip(case.steps, phases, strict=False), 1):
        game = game._with(_messages=messages.get(number - 1, ()))
        resolution, differences = check_step(game.state, step)
        recorded = position_on(game.state, step["recorded"]) if "recorded" in step else None
        if not recorded and following and str(following).upper() != str(resolution.state.phase):
            differences.append(f"the next phase is {resolution.state.phase}, not {quote(following)}")
        if differences and not is_intact:
            raise RulesError(
                f"step {number} ({game.state.phase}) is damaged or was not ruled so: {differences[0]}"
            )
        if differences and not recorded:
            recorded = _position_after(step, Phase.parse(str(following)), game.state)
        game = keep_recorded(game, resolution, recorded) if recorded else game._after(resolution)
    if is_intact is False:
        raise RulesError(
            "its history does not match its checksum: it is damaged, or was edited and must drop that key"
        )
    if str(data.get("reached", game.state.phase)).upper() != str(game.state.phase):
        raise RulesError(
            f"it is damaged: its steps lead to {game.state.phase}, not to {quote(data['reached'])}"
        )
    pending = {
        game.state.map._power(power): tuple(map(str, fields.texts(orders, f"the pending orders of {power}")))
        for power, orders in fields.mapping(data.get("pending"), "pending").items()
    }
    declared = _read_ending(data.get("ending"), game.state, fields)
    if fields.faults:
        raise RulesError("; ".join(fault.message for fault in fields.faults))
    return game._with(
        _messages=messages.get(len(case.steps), ()), _declared=declared, pending=SealedOrders(pending)
    )


def _position_after(step: Mapping[str, Any], phase: Phase, before: State) -> State:
    position = {"phase": str(phase), "units": step["units"], "centers": step["centers"]}
    if phase.kind is RETREAT:
        position["retreats"] = retreats = {
            unit: places for unit, places in step["retreats"].items() if places
        }
        position["dislodged"] = {
            power: [it for it in units if it in retreats] for power, units in step["dislodged"].items()
        }
    return position_on(before, position)


def _read_ending(data: object, state: State, fields: Fields) -> Ending | None:
    if not fields.mapping(data, "the ending"):
        return None
    record = fields.record(data, "the ending", ("kind",), ("powers",))
    kind = record.get("kind")
    powers = tuple(
        sorted(set(map(state.map._power, fields.texts(record.get("powers"), "the powers of the ending"))))
    )
    if (kind, min(len(powers), 2)) not in (("stopped", 0), ("victory", 1), ("draw", 2)):
        fields.fault(
            "shape", "the ending must be a victory of one power, a draw of several, or stopped with none"
        )
    elif state.winner and powers != (state.winner,):
        fields.fault("shape", f"the ending disagrees with the board, on which {state.winner} has won")
    elif kind in ("stopped", "victory", "draw") and not state.winner:
        return Ending(kind, powers)
    return None


def _read_messages(data: Mapping[str, Any], steps: int, fields: Fields) -> dict[int, tuple[Message, ...]]:
    listed = data.get("messages") or []
    if not isinstance(listed, list):
        raise RulesError("`messages` must be a list")
    by_step: dict[int, list[Message]] = {}
    for entry in listed:
        record = fields.record(entry, "a message", ("sender", "recipients", "text", "step"), ("time",))
        to, time = record.get("recipients"), record.get("time")
        if time is not None and not (isinstance(time, int | float) and abs(time) < 1e300):
            fields.fault("shape", f"the time of a message is a number, not {quote(time)}")
        message = Message(
            fields.text(record.get("sender"), "the sender of a message"),
            None if to is None else tuple(fields.texts(to, "the recipients of a message")),
            fields.text(record.get("text"), "the text of a message"),
            fields.number(record.get("step"), "the step of a message", steps, least=0),
            time,
        )
        by_step.setdefault(message.step, []).append(message)
    return {step: tuple(messages) for step, messages in by_step.items()}
