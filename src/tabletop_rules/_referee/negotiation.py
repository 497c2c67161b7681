"""What players say to each other between steps."""

from collections.abc import Sequence
from typing import Any

import attrs


@attrs.frozen
class Negotiation:
    """What a game's optional `negotiation(state)` returns: who may talk now, and for how long."""

    players: Sequence[Any]
    seconds: float | None = None


def _one_or_several(recipients: Any) -> Any:
    return (recipients,) if isinstance(recipients, str | int) else recipients


@attrs.frozen
class Message:
    """What one player said to others. `recipients` is a tuple, or one name, or `None` in public.

    `step` counts the reveals before it was sent. `time` is on the table's clock, if there is one.
    """

    sender: Any
    recipients: tuple[Any, ...] | None = attrs.field(converter=_one_or_several)
    text: str
    step: int = 0
    time: float | None = None

    def _is_for(self, reader: object) -> bool:
        return self.recipients is None or reader == self.sender or reader in self.recipients
