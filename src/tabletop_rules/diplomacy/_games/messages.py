"""Checking a message as it enters a game, so that the game can be saved and loads equal."""

from decimal import Decimal
from math import isinf, isnan
from numbers import Real

from tabletop_rules._common.arguments import as_list, check_type, wrong_type
from tabletop_rules._common.errors import RulesError
from tabletop_rules._referee.negotiation import Message
from tabletop_rules.diplomacy._model.maps.map import Map


def checked_message(message: Message, board: Map, step: int) -> Message:
    check_type(message, Message, "each of the messages", "a Message(sender, recipients, text)")
    recipients = None
    if message.recipients is not None:
        named = as_list(message.recipients, "a message's recipients", "a power, a list of powers or None")
        if not named:
            raise RulesError("a message must have recipients, or None if it is public")
        recipients = tuple(map(board._power, named))
    check_type(message.text, str | int | float, "a message's text", "text")
    text = storable(str(message.text))
    return Message(board._power(message.sender), recipients, text, step, _seconds(message.time))


def _seconds(time: object) -> float | None:
    """NaN, which is how pandas marks a missing time, becomes `None`."""
    if time is None:
        return None
    if isinstance(time, bool) or not isinstance(time, Real | Decimal) or isinf(time):
        raise wrong_type("a message's time", "a finite number of seconds, or None", time)
    return None if isnan(time) else float(time)


def storable(text: str) -> str:
    """Join the two halves of a surrogate pair into one character, as reading JSON does."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")
