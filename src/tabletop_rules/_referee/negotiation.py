"""What players say to each other between steps."""

from collections.abc import Sequence
from typing import Any

import attrs


@attrs.frozen
class Negotiation:
    """What a game's optional `negotiation(state)` returns: who may talk now, and for how long."""

    players: Sequence[Any]
    seconds: float | None = None


@attrs.frozen
class Message:
    """`recipients` is `None` in a public message. `step` counts the reveals before it was sent."""

    sender: Any
    recipients: tuple[Any, ...] | None
    text: str
    step: int
    time: float | None = None

    def _is_for(self, reader: object) -> bool:
        return self.recipients is None or reader == self.sender or reader in self.recipients
