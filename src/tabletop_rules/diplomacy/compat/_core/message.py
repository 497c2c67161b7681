"""Messages between powers."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

import attrs

from tabletop_rules.diplomacy.compat._core.timeline import Timeline

GLOBAL = "GLOBAL"
SYSTEM = "SYSTEM"


@attrs.define(kw_only=True, slots=False, unsafe_hash=True)
class Message:
    """A message to one power, or to `GLOBAL`. `Game.add_message` sets `time_sent`, in microseconds."""

    sender: str
    recipient: str
    time_sent: int | None = attrs.field(default=None, hash=False)
    phase: str
    message: str

    def is_global(self) -> bool:
        return self.recipient == GLOBAL

    def to_dict(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in _FIELDS}

    @classmethod
    def from_dict(cls, json_dict: Mapping[str, Any]) -> Message:
        """The reverse of `to_dict`. Unknown keys are ignored."""
        return cls(**{name: json_dict[name] for name in _FIELDS if name in json_dict})

    def __lt__(self, other: Message) -> bool:
        return (self.time_sent or 0) < (other.time_sent or 0)

    def __str__(self) -> str:
        return f"[{self.time_sent or 0}/{self.phase}/{self.sender}->{self.recipient}]({self.message})"


_FIELDS = tuple(attrs.fields_dict(Message))
Messages = Timeline[Message]


def by_time(messages: Mapping[Any, Any] | Iterable[Any] | None) -> Messages:
    """Messages, or their dicts, by time. One whose time is taken is kept under the next free one."""
    found: dict[int, Message] = {}
    for given in messages.values() if isinstance(messages, Mapping) else messages or ():
        message = Message.from_dict(given) if isinstance(given, Mapping) else given
        time = message.time_sent or 0
        while time in found:
            time += 1
        found[time] = message
    return Timeline(sorted(found.items()))
