"""One phase of a game, as programs see it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from tabletop_rules.diplomacy.compat._core.copying import copied
from tabletop_rules.diplomacy.compat._core.history import PARTS, PastPhase
from tabletop_rules.diplomacy.compat._core.message import Messages, by_time


class GamePhaseData:
    """A phase's `name`, its `state` before the `orders`, their `results`, and its `messages` by time."""

    name: str
    state: dict[str, Any]
    orders: dict[str, Any]
    results: dict[str, list[str]]
    messages: Messages

    def __init__(
        self,
        name: str,
        state: dict[str, Any],
        orders: dict[str, Any],
        results: dict[str, list[str]],
        messages: Mapping[int, Any] | Iterable[Any] | None,
    ) -> None:
        self.name, self.state, self.orders, self.results = str(name), state, orders, results
        self.messages = by_time(messages)

    @classmethod
    def _of(cls, name: str, past: PastPhase) -> GamePhaseData:
        """One whose parts are worked out when they are first read."""
        data = cls.__new__(cls)
        vars(data).update(name=name, _past=past)
        return data

    if not TYPE_CHECKING:

        def __getattr__(self, part):
            if part not in PARTS:
                raise AttributeError(f"{type(self).__name__!r} object has no attribute {part!r}")
            return vars(self).setdefault(part, copied(self._past.part(part)))

    def to_dict(self) -> dict[str, Any]:
        """Plain data, with the messages as a list."""
        return {
            "name": self.name,
            "state": copied(self.state),
            "orders": copied(self.orders),
            "results": copied(self.results),
            "messages": [message.to_dict() for message in self.messages.values()],
        }

    @classmethod
    def from_dict(cls, json_dict: Mapping[str, Any]) -> GamePhaseData:
        """The reverse of `to_dict`. Unknown keys are ignored."""
        state, orders, results = (copied(json_dict.get(part) or {}) for part in PARTS[:3])
        return cls(json_dict["name"], state, orders, results, json_dict.get("messages"))

    def __eq__(self, other: object) -> bool:
        return self.to_dict() == other.to_dict() if isinstance(other, GamePhaseData) else NotImplemented

    def __repr__(self) -> str:
        return f"<GamePhaseData {self.name}>"
