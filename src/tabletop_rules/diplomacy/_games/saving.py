"""Our saved-game format (docs/records.md): a case with a header."""

import hashlib
import json
import math
from collections.abc import Mapping
from typing import Any

import attrs

from tabletop_rules._common.arguments import as_path
from tabletop_rules._common.errors import RulesError, listing, quote
from tabletop_rules._files.fields import Fields, is_blank, within
from tabletop_rules._files.records import FilePath, write_atomically
from tabletop_rules._files.streams import JSON_LINES, kind_of
from tabletop_rules._referee.negotiation import Message
from tabletop_rules._referee.sealed import SealedOrders
from tabletop_rules.diplomacy._games.cases import FORMAT, VERSIONS, Case, position_on
from tabletop_rules.diplomacy._games.game import Ending, Game, UnreadOrder
from tabletop_rules.diplomacy._games.reconcile import keep_recorded
from tabletop_rules.diplomacy._games.replay import check_step
from tabletop_rules.diplomacy._model.maps.map import Map
from tabletop_rules.diplomacy._model.phase import RETREAT, Phase
from tabletop_rules.diplomacy._model.setup import STATE_KEYS
from tabletop_rules.diplomacy._model.state import State
from tabletop_rules.diplomacy._play.ruleset import resolve

_LINE_ENDS = {code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}


def save(game: Game, path: FilePath) -> None:
    """Write each step and each message on its own line, so that the file is easy to read and to compare.

    In JSON Lines the whole game is one line, which no character in its text may seem to end.
    """
    if kind_of(as_path(path)) in JSON_LINES:
        write_atomically(path, _json(game_to_dict(game)).translate(_LINE_ENDS) + "\n")
        return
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
    data = {"format": FORMAT, "version": VERSIONS[-1], "id": game.id, **first.state.to_dict(), "steps": steps}
    data["reached"] = str(game.state.phase)
    data["ending"] = game.ending and {"kind": game.ending.kind, "powers": list(game.ending.powers)}
    data["pending"] = {power: list(orders) for power, orders in game.pending.items()}
    data["messages"] = [
        attrs.asdict(message)
        | {"recipients": None if message.recipients is None else list(message.recipients)}
        for message in game.messages
    ]
    data["unread_orders"] = [
        attrs.asdict(order) | {"phase": str(order.phase)} for order in game.unread_orders
    ]
    return data | {"checksum": _checksum(data)}


def _step(game: Game) -> dict[str, Any]:
    """A step holds our ruling, so that it passes as a test. A differing record goes under `recorded`."""
    assert game._resolution is not None
    if not game._discrepancies:
        return game._resolution.to_dict()
    recorded = {key: value for key, value in game.state.to_dict().items() if key not in ("map", "rules")}
    return resolve(game._resolution.before, game._resolution.orders).to_dict() | {"recorded": recorded}


def _checksum(data: Mapping[str, Any]) -> str:
    """The checksum covers only the history, so the name, the ending and the messages may be edited."""
    history = {key: data[key] for key in (*STATE_KEYS, "steps", "reached") if key in data}
    text = json.dumps(history, sort_keys=True, separators=(",", ":"), default=str)
    return hashlib.sha256(text.encode()).hexdigest()


def game_from_case(case: Case, name: str, data: Mapping[str, Any]) -> Game:
    """Play a case again. `data` is what it was read from, with the header if it is a saved game.

    If a step differs from our ruling, the checksum decides what happens. If it matches, another release
    ruled differently, and the saved positions are kept. Otherwise the file is damaged, and is refused.
    """
    fields = Fields()
    if "format" in data:
        fields.record(data, "a saved game", ("reached", "ending", "pending", "messages"), data.keys())
    is_intact = data.get("checksum") == _checksum(data) if "checksum" in data else None
    messages = _read_messages(data.get("messages"), case.state.map, len(case.steps), fields)
    unread = _read_unread_orders(data.get("unread_orders"), case.state.map, fields)
    game = Game(case.state, id=name)
    phases = [*(step.get("phase") for step in case.steps[1:]), data.get("reached")]
    for number, (step, following) in enumerate(zip(case.steps, phases, strict=False), 1):
        if number - 1 in messages:
            game = game._with(_messages=messages[number - 1])
        title, written = f"step {number} ({game.state.phase})", data["steps"][number - 1]
        with within(title, written):
            resolution, differences = check_step(game.state, step)
            recorded = position_on(game.state, step["recorded"]) if "recorded" in step else None
            if (
                not recorded
                and not is_blank(following)
                and str(following).upper() != str(resolution.state.phase)
            ):
                differences.append(f"the next phase is {resolution.state.phase}, not {quote(following)}")
            if differences and is_intact and not recorded:
                recorded = _position_after(step, Phase.parse(str(following)), game.state)
        if differences and not is_intact:
            fields.fault(
                "record", f"{title} is damaged, or differs from our ruling: {differences[0]}", written
            )
            fields.raise_faults()
        game = keep_recorded(game, resolution, recorded) if recorded else game._after(resolution)
        if unread:
            game = game._with(_unread=_take_until(resolution.before.phase, unread))
    game = game._with(_unread=game._unread + _take_until(game.state.phase, unread))
    for phase in unread:
        fields.fault(
            "record", f"it has unread orders for {phase}, which was not played", data["unread_orders"]
        )
    reached = data.get("reached", game.state.phase)
    if str(reached).upper() != str(game.state.phase):
        message = f"it is damaged: its steps lead to {game.state.phase}, not to {quote(reached)}"
        fields.fault("record", message, reached)
    elif is_intact is False and not fields.faults:
        message = (
            "its history does not match its checksum, so it is damaged or was edited; "
            "if you edited it, remove the key `checksum`"
        )
        fields.fault("record", message, data["checksum"])
    pending: dict[str, tuple[str, ...]] = {}
    for written, orders in fields.mapping(data.get("pending"), "pending").items():
        with within("pending", written):
            power = game.state.map._power(written)
        texts = fields.texts(orders, f"the pending orders of {power}")
        pending[power] = (*pending.get(power, ()), *map(str, texts))
    declared = _read_ending(data.get("ending"), game.state, fields)
    fields.raise_faults()
    return game._with(
        _messages=messages.get(len(case.steps), ()), _declared=declared, pending=SealedOrders(pending)
    )


def _take_until(phase: Phase, unread: dict[Phase, tuple[UnreadOrder, ...]]) -> tuple[UnreadOrder, ...]:
    """A record may also have unread orders in a phase that we skip."""
    return tuple(order for earlier in sorted(unread) if earlier <= phase for order in unread.pop(earlier))


def _position_after(step: Mapping[str, Any], phase: Phase, before: State) -> State:
    needed = ("units", "centers", "dislodged", "retreats")[: 4 if phase.kind is RETREAT else 2]
    if missing := [key for key in needed if key not in step]:
        raise RulesError(
            f"it differs from our ruling, and play cannot continue as it lacks {listing(map(quote, missing))}"
        )
    position = {"phase": str(phase), "units": step["units"], "centers": step["centers"]}
    if phase.kind is RETREAT:
        position["retreats"] = retreats = {
            unit: places for unit, places in step["retreats"].items() if places
        }
        position["dislodged"] = {
            power: [unit for unit in units if unit in retreats] for power, units in step["dislodged"].items()
        }
    return position_on(before, position)


def _read_ending(data: object, state: State, fields: Fields) -> Ending | None:
    if not fields.mapping(data, "the ending"):
        return None
    record = fields.record(data, "the ending", ("kind",), ("powers",))
    kind: Any = fields.text(record.get("kind"), "the kind of ending").lower()
    names = fields.texts(record.get("powers"), "the powers of the ending")
    with within("the ending", data):
        powers = tuple(sorted(set(map(state.map._power, names))))
    if (kind, min(len(powers), 2)) not in (("stopped", 0), ("stopped", 2), ("victory", 1), ("draw", 2)):
        message = (
            "the ending must be a victory of one power, a draw of several, or stopped with none or several"
        )
        fields.fault("shape", message, data)
    elif neutrals := sorted(state.map._lookups.neutrals.intersection(powers)):
        fields.fault(
            "shape", f"the ending names {listing(neutrals)}, but a neutral power has no part in one", data
        )
    elif state.winner and powers != (state.winner,):
        fields.fault("shape", f"the ending disagrees with the board, on which {state.winner} has won", data)
    elif not state.winner:
        return Ending(kind, powers)
    return None


def _read_unread_orders(listed: object, board: Map, fields: Fields) -> dict[Phase, tuple[UnreadOrder, ...]]:
    by_phase: dict[Phase, list[UnreadOrder]] = {}
    for entry in fields.items(listed, "`unread_orders`"):
        record = fields.record(entry, "an unread order", ("phase", "power", "text"))
        text = fields.text(record.get("text"), "the text of an unread order")
        fields.raise_faults()
        with within("an unread order", entry):
            power = "" if record["power"] == "" else board._power(record["power"])
            order = UnreadOrder(Phase.parse(record["phase"]), power, str(text))
        by_phase.setdefault(order.phase, []).append(order)
    return {phase: tuple(orders) for phase, orders in by_phase.items()}


def _read_messages(listed: object, board: Map, steps: int, fields: Fields) -> dict[int, tuple[Message, ...]]:
    by_step: dict[int, list[Message]] = {}
    for entry in fields.items(listed, "`messages`"):
        record = fields.record(entry, "a message", ("sender", "recipients", "text", "step"), ("time",))
        if not record:
            continue
        sender, to = record.get("sender", ""), record.get("recipients")
        if sender is None or record.get("text", "") is None or to == []:
            fields.fault(
                "shape", "a message needs a sender, a text, and recipients or null if it is public", entry
            )
        time = record.get("time")
        if isinstance(time, float) and math.isnan(time):  # Release 1.0.0 wrote an unknown time as it came.
            time = None
        recipients = fields.texts(to, "the recipients of a message")
        message = Message(
            board._correspondent(fields.text(sender, "the sender of a message")),
            None if is_blank(to) else tuple(map(board._correspondent, recipients)),
            str(fields.text(record.get("text"), "the text of a message")),
            fields.number(record.get("step"), "the step of a message", steps, least=0),
            fields.real(time, "the time of a message"),
        )
        by_step.setdefault(message.step, []).append(message)
    return {step: tuple(messages) for step, messages in by_step.items()}
